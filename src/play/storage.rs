//! What the core asks of storage, and what storage answers.

use std::sync::Arc;

use super::stable_hash;

/// The first release's whole history. It is merged into `records/` and then removed.
pub const OLD_PROFILE: &str = "profile.json";
pub const SETTINGS: &str = "settings.json";
pub const PRACTICE: &str = "practice.json";
pub const ROUTE: &str = "route.json";
pub const GAMES: &str = "games/";
pub const RECORDS: &str = "records/";
/// Files with this start never change.
pub const ARCHIVE: &str = "records/archive-";

pub fn is_stored_name(name: &str) -> bool {
    let is_in_folder = name.starts_with(GAMES) || name.starts_with(RECORDS);
    [OLD_PROFILE, SETTINGS, PRACTICE, ROUTE].contains(&name) || (is_in_folder && name.ends_with(".json"))
}

/// A file that the player is given.
#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub name: String,
    pub text: String,
}

/// Each job is answered, with any [`StorageEvent`]s, before the next is given out. So no write is based on a file that
/// the core has yet to see, and a slow disk gets only the latest text of each file.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageJob {
    /// Reports every file that is new, changed or gone.
    Refresh,
    /// They are made in order, and none after one that fails.
    Change(Vec<Change>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Write {
        name: String,
        text: Text,
        priority: Priority,
    },
    Remove(String),
    /// Moves an unreadable file to a name of its own, so that it is never written over.
    SetAside(String),
}

/// How much of the room that is kept in reserve a write may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Ordinary,
    /// A game whose own file is about to be written over.
    Displaced,
    GameInHand,
}

impl Change {
    pub fn name(&self) -> &str {
        let (Self::Write { name, .. } | Self::Remove(name) | Self::SetAside(name)) = self;
        name
    }
}

/// A file's text, in order. Storage writes each piece only once, so a long game costs no more to save than a short one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    pub start: String,
    pub pieces: Vec<Arc<Piece>>,
    pub end: String,
}

impl From<String> for Text {
    fn from(whole: String) -> Self {
        Self { start: whole + "\n", ..Self::default() }
    }
}

#[derive(Debug, PartialEq)]
pub struct Piece {
    pub hash: u64,
    pub text: String,
}

impl Piece {
    pub fn new(text: String) -> Self {
        Self { hash: stable_hash(text.as_bytes()), text }
    }
}

#[derive(Clone, Debug)]
pub enum StorageEvent {
    /// A file holds something other than the core last knew: at start-up, or by another window's doing. `None` if it
    /// cannot be read.
    Found { name: String, content: Option<Vec<u8>> },
    /// Another window has removed it.
    Gone(String),
    /// Only this many changes were made: for the cause given, or because of a file that is reported next.
    Stopped { changes_made: usize, failure: Option<Failure> },
    /// There is still room, but not for long.
    NearlyFull,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Full,
    Refused,
}
