//! The crystal cave, and the empty board.

use glam::{Vec2, vec2};

use super::layout::{Layout, RIM};
use super::palette::palette;
use crate::rules::gems::{Board, Spot};
use crate::scene::atlas::{self as art, Shape};
use crate::scene::{Canvas, Color, Paint, Rect};
use crate::views::common::scatter;

pub fn draw(canvas: &mut Canvas) {
    draw_far_rock(canvas);
    draw_near_rock(canvas);
    draw_crystals(canvas);
    draw_floor(1.0, 0.13, 0.25, palette(canvas.theme).near_floor, canvas);
    draw_mushrooms(canvas);
    draw_floating_shards(canvas);
}

/// Sizes are fractions of this, which suits both ways up.
fn unit_of(screen: Rect) -> f32 {
    0.75 * screen.size().element_product().sqrt()
}

fn draw_far_rock(canvas: &mut Canvas) {
    let screen = canvas.screen();
    let palette = palette(canvas.theme);
    canvas.fill(screen, palette.cave);
    for across in [0.16, 0.84] {
        draw_glow(screen.at(across, 0.52), 0.62 * screen.height(), palette.far_glow.faded(0.5), canvas);
        draw_pillar(screen.at(across, 0.8), 0.72 * screen.height(), palette.far_pillar, canvas);
    }
    let roof = 0.07 * screen.height();
    canvas.fill(Rect::new(0.0, 0.0, screen.width(), roof + 1.0), palette.far_roof.top);
    draw_strip(art::CAVE_ROOF, roof, 0.28 * unit_of(screen), 0.3, palette.far_roof, canvas);
    draw_floor(0.81, 0.22, 0.1, palette.far_floor, canvas);
}

fn draw_near_rock(canvas: &mut Canvas) {
    let screen = canvas.screen();
    let palette = palette(canvas.theme);
    for across in [0.0, 1.0] {
        draw_pillar(screen.at(across, 1.0), screen.height(), palette.near_pillar, canvas);
    }
    draw_floor(0.93, 0.2, 0.55, palette.middle_floor, canvas);
    draw_strip(art::CAVE_ROOF, 0.0, 0.22 * unit_of(screen), 0.7, palette.near_roof, canvas);
}

fn draw_crystals(canvas: &mut Canvas) {
    let screen = canvas.screen();
    let unit = unit_of(screen);
    let palette = palette(canvas.theme);
    for (across, height, colors) in [(0.11, 0.32, &palette.left_crystals), (0.89, 0.27, &palette.right_crystals)] {
        let foot = screen.at(across, 1.0) - vec2(0.0, 0.035 * unit);
        let place = Rect::standing(foot, vec2(art::CAVE_CLUSTER.aspect(), 1.0) * height * unit);
        draw_glow(place.center(), 1.2 * height * unit, colors.glow.faded(0.3), canvas);
        canvas.shape(art::CAVE_CLUSTER, place, colors.body);
        canvas.shape(art::CAVE_CLUSTER_LIGHT, place, colors.lit_faces);
    }
}

fn draw_mushrooms(canvas: &mut Canvas) {
    let screen = canvas.screen();
    let unit = unit_of(screen);
    let palette = palette(canvas.theme);
    for (across, height) in [(0.3, 0.085), (0.72, 0.065)] {
        let foot = screen.at(across, 1.0) - vec2(0.0, 0.02 * unit);
        let place = Rect::standing(foot, vec2(art::CAVE_MUSHROOM.aspect(), 1.0) * height * unit);
        draw_glow(place.center(), 1.5 * height * unit, palette.mushroom_glow.faded(0.22), canvas);
        canvas.shape(art::CAVE_MUSHROOM, place, palette.mushroom);
    }
}

fn draw_floating_shards(canvas: &mut Canvas) {
    let screen = canvas.screen();
    let unit = unit_of(screen);
    let paint = palette(canvas.theme).floating_shard.faded(0.6);
    for [across, down, size] in (0..14).map(scatter) {
        let place = Rect::square(screen.at(across, 0.15 + 0.7 * down), (0.012 + 0.016 * size) * unit);
        canvas.shape(art::CAVE_SHARD, place, paint).turned(size * 9.0);
    }
}

/// Repeats a shape across the screen, starting `shift` of its widths off the left edge.
fn draw_strip(shape: Shape, top: f32, height: f32, shift: f32, paint: Paint, canvas: &mut Canvas) {
    let width = shape.aspect() * height;
    for tile in 0..=(canvas.screen().width() / width + shift) as u32 {
        canvas.shape(shape, Rect::new((tile as f32 - shift) * width, top, width, height), paint);
    }
}

/// A strip of rocks that stands a fraction `down` the screen, and the ground below it.
fn draw_floor(down: f32, height: f32, shift: f32, paint: Paint, canvas: &mut Canvas) {
    let screen = canvas.screen();
    let base = down * screen.height();
    let height = height * unit_of(screen);
    draw_strip(art::CAVE_FLOOR, base - height, height, shift, paint, canvas);
    canvas.fill(Rect { min: vec2(0.0, base - 1.0), ..screen }, paint.bottom);
}

fn draw_pillar(foot: Vec2, height: f32, paint: Paint, canvas: &mut Canvas) {
    let screen = canvas.screen();
    let width = (0.36 * height).min(0.3 * screen.width());
    let place = Rect::standing(foot, vec2(width, height));
    canvas.shape(art::CAVE_PILLAR, place, paint).flipped(foot.x > screen.width() / 2.0);
}

fn draw_glow(center: Vec2, radius: f32, color: Color, canvas: &mut Canvas) {
    canvas.blur(Rect::square(center, radius), radius / 2.0, radius / 2.0, color);
}

pub fn draw_frame(board: &Board, layout: &Layout, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    let cell = layout.cell;
    let is_on_edge = |spot: &Spot| !spot.neighbours().iter().all(|next| board.open.has(*next));
    for (drop, color) in [(0.07, palette.rim_shadow), (0.0, palette.rim)] {
        // The next layer covers these everywhere but at the edge.
        for spot in board.open.spots().filter(is_on_edge) {
            canvas.panel(layout.cell_at(spot).inset(-RIM * cell).moved(0.0, drop * cell), RIM * cell, color);
        }
    }
    let grown = 0.45 * RIM * cell;
    for spot in board.open.spots() {
        canvas.panel(layout.cell_at(spot).inset(-grown), grown, palette.between_cells);
    }
    for spot in board.open.spots() {
        let color = if (spot.x + spot.y) % 2 == 0 { palette.light_cell } else { palette.dark_cell };
        canvas.panel(layout.cell_at(spot).inset(0.015 * cell), 0.12 * cell, color);
    }
}
