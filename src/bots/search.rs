//! The two kinds of search: one weighs turns, and the other looks for a sure win. Both work in slices of about a
//! millisecond, so that they can be cancelled.

use crate::rules::Step;

/// How many times a search's usual work is doubled, or halved if it is negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort(pub i8);

impl Effort {
    pub const FULL: Self = Self(0);
    /// About a millisecond a turn.
    pub const QUICK: Self = Self(-5);

    pub fn of(self, usual: usize) -> usize {
        let doublings = self.0.unsigned_abs();
        if self.0 < 0 { (usual >> doublings).max(1) } else { usual << doublings }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison<M> {
    /// The best turn, and then any that the search expects to follow it.
    pub best: Vec<Vec<Step<M>>>,
    /// Those that it expects to follow the played turn.
    pub after_played: Vec<Vec<Step<M>>>,
    /// How far the played turn's value falls short of the best one's.
    pub loss: i64,
    /// As much of the loss as the search's own error could explain.
    pub noise: i64,
    /// Every turn is sure to lose the game.
    pub is_hopeless: bool,
}

impl<M> Comparison<M> {
    /// With nothing to compare it with.
    pub fn of_one(best: Vec<Step<M>>) -> Self {
        Self { best: vec![best], after_played: Vec::new(), loss: 0, noise: 0, is_hopeless: false }
    }
}

pub trait Search<M> {
    fn work(&mut self) -> Option<Comparison<M>>;

    fn finish(&mut self) -> Comparison<M> {
        until_done(|| self.work())
    }
}

/// For an answer that takes no search.
impl<M: Clone> Search<M> for Comparison<M> {
    fn work(&mut self) -> Option<Self> {
        Some(self.clone())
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
    fn work(&mut self) -> Option<Verdict<M>>;

    /// Whether no win has fewer turns than the one that it finds. It is asked once the solver has stopped.
    fn finds_shortest(&self) -> bool;

    fn finish(&mut self) -> Verdict<M> {
        until_done(|| self.work())
    }
}

pub(super) fn until_done<T>(mut work: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(result) = work() {
            return result;
        }
    }
}
