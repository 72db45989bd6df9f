//! A player's rating at rated puzzles. It is worked out from the history in order of time, so devices agree on it.

use std::collections::BTreeSet;

use super::history::Entry;
use crate::rules::Status;

const FIRST: u32 = 600;
const LOWEST: u32 = 400;
/// The most that one puzzle moves it: at first, and once this many have been tried.
const EARLY_STEP: f64 = 120.0;
const LATE_STEP: f64 = 40.0;
const EARLY_PUZZLES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub now: u32,
    pub highest: u32,
    /// The id of the last game that counted, and the rating before it.
    last: Option<(u64, u32)>,
}

impl Default for Rating {
    fn default() -> Self {
        Self { now: FIRST, highest: FIRST, last: None }
    }
}

impl Rating {
    /// Only a puzzle's first result counts. It is a miss unless it is a win without help.
    pub fn of(entries: &[Entry]) -> Self {
        let mut tries: Vec<_> = entries.iter().filter(|entry| entry.origin.rating().is_some()).collect();
        tries.sort_by_key(|entry| (entry.played, entry.identity()));
        let mut counted = BTreeSet::new();
        let mut rating = Self::default();
        for entry in tries {
            if let Some(puzzle) = entry.origin.rating().filter(|_| counted.insert(entry.id)) {
                let is_solved = entry.status == Status::Won && !entry.origin.is_helped();
                let step = if counted.len() <= EARLY_PUZZLES { EARLY_STEP } else { LATE_STEP };
                let now = after(rating.now, puzzle, is_solved, step);
                rating = Self { now, highest: rating.highest.max(now), last: Some((entry.id, rating.now)) };
            }
        }
        rating
    }

    /// How far a game has moved it, if that was the last to count.
    pub fn change_by(self, id: u64) -> Option<i64> {
        let (_, before) = self.last.filter(|(last, _)| *last == id)?;
        Some(i64::from(self.now) - i64::from(before))
    }
}

/// By Elo's formula.
fn after(rating: u32, puzzle: u32, is_solved: bool, step: f64) -> u32 {
    let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(puzzle) - f64::from(rating)) / 400.0));
    ((f64::from(rating) + step * (f64::from(is_solved) - expected)).round() as u32).max(LOWEST)
}
