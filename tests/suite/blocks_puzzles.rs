//! Blocks' puzzles: hold, long queues, goals and stars, by the rules, for the solver and on the screen.

use clearing::internal::app::Launch;
use clearing::internal::bots::blocks::{BlocksBot, Placements, Puzzle, moves_to, survey, turn_to};
use clearing::internal::bots::{Bot, Effort, Fate, Study, Verdict, rehearse};
use clearing::internal::games;
use clearing::internal::games::levels::{self, Level};
use clearing::internal::play::record::Record;
use clearing::internal::play::share;
use clearing::internal::rules::blocks::{Blocks, Move, Shape};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Events, Rules, Status, Step};
use clearing::internal::scene::Sound;
use clearing::internal::ui::Language;
use glam::vec2;
use serde_json::{Value, json};

use crate::blocks_feats::sounds_of_a_drop;
use crate::rules_of;
use crate::screens::assert_laid_out;
use crate::support::memory::Memory;
use crate::support::{Player, game, opening};

/// The levels after this one state their own stars.
const LAST_WITH_PLAIN_STARS: usize = 30;

fn puzzle(position: Value) -> Value {
    json!({"version": 2, "game": "blocks", "mode": "puzzle", "position": position})
}

fn level(id: &str) -> &'static Level {
    levels::of("blocks").iter().find(|level| level.id == id).unwrap()
}

fn start_of(level: &Level) -> Blocks {
    rules_of(serde_json::from_str(&level.start().to_json()).unwrap())
}

/// A few rows with one run of gaps each, any goal, and perhaps a hold.
fn random_puzzle(pieces: u32, random: &mut Random) -> Value {
    let mut board = Vec::new();
    let (left, width) = (random.below(6), 1 + random.below(4));
    for _ in 0..1 + random.below(4) {
        let left = left + random.below(2);
        let gaps = left..left + width;
        board.push((0..10).map(|x| if gaps.contains(&x) { '.' } else { 'G' }).collect::<String>());
    }
    let queue: String = (0..pieces).map(|_| Shape::ALL[random.below(7) as usize].letter()).collect();
    let mut position =
        json!({"board": board, "queue": queue, "has_hold": random.below(3) > 0, "previews": 1 + random.below(10)});
    match random.below(5) {
        0 => position["goals"] = json!({"dig": true}),
        1 => position["goals"] = json!({"lines": 1 + random.below(3)}),
        2 => position["goals"] = json!({"combo": 1}),
        3 => position["spin"] = json!(1),
        _ => {}
    }
    position
}

fn cells(blocks: &Blocks) -> u64 {
    blocks.rows.as_flattened().iter().flatten().count() as u64
}

#[test]
fn no_piece_or_cell_is_made_or_lost_and_a_puzzle_that_goes_on_has_a_move() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let mut position = random_puzzle(2 + random.below(12), &mut random);
        let mut unplaced: Vec<_> = position["queue"].as_str().unwrap().chars().collect();
        if position["has_hold"] == true && random.below(2) == 0 {
            position["hold"] = json!("T");
            unplaced.push('T');
        }
        let mut blocks: Blocks = rules_of(puzzle(position.clone()));
        let at_first = cells(&blocks);
        while let Some(falling) = blocks.falling {
            let mut on_hand = vec![falling.piece.shape];
            on_hand.extend(blocks.hold.iter().chain(blocks.rest_of_queue().unwrap()));
            let mut on_hand: Vec<_> = on_hand.into_iter().map(Shape::letter).collect();
            on_hand.sort_unstable();
            unplaced.sort_unstable();
            assert_eq!((&on_hand, blocks.pieces_left), (&unplaced, Some(unplaced.len())), "{position}");

            let moves = blocks.legal_moves();
            let chosen = moves[random.below(moves.len() as u32) as usize];
            blocks.play(&chosen, &mut Events::ignored()).unwrap();
            if chosen == Move::Drop {
                unplaced.remove(unplaced.binary_search(&falling.piece.shape.letter()).unwrap());
            }
            assert_eq!(cells(&blocks) + 10 * blocks.lines, at_first + 4 * blocks.turns() as u64, "{position}");
            assert_eq!(blocks.well.full_rows(), 0);
        }
    }
}

/// The fewest pieces that win, by trying every placement through the rules.
fn fewest_by_brute_force(blocks: &Blocks) -> Option<usize> {
    if blocks.status() != Status::Playing {
        return (blocks.status() == Status::Won).then(|| blocks.turns());
    }
    let held = rehearse(blocks, &[Step::Move(Move::Hold)]).0;
    let mut fewest = Vec::new();
    for ready in [blocks, &held].into_iter().take(1 + usize::from(blocks.can_hold())) {
        for place in Placements::of(&ready.well, ready.falling.unwrap().piece, true).iter() {
            fewest.extend(fewest_by_brute_force(&rehearse(ready, &turn_to(ready, place).unwrap()).0));
        }
    }
    fewest.into_iter().min()
}

#[test]
fn the_solver_finds_the_shortest_win_that_brute_force_finds() {
    let (mut random, mut winnable) = (Random::new(2), 0);
    for _ in 0..80 {
        let position = random_puzzle(2, &mut random);
        let blocks: Blocks = rules_of(puzzle(position.clone()));
        let mut solver = BlocksBot::solver(&blocks).unwrap();
        let found = match solver.finish() {
            Verdict::Winnable(moves) => Some(moves.iter().filter(|chosen| **chosen == Move::Drop).count()),
            _ => None,
        };
        assert_eq!((found, solver.finds_shortest()), (fewest_by_brute_force(&blocks), true), "{position}");
        winnable += usize::from(found.is_some());
    }
    assert!(winnable >= 15, "{winnable}");
}

#[test]
fn a_hint_finds_a_win_at_once_in_every_level_and_the_whole_queue_is_on_show() {
    for level in levels::of("blocks") {
        let blocks = start_of(level);
        let found = Study::<BlocksBot>::new(&blocks, None, Effort::QUICK).hurried().finish();
        assert_eq!(found.fate, Some(Fate::Winnable), "{}", level.id);
        assert_eq!(Some(blocks.coming()), blocks.rest_of_queue(), "{}", level.id);
    }
}

#[test]
fn a_level_with_its_own_stars_has_a_win_that_earns_fewer_than_three() {
    for level in levels::of("blocks").iter().filter(|level| level.number > LAST_WITH_PLAIN_STARS) {
        let blocks = start_of(level);
        let stars = survey(&Puzzle::of(&blocks).unwrap(), 48).into_iter().map(|win| {
            let moves = moves_to(&blocks, &win.places).unwrap().iter().map(Move::to_string).collect();
            level.stars(&*games::open(Record { moves, ..level.start() }).unwrap())
        });
        assert!(matches!(stars.min(), Some(1 | 2)), "{}", level.id);
    }
}

#[test]
fn a_puzzle_that_cannot_be_played_is_refused_with_its_cause() {
    for (position, cause) in [
        (json!({"queue": "T", "previews": 11}), "previews must be from 1 to 10"),
        (json!({"queue": "T", "spin": 1, "goals": {"lines": 2}}), "only one of"),
        (json!({"queue": "T", "goals": {"lines": 101}}), "at most 100"),
        (json!({"queue": "T", "lines": 4, "goals": {"lines": 4}}), "above the 4 lines"),
        (json!({"queue": "T", "board": ["OO........"], "goals": {"dig": true}}), "a row with a G"),
        (json!({"queue": "TT", "goals": {"combo": u32::MAX}}), "from 1 to 15"),
        (json!({"queue": "TT", "goals": {"combo": 2}}), "takes 3 pieces, and the puzzle has 2"),
        (json!({"hold": "T", "has_hold": true}), "needs a queue"),
        (json!({"queue": "T", "has_hold": "yes"}), "has_hold"),
    ] {
        let error = games::open(Record::parse(puzzle(position).to_string().as_bytes()).unwrap()).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let zen = br#"{"version": 2, "game": "blocks", "mode": "zen", "position": {"previews": 7}}"#;
    assert!(games::open(Record::parse(zen).unwrap()).err().unwrap().to_string().contains("only the mode puzzle"));
}

#[test]
fn a_game_with_hold_and_a_long_queue_goes_through_both_kinds_of_code() {
    let record = level("bedrock").solution();
    for code in [share::game_code(&record), share::shortest_game_code(&record)] {
        let read = share::read_game_code(&code).unwrap();
        assert!(levels::find(&read).is_some() && read.moves == record.moves);
    }
}

fn flick_down(player: &mut Player) {
    let from = player.board().at(0.5, 0.2);
    player.drag(from, from + vec2(0.0, 150.0));
}

#[test]
fn a_tap_on_the_hold_box_earns_the_star_that_a_plain_win_misses() {
    let line = level("save-it-for-later").solution().moves;
    let mut player = Player::new(opening(level("save-it-for-later").start().to_json()));
    assert!(player.sees("Clear 4 rows.") && player.node("stars/3").unwrap().value == "within 1 move");
    flick_down(&mut player);
    player.play_all(&line[1..]);
    assert!(player.sees("3 stars: win in 1 move"), "{:?}", player.words());

    player.tap("try-again");
    player.tap_at(player.bounds("hold").center());
    assert_eq!(player.position()["hold"], "O");
    let mut player = player.reloaded();
    assert!(player.position()["hold"] == "O" && player.node("hold").unwrap().state.disabled);
    player.play_all(&line[1..]);
    assert!(player.button("next-level").is_some() && !player.sees("3 stars: "));
}

#[test]
fn digging_counts_its_rows_through_undo_and_a_reload() {
    let mut player = Player::new(opening(level("topsoil").start().to_json()));
    assert!(player.sees("every row of grey rubble"));
    flick_down(&mut player);
    assert_eq!(player.position()["goals"], json!({"dig": 1}));
    player.tap("undo");
    assert_eq!(player.position()["goals"], json!({"dig": 2}));
    flick_down(&mut player);
    let mut player = Player::on(&player.disk, game("blocks", "puzzle", None));
    assert!(sounds_of_a_drop(&mut player).contains(&Sound::Crumble));
    player.wait(3.0);
    assert!(player.sees("You did it"));
}

#[test]
fn a_broken_combo_is_heard_and_ends_the_puzzle_when_it_is_out_of_reach() {
    let position = json!({"board": vec!["GGGG..GGGG"; 6], "queue": "OOOO", "goals": {"combo": 2}});
    let mut player = Player::new(opening(puzzle(position)));
    assert!(player.sees("Clear with 3 pieces in a row"));
    assert!(sounds_of_a_drop(&mut player).contains(&Sound::Kindle));
    player.drag(player.board().at(0.5, 0.2), player.board().at(0.1, 0.2));
    assert!(sounds_of_a_drop(&mut player).contains(&Sound::Fizzle));
    player.wait(3.0);
    assert!(player.sees("Combo missed"));
}

#[test]
fn the_longest_queue_is_laid_out_in_each_language_and_with_larger_text() {
    for (language, larger_text) in [(Language::ENGLISH, true), (crate::chinese(), false)] {
        let disk = Memory::default();
        disk.put("settings.json", json!({"larger_text": larger_text}).to_string());
        let launch = Launch { language: Some(language), ..opening(level("meteor-storm").start().to_json()) };
        assert_laid_out(&mut Player::on(&disk, launch), "meteor-storm");
    }
}
