//! Who can be met in `versus`. The rules know only their names and paces: how they play is up to the bots.

use serde_json::value::{RawValue, to_raw_value};

use crate::rules::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Another program, met on the command line.
    Guest,
    Chick,
    Deer,
    Mole,
    Zebra,
    Buffalo,
    Ostrich,
    Bear,
    Elephant,
    Lion,
    Owl,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Clears any row that it can.
    Plain,
    /// Keeps its stack low and flat.
    Tidy,
    /// Digs out rubble before anything else.
    Digger,
    /// Builds up, and then clears with piece after piece.
    Combo,
    /// Waits for four rows.
    Stacker,
    /// Fast and sloppy.
    Hasty,
    Spinner,
    AllRound,
}

/// Each one's name, its style, and the milliseconds that it takes over a piece on average.
const TRAITS: [(&str, Style, u32); 11] = [
    ("guest", Style::AllRound, 300),
    ("chick", Style::Plain, 2200),
    ("deer", Style::Tidy, 1700),
    ("mole", Style::Digger, 1400),
    ("zebra", Style::Combo, 1150),
    ("buffalo", Style::Stacker, 1000),
    ("ostrich", Style::Hasty, 600),
    ("bear", Style::Digger, 800),
    ("elephant", Style::Stacker, 750),
    ("lion", Style::Spinner, 700),
    ("owl", Style::AllRound, 1300),
];

/// The time for each piece in turn, in hundredths of the pace, so that an animal is no metronome.
const RHYTHM: [u32; 11] = [100, 85, 115, 90, 80, 125, 95, 110, 80, 120, 100];

impl Opponent {
    /// From the weakest up.
    pub const LADDER: [Self; 10] = [
        Self::Chick,
        Self::Deer,
        Self::Mole,
        Self::Zebra,
        Self::Buffalo,
        Self::Ostrich,
        Self::Bear,
        Self::Elephant,
        Self::Lion,
        Self::Owl,
    ];

    pub fn named(name: &str) -> Result<Self, String> {
        let found = Self::LADDER.into_iter().chain([Self::Guest]).find(|opponent| opponent.name() == name);
        found.ok_or_else(|| {
            format!("there is no opponent {}: they are {}", quoted(name), Self::LADDER.map(Self::name).join(", "))
        })
    }

    pub fn name(self) -> &'static str {
        TRAITS[self as usize].0
    }

    pub fn style(self) -> Style {
        TRAITS[self as usize].1
    }

    pub fn pace_ms(self) -> u32 {
        TRAITS[self as usize].2
    }

    /// Its place on the ladder, from 1. A guest's is 0.
    pub fn rung(self) -> usize {
        self as usize
    }

    /// The time that it takes over its piece of this number.
    pub fn time_for_piece(self, number: usize) -> u32 {
        if self == Self::Guest { self.pace_ms() } else { self.pace_ms() * RHYTHM[number % RHYTHM.len()] / 100 }
    }

    /// The `options` of a record against it.
    pub fn options(self) -> Option<Box<RawValue>> {
        to_raw_value(&serde_json::json!({ "opponent": self.name() })).ok()
    }
}

/// A match that was won. Its rank says against whom, so that the history does too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victory {
    pub opponent: Opponent,
    pub rounds_lost: u8,
}

impl Victory {
    pub fn rank(self) -> i64 {
        10 * self.opponent.rung() as i64 + 2 - i64::from(self.rounds_lost)
    }

    pub fn of_rank(rank: i64) -> Option<Self> {
        let opponent = *Opponent::LADDER.get(usize::try_from(rank / 10 - 1).ok()?)?;
        matches!(rank % 10, 1 | 2).then(|| Self { opponent, rounds_lost: (2 - rank % 10) as u8 })
    }
}
