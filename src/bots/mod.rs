//! Players that are programs. They count work rather than time, so they repeat.

pub mod blocks;
pub mod gems;
pub mod herd;
pub mod hex;
pub mod trio;

use crate::rules::{Events, Rules, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Greedy for one move.
    Weak,
    Strong,
}

pub trait Bot: Default {
    type Rules: Rules;

    /// The steps of one whole turn, for a game that goes on.
    fn turn(&mut self, rules: &Self::Rules, strength: Strength) -> Vec<Step<<Self::Rules as Rules>::Move>>;

    /// For a game that has a goal, and nothing left to chance.
    fn solver(_rules: &Self::Rules) -> Option<Box<dyn Solver<<Self::Rules as Rules>::Move>>> {
        None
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
    /// Searches on for about a millisecond, so that a caller can draw frames meanwhile.
    fn work(&mut self) -> Option<Verdict<M>>;

    fn finish(&mut self) -> Verdict<M> {
        loop {
            if let Some(verdict) = self.work() {
                return verdict;
            }
        }
    }
}

/// The first of the items with the highest value.
pub fn best<T>(items: impl IntoIterator<Item = T>, mut value: impl FnMut(&T) -> i64) -> Option<T> {
    items.into_iter().min_by_key(|item| std::cmp::Reverse(value(item)))
}

/// The game as a legal move would leave it.
fn after<R: Rules>(rules: &R, chosen: &R::Move) -> R {
    let mut next = rules.clone();
    let outcome = next.play(chosen, &mut Events::ignored());
    debug_assert!(outcome.is_ok(), "{chosen} was listed as legal");
    next
}
