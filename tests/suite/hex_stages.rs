//! Hex's stages: honey, thorns, wax, gaps, bees and the queen.

use clearing::Game;
use clearing::internal::bots::{Bot, Strength, hex::HexBot};
use clearing::internal::games;
use clearing::internal::games::levels::{self, Level, Target};
use clearing::internal::play::record::Record;
use clearing::internal::play::share;
use clearing::internal::rules::hex::{Cells, Change, Goal, Hex, Hexagon, State};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Events, Rules, Status};
use clearing::internal::scene::{Sound, atlas as art};
use serde_json::{Value, json};

use crate::hex::{find, listen, seated};
use crate::rules_of;
use crate::support::{PHONE, Player, game, opening};

fn level(id: &str) -> &'static Level {
    levels::of("hex").iter().find(|level| level.id == id).unwrap()
}

fn stage(position: Value) -> Value {
    json!({"version": 2, "game": "hex", "mode": "puzzle", "position": position})
}

/// Every mark at random. The rules refuse some of these.
fn mixed_stage(seed: u64) -> Value {
    const MARKS: &[u8] = b"..................###hhHWWwbx-";
    let mut random = Random::new(seed);
    let hexagon = Hexagon::of_radius(3 + random.below(2) as i32).unwrap();
    let mut mark = |_| char::from(MARKS[random.below(MARKS.len() as u32) as usize]);
    let rows = hexagon.spots.chunk_by(|first, second| first[1] == second[1]);
    let board: Vec<String> = rows.map(|row| row.iter().map(&mut mark).collect()).collect();
    let count = |marks: &str| board.concat().matches(|mark| marks.contains(mark)).count();
    let goals = json!({"honey": 3 * count("hH"), "wax": count("Ww"), "bees": count("b"), "queen": 3});
    let walk = [[0, 0], [1, 0], [0, 1]];
    let mut record = stage(json!({"board": board, "deal": 40, "odds": [40, 30, 20, 10], "walk": walk, "goals": goals}));
    record["seed"] = json!(seed);
    record
}

/// What must clear, found cell by cell: each full run of three or more, and each bee with no empty cell beside it.
fn due_to_clear(state: &State) -> (Cells, Cells) {
    const WAYS: [[i32; 2]; 6] = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]];
    let on_comb = |spot| state.hexagon.bit(spot).filter(|bit| bit & state.ground.gaps == 0);
    let (mut reached, mut freed) = (0, 0);
    for (index, [q, r]) in state.hexagon.each(state.filled & !state.ground.gaps) {
        let ray = |[dq, dr]: [i32; 2]| (1..).map_while(|step| on_comb([q + step * dq, r + step * dr])).sum::<Cells>();
        for way in 0..3 {
            let run = 1 << index | ray(WAYS[way]) | ray(WAYS[way + 3]);
            if run.count_ones() >= 3 && run & !state.filled == 0 {
                reached |= run;
            }
        }
        let ring: Cells = WAYS.iter().filter_map(|[dq, dr]| on_comb([q + dq, r + dr])).sum();
        if state.marks.bees >> index & 1 == 1 && ring & !state.filled == 0 {
            reached |= ring | 1 << index;
            freed |= 1 << index;
        }
    }
    (reached, freed)
}

/// `placed` has the piece down, and `after` is the end of that move.
fn assert_nothing_is_made_or_lost(placed: &State, after: &State) {
    let ((reached, freed), was) = (due_to_clear(placed), placed.marks);
    let staying = placed.ground.fixed() | was.whole_wax | was.bees & !freed;
    assert_eq!(after.filled, placed.filled & (!reached | staying));
    assert_eq!(after.marks.whole_wax, was.whole_wax & !reached);
    assert_eq!(after.marks.wax, was.whole_wax | was.wax & !reached);
    assert_eq!(after.marks.bees, was.bees & !freed);
    assert_eq!(after.goals.owed(Goal::Wax), after.marks.wax.count_ones());
    assert_eq!(after.goals.owed(Goal::Bees), after.marks.bees.count_ones());
    for (goal, cells) in [(Goal::Honey, was.honey), (Goal::Queen, placed.queen())] {
        assert_eq!(after.goals.owed(goal), placed.goals.owed(goal).saturating_sub((cells & reached).count_ones()));
    }
    let kept = was.honey & !reached;
    assert!(after.marks.honey & kept == kept && after.marks.honey & !kept & after.filled == 0);
}

#[test]
fn with_every_mechanic_mixed_the_comb_comes_to_rest_keeps_count_and_has_a_move_while_it_plays() {
    let (mut games, mut paid) = (0, [false; Goal::ALL.len()]);
    for (seed, record) in (0..300).map(|seed| (seed, mixed_stage(seed))) {
        if Game::from_record(&record.to_string()).is_err() {
            continue;
        }
        let (mut hex, mut random): (Hex, _) = (rules_of(record), Random::new(seed));
        let pots = hex.state.marks.honey.count_ones();
        while hex.status() == Status::Playing {
            let (before, moves, mut events) = (hex.state.clone(), hex.legal_moves(), Vec::new());
            assert!(!moves.is_empty());
            let chosen = moves[random.below(moves.len() as u32) as usize];
            hex.play(&chosen, &mut Events::collected_in(&mut events)).unwrap();
            let Change::Placed { cells, .. } = events[0].change else { panic!("{seed}") };
            assert!(cells & before.filled == 0 && events[0].after.filled == before.filled | cells);
            assert_nothing_is_made_or_lost(&events[0].after, &hex.state);
            assert_eq!(due_to_clear(&hex.state), (0, 0), "{seed}");
            assert!(events.last().unwrap().after == hex.state && hex.pieces_left() + hex.turns() == 40);
            if hex.status() == Status::Playing {
                assert_eq!(hex.state.marks.honey.count_ones(), pots.min(hex.state.goals.owed(Goal::Honey)), "{seed}");
                assert_eq!(hex.state.queen(), before.ground.walk_at(hex.turns()));
            }
        }
        assert!(hex.legal_moves().is_empty());
        for goal in hex.state.goals.each() {
            paid[goal as usize] |= hex.state.goals.owed(goal) < hex.state.goals.wanted(goal);
        }
        games += 1;
    }
    assert!(games > 150 && paid == [false, true, true, true, true], "{games} {paid:?}");
}

#[test]
fn a_bad_stage_is_refused_with_its_cause() {
    let with_middle = |row| json!(["...", "....", row, "....", "..."]);
    let refusal = |record: &Value| Game::from_record(&record.to_string()).err().unwrap().to_string();
    let all_goals = json!({"lines": 1, "honey": 1, "wax": 1, "bees": 1, "queen": 1});
    for (changes, cause) in [
        (json!({"board": with_middle("..?..")}), "each one of . # h H W w b x -"),
        (json!({"board": with_middle("xWbHx")}), "full line"),
        (json!({"board": [".-.", "--..", ".....", "....", "..."]}), "[0, -2] is in no line"),
        (json!({"board": ["---", "----", "-----", "----", "---"]}), "all gaps"),
        (json!({"board": ["b#.", "##..", ".....", "....", "..."]}), "bee at [0, -2] has no empty cell"),
        (json!({"deal": 1000}), "deal is over the limit of 999"),
        (json!({"deal": -1}), "deal"),
        (json!({"odds": [4_294_967_295_u32, 101, 0, 0]}), "add up to 100"),
        (json!({"goals": {"honey": 1}}), "no honey"),
        (json!({"goals": {"wax": 1}}), "less wax"),
        (json!({"goals": {"bees": 1}}), "fewer bees"),
        (json!({"goals": {"queen": 1}}), "no walk"),
        (json!({"goals": {"lines": 1000}}), "lines is over the limit"),
        (json!({"walk": [[0, 0], [i32::MAX, i32::MIN]]}), "not on the comb"),
        (json!({"walk": [[0, 0], [1, 0], [2, 0]]}), "after [2, 0] must be its neighbour"),
        (json!({"walk": vec![[0, 0]; 1000]}), "walk is over the limit"),
        (json!({"board": with_middle("hWb.."), "walk": [[0, 0], [1, 0]], "goals": all_goals}), "at most 4 goals"),
    ] {
        let mut record = stage(json!({"board": with_middle("....."), "deal": 5}));
        for (key, value) in changes.as_object().unwrap() {
            record["position"][key] = value.clone();
        }
        assert!(refusal(&record).contains(cause), "{cause}: {}", refusal(&record));
    }
    let mut record = stage(json!({"board": with_middle("..W.."), "tray": [[[0, 0]], [[0, 0]], [[0, 0]]]}));
    record["version"] = json!(1);
    assert!(refusal(&record).contains(r#"has W, which needs "version": 2"#));
    record = stage(json!({"board": with_middle("....."), "deal": 5}));
    record["mode"] = json!("zen");
    assert!(refusal(&record).contains("only for the mode puzzle"));
}

#[test]
fn no_bot_sees_the_pieces_or_the_pots_to_come() {
    let board = ["h...", ".....", "..W...", "HH...Hx", "......", "..b..", "...-"];
    let tray = json!([[[-1, 0], [0, 0], [1, 0]], [[0, 0]], [[0, 0], [0, 1], [1, 0], [-1, 1]]]);
    for deal in [0, 20] {
        let mut record = stage(json!({"board": board, "tray": tray, "deal": deal, "goals": {"honey": 5}}));
        for strength in [Strength::Weak, Strength::QUICK] {
            let mut seen = Vec::new();
            for seed in 0..6 {
                record["seed"] = json!(seed);
                let hex: Hex = rules_of(record.clone());
                let turn = HexBot.turn(&hex, strength);
                assert!(!turn.is_empty() && !HexBot::has_solver(&hex));
                seen.push((HexBot::facts(&hex, &turn), turn));
            }
            assert!(seen.iter().all(|each| *each == seen[0]));
        }
    }
}

#[test]
fn a_stage_with_nothing_left_to_luck_is_solved_by_waiting_for_the_queen() {
    let board = ["...", "....", "##.##", "....", "..."];
    let position =
        json!({"board": board, "tray": [[[0, 0]], [[0, 0]]], "walk": [[0, 1], [0, 0]], "goals": {"queen": 1}});
    let record = Record::parse(stage(position).to_string().as_bytes()).unwrap();
    let game = games::autoplay(record, Strength::QUICK, 5).unwrap();
    assert!(game.status() == Status::Won && game.turn() == 2);
}

#[test]
fn each_chapter_opens_with_its_idea_and_none_comes_early() {
    let mut stages = 0;
    for (index, level) in levels::of("hex").iter().enumerate() {
        let hex: Hex = rules_of(serde_json::to_value(level.start()).unwrap());
        let State { ground, marks, .. } = &hex.state;
        let ideas = [marks.honey, ground.thorns, marks.wax, ground.gaps, marks.bees, hex.state.queen()];
        for (chapter, cells) in (1..).zip(ideas) {
            let first = chapter * levels::CHAPTER_LENGTH;
            assert!(index >= first || cells == 0, "{}", level.id);
            assert!(index % levels::CHAPTER_LENGTH != 0 || (cells != 0) == (index == first), "{}", level.id);
        }
        if hex.has_luck() {
            let (line, pieces) = (level.solution().moves.len(), hex.pieces_left());
            let [Target::Turns(two), Target::Turns(three)] = level.targets() else { panic!("{}", level.id) };
            assert!(15 <= line && line <= three && three < two && two < pieces && pieces <= 40, "{}", level.id);
            stages += 1;
        }
    }
    assert_eq!(stages, 40);
}

#[test]
fn a_stage_is_played_by_pointer_through_an_undo_a_reload_and_a_link() {
    const GOAL: &str = "With 40 pieces, collect";
    let solution = level("coronation").solution();
    let mut player = Player::new(opening(solution.to_json()));
    assert!(player.sees(GOAL) && player.node("supply").unwrap().value == "37");
    player.play_all(&solution.moves[..8]);
    let position = player.position();
    player.play_all(&solution.moves[8..9]);
    player.tap("undo");
    assert_eq!(player.position(), position);
    player.assert_picture_is_true();

    let code = share::link(None, &player.record());
    let linked = games::open(share::read_game_code(&code).unwrap()).unwrap();
    assert!(linked.report() == position && linked.header().stars.is_none());

    let mut player = Player::on(&player.disk, game("hex", "puzzle", None));
    assert!(player.position() == position && player.sees(GOAL));
    player.play_all(&solution.moves[8..]);
    assert!(player.sees("With help, two stars at most"), "{:?}", player.words());
}

#[test]
fn a_slow_win_is_told_the_stars_that_its_level_states() {
    let level = level("first-honey");
    let [Target::Turns(two), Target::Turns(three)] = level.targets() else { panic!() };
    let player = Player::new(opening(level.start().to_json()));
    let needs = ["stars/2", "stars/3"].map(|id| player.node(id).unwrap().value.clone());
    assert_eq!(needs, [two, three].map(|most| format!("within {most} moves")));

    // The first pieces are put anywhere.
    let slow = (1..12).find_map(|wasted| {
        let mut start = games::open(level.start()).unwrap();
        for _ in 0..wasted {
            start.play_written(start.legal_moves().first()?).unwrap().unwrap();
        }
        let game = games::autoplay(start.record(), Strength::Weak, 40).unwrap();
        (1..3).contains(&level.stars(&*game)).then_some(game)
    });
    let slow = slow.unwrap();
    let mut player = player;
    player.play_all(&slow.record().moves);
    let (stars, most) = if slow.turn() > two { (2, two) } else { (3, three) };
    assert!(player.sees(&format!("{stars} stars: win in {most} moves")), "{:?}", player.words());
}

#[test]
fn each_mechanic_has_its_tip_its_words_its_picture_and_its_sound() {
    let middle = |row| json!(["....", ".....", "......", row, "......", ".....", "...."]);
    let cradle = json!(["....", ".....", "..##..", "..#b...", "..##..", ".....", "...."]);
    for (board, walk, tip, words, picture, sound) in [
        (middle("###H.##"), json!([]), "pot of honey", "Filled, with honey", art::HEX_JAR, Sound::Honey),
        (middle("###x.##"), json!([]), "A thorn never", "Thorn", art::HEX_THORN, Sound::Thorn),
        (middle("###W.##"), json!([]), "Wax takes two", "Wax", art::HEX_WAX, Sound::Wax),
        (middle("..-#.##"), json!([]), "ends at a gap", "Filled", art::HEX_ROSE, Sound::Breeze),
        (cradle, json!([]), "round a bee", "Sleeping bee", art::HEX_SLEEPER, Sound::Hatch),
        (
            middle("####.##"),
            json!([[0, 0], [0, 1]]),
            "the queen",
            "Filled, with the queen",
            art::HEX_QUEEN,
            Sound::Queen,
        ),
    ] {
        let position = json!({"board": board, "walk": walk, "deal": 9, "odds": [100, 0, 0, 0], "goals": {"lines": 2}});
        let mut player = seated(&stage(position), PHONE, json!({}));
        assert!(player.sees("With 9 pieces, clear 2 lines"));
        let is_told = (0..15).any(|_| {
            player.wait(1.0);
            player.sees(tip)
        });
        assert!(is_told && find(&mut player, picture).is_some(), "{tip}");
        assert_eq!(player.node("cell/0,0").unwrap().value, words);
        assert_eq!(player.node("cell/-1,0").is_none(), sound == Sound::Breeze);
        player.perform("place 0 1 0");
        assert!(listen(&mut player, 0.6).contains(&sound), "{sound:?}");
    }
}
