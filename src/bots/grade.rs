//! How good a turn was, and what it cost in a unit that a player knows.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 5] = [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// Whether the coach has a better turn to show.
    pub fn is_fault(self) -> bool {
        self >= Self::Inaccuracy
    }

    /// Out of 100.
    pub fn marks(self) -> u32 {
        [100, 95, 65, 30, 0][self as usize]
    }
}

/// The mean of the grades' marks, from 0 to 100. `None` without a grade.
pub fn accuracy(grades: impl Iterator<Item = Grade> + Clone) -> Option<f32> {
    let count = grades.clone().count();
    (count > 0).then(|| grades.map(Grade::marks).sum::<u32>() as f32 / count as f32)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    Points,
    Pieces,
    Moves,
    /// Of attack.
    Rows,
    /// Points of percentage, of the chance to go on and win.
    Chance,
}

impl Unit {
    pub fn name(self) -> &'static str {
        ["points", "pieces", "moves", "rows", "chance"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    pub amount: f32,
    pub unit: Unit,
}

/// What a search's values mean.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub unit: Unit,
    /// How much value makes one of that unit.
    pub value_a_unit: f32,
    /// The losses, beyond noise, from which a turn is an inaccuracy, a mistake and a blunder.
    pub thresholds: [i64; 3],
}

impl Scale {
    /// For values that are a chance of winning, in percent.
    pub const CHANCE: Self = Self { unit: Unit::Chance, value_a_unit: 1.0, thresholds: [1, 10, 50] };

    pub fn grade(&self, loss: i64, noise: i64) -> Grade {
        let passed = self.thresholds.iter().filter(|threshold| loss - noise >= **threshold).count();
        if loss <= 0 { Grade::Best } else { Grade::ALL[1 + passed] }
    }

    /// A turn that ends the game has a value made to outweigh all else, which measures nothing. So costs have a ceiling.
    pub fn cost(&self, loss: i64) -> Cost {
        let loss = loss.min(4 * self.thresholds[2]);
        Cost { amount: loss as f32 / self.value_a_unit, unit: self.unit }
    }
}
