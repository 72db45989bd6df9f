//! How a game stands, for the result sheet, the tips and the music.

use super::HerdView;
use crate::rules::herd::{Herd, Kind};
use crate::rules::{Rules, Status};
use crate::scene::tween::span;
use crate::ui::format::number;
use crate::views::{Ending, Stat, Summarise, Tips};

impl Summarise for HerdView {
    fn ending(herd: &Herd) -> Ending {
        match herd.status() {
            Status::Lost if herd.is_puzzle() => Ending::OutOfMoves,
            status => Ending::of(status),
        }
    }

    fn tension(herd: &Herd) -> f32 {
        span(herd.state().board.height().into(), 6.0, 10.0)
    }

    fn stats(&self, herd: &Herd) -> [Stat; 3] {
        let counts = herd.counts();
        // Nothing rises in a puzzle.
        let rows = if herd.is_puzzle() {
            ("herd-cleared", number(counts.rows_cleared))
        } else {
            ("herd-rounds", number(counts.rows_risen))
        };
        [("moves", number(herd.turns() as u64)), rows, ("herd-skills", number(counts.skills_used))]
    }

    fn tips(&self, herd: &Herd) -> Tips {
        let mut tips = Tips::new();
        if herd.state().board.animals.iter().any(|animal| animal.kind == Kind::Buffalo) {
            tips.push("tip-buffalo");
        }
        if herd.can_use_skill() {
            tips.push("tip-skill");
        }
        tips
    }
}
