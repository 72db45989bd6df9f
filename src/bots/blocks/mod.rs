//! The bots of Blocks. They know the falling piece, the held one and the previews.

mod placements;
mod route;

pub use placements::{Placements, perft};
pub use route::route;

use super::puzzle::{Breadth, hashed};
use super::{Bot, Reason, Solver, Turn, Verdict, best, rehearse};
use crate::rules::blocks::{Blocks, COLUMNS, Event, Goal, Move, Piece, Shape, VISIBLE_ROWS, Well};
use crate::rules::{Rules, Status, Step};

/// The time that a bot takes over a piece. It is under the lock delay, so that only its own drop locks the piece.
const PIECE_MS: u32 = 300;
/// How many of the most promising placements are followed by the next piece.
const FOLLOWED: usize = 6;
const LOST: i64 = -10_000_000;

#[derive(Default)]
pub struct BlocksBot;

/// A placement, and how the piece for it is come by.
#[derive(Clone, Copy)]
struct Plan {
    hold: bool,
    start: Piece,
    target: Piece,
}

impl Bot for BlocksBot {
    type Rules = Blocks;

    const VALUES_A_SLICE: usize = 12;

    fn greedy(blocks: &Blocks) -> Turn<Self> {
        let chosen = best(plans(blocks, false), |plan| greedy_value(&blocks.well, plan.target));
        chosen.map(|plan| plan.steps(blocks)).unwrap_or_default()
    }

    fn options(blocks: &Blocks) -> Vec<Turn<Self>> {
        let mut plans = plans(blocks, blocks.can_hold());
        match blocks.pieces_left {
            Some(left) => plans.retain(|plan| may_win(blocks, plan.target, left)),
            None => {
                plans.sort_by_cached_key(|plan| -value(&blocks.well, plan.target).0);
                plans.truncate(FOLLOWED);
            }
        }
        plans.into_iter().map(|plan| plan.steps(blocks)).collect()
    }

    fn value(blocks: &Blocks, turn: &[Step<Move>]) -> i64 {
        let Some((piece, next)) = locked(blocks, turn) else { return LOST };
        let (now, after) = value(&blocks.well, piece);
        // Garbage that comes up is not on show, so the next piece is tried on the well without it.
        let start = next.falling.and_then(|falling| after.enter(falling.piece.shape));
        let following = start.map(|start| Placements::of(&after, start, blocks.is_modern()));
        let then = following.and_then(|all| all.iter().map(|piece| value(&after, piece).0).max());
        now / 2 + then.unwrap_or(if next.status() == Status::Won { 0 } else { LOST })
    }

    fn reason(blocks: &Blocks, turn: &[Step<Move>]) -> Reason {
        let mut after = blocks.well;
        match locked(blocks, turn).map_or(0, |(piece, _)| after.lock(piece).count_ones()) {
            lines @ 1.. => Reason("why-lines", lines.into()),
            0 if holes(&after) <= holes(&blocks.well) => Reason("why-no-gap", 0),
            0 => Reason("why-height", after.height().into()),
        }
    }

    /// It tries no half turns, so finding no win does not prove that there is none.
    fn solver(blocks: &Blocks) -> Option<Box<dyn Solver<Move>>> {
        blocks.pieces_left.map(|_| Breadth::<Self>::boxed(blocks, fingerprint, 80, Verdict::Unknown))
    }
}

pub fn fingerprint(blocks: &Blocks) -> u64 {
    hashed((blocks.well.0, blocks.pieces_left))
}

/// Where a turn locks its piece, and the game after it.
fn locked(blocks: &Blocks, turn: &[Step<Move>]) -> Option<(Piece, Blocks)> {
    let (next, events) = rehearse(blocks, turn);
    events
        .into_iter()
        .find_map(|event| if let Event::Locked(lock) = event { Some(lock.piece) } else { None })
        .map(|piece| (piece, next))
}

/// False for a placement that cannot be part of a puzzle's solution.
fn may_win(blocks: &Blocks, piece: Piece, pieces_left: usize) -> bool {
    let mut after = blocks.well;
    let rows = after.lock(piece).count_ones();
    let cells = after.0.iter().map(|column| column.count_ones() as usize).sum::<usize>() + 4 * (pieces_left - 1);
    match blocks.goal {
        Goal::Spin(wanted) => pieces_left > 1 || rows >= wanted,
        _ => after.height() as usize <= cells / COLUMNS,
    }
}

impl Plan {
    fn steps(self, blocks: &Blocks) -> Turn<BlocksBot> {
        let route = route(&blocks.well, self.start, self.target, blocks.is_modern()).unwrap_or_default();
        let mut steps: Vec<_> = self.hold.then_some(Move::Hold).into_iter().chain(route).map(Step::Move).collect();
        if blocks.mode.timed {
            steps.insert(steps.len().saturating_sub(1), Step::Wait(PIECE_MS));
        }
        steps
    }
}

fn plans(blocks: &Blocks, may_hold: bool) -> Vec<Plan> {
    let other: Shape = blocks.hold.unwrap_or(blocks.previews()[0]);
    let falling = blocks.falling.map(|falling| (false, falling.piece));
    let swapped = blocks.well.enter(other).filter(|_| may_hold).map(|start| (true, start));
    let mut plans = Vec::new();
    for (hold, start) in falling.into_iter().chain(swapped) {
        plans.extend(Placements::of(&blocks.well, start, blocks.is_modern()).iter().map(|target| Plan {
            hold,
            start,
            target,
        }));
    }
    plans
}

/// Rows now, and otherwise as low and with as few holes as possible.
fn greedy_value(well: &Well, piece: Piece) -> i64 {
    let mut after = *well;
    let rows = after.lock(piece).count_ones();
    i64::from(8 * rows) - i64::from(piece.y) - 3 * holes(&after)
}

/// The six features that Pierre Dellacherie chose for this game, with the weights that El-Tetris found for them.
fn value(well: &Well, piece: Piece) -> (i64, Well) {
    const SEEN: u64 = (1 << (VISIBLE_ROWS + 4)) - 1;
    let mut after = *well;
    let rows = i64::from(after.lock(piece).count_ones());
    if rows == 0 && piece.y >= VISIBLE_ROWS {
        return (LOST, after);
    }
    let column = |x: usize| after.0.get(x).map_or(SEEN, |column| column & SEEN);
    let ones = |bits: u64| i64::from(bits.count_ones());
    let across: i64 = (0..=COLUMNS).map(|x| ones(column(x.wrapping_sub(1)) ^ column(x))).sum();
    let upward: i64 = after.0.iter().map(|column| ones(column ^ (column << 1 | 1))).sum();
    let mut shafts = 0;
    for x in 0..COLUMNS {
        // Each cell of a shaft counts once more for every open cell beneath it.
        let mut cells = column(x.wrapping_sub(1)) & column(x + 1) & !column(x);
        while cells != 0 {
            shafts += ones(cells);
            cells = cells >> 1 & !column(x);
        }
    }
    let doubled_height = i64::from(2 * piece.y + piece.shape.form(piece.state).height);
    (342 * rows - 225 * doubled_height - 322 * across - 935 * upward - 790 * holes(&after) - 339 * shafts, after)
}

fn holes(well: &Well) -> i64 {
    well.0.iter().map(|column| i64::from(u64::BITS - column.leading_zeros() - column.count_ones())).sum()
}
