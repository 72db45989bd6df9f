//! The hive at noon, and the empty honeycomb.

use glam::vec2;

use super::layout::{Layout, RIM, ROW, cell_around};
use super::palette::palette;
use crate::rules::hex::Hexagon;
use crate::scene::{Canvas, Rect, atlas as art};
use crate::ui::Ui;
use crate::views::common::scatter;

pub fn draw(canvas: &mut Canvas) {
    let screen = canvas.screen();
    let unit = 0.75 * screen.size().element_product().sqrt();
    canvas.fill(screen, palette(canvas.theme).sky);
    draw_far_comb(0.15 * unit, canvas);
    draw_drips(unit, canvas);
    for (across, height) in [(0.13, 0.2), (0.02, 0.31), (0.87, 0.18), (0.98, 0.28)] {
        let size = vec2(art::HEX_SUNFLOWER.aspect(), 1.0) * height * unit;
        let foot = screen.at(across, 1.0) + vec2(0.0, 0.02 * unit);
        canvas.picture(art::HEX_SUNFLOWER, Rect::standing(foot, size)).flipped(across > 0.5);
    }
}

/// It fades towards the middle, where the board is.
fn draw_far_comb(cell: f32, canvas: &mut Canvas) {
    let screen = canvas.screen();
    let palette = palette(canvas.theme);
    for row in 0..=((screen.height() / (ROW * cell)) as u32 + 1).min(60) {
        for column in 0..=((screen.width() / cell) as u32 + 1).min(60) {
            let center = vec2(column as f32 - (row % 2) as f32 / 2.0, ROW * row as f32) * cell;
            let remoteness = ((center - screen.center()) / screen.size()).length() * 1.6;
            let [chance, ..] = scatter(row * 61 + column);
            canvas.shape(art::HONEYCOMB_RING, cell_around(center, cell), palette.far_comb.faded(0.26 * remoteness));
            if chance < 0.3 * remoteness {
                let honey = palette.far_honey.faded(0.55 * remoteness);
                canvas.shape(art::HONEYCOMB_CELL, cell_around(center, 0.8 * cell), honey);
            }
        }
    }
}

fn draw_drips(unit: f32, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    for (height, shift, paint) in [(0.25, 0.45, palette.far_drips), (0.19, 0.0, palette.near_drips)] {
        let size = vec2(art::HONEYCOMB_DRIP.aspect(), 1.0) * height * unit;
        for tile in 0..=(canvas.screen().width() / size.x + shift) as u32 {
            canvas.shape(art::HONEYCOMB_DRIP, Rect::new((tile as f32 - shift) * size.x, -2.0, size.x, size.y), paint);
        }
    }
}

pub fn draw_frame(hexagon: &Hexagon, layout: &Layout, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    let rim_layers = [(RIM, 0.12, palette.rim_shadow), (RIM, 0.0, palette.rim_edge), (0.78 * RIM, 0.0, palette.rim)];
    for (grown, drop, color) in rim_layers {
        // The walls cover these everywhere but at the edge.
        for spot in hexagon.spots.iter().filter(|spot| Hexagon::ring_of(**spot) == hexagon.radius) {
            canvas.shape(art::HONEYCOMB_CELL, layout.cell_at(*spot, 1.0 + grown).moved(0.0, drop * layout.cell), color);
        }
    }
    for spot in &hexagon.spots {
        canvas.shape(art::HONEYCOMB_CELL, layout.cell_at(*spot, 1.0 + 0.3 * RIM), palette.walls);
    }
    for spot in &hexagon.spots {
        canvas.shape(art::HONEYCOMB_CELL, layout.cell_at(*spot, 0.92), palette.empty_cell);
    }
}

/// It hovers by the board's shoulder, and settles when idle animation stops.
pub fn draw_bee(board: Rect, ui: &mut Ui) {
    let side = 0.12 * board.width();
    let center = board.at(0.92, 0.09) - vec2(0.0, 0.2 * side * ui.pulse(1.7));
    let wing_beats = if ui.idle_motion() > 0.0 { 9.0 * ui.clock.now } else { 0.0 };
    let place = Rect::around(center, vec2(art::HEX_BEE.aspect(), 1.0) * side);
    ui.canvas.picture(art::HEX_BEE.cycled(wing_beats), place).flipped(true);
}
