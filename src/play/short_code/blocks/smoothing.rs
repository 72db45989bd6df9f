//! Rewrites a game of Blocks as scripts, and gives each a pace so that the whole takes exactly as long as it did.

use super::paths::{SLOWEST, script_for};
use super::script::{Pace, Script};
use super::turns::{Handling, Turn, Turns};
use crate::play::short_code::line::Line;
use crate::rules::blocks::Blocks;

/// What a pace is a multiple of, in milliseconds: from the truest to the shortest to write.
pub const UNITS: [u32; 5] = [10, 25, 60, 150, 400];
/// More pauses than any script has.
const MOST_PAUSES: u32 = 255;

pub struct Smoothing {
    turns: Turns,
    /// One for each whole turn. A turn without one is written move by move.
    scripts: Vec<Option<Script>>,
}

struct Timing {
    pace: Pace,
    milliseconds: u64,
}

impl Smoothing {
    pub fn of(start: Blocks, moves: &[String]) -> Option<Self> {
        let turns = Turns::of(start, moves)?;
        let scripts = turns.whole.iter().map(script_for).collect();
        Some(Self { turns, scripts })
    }

    pub fn lines(&self, unit: u32) -> Option<Vec<Line>> {
        let mut timings = self.timings(unit)?.into_iter();
        let mut lines = Vec::new();
        let mut written_unit = 1;
        for (turn, script) in self.turns.whole.iter().zip(&self.scripts) {
            let Some(script) = script else {
                write_exactly(&turn.handling, &mut lines);
                continue;
            };
            let Pace { milliseconds, longer } = timings.next()?.pace;
            let unit = if milliseconds.is_multiple_of(unit) { unit } else { 1 };
            if unit != written_unit {
                lines.push(Line::new("unit", &[unit as i32]));
                written_unit = unit;
            }
            lines.push(Line::new("piece", &[(milliseconds / unit) as i32, longer as i32]));
            script.write(&mut lines);
        }
        write_exactly(&self.turns.unfinished, &mut lines);
        Some(lines)
    }

    /// Whether `moves` lock every piece where it was locked, for the same points, and end alike at the same time.
    pub fn is_played_by(&self, moves: &[String]) -> bool {
        let Some(theirs) = Turns::of(self.turns.start.clone(), moves) else { return false };
        let is_alike = |(ours, theirs): (&Turn, &Turn)| {
            ours.locked.canonical() == theirs.locked.canonical() && ours.ends_in(&theirs.after)
        };
        theirs.end == self.turns.end
            && theirs.whole.len() == self.turns.whole.len()
            && self.turns.whole.iter().zip(&theirs.whole).all(is_alike)
    }

    /// One for each script. What rounding takes from a turn is given to the next.
    fn timings(&self, unit: u32) -> Option<Vec<Timing>> {
        let with_scripts = self.turns.whole.iter().zip(&self.scripts);
        let scripted: Vec<_> = with_scripts.filter_map(|(turn, script)| Some((turn, script.as_ref()?))).collect();
        let mut timings = Vec::new();
        let mut owed = 0;
        for (turn, script) in &scripted {
            owed += turn.milliseconds();
            let timing = rounded_timing(turn, script, unit, owed)?;
            owed = owed.checked_sub(timing.milliseconds)?;
            timings.push(timing);
        }
        // What is still owed goes to the last turns that can take it.
        for ((turn, script), timing) in scripted.iter().zip(&mut timings).rev() {
            if owed == 0 {
                break;
            }
            let exact = exact_timing(turn, script, timing.milliseconds + owed)?;
            if exact.milliseconds > timing.milliseconds {
                owed -= exact.milliseconds - timing.milliseconds;
                *timing = exact;
            }
        }
        (owed == 0).then_some(timings)
    }
}

fn write_exactly(handling: &Handling, lines: &mut Vec<Line>) {
    lines.extend(handling.steps.iter().map(|step| Line::of_move(&step.to_string())));
}

/// The longest that a script can take, up to `most` milliseconds, at a multiple of `unit`.
fn rounded_timing(turn: &Turn, script: &Script, unit: u32, most: u64) -> Option<Timing> {
    let pace = |units| Pace { milliseconds: units * unit, longer: 0 };
    let time = |units| time_taken(turn, script, pace(units));
    let slowest = last_where(SLOWEST.milliseconds.div_ceil(unit), |units| time(units) <= most);
    let milliseconds = time(slowest);
    // Of the paces that take this long, the smallest is the shortest to write.
    let units = last_where(slowest, |units| units == 0 || time(units - 1) < milliseconds);
    (milliseconds <= most).then_some(Timing { pace: pace(units), milliseconds })
}

/// As [`rounded_timing`], to the millisecond.
fn exact_timing(turn: &Turn, script: &Script, most: u64) -> Option<Timing> {
    let rounded = rounded_timing(turn, script, 1, most)?.pace;
    let pace = |longer| Pace { longer, ..rounded };
    let longer = last_where(MOST_PAUSES, |longer| time_taken(turn, script, pace(longer)) <= most);
    Some(Timing { pace: pace(longer), milliseconds: time_taken(turn, script, pace(longer)) })
}

/// A script that cannot be followed at this pace counts as endless.
fn time_taken(turn: &Turn, script: &Script, pace: Pace) -> u64 {
    turn.played_by(script, pace).map_or(u64::MAX, |game| game.elapsed_ms)
}

/// The last of `0..=most` for which `holds` does, given that it holds up to some number and not after. Otherwise 0.
fn last_where(most: u32, holds: impl Fn(u32) -> bool) -> u32 {
    let mut low = 0;
    let mut high = most;
    while low < high {
        let middle = (low + high).div_ceil(2);
        if holds(middle) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    low
}
