//! What a stage asks for.

/// A number for each goal, in the order of [`Goal::ALL`].
pub type Counts = [u32; Goal::ALL.len()];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Lines,
    Honey,
    Wax,
    Bees,
    /// Clears under the queen.
    Queen,
}

impl Goal {
    pub const ALL: [Self; 5] = [Self::Lines, Self::Honey, Self::Wax, Self::Bees, Self::Queen];

    /// Its key in a position's `goals`.
    pub fn name(self) -> &'static str {
        ["lines", "honey", "wax", "bees", "queen"][self as usize]
    }
}

/// With none, a puzzle is won by emptying the comb.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Goals {
    wanted: Counts,
    owed: Counts,
}

impl Goals {
    pub fn new(wanted: Counts) -> Self {
        Self { wanted, owed: wanted }
    }

    pub fn are_set(&self) -> bool {
        self.wanted != Counts::default()
    }

    pub fn are_met(&self) -> bool {
        self.owed == Counts::default()
    }

    /// Those that are set.
    pub fn each(&self) -> impl Iterator<Item = Goal> {
        Goal::ALL.into_iter().filter(|goal| self.wanted(*goal) > 0)
    }

    pub fn wanted(&self, goal: Goal) -> u32 {
        self.wanted[goal as usize]
    }

    pub fn owed(&self, goal: Goal) -> u32 {
        self.owed[goal as usize]
    }

    pub fn pay(&mut self, gains: Counts) {
        for (owed, gain) in self.owed.iter_mut().zip(gains) {
            *owed = owed.saturating_sub(gain);
        }
    }
}
