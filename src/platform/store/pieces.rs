//! A long file is stored as pieces that never change, and a short index under its own name.

use std::io::{self, ErrorKind};

use serde::{Deserialize, Serialize};

use super::Store;
use crate::play::stable_hash;
use crate::play::storage::{GAMES, Text};

/// The first release sets a file of this version aside, rather than misread it.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
pub struct Index {
    version: u64,
    start: String,
    /// Their hashes.
    pub pieces: Vec<u64>,
    end: String,
}

impl Index {
    pub fn of(text: &Text) -> Self {
        let pieces = text.pieces.iter().map(|piece| piece.hash).collect();
        Self { version: VERSION, start: text.start.clone(), pieces, end: text.end.clone() }
    }

    /// `None` for a file that is whole.
    pub fn parse(name: &str, content: &[u8]) -> Option<Self> {
        if !name.starts_with(GAMES) {
            return None;
        }
        serde_json::from_slice::<Self>(content).ok().filter(|index| index.version == VERSION)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an index has only string keys")
    }

    pub fn assemble(&self, store: &mut impl Store) -> io::Result<Vec<u8>> {
        let mut whole = self.start.clone().into_bytes();
        for hash in &self.pieces {
            let piece = store.read(&name_of(*hash))?.filter(|piece| stable_hash(piece) == *hash);
            whole.extend(piece.ok_or(ErrorKind::InvalidData)?);
        }
        whole.extend(self.end.as_bytes());
        Ok(whole)
    }
}

pub fn name_of(hash: u64) -> String {
    format!("{GAMES}{hash:x}.piece")
}

/// Removes those of these pieces that no file uses, not even one that has been set aside.
pub fn remove_unused(store: &mut impl Store, mut pieces: Vec<u64>) -> io::Result<()> {
    if pieces.is_empty() {
        return Ok(());
    }
    for name in store.list()?.iter().filter(|name| name.starts_with(GAMES) && name.contains(".json")) {
        if let Some(index) = store.read(name)?.and_then(|content| Index::parse(name, &content)) {
            pieces.retain(|hash| !index.pieces.contains(hash));
        }
    }
    for hash in pieces {
        store.remove(&name_of(hash))?;
    }
    Ok(())
}
