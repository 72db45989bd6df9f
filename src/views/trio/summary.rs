//! How a game stands, for the scoreboard, the result sheet, the tips and the music.

use std::rc::Rc;

use super::TrioView;
use crate::rules::trio::{TRAY, Trio};
use crate::rules::{Rules, Status};
use crate::scene::atlas as art;
use crate::scene::tween::span;
use crate::ui::Ui;
use crate::ui::format::number;
use crate::views::{Animate, Ending, Goal, GoalIcon, Headline, Stat, Summarise, Tips};

/// With this many tiles in the tray, the player is warned.
pub const CROWDED_TRAY: usize = TRAY - 2;

/// In the heap, on the shelf and in the tray.
fn tiles_left(trio: &Trio) -> u64 {
    (trio.left.count() + trio.shelf.len() + trio.tray.len()) as u64
}

impl Summarise for TrioView {
    fn ending(trio: &Trio) -> Ending {
        match trio.status() {
            Status::Lost => Ending::LostBy("trio-lost"),
            status => Ending::of(status),
        }
    }

    fn headline(&self, trio: &Trio) -> Headline {
        let left = tiles_left(trio) + 3 * self.pending_triples.len() as u64;
        let mut headline = Headline { figure: Some(("trio-left", number(left))), ..Headline::default() };
        let slots = ("trio-free-slots", number(trio.tray.remaining_capacity() as u64));
        headline.goals.push(Goal { icon: Some(GoalIcon::Picture(art::MEADOW_BASKET)), ..slots.into() });
        if self.layout.panel.score.is_none() {
            headline.goals.push(("score", number(self.shown_score(trio))).into());
        }
        headline
    }

    fn level_goal(trio: &Trio, ui: &mut Ui) -> Rc<str> {
        ui.translate_count("trio-goal", trio.kinds.len() as u64)
    }

    fn name_subject(trio: &Trio, kind: u32, ui: &mut Ui) -> Rc<str> {
        super::describe::name_of_face(super::tile::TileFace::of(kind as u16, trio), ui)
    }

    fn tension(trio: &Trio) -> f32 {
        span(trio.tray.len() as f32, 3.0, 6.0)
    }

    fn stats(&self, trio: &Trio) -> [Stat; 3] {
        [
            ("trio-triples", number(trio.triples)),
            ("trio-left", number(tiles_left(trio))),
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
