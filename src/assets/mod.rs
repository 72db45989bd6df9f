//! The packed files: art, music, levels, messages and fonts. `pack_contents.rs` decides which pack each is in.
//!
//! A pack is either part of the program or arrives once and then stays, so its files can be borrowed for good.

use std::ops::Range;
use std::sync::OnceLock;

pub struct Pack {
    /// `home`, a game's name, a language's code, or that and `_rest` for the words and characters that Home does not show.
    pub name: &'static str,
    /// Each one's path under `assets`, and its place in the pack's bytes.
    files: &'static [(&'static str, Range<usize>)],
    length: usize,
    crc32: u32,
    embedded: Option<&'static [u8]>,
    fetched: OnceLock<Vec<u8>>,
}

/// The packs that have not come, as a core knows them. A test's core can lack those that its program embeds.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Absent(u128);

impl Absent {
    pub fn those(is_absent: impl Fn(&str) -> bool) -> Self {
        Self(PACKS.iter().enumerate().map(|(index, pack)| u128::from(is_absent(pack.name)) << index).sum())
    }

    pub fn contains(self, name: &str) -> bool {
        PACKS.iter().position(|pack| pack.name == name).is_some_and(|index| self.0 >> index & 1 == 1)
    }
}

/// Bytes that are not the pack that this build was made with.
#[derive(Debug)]
pub struct WrongPack;

/// The one pack that every build embeds.
pub const HOME: &str = "home";

include!(concat!(env!("OUT_DIR"), "/packs.rs"));

impl Pack {
    pub fn named(name: &str) -> Option<&'static Self> {
        PACKS.iter().find(|pack| pack.name == name)
    }

    /// The whole of it, if it is here.
    pub fn bytes(&'static self) -> Option<&'static [u8]> {
        self.fetched.get().map(Vec::as_slice).or(self.embedded)
    }

    pub fn file(&'static self, path: &str) -> Option<&'static [u8]> {
        self.bytes()?.get(self.place_of(path)?)
    }

    /// Where a file is in its bytes, whether or not those are here.
    pub fn place_of(&self, path: &str) -> Option<Range<usize>> {
        self.files.iter().find(|(listed, _)| *listed == path).map(|(_, place)| place.clone())
    }

    /// Keeps only the very bytes that the build packed, so that whatever reads a file may trust it.
    pub fn accept(&self, bytes: Vec<u8>) -> Result<(), WrongPack> {
        if bytes.len() != self.length || crc32fast::hash(&bytes) != self.crc32 {
            return Err(WrongPack);
        }
        self.fetched.get_or_init(|| bytes);
        Ok(())
    }
}

/// A file by its path under `assets`, or `None` until its pack is here.
pub fn read(path: &str) -> Option<&'static [u8]> {
    PACKS.iter().find_map(|pack| pack.file(path))
}

pub fn read_text(path: &str) -> Option<&'static str> {
    str::from_utf8(read(path)?).ok()
}
