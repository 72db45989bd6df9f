//! Draws the figures that the scoreboard leaves out, and the on-screen buttons.

use arrayvec::ArrayVec;

use super::BlocksView;
use super::material::{draw_pane, material};
use super::palette::palette;
use super::summary::{lines, pace, pieces};
use super::touch_buttons::TouchButton;
use crate::rules::Rules;
use crate::rules::blocks::{Blocks, Goal, Move};
use crate::scene::{Rect, TextStyle, atlas as art};
use crate::ui::format::{clock, number};
use crate::ui::{Regions, Ui};
use crate::views::Stat;
use crate::views::common::stats;

/// The least height of a figure in a column.
const FIGURE_HEIGHT: f32 = 48.0;

/// The most telling first. A phone shows only that one.
pub fn figures(blocks: &Blocks) -> ArrayVec<Stat, 3> {
    let level = ("level", number(blocks.level));
    let time = ("time", clock(blocks.elapsed_ms, 0));
    let figures: &[Stat] = match blocks.goal {
        _ if blocks.pieces_left.is_some() => &[],
        _ if blocks.mode.has_opponent => &[time, pace(blocks)],
        _ if blocks.mode.race => &[pace(blocks), pieces(blocks)],
        Goal::Score(_) => &[level, lines(blocks), pace(blocks)],
        _ if blocks.mode.timed => &[level, time, pace(blocks)],
        _ => &[level, pieces(blocks)],
    };
    figures.iter().copied().collect()
}

impl BlocksView {
    pub(super) fn draw_figures(&self, blocks: &Blocks, regions: &Regions, ui: &mut Ui) {
        let mut figures = figures(blocks);
        let wasted = self.finesse.total(blocks.turns()).wasted();
        if blocks.mode.race && wasted > 0 {
            figures.insert(0, ("blocks-wasted", number(wasted.into())));
        }
        if let Some((chip, figure)) = self.layout.chip.zip(figures.first()) {
            return self.draw_chip(figure, chip, ui);
        }
        figures.truncate((self.layout.figures.height() / FIGURE_HEIGHT) as usize);
        if !figures.is_empty() {
            stats::draw(&figures, &material(ui.theme()), &Regions { panel: self.layout.figures, ..*regions }, ui);
        }
    }

    fn draw_chip(&self, (key, value): &Stat, chip: Rect, ui: &mut Ui) {
        let palette = palette(ui.theme());
        let caption = ui.translate(key);
        let caption_size = self.layout.caption_size();
        let size = (0.8 * self.layout.cell).max(13.0);
        let mut lines = chip.at_most(chip.width() - 4.0, caption_size + size + 4.0);
        ui.canvas.text(&caption, lines.cut_top(caption_size + 2.0), TextStyle::new(caption_size, palette.heading));
        ui.canvas.text(value, lines, TextStyle::new(size, palette.text));
    }

    pub(super) fn draw_touch_buttons(&self, blocks: &Blocks, ui: &mut Ui) {
        for &button in &self.layout.buttons {
            let is_spent = button.action == Move::Hold && !blocks.can_hold();
            draw_button(button, self.input.buttons.is_held(button.action), is_spent, ui);
        }
        if ui.canvas.tree.is_described && ui.is_interactive() {
            self.describe_touch_buttons(ui);
        }
    }
}

fn draw_button(TouchButton { action, bounds }: TouchButton, is_held: bool, is_spent: bool, ui: &mut Ui) {
    let theme = ui.theme();
    let palette = palette(theme);
    let rim = if action == Move::Drop { palette.empty_well[0].into() } else { palette.rim };
    if is_held {
        ui.canvas.panel(bounds, 15.0, theme.selected_button.face);
    } else {
        draw_pane(bounds, 15.0, 1.5, rim, &mut ui.canvas);
    }
    let icon = match action {
        Move::Left | Move::Right => art::BLOCKS_SHIFT,
        Move::Down => art::BLOCKS_LOWER,
        Move::Drop => art::BLOCKS_DROP,
        Move::Clockwise | Move::Anticlockwise => art::BLOCKS_TURN,
        Move::Flip => art::BLOCKS_HALF_TURN,
        Move::Hold => art::BLOCKS_HOLD,
        Move::Opponent(_) | Move::Forfeit => return,
    };
    let color = if is_held { theme.shade } else { palette.text.faded(if is_spent { 0.45 } else { 1.0 }) };
    let mut face = bounds.inset_by(1.0, 4.0);
    let name = ui.translate_name("tuning", action.verb());
    ui.canvas.text(&name, face.cut_bottom(15.0), TextStyle::new(if face.width() > 64.0 { 12.0 } else { 11.0 }, color));
    let place = Rect::square(face.center(), face.height().min(30.0));
    ui.canvas.tinted(icon, place, color).flipped(matches!(action, Move::Left | Move::Anticlockwise));
}
