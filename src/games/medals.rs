//! The medals, and the result that each needs in each mode. `examples/medals` measures the table.

use super::GameSlot;
use crate::play::slot::Slot;

/// A game, a mode, and the least rank for each medal.
static NEEDS: &[(&str, &str, [i64; 4])] = &[
    ("herd", "classic", [5400, 11_000, 16_000, 37_000]),
    ("herd", "zen", [5500, 11_000, 23_000, 45_000]),
    ("blocks", "marathon", [24_000, 120_000, 370_000, 530_000]),
    ("blocks", "sprint", [-232_000, -120_000, -70_000, -42_000]),
    ("blocks", "ultra", [5700, 19_000, 88_000, 290_000]),
    ("blocks", "dig", [-170_000, -79_000, -43_000, -24_000]),
    ("blocks", "zen", [12_000, 66_000, 390_000, 2_900_000]),
    ("blocks", "plain", [310, 1100, 2100, 2200]),
    ("gems", "zen", [6900, 17_000, 40_000, 96_000]),
    ("gems", "moves", [3900, 5100, 7000, 7500]),
    ("gems", "timed", [2800, 5100, 9900, 16_000]),
    ("trio", "classic", [1700, 4500, 5100, 4800]),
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
