//! A level's three stars.

use glam::{Vec2, vec2};

use crate::scene::{Rect, atlas as art};
use crate::ui::Ui;

/// In a shallow arc. `lit` gives each one's size, from 0 for a star that was not won.
pub fn draw(center: Vec2, side: f32, lit: impl Fn(u8) -> f32, ui: &mut Ui) {
    let theme = ui.theme();
    for (star, across) in (0..).zip([-1.0_f32, 0.0, 1.0]) {
        let place = Rect::square(center + vec2(across, 0.16 * across.abs()) * 0.92 * side, side);
        let angle = 0.2 * across;
        ui.canvas.shape(art::ICONS_STAR, place, theme.border.mix(theme.shade, 0.15)).turned(angle);
        ui.canvas.shape(art::ICONS_STAR, place.scaled(1.22 * lit(star)), theme.icon).turned(angle);
        ui.canvas.shape(art::ICONS_STAR, place.scaled(0.92 * lit(star)), theme.star).turned(angle);
    }
}
