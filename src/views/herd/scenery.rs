//! The savanna, its snow, and the empty board. `frost` runs from 0 for the afternoon to 1 for snow.

use glam::{Vec2, vec2};

use super::layout::{COLUMNS, FRAME, Layout, NEXT_ROW_Y, RowSpan};
use super::palette::palette;
use crate::rules::herd::{HEIGHT, State, WIDTH};
use crate::scene::{Canvas, Color, Paint, Rect, atlas as art};
use crate::ui::{Regions, Ui};
use crate::views::common::{landscape, scatter};

pub fn frost_of(state: &State) -> f32 {
    if state.freeze > 0 { 1.0 } else { 0.0 }
}

pub fn draw(layout: &Layout, regions: &Regions, frost: f32, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    let horizon =
        if regions.wide { landscape::natural_horizon(canvas.screen()) } else { layout.sky().max.y - 0.2 * layout.cell };
    landscape::draw(canvas, &palette.warm.light.mix(&palette.frozen.light, frost), horizon);
}

/// Flakes drifting over the whole screen. They fade as idle animation stops.
pub fn draw_snow(frost: f32, ui: &mut Ui) {
    let opacity = frost * ui.idle_motion();
    if opacity <= 0.0 {
        return;
    }
    ui.canvas.animate();
    let screen = ui.canvas.screen().inset(-12.0);
    let color = palette(ui.theme()).snow.faded(0.85 * opacity);
    for flake in 0..64 {
        let [across, start, nearness] = scatter(flake).map(f64::from);
        let fallen = start + ui.clock.now * (0.07 + 0.09 * nearness);
        let sway = (fallen * 14.0 + across * 40.0).sin() as f32;
        let center = screen.at(across as f32, fallen.fract() as f32) + vec2(12.0 * sway, 0.0);
        let rect = Rect::square(center, 7.0 + 11.0 * nearness as f32);
        ui.canvas.shape(art::ICONS_SNOWFLAKE, rect, color).turned(sway);
    }
}

pub fn draw_frame(layout: &Layout, frost: f32, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    let cell = layout.cell;
    let frame =
        Rect { min: layout.sky().at(0.0, 1.0), max: layout.board.max + FRAME * cell + vec2(0.0, layout.depth_below()) };
    canvas.panel(frame, 0.36 * cell, palette.warm.frame.mix(palette.frozen.frame, frost));
    canvas.outline(frame, 0.36 * cell, 0.045 * cell, canvas.theme.shade.faded(0.55));

    let wall = palette.warm.back_wall.mix(palette.frozen.back_wall, frost);
    canvas.panel(layout.board.inset(-0.03 * cell), 0.2 * cell, wall);
    draw_wall_stars(layout, canvas);
    draw_wall_landscape(layout, wall, canvas);
    for x in (1..WIDTH).step_by(2) {
        canvas.fill(layout.board.cell(x.into(), [WIDTH.into(), 1], 0.0), Color::WHITE.faded(0.03));
    }
    if layout.has_next_row() {
        let next_row = layout.rect_of(RowSpan { x: 0.0, y: NEXT_ROW_Y, length: COLUMNS });
        canvas.panel(next_row.inset(-0.03 * cell), 0.2 * cell, wall.top.mix(palette.next_row_wall, 0.45));
        draw_limit(layout, canvas);
    }
    draw_grass(frame, cell, palette.warm.grass.mix(palette.frozen.grass, frost), canvas);
}

fn draw_wall_stars(layout: &Layout, canvas: &mut Canvas) {
    let area = layout.board.inset(0.4 * layout.cell);
    for [across, down, size] in (0..26).map(scatter) {
        let star = Rect::square(area.at(across, 0.5 * down), (0.1 + 0.2 * size * size) * layout.cell);
        canvas.shape(art::ICONS_SPARKLE, star, canvas.theme.light.faded(0.22 * (1.0 - down)));
    }
}

/// Silhouettes on the back wall, faint enough that no animal is lost against them.
fn draw_wall_landscape(layout: &Layout, wall: Paint, canvas: &mut Canvas) {
    let board = layout.board;
    let unit = board.height().min(board.width());
    let horizon = board.at(0.0, 1.0) - vec2(0.0, 0.3 * unit);
    let sun = horizon + vec2(0.68 * board.width(), -0.17 * unit);
    for (radius, opacity) in [(0.2, 0.04), (0.14, 0.08)] {
        canvas.disc(sun, radius * unit, wall.bottom.mix(canvas.theme.light, 0.6).faded(opacity));
    }

    let horizon_down = 1.0 - 0.3 * unit / board.height();
    let ground = wall.top.mix(wall.bottom, 0.2 * horizon_down);
    let mut draw_silhouette = |shape: art::Shape, across: f32, height: f32| {
        let foot = horizon + vec2(across * board.width(), 0.0);
        canvas.shape(shape, Rect::standing(foot, vec2(shape.aspect(), 1.0) * height * unit), ground);
    };
    draw_silhouette(art::SCENERY_ACACIA_TRUNK, 0.27, 0.36);
    draw_silhouette(art::SCENERY_ACACIA_CROWN, 0.27, 0.36);
    draw_silhouette(art::SCENERY_GIRAFFE, 0.68, 0.2);
    draw_silhouette(art::SCENERY_GIRAFFE, 0.82, 0.13);
    let ridge = Rect::new(horizon.x, horizon.y - 0.06 * unit, board.width(), 0.06 * unit + 1.0);
    canvas.shape(art::SCENERY_RIDGE_B, ridge, ground);
    canvas.fill(Rect { min: horizon, max: board.max - vec2(0.0, 0.2 * layout.cell) }, ground.to(wall.bottom));
}

/// Marks the top row, which the animals must not rise past.
fn draw_limit(layout: &Layout, canvas: &mut Canvas) {
    let theme = canvas.theme;
    let cell = layout.cell;
    let top_row = layout.rect_of(RowSpan::row(HEIGHT - 1));
    canvas.panel(top_row, 0.18 * cell, theme.danger.faded(0.14).to(theme.danger.faded(0.04)));
    for dash in 0..2 * WIDTH {
        let start = top_row.at((f32::from(dash) + 0.28) / (2.0 * COLUMNS), 1.0);
        canvas.line(start, start + vec2(0.22 * cell, 0.0), 0.05 * cell, palette(theme).limit_line.faded(0.55));
    }
}

fn draw_grass(frame: Rect, cell: f32, grass: Paint, canvas: &mut Canvas) {
    let corner = frame.min - 0.04 * cell;
    let strip = Rect::new(corner.x, corner.y, frame.width() + 0.08 * cell, 0.25 * cell);
    for (index, across) in [0.03, 0.07, 0.24, 0.41, 0.45, 0.63, 0.8, 0.93, 0.97].into_iter().enumerate() {
        let (tuft, size) = [(art::SCENERY_TUFT_A, 0.42), (art::SCENERY_TUFT_B, 0.32)][index % 2];
        canvas.shape(tuft, Rect::standing(strip.at(across, 0.3), Vec2::splat(size * cell)), grass.bottom);
    }
    canvas.panel(strip.moved(0.0, 0.045 * cell), cell, grass.bottom.mix(canvas.theme.shade, 0.4));
    canvas.panel(strip, cell, grass);
}
