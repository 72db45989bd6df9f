//! The hive through its day, and the empty honeycomb.

use glam::{FloatExt, vec2};

use super::layout::{Layout, RIM, ROW, cell_around};
use super::palette::{StageColors, palette};
use crate::rules::hex::Ground;
use crate::scene::atlas::{self as art, Picture};
use crate::scene::tween::{Ease, span};
use crate::scene::{Canvas, Color, Rect};
use crate::views::common::scatter;

/// Of each stage.
pub const FLOWERS: [Picture; 4] = [art::HEX_SUNFLOWER, art::HEX_BLOSSOM, art::HEX_POPPY, art::HEX_MOONFLOWER];

/// The scene `amount` of the way from one stage to another.
pub fn draw_change(from: usize, to: usize, amount: f32, canvas: &mut Canvas) {
    let screen = canvas.screen();
    let unit = unit_of(screen);
    let stages = &palette(canvas.theme).stages;
    let colors = stages[from].mix(&stages[to], amount);
    canvas.fill(screen, colors.sky);
    draw_far_comb(0.15 * unit, &colors, canvas);
    for (stage, share) in [(from, 1.0 - amount), (to, amount)] {
        if share > 0.0 {
            draw_air(stage, share, unit, canvas);
        }
    }
    draw_drips(unit, &colors, canvas);
    draw_meadow(unit, colors.light, canvas);
}

/// Whose flowers show during a change of stage, and how far open they are.
pub fn blooming(from: usize, to: usize, amount: f32) -> (usize, f32) {
    match amount {
        ..0.4 => (from, 1.0 - Ease::IN.at(amount / 0.4)),
        _ => (to, Ease::OVERSHOOT.at(span(amount, 0.4, 1.0))),
    }
}

/// In the screen's lower corners.
pub fn draw_flower_beds(stage: usize, open: f32, canvas: &mut Canvas) {
    let screen = canvas.screen();
    let unit = unit_of(screen);
    let light = palette(canvas.theme).stages[stage].light;
    for (across, rise, side) in [(0.15, 0.05, 0.15), (0.03, 0.1, 0.26), (0.86, 0.04, 0.14), (0.98, 0.09, 0.23)] {
        let place = Rect::square(screen.at(across, 1.0) - vec2(0.0, rise * unit), side * unit);
        canvas.tinted(art::HEX_LEAVES, place.scaled(1.3 * open), light).turned(across - 0.5);
        canvas.picture(FLOWERS[stage], place.scaled(open)).flipped(across > 0.5);
    }
}

/// The length that scenery is measured in.
fn unit_of(screen: Rect) -> f32 {
    0.75 * screen.size().element_product().sqrt()
}

/// What floats in a stage's air: nothing at noon, then petals, warm motes and fireflies.
fn draw_air(stage: usize, opacity: f32, unit: f32, canvas: &mut Canvas) {
    let screen = canvas.screen();
    let palette = palette(canvas.theme);
    for index in 0..[0, 26, 30, 46][stage] {
        let [across, down, size] = scatter(index);
        let place = Rect::square(screen.at(across, down), unit * 0.025.lerp(0.06, size));
        if stage == 1 {
            canvas.tinted(art::HEX_BLOSSOM, place, Color::WHITE.faded(0.8 * opacity)).turned(6.0 * size);
        } else {
            let radius = 0.2 * place.width();
            canvas.blur(place.scaled(0.6), 1.5 * radius, 1.5 * radius, palette.glow.faded(0.55 * opacity));
            canvas.disc(place.center(), 0.5 * radius, palette.lit_line.faded(opacity));
        }
    }
}

fn draw_meadow(unit: f32, light: Color, canvas: &mut Canvas) {
    let screen = canvas.screen();
    let size = (vec2(art::HEX_MEADOW.aspect(), 1.0) * 0.15 * unit).round();
    // Tiles overlap a little, since a picture fades at its edge.
    let pitch = (size.x - 3.0).max(1.0);
    for tile in 0..=(screen.width() / pitch) as u32 + 1 {
        let place = Rect::new(tile as f32 * pitch - 3.0, screen.max.y - size.y + 3.0, size.x, size.y);
        canvas.tinted(art::HEX_MEADOW, place, light);
    }
}

/// It fades towards the middle, where the board is.
fn draw_far_comb(cell: f32, colors: &StageColors, canvas: &mut Canvas) {
    let screen = canvas.screen();
    for row in 0..=((screen.height() / (ROW * cell)) as u32 + 1).min(60) {
        for column in 0..=((screen.width() / cell) as u32 + 1).min(60) {
            let center = vec2(column as f32 - (row % 2) as f32 / 2.0, ROW * row as f32) * cell;
            let remoteness = ((center - screen.center()) / screen.size()).length() * 1.6;
            let [chance, ..] = scatter(row * 61 + column);
            canvas.shape(art::HONEYCOMB_RING, cell_around(center, cell), colors.far_comb.faded(0.26 * remoteness));
            if chance < 0.3 * remoteness {
                let honey = colors.far_honey.faded(0.55 * remoteness);
                canvas.shape(art::HONEYCOMB_CELL, cell_around(center, 0.8 * cell), honey);
            }
        }
    }
}

fn draw_drips(unit: f32, colors: &StageColors, canvas: &mut Canvas) {
    for (height, shift, paint) in [(0.25, 0.45, colors.far_drips), (0.19, 0.0, colors.near_drips)] {
        let size = vec2(art::HONEYCOMB_DRIP.aspect(), 1.0) * height * unit;
        for tile in 0..=(canvas.screen().width() / size.x + shift) as u32 {
            canvas.shape(art::HONEYCOMB_DRIP, Rect::new((tile as f32 - shift) * size.x, -2.0, size.x, size.y), paint);
        }
    }
}

pub fn draw_frame(ground: &Ground, layout: &Layout, canvas: &mut Canvas) {
    let cells = ground.hexagon.each(!ground.gaps);
    let palette = palette(canvas.theme);
    let rim_layers = [(RIM, 0.12, palette.rim_shadow), (RIM, 0.0, palette.rim_edge), (0.78 * RIM, 0.0, palette.rim)];
    for (grown, drop, color) in rim_layers {
        // The walls cover these everywhere but at the edge.
        for (_, spot) in cells.clone().filter(|(index, _)| ground.is_rim(*index)) {
            canvas.shape(art::HONEYCOMB_CELL, layout.cell_at(spot, 1.0 + grown).moved(0.0, drop * layout.cell), color);
        }
    }
    for (_, spot) in cells.clone() {
        canvas.shape(art::HONEYCOMB_CELL, layout.cell_at(spot, 1.0 + 0.3 * RIM), palette.walls);
    }
    for (_, spot) in cells {
        canvas.shape(art::HONEYCOMB_CELL, layout.cell_at(spot, 0.92), palette.empty_cell);
    }
}
