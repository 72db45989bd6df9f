//! A game in progress and the player's history, written once for every game.

pub mod challenge_link;
pub mod daily;
pub mod fumen;
pub mod ghost;
pub mod history;
pub mod lines;
pub mod moves;
pub mod origin;
mod pasted;
pub mod practice;
pub mod profile;
pub mod rating;
mod read_error;
pub mod record;
pub mod save;
pub mod save_data;
pub mod session;
pub mod share;
mod short_code;
pub mod slips;
pub mod slot;
pub mod storage;
pub mod timeline;

use crate::rules::MAX_NUMBER;

/// FNV-1a, cut to a seed's range. Unlike the standard library's hashers, it is the same in every release.
pub fn stable_hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
        & MAX_NUMBER
}

/// For leaving a key out of a stored object.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
