//! How a game stands, for the scoreboard, the result sheet, the tips and the music.

use std::rc::Rc;

use serde::Deserialize;
use serde_json::Value;

use super::BlocksView;
use super::finesse::{Finesse, Presses};
use crate::rules::blocks::{Blocks, COLUMNS, Goal, PREVIEWS};
use crate::rules::{Rules, Status};
use crate::scene::atlas as art;
use crate::scene::tween::span;
use crate::ui::Ui;
use crate::ui::format::{clock, hundredths, number, short};
use crate::views::{self, Ending, GoalIcon, Headline, Stat, Summarise, Tips};

/// With less time left than this, it is shown in tenths.
const LAST_MS: u64 = 10_000;

pub fn lines(blocks: &Blocks) -> Stat {
    ("blocks-lines", number(blocks.lines))
}

pub fn pieces(blocks: &Blocks) -> Stat {
    ("blocks-pieces", number(blocks.turns() as u64))
}

/// Pieces a second.
pub fn pace(blocks: &Blocks) -> Stat {
    let count = 100_000 * blocks.turns() as u64 / blocks.elapsed_ms.max(1000);
    ("blocks-pace", hundredths(count))
}

fn attack(blocks: &Blocks) -> Stat {
    ("blocks-sent", number(blocks.sent.into()))
}

fn presses(Presses(used, needed): Presses) -> Stat {
    let value = if used == 0 { short(format_args!("–")) } else { short(format_args!("{used} / {needed}")) };
    ("blocks-finesse", value)
}

/// What is left to do, or of the time.
fn goal(blocks: &Blocks) -> views::Goal {
    let (stat, picture) = match blocks.goal {
        Goal::Endless if blocks.mode.has_opponent => (attack(blocks), None),
        Goal::Endless => (lines(blocks), None),
        Goal::Lines(goal) => (("blocks-lines-left", number(goal.saturating_sub(blocks.lines))), None),
        Goal::Score(limit) => {
            let left = limit - blocks.elapsed_ms;
            let value = if left < LAST_MS { clock(left, 1) } else { clock(left.next_multiple_of(1000), 0) };
            (("blocks-time-left", value), None)
        }
        Goal::Dig => (("blocks-garbage", number(blocks.garbage_left().into())), Some(art::BLOCKS_G)),
        // An opener begins with none, and 0 would read as done.
        Goal::EmptyWell if blocks.well.height() == 0 => {
            (("blocks-to-clear", short(format_args!("–"))), Some(art::BLOCKS_G))
        }
        Goal::EmptyWell => (("blocks-to-clear", number(cells(blocks) as u64)), Some(art::BLOCKS_G)),
        Goal::Combo(_) => (("blocks-clears-left", number(blocks.goal.clears_left(blocks.streaks).into())), None),
        Goal::Spin(rows) => (("blocks-spin-rows", number(rows.into())), Some(art::BLOCKS_T)),
    };
    let is_met = blocks.status() == Status::Won && !matches!(blocks.goal, Goal::Score(_) | Goal::Endless);
    let flame = matches!(blocks.goal, Goal::Combo(_)).then_some(GoalIcon::Shape(art::ICONS_FLAME));
    views::Goal { icon: picture.map(GoalIcon::Picture).or(flame), is_met, ..stat.into() }
}

fn cells(blocks: &Blocks) -> usize {
    blocks.well.0.iter().map(|column| column.count_ones() as usize).sum()
}

impl Summarise for BlocksView {
    fn ending(blocks: &Blocks) -> Ending {
        match blocks.status() {
            Status::Won if matches!(blocks.goal, Goal::Score(_)) => Ending::OutOfTime,
            Status::Lost if blocks.is_combo_out_of_reach() => Ending::LostBy("blocks-no-combo"),
            Status::Lost if blocks.pieces_left == Some(0) => Ending::OutOfPieces,
            status => Ending::of(status),
        }
    }

    fn headline(&self, blocks: &Blocks) -> Headline {
        let figure = match (blocks.pieces_left, &blocks.versus) {
            (Some(left), _) => Some(("pieces-left", number(left as u64))),
            (_, Some(versus)) => Some(("blocks-rounds", short(format_args!("{} – {}", versus.wins, versus.losses)))),
            _ => blocks.mode.race.then(|| ("time", clock(blocks.elapsed_ms, 1))),
        };
        let is_last_piece = blocks.pieces_left == Some(1) && blocks.turns() > 0;
        let is_short_of_time = matches!(blocks.goal, Goal::Score(limit) if limit - blocks.elapsed_ms < LAST_MS);
        let is_urgent = (is_last_piece || is_short_of_time) && blocks.status() == Status::Playing;
        Headline { figure, is_urgent, goals: [goal(blocks)].into_iter().collect() }
    }

    fn level_goal(blocks: &Blocks, ui: &mut Ui) -> Rc<str> {
        let left = blocks.pieces_left.unwrap_or(0);
        let began_empty = cells(blocks) as u64 + COLUMNS as u64 * blocks.lines == 4 * blocks.turns() as u64;
        match blocks.goal {
            Goal::Spin(rows) => ui.translate_count("blocks-goal-spin", rows.into()),
            Goal::Lines(lines) => ui.translate_count("blocks-goal-lines", lines),
            Goal::Dig => ui.translate("blocks-goal-dig"),
            Goal::Combo(combo) => ui.translate_count("blocks-goal-combo", u64::from(combo) + 1),
            _ if began_empty => ui.translate("blocks-goal-from-nothing"),
            // All the pieces together would not make whole rows.
            _ if !(cells(blocks) + 4 * left).is_multiple_of(COLUMNS) => ui.translate("blocks-goal-empty-with-some"),
            _ => ui.translate_count("blocks-goal-empty", (blocks.turns() + left) as u64),
        }
    }

    fn tension(blocks: &Blocks) -> f32 {
        span((blocks.well.height() + blocks.incoming.rows()) as f32, 10.0, 17.0)
    }

    fn stats(&self, blocks: &Blocks) -> [Stat; 3] {
        let first = if blocks.mode.has_opponent {
            attack(blocks)
        } else if !blocks.mode.race {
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
        if blocks.incoming.rows() > 0 {
            tips.push("tip-incoming");
        }
        let Some(left) = blocks.pieces_left else { return tips };
        if blocks.has_hold() {
            tips.push("tip-hold");
        }
        match blocks.goal {
            Goal::Dig => tips.push("tip-rubble"),
            Goal::Combo(_) => tips.push("tip-combo"),
            Goal::EmptyWell if left > 3 => tips.push("tip-big-clear"),
            _ => {}
        }
        if blocks.coming().len() > PREVIEWS {
            tips.push("tip-long-queue");
        }
        tips
    }
}
