//! The record: a start and a list of moves, as one JSON object. `docs/records.md` describes it.

use std::fmt;

use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::rules::{MAX_NUMBER, Status};

pub const VERSION: u64 = 1;
pub const MAX_BYTES: usize = 32 << 20;
pub const MAX_MOVES: usize = 2_000_000;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("it is over the limit of 32 MB")]
    TooLarge,
    #[error("it is version {0}, from a newer Clearing; this one reads version {VERSION}")]
    Newer(u64),
    #[error("it is not a Clearing link, code, record or profile")]
    Foreign,
    #[error("the code is cut short or mistyped")]
    Damaged,
    #[error("{0}")]
    Invalid(String),
}

impl From<serde_json::Error> for ReadError {
    fn from(error: serde_json::Error) -> Self {
        // serde quotes a wrong string whole, however long it is.
        let cause: String = error.to_string().chars().take(200).collect();
        Self::Invalid(if error.is_data() { cause } else { format!("bad JSON: {cause}") })
    }
}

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
}

impl Record {
    pub fn dealt(game: &str, mode: Option<&str>, seed: u64) -> Self {
        Self { game: game.into(), mode: mode.map(Into::into), seed, ..Self::default() }
    }

    pub fn parse(json: &[u8]) -> Result<Self, ReadError> {
        let record: Self = parse_versioned(json, |record: &Self| record.version)?;
        if record.seed > MAX_NUMBER {
            return Err(ReadError::Invalid(format!("the seed is over the limit of {MAX_NUMBER}")));
        }
        Ok(record)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a record has only string keys")
    }
}

/// Parses a stored object. A newer version is reported as such, whatever else in it has changed shape.
pub fn parse_versioned<T: de::DeserializeOwned>(
    json: &[u8],
    version_of: impl Fn(&T) -> Option<u64>,
) -> Result<T, ReadError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<u64>,
    }
    if json.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let json = trimmed(json);
    // serde would also take a list of the fields in order.
    if !json.starts_with(b"{") {
        return Err(ReadError::Invalid("bad JSON: expected an object, which starts with {".into()));
    }
    let parsed = serde_json::from_slice::<T>(json);
    let version = match &parsed {
        Ok(value) => version_of(value),
        Err(_) => serde_json::from_slice::<Versioned>(json).ok().and_then(|found| found.version),
    };
    match version {
        Some(0) => Err(ReadError::Invalid("there is no version 0".into())),
        Some(version) if version > VERSION => Err(ReadError::Newer(version)),
        _ => Ok(parsed?),
    }
}

/// Text without the byte-order mark and blank space that an editor or a paste may have put around it.
pub fn trimmed(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii()
}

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
                if moves.len() == MAX_MOVES {
                    return Err(de::Error::custom(format_args!("it is over the limit of {MAX_MOVES} moves")));
                }
                moves.push(text);
            }
            Ok(moves)
        }
    }
    deserializer.deserialize_seq(Moves)
}
