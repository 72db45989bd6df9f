//! How a game stands, for the result sheet, the tips and the music.

use super::TrioView;
use crate::rules::trio::{TRAY, Trio};
use crate::rules::{Rules, Status};
use crate::scene::tween::span;
use crate::ui::format::number;
use crate::views::{Ending, Stat, Summarise, Tips};

/// With this many tiles in the tray, the player is warned.
pub const CROWDED_TRAY: usize = TRAY - 2;

impl Summarise for TrioView {
    fn ending(trio: &Trio) -> Ending {
        match trio.status() {
            Status::Lost => Ending::LostBy("trio-lost"),
            status => Ending::of(status),
        }
    }

    fn tension(trio: &Trio) -> f32 {
        span(trio.tray.len() as f32, 3.0, 6.0)
    }

    fn stats(&self, trio: &Trio) -> [Stat; 3] {
        [
            ("trio-triples", number(trio.triples)),
            ("trio-left", number((trio.left.count() + trio.shelf.len()) as u64)),
            ("trio-tools", number(trio.tools_used)),
        ]
    }

    fn tips(&self, trio: &Trio) -> Tips {
        let mut tips = Tips::new();
        if trio.tray.len() >= CROWDED_TRAY && trio.can_lift() {
            tips.push("tip-tools");
        }
        if !trio.shelf.is_empty() {
            tips.push("tip-shelf");
        }
        tips
    }
}
