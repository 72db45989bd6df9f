//! Chains, crates, moss, fossils, moths, dispensers and portals: all mixed at random, and then on the screen.

use clearing::Game;
use clearing::internal::bots::{Bot, gems::GemsBot};
use clearing::internal::games::{self, levels};
use clearing::internal::play::record::Record;
use clearing::internal::play::session::Session;
use clearing::internal::play::share;
use clearing::internal::rules::gems::{Board, Change, Event, Gem, Gems, Spot, Swap, write_board};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Events, Rules, Status, Step};
use serde_json::{Value, json};

use crate::support::{Player, game, opening};

/// A level for each mechanic, and one with nearly all.
const SAMPLES: [&str; 8] = [
    "the-first-link",
    "four-square",
    "iron-bands",
    "first-find",
    "a-patch-of-moss",
    "gravel-chute",
    "through-the-gate",
    "full-moon",
];

fn level(id: &str) -> Record {
    levels::of("gems").iter().find(|level| level.id == id).unwrap().solution()
}

fn random_position(random: &mut Random) -> Value {
    let mut below = |count: usize| random.below(count as u32) as usize;
    let (width, height, crowding) = (4 + below(9), 4 + below(9), below(8));
    let mut word = |x: usize, y: usize| {
        let letter = ["a", "b", "c", "d", "e"][(x + 2 * y) % 5];
        let odd = ["#", ".", "*", "1", "2", "3", "%", "@", "[_]", "[_+]", "_~", "_-", "_|", "_+"];
        if below(10) < crowding { odd[below(odd.len())].replace('_', letter) } else { letter.into() }
    };
    let mut board = Vec::new();
    for y in 0..height {
        let mut row: Vec<_> = (0..width).map(|x| word(x, y)).collect();
        if y == height - 1 {
            // A floor with no fossil on it, and a swap.
            row.iter_mut().filter(|word| ["@", "."].contains(&word.as_str())).for_each(|word| *word = "#".into());
            (row[0], row[1]) = ("*".into(), "f".into());
        }
        board.push(row.join(" "));
    }
    let step = 1 + below(3);
    let portals: Vec<_> = (step..width).filter(|_| below(3) == 0).map(|to| [to - step, to]).collect();
    let mut dispensers = Vec::new();
    for x in (0..width).filter(|x| portals.iter().all(|[_, to]| to != x)) {
        if let Some(gives) = ["#", "@", "*", "-", "|", "+", "~"].get(below(20)) {
            dispensers.push(json!({"x": x, "gives": gives, "count": below(6), "every": 1 + below(3)}));
        }
    }
    let ice: Vec<String> = (0..height).map(|_| (0..width).map(|_| below(3).to_string()).collect()).collect();
    let mut goals = json!({"score": 1_000_000_000});
    for goal in ["ice", "stones", "chains", "crates", "moss", "fossils"] {
        goals[goal] = (below(2) == 0).into();
    }
    json!({"board": board, "ice": ice, "portals": portals, "dispensers": dispensers, "goals": goals,
        "squares": below(3) > 0, "colors": 1 + below(7)})
}

/// Cell by cell, without the board's own search for runs.
fn has_run(board: &Board) -> bool {
    board.open.spots().any(|spot| {
        let alike = |others: &[(i8, i8)]| {
            others.iter().all(|(x, y)| board.color_at(spot.moved(*x, *y)) == board.color_at(spot))
        };
        let in_square = board.matches_squares && alike(&[(1, 0), (0, 1), (1, 1)]);
        board.color_at(spot).is_some() && (alike(&[(1, 0), (2, 0)]) || alike(&[(0, 1), (0, 2)]) || in_square)
    })
}

fn assert_at_rest(board: &Board) {
    let works = |pair: &[Spot; 2]| {
        let (gems, mut swapped) = (pair.map(|spot| board.at(spot).unwrap()), *board);
        swapped.swap(*pair);
        let is_stuck = gems.iter().any(|gem| gem.is_obstacle()) || pair.iter().any(|spot| board.chained.has(*spot));
        let has_prism = gems.contains(&Gem::Prism) && !gems.contains(&Gem::Fossil);
        !is_stuck && (has_prism || gems.iter().all(|gem| gem.is_special()) || has_run(&swapped))
    };
    let rows = write_board(board);
    assert!(board.open.spots().all(|spot| board.at(spot).is_some()) && !has_run(board), "{rows:#?}");
    assert!(board.fossils_at_exits().is_empty(), "{rows:#?}");
    let legal: Vec<_> = board.neighbouring_pairs().filter(works).collect();
    assert!(!legal.is_empty() && board.swaps().eq(legal.iter().copied()), "{rows:#?}");
    assert!(board.neighbouring_pairs().all(|pair| board.can_swap(pair) == legal.contains(&pair)), "{rows:#?}");
}

/// Follows a gem back up its column, and through portals. `None` for a new one.
fn origin(board: &Board, mut spot: Spot, rows: i16) -> Option<Spot> {
    for _ in 0..rows {
        let is_top = board.top(spot.x) == Some(spot);
        spot = if is_top { board.foot(board.column(spot.x).fed_by?)? } else { spot.moved(0, 1) };
    }
    Some(spot)
}

/// Each step changes only what it says that it does.
fn assert_accounted_for(before: &Board, Event { change, after }: &Event) {
    let after = &after.board;
    let changed = before.open.keeping(|spot| before.at(spot) != after.at(spot));
    let fixed = before.open.keeping(|spot| before.is_fixed(spot));
    let stock = |board: &Board| [Gem::Stone, Gem::Fossil].map(|gem| board.count_with_dispensers(gem));
    if !matches!(change, Change::Cleared(_)) {
        assert!((changed & fixed).is_empty() && before.chained == after.chained && before.ice == after.ice);
    }
    match change {
        Change::Cleared(round) => {
            assert!((changed - round.cleared).is_empty() && stock(before)[1] == stock(after)[1]);
            assert_eq!(after.chained, before.chained - round.cleared);
            for spot in round.cleared.spots() {
                let left = match before.at(spot) {
                    gem if before.chained.has(spot) => gem,
                    Some(Gem::Crate(hits @ 2..)) => Some(Gem::Crate(hits - 1)),
                    _ => round.made.iter().find(|made| made.at == spot).map(|made| made.gem),
                };
                assert_eq!(after.at(spot), left);
                assert_eq!(after.ice[spot], before.ice[spot].saturating_sub((!fixed.has(spot)).into()));
            }
        }
        Change::Fell(drops) => {
            let mut sources = Vec::new();
            for spot in after.open.spots() {
                let Some(from) = origin(after, spot, drops[spot]) else { continue };
                assert_eq!(before.at(from), after.at(spot));
                sources.push(from);
            }
            sources.sort();
            assert!(before.holding(|_| true).spots().eq(sources) && stock(before) == stock(after));
        }
        Change::Delivered(cells) => assert!(changed == *cells && *cells == before.fossils_at_exits()),
        Change::Spread([from, to]) => {
            assert!(changed.spots().eq([*to]) && before.at(*to).unwrap().is_plain() && from.neighbours().contains(to));
            assert_eq!([before.at(*from), after.at(*to)], [Some(Gem::Moss); 2]);
        }
        // Only the last resort, which makes a prism, may take stones or fossils.
        Change::Shuffled(_) => assert!(stock(before) == stock(after) || !after.cells_of(Gem::Prism).is_empty()),
        _ => assert_eq!(stock(before), stock(after)),
    }
}

#[test]
fn with_every_mechanic_mixed_boards_come_to_rest_with_a_swap_and_nothing_is_made_or_lost() {
    let mut random = Random::new(21);
    let (mut spreads, mut deliveries) = (0, 0);
    for seed in 0..200 {
        let record = json!({"version": 2, "game": "gems", "seed": seed, "position": random_position(&mut random)});
        let mut gems: Gems = crate::rules_of(record);
        for _ in 0..12 {
            let (moves, mut board, mut events) = (gems.legal_moves(), gems.state.board, Vec::new());
            let chosen = moves[random.below(moves.len() as u32) as usize];
            gems.play(&chosen, &mut Events::collected_in(&mut events)).unwrap();
            for event in &events {
                assert_accounted_for(&board, event);
                spreads += u32::from(matches!(event.change, Change::Spread(_)));
                deliveries += u32::from(matches!(event.change, Change::Delivered(_)));
                board = event.after.board;
            }
            assert_eq!(board, gems.state.board);
            assert_at_rest(&board);
        }
    }
    assert!(spreads > 100 && deliveries > 100, "{spreads} {deliveries}");
}

#[test]
fn the_coach_counts_a_fossil_that_follows_another_out() {
    let position = json!({"board": ["e f g *", "@ g f e", "@ g a e", "a a d f"], "goals": {"fossils": true}});
    let gems: Gems = crate::rules_of(json!({"version": 2, "game": "gems", "position": position}));
    let facts = GemsBot::facts(&gems, &[Step::Move(Swap([2, 1, 2, 0]))]);
    assert_eq!(facts.iter().find(|fact| fact.idea == "gems-fossils").unwrap().count, 2);
}

#[test]
fn an_impossible_fitting_is_named() {
    let dispenser = |x, gives, every| json!({"x": x, "gives": gives, "count": 1, "every": every});
    for (version, extra, cause) in [
        (1, json!({}), r#""@" on the board needs "version": 2"#),
        (2, json!({"portals": [[0, 4]]}), "column 4, where the board has no cell"),
        (2, json!({"portals": [[0, 200]]}), "column 200"),
        (2, json!({"portals": [[0, 1], [1, 0]]}), "loop"),
        (2, json!({"portals": [[2, 2]]}), "loop"),
        (2, json!({"portals": [[0, 1], [2, 1]]}), "shares an end"),
        (2, json!({"portals": [[0, 1]], "exits": [0]}), "both an exit and a portal"),
        (2, json!({"exits": []}), "no exit"),
        (2, json!({"dispensers": [dispenser(0, "%", 1)]}), "cannot give"),
        (2, json!({"dispensers": [dispenser(0, "#", 0)]}), "1 to 9"),
        (2, json!({"portals": [[1, 0]], "dispensers": [dispenser(0, "#", 1)]}), "already has"),
        (2, json!({"board": ["e f g *", "g e f g", "f g a e", "@ a d f"]}), "already at an exit"),
        (2, json!({"board": ["e f g *", "g e f g", "a a b e", "a a d f"], "squares": true}), "has a run"),
        (2, json!({"board": ["e f g *", "g e f g", "f g a e", "[#] a d f"]}), "is no gem"),
    ] {
        let mut position = json!({"board": ["e f g *", "g e f g", "@ g a e", "a a d f"]});
        position.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
        let record = json!({"version": version, "game": "gems", "position": position});
        let error = Game::from_record(&record.to_string()).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_key_of_version_2_in_a_record_of_version_1_brings_a_warning() {
    let record =
        json!({"game": "gems", "position": {"board": ["e f g *", "g e f g", "f g a e", "a a d f"], "squares": true}});
    let checked = games::check_file(Record::parse(record.to_string().as_bytes()).unwrap()).unwrap();
    let warnings: Vec<_> = checked.warnings.iter().map(ToString::to_string).collect();
    assert_eq!(warnings, [r#"the key "position.squares" is ignored: it needs "version": 2"#]);
}

#[test]
fn each_mechanic_is_the_same_after_undo_a_reload_and_a_link() {
    for id in SAMPLES {
        let solution = level(id);
        let moves = &solution.moves[..2.min(solution.moves.len() - 1)];
        let part = Record { moves: moves.to_vec(), ..solution.clone() };
        let expected = Session::<Gems>::open(part.clone()).unwrap().0.rules().clone();
        assert_eq!(expected.status(), Status::Playing);
        for code in [share::game_code(&part), share::shortest_game_code(&part)] {
            let read = share::read_game_code(&code).unwrap();
            assert!(read.version == Some(2) && *Session::<Gems>::open(read).unwrap().0.rules() == expected, "{id}");
        }

        let mut player = Player::new(opening(solution.to_json()));
        player.frame *= 4;
        for written in moves {
            player.perform(written);
            player.wait(9.0);
        }
        player.keys("KeyU");
        player.wait(1.0);
        player.keys("KeyR");
        player.wait(9.0);
        assert_eq!(player.position()["board"], expected.report()["board"], "{id}");
        let player = Player::on(&player.disk, game("gems", "levels", None));
        assert_eq!(player.position()["board"], expected.report()["board"], "{id}");
    }
}

#[test]
fn each_mechanic_has_its_tip_and_is_named_in_the_tree() {
    for (id, tip, named) in [
        ("the-first-link", "A chained gem cannot move", "gem, chained"),
        ("four-square", "four in a square make a moth", "squares match"),
        ("iron-bands", "Each iron band", "Crate, 3 hits left"),
        ("first-find", "Clear beneath a fossil", "over an exit"),
        ("a-patch-of-moss", "it spreads", "Moss"),
        ("gravel-chute", "Clear beneath a dispenser", "under a dispenser: Stone, 4 left, ready"),
        ("through-the-gate", "the same number", "under portal 4"),
    ] {
        let mut player = Player::new(opening(level(id).to_json()));
        let has_tip = (0..20).any(|_| {
            player.wait(0.5);
            player.sees(tip)
        });
        assert!(has_tip, "{id}: {:?}", player.words());
        assert!(player.nodes().iter().any(|node| node.value.contains(named)), "{id}");
    }
}
