//! A puzzle's goal, marked on the well: the rows of rubble to dig out, or a lamp for each clear of a combo.

use glam::Vec2;

use super::BlocksView;
use super::palette::palette;
use crate::rules::blocks::{Blocks, Cell, Goal, VISIBLE_ROWS};
use crate::scene::atlas as art;
use crate::scene::tween::Track;
use crate::scene::{Canvas, Rect};
use crate::ui::Ui;

/// In cells: the row of the first lamp, and how far lamps are apart.
const FIRST_LAMP: f32 = 11.0;
const LAMP_PITCH: f32 = 1.0;
const POP_SECONDS: f32 = 0.3;

impl BlocksView {
    pub(super) fn draw_goal_marks(&self, blocks: &Blocks, ui: &mut Ui) {
        match blocks.goal {
            Goal::Dig if blocks.pieces_left.is_some() => self.draw_spades(blocks, ui),
            Goal::Combo(combo) => self.draw_lamps(combo + 1, blocks.streaks.combo, ui),
            _ => {}
        }
    }

    /// The middle of the frame's right side, `height` rows up.
    fn on_frame(&self, height: f32) -> Vec2 {
        self.layout.cell_at_height(0, height).center().with_x(self.layout.board.max.x + 0.12 * self.layout.cell)
    }

    /// One beside each row of rubble. It falls with its row.
    fn draw_spades(&self, blocks: &Blocks, ui: &mut Ui) {
        let playing = self.animations.playing_lock(self.effects.now(), ui);
        let palette = palette(ui.theme());
        let radius = 0.33 * self.layout.cell;
        for (y, row) in (0..VISIBLE_ROWS).zip(&blocks.rows) {
            if row.contains(&Some(Cell::Garbage)) {
                let center = self.on_frame(f32::from(y) + playing.map_or(0.0, |playing| playing.row_offset(y)));
                ui.canvas.disc(center, radius, palette.inside.top);
                ui.canvas.disc(center, 0.86 * radius, palette.rubble[0]);
                ui.canvas.shape(art::ICONS_SPADE, Rect::square(center, 1.35 * radius), palette.inside.top);
            }
        }
    }

    /// They are lit from the bottom up, and all go out when the combo breaks.
    fn draw_lamps(&self, count: u32, lit: u32, ui: &mut Ui) {
        let since = self.animations.feat.as_ref().map(|(_, since)| *since);
        let progress = since.map_or(1.0, |since| ui.progress(self.effects.now() - since, POP_SECONDS));
        let pop = Track::PULSE.at(progress) * ui.motion();
        for index in 0..count {
            let radius = 0.33 * self.layout.cell * if index + 1 == lit { 1.0 + 0.5 * pop } else { 1.0 };
            draw_lamp(self.on_frame(lamp_height(index, count)), radius, index < lit, &mut ui.canvas);
        }
    }
}

/// A few stand above the stack, and many begin lower.
fn lamp_height(index: u32, count: u32) -> f32 {
    let first = FIRST_LAMP.min(f32::from(VISIBLE_ROWS - 1) - LAMP_PITCH * count as f32);
    first + LAMP_PITCH * index as f32
}

/// A ring with a wick, or a disc with a flame.
fn draw_lamp(center: Vec2, radius: f32, is_lit: bool, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    let [hot, warm, deep] = palette.combo;
    let bounds = Rect::square(center, 2.0 * radius);
    if is_lit {
        canvas.blur(bounds, radius, radius, hot);
        canvas.panel(bounds, radius, warm.to(hot));
        canvas.shape(art::ICONS_FLAME, bounds.scaled(0.72), palette.inside.top);
    } else {
        canvas.panel(bounds, radius, hot.to(deep));
        canvas.panel(bounds.inset(0.22 * radius), 0.78 * radius, palette.inside);
        canvas.disc(center, 0.2 * radius, warm);
    }
}
