//! The record: a start and a list of moves, as one JSON object. `docs/records.md` describes it.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, Deserializer, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use super::read_error::ReadError;
use crate::rules::{MAX_NUMBER, Status, parse_json};

const NEWEST_VERSION: u64 = 2;
pub const MAX_BYTES: usize = 32 << 20;
pub const MAX_MOVES: usize = 2_000_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(expecting = "a record: a JSON object with a game and its moves")]
pub struct Record {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<u64>,
    pub game: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// The id of the level that it is, or is a game of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    #[serde(default)]
    pub seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Box<RawValue>>,
    /// A built-in level's own targets for stars. It is no part of a game, so a session drops it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<Box<RawValue>>,
    #[serde(default, deserialize_with = "limited_moves")]
    pub moves: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    /// What only a saved game needs. Left unparsed, so that it cannot make another program's record unreadable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub save: Option<Box<RawValue>>,
    /// Written by `clearing bot` and never trusted: the moves decide.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub score: Option<u64>,
    /// If it was parsed, every key that it had, the unknown ones included.
    #[serde(skip)]
    pub written_keys: Vec<String>,
}

impl Record {
    pub fn dealt(game: &str, mode: Option<&str>, seed: u64) -> Self {
        Self { game: game.into(), mode: mode.map(Into::into), seed, ..Self::default() }
    }

    pub fn parse(json: &[u8]) -> Result<Self, ReadError> {
        let record: Self = parse_versioned(json, NEWEST_VERSION, |record: &Self| record.version)?;
        if record.seed > MAX_NUMBER {
            return Err(ReadError::Seed(record.seed.to_string()));
        }
        if record.moves.len() > MAX_MOVES {
            return Err(ReadError::TooManyMoves);
        }
        let members: BTreeMap<String, IgnoredAny> = serde_json::from_slice(trimmed(json)).unwrap_or_default();
        Ok(Self { written_keys: members.into_keys().collect(), ..record })
    }

    pub fn version(&self) -> u64 {
        self.version.unwrap_or(1)
    }

    /// Version 1 goes without saying, so that two records of one game are written alike.
    pub fn tidied(self) -> Self {
        Self { version: self.version.filter(|version| *version > 1), ..self }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a record has only string keys")
    }
}

/// Parses a stored object. A newer version is reported as such, whatever else in it has changed shape.
pub fn parse_versioned<T: de::DeserializeOwned>(
    json: &[u8],
    newest: u64,
    version_of: impl Fn(&T) -> Option<u64>,
) -> Result<T, ReadError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u64>,
    }
    if json.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let json = without_mark(json);
    // serde would also take a list of the fields in order.
    if !json.trim_ascii_start().starts_with(b"{") {
        return Err(ReadError::Invalid("bad JSON: expected an object, which starts with {".into()));
    }
    let parsed = parse_json::<T>("", json);
    let version = match &parsed {
        Ok(value) => version_of(value),
        Err(_) => serde_json::from_slice::<Versioned>(json).ok().and_then(|found| found.version),
    };
    match version {
        Some(0) => Err(ReadError::Invalid("there is no version 0".into())),
        Some(version) if version > newest => Err(ReadError::Newer(version)),
        _ => parsed.map_err(ReadError::Json),
    }
}

/// Text without the byte-order mark and blank space that an editor or a paste may have put around it.
pub fn trimmed(text: &[u8]) -> &[u8] {
    without_mark(text).trim_ascii()
}

fn without_mark(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)
}

/// Keeps only enough moves to show that there are too many.
fn limited_moves<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    struct Moves;
    impl<'de> Visitor<'de> for Moves {
        type Value = Vec<String>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list of moves")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut moves = Vec::new();
            while let Some(text) = list.next_element()? {
                moves.push(text);
                if moves.len() > MAX_MOVES {
                    while list.next_element::<IgnoredAny>()?.is_some() {}
                    break;
                }
            }
            Ok(moves)
        }
    }
    deserializer.deserialize_seq(Moves)
}
