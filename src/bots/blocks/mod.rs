//! The bots of Blocks. They know the falling piece, the held one and the previews.

mod beam;
mod duel;
mod estimate;
mod facts;
mod ladder;
mod placements;
mod puzzle;
mod rated;
mod search;
mod situation;
mod solver;
mod stack;
mod sweep;
mod weights;

pub use beam::without_rows;
pub use duel::{play_match, slow_turn_to};
pub use ladder::Character;
pub use placements::{Placements, Reach, perft};
pub use puzzle::{Puzzle, Stage};
pub use situation::{Aim, Placement, Situation};
pub use sweep::{Win, survey};
pub use weights::Weights;

use super::puzzle_maker::Recipe;
use super::search::until_done;
use super::{Bot, Comparison, Effort, Fact, Scale, Search, Solver, Turn, Unit, best, rehearse};
use crate::rules::blocks::{Blocks, Event, Lock, Move, Piece, Well, route};
use crate::rules::{Events, Rules, Status, Step};
use beam::{Beam, PIECE_VALUE};
use ladder::Thought;
use search::BlocksSearch;
use situation::{PIECE_MS, ROW_SENT_VALUE};
use solver::PuzzleSolver;

const RIVALS: usize = 8;

#[derive(Default)]
pub struct BlocksBot;

impl Bot for BlocksBot {
    type Rules = Blocks;
    const PUZZLES: Option<Recipe<Self>> = Some(rated::RECIPE);

    fn greedy(blocks: &Blocks) -> Turn<Self> {
        let placements = blocks.falling.map(|falling| Placements::of(&blocks.well, falling.piece, blocks.is_modern()));
        let chosen = placements.and_then(|all| best(all.iter(), |piece| greedy_value(&blocks.well, *piece)));
        chosen.and_then(|piece| turn_to(blocks, piece)).unwrap_or_default()
    }

    fn options(blocks: &Blocks) -> Vec<Turn<Self>> {
        let mut pieces = Vec::new();
        if let Some(puzzle) = Puzzle::of(blocks) {
            puzzle.each_placement(&puzzle.start, |piece, stage| pieces.extend(puzzle.may_win(&stage).then_some(piece)));
        } else {
            for (start, _) in Situation::of(blocks).iter().flat_map(Situation::starts) {
                pieces.extend(Placements::of(&blocks.well, start, blocks.is_modern()).iter());
            }
        }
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
            Aim::Attack => {
                Scale { unit: Unit::Rows, value_a_unit: ROW_SENT_VALUE as f32, thresholds: [330, 660, 1650] }
            }
            Aim::Score => {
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
        Some(Box::new(PuzzleSolver::new(blocks)?))
    }

    fn opponent_search(blocks: &Blocks) -> Option<Box<dyn Search<Move>>> {
        let versus = blocks.versus.as_ref()?;
        Some(Box::new(Thought::new(Character::of(versus.opponent), &versus.side)?))
    }

    fn is_cut_short(blocks: &Blocks, turn: &[Step<Move>]) -> bool {
        blocks.versus.is_some() && locked(blocks, turn).is_none()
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

/// The moves that lock pieces in these places, one after another.
pub fn moves_to(blocks: &Blocks, places: &[Piece]) -> Option<Vec<Move>> {
    let (mut blocks, mut moves) = (blocks.clone(), Vec::new());
    for place in places {
        for step in turn_to(&blocks, *place)? {
            blocks.step(&step, &mut Events::ignored()).ok()?;
            moves.extend(Step::first_move(&[step]));
        }
    }
    Some(moves)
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
        if events.iter().any(|event| matches!(event, Event::Raised(_) | Event::RoundEnded(_))) {
            break;
        }
    }
    turns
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

/// Whether the game was lost on the way from `before` to `after`, or in `versus` a round.
fn has_lost(before: &Blocks, after: &Blocks) -> bool {
    let losses = |blocks: &Blocks| blocks.versus.as_ref().map(|versus| versus.losses);
    after.status() == Status::Lost || losses(after) > losses(before)
}

/// Rows now, and otherwise as low and with as few holes as possible.
fn greedy_value(well: &Well, piece: Piece) -> i64 {
    let mut after = *well;
    let rows = after.lock(piece).count_ones();
    i64::from(8 * rows) - i64::from(piece.y) - 3 * i64::from(stack::covered_cells(&after))
}
