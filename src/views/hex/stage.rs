//! The hours that the hive goes through as lines are cleared.

use crate::rules::hex::{Goal, ModeId, State};
use crate::views::common::LONG_AGO;

/// The message that names each stage, and the lines that it lasts. After the last, the day begins again.
const STAGES: [(&str, u64); 4] = [("hex-noon", 8), ("hex-blossom", 12), ("hex-sunset", 16), ("hex-fireflies", 20)];

#[derive(Clone, Copy, Default)]
pub struct Stage {
    pub index: usize,
    pub lines_left: u64,
}

impl Stage {
    pub fn of(mode: ModeId, state: &State) -> Self {
        if mode == ModeId::Puzzle {
            let index = hour_of_puzzle(state);
            return Self { index, lines_left: STAGES[index].1 };
        }
        let day: u64 = STAGES.iter().map(|(_, lines)| lines).sum();
        let mut lines = state.lines % day;
        let mut index = 0;
        while lines >= STAGES[index].1 {
            lines -= STAGES[index].1;
            index += 1;
        }
        Self { index, lines_left: STAGES[index].1 - lines }
    }

    pub fn name(self) -> &'static str {
        STAGES[self.index].0
    }

    pub fn next_name(self) -> &'static str {
        STAGES[(self.index + 1) % STAGES.len()].0
    }

    /// How much of it has gone by, from 0 to 1.
    pub fn progress(self) -> f32 {
        1.0 - self.lines_left as f32 / STAGES[self.index].1 as f32
    }
}

/// A puzzle keeps one hour: fireflies for the queen, blossom for bees or a shaped comb, and sunset for thorns.
fn hour_of_puzzle(state: &State) -> usize {
    if !state.ground.walk.is_empty() {
        3
    } else if state.goals.wanted(Goal::Bees) > 0 || state.ground.gaps != 0 {
        1
    } else if state.ground.thorns != 0 {
        2
    } else {
        0
    }
}

/// A value that follows the position, with what it was before and when it changed.
#[derive(Clone, Copy)]
pub struct Followed<T> {
    pub from: T,
    pub to: T,
    pub since: f64,
}

impl<T: Copy + PartialEq> Followed<T> {
    pub fn new(value: T) -> Self {
        Self { from: value, to: value, since: LONG_AGO }
    }

    pub fn follow(&mut self, value: T, now: f64) {
        if value != self.to {
            *self = Self { from: self.to, to: value, since: now };
        }
    }
}
