//! A game as it is stored: its record, with what a record has no place for under `save`.
//!
//! Copies of one game share an id, and can be played differently in two windows or on two devices. Each is then a line
//! of its own, and is kept until some other line or result has passed through it.

use serde::{Deserialize, Serialize};
use serde_json::value::to_raw_value;

use super::ghost::Ghost;
use super::history::Entry;
use super::moves::Moves;
use super::origin::{Help, Origin};
use super::record::{ReadError, Record};
use super::session::AnySession;
use super::slot::Slot;
use super::storage::Text;
use super::{is_default, share, stable_hash};
use crate::rules::{Mode, Source, Status};

/// A line remembers this many of the times that it was exported or imported.
const MOST_COPIES: usize = 32;

/// What this layer needs of the list of games.
#[derive(Clone, Copy)]
pub struct Catalog {
    pub open: fn(Record) -> Result<Box<dyn AnySession>, ReadError>,
    /// A game's own name and its slot, from their names as they are stored.
    pub is_game: fn(&str) -> bool,
    pub find_slot: fn(&str, &str) -> Option<(&'static str, Slot)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SaveInfo {
    /// Tells this game from another on the same deal, across windows and devices.
    pub id: u64,
    /// When it last changed, in seconds since 1970.
    pub played: i64,
    #[serde(flatten)]
    pub origin: Origin,
    /// A daily deal whose day had passed by then.
    #[serde(skip_serializing_if = "is_default")]
    pub late: bool,
    /// How many entries it has made in the history before the one that it would make now.
    #[serde(skip_serializing_if = "is_default")]
    pub earlier_entries: u32,
    /// The [fingerprints](Save::fingerprint) that it had when it was exported or imported.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub copies: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub displaced: Option<Displaced>,
    /// The moves that redo would make.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub undone: Vec<String>,
    /// What the game's view has counted that the moves do not show. Only that view reads it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tally: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ghost: Option<Ghost>,
    /// For a rated puzzle, the moves that prove it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub solution: Vec<String>,
}

/// When another game took its place, and how it stood, so that it can be listed without being played through.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Displaced {
    pub at: i64,
    pub status: Status,
    pub rank: Option<i64>,
    pub turns: u64,
}

impl SaveInfo {
    pub fn slot(&self, session: &dyn AnySession) -> Slot {
        self.slot_in(session.mode())
    }

    fn slot_in(&self, mode: &'static Mode) -> Slot {
        if self.origin.daily().is_some() && mode.source != Source::Today { Slot::Daily } else { Slot::Mode(mode) }
    }

    /// Takes it out of a record that is a save.
    pub fn take_from(record: &mut Record) -> Result<Option<Self>, ReadError> {
        Ok(record.save.take().map(|text| serde_json::from_str(text.get())).transpose()?)
    }
}

#[derive(Clone)]
pub struct Save {
    /// The record without its moves.
    pub header: Record,
    pub moves: Moves,
    pub info: SaveInfo,
    pub slot: Slot,
    pub status: Status,
    pub rank: Option<i64>,
    pub turns: u64,
}

impl Save {
    pub fn of(session: &dyn AnySession, info: &SaveInfo) -> Self {
        let header = session.header().clone();
        let mut info = SaveInfo { undone: session.undone_moves(), ..info.clone() };
        if header.assisted {
            info.origin.add_help(Help::UndoOrHint);
        }
        Self {
            slot: info.slot(session),
            // A written position can start with any score.
            rank: session.rank().filter(|_| header.position.is_none()),
            header,
            moves: session.moves(),
            info,
            status: session.status(),
            turns: session.moves_made() as u64,
        }
    }

    /// Plays the record through, and so trusts nothing that its moves can show.
    pub fn read(mut record: Record, catalog: Catalog) -> Result<Self, ReadError> {
        let info = match SaveInfo::take_from(&mut record)? {
            Some(info) => info,
            None => SaveInfo { id: stable_hash(record.to_json().as_bytes()), ..SaveInfo::default() },
        };
        let mut save = Self::of(&*(catalog.open)(record)?, &info);
        save.info.undone = info.undone;
        Ok(save)
    }

    /// For a displaced game in this device's own storage. There can be hundreds, so they are not played through.
    pub fn read_displaced(mut record: Record, catalog: Catalog) -> Result<Self, ReadError> {
        let info = SaveInfo::take_from(&mut record)?.unwrap_or_default();
        let slot = record.mode.as_deref().and_then(|name| (catalog.find_slot)(&record.game, name));
        let (Some(Displaced { status, rank, turns, .. }), Some((_, Slot::Mode(mode)))) = (info.displaced, slot) else {
            return Err(ReadError::Foreign);
        };
        let moves = std::mem::take(&mut record.moves).into();
        Ok(Self { header: record.tidied(), moves, slot: info.slot_in(mode), info, status, rank, turns })
    }

    pub fn record(&self) -> Record {
        Record { moves: self.moves.to_vec(), ..self.header.clone() }
    }

    /// The record with its `save`.
    pub fn stored(&self) -> Record {
        self.stored_with(self.moves.to_vec())
    }

    /// The same as text, in a time that does not depend on the game's length.
    pub fn text(&self) -> Text {
        let without_pieces = self.stored_with(self.moves.latest.clone()).to_json();
        if self.moves.pieces.is_empty() {
            return without_pieces.into();
        }
        let up_to_moves = Record { assisted: false, save: None, ..self.stored_with(Vec::new()) }.to_json();
        let (start, end) = without_pieces.split_at(up_to_moves.len() - "]}".len());
        Text { start: start.into(), pieces: self.moves.pieces.clone(), end: end.into() }
    }

    pub fn is_of(&self, game: &str, slot: Slot) -> bool {
        self.header.game == game && self.slot == slot
    }

    pub fn is_in_progress(&self) -> bool {
        self.status == Status::Playing && (self.turns > 0 || !self.info.undone.is_empty())
    }

    /// Whether there is anything to go back to: a turn, a clock that has run, or a challenge or a rated puzzle that
    /// was accepted.
    pub fn can_be_continued(&self) -> bool {
        let has_begun =
            !self.moves.is_empty() || self.info.origin.rival.is_some() || self.info.origin.rating().is_some();
        self.is_in_progress() || (self.status == Status::Playing && has_begun)
    }

    /// The same for every copy of a line at one position.
    pub fn fingerprint(&self) -> u32 {
        let moves = without_waits(self.moves.to_vec()).join(",");
        stable_hash(format!("{} {} {moves}", self.info.id, self.info.earlier_entries).as_bytes()) as u32
    }

    /// Notes that a copy of it now exists elsewhere, and returns whether that is new.
    pub fn note_copy(&mut self) -> bool {
        let fingerprint = self.fingerprint();
        let copies = &mut self.info.copies;
        if copies.contains(&fingerprint) {
            return false;
        }
        copies.push(fingerprint);
        copies.drain(..copies.len().saturating_sub(MOST_COPIES));
        true
    }

    /// Whether `other` is this line as it is now or once was, so that keeping this one is enough.
    pub fn has_passed(&self, other: &Self) -> bool {
        if self.info.id != other.info.id {
            return false;
        }
        let came_from_it = self.info.copies.contains(&other.fingerprint());
        let led_to_it = other.info.copies.contains(&self.fingerprint());
        if came_from_it != led_to_it && self.fingerprint() != other.fingerprint() {
            return came_from_it;
        }
        // A line that is shorter and yet later has been undone.
        let may_be_undone = other.info.origin.is_helped() && other.info.played > self.info.played;
        let is_as_far = self.turns > other.turns && !may_be_undone || self.turns == other.turns;
        is_as_far && other.leads_to(self.moves.to_vec())
    }

    /// Whether it was played on from here to this result.
    pub fn has_ended_in(&self, entry: &Entry) -> bool {
        let is_later = entry.id == self.info.id && entry.earlier_entries >= self.info.earlier_entries;
        if !is_later || entry.status == Status::Playing {
            return false;
        }
        if entry.copies.contains(&self.fingerprint()) {
            return true;
        }
        // The first release did not count entries, so only the time shows that a game was undone from its end.
        let may_be_undone = self.info.origin.is_helped() && self.info.played >= entry.played;
        let replay = entry.replay.as_deref().and_then(|code| share::read_game_code(code).ok());
        !may_be_undone && replay.is_some_and(|replay| self.leads_to(replay.moves))
    }

    /// Whether this is a save from the first release, and a result of its game can no longer show if it came this way.
    pub fn may_have_ended_in(&self, entry: &Entry) -> bool {
        let is_later_result = entry.status != Status::Playing && entry.played >= self.info.played;
        self.info.copies.is_empty() && entry.id == self.info.id && is_later_result && entry.replay.is_none()
    }

    pub fn entry(&self) -> Entry {
        let mut entry = self.entry_without_replay();
        entry.replay = Some(share::game_code(&self.record()));
        entry
    }

    pub fn entry_without_replay(&self) -> Entry {
        Entry {
            id: self.info.id,
            played: self.info.played,
            origin: self.info.origin.clone(),
            status: self.status,
            rank: self.rank.filter(|_| self.status != Status::Playing || self.slot.is_endless()),
            turns: self.turns,
            late: self.info.late,
            earlier_entries: self.info.earlier_entries,
            copies: self.info.copies.clone(),
            replay: None,
            feats: None,
        }
    }

    fn leads_to(&self, moves: Vec<String>) -> bool {
        without_waits(moves).starts_with(&without_waits(self.moves.to_vec()))
    }

    fn stored_with(&self, moves: Vec<String>) -> Record {
        let version = Some(self.header.version());
        Record { version, moves, save: to_raw_value(&self.info).ok(), ..self.header.clone() }
    }
}

/// Letting a clock run for a moment does not make another line.
fn without_waits(mut moves: Vec<String>) -> Vec<String> {
    moves.retain(|text| !text.starts_with("wait"));
    moves
}
