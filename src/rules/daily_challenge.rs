//! What a game gives to Today: a task for each day of the week, and the deals that have been chosen for them.
//!
//! A released task and a released line of deals never change, since a record of a challenge holds only its day.

use std::ops::RangeInclusive;

use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::random::Random;
use super::{Rules, Status};

pub const WEEK: usize = 7;
/// A Thursday.
const WEEKDAY_OF_DAY_0: u64 = 4;
/// Each day has this many seeds, of which one is chosen.
pub const SEEDS_A_DAY: u64 = 100;

pub struct DailyChallenges {
    /// The name of each weekday's task, from Sunday.
    pub tasks: [&'static str; WEEK],
    /// Writes a position of version 2 for a weekday's task. Not every one can be played.
    pub write: fn(usize, &mut Random) -> Value,
    pub measure: Measure,
    /// A line for each week, with `CHOICE:PAR` for each day. `examples/today` writes it.
    pub deals: &'static str,
}

/// What a win is judged by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Turns,
    Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenDeal {
    pub weekday: usize,
    pub seed: u64,
    /// As a rank.
    pub par: i64,
}

impl DailyChallenges {
    /// That of the day which comes this many after 1 January 1970. After the last week they begin again.
    pub fn deal(&self, day: u64) -> ChosenDeal {
        let weeks = self.deals.lines().count();
        let index = ((day + WEEKDAY_OF_DAY_0) % (weeks * WEEK) as u64) as usize;
        let read = || {
            let (choice, par) = self.deals.lines().nth(index / WEEK)?.split(' ').nth(index % WEEK)?.split_once(':')?;
            let par = self.measure.rank(par.parse().ok()?);
            Some(ChosenDeal { weekday: index % WEEK, seed: seed_of(index, choice.parse().ok()?), par })
        };
        read().expect("a test reads every day")
    }

    pub fn position(&self, weekday: usize, seed: u64) -> Box<RawValue> {
        // The seed itself deals what comes in play, which must owe nothing to the start.
        to_raw_value(&(self.write)(weekday, &mut Random::new(!seed))).expect("a position has only string keys")
    }
}

pub fn seed_of(day_index: usize, choice: u64) -> u64 {
    (day_index as u64 + 1) * SEEDS_A_DAY + choice
}

impl Measure {
    /// Higher is better, so turns count below zero.
    pub fn rank(self, amount: u32) -> i64 {
        if self == Self::Turns { -i64::from(amount) } else { amount.into() }
    }

    /// Only a win has one.
    pub fn rank_of<R: Rules>(self, rules: &R) -> Option<i64> {
        let amount = if self == Self::Turns { rules.turns() as u64 } else { rules.score() };
        (rules.status() == Status::Won).then(|| self.rank(amount.try_into().unwrap_or(u32::MAX)))
    }
}

pub(super) fn among(counts: RangeInclusive<u32>, random: &mut Random) -> u32 {
    counts.start() + random.below(counts.end() - counts.start() + 1)
}

/// The cells of a left half in random order, each as its column and row, given the width of each row.
/// A middle column is left out, so that every cell has another for its mirror image.
pub(super) fn shuffled_half(widths: impl Iterator<Item = usize>, random: &mut Random) -> Vec<[usize; 2]> {
    let mut cells: Vec<_> = widths.enumerate().flat_map(|(y, width)| (0..width / 2).map(move |x| [x, y])).collect();
    random.shuffle(&mut cells);
    cells
}
