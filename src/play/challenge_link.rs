//! A challenge: a deal and a claimed result, in a code that is short enough to read. `docs/records.md` describes it.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::{Map, Value};

use super::record::{ReadError, Record};
use crate::rules::MAX_NUMBER;

pub(super) const PREFIX: &str = "clearing-challenge.";
/// A link is under 200 characters, and 100 are left for the site's address.
const LONGEST_CODE: usize = 199 - 100 - "#".len();
const CHECK_DIGITS: usize = 6;

#[derive(Clone, Debug)]
pub struct ChallengeLink {
    /// It has no moves, and names its level instead of holding a position.
    pub start: Record,
    /// The rank that the sender says they reached. No moves come with it, so nothing proves it.
    pub claim: Option<i64>,
    pub is_aided: bool,
}

impl ChallengeLink {
    /// `None` for a deal that cannot be named in so few characters, such as a written position.
    pub fn code(&self) -> Option<String> {
        let Record { game, mode, .. } = &self.start;
        let claim = self.claim.map_or("open".into(), |rank| rank.to_string());
        let aided = if self.is_aided && self.claim.is_some() { "_aided" } else { "" };
        let body = format!("{game}.{}.{}.{claim}{aided}", mode.as_ref()?, write_deal(&self.start)?);
        Some(format!("{PREFIX}{body}.{}", check_of(&body))).filter(|code| code.len() <= LONGEST_CODE)
    }

    /// `code` follows the prefix. The words after it may have run into it.
    pub(super) fn read(code: &str) -> Result<Self, ReadError> {
        let code = code.get(..LONGEST_CODE).unwrap_or(code);
        let fields: Vec<_> = code.splitn(5, '.').collect();
        let [game, mode, deal, claim, rest] = fields[..] else { return Err(ReadError::Damaged) };
        if !rest.starts_with(&check_of(&fields[..4].join("."))) {
            return Err(ReadError::Damaged);
        }
        let start = read_deal(game, mode, deal)?;
        let (claim, is_aided) = claim.strip_suffix("_aided").map_or((claim, false), |claim| (claim, true));
        let claim = match claim.parse::<i64>() {
            Ok(rank) if rank.unsigned_abs() <= MAX_NUMBER => Some(rank),
            _ if claim == "open" => None,
            _ => return Err(ReadError::Damaged),
        };
        Ok(Self { start, claim, is_aided })
    }
}

fn check_of(body: &str) -> String {
    format!("{:0CHECK_DIGITS$x}", crc32fast::hash(body.as_bytes()) & 0xff_ffff)
}

fn write_deal(start: &Record) -> Option<String> {
    let is_word = |text: &str| text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    if start.position.is_some() {
        return None;
    }
    let mut deal = start.seed.to_string();
    if start.version() > 1 {
        write!(deal, "_v{}", start.version()).ok()?;
    }
    if let Some(id) = &start.level {
        write!(deal, "_id-{}", is_word(id).then_some(id)?).ok()?;
    }
    let options: BTreeMap<String, Value> =
        serde_json::from_str(start.options.as_ref().map_or("{}", |options| options.get())).ok()?;
    for (key, value) in options {
        let written = value.as_str().map_or_else(|| value.to_string(), Into::into);
        let is_plain_key = key != "id" && key.bytes().all(|byte| byte.is_ascii_lowercase());
        if !is_plain_key || !is_word(&written) || read_value(&written) != value {
            return None;
        }
        write!(deal, "_{key}-{written}").ok()?;
    }
    Some(deal)
}

fn read_deal(game: &str, mode: &str, deal: &str) -> Result<Record, ReadError> {
    let mut parts = deal.split('_');
    let seed = parts.next().unwrap_or_default();
    let seed: u64 = seed.parse().map_err(|_| ReadError::Seed(seed.into()))?;
    let mut record = serde_json::json!({"game": game, "mode": mode, "seed": seed});
    let mut options = Map::new();
    for part in parts {
        match part.split_once('-') {
            Some(("id", id)) => record["level"] = id.into(),
            Some((key, value)) => _ = options.insert(key.into(), read_value(value)),
            None => record["version"] = read_value(part.strip_prefix('v').ok_or(ReadError::Damaged)?),
        }
    }
    if !options.is_empty() {
        record["options"] = options.into();
    }
    Record::parse(record.to_string().as_bytes())
}

fn read_value(written: &str) -> Value {
    written.parse::<u64>().map_or_else(|_| written.into(), Value::from)
}
