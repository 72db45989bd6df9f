//! Players that are programs. They count work rather than time, so they repeat.

pub mod blocks;
pub mod gems;
mod grade;
pub mod herd;
pub mod hex;
pub mod medal_bots;
mod opponent;
mod playouts;
mod puzzle;
pub mod puzzle_maker;
mod reason;
mod search;
mod study;
pub mod trio;

pub use grade::{Cost, Grade, Scale, Unit, accuracy};
pub use opponent::{with_opponent, with_own_opponent};
pub use reason::{Fact, Reason};
pub use search::{Comparison, Effort, Search, Solver, Verdict};
pub use study::{Fate, Finding, HINT_PATIENCE, Judgement, Outcome, Study};

use crate::rules::{Events, Rules, Step};

pub type MoveOf<B> = <<B as Bot>::Rules as Rules>::Move;
/// The steps of one whole turn.
pub type Turn<B> = Vec<Step<MoveOf<B>>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Greedy for one move.
    Weak,
    Strong,
    /// The strong bot, with more or less work than usual.
    At(Effort),
}

impl Strength {
    pub const QUICK: Self = Self::At(Effort::QUICK);
}

/// All but `solver` go by what a player can see, in a game that goes on.
pub trait Bot: Default + 'static {
    type Rules: Rules;
    /// Whether its strong play knows what is hidden, and so is no example for a player.
    const SEES_EVERYTHING: bool = false;
    /// For a game that has rated puzzles.
    const PUZZLES: Option<puzzle_maker::Recipe<Self>> = None;

    fn greedy(rules: &Self::Rules) -> Turn<Self>;

    /// Each turn that does something else than the others. In a puzzle, all that might win.
    fn options(rules: &Self::Rules) -> Vec<Turn<Self>> {
        rules.legal_moves().into_iter().map(|chosen| vec![Step::Move(chosen)]).collect()
    }

    /// Some turns that look good at a glance. A hint says what sets its own apart from these.
    fn rivals(rules: &Self::Rules) -> Vec<Turn<Self>>;

    /// Looks for the best turn, and compares `played` with it.
    fn search(rules: &Self::Rules, played: Option<&Turn<Self>>, effort: Effort) -> Box<dyn Search<MoveOf<Self>>>;

    /// What the values of a search from this position mean.
    fn scale(rules: &Self::Rules) -> Scale;

    /// What is sure to be true of a turn. Every turn from one position has the same ideas, in the same order.
    fn facts(rules: &Self::Rules, turn: &[Step<MoveOf<Self>>]) -> Vec<Fact>;

    /// Whether the game has a goal, and nothing left to chance.
    fn has_solver(_rules: &Self::Rules) -> bool {
        false
    }

    fn solver(_rules: &Self::Rules) -> Option<Box<dyn Solver<MoveOf<Self>>>> {
        None
    }

    /// Whether a turn makes a position that can be won out of any, and so is beyond the solver.
    fn deals_afresh(_turn: &[Step<MoveOf<Self>>]) -> bool {
        false
    }

    /// Where the solver sees more than a player can: compares two turns by what is on show.
    fn compare_unaided(
        _rules: &Self::Rules,
        _best: &Turn<Self>,
        _played: &Turn<Self>,
    ) -> Option<Box<dyn Search<MoveOf<Self>>>> {
        None
    }

    /// Looks for the next turn of the game's opponent, if it has one.
    fn opponent_search(_rules: &Self::Rules) -> Option<Box<dyn Search<MoveOf<Self>>>> {
        None
    }

    /// Whether the opponent ended this turn before the player had made a choice.
    fn is_cut_short(_rules: &Self::Rules, _turn: &[Step<MoveOf<Self>>]) -> bool {
        false
    }

    fn turn(&mut self, rules: &Self::Rules, strength: Strength) -> Turn<Self> {
        let effort = match strength {
            Strength::Weak => return Self::greedy(rules),
            Strength::Strong => Effort::FULL,
            Strength::At(effort) => effort,
        };
        Study::<Self>::new(rules, None, effort).finish().best
    }
}

/// The first of the items with the highest value.
pub fn best<T>(items: impl IntoIterator<Item = T>, mut value: impl FnMut(&T) -> i64) -> Option<T> {
    items.into_iter().min_by_key(|item| std::cmp::Reverse(value(item)))
}

/// Up to `most` of the items, from the highest value down.
fn ranked<T>(items: impl IntoIterator<Item = T>, most: usize, mut value: impl FnMut(&T) -> i64) -> Vec<T> {
    let mut valued: Vec<_> = items.into_iter().map(|item| (value(&item), item)).collect();
    valued.sort_by_key(|(value, _)| std::cmp::Reverse(*value));
    valued.into_iter().take(most).map(|(_, item)| item).collect()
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
