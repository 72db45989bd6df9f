//! Herd's bots. They know the next row, which is on show, and none after it.

use super::{Bot, Strength, after, best};
use crate::rules::herd::{Board, HEIGHT, Herd, Kind, Move};
use crate::rules::{Rules, Status, Step};

const LOST: i64 = -1_000_000;

#[derive(Default)]
pub struct HerdBot;

impl Bot for HerdBot {
    type Rules = Herd;

    fn turn(&mut self, herd: &Herd, strength: Strength) -> Vec<Step<Move>> {
        let seen = herd.without_future();
        let value = |chosen: &Move| match strength {
            Strength::Weak => greedy_value(&after(&seen, chosen)),
            Strength::Strong => lookahead_value(&after(&seen, chosen)),
        };
        best(seen.legal_moves(), value).map(Step::Move).into_iter().collect()
    }
}

/// Points now, and a low board among moves that score alike.
fn greedy_value(herd: &Herd) -> i64 {
    let table = herd.table();
    if herd.status() == Status::Lost { LOST } else { table.score as i64 * 16 - i64::from(table.board.height()) }
}

/// The best that the following move could make of the board, before the unknown row comes.
fn lookahead_value(herd: &Herd) -> i64 {
    if herd.status() == Status::Lost {
        return LOST;
    }
    let table = herd.table();
    let held = herd.without_rise();
    let slides = held.legal_moves().into_iter().filter(|chosen| matches!(chosen, Move::Slide { .. }));
    let outlook = slides.map(|chosen| -burden(&after(&held, &chosen).table().board)).max().unwrap_or(0);
    let in_hand = (table.meter.points * 600 / table.meter.cost) as i64 + 450 * table.freeze.min(20) as i64;
    2 * outlook - burden(&table.board) + 3 * in_hand
}

/// How much trouble a board is: its cells, the more for being high, long or a buffalo's.
fn burden(board: &Board) -> i64 {
    let animals = board.animals.iter().map(|animal| {
        let length = i64::from(animal.length);
        let stubbornness = if animal.kind == Kind::Buffalo { 45 * length } else { 4 * length * length };
        length * (24 + 5 * i64::from(animal.y)) + stubbornness
    });
    let height = i64::from(board.height());
    animals.sum::<i64>() + 8 * height * height + if board.height() == HEIGHT { 5000 } else { 0 }
}
