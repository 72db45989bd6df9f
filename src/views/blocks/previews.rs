//! Draws the held piece and the pieces to come, in their boxes beside the well.

use super::palette::palette;
use super::{BlocksView, piece};
use crate::rules::blocks::Blocks;
use crate::scene::{Color, Rect, TextStyle};
use crate::ui::Ui;

impl BlocksView {
    pub(super) fn draw_hold(&self, blocks: &Blocks, ui: &mut Ui) {
        let shake = self.input.hold_refused_at.map_or(0.0, |time| ui.shake(ui.clock.now - time));
        if !blocks.has_hold() {
            return;
        }
        self.draw_heading("blocks-hold", self.layout.hold, ui);
        if let Some(shape) = blocks.hold {
            let center = self.layout.held_piece().at(0.5 + 0.05 * shake, 0.42);
            let tint = if blocks.can_hold() { Color::WHITE } else { palette(ui.theme()).used_hold_tint };
            piece::draw(&mut ui.canvas, shape, center, 0.68 * self.layout.cell, tint);
        }
    }

    pub(super) fn draw_previews(&self, blocks: &Blocks, ui: &mut Ui) {
        self.draw_heading("blocks-next", self.layout.previews, ui);
        for (index, &shape) in blocks.coming().iter().enumerate() {
            let center = self.layout.preview(index).at(0.5, 0.42);
            let scale = if index == 0 { 0.7 } else { 0.6 };
            piece::draw(&mut ui.canvas, shape, center, scale * self.layout.cell, Color::WHITE);
        }
    }

    fn draw_heading(&self, key: &str, side_box: Rect, ui: &mut Ui) {
        let heading = ui.translate(key);
        let style = TextStyle::new((0.55 * self.layout.cell).max(11.0), palette(ui.theme()).heading);
        ui.canvas.text(&heading, self.layout.heading_of(side_box).inset_by(2.0, 0.0), style);
    }
}
