//! Draws the tray.

use glam::vec2;

use super::layout::{Pose, cell_around};
use super::palette::palette;
use super::{HexView, material, piece};
use crate::rules::hex::{Hex, Piece};
use crate::scene::tween::Ease;
use crate::scene::{Rect, atlas as art};
use crate::ui::{Cursor, Device, Ui};

/// Seconds that a piece takes to arrive in its slot.
const ARRIVING: f32 = 0.2;

impl HexView {
    pub(super) fn draw_tray(&self, hex: &Hex, ui: &mut Ui) {
        let state = self.animations.current();
        material::draw_wax(self.layout.tray, &mut ui.canvas);
        for slot in 0..self.layout.slots.len() {
            self.draw_slot(slot, ui);
        }
        let is_carrying = self.input.carried(state, &self.layout, self.effects.now()).is_some();
        for (slot, waiting) in state.pieces() {
            if is_carrying && self.input.held_slot() == Some(slot) {
                continue;
            }
            let pose = self.pose_in_tray(waiting, slot, ui);
            if !waiting.fits(hex.state.filled) {
                draw_unplayable(waiting, pose, self.layout.slots[slot], ui);
            } else if self.is_hovered(slot, ui) {
                ui.frame.cursor = Cursor::Grab;
                piece::draw(&mut ui.canvas, waiting, pose.scaled(1.05), 0.08);
            } else {
                piece::draw(&mut ui.canvas, waiting, pose, 0.08);
            }
        }
    }

    fn draw_slot(&self, slot: usize, ui: &mut Ui) {
        let palette = palette(ui.theme());
        let place = self.layout.slots[slot];
        let is_chosen = self.input.held_slot() == Some(slot);
        let floor = match self.animations.current().tray[slot] {
            None => palette.capped_slot,
            Some(_) if is_chosen => palette.chosen_slot,
            Some(_) => palette.slot,
        };
        material::draw_well(place, floor, &mut ui.canvas);
        if is_chosen {
            ui.canvas.outline(place, 14.0, 2.5, palette.lit_line);
        }
        if ui.is_interactive() && ui.device() == Device::Keyboard && self.input.cursor == slot {
            ui.focus_ring(place.inset(2.0), 12.0);
        }
    }

    fn is_hovered(&self, slot: usize, ui: &Ui) -> bool {
        ui.is_interactive() && ui.device() == Device::Mouse && self.input.hovered_slot(&self.layout) == Some(slot)
    }

    fn pose_in_tray(&self, waiting: &Piece, slot: usize, ui: &mut Ui) -> Pose {
        let now = self.effects.now();
        let animation = self.slots[slot];
        let mut pose = self.layout.pose_in_slot(waiting, slot);
        let progress = ui.progress(now - animation.arriving_since, ARRIVING);
        if progress < 1.0 {
            pose = animation.from.unwrap_or(pose.scaled(0.0)).lerp(pose, Ease::OUT.at(progress));
        }
        pose.center.x += 6.0 * ui.shake(now - animation.shaken_at);
        pose
    }
}

/// Grey, with a cross.
fn draw_unplayable(waiting: &Piece, pose: Pose, slot: Rect, ui: &mut Ui) {
    let theme = ui.theme();
    let grey = palette(theme).unplayable;
    for center in pose.cells(waiting) {
        ui.canvas.shape(art::HONEYCOMB_CELL, cell_around(center, 0.96 * pose.cell), grey);
    }
    let badge = slot.at(1.0, 0.0) + vec2(-16.0, 16.0);
    ui.canvas.disc(badge, 10.0, theme.danger);
    ui.canvas.shape(art::ICONS_CLOSE, Rect::square(badge, 13.0), theme.light);
}
