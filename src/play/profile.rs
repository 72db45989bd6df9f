//! A profile as a file: histories, and games in progress. Exports and the files in `records/` have this form.
//!
//! Whatever can be read of one is kept, and the rest is counted.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::history::Entry;
use super::history::archive::{self, MOST_BLOCK_BYTES};
use super::is_default;
use super::origin::Help;
use super::practice::Card;
use super::record::{ReadError, Record, trimmed};
use super::save::SaveInfo;

/// A profile with an archive is version 2. One without is still version 1.
const VERSION: u64 = 2;
/// What all of a file's archive may unpack to, which is some three million games.
const MOST_ARCHIVE_BYTES: usize = 160 << 20;
/// The search of a damaged file ends after this many false starts, or once they have read it this many times over.
const MOST_MISSES: usize = 10_000;
const MOST_WASTED_PASSES: usize = 3;

#[derive(Default, Serialize)]
pub struct Profile {
    version: u64,
    pub history: Vec<NamedEntry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    archive: Vec<Block>,
    /// The games in progress.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub saves: Vec<Record>,
    /// The games that others displaced. The first release had none, and kept those in the history.
    pub unfinished: Option<Vec<Record>>,
    /// The lessons and tips that have been shown.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub seen: BTreeSet<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub practice: Vec<Card>,
    #[serde(skip)]
    pub damage: Damage,
}

/// What could not be read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Damage {
    /// It is not JSON as a whole.
    pub is_cut_short: bool,
    /// Entries, or blocks of them.
    pub entries: u64,
    /// The game and mode of each save, as far as it names them.
    pub saves: Vec<(String, String)>,
}

#[derive(Serialize, Deserialize)]
pub struct NamedEntry {
    pub game: String,
    /// A mode, or `daily`.
    pub mode: String,
    #[serde(flatten)]
    pub entry: Entry,
    /// The first release says only this of help.
    #[serde(default, skip_serializing_if = "is_default")]
    assisted: bool,
}

impl NamedEntry {
    pub fn new(game: &str, mode: &str, entry: Entry) -> Self {
        Self { game: game.into(), mode: mode.into(), assisted: entry.origin.is_helped(), entry }
    }
}

#[derive(Serialize, Deserialize)]
struct Block {
    game: String,
    mode: String,
    entries: String,
}

impl Profile {
    pub fn empty() -> Self {
        Self { version: 1, unfinished: Some(Vec::new()), ..Self::default() }
    }

    /// Adds entries that [`archive::pack`] has packed.
    pub fn add_block(&mut self, game: &str, mode: &str, entries: String) {
        self.version = VERSION;
        self.archive.push(Block { game: game.into(), mode: mode.into(), entries });
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a profile has only string keys")
    }

    /// Its archive is unpacked into its history. It is an error only if nothing of it can be read.
    pub fn parse(json: &[u8]) -> Result<Self, ReadError> {
        let mut reader = ProfileReader { profile: Self { version: 1, ..Self::default() }, has_history: false };
        let mut deserializer = serde_json::Deserializer::from_slice(trimmed(json));
        let outcome = deserializer.deserialize_map(&mut reader).and_then(|()| deserializer.end());
        let mut profile = reader.profile;
        if profile.version > VERSION {
            return Err(ReadError::Newer(profile.version));
        }
        if outcome.is_err() && reader.has_history {
            profile.salvage(trimmed(json));
        }
        let has_content = !profile.history.is_empty() || !profile.archive.is_empty() || !profile.saves.is_empty();
        match outcome {
            Ok(()) if !reader.has_history => return Err(ReadError::Foreign),
            Err(error) if !reader.has_history || !has_content => return Err(error.into()),
            _ => profile.damage.is_cut_short = outcome.is_err(),
        }
        for named in profile.history.iter_mut().filter(|named| named.assisted) {
            named.entry.origin.add_help(Help::UndoOrHint);
        }
        profile.unpack_archive()?;
        Ok(profile)
    }

    pub fn is_from_first_release(&self) -> bool {
        self.version <= 1 && self.unfinished.is_none()
    }

    /// Takes every entry, block and save that is whole, wherever it lies in a text that is not JSON as a whole.
    fn salvage(&mut self, json: &[u8]) {
        self.history.clear();
        self.archive.clear();
        self.saves.clear();
        self.practice.clear();
        if let Some(unfinished) = &mut self.unfinished {
            unfinished.clear();
        }
        let mut misses = 0;
        let mut bytes_wasted = 0;
        let mut rest = &json[1..];
        while let Some(start) = rest.iter().position(|byte| *byte == b'{') {
            let mut unread = &rest[start..];
            let object = Box::<RawValue>::deserialize(&mut serde_json::Deserializer::from_reader(&mut unread));
            if object.is_ok_and(|object| self.take_item(object.get())) {
                rest = unread;
                continue;
            }
            misses += 1;
            bytes_wasted += rest.len() - unread.len();
            if misses > MOST_MISSES || bytes_wasted > MOST_WASTED_PASSES * json.len() {
                return;
            }
            rest = &rest[start + 1..];
        }
    }

    /// Returns whether the text is something that a profile holds.
    fn take_item(&mut self, text: &str) -> bool {
        if let Ok(entry) = serde_json::from_str(text) {
            self.history.push(entry);
        } else if let Ok(block) = serde_json::from_str(text) {
            self.archive.push(block);
        } else if let Ok(card) = serde_json::from_str(text) {
            self.practice.push(card);
        } else if let Ok(record @ Record { save: Some(_), .. }) = Record::parse(text.as_bytes()) {
            let info = SaveInfo::take_from(&mut record.clone()).ok().flatten();
            let is_displaced = info.is_some_and(|info| info.displaced.is_some());
            let list = if is_displaced { self.unfinished.get_or_insert_default() } else { &mut self.saves };
            list.push(record);
        } else {
            return false;
        }
        true
    }

    fn unpack_archive(&mut self) -> Result<(), ReadError> {
        let mut bytes = 0;
        for Block { game, mode, entries } in std::mem::take(&mut self.archive) {
            if let Some((entries, size)) = archive::unpack(&entries) {
                bytes += size;
                self.history.extend(entries.into_iter().map(|entry| NamedEntry::new(&game, &mode, entry)));
            } else {
                bytes += MOST_BLOCK_BYTES;
                self.damage.entries += 1;
            }
            if bytes > MOST_ARCHIVE_BYTES {
                return Err(ReadError::TooLarge);
            }
        }
        Ok(())
    }
}

impl Damage {
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }

    pub fn add_save(&mut self, record: &Record) {
        self.saves.push((record.game.clone(), record.mode.clone().unwrap_or_default()));
    }
}

/// Fills a profile as it reads, so that an error leaves all that came before it.
struct ProfileReader {
    profile: Profile,
    has_history: bool,
}

impl<'de> Visitor<'de> for &mut ProfileReader {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a profile: a JSON object with a history")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Profile { version, history, archive, saves, unfinished, seen, practice, damage } = &mut self.profile;
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                "version" => *version = map.next_value::<Option<u64>>()?.unwrap_or(1),
                "history" => {
                    self.has_history = true;
                    map.next_value_seed(Each(|text| keep_if_readable(text, history, damage)))?;
                }
                "archive" => map.next_value_seed(Each(|text| keep_if_readable(text, archive, damage)))?,
                "saves" => map.next_value_seed(Each(|text| keep_save(text, saves, damage)))?,
                "unfinished" => {
                    let unfinished = unfinished.get_or_insert_default();
                    map.next_value_seed(Each(|text| keep_save(text, unfinished, damage)))?;
                }
                "seen" => map.next_value_seed(Each(|text| seen.extend(serde_json::from_str::<String>(text))))?,
                "practice" => map.next_value_seed(Each(|text| keep_if_readable(text, practice, damage)))?,
                _ => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }
}

fn keep_if_readable<T: DeserializeOwned>(text: &str, list: &mut Vec<T>, damage: &mut Damage) {
    match serde_json::from_str(text) {
        Ok(item) => list.push(item),
        Err(_) => damage.entries += 1,
    }
}

fn keep_save(text: &str, saves: &mut Vec<Record>, damage: &mut Damage) {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Names {
        game: String,
        mode: String,
    }
    match Record::parse(text.as_bytes()) {
        Ok(record) => saves.push(record),
        Err(_) => {
            let Names { game, mode } = serde_json::from_str(text).unwrap_or_default();
            damage.saves.push((game, mode));
        }
    }
}

/// Hands over the text of each item of a list.
struct Each<F: FnMut(&str)>(F);

impl<'de, F: FnMut(&str)> DeserializeSeed<'de> for Each<F> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, F: FnMut(&str)> Visitor<'de> for Each<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        while let Some(item) = list.next_element::<&RawValue>()? {
            (self.0)(item.get());
        }
        Ok(())
    }
}
