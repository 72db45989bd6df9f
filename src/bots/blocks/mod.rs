//! The bots of Blocks. They know the falling piece, the held one and the previews.

mod beam;
mod facts;
mod placements;
mod route;
mod search;
mod situation;
mod stack;
mod weights;

pub use placements::{Placements, Reach, perft};
pub use route::route;
pub use situation::{Aim, Placement, Situation, attack};
pub use weights::Weights;

use super::puzzle::{Breadth, hashed};
use super::search::until_done;
use super::{Bot, Comparison, Effort, Fact, Scale, Search, Solver, Turn, Unit, Verdict, best, rehearse};
use crate::rules::blocks::{Blocks, COLUMNS, Event, Goal, Lock, Move, Piece, Well};
use crate::rules::{Events, Rules, Step};
use beam::{Beam, PIECE_VALUE};
use search::BlocksSearch;
use situation::PIECE_MS;

const RIVALS: usize = 8;

#[derive(Default)]
pub struct BlocksBot;

impl Bot for BlocksBot {
    type Rules = Blocks;

    fn greedy(blocks: &Blocks) -> Turn<Self> {
        let placements = blocks.falling.map(|falling| Placements::of(&blocks.well, falling.piece, blocks.is_modern()));
        let chosen = placements.and_then(|all| best(all.iter(), |piece| greedy_value(&blocks.well, *piece)));
        chosen.and_then(|piece| turn_to(blocks, piece)).unwrap_or_default()
    }

    fn options(blocks: &Blocks) -> Vec<Turn<Self>> {
        let mut pieces = Vec::new();
        for (start, _) in Situation::of(blocks).iter().flat_map(Situation::starts) {
            pieces.extend(Placements::of(&blocks.well, start, blocks.is_modern()).iter());
        }
        pieces.retain(|piece| blocks.pieces_left.is_none_or(|left| may_win(blocks, *piece, left)));
        pieces.into_iter().filter_map(|piece| turn_to(blocks, piece)).collect()
    }

    fn rivals(blocks: &Blocks) -> Vec<Turn<Self>> {
        let Some(situation) = Situation::of(blocks) else { return Vec::new() };
        let beam = Beam::new(&situation, Weights::of(situation.aim), RIVALS, None);
        beam.plans().iter().filter_map(|plan| turn_to(blocks, plan.placements[0].piece)).collect()
    }

    fn search(blocks: &Blocks, played: Option<&Turn<Self>>, effort: Effort) -> Box<dyn Search<Move>> {
        match Situation::of(blocks) {
            Some(situation) => Box::new(BlocksSearch::new(blocks, situation, played.map(Vec::as_slice), effort)),
            None => Box::new(Comparison::of_one(Vec::new())),
        }
    }

    fn scale(blocks: &Blocks) -> Scale {
        match Aim::of(blocks) {
            Aim::Score | Aim::Attack => {
                Scale { unit: Unit::Points, value_a_unit: 1.0 / blocks.level as f32, thresholds: [300, 650, 1500] }
            }
            Aim::Lines | Aim::Dig => {
                Scale { unit: Unit::Pieces, value_a_unit: PIECE_VALUE as f32, thresholds: [250, 500, 1000] }
            }
        }
    }

    fn facts(blocks: &Blocks, turn: &[Step<Move>]) -> Vec<Fact> {
        facts::of(blocks, turn)
    }

    fn has_solver(blocks: &Blocks) -> bool {
        blocks.pieces_left.is_some()
    }

    /// It tries no half turns, so finding no win does not prove that there is none.
    fn solver(blocks: &Blocks) -> Option<Box<dyn Solver<Move>>> {
        Self::has_solver(blocks).then(|| Breadth::<Self>::boxed(blocks, fingerprint, 80, Verdict::Unknown))
    }
}

/// The best placement, in one go.
pub fn choose(situation: &Situation, weights: &Weights, effort: Effort) -> Placement {
    let mut beam = Beam::new(situation, weights, search::width(effort), None);
    until_done(|| Some(beam.work(usize::MAX)?.placements[0]))
}

/// The steps that lock a piece there, with a hold if it is not the falling one.
pub fn turn_to(blocks: &Blocks, target: Piece) -> Option<Turn<BlocksBot>> {
    let falling = blocks.falling?.piece;
    let needs_hold = falling.shape != target.shape;
    let start = if needs_hold { blocks.well.enter(target.shape)? } else { falling };
    let route = route(&blocks.well, start, target, blocks.is_modern())?;
    let mut steps: Vec<_> = needs_hold.then_some(Move::Hold).into_iter().chain(route).map(Step::Move).collect();
    if blocks.mode.timed {
        steps.insert(steps.len() - 1, Step::Wait(PIECE_MS));
    }
    Some(steps)
}

/// It stops where garbage comes up, which the plan could not know of.
fn line_of_turns(blocks: &Blocks, placements: &[Placement]) -> Vec<Turn<BlocksBot>> {
    let (mut blocks, mut turns, mut events) = (blocks.clone(), Vec::new(), Vec::new());
    for placement in placements {
        let Some(turn) = turn_to(&blocks, placement.piece) else { break };
        for step in &turn {
            _ = blocks.step(step, &mut Events::collected_in(&mut events));
        }
        turns.push(turn);
        if events.iter().any(|event| matches!(event, Event::Raised(_))) {
            break;
        }
    }
    turns
}

pub fn fingerprint(blocks: &Blocks) -> u64 {
    hashed((blocks.well.0, blocks.pieces_left))
}

/// How a turn locks its piece, and the game after it. A bot's own wait is left out, since the clock may run out in it.
fn locked(blocks: &Blocks, turn: &[Step<Move>]) -> Option<(Lock, Blocks)> {
    let lock_of = |turn: &[Step<Move>]| {
        let (next, events) = rehearse(blocks, turn);
        events.into_iter().find_map(|event| match event {
            Event::Locked(lock) => Some((lock, next.clone())),
            _ => None,
        })
    };
    lock_of(turn)
        .or_else(|| lock_of(&Vec::from_iter(turn.iter().filter(|step| matches!(step, Step::Move(_))).cloned())))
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

/// Rows now, and otherwise as low and with as few holes as possible.
fn greedy_value(well: &Well, piece: Piece) -> i64 {
    let mut after = *well;
    let rows = after.lock(piece).count_ones();
    i64::from(8 * rows) - i64::from(piece.y) - 3 * i64::from(stack::covered_cells(&after))
}
