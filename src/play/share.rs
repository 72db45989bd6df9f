//! What travels between players and devices: files, and codes short enough to paste.
//!
//! A code is a prefix and then bytes in URL-safe Base64: JSON compressed by zlib, or a game's short form. A link is a
//! site's address, `#`, and a game's code.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::challenge_link::{self, ChallengeLink};
use super::lines::records;
use super::pasted::code_characters;
use super::profile::Profile;
use super::record::{MAX_BYTES, ReadError, Record, trimmed};
use super::{fumen, short_code};

const GAME_PREFIX: &str = "clearing-game.";
const PROFILE_PREFIX: &str = "clearing-profile.";
/// Follows the prefix in a short code. It unpacks to `{"version":2}`, so that a release from before short codes asks to
/// be updated, and does not call the link damaged.
const SHORT_MARK: &str = "eNqrVipLLSrOzM9TsjKqBQAiOASv.";
/// A chat message holds 2,000 characters, and 100 are left for the site's address.
const LONGEST_CODE: usize = 2000 - 100 - "#".len();
/// A message may show a link cut short before it gives it whole. Only this many are tried.
const MOST_CODES: usize = 8;

pub enum Shared {
    /// A record file, to play on from.
    File(Record),
    /// A link or code, to watch or to try to beat.
    Link(Record),
    /// A deal, and a result that is claimed on it.
    Challenge(ChallengeLink),
    Profile(Profile),
}

/// The exact form, for whatever is stored.
pub fn game_code(record: &Record) -> String {
    pack(GAME_PREFIX, &record.to_json())
}

/// The form for sharing. In a long game of Blocks it may smooth the timing of the keys.
pub fn shortest_game_code(record: &Record) -> String {
    let room = (LONGEST_CODE - GAME_PREFIX.len() - SHORT_MARK.len()) * 3 / 4;
    let exact = game_code(record);
    let short =
        short_code::write(record, room).map(|bytes| [GAME_PREFIX, SHORT_MARK, &URL_SAFE_NO_PAD.encode(bytes)].concat());
    short.filter(|short| short.len() < exact.len()).unwrap_or(exact)
}

/// Reads either form.
pub fn read_game_code(text: &str) -> Result<Record, ReadError> {
    first_game(&code_characters(text.as_bytes()))
}

pub fn profile_code(json: &str) -> String {
    pack(PROFILE_PREFIX, json)
}

pub fn link(site: Option<&str>, record: &Record) -> String {
    at_site(site, shortest_game_code(record))
}

/// `None` for a deal that no short code names.
pub fn challenge_link(site: Option<&str>, challenge: &ChallengeLink) -> Option<String> {
    Some(at_site(site, challenge.code()?))
}

pub fn read_challenge(text: &str) -> Result<ChallengeLink, ReadError> {
    first_whole(text, challenge_link::PREFIX, ChallengeLink::read)
}

fn at_site(site: Option<&str>, code: String) -> String {
    match site {
        Some(site) => format!("{site}#{code}"),
        None => code,
    }
}

pub fn has_code(text: &str) -> bool {
    let code = code_characters(text.as_bytes());
    [GAME_PREFIX, PROFILE_PREFIX, challenge_link::PREFIX].iter().any(|prefix| code.contains(prefix))
        || fumen::is_in(text.as_bytes())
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
            return match Self::read_code(&code_characters(text)) {
                Err(ReadError::Foreign) => fumen::read(text).map(Self::File),
                found => found,
            };
        }
        match serde_json::from_slice(text) {
            Ok(Keys { game: None, history: Some(_) }) => Profile::parse(text).map(Self::Profile),
            Ok(_) => Record::parse(text).map(Self::File),
            // Several records, as `clearing bot` writes them: the first is opened.
            Err(error) => match Profile::parse(text) {
                Ok(damaged) => Ok(Self::Profile(damaged)),
                Err(_) => records(bytes).flatten().next().ok_or(error)?.1.map(Self::File),
            },
        }
    }

    fn read_code(text: &str) -> Result<Self, ReadError> {
        if text.contains(GAME_PREFIX) {
            first_game(text).map(Self::Link)
        } else if text.contains(challenge_link::PREFIX) {
            read_challenge(text).map(Self::Challenge)
        } else {
            first_whole(text, PROFILE_PREFIX, |code| Profile::parse(&unpack(code)?)).map(Self::Profile)
        }
    }
}

fn first_game(text: &str) -> Result<Record, ReadError> {
    first_whole(text, GAME_PREFIX, |code| match code.strip_prefix(SHORT_MARK) {
        Some(digits) => short_code::read(&bytes_of(digits)?),
        // Cut off within its mark, it would be taken for a record from a newer release.
        None if code.starts_with(SHORT_MARK.trim_end_matches('.')) => Err(ReadError::Damaged),
        None => Record::parse(&unpack(code)?),
    })
}

/// Reads the first of the codes in `text` that is not damaged.
fn first_whole<T>(text: &str, prefix: &str, read: impl Fn(&str) -> Result<T, ReadError>) -> Result<T, ReadError> {
    let mut outcome = Err(ReadError::Foreign);
    for code in text.split(prefix).skip(1).take(MOST_CODES) {
        outcome = read(code);
        if !matches!(outcome, Err(ReadError::Damaged)) {
            break;
        }
    }
    outcome
}

fn pack(prefix: &str, json: &str) -> String {
    prefix.to_owned() + &URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 7))
}

/// The words after a code may have run into it, so these are its bytes and perhaps some more.
fn bytes_of(code: &str) -> Result<Vec<u8>, ReadError> {
    let mut digits: Vec<u8> = code.bytes().take_while(|byte| *byte != b'.').collect();
    digits.resize(digits.len().next_multiple_of(4), b'A');
    URL_SAFE_NO_PAD.decode(digits).map_err(|_| ReadError::Damaged)
}

/// What follows the zlib stream's own end is ignored.
fn unpack(code: &str) -> Result<Vec<u8>, ReadError> {
    let compressed = bytes_of(code)?;
    decompress_to_vec_zlib_with_limit(&compressed, MAX_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { ReadError::TooLarge } else { ReadError::Damaged }
    })
}
