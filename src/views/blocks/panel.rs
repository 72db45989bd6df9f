//! Draws the live statistics and the on-screen buttons.

use std::f32::consts::FRAC_PI_2;

use super::BlocksView;
use super::layout::TouchButton;
use super::summary::{lines, pace, pieces};
use crate::rules::blocks::{Blocks, Goal, Move};
use crate::scene::{Rect, atlas as art};
use crate::ui::format::{clock, number, short};
use crate::ui::{Regions, Ui};
use crate::views::Stat;
use crate::views::common::material::Material;
use crate::views::common::stats;

pub fn draw_stats(blocks: &Blocks, regions: &Regions, ui: &mut Ui) {
    let level = ("level", number(blocks.level));
    if let Some(left) = blocks.pieces_left {
        stats::draw(
            &[puzzle_goal(blocks, ui), ("pieces-left", number(left as u64))],
            &Material::paper(ui.theme()),
            regions,
            ui,
        );
    } else if blocks.mode.timed {
        stats::draw(&[time(blocks), progress(blocks), level, pace(blocks)], &Material::paper(ui.theme()), regions, ui);
    } else {
        stats::draw(&[progress(blocks), level, pieces(blocks)], &Material::paper(ui.theme()), regions, ui);
    }
}

fn puzzle_goal(blocks: &Blocks, ui: &mut Ui) -> Stat {
    let goal = match blocks.goal {
        Goal::Spin(rows) => ui.translate_count("blocks-goal-spin", rows.into()),
        _ => ui.translate("blocks-goal-empty"),
    };
    ("goal", short(format_args!("{goal}")))
}

/// It counts down where there is a limit.
fn time(blocks: &Blocks) -> Stat {
    let milliseconds = match blocks.goal {
        Goal::Score(limit) => limit - blocks.elapsed_ms,
        _ => blocks.elapsed_ms,
    };
    ("time", clock(milliseconds, 1))
}

fn progress(blocks: &Blocks) -> Stat {
    match blocks.goal {
        Goal::Lines(goal) => ("blocks-lines", short(format_args!("{} / {goal}", number(blocks.lines)))),
        Goal::Dig => ("blocks-garbage", number(blocks.garbage_left().into())),
        _ => lines(blocks),
    }
}

impl BlocksView {
    pub(super) fn draw_touch_buttons(&self, ui: &mut Ui) {
        for &button in &self.layout.buttons {
            draw_button(button, self.input.buttons.is_held(button.action), ui);
        }
        if ui.canvas.tree.is_described && ui.is_interactive() {
            self.describe_touch_buttons(ui);
        }
    }
}

fn draw_button(TouchButton { action, bounds }: TouchButton, is_held: bool, ui: &mut Ui) {
    let theme = ui.theme();
    ui.canvas.panel(bounds, 15.0, if is_held { theme.highlight } else { theme.shade.faded(0.75) });
    ui.canvas.outline(bounds, 15.0, 2.0, theme.light.faded(0.4));
    let icon = match action {
        Move::Left => art::ICONS_BACK,
        Move::Right | Move::Down => art::ICONS_NEXT,
        Move::Drop => art::ICONS_STEP_FORWARD,
        Move::Clockwise | Move::Anticlockwise => art::ICONS_RESTART,
        Move::Flip => art::ICONS_REDO,
        Move::Hold => art::ICONS_IMPORT,
    };
    let angle = if matches!(action, Move::Down | Move::Drop) { FRAC_PI_2 } else { 0.0 };
    let color = if is_held { theme.text } else { theme.light };
    let place = Rect::square(bounds.center(), 30.0);
    ui.canvas.shape(icon, place, color).turned(angle).flipped(action == Move::Anticlockwise);
}
