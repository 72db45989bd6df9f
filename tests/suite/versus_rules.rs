//! The rules of `versus`: attacks, the meter, rounds, and the opponent's moves in the record.

use clearing::internal::bots::blocks::{Character, play_match, slow_turn_to};
use clearing::internal::games;
use clearing::internal::play::share;
use clearing::internal::rules::blocks::{Blocks, Cell, Feat, Move, Opponent, Spin, Victory};
use clearing::internal::rules::{Events, Rules, Status};
use serde_json::json;

use crate::{played, rules_of};

const FOUR_ROWS: [&str; 5] = ["G.........", "GGGGGGGGG.", "GGGGGGGGG.", "GGGGGGGGG.", "GGGGGGGGG."];
const BAR_TO_THE_RIGHT: [&str; 6] = ["cw", "right", "right", "right", "right", "drop"];

/// Both sides begin with a bar in hand, and a shaft for it.
fn after(moves: &[&str]) -> Blocks {
    let position = json!({"board": FOUR_ROWS, "queue": "IOOOOOOO"});
    rules_of(json!({"game": "blocks", "mode": "versus", "position": position, "moves": moves}))
}

fn meters(blocks: &Blocks) -> [u32; 2] {
    [blocks.incoming.rows(), blocks.versus.as_ref().unwrap().side.incoming.rows()]
}

#[test]
fn attacks_follow_the_customary_table() {
    let plain = |rows| Feat { rows, spin: None, back_to_back: false, combo: 0, emptied: false };
    assert_eq!([1, 2, 3, 4].map(|rows| plain(rows).attack()), [0, 1, 2, 4]);
    assert_eq!([1, 2, 3].map(|rows| Feat { spin: Some(Spin::Full), ..plain(rows) }.attack()), [2, 4, 6]);
    assert_eq!(Feat { back_to_back: true, ..plain(4) }.attack(), 5);
    assert_eq!([1, 2, 4, 6, 8, 11, 40].map(|combo| Feat { combo, ..plain(1) }.attack()), [0, 1, 2, 3, 4, 5, 5]);
    assert_eq!(Feat { emptied: true, ..plain(2) }.attack(), 10);
}

#[test]
fn an_attack_waits_in_the_meter_and_is_cancelled_or_rises() {
    let its_attack = ["opponent I 1 9 0"];
    assert_eq!(meters(&after(&BAR_TO_THE_RIGHT)), [0, 4]);
    assert_eq!(meters(&after(&its_attack)), [4, 0]);
    assert_eq!(meters(&after(&[&its_attack[..], &BAR_TO_THE_RIGHT].concat())), [0, 0]);

    let buried = after(&["opponent I 1 9 0", "drop"]);
    assert_eq!((meters(&buried), buried.well.height()), ([0, 0], 9));
    assert!(buried.rows[..4].iter().all(|row| row.iter().filter(|cell| **cell == Some(Cell::Garbage)).count() == 9));
}

#[test]
fn the_opponent_is_held_to_the_rules_too() {
    // In the air, in the stack, off the well, and with a piece that it has not got.
    for place in ["I 0 3 9", "I 0 3 0", "I 0 8 4", "I 0 -900 99999", "T 0 3 4"] {
        assert_eq!(after(&[&format!("opponent {place}")]), after(&[]), "{place}");
    }
    assert_eq!(after(&["forfeit"]).status(), Status::Playing, "an animal never forfeits");
    let mut alone: Blocks = crate::dealt("marathon", 1);
    let place = alone.well.landing(alone.falling.unwrap().piece);
    assert!(alone.play(&Move::Opponent(place), &mut Events::ignored()).is_err());
}

#[test]
fn two_lost_rounds_lose_the_match_and_each_round_begins_level() {
    let mut blocks: Blocks = crate::dealt("versus", 3);
    let mut rounds = Vec::new();
    while blocks.status() == Status::Playing {
        blocks.play(&Move::Drop, &mut Events::ignored()).unwrap();
        let versus = blocks.versus.as_ref().unwrap();
        if blocks.well.height() == 0 {
            assert_eq!((blocks.falling, blocks.previews()), (versus.side.falling, versus.side.previews()));
            rounds.push(versus.round());
        }
    }
    assert_eq!((rounds, blocks.status(), blocks.rank()), (vec![2], Status::Lost, None));
}

#[test]
fn a_rank_says_who_was_beaten_and_a_higher_rung_always_ranks_higher() {
    let victories =
        Opponent::LADDER.into_iter().flat_map(|opponent| [1, 0].map(|rounds_lost| Victory { opponent, rounds_lost }));
    let ranks: Vec<_> = victories.clone().map(Victory::rank).collect();
    assert!(ranks.is_sorted_by(|lower, higher| lower < higher));
    assert!(victories.eq(ranks.into_iter().filter_map(Victory::of_rank)));
    assert_eq!([i64::MIN, 0, 10, 112, i64::MAX].map(Victory::of_rank), [None; 5]);
}

#[test]
fn a_match_replays_and_travels_in_a_link_with_both_sides() {
    let record = played("blocks", "versus", 5, 60);
    assert!(record.version() == 2 && record.moves.iter().filter(|text| text.starts_with("opponent")).count() > 3);
    let (whole, rejected) = games::play(record.clone()).unwrap();
    let linked = games::open(share::read_game_code(&share::link(None, &record)).unwrap()).unwrap();
    assert_eq!((rejected, linked.report()), (Vec::new(), whole.report()));
}

#[test]
fn every_animal_makes_only_legal_moves_and_the_top_beats_the_foot() {
    for opponent in Opponent::LADDER {
        let options = json!({"opponent": opponent.name()});
        let mut blocks: Blocks = rules_of(json!({"game": "blocks", "mode": "versus", "seed": 9, "options": options}));
        let chick = |blocks: &Blocks| {
            slow_turn_to(blocks, Character::of(Opponent::Chick).choose(blocks).unwrap(), 3000).unwrap()
        };
        let its_move = |side: &Blocks| {
            let place = Character::of(opponent).choose(side).unwrap();
            assert!(side.moves_to(place).is_some(), "{opponent:?}");
            Some(Move::Opponent(place))
        };
        let is_top = opponent == Opponent::Owl;
        play_match(&mut blocks, if is_top { 200 } else { 20 }, chick, its_move);
        assert!(!is_top || blocks.status() == Status::Lost);
    }
}
