//! Draws the held piece and the pieces to come, in their boxes beside the well.

use super::palette::palette;
use super::{BlocksView, piece};
use crate::rules::blocks::Blocks;
use crate::scene::tween::Ease;
use crate::scene::{Color, Rect, TextStyle, atlas as art};
use crate::ui::Ui;

const HOLD_SECONDS: f32 = 0.15;

impl BlocksView {
    pub(super) fn draw_hold(&self, blocks: &Blocks, ui: &mut Ui) {
        let Some(hold) = self.layout.hold else { return };
        let palette = palette(ui.theme());
        let shake = self.input.hold_refused_at.map_or(0.0, |time| ui.shake(ui.clock.now - time));
        self.draw_heading("blocks-hold", hold, ui);
        let center = self.layout.below_heading(hold).at(0.5 + 0.05 * shake, 0.44);
        if let Some(shape) = blocks.hold {
            let tint = if blocks.can_hold() { Color::WHITE } else { palette.used_hold_tint };
            // It travels from where pieces enter.
            let age = self.animations.held.map(|since| self.effects.now() - since);
            let way_left = age.map_or(0.0, |age| 1.0 - Ease::OUT.at(ui.progress(age, HOLD_SECONDS))) * ui.motion();
            let center = center.lerp(self.layout.board.at(0.5, 0.0), way_left);
            let cell = self.layout.preview_cell() + (self.layout.cell - self.layout.preview_cell()) * way_left;
            piece::draw(&mut ui.canvas, shape, center, cell, tint);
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
            let cell = if index == 0 { self.layout.preview_cell() } else { self.layout.later_preview_cell() };
            piece::draw(&mut ui.canvas, shape, center, cell, Color::WHITE);
        }
    }

    fn draw_heading(&self, key: &str, side_box: Rect, ui: &mut Ui) {
        let heading = ui.translate(key);
        let style = TextStyle::new(self.layout.caption_size(), palette(ui.theme()).heading);
        ui.canvas.text(&heading, self.layout.heading_of(side_box).inset_by(2.0, 0.0), style);
    }
}
