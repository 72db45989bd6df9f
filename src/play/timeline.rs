//! How a game stood after each of its turns, for setting one game beside another.

use crate::rules::{Progress, Rules};

/// A race is timed at this many places, of which the last is its finish.
pub const SPLITS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub clock_ms: u64,
    pub score: u64,
    /// As in [`Progress`].
    pub done: u32,
}

impl Moment {
    pub(super) fn of<R: Rules>(rules: &R) -> Self {
        Self { clock_ms: rules.clock_ms(), score: rules.score(), done: rules.progress().map_or(0, |made| made.done) }
    }
}

/// When a race had first come this far.
pub fn time_at(timeline: &[Moment], done: u32) -> Option<u64> {
    timeline.iter().find(|moment| moment.done >= done).map(|moment| moment.clock_ms)
}

pub fn score_at(timeline: &[Moment], clock_ms: u64) -> u64 {
    timeline[..timeline.partition_point(|moment| moment.clock_ms <= clock_ms)].last().map_or(0, |moment| moment.score)
}

/// Where the splits are that a race has passed.
pub fn splits_passed(Progress { done, whole }: Progress) -> impl DoubleEndedIterator<Item = u32> {
    (1..=SPLITS).map(move |split| (whole * split).div_ceil(SPLITS)).filter(move |place| *place <= done)
}
