//! Hex's panels: dark comb in a rim of wax, with honey running off it.

use glam::vec2;

use super::layout::{ROW, cell_around};
use super::palette::palette;
use crate::scene::{Canvas, Paint, Rect, Theme, atlas as art};
use crate::ui::Ui;
use crate::views::common::material::Material;

/// The width of a cell of the pattern on a panel's face.
const PATTERN: f32 = 24.0;

pub fn material(theme: &'static Theme) -> Material {
    let palette = palette(theme);
    Material { draw, text: palette.text, soft_text: palette.soft_text, urgent: palette.urgent }
}

pub fn draw(rect: Rect, ui: &mut Ui) {
    let canvas = &mut ui.canvas;
    // A low panel has words or a button close under it.
    if rect.height() > 80.0 {
        draw_drips(rect, 0.8, 15.0, canvas);
    }
    draw_wax(rect, canvas);
    draw_well(rect.inset(4.0), palette(canvas.theme).well, canvas);
}

pub fn draw_wax(rect: Rect, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    let radius = corner_radius(rect) + 3.0;
    canvas.panel(rect.moved(0.0, 2.5), radius, palette.wax_shadow);
    canvas.panel(rect, radius, palette.rim_edge);
    canvas.panel(rect.inset(1.3), radius - 1.3, palette.wax);
}

/// A hollow in the wax, with comb showing faintly at its floor.
pub fn draw_well(rect: Rect, floor: Paint, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    let radius = corner_radius(rect);
    canvas.panel(rect, radius, palette.well_edge);
    canvas.panel(Rect { min: rect.min + vec2(1.0, 2.5), max: rect.max - 1.0 }, radius - 1.0, floor);
    let rows = ((rect.height() - 14.0) / (ROW * PATTERN)).min(3.0) as u32;
    for (corner, inward) in [(rect.at(0.0, 1.0), vec2(1.0, -1.0)), (rect.at(1.0, 0.0), vec2(-1.0, 1.0))] {
        for row in 0..rows {
            for column in 0..rows - row {
                let offset = vec2(0.7 + column as f32 + (row % 2) as f32 / 2.0, 0.75 + ROW * row as f32);
                let paint = palette.rim.faded(0.15 - 0.045 * (row + column) as f32);
                canvas.shape(
                    art::HONEYCOMB_CELL,
                    cell_around(corner + inward * offset * PATTERN, 0.9 * PATTERN),
                    paint,
                );
            }
        }
    }
}

/// They hang from under a panel, `across` of the way along it, so they are drawn before it.
pub fn draw_drips(panel: Rect, across: f32, length: f32, canvas: &mut Canvas) {
    let size = vec2(art::HEX_DRIPS.aspect(), 1.0) * length;
    let place = Rect::standing(panel.at(across, 1.0) + vec2(0.0, 0.9 * length), size);
    canvas.picture(art::HEX_DRIPS, place).flipped(across > 0.5);
}

fn corner_radius(rect: Rect) -> f32 {
    (0.3 * rect.height()).min(14.0)
}
