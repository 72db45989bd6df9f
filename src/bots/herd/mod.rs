//! Herd's bots. They know the next row, which is on show, and guess at those after it.

mod facts;
mod pen;
mod value;

pub use pen::{Pen, Row, Slide};
pub use value::{WEIGHTS, Weights};

use super::playouts::{Budget, Playouts};
use super::puzzle::{Breadth, hashed};
use super::{Bot, Comparison, Effort, Fact, Scale, Search, Solver, Turn, Unit, Verdict, after, alone, best, ranked};
use crate::rules::herd::{Herd, Move, SKILLED};
use crate::rules::{Rules, Status, Step};
use value::{LOST, value};

const PLAYOUTS: usize = 1024;
/// The slides of a playout, its first included.
const HORIZON: usize = 5;
const RIVALS: usize = 8;

#[derive(Default)]
pub struct HerdBot;

impl Bot for HerdBot {
    type Rules = Herd;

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
            let (pen, price) = start.after(&herd, chosen, &WEIGHTS);
            let slides = HORIZON - usize::from(matches!(chosen, Move::Slide { .. }));
            price + play_on(pen, future.rows(&herd, start.next_row, guess), slides)
        })
    }

    fn scale(_: &Herd) -> Scale {
        Scale { unit: Unit::Points, value_a_unit: 3.1, thresholds: [200, 400, 1200] }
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
    let slides = start.pen.slides().into_iter().map(Slide::to_move);
    let skills = SKILLED.into_iter().filter(|kind| herd.can_use_skill() && herd.skill_effect(*kind).is_some());
    let moves = ranked(slides.chain(skills.map(|kind| Move::Skill(Some(kind)))), most, |chosen| {
        let (pen, price) = start.after(herd, chosen, weights);
        price + value(&pen, weights)
    });
    moves.into_iter().map(|chosen| alone(Some(chosen))).collect()
}

#[derive(Clone, Copy)]
struct Start {
    pen: Pen,
    next_row: Row,
}

impl Start {
    fn of(herd: &Herd) -> Self {
        // Only points gained count, so that a huge written score cannot overflow their sums.
        let mut pen = Pen::of(herd.state());
        pen.score = 0;
        // Nothing rises in a puzzle.
        pen.freeze += if herd.is_puzzle() { HORIZON as u64 } else { 0 };
        Self { pen, next_row: Row::of(&herd.state().next_row, 0) }
    }

    /// The pen after a move, and the value of any skill spent on it.
    fn after(&self, herd: &Herd, chosen: &Move, weights: &Weights) -> (Pen, i64) {
        match Slide::of(chosen, &self.pen) {
            Some(slide) => (self.pen.after(slide, self.next_row), 0),
            None => {
                let next = after(&herd.without_future(), chosen);
                let mut pen = Self::of(&next).pen;
                pen.score = next.score() - herd.score();
                (pen, weights.skill_used.into())
            }
        }
    }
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

/// Makes the slides that look best, each knowing only the row that would then be on show.
fn play_on(mut pen: Pen, rows: &[Row], slides: usize) -> i64 {
    for _ in 0..slides {
        let Some(&next) = rows.get(pen.rises).filter(|_| !pen.has_overflowed) else { break };
        let choices = pen.slides().into_iter().map(|slide| pen.after(slide, next));
        match best(choices, |pen| value(pen, &WEIGHTS)) {
            Some(chosen) => pen = chosen,
            None => pen.rise(next),
        }
    }
    value(&pen, &WEIGHTS)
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
