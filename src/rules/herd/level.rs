//! The keys of a position that make it a level in which the herd rises. They came with version 2.

use serde::Deserialize;
use serde_json::Value;

use super::State;
use super::board::{HEIGHT, Kind};
use super::deal::Mix;
use super::goals::{Goals, Tally};
use super::notation::Checked;
use super::skills::SKILLED;

pub const KEYS: &[&str] = &[
    "position.kinds",
    "position.river",
    "position.goals",
    "position.goals.rises",
    "position.goals.ostrich",
    "position.goals.zebra",
    "position.goals.deer",
    "position.goals.elephant",
    "position.goals.lion",
    "position.goals.bear",
    "position.goals.buffalo",
    "position.goals.egg",
];

const LARGEST_GOAL: u64 = 999;
/// The scoreboard has room for these and the rises.
const MOST_KINDS_WANTED: usize = 3;
const WIDEST_RIVER: u8 = 6;

#[derive(Deserialize)]
pub struct Written {
    goals: Option<Value>,
    kinds: Option<String>,
    #[serde(default)]
    river: u8,
}

pub struct Level {
    pub goals: Goals,
    pub mix: Mix,
    pub river: u8,
}

impl Written {
    /// `None` if it has none of the keys.
    pub fn check(self, position: &Checked) -> Result<Option<Level>, String> {
        let Some(goals) = self.goals else {
            let is_plain = self.kinds.is_none() && self.river == 0;
            return if is_plain { Ok(None) } else { Err("kinds and river are only for a level with goals".into()) };
        };
        let river = self.river;
        if river > WIDEST_RIVER {
            return Err(format!("river is over the limit of {WIDEST_RIVER}"));
        }
        let (height, dry) = (position.board.height(), HEIGHT - river);
        if height > dry {
            return Err(format!("the board has {height} rows, and at most {dry} fit below the river"));
        }
        let mix = Mix::of_level(self.kinds.as_deref().map_or(Ok(Mix::EVERY_KIND), read_kinds)?);
        let goals = read_goals(&goals)?;
        for (kind, wanted) in goals.animals() {
            check_supply(kind, wanted, mix, position)?;
        }
        Ok(Some(Level { goals, mix, river }))
    }
}

fn read_goals(written: &Value) -> Result<Goals, String> {
    let read = |name: &str| {
        let count = written.get(name).map_or(Some(0), Value::as_u64).filter(|count| *count <= LARGEST_GOAL);
        let count = count.ok_or_else(|| format!("the goal {name} must be a whole number, at most {LARGEST_GOAL}"))?;
        Ok::<_, String>(Tally { asked: count as u16, left: count as u16 })
    };
    let mut goals = Goals { rises: read("rises")?, ..Goals::default() };
    for kind in Kind::ALL {
        goals.animals[kind as usize] = read(kind.name())?;
    }
    if goals.are_met() {
        Err(r#"the goals ask for nothing: write them as in {"rises": 5, "zebra": 3}"#.into())
    } else if goals.animals().count() > MOST_KINDS_WANTED {
        Err(format!("the goals may ask for at most {MOST_KINDS_WANTED} kinds of animal"))
    } else {
        Ok(goals)
    }
}

fn read_kinds(letters: &str) -> Result<u8, String> {
    let mut kinds = 0;
    for letter in letters.chars() {
        let kind = SKILLED.into_iter().find(|kind| kind.letter() == letter);
        kinds |= kind.ok_or_else(|| format!("{letter:?} in kinds is none of O, Z, D, E, L and P"))?.bit();
    }
    if kinds == 0 { Err("kinds is empty".into()) } else { Ok(kinds) }
}

fn check_supply(kind: Kind, wanted: u16, mix: Mix, position: &Checked) -> Result<(), String> {
    let count_of = |kind: Kind| {
        let rows = position.queue.iter().chain([&position.board]);
        rows.flat_map(|row| &row.animals).filter(|animal| animal.kind == kind).count()
    };
    let written = count_of(kind);
    let parent = match kind {
        Kind::Deer => Some(Kind::Deer),
        Kind::Egg => Some(Kind::Ostrich),
        _ => None,
    };
    let has_parent = parent.is_some_and(|parent| count_of(parent) > 0 || mix.has(parent));
    let skills_make_more = has_parent && position.meter.charges() > 0;
    if written >= wanted.into() || mix.has(kind) || skills_make_more {
        return Ok(());
    }
    Err(format!("the goal {} is {wanted}, but the board and queue hold {written} and none is dealt", kind.name()))
}

/// Adds the keys to a report, with what is left of each goal.
pub fn report(state: &State, mix: Mix, report: &mut Value) {
    let Some(goals) = state.goals else { return };
    if goals.rises.asked > 0 {
        report["goals"]["rises"] = goals.rises.left.into();
    }
    for (kind, left) in goals.animals() {
        report["goals"][kind.name()] = left.into();
    }
    report["kinds"] = SKILLED.into_iter().filter(|kind| mix.has(*kind)).map(Kind::letter).collect::<String>().into();
    report["river"] = state.river.into();
}
