//! The name of the file that each thing is stored in.

use crate::play::save::Save;
use crate::play::slot::Slot;
use crate::play::stable_hash;
use crate::play::storage::{ARCHIVE, GAMES, RECORDS};

const DISPLACED: &str = "games/unfinished-";

/// Each level has a file of its own, and so does a level of the player's own making.
pub fn save(game: &str, slot: Slot, level: Option<&str>) -> String {
    let mode = slot.name();
    if !matches!(slot, Slot::Mode(mode) if mode.has_levels()) {
        return format!("{GAMES}{game}-{mode}.json");
    }
    // An imported save can claim any id.
    let is_plain =
        |id: &&str| id.len() <= 64 && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    format!("{GAMES}{game}-{mode}-{}.json", level.filter(is_plain).unwrap_or("custom"))
}

pub fn of_save(of: &Save) -> String {
    save(&of.header.game, of.slot, of.info.origin.level())
}

/// Two windows that displace the same line write the same file.
pub fn displaced(save: &Save) -> String {
    let Save { header, slot, info, turns, .. } = save;
    format!("{DISPLACED}{}-{}-{:x}-{turns}-{:x}.json", header.game, slot.name(), info.id, save.fingerprint())
}

pub fn is_displaced(name: &str) -> bool {
    name.starts_with(DISPLACED)
}

pub fn history(game: &str, slot: Slot) -> String {
    format!("{RECORDS}{game}-{}.json", slot.name())
}

pub fn block(text: &str) -> String {
    format!("{ARCHIVE}{:x}.json", stable_hash(text.as_bytes()))
}
