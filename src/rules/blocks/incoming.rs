//! The meter of `versus`: rows that have been sent to a well, and have yet to rise in it.

use super::well::COLUMNS;
use crate::rules::random::Random;

/// After one lock. The rest go on waiting.
pub const MOST_RISING: u32 = 8;
/// Within one attack, one row in this many has its hole somewhere new.
const ROWS_A_HOLE: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Incoming {
    batches: Vec<u32>,
    hole: u32,
    /// Whether the last row to rise was of the oldest batch that still waits.
    is_batch_begun: bool,
    random: Random,
}

impl Incoming {
    pub(super) fn new(seed: u64) -> Self {
        // A stream of its own, so that the pieces do not depend on the attacks.
        let mut random = Random::new(!seed);
        Self { batches: Vec::new(), hole: random.below(COLUMNS as u32), is_batch_begun: false, random }
    }

    pub fn rows(&self) -> u32 {
        self.batches.iter().sum()
    }

    /// What is left of each attack, oldest first.
    pub fn batches(&self) -> &[u32] {
        &self.batches
    }

    pub fn add(&mut self, rows: u32) {
        if rows > 0 {
            self.batches.push(rows);
        }
    }

    /// Takes off up to `most` rows, oldest first, and returns how many.
    pub(super) fn cancel(&mut self, most: u32) -> u32 {
        let cancelled = most.min(self.rows());
        for _ in 0..cancelled {
            self.take_row();
        }
        cancelled
    }

    /// Takes off a row to rise, and returns its hole.
    pub(super) fn next_hole(&mut self) -> Option<usize> {
        self.batches.first()?;
        if !self.is_batch_begun || self.random.below(ROWS_A_HOLE) == 0 {
            self.hole = (self.hole + 1 + self.random.below(COLUMNS as u32 - 1)) % COLUMNS as u32;
        }
        self.is_batch_begun = true;
        self.take_row();
        Some(self.hole as usize)
    }

    fn take_row(&mut self) {
        self.batches[0] -= 1;
        if self.batches[0] == 0 {
            self.batches.remove(0);
            self.is_batch_begun = false;
        }
    }
}
