//! The bots of Blocks. They know the falling piece, the held one and the previews.

mod placements;
mod route;

pub use placements::{Placements, perft};
pub use route::route;

use super::{Bot, Strength, best};
use crate::rules::Step;
use crate::rules::blocks::{Blocks, COLUMNS, Move, Piece, Shape, VISIBLE_ROWS, Well};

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
    /// The piece that falls after it.
    then: Shape,
}

impl Bot for BlocksBot {
    type Rules = Blocks;

    fn turn(&mut self, blocks: &Blocks, strength: Strength) -> Vec<Step<Move>> {
        let (well, kicks) = (&blocks.well, blocks.is_modern());
        let mut plans = plans(blocks, strength == Strength::Strong && blocks.can_hold());
        let chosen = match strength {
            Strength::Weak => best(plans, |plan| greedy_value(well, plan.target)),
            Strength::Strong => {
                plans.sort_by_cached_key(|plan| -value(well, plan.target).0);
                best(plans.into_iter().take(FOLLOWED), |plan| {
                    let (now, after) = value(well, plan.target);
                    let following = after.enter(plan.then).map(|start| Placements::of(&after, start, kicks));
                    now / 2
                        + following.and_then(|all| all.iter().map(|piece| value(&after, piece).0).max()).unwrap_or(LOST)
                })
            }
        };
        let Some(Plan { hold, start, target, .. }) = chosen else { return Vec::new() };
        let moves = hold.then_some(Move::Hold).into_iter().chain(route(well, start, target, kicks).unwrap_or_default());
        let mut steps: Vec<_> = moves.map(Step::Move).collect();
        if blocks.mode.timed {
            steps.insert(steps.len().saturating_sub(1), Step::Wait(PIECE_MS));
        }
        steps
    }
}

fn plans(blocks: &Blocks, may_hold: bool) -> Vec<Plan> {
    let [next, after_next, ..] = blocks.previews();
    let (other, then) = blocks.hold.map_or((next, after_next), |held| (held, next));
    let falling = blocks.falling.map(|falling| (false, falling.piece, next));
    let swapped = blocks.well.enter(other).filter(|_| may_hold).map(|start| (true, start, then));
    let mut plans = Vec::new();
    for (hold, start, then) in falling.into_iter().chain(swapped) {
        plans.extend(Placements::of(&blocks.well, start, blocks.is_modern()).iter().map(|target| Plan {
            hold,
            start,
            target,
            then,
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
