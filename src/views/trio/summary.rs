//! How a game stands, for the scoreboard, the result sheet, the tips and the music.

use std::rc::Rc;

use super::TrioView;
use super::orders::FEW_TAKES;
use super::tile::TileFace;
use crate::rules::trio::{Mark, TRAY, Trio};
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
            Status::Lost if trio.has_missed_order() => Ending::LostBy("trio-order-missed"),
            Status::Lost if trio.is_stuck() => Ending::LostBy("trio-stuck"),
            Status::Lost => Ending::LostBy("trio-lost"),
            status => Ending::of(status),
        }
    }

    fn headline(&self, trio: &Trio) -> Headline {
        let left = tiles_left(trio) + self.pending_triples.iter().map(|triple| triple.count).sum::<u64>();
        let mut headline = Headline { figure: Some(("trio-left", number(left))), ..Headline::default() };
        let slots = ("trio-free-slots", number(trio.tray.remaining_capacity() as u64));
        headline.goals.push(Goal { icon: Some(GoalIcon::Picture(art::MEADOW_BASKET)), ..slots.into() });
        // On a small screen the stalls and the panel show the rest.
        if self.layout.panel.score.is_some() {
            return headline;
        }
        if let Some(order) = trio.next_order().or(trio.orders.last()) {
            let icon = Some(GoalIcon::Picture(TileFace::of(order.kind, trio).drawing().picture));
            let is_met = !order.is_open();
            let key = if is_met { "trio-orders" } else { "trio-order-due" };
            headline.goals.push(Goal { key, value: number(order.takes.into()), icon, is_met });
        }
        headline.goals.push(("score", number(self.shown_score(trio))).into());
        headline
    }

    fn level_goal(trio: &Trio, ui: &mut Ui) -> Rc<str> {
        let has = |wanted: fn(Mark) -> bool| trio.marked().any(|(_, mark)| wanted(mark));
        let key = if trio.next_order().is_some() {
            "trio-goal-orders"
        } else if has(|mark| matches!(mark, Mark::Lock(_))) {
            "trio-goal-locks"
        } else if has(|mark| mark == Mark::Chain) {
            "trio-goal-chains"
        } else if has(|mark| matches!(mark, Mark::Ice(_))) {
            "trio-goal-ice"
        } else if has(Mark::hides_face) {
            "trio-goal-hidden"
        } else if trio.wild.is_some() {
            "trio-goal-wild"
        } else {
            "trio-goal"
        };
        ui.translate_count(key, trio.kinds.len() as u64)
    }

    fn name_subject(trio: &Trio, kind: u32, ui: &mut Ui) -> Rc<str> {
        super::describe::name_of_face(TileFace::of(kind as u16, trio), ui)
    }

    fn tension(trio: &Trio) -> f32 {
        let lateness = trio.next_order().map_or(0.0, |order| span(order.takes as f32, 2.0 * FEW_TAKES as f32, 2.0));
        span(trio.tray.len() as f32, 3.0, 6.0).max(lateness)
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
        let mut add = |tip| {
            if !tips.contains(&tip) {
                _ = tips.try_push(tip);
            }
        };
        if trio.next_order().is_some() {
            add("tip-trio-order");
        }
        if trio.at_hand().any(|id| trio.is_wild(id) && !trio.is_veiled(id)) {
            add("tip-trio-wild");
        } else if trio.wild.is_some() && trio.triples > 0 {
            add("tip-trio-spare");
        }
        for (_, mark) in trio.marked().filter(|(id, _)| !self.animations.tile(*id).cover.hides_face) {
            add(match mark {
                Mark::Ice(_) => "tip-trio-ice",
                Mark::Chain => "tip-trio-chain",
                Mark::FaceDown => "tip-trio-face-down",
                Mark::Cloud => "tip-trio-cloud",
                Mark::Key(_) | Mark::Lock(_) => "tip-trio-lock",
            });
        }
        tips
    }
}
