//! A game as it is stored: its record, with what a record has no place for under `save`.

use serde::{Deserialize, Serialize};

use super::daily::{DAILY, Day};
use super::parcel;
use super::profile::{Attempt, Entry};
use super::record::{ReadError, Record, VERSION};
use super::session::AnySession;
use crate::rules::Status;

/// Plays a record of whichever game it names.
pub type Opener = fn(Record) -> Result<Box<dyn AnySession>, ReadError>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tag {
    /// Tells this sitting from another on the same deal, across windows and devices.
    pub id: u64,
    /// When it last changed, in seconds since 1970.
    pub played: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    /// The rank of the shared game that this one is trying to beat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempt: Option<Attempt>,
    /// The moves that redo would make.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub undone: Vec<String>,
}

#[derive(Clone)]
pub struct Save {
    pub record: Record,
    pub tag: Tag,
    pub status: Status,
    pub rank: Option<i64>,
    pub turns: u64,
}

impl Save {
    pub fn of(session: &dyn AnySession, tag: &Tag) -> Self {
        let (record, tag) = (session.record(), Tag { undone: session.undone_moves(), ..tag.clone() });
        // A written position can start with any score.
        let rank = session.rank().filter(|_| record.position.is_none());
        Self { record, tag, status: session.status(), rank, turns: session.turn() as u64 }
    }

    pub fn read(mut record: Record, open: Opener) -> Result<Self, ReadError> {
        let tag = match record.save.take() {
            Some(text) => serde_json::from_str(text.get())?,
            None => Tag { id: super::stable_hash(record.to_json().as_bytes()), ..Tag::default() },
        };
        Ok(Self { tag: tag.clone(), ..Self::of(&*open(record)?, &tag) })
    }

    pub fn stored(&self) -> Record {
        Record { version: Some(VERSION), save: serde_json::value::to_raw_value(&self.tag).ok(), ..self.record.clone() }
    }

    /// The mode, or `daily`: a daily deal does not displace the game in progress in its mode.
    pub fn slot(&self) -> &str {
        if self.tag.daily.is_some() { DAILY } else { self.record.mode.as_deref().unwrap_or_default() }
    }

    pub fn is_in_progress(&self) -> bool {
        self.status == Status::Playing && (self.turns > 0 || !self.tag.undone.is_empty())
    }

    /// Whether this is `earlier` itself, or `earlier` played further.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.tag.id == earlier.tag.id && self.record.moves.starts_with(&earlier.record.moves)
    }

    pub fn entry(&self) -> Entry {
        let Self { record, tag, status, rank, turns, .. } = self;
        Entry {
            id: tag.id,
            game: record.game.clone(),
            mode: self.slot().into(),
            played: tag.played,
            daily: tag.daily,
            attempt: tag.attempt.clone(),
            status: *status,
            rank: *rank,
            turns: *turns,
            assisted: record.assisted,
            replay: Some(parcel::game_code(record)),
        }
    }
}
