//! The empty well, and the boxes beside it.

use super::layout::{FRAME, Layout};
use super::material::draw_pane;
use super::palette::palette;
use super::sky;
use crate::rules::blocks::{COLUMNS, VISIBLE_ROWS};
use crate::scene::{Canvas, Rect, atlas as art};

/// The rims catch the light of the sky's `stage`.
pub fn draw_frame(stage: usize, layout: &Layout, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    let colors = sky::colors(stage, canvas.theme);
    let cell = layout.cell;
    let frame = layout.frame();
    canvas.blur(frame, cell, 0.7 * cell, colors.rim.top.faded(0.3));
    canvas.panel(frame, 0.45 * cell, colors.rim);
    canvas.panel(frame.inset((FRAME - 0.05) * cell), 0.3 * cell, palette.inside);
    let mut floor = layout.board;
    let floor_glow = palette.sky_glow.faded(0.12);
    canvas.fill(floor.cut_bottom(7.0 * cell), floor_glow.faded(0.0).to(floor_glow));
    draw_grid(layout, canvas);
    for side_box in [layout.hold, layout.previews, layout.chip].into_iter().flatten() {
        draw_pane(side_box, 0.45 * cell, 0.08 * cell, colors.rim, canvas);
    }
    for across in [0.0, 1.0] {
        let corner = frame.inset(0.17 * cell).at(across, 0.0);
        canvas.shape(art::ICONS_SPARKLE, Rect::square(corner, 0.85 * cell), palette.starlight);
    }
}

fn draw_grid(layout: &Layout, canvas: &mut Canvas) {
    let board = layout.board;
    let pixel = 1.0 / canvas.scale();
    let color = palette(canvas.theme).grid_line;
    for column in 1..COLUMNS as u8 {
        let x = board.min.x + f32::from(column) * layout.cell;
        canvas.fill(Rect::new(x, board.min.y, pixel, board.height()), color);
    }
    for row in 1..VISIBLE_ROWS {
        let y = board.min.y + f32::from(row) * layout.cell;
        canvas.fill(Rect::new(board.min.x, y, board.width(), pixel), color);
    }
}
