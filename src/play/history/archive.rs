//! Entries without their replays, packed so tightly that a browser has room for hundreds of thousands.
//!
//! A block is a line of JSON that lists all but each entry's numbers. Then come the first byte of every entry's numbers,
//! the second of every entry's, and so on, because like bytes compress best side by side.

use std::array::from_fn;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

use super::Entry;
use crate::play::is_default;
use crate::play::origin::Origin;
use crate::rules::{Feats, Status};

pub const ENTRIES_A_BLOCK: usize = 512;
/// The most that a block may unpack to.
pub const MOST_BLOCK_BYTES: usize = 512 << 10;

/// The id, the time since the entry before, the rank and the turns.
type Numbers = [u64; 4];
const NUMBER_BYTES: usize = size_of::<Numbers>();

#[derive(Serialize, Deserialize)]
struct Rest {
    status: Status,
    #[serde(default, skip_serializing_if = "is_default")]
    unranked: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    origin: Origin,
    #[serde(default, skip_serializing_if = "is_default")]
    late: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    earlier_entries: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    copies: Vec<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    feats: Feats,
}

pub fn pack<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> String {
    let mut rests = Vec::new();
    let mut numbers: Vec<Numbers> = Vec::new();
    let mut last_played = 0;
    for entry in entries {
        let interval = entry.played.wrapping_sub(last_played);
        last_played = entry.played;
        numbers.push([entry.id, interval.cast_unsigned(), entry.rank.unwrap_or(0).cast_unsigned(), entry.turns]);
        rests.push(Rest {
            status: entry.status,
            unranked: entry.rank.is_none(),
            origin: entry.origin.clone(),
            late: entry.late,
            earlier_entries: entry.earlier_entries,
            copies: entry.copies.clone(),
            feats: entry.feats.unwrap_or(0),
        });
    }
    let mut bytes = serde_json::to_vec(&rests).expect("entries have only string keys");
    bytes.push(b'\n');
    for byte in 0..NUMBER_BYTES {
        bytes.extend(numbers.iter().map(|numbers| numbers[byte / 8].to_le_bytes()[byte % 8]));
    }
    URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 6))
}

/// `None` if it is damaged. Also returns how many bytes it unpacked to.
pub fn unpack(code: &str) -> Option<(Vec<Entry>, usize)> {
    let compressed = URL_SAFE_NO_PAD.decode(code).ok()?;
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&compressed, MOST_BLOCK_BYTES).ok()?;
    let (json, number_bytes) = bytes.split_at(bytes.iter().position(|byte| *byte == b'\n')? + 1);
    let rests: Vec<Rest> = serde_json::from_slice(json).ok()?;
    let count = rests.len();
    if number_bytes.len() != count * NUMBER_BYTES {
        return None;
    }
    let mut entries = Vec::new();
    let mut played = 0_i64;
    for (index, Rest { status, unranked, origin, late, earlier_entries, copies, feats }) in
        rests.into_iter().enumerate()
    {
        let number =
            |which: usize| u64::from_le_bytes(from_fn(|byte| number_bytes[(8 * which + byte) * count + index]));
        let [id, interval, rank, turns]: Numbers = from_fn(number);
        played = played.wrapping_add(interval.cast_signed());
        let rank = (!unranked).then_some(rank.cast_signed());
        let feats = (feats != 0).then_some(feats);
        entries.push(Entry {
            id,
            played,
            origin,
            status,
            rank,
            turns,
            late,
            earlier_entries,
            copies,
            replay: None,
            feats,
        });
    }
    Some((entries, bytes.len()))
}
