//! Players that are programs. They see only what a person sees, and count work rather than time, so they repeat.

pub mod blocks;
pub mod gems;
pub mod herd;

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
