//! Clears on consecutive moves, and how much a clear deserves. None of it changes the score.

use crate::rules::herd::{Change, Event};
use crate::views::common::callout::Celebration;

/// The rules do not count it, so it begins again after an undo or a reload.
#[derive(Default)]
pub struct Streak {
    length: u32,
    /// The last turn that cleared a row.
    turn: usize,
}

/// One clear, with what led up to it.
#[derive(Clone, Copy, PartialEq)]
pub struct Feat {
    /// Bit `y` is set for each row that leaves.
    pub rows: u16,
    /// The move's rows so far.
    pub combo: u32,
    pub streak: u32,
    pub empties_pen: bool,
}

impl Streak {
    /// Counts an event of this turn, if it is a clear.
    pub fn count(&mut self, event: &Event, turn: usize) -> Option<Feat> {
        let Change::Cleared { rows, combo } = event.change else { return None };
        if turn != self.turn {
            self.length = self.length_at(turn.saturating_sub(1)) + 1;
            self.turn = turn;
        }
        Some(Feat { rows, combo, streak: self.length, empties_pen: event.after.board.animals.is_empty() })
    }

    pub fn length_at(&self, turn: usize) -> u32 {
        if turn == self.turn { self.length } else { 0 }
    }

    pub fn jump_to(&mut self, turn: usize) {
        if turn != self.turn {
            *self = Self::default();
        }
    }
}

impl Feat {
    /// Steps up the scale.
    pub fn note(self) -> i8 {
        (2 * self.combo + self.streak).saturating_sub(3).min(9) as i8
    }

    /// A streak alone is superb only at every fifth clear, so that a long one does not keep stopping play.
    pub fn celebration(self) -> Celebration {
        let heat = 2 * self.combo + self.streak.min(4) + if self.empties_pen { 3 } else { 0 };
        match heat {
            _ if self.combo == 1 && self.streak.is_multiple_of(5) => Celebration::Superb,
            ..=3 => Celebration::Plain,
            4..=5 => Celebration::Good,
            6..=8 => Celebration::Great,
            _ => Celebration::Superb,
        }
    }
}
