//! One game in the history.

use serde::{Deserialize, Serialize};

use crate::play::is_default;
use crate::play::origin::Origin;
use crate::rules::{Feats, Status};

/// A game that ended or was given up. One that is undone and ends again makes another entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: u64,
    pub played: i64,
    #[serde(flatten)]
    pub origin: Origin,
    /// `playing` for a game that was left.
    pub status: Status,
    pub rank: Option<i64>,
    pub turns: u64,
    /// These three are as in its save.
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier_entries: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub copies: Vec<u32>,
    /// The game's code, while it is in one of the lists.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
    /// They are counted from the replay, and outlast it. `None` where they have not been, or cannot be, counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub feats: Option<Feats>,
}

/// What makes two entries the same result of the same game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity {
    /// It comes first, so that a game's entries sort together.
    pub id: u64,
    earlier_entries: u32,
    turns: u64,
    rank: Option<i64>,
    status: u8,
    stars: u8,
    is_helped: bool,
    late: bool,
}

impl Identity {
    /// It sorts before every entry of this game.
    pub fn first_of(id: u64) -> Self {
        Self { id, ..Self::default() }
    }
}

impl Entry {
    pub fn identity(&self) -> Identity {
        let Self { id, earlier_entries, turns, rank, late, .. } = *self;
        let is_helped = self.origin.is_helped();
        Identity { id, earlier_entries, turns, rank, status: self.status as u8, stars: self.stars(), is_helped, late }
    }

    pub fn stars(&self) -> u8 {
        self.origin.attempt().map_or(0, |attempt| attempt.stars.min(self.origin.most_stars()))
    }

    /// Whether it is a try at a level that a release without chapters has held.
    pub fn is_before_chapters(&self) -> bool {
        self.origin.attempt().is_some_and(|attempt| !attempt.in_chapters)
    }

    /// Only a game's first entry counts as a game, or as a try at a level.
    pub fn is_first(&self) -> bool {
        self.earlier_entries == 0
    }

    /// Whether it has a result to show: it ended, or was left in a mode that has no end.
    pub fn is_result(&self) -> bool {
        self.status != Status::Playing || self.rank.is_some()
    }
}
