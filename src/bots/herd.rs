//! Herd's bots. They know the next row, which is on show, and none after it.

use super::puzzle::{Breadth, hashed};
use super::{Bot, Reason, Solver, Turn, Verdict, after, alone, best, rehearse};
use crate::rules::herd::{Board, Change, HEIGHT, Herd, Kind, Move};
use crate::rules::{Rules, Status, Step};

const LOST: i64 = -1_000_000;

#[derive(Default)]
pub struct HerdBot;

impl Bot for HerdBot {
    type Rules = Herd;

    const VALUES_A_SLICE: usize = 6;

    fn greedy(herd: &Herd) -> Turn<Self> {
        let seen = herd.without_future();
        alone(best(seen.legal_moves(), |chosen| greedy_value(&after(&seen, chosen))))
    }

    fn value(herd: &Herd, turn: &[Step<Move>]) -> i64 {
        Step::first_move(turn).map_or(LOST, |chosen| lookahead_value(&after(&herd.without_future(), chosen)))
    }

    fn reason(herd: &Herd, turn: &[Step<Move>]) -> Reason {
        let (next, events) = rehearse(&herd.without_future(), turn);
        // A second rise brings a row that is not on show.
        let mut stages = events.split(|event| event.change == Change::Rose).map(|regions| {
            let rows = |change| if let Change::Cleared { rows, .. } = change { rows.count_ones().into() } else { 0 };
            regions.iter().map(|event| rows(event.change)).sum::<u64>()
        });
        let held = next.without_rise();
        let can_clear = |chosen: &Move| after(&held, chosen).score() > next.score();
        match (stages.next().unwrap_or(0), stages.next().unwrap_or(0), Step::first_move(turn)) {
            (rows @ 1.., ..) => Reason("why-rows", rows),
            (_, rows @ 1.., _) => Reason("why-rows-on-rise", rows),
            (.., Some(Move::Skill(_))) => Reason("why-skill", 0),
            _ if held.legal_moves().iter().any(can_clear) => Reason("why-sets-up", 0),
            _ if events.get(1).is_some_and(|event| event.change == Change::Fell) => Reason("why-lower", 0),
            _ => Reason("why-height", next.state().board.height().into()),
        }
    }

    fn solver(herd: &Herd) -> Option<Box<dyn Solver<Move>>> {
        herd.is_puzzle().then(|| Breadth::<Self>::boxed(herd, fingerprint, 700, Verdict::Hopeless))
    }
}

/// Leaves out the moves left: a breadth-first search comes to each board first with the most.
pub fn fingerprint(herd: &Herd) -> u64 {
    let state = herd.state();
    let animals =
        state.board.animals.iter().map(|animal| hashed([animal.kind as u8, animal.x, animal.y, animal.length]));
    animals.fold(hashed((state.meter.charges(), state.freeze)), u64::wrapping_add)
}

/// Points now, and a low board among moves that score alike.
fn greedy_value(herd: &Herd) -> i64 {
    let state = herd.state();
    if herd.status() == Status::Lost { LOST } else { state.score as i64 * 16 - i64::from(state.board.height()) }
}

/// The best that the following move could make of the board, before the unknown row comes.
fn lookahead_value(herd: &Herd) -> i64 {
    if herd.status() == Status::Lost {
        return LOST;
    }
    let state = herd.state();
    let held = herd.without_rise();
    let slides = held.legal_moves().into_iter().filter(|chosen| matches!(chosen, Move::Slide { .. }));
    let outlook = slides.map(|chosen| -burden(&after(&held, &chosen).state().board)).max().unwrap_or(0);
    let in_hand = (state.meter.points * 600 / state.meter.cost) as i64 + 450 * state.freeze.min(20) as i64;
    2 * outlook - burden(&state.board) + 3 * in_hand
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
