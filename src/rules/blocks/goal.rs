//! What ends a game as a win, and the terms of a puzzle.

use serde::Deserialize;

use super::deal::PREVIEWS;
use super::notation::Checked;
use super::{Cell, Streaks};

const MOST_PREVIEWS: usize = 10;
const MOST_LINES: u64 = 100;
/// The well's frame has room to mark each clear of this one.
const LONGEST_COMBO: u32 = 15;

/// Those of [`Added`].
pub const ADDED_KEYS: &[&str] = &[
    "position.has_hold",
    "position.previews",
    "position.goals",
    "position.goals.lines",
    "position.goals.dig",
    "position.goals.combo",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Endless,
    Lines(u64),
    /// The best score in this many milliseconds.
    Score(u64),
    Dig,
    EmptyWell,
    /// A full spin that clears this many rows.
    Spin(u32),
    /// A clear that comes straight after this many others.
    Combo(u32),
}

impl Goal {
    /// The clears in a row that a combo still needs. Other goals need none.
    pub fn clears_left(self, streaks: Streaks) -> u32 {
        if let Self::Combo(combo) = self { (combo + 1).saturating_sub(streaks.combo) } else { 0 }
    }
}

/// What version 2 adds to a puzzle's position.
#[derive(Deserialize, Default, PartialEq)]
#[serde(default)]
pub struct Added {
    has_hold: bool,
    previews: Option<usize>,
    goals: Goals,
}

#[derive(Deserialize, Default, PartialEq)]
#[serde(default)]
struct Goals {
    lines: Option<u64>,
    dig: bool,
    combo: Option<u32>,
}

/// What a game asks, and what it gives to do it with.
pub struct Terms {
    pub goal: Goal,
    pub has_hold: bool,
    pub previews: usize,
    /// `None` where they never run out.
    pub pieces: Option<usize>,
}

impl Terms {
    pub fn of_mode(goal: Goal, has_hold: bool, added: &Added) -> Result<Self, String> {
        if *added != Added::default() {
            return Err("only the mode puzzle takes goals, has_hold and previews".into());
        }
        Ok(Self { goal, has_hold, previews: PREVIEWS, pieces: None })
    }

    pub fn of_puzzle(position: &Checked, added: &Added) -> Result<Self, String> {
        if position.queue.is_empty() || position.spin > Some(3) {
            return Err("a puzzle needs a queue, and a spin clears at most 3 rows".into());
        }
        let previews = added.previews.unwrap_or(PREVIEWS);
        if !(1..=MOST_PREVIEWS).contains(&previews) {
            return Err(format!("previews must be from 1 to {MOST_PREVIEWS}"));
        }
        let pieces = position.queue.len() + usize::from(added.has_hold && position.hold.is_some());
        let goal = added.goals.check(position, pieces)?;
        Ok(Self { goal, has_hold: added.has_hold, previews, pieces: Some(pieces) })
    }
}

impl Goals {
    fn check(&self, position: &Checked, pieces: usize) -> Result<Goal, String> {
        let goal = match (position.spin, self.lines, self.dig, self.combo) {
            (None, None, false, None) => Goal::EmptyWell,
            (Some(rows), None, false, None) => Goal::Spin(rows),
            (None, Some(lines), false, None) => Goal::Lines(lines),
            (None, None, true, None) => Goal::Dig,
            (None, None, false, Some(combo)) => Goal::Combo(combo),
            _ => return Err("a puzzle has only one of spin, goals.lines, goals.dig and goals.combo".into()),
        };
        match goal {
            Goal::Lines(lines) if lines <= position.lines || lines > MOST_LINES => {
                Err(format!("goals.lines must be above the {} lines cleared, and at most {MOST_LINES}", position.lines))
            }
            Goal::Dig if !position.rows.as_flattened().contains(&Some(Cell::Garbage)) => {
                Err("goals.dig needs a row with a G on the board".into())
            }
            Goal::Combo(combo) if !(1..=LONGEST_COMBO).contains(&combo) => {
                Err(format!("goals.combo must be from 1 to {LONGEST_COMBO}"))
            }
            Goal::Combo(combo) if pieces <= combo as usize => {
                Err(format!("a combo of {combo} takes {} pieces, and the puzzle has {pieces}", combo + 1))
            }
            _ => Ok(goal),
        }
    }
}
