//! Triples that follow each other closely, and how much each deserves. None of it changes the score.

use crate::rules::trio::COMBO_TILES;
use crate::views::common::callout::Celebration;

/// Every this many triples of a combo, the meadow bursts into flower.
pub const FULL_BLOOM: u32 = 8;
/// The triples that lead up to it, from this one on, are great.
const GREAT_FROM: u32 = 5;

#[derive(Default)]
pub struct Combo {
    pub triples: u32,
    tiles_since: u32,
}

impl Combo {
    pub fn add_tile_without_triple(&mut self) {
        self.tiles_since += 1;
        if self.tiles_since >= COMBO_TILES {
            self.triples = 0;
        }
    }

    pub fn add_triple(&mut self) {
        self.triples += 1;
        self.tiles_since = 0;
    }
}

/// What was special about a triple.
#[derive(Clone, Copy)]
pub struct Feat {
    /// Its place in its combo, from 1.
    pub combo: u32,
    /// Its last tile took the tray's last slot.
    pub is_close_call: bool,
    pub is_win: bool,
}

impl Feat {
    pub fn celebration(self) -> Celebration {
        if self.is_win || self.combo.is_multiple_of(FULL_BLOOM) {
            Celebration::Superb
        } else if self.combo % FULL_BLOOM >= GREAT_FROM {
            Celebration::Great
        } else if self.combo > 1 || self.is_close_call {
            Celebration::Good
        } else {
            Celebration::Plain
        }
    }

    /// The message that names it, which takes the combo's count.
    pub fn title(self) -> Option<&'static str> {
        match self.celebration() {
            Celebration::Superb if self.is_win => Some("trio-cleared"),
            Celebration::Superb => Some("trio-full-bloom"),
            _ if self.combo > 1 => Some("trio-combo-callout"),
            _ => self.is_close_call.then_some("trio-close-call"),
        }
    }
}
