//! Draws the tray, and a puzzle's pieces to come.

use glam::{Vec2, vec2};

use super::layout::{Pose, cell_around};
use super::palette::palette;
use super::{HexView, piece};
use crate::rules::hex::{Hex, ModeId, Piece};
use crate::scene::tween::Ease;
use crate::scene::{Rect, atlas as art};
use crate::ui::{Cursor, Device, Ui};

/// Seconds that a piece takes to arrive in its slot.
const ARRIVING: f32 = 0.2;
/// The width that each piece to come is given.
const SUPPLY_PLACE: f32 = 42.0;

impl HexView {
    pub(super) fn draw_tray(&self, hex: &Hex, ui: &mut Ui) {
        let state = self.animations.current();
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
                piece::draw(&mut ui.canvas, waiting, pose.scaled(1.08), 0.08);
            } else {
                piece::draw(&mut ui.canvas, waiting, pose, 0.08);
            }
        }
    }

    /// A puzzle's goal, and the pieces that are still to come.
    pub(super) fn draw_supply(&self, hex: &Hex, ui: &mut Ui) {
        if hex.mode_id != ModeId::Puzzle {
            return;
        }
        let card = self.layout.supply;
        ui.card(card);
        let mut room = card.inset_by(6.0, 2.0);
        let shown = (card.width() / SUPPLY_PLACE - 1.6) as usize;
        for coming in hex.supply().iter().take(shown).rev() {
            piece::draw(&mut ui.canvas, coming, Pose::fitted(coming, room.cut_right(SUPPLY_PLACE).inset(2.0)), 0.0);
        }
        let caption = ui.translate(if hex.supply().is_empty() { "hex-goal" } else { "hex-then" });
        ui.canvas.text(&caption, room, ui.theme().soft_style(15.0));
    }

    fn draw_slot(&self, slot: usize, ui: &mut Ui) {
        let palette = palette(ui.theme());
        let place = self.layout.slots[slot];
        let is_empty = self.animations.current().tray[slot].is_none();
        let is_chosen = self.input.held_slot() == Some(slot);
        let saved = ui.canvas.shifted(Vec2::ZERO, if is_empty { 0.35 } else { 1.0 });
        ui.canvas.panel(place.moved(0.0, 3.0), 17.0, palette.slot_base);
        ui.canvas.panel(place, 17.0, if is_chosen { palette.chosen_slot } else { palette.slot });
        ui.canvas.restore(saved);
        if ui.is_interactive() && ui.device() == Device::Keyboard && self.input.cursor == slot {
            ui.focus_ring(place.inset(2.0), 15.0);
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
    let grey = theme.border.mix(palette(theme).unplayable, 0.7);
    for center in pose.cells(waiting) {
        ui.canvas.shape(art::HONEYCOMB_CELL, cell_around(center, 0.96 * pose.cell), grey);
    }
    let badge = slot.at(1.0, 0.0) + vec2(-16.0, 16.0);
    ui.canvas.disc(badge, 10.0, theme.danger);
    ui.canvas.shape(art::ICONS_CLOSE, Rect::square(badge, 13.0), theme.light);
}
