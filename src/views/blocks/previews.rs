//! Draws the held piece and the pieces to come, in their boxes beside the well.

use super::palette::palette;
use super::{BlocksView, piece};
use crate::rules::blocks::Blocks;
use crate::scene::{Color, Rect, TextStyle, atlas as art};
use crate::ui::Ui;

impl BlocksView {
    pub(super) fn draw_hold(&self, blocks: &Blocks, ui: &mut Ui) {
        let Some(hold) = self.layout.hold else { return };
        let palette = palette(ui.theme());
        let shake = self.input.hold_refused_at.map_or(0.0, |time| ui.shake(ui.clock.now - time));
        self.draw_heading("blocks-hold", hold, ui);
        let center = self.layout.below_heading(hold).at(0.5 + 0.05 * shake, 0.44);
        if let Some(shape) = blocks.hold {
            let tint = if blocks.can_hold() { Color::WHITE } else { palette.used_hold_tint };
            piece::draw(&mut ui.canvas, shape, center, self.layout.preview_cell(), tint);
        } else {
            ui.canvas.tinted(
                art::BLOCKS_HOLD,
                Rect::square(center, 1.25 * self.layout.cell),
                palette.heading.faded(0.3),
            );
        }
    }

    pub(super) fn draw_previews(&self, blocks: &Blocks, ui: &mut Ui) {
        let Some(previews) = self.layout.previews else { return };
        self.draw_heading("blocks-next", previews, ui);
        for (index, &shape) in blocks.coming().iter().enumerate() {
            let center = self.layout.preview(previews, index).at(0.5, 0.44);
            let scale = if index == 0 { 1.0 } else { 0.87 };
            piece::draw(&mut ui.canvas, shape, center, scale * self.layout.preview_cell(), Color::WHITE);
        }
    }

    fn draw_heading(&self, key: &str, side_box: Rect, ui: &mut Ui) {
        let heading = ui.translate(key);
        let style = TextStyle::new(self.layout.caption_size(), palette(ui.theme()).heading);
        ui.canvas.text(&heading, self.layout.heading_of(side_box).inset_by(2.0, 0.0), style);
    }
}
