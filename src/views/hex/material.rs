//! Hex's panels: slabs of honey, and hollows in wax.

use glam::vec2;

use super::layout::{ROW, cell_around};
use super::palette::palette;
use crate::scene::{Canvas, Color, Paint, Rect, Theme, atlas as art};
use crate::ui::Ui;
use crate::views::common::material::Material;

/// The width of a cell of the pattern on a panel's face.
const PATTERN: f32 = 24.0;

pub fn material(theme: &'static Theme) -> Material {
    let palette = palette(theme);
    Material { draw: draw_honey, text: palette.ink, soft_text: palette.soft_ink, urgent: palette.urgent_ink }
        .in_theme(theme)
}

fn draw_honey(rect: Rect, ui: &mut Ui) {
    let canvas = &mut ui.canvas;
    let palette = palette(canvas.theme);
    let radius = corner_radius(rect) + 3.0;
    let is_large = rect.height() > 80.0;
    canvas.panel(rect.moved(0.0, 2.5), radius, palette.wax_shadow);
    canvas.panel(rect, radius, palette.honey_edge);
    canvas.panel(rect.inset(2.0), radius - 2.0, palette.honey_side);
    let mut face = rect.inset(2.0);
    face.cut_bottom(if is_large { 5.0 } else { 2.0 });
    canvas.panel(face, radius - 2.0, palette.honey_face);
    canvas.outline(face, radius - 2.0, 2.0, palette.lit_line.faded(0.9).to(palette.lit_line.faded(0.0)));
    // A small panel is full of words, and has more close under it.
    if is_large {
        draw_pattern(face, 4, palette.honey_side.faded(0.42), canvas);
        let gloss = face.min + vec2(9.0, 9.0);
        canvas.line(gloss + vec2(0.0, 8.0), gloss + vec2(8.0, 0.0), 4.5, Color::WHITE);
        canvas.disc(gloss + vec2(-1.0, 16.0), 2.2, Color::WHITE);
        let drips = Rect::standing(rect.at(0.82, 1.0) + vec2(0.0, 17.5), vec2(art::HEX_DRIPS.aspect(), 1.0) * 22.0);
        canvas.picture(art::HEX_DRIPS, drips);
    }
}

pub fn draw_hollow(rect: Rect, canvas: &mut Canvas) {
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
    if rect.height() > 90.0 {
        draw_pattern(rect, 3, palette.rim.faded(0.16), canvas);
    }
}

/// Cells that fade away from two corners.
fn draw_pattern(rect: Rect, most_rows: u32, color: Color, canvas: &mut Canvas) {
    let rows = (((rect.height() - 14.0) / (ROW * PATTERN)) as u32).min(most_rows);
    for (corner, inward) in [(rect.at(0.0, 1.0), vec2(1.0, -1.0)), (rect.at(1.0, 0.0), vec2(-1.0, 1.0))] {
        for row in 0..rows {
            for column in 0..rows - row {
                let offset = vec2(0.7 + column as f32 + (row % 2) as f32 / 2.0, 0.75 + ROW * row as f32);
                let paint = color.faded(1.0 - (row + column) as f32 / rows as f32);
                canvas.shape(
                    art::HONEYCOMB_CELL,
                    cell_around(corner + inward * offset * PATTERN, 0.9 * PATTERN),
                    paint,
                );
            }
        }
    }
}

fn corner_radius(rect: Rect) -> f32 {
    (0.3 * rect.height()).min(14.0)
}
