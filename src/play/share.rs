//! What travels between players and devices: files, and codes short enough to paste.
//!
//! A code is a prefix and then JSON, compressed by zlib and written in URL-safe Base64. A link is a site's address,
//! `#`, and a game's code.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::lines::records;
use super::profile::Profile;
use super::record::{MAX_BYTES, ReadError, Record, trimmed};

const GAME_PREFIX: &str = "clearing-game.";
const PROFILE_PREFIX: &str = "clearing-profile.";

pub enum Shared {
    /// A record file, to play on from.
    File(Record),
    /// A link or code, to watch or to try to beat.
    Link(Record),
    Profile(Profile),
}

pub fn game_code(record: &Record) -> String {
    pack(GAME_PREFIX, &record.to_json())
}

pub fn read_game_code(code: &str) -> Result<Record, ReadError> {
    let (_, digits) = code.split_once(GAME_PREFIX).ok_or(ReadError::Foreign)?;
    Record::parse(&unpack(digits)?)
}

pub fn profile_code(json: &str) -> String {
    pack(PROFILE_PREFIX, json)
}

pub fn link(site: Option<&str>, record: &Record) -> String {
    site.map_or_else(|| game_code(record), |site| format!("{site}#{}", game_code(record)))
}

pub fn has_code(text: &str) -> bool {
    text.contains(GAME_PREFIX) || text.contains(PROFILE_PREFIX)
}

impl Shared {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        #[derive(Deserialize)]
        struct Keys {
            game: Option<IgnoredAny>,
            history: Option<IgnoredAny>,
        }
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let text = trimmed(bytes);
        if !text.starts_with(b"{") {
            return Self::read_code(&String::from_utf8_lossy(text));
        }
        match serde_json::from_slice(text) {
            Ok(Keys { game: None, history: Some(_) }) => Profile::parse(text).map(Self::Profile),
            Ok(_) => Record::parse(text).map(Self::File),
            // Several records, as `clearing bot` writes them: the first is opened.
            Err(error) => match Profile::parse(text) {
                Ok(damaged) => Ok(Self::Profile(damaged)),
                Err(_) => records(text).flatten().next().ok_or(error)?.1.map(Self::File),
            },
        }
    }

    fn read_code(text: &str) -> Result<Self, ReadError> {
        if text.contains(GAME_PREFIX) {
            read_game_code(text).map(Self::Link)
        } else if let Some((_, code)) = text.split_once(PROFILE_PREFIX) {
            Profile::parse(&unpack(code)?).map(Self::Profile)
        } else {
            Err(ReadError::Foreign)
        }
    }
}

fn pack(prefix: &str, json: &str) -> String {
    prefix.to_owned() + &URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 7))
}

/// Mail breaks long lines and people write after a link, so line breaks are skipped and what follows the zlib
/// stream's own end is ignored.
fn unpack(code: &str) -> Result<Vec<u8>, ReadError> {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let mut digits: Vec<u8> = code.bytes().filter(|byte| !byte.is_ascii_whitespace()).take_while(is_digit).collect();
    digits.resize(digits.len().next_multiple_of(4), b'A');
    let compressed = URL_SAFE_NO_PAD.decode(digits).map_err(|_| ReadError::Damaged)?;
    decompress_to_vec_zlib_with_limit(&compressed, MAX_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { ReadError::TooLarge } else { ReadError::Damaged }
    })
}
