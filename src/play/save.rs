//! A game as it is stored: its record, with what a record has no place for under `save`.

use serde::{Deserialize, Serialize};

use super::daily::Day;
use super::profile::{Attempt, Entry};
use super::record::{ReadError, Record, VERSION};
use super::session::AnySession;
use super::share;
use super::slot::Slot;
use crate::rules::Status;

/// Plays a record of whichever game it names.
pub type Opener = fn(Record) -> Result<Box<dyn AnySession>, ReadError>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SaveInfo {
    /// Tells this game from another on the same deal, across windows and devices.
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
    /// What the game's view has counted that the moves do not show. Only that view reads it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tally: Option<serde_json::Value>,
}

impl SaveInfo {
    pub fn slot(&self, session: &dyn AnySession) -> Slot {
        if self.daily.is_some() { Slot::Daily } else { Slot::Mode(session.mode()) }
    }
}

#[derive(Clone)]
pub struct Save {
    pub record: Record,
    pub info: SaveInfo,
    pub slot: Slot,
    pub status: Status,
    pub rank: Option<i64>,
    pub turns: u64,
}

impl Save {
    pub fn of(session: &dyn AnySession, info: &SaveInfo) -> Self {
        let record = session.record();
        let info = SaveInfo { undone: session.undone_moves(), ..info.clone() };
        // A written position can start with any score.
        let rank = session.rank().filter(|_| record.position.is_none());
        Self { slot: info.slot(session), record, info, status: session.status(), rank, turns: session.turn() as u64 }
    }

    pub fn read(mut record: Record, open: Opener) -> Result<Self, ReadError> {
        let info = match record.save.take() {
            Some(text) => serde_json::from_str(text.get())?,
            None => SaveInfo { id: super::stable_hash(record.to_json().as_bytes()), ..SaveInfo::default() },
        };
        Ok(Self { info: info.clone(), ..Self::of(&*open(record)?, &info) })
    }

    pub fn stored(&self) -> Record {
        Record { version: Some(VERSION), save: serde_json::value::to_raw_value(&self.info).ok(), ..self.record.clone() }
    }

    pub fn is_in_progress(&self) -> bool {
        self.status == Status::Playing && (self.turns > 0 || !self.info.undone.is_empty())
    }

    /// Whether there is anything to go back to: a turn, a clock that has run, or a challenge that was accepted.
    pub fn can_be_continued(&self) -> bool {
        let has_begun = !self.record.moves.is_empty() || self.info.rival.is_some();
        self.is_in_progress() || (self.status == Status::Playing && has_begun)
    }

    /// Whether this is `earlier` itself, or `earlier` played further.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.info.id == earlier.info.id && self.record.moves.starts_with(&earlier.record.moves)
    }

    pub fn entry(&self) -> Entry {
        let Self { record, info, status, rank, turns, .. } = self;
        Entry {
            id: info.id,
            game: record.game.clone(),
            mode: self.slot.name().into(),
            played: info.played,
            daily: info.daily,
            attempt: info.attempt.clone(),
            status: *status,
            rank: *rank,
            turns: *turns,
            assisted: record.assisted,
            replay: Some(share::game_code(record)),
        }
    }
}
