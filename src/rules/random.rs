//! The one source of chance in the rules.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A named generator sampled over `u32` only, so that a seed deals the same on every platform.
#[derive(Clone, Debug, PartialEq)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of `0..count`, each as likely.
    pub fn below(&mut self, count: u32) -> u32 {
        self.0.random_range(0..count)
    }

    /// Written out, because `rand`'s own shuffle may change between its releases.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// An index into `weights`, as likely as its weight.
    pub fn weighted(&mut self, weights: &[u32]) -> usize {
        let drawn = self.below(weights.iter().sum());
        let mut total = 0;
        weights
            .iter()
            .take_while(|&weight| {
                total += weight;
                total <= drawn
            })
            .count()
    }
}
