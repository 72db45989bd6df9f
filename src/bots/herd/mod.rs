//! Herd's bots. They know the next row, which is on show, and guess at those after it.

mod facts;
mod goals;
mod pen;
mod rated;
mod start;
mod value;

pub use pen::{Pen, Row, Slide};
pub use start::Start;
pub use value::{WEIGHTS, Weights};

use super::playouts::{Budget, Playouts};
use super::puzzle::{Breadth, hashed};
use super::puzzle_maker::Recipe;
use super::{Bot, Comparison, Effort, Fact, Scale, Search, Solver, Turn, Unit, Verdict, after, alone, best, ranked};
use crate::rules::herd::{Herd, Move};
use crate::rules::{Rules, Status, Step};
use value::LOST;

const PLAYOUTS: usize = 1024;
/// The slides of a playout, its first included.
const HORIZON: usize = 5;
const RIVALS: usize = 8;

#[derive(Default)]
pub struct HerdBot;

impl Bot for HerdBot {
    type Rules = Herd;
    const PUZZLES: Option<Recipe<Self>> = Some(rated::RECIPE);

    fn greedy(herd: &Herd) -> Turn<Self> {
        let seen = herd.without_future();
        alone(best(seen.legal_moves(), |chosen| greedy_value(&after(&seen, chosen))))
    }

    fn rivals(herd: &Herd) -> Vec<Turn<Self>> {
        promising(herd, RIVALS, &WEIGHTS)
    }

    fn search(herd: &Herd, played: Option<&Turn<Self>>, effort: Effort) -> Box<dyn Search<Move>> {
        let budget = Budget { playouts: effort.of(PLAYOUTS), playouts_a_slice: 32 };
        let turns = promising(herd, budget.most_turns(), &WEIGHTS);
        let loses = |turn: &Turn<Self>| super::rehearse(herd, turn).0.status() == Status::Lost;
        if turns.first().is_none_or(loses) {
            let any = turns.into_iter().next().unwrap_or_default();
            return Box::new(Comparison { is_hopeless: true, ..Comparison::of_one(any) });
        }
        let (herd, mut future) = (herd.without_future(), Future::default());
        let start = Start::of(&herd);
        Playouts::boxed(turns, played, &budget, move |turn, guess| {
            let Some(chosen) = Step::first_move(turn) else { return LOST };
            start.play_out(&herd, chosen, future.rows(&herd, start.next_row, guess))
        })
    }

    fn scale(herd: &Herd) -> Scale {
        let is_race = herd.state().goals.is_some_and(goals::is_race);
        let (unit, value_a_unit) = if is_race { (Unit::Moves, goals::MOVE_VALUE as f32) } else { (Unit::Points, 3.1) };
        Scale { unit, value_a_unit, thresholds: [200, 400, 1200] }
    }

    fn facts(herd: &Herd, turn: &[Step<Move>]) -> Vec<Fact> {
        facts::of(herd, turn)
    }

    fn has_solver(herd: &Herd) -> bool {
        herd.is_puzzle()
    }

    fn solver(herd: &Herd) -> Option<Box<dyn Solver<Move>>> {
        Self::has_solver(herd).then(|| Breadth::<Self>::boxed(herd, fingerprint, 700, Verdict::Hopeless))
    }
}

/// The turns whose boards look best, without a search.
pub fn promising(herd: &Herd, most: usize, weights: &Weights) -> Vec<Turn<HerdBot>> {
    let start = Start::of(herd);
    let moves = ranked(start.moves(herd), most, |chosen| start.glance(herd, chosen, weights));
    moves.into_iter().map(|chosen| alone(Some(chosen))).collect()
}

/// The rows of one guess, which every turn is played against in a row.
#[derive(Default)]
struct Future {
    guess: u64,
    rows: Vec<Row>,
}

impl Future {
    fn rows(&mut self, herd: &Herd, next_row: Row, guess: u64) -> &[Row] {
        if self.rows.is_empty() || self.guess != guess {
            let guessed = herd.guessed_rows(guess).take(HORIZON).map(|row| Row::of(&row, 0));
            *self = Self { guess, rows: [next_row].into_iter().chain(guessed).collect() };
        }
        &self.rows
    }
}

/// Leaves out the moves left: a breadth-first search comes to each board first with the most.
fn fingerprint(herd: &Herd) -> u64 {
    let state = herd.state();
    let animals =
        state.board.animals.iter().map(|animal| hashed([animal.kind as u8, animal.x, animal.y, animal.length]));
    animals.fold(hashed((state.meter.charges(), state.freeze)), u64::wrapping_add)
}

/// Points now, and a low board among moves that score alike.
fn greedy_value(herd: &Herd) -> i64 {
    let state = herd.state();
    match herd.status() {
        Status::Lost => LOST,
        _ if state.are_goals_met() => i64::MAX,
        _ => state.score as i64 * 16 - i64::from(state.board.height()),
    }
}
