//! The medals, and the result that each needs in each mode. `examples/medals` measures the table.

use super::GameSlot;
use crate::play::slot::Slot;

/// A game, a mode, and the least rank for each medal.
static NEEDS: &[(&str, &str, [i64; 4])] = &[
    ("herd", "classic", [2700, 11_000, 16_000, 46_000]),
    ("herd", "zen", [5200, 11_000, 23_000, 46_000]),
    ("blocks", "marathon", [7900, 120_000, 370_000, 560_000]),
    ("blocks", "sprint", [-253_000, -120_000, -70_000, -42_000]),
    ("blocks", "ultra", [4900, 19_000, 88_000, 310_000]),
    ("blocks", "dig", [-196_000, -79_000, -43_000, -23_000]),
    ("blocks", "zen", [10_000, 66_000, 390_000, 3_000_000]),
    ("blocks", "plain", [200, 940, 1700, 3200]),
    ("gems", "zen", [5900, 17_000, 40_000, 99_000]),
    ("gems", "moves", [2900, 5100, 6600, 8700]),
    ("gems", "timed", [1900, 5100, 9900, 18_000]),
    ("trio", "classic", [1000, 4100, 4600, 5300]),
    ("trio", "peak", [1400, 3800, 5700, 7900]),
    ("hex", "classic", [2400, 8100, 31_000, 72_000]),
    ("hex", "wide", [4300, 24_000, 58_000, 160_000]),
    ("hex", "zen", [16_000, 34_000, 70_000, 140_000]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Diamond,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Diamond];

    pub fn name(self) -> &'static str {
        ["bronze", "silver", "gold", "diamond"][self as usize]
    }

    /// The one to aim for with this in hand.
    pub fn after(held: Option<Self>) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| Some(*medal) > held)
    }
}

/// What the medals of one mode need.
#[derive(Clone, Copy)]
pub struct Ladder(&'static [i64; 4]);

impl Ladder {
    /// Levels have stars instead, and a daily deal its par.
    pub fn of(slot: GameSlot) -> Option<Self> {
        let Slot::Mode(played) = slot.slot else { return None };
        let row = NEEDS.iter().find(|(game, mode, _)| *game == slot.game.name && *mode == played.name);
        row.map(|(.., needs)| Self(needs))
    }

    pub fn needs(self, medal: Medal) -> i64 {
        self.0[medal as usize]
    }

    /// The highest that a result is good enough for.
    pub fn earned_by(self, rank: i64) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|medal| rank >= self.needs(*medal))
    }
}
