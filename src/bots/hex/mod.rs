//! Hex's bots. They know the pieces on show and the odds of the rest, and not where honey will come.

mod comb;
mod facts;
mod progress;
mod rated;
mod room;

pub use comb::{Comb, Weights};

use super::playouts::{Budget, Playouts};
use super::puzzle::{Breadth, hashed};
use super::puzzle_maker::Recipe;
use super::{Bot, Effort, Fact, Scale, Search, Solver, Turn, Unit, Verdict, alone, best, ranked};
use crate::rules::hex::{Goal, Hex, ModeId, Move, piece};
use crate::rules::random::Random;
use crate::rules::{Rules, Step};
use comb::LOST;

const PLAYOUTS: usize = 512;
/// The placements of a playout after its first.
const HORIZON: usize = 3;
const RIVALS: usize = 8;

#[derive(Default)]
pub struct HexBot;

impl Bot for HexBot {
    type Rules = Hex;
    const PUZZLES: Option<Recipe<Self>> = Some(rated::RECIPE);

    fn greedy(hex: &Hex) -> Turn<Self> {
        let points = |chosen: &Move| {
            let cells = hex.state.covered_by(*chosen).map_or(0, |(_, cells)| cells);
            if hex.state.goals.are_set() {
                return Comb::of(hex).after(chosen.slot as usize, cells).progress();
            }
            hex.points_for(hex.state.ground.full_lines(hex.state.filled | cells)).0 as i64
        };
        alone(best(hex.legal_moves(), points))
    }

    fn rivals(hex: &Hex) -> Vec<Turn<Self>> {
        promising(hex, RIVALS, Weights::of(hex.mode_id))
    }

    fn search(hex: &Hex, played: Option<&Turn<Self>>, effort: Effort) -> Box<dyn Search<Move>> {
        // A larger comb has more places for a piece, so each playout takes longer.
        let halvings = (hex.state.hexagon.radius - 3).max(0);
        let budget = Budget { playouts: effort.of(PLAYOUTS >> halvings), playouts_a_slice: 16 >> halvings };
        let (hex, weights) = (hex.clone(), Weights::of(hex.mode_id));
        let turns = promising(&hex, budget.most_turns(), weights);
        Playouts::boxed(turns, played, &budget, move |turn, guess| play_out(&hex, turn, guess, weights))
    }

    fn scale(hex: &Hex) -> Scale {
        match hex.mode_id {
            ModeId::Wide => Scale { unit: Unit::Points, value_a_unit: 2.2, thresholds: [600, 1400, 3000] },
            ModeId::Puzzle => Scale { unit: Unit::Moves, value_a_unit: 2500.0, thresholds: [1200, 2500, 6000] },
            _ => Scale { unit: Unit::Points, value_a_unit: 3.2, thresholds: [300, 600, 1500] },
        }
    }

    fn facts(hex: &Hex, turn: &[Step<Move>]) -> Vec<Fact> {
        facts::of(hex, turn)
    }

    fn has_solver(hex: &Hex) -> bool {
        !hex.has_luck()
    }

    fn solver(hex: &Hex) -> Option<Box<dyn Solver<Move>>> {
        Self::has_solver(hex).then(|| Breadth::<Self>::boxed(hex, fingerprint, 2000, Verdict::Hopeless))
    }
}

/// The turns whose combs look best, without a search.
pub fn promising(hex: &Hex, most: usize, weights: &Weights) -> Vec<Turn<HexBot>> {
    let comb = Comb::of(hex);
    let pieces = hex.state.pieces();
    let placements =
        pieces.flat_map(|(slot, piece)| piece.fitting(comb.filled).map(move |placement| (slot, placement)));
    let chosen = ranked(placements, most, |(slot, placement)| comb.after(*slot, placement.cells).value(weights));
    chosen.into_iter().map(|(slot, placement)| alone(Some(Move { slot: slot as i32, at: placement.at }))).collect()
}

/// Follows a turn with the placements that look best, as guessed pieces come.
fn play_out(hex: &Hex, turn: &[Step<Move>], guess: u64, weights: &Weights) -> i64 {
    let Some(chosen) = Step::first_move(turn) else { return LOST };
    let Some((_, cells)) = hex.state.covered_by(*chosen) else { return LOST };
    let mut random = Random::new(guess);
    let coming: [_; HORIZON] = std::array::from_fn(|_| piece::draw(hex.state.hexagon, hex.odds, &mut random));
    let (mut comb, mut value) = (Comb::of(hex).after(chosen.slot as usize, cells), 0);
    for piece in &coming {
        if comb.is_won() {
            return comb.value(weights);
        }
        comb.refill(Some(piece));
        let Some(best) = comb.best_placement(weights) else { return comb.value(weights) + LOST };
        (comb, value) = best;
    }
    value
}

fn fingerprint(hex: &Hex) -> u64 {
    let state = &hex.state;
    let owed = Goal::ALL.map(|goal| state.goals.owed(goal));
    let tray = state.pieces().map(|(_, piece)| hashed(&piece.offsets));
    tray.fold(hashed((state.filled, hex.supply().len())) ^ hashed((state.marks, owed)), u64::wrapping_add)
}
