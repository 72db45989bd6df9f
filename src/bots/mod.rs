//! Players that are programs. They count work rather than time, so they repeat.

pub mod blocks;
pub mod gems;
pub mod herd;
pub mod hex;
mod puzzle;
mod study;
pub mod trio;

pub use study::{Fate, Finding, HINT_PATIENCE, Study};

use crate::rules::{Events, Rules, Step};

pub type MoveOf<B> = <<B as Bot>::Rules as Rules>::Move;
/// The steps of one whole turn.
pub type Turn<B> = Vec<Step<MoveOf<B>>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Greedy for one move.
    Weak,
    Strong,
}

/// Something true of a move: a message, and the number in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason(pub &'static str, pub u64);

/// All but `solver` go by what a player can see, in a game that goes on.
pub trait Bot: Default + 'static {
    type Rules: Rules;
    /// How many calls of `value` make a slice of work, of about a millisecond.
    const VALUES_A_SLICE: usize;

    fn greedy(rules: &Self::Rules) -> Turn<Self>;

    /// The turns worth weighing. In a puzzle, all that might win.
    fn options(rules: &Self::Rules) -> Vec<Turn<Self>> {
        rules.legal_moves().into_iter().map(|chosen| vec![Step::Move(chosen)]).collect()
    }

    /// How good any legal turn is.
    fn value(rules: &Self::Rules, turn: &[Step<MoveOf<Self>>]) -> i64;

    fn reason(rules: &Self::Rules, turn: &[Step<MoveOf<Self>>]) -> Reason;

    /// For a game that has a goal, and nothing left to chance.
    fn solver(_rules: &Self::Rules) -> Option<Box<dyn Solver<MoveOf<Self>>>> {
        None
    }

    fn turn(&mut self, rules: &Self::Rules, strength: Strength) -> Turn<Self> {
        match strength {
            Strength::Weak => Self::greedy(rules),
            Strength::Strong => Study::<Self>::new(rules, Vec::new(), usize::MAX).finish().best,
        }
    }
}

/// Whether a position can still be won. Only `Unknown` depends on the solver's budget.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict<M> {
    Winnable(Vec<M>),
    Hopeless,
    Unknown,
}

pub trait Solver<M> {
    /// Searches on for a slice, so that it can be cancelled.
    fn work(&mut self) -> Option<Verdict<M>>;

    fn finish(&mut self) -> Verdict<M> {
        until_done(|| self.work())
    }
}

fn until_done<T>(mut work: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(result) = work() {
            return result;
        }
    }
}

/// The first of the items with the highest value.
pub fn best<T>(items: impl IntoIterator<Item = T>, mut value: impl FnMut(&T) -> i64) -> Option<T> {
    items.into_iter().min_by_key(|item| std::cmp::Reverse(value(item)))
}

fn alone<M>(chosen: Option<M>) -> Vec<Step<M>> {
    chosen.map(Step::Move).into_iter().collect()
}

/// The game as a legal move would leave it.
fn after<R: Rules>(rules: &R, chosen: &R::Move) -> R {
    let mut next = rules.clone();
    let outcome = next.play(chosen, &mut Events::ignored());
    debug_assert!(outcome.is_ok(), "{chosen} was listed as legal");
    next
}

/// The game as a turn would leave it, and what would happen on the way.
pub fn rehearse<R: Rules>(rules: &R, turn: &[Step<R::Move>]) -> (R, Vec<R::Event>) {
    let mut next = rules.clone();
    let mut events = Vec::new();
    for step in turn {
        _ = next.step(step, &mut Events::collected_in(&mut events));
    }
    (next, events)
}
