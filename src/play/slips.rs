//! Keys that nothing reads, and that look like an attempt at one that something does.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use serde_json::value::RawValue;

use super::record::Record;

/// What any record may have. A game adds those of its position.
const RECORD_KEYS: &[&str] =
    &["version", "game", "mode", "level", "seed", "options", "options.level", "position", "moves", "assisted"];
/// Saves, built-in levels, `clearing bot` and `clearing sim` write these.
const OWN_KEYS: &[&str] = &["save", "stars", "status", "score", "rejected", "warnings"];
/// Every key in here is meant as a goal, however it is spelt.
pub const GOALS: &str = "position.goals";
/// Of one object. A file with more was not written by hand.
const MOST_KEYS: usize = 200;
/// A shorter key with two letters wrong is more likely another word.
const SHORTEST_WITH_TWO_WRONG: usize = 6;

/// Keys are written with those around them, as in `position.goals.colors`.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub key: String,
    pub remedy: Remedy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    /// The key that was meant.
    Key(&'static str),
    /// It is among the goals, and is like none of them.
    OtherGoal,
    /// It is right, in a record of version 2.
    Version,
}

impl Slip {
    /// Whether it was meant as `object`, or as a key within it.
    pub fn is_in(&self, object: &str) -> bool {
        if let Remedy::Key(meant) = self.remedy { meant.starts_with(object) } else { self.key.starts_with(object) }
    }
}

/// In English, for the command line.
impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(meant) => write!(f, "did you mean {meant:?}?"),
            Self::OtherGoal => f.write_str("there is no such goal"),
            Self::Version => f.write_str(r#"it needs "version": 2"#),
        }
    }
}

/// The keys of a record at every depth, beside those that its game reads.
pub struct Keys {
    written: Vec<Key>,
    known: Vec<&'static str>,
    /// Those that its game would read in a later version.
    later: &'static [&'static str],
}

struct Key {
    /// Empty at the top.
    object: &'static str,
    name: String,
}

impl Key {
    fn is(&self, known: &str) -> bool {
        split(known) == (self.object, &self.name)
    }
}

impl Keys {
    pub fn of(record: &Record, position_keys: &[&'static str], added_keys: &'static [&'static str]) -> Self {
        let top = record.written_keys.iter().take(MOST_KEYS).map(|name| Key { object: "", name: name.clone() });
        let (added, later) = if record.version() >= 2 { (added_keys, &[][..]) } else { (&[][..], added_keys) };
        let mut keys = Self { written: top.collect(), known: [RECORD_KEYS, position_keys, added].concat(), later };
        for (object, value) in [("options", &record.options), ("position", &record.position)] {
            if let Some(value) = value {
                keys.add_members(object, value);
            }
        }
        keys
    }

    pub fn slips(&self) -> Vec<Slip> {
        let is_own = |key: &Key| OWN_KEYS.iter().any(|own| key.is(own));
        let unknown = self.written.iter().filter(|key| !self.is_known(key) && !is_own(key));
        let slip = |key: &Key| {
            let remedy = match self.meant_by(key) {
                _ if self.later.iter().any(|later| key.is(later)) => Remedy::Version,
                Some(meant) => Remedy::Key(meant),
                None if key.object == GOALS => Remedy::OtherGoal,
                None => return None,
            };
            let path = if key.object.is_empty() { key.name.clone() } else { format!("{}.{}", key.object, key.name) };
            Some(Slip { key: path, remedy })
        };
        unknown.filter_map(slip).collect()
    }

    pub fn could_have_goals(&self) -> bool {
        self.known.contains(&GOALS)
    }

    pub fn has_a_goal(&self) -> bool {
        self.written.iter().any(|key| key.object == GOALS && self.is_known(key))
    }

    fn add_members(&mut self, object: &'static str, value: &RawValue) {
        let members: BTreeMap<String, &RawValue> = serde_json::from_str(value.get()).unwrap_or_default();
        for (name, member) in members.into_iter().take(MOST_KEYS) {
            let key = Key { object, name };
            let mut objects = self.known.iter().map(|known| split(known).0);
            if let Some(inner) = objects.find(|inner| !inner.is_empty() && key.is(inner)) {
                self.add_members(inner, member);
            }
            self.written.push(key);
        }
    }

    fn is_known(&self, key: &Key) -> bool {
        self.known.iter().any(|known| key.is(known))
    }

    /// A key of the same object that is spelt nearly alike, or one of another object that is spelt alike.
    fn meant_by(&self, key: &Key) -> Option<&'static str> {
        let name = folded(&key.name);
        let distance = |known: &'static str| {
            let (object, known_name) = split(known);
            let known_name = folded(known_name);
            let is_beside = object == key.object;
            // Beside `game`, `name` is something else.
            let is_absent = !self.written.iter().any(|written| written.is(known));
            let allowed = match (is_beside, is_absent) {
                (true, true) if known_name.len() >= SHORTEST_WITH_TWO_WRONG => 2,
                (true, true) => 1,
                (true, false) | (false, true) => 0,
                (false, false) => return None,
            };
            let is_near_in_length = name.len().abs_diff(known_name.len()) <= allowed;
            let distance = is_near_in_length.then(|| strsim::osa_distance(&name, &known_name))?;
            // `move` is as near to `mode` as to `moves`, but begins like the second.
            let alike_at_start =
                name.bytes().zip(known_name.bytes()).take_while(|(ours, theirs)| ours == theirs).count();
            (distance <= allowed).then_some((!is_beside, distance, Reverse(alike_at_start), known))
        };
        self.known.iter().copied().filter_map(distance).min().map(|(.., known)| known)
    }
}

/// The object that a key is in, and its own name.
fn split(key: &str) -> (&str, &str) {
    key.rsplit_once('.').unwrap_or(("", key))
}

/// So that `skillsUsed` and `Skills used` are both `skills_used`.
fn folded(name: &str) -> String {
    name.replace(['_', '-', ' '], "").to_ascii_lowercase()
}
