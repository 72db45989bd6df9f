//! How a game stands, for the result sheet, the tips and the music.

use serde::Deserialize;
use serde_json::Value;

use super::BlocksView;
use super::finesse::{Finesse, Presses};
use crate::rules::blocks::{Blocks, Goal};
use crate::rules::{Rules, Status};
use crate::scene::tween::span;
use crate::ui::format::{clock, number, short};
use crate::views::{Ending, Stat, Summarise, Tips};

pub fn lines(blocks: &Blocks) -> Stat {
    ("blocks-lines", number(blocks.lines))
}

pub fn pieces(blocks: &Blocks) -> Stat {
    ("blocks-pieces", number(blocks.turns() as u64))
}

/// Pieces a second.
pub fn pace(blocks: &Blocks) -> Stat {
    let hundredths = 100_000 * blocks.turns() as u64 / blocks.elapsed_ms.max(1000);
    ("blocks-pace", short(format_args!("{}.{:02}", hundredths / 100, hundredths % 100)))
}

fn presses(Presses(used, needed): Presses) -> Stat {
    let value = if used == 0 { short(format_args!("–")) } else { short(format_args!("{used} / {needed}")) };
    ("blocks-finesse", value)
}

impl Summarise for BlocksView {
    fn ending(blocks: &Blocks) -> Ending {
        match blocks.status() {
            Status::Won if matches!(blocks.goal, Goal::Score(_)) => Ending::OutOfTime,
            Status::Lost if blocks.pieces_left == Some(0) => Ending::OutOfPieces,
            status => Ending::of(status),
        }
    }

    fn tension(blocks: &Blocks) -> f32 {
        span(blocks.well.height() as f32, 10.0, 17.0)
    }

    fn stats(&self, blocks: &Blocks) -> [Stat; 3] {
        let first = if !blocks.mode.race {
            lines(blocks)
        } else if blocks.status() == Status::Won {
            // A finished race has its time as its result.
            pieces(blocks)
        } else {
            ("time", clock(blocks.elapsed_ms, 1))
        };
        let second = if blocks.mode.timed { pace(blocks) } else { pieces(blocks) };
        [first, second, presses(self.finesse.total(blocks.turns()))]
    }

    fn tally(&self) -> Option<Value> {
        if self.finesse.is_empty() { None } else { serde_json::to_value(&self.finesse).ok() }
    }

    fn restore_tally(&mut self, tally: &Value) {
        self.finesse = Finesse::deserialize(tally).unwrap_or_default();
    }

    fn tips(&self, blocks: &Blocks) -> Tips {
        let mut tips = Tips::new();
        if self.has_spun || matches!(blocks.goal, Goal::Spin(_)) {
            tips.push("tip-spin");
        }
        tips
    }
}
