//! The short form of a shared game. `docs/records.md` describes it, and `tests/fixtures/short-codes` pins it.
//!
//! Reading uses only the rules. Writing may choose as it likes, since it reads back whatever it writes.

mod blocks;
mod coder;
mod gems;
mod line;
mod start;
mod trio;

use super::record::{ReadError, Record};
use super::session::Session;
use crate::rules::Rules;
use crate::rules::blocks::Blocks;
use crate::rules::gems::Gems;
use crate::rules::trio::Trio;
use coder::{Place, Reader, Writer};
use line::Line;
use start::Walk;

/// The body's length in two bytes, and its CRC-32 in four.
const FRAME_BYTES: usize = 6;
/// No game with more moves fits, and the work would be felt.
const MOST_MOVES: usize = 100_000;

/// The truest form that takes at most `room` bytes, or failing that the shortest. `None` if the game has no such form.
pub fn write(record: &Record, room: usize) -> Option<Vec<u8>> {
    if record.moves.len() > MOST_MOVES {
        return None;
    }
    let start = Record { moves: Vec::new(), ..record.clone() };
    let lines = shorten(&start, &record.moves)?;
    let exact = pack(&start, &lines).filter(|bytes| read(bytes).is_ok_and(|read| is_same_record(&read, record)));
    if record.game != Blocks::NAME || exact.as_ref().is_some_and(|bytes| bytes.len() <= room) {
        return exact;
    }
    let smoothed = smooth(&start, record, room);
    exact.into_iter().chain(smoothed).min_by_key(Vec::len)
}

/// Whatever follows the code's own end is ignored.
pub fn read(bytes: &[u8]) -> Result<Record, ReadError> {
    let (length, rest) = bytes.split_first_chunk().ok_or(ReadError::Damaged)?;
    let (checksum, rest) = rest.split_first_chunk().ok_or(ReadError::Damaged)?;
    let body = rest.get(..u16::from_be_bytes(*length).into()).ok_or(ReadError::Damaged)?;
    if crc32fast::hash(body) != u32::from_be_bytes(*checksum) {
        return Err(ReadError::Damaged);
    }
    let mut reader = Reader::new(body);
    let start = Walk::default().read(Place::default(), &mut reader)?;
    let start = Record { moves: Vec::new(), ..Record::parse(start.to_string().as_bytes())? };
    let moves = expand(&start, &line::read(&mut reader)?)?;
    Ok(Record { moves, ..start })
}

fn smooth(start: &Record, record: &Record, room: usize) -> Option<Vec<u8>> {
    let smoothing = blocks::Smoothing::of(rules_at(start).ok()?, &record.moves)?;
    let mut smoothed = None;
    for unit in blocks::UNITS {
        let Some(bytes) = smoothing.lines(unit).and_then(|lines| pack(start, &lines)) else { continue };
        let is_true = read(&bytes).is_ok_and(|read| {
            smoothing.is_played_by(&read.moves) && is_same_record(&Record { moves: Vec::new(), ..read }, start)
        });
        if is_true && smoothed.insert(bytes).len() <= room {
            break;
        }
    }
    smoothed
}

fn pack(start: &Record, lines: &[Line]) -> Option<Vec<u8>> {
    let mut start = as_value(start)?;
    start.as_object_mut()?.remove("moves");
    let mut writer = Writer::new();
    Walk::default().write(&start, Place::default(), &mut writer);
    line::write(lines, &mut writer);
    let body = writer.finish();

    let mut bytes = Vec::with_capacity(FRAME_BYTES + body.len());
    bytes.extend(u16::try_from(body.len()).ok()?.to_be_bytes());
    bytes.extend(crc32fast::hash(&body).to_be_bytes());
    bytes.extend(body);
    Some(bytes)
}

fn shorten(start: &Record, moves: &[String]) -> Option<Vec<Line>> {
    let lines = moves.iter().map(|written| Line::of_move(written));
    match start.game.as_str() {
        Gems::NAME => Some(lines.map(gems::shorten).collect()),
        Trio::NAME => trio::shorten(rules_at(start).ok()?, moves),
        _ => Some(lines.collect()),
    }
}

fn expand(start: &Record, lines: &[Line]) -> Result<Vec<String>, ReadError> {
    let moves = match start.game.as_str() {
        Blocks::NAME => blocks::expand(rules_at(start)?, lines),
        Gems::NAME => lines.iter().map(gems::expand).collect(),
        Trio::NAME => trio::expand(rules_at(start)?, lines),
        _ => Some(lines.iter().map(Line::to_string).collect()),
    };
    moves.ok_or(ReadError::Damaged)
}

fn rules_at<R: Rules>(start: &Record) -> Result<R, ReadError> {
    let (session, _rejected) = Session::<R>::open(start.clone())?;
    Ok(session.rules().clone())
}

fn as_value(record: &Record) -> Option<serde_json::Value> {
    serde_json::from_str(&record.to_json()).ok()
}

/// The spacing and the order of a position's keys do not count.
fn is_same_record(first: &Record, second: &Record) -> bool {
    as_value(first).is_some_and(|first| Some(first) == as_value(second))
}
