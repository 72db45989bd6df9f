//! Blocks' shorthand: `piece PACE LONGER` begins a script, which stands for a piece's moves and waits.

mod paths;
mod script;
mod smoothing;
mod turns;

pub use smoothing::{Smoothing, UNITS};

use super::line::Line;
use crate::play::record::MAX_MOVES;
use crate::rules::blocks::{Blocks, Move};
use crate::rules::{Events, Rules, Step};
use script::{Pace, Script};

pub fn expand(mut game: Blocks, lines: &[Line]) -> Option<Vec<String>> {
    let mut steps = Vec::new();
    let mut unit: u32 = 1;
    let mut lines = lines.iter();
    while let Some(line) = lines.next() {
        match line.parts() {
            ("unit", &[milliseconds]) => unit = milliseconds.try_into().ok()?,
            ("piece", &[units, longer]) => {
                let milliseconds = unit.checked_mul(units.try_into().ok()?)?;
                let pace = Pace { milliseconds, longer: longer.try_into().ok()? };
                steps.extend(Script::read(&mut lines)?.play(pace, &mut game)?);
            }
            _ => {
                let step = Step::parse::<Blocks>(&line.to_string()).ok()?;
                game.step(&step, &mut Events::ignored()).ok()?;
                steps.push(step);
            }
        }
        if steps.len() > MAX_MOVES {
            return None;
        }
    }
    Some(steps.iter().map(Step::to_string).collect())
}

/// Adds a step, and makes two waits in a row into one.
fn append(steps: &mut Vec<Step<Move>>, step: Step<Move>) {
    if !steps.last_mut().is_some_and(|last| last.absorb(&step)) {
        steps.push(step);
    }
}
