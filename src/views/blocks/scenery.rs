//! The clearing at night, and the empty well with the boxes beside it.

use super::layout::{FRAME, Layout};
use super::palette::palette;
use crate::rules::blocks::{COLUMNS, VISIBLE_ROWS};
use crate::scene::{Canvas, Rect};
use crate::views::common::landscape;

pub fn draw(canvas: &mut Canvas) {
    let horizon = landscape::natural_horizon(canvas.screen());
    landscape::draw(canvas, &palette(canvas.theme).light, horizon);
}

pub fn draw_frame(has_hold: bool, layout: &Layout, canvas: &mut Canvas) {
    let cell = layout.cell;
    let frame = layout.board.inset(-FRAME * cell);
    canvas.blur(frame, cell, 0.7 * cell, palette(canvas.theme).glow);
    draw_box(frame, 0.16, cell, canvas);
    draw_box(layout.previews, 0.1, cell, canvas);
    if has_hold {
        draw_box(layout.hold, 0.1, cell, canvas);
    }
    draw_grid_lines(layout, canvas);
}

/// `edge` is in cells.
fn draw_box(rect: Rect, edge: f32, cell: f32, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    canvas.panel(rect, 0.45 * cell, palette.frame);
    canvas.panel(rect.inset(edge * cell), 0.32 * cell, palette.inside);
}

fn draw_grid_lines(layout: &Layout, canvas: &mut Canvas) {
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
