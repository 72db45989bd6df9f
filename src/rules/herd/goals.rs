//! What a level asks for while the herd rises.

use super::board::Kind;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// 0 if this is not one of the goals.
    pub asked: u16,
    pub left: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Goals {
    pub rises: Tally,
    /// In the order of [`Kind::ALL`].
    pub(super) animals: [Tally; Kind::ALL.len()],
}

impl Goals {
    /// Each kind that was asked for, and how many more of it are wanted.
    pub fn animals(self) -> impl Iterator<Item = (Kind, u16)> {
        let asked = Kind::ALL.into_iter().filter(move |kind| self.animals[*kind as usize].asked > 0);
        asked.map(move |kind| (kind, self.left(kind)))
    }

    pub fn left(&self, kind: Kind) -> u16 {
        self.animals[kind as usize].left
    }

    pub fn are_met(&self) -> bool {
        self.rises.left == 0 && self.animals.iter().all(|tally| tally.left == 0)
    }

    pub fn count_rise(&mut self) {
        self.rises.left = self.rises.left.saturating_sub(1);
    }

    /// For an animal that has left with a full row.
    pub fn count_animal(&mut self, kind: Kind) {
        self.animals[kind as usize].left = self.left(kind).saturating_sub(1);
    }
}
