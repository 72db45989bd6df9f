//! The modes of Blocks, its clock, and its placement generator.

use std::collections::BTreeSet;

use clearing::internal::bots::Strength;
use clearing::internal::bots::blocks::{Placements, Reach, perft};
use clearing::internal::games;
use clearing::internal::play::record::Record;
use clearing::internal::play::session::AnySession;
use clearing::internal::rules::Status;
use clearing::internal::rules::blocks::{Move, Piece, Shape, Spin, Well, route};
use proptest::prelude::*;
use serde_json::{Value, json};

fn play(mode: &str, mut record: Value) -> Box<dyn AnySession> {
    (record["game"], record["mode"]) = (json!("blocks"), json!(mode));
    games::open(Record::parse(record.to_string().as_bytes()).unwrap()).unwrap()
}

fn strong(mode: &str, pieces: usize) -> Box<dyn AnySession> {
    games::autoplay(Record::dealt("blocks", Some(mode), 1), Strength::QUICK, pieces).unwrap()
}

fn cells(piece: Piece) -> BTreeSet<[i8; 2]> {
    piece.cells().into()
}

/// Every resting place, found one move at a time by the rules' own moves.
fn by_brute_force(well: &Well, start: Piece, kicks: bool) -> BTreeSet<BTreeSet<[i8; 2]>> {
    let (mut found, mut next) = (vec![start], 0);
    while let Some(&piece) = found.get(next) {
        for chosen in [Move::Left, Move::Right, Move::Clockwise, Move::Anticlockwise, Move::Down] {
            let moved =
                chosen.applied(piece, well, kicks).map(|(moved, _)| moved).filter(|moved| !found.contains(moved));
            found.extend(moved);
        }
        next += 1;
    }
    found.into_iter().filter(|&piece| well.landing(piece) == piece).map(cells).collect()
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn the_generator_finds_what_brute_force_finds_and_each_route_gets_there(
        columns: [[u64; 2]; 10],
        height in 0..23u32,
        shape in proptest::sample::select(&Shape::ALL[..]),
        kicks: bool,
    ) {
        let well = Well(columns.map(|[a, b]| a & b & ((1 << height) - 1)));
        let Some(start) = well.enter(shape) else { return Ok(()) };
        let (placements, expected) = (Placements::of(&well, start, kicks), by_brute_force(&well, start, kicks));
        prop_assert_eq!(placements.count() as usize, expected.len());
        prop_assert_eq!(placements.iter().map(cells).collect::<BTreeSet<_>>(), expected);
        for target in placements.iter() {
            let moves = route(&well, start, target, kicks).unwrap();
            let steered = moves[..moves.len() - 1].iter().fold(start, |piece, chosen| chosen.applied(piece, &well, kicks).unwrap().0);
            prop_assert_eq!((cells(well.landing(steered)), moves.last()), (cells(target), Some(&Move::Drop)));
        }
    }

    #[test]
    fn the_vector_generator_and_the_plain_one_agree_on_places_and_spins(columns: [[u64; 2]; 10], height in 0..=13u32, is_dense: bool, kicks: bool) {
        let well = Well(columns.map(|[a, b]| if is_dense { a } else { a & b } & ((1 << height) - 1)));
        for start in Shape::ALL.map(|shape| well.enter(shape).unwrap()) {
            let listed = |reach: Reach| Vec::from_iter(reach.placements().iter().map(|piece| (piece, reach.spin(&well, piece))));
            prop_assert_eq!(listed(Reach::of(&well, start, kicks)), listed(Reach::without_vectors(&well, start, kicks)));
        }
    }

    #[test]
    fn perft_counts_what_the_plain_generator_finds_where_rows_clear_and_stacks_are_high(columns: [[u64; 2]; 10], height in 0..=14u32) {
        let mut well = Well(columns.map(|[a, b]| (a | b) & ((1 << height) - 1)));
        well.0[4] = 0;
        let places = |well: &Well, shape| Vec::from_iter(Reach::without_vectors(well, well.enter(shape).unwrap(), true).placements().iter());
        let after = |piece| {
            let mut next = well;
            next.lock(piece);
            places(&next, Shape::T).len() as u64
        };
        prop_assert_eq!(perft(&well, &[Shape::I, Shape::T]), places(&well, Shape::I).into_iter().map(after).sum::<u64>());
    }

    #[test]
    fn a_wait_in_pieces_is_the_same_as_one_wait(level in 1..20, waits in proptest::collection::vec(0..1500u32, 1..12)) {
        let after = |moves: Vec<String>| {
            let mut session = play("marathon", json!({"options": {"level": level}}));
            moves.iter().for_each(|text| _ = session.play_written(text).unwrap());
            session.report()
        };
        let whole = format!("wait {}", waits.iter().sum::<u32>());
        prop_assert_eq!(after(waits.iter().map(|wait| format!("wait {wait}")).collect()), after(vec![whole]));
    }
}

#[test]
fn perft_gives_the_published_counts() {
    for (queue, count) in [("I", "17"), ("IO", "153"), ("IOL", "5266"), ("IOLJ", "188374"), ("IOLJS", "3497187")] {
        let output = crate::command_line::clearing(&format!("perft {queue}")).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), count);
    }
}

#[test]
fn a_route_into_a_slot_ends_with_the_spin() {
    let well = Well([0b011, 0b011, 0b011, 0b101, 0, 0b001, 0b011, 0b011, 0b011, 0b011]);
    let (start, slot) = (well.enter(Shape::T).unwrap(), Piece { shape: Shape::T, state: 2, x: 3, y: 0 });
    let moves = route(&well, start, slot, true).unwrap();
    let (_, attempt) = moves[..moves.len() - 1]
        .iter()
        .fold((start, None), |(piece, _), chosen| chosen.applied(piece, &well, true).unwrap());
    assert_eq!(attempt.and_then(|attempt| well.spin(slot, attempt)), Some(Spin::Full));
}

#[test]
fn each_mode_ends_at_its_goal_and_races_rank_by_time() {
    for (mode, key, least) in
        [("marathon", "lines", 150), ("sprint", "lines", 40), ("ultra", "time", 120_000), ("dig", "lines", 18)]
    {
        let session = strong(mode, 1000);
        let (reached, time) = (session.report()[key].as_i64().unwrap(), session.report()["time"].as_i64().unwrap());
        assert!(
            session.status() == Status::Won && reached >= least && (mode == "dig" || reached < least + 4),
            "{mode}"
        );
        assert_eq!(session.rank(), Some(if session.mode().race { -time } else { session.score() as i64 }));
        assert!(!session.report()["board"].to_string().contains('G'));
    }
    assert_eq!(play("sprint", json!({"moves": ["wait 3600000"]})).rank(), None);
}

#[test]
fn zen_has_no_gravity_and_the_strong_bot_lasts_in_it() {
    assert_eq!(play("zen", json!({"moves": ["wait 60000"]})).report(), play("zen", json!({})).report());
    let session = strong("zen", 3000);
    assert_eq!((session.status(), session.turn()), (Status::Playing, 3000));
}

#[test]
fn plain_has_no_hold_or_kicks_and_ten_points_a_row() {
    let at_the_wall = |mode| {
        play(mode, json!({"position": {"queue": "I"}, "moves": ["cw", "right", "right", "right", "right"]}))
            .legal_moves()
    };
    assert_eq!(
        (at_the_wall("plain"), at_the_wall("marathon").len()),
        (["left", "flip", "down", "drop"].map(String::from).into(), 7)
    );
    assert_eq!(
        play("plain", json!({"position": {"board": ["GGG....GGG"], "queue": "I"}, "moves": ["down", "drop"]})).score(),
        10
    );
}

#[test]
fn pieces_come_in_bags_of_seven_but_not_in_plain() {
    let distinct_in_first_six = |mode, seed| {
        let report = play(mode, json!({"seed": seed})).report();
        format!("{}{}", report["piece"].as_str().unwrap(), report["queue"].as_str().unwrap())
            .chars()
            .collect::<BTreeSet<_>>()
            .len()
    };
    assert!((0..50).all(|seed| distinct_in_first_six("marathon", seed) == 6));
    assert!((0..50).any(|seed| distinct_in_first_six("plain", seed) < 5));
}
