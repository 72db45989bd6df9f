//! Draws a piece, or one cell of it.

use glam::{Vec2, vec2};

use super::layout::{Pose, cell_around};
use crate::rules::hex::{Piece, State};
use crate::scene::atlas::{self as art, Picture};
use crate::scene::{Canvas, Color, Sprite};

pub const CELLS: [Picture; 6] =
    [art::HEX_HONEY, art::HEX_ROSE, art::HEX_VIOLET, art::HEX_LEAF, art::HEX_SKY, art::HEX_CORAL];

pub fn draw_cell(canvas: &mut Canvas, color: u8, center: Vec2, width: f32, opacity: f32) -> &mut Sprite {
    canvas.tinted(CELLS[usize::from(color)], cell_around(center, width), Color::WHITE.faded(opacity))
}

/// What fills a cell of the board.
pub fn picture_at(state: &State, index: usize) -> Picture {
    let marks = &state.marks;
    let layers = [
        (state.ground.thorns, art::HEX_THORN),
        (marks.bees, art::HEX_SLEEPER),
        (marks.whole_wax, art::HEX_WAX),
        (marks.wax, art::HEX_CRACKED_WAX),
    ];
    let marked = layers.into_iter().find(|(cells, _)| cells >> index & 1 == 1);
    marked.map_or(CELLS[usize::from(state.colors[index])], |(_, picture)| picture)
}

/// `height` is how far above the board it is, in cells.
pub fn draw(canvas: &mut Canvas, piece: &Piece, pose: Pose, height: f32) {
    let shadow_offset = vec2(0.4, 1.0) * height * pose.cell;
    for center in pose.cells(piece) {
        canvas.shape(
            art::HONEYCOMB_CELL,
            cell_around(center + shadow_offset, pose.cell),
            canvas.theme.shade.faded(0.22),
        );
    }
    let color = piece.color();
    for center in pose.cells(piece) {
        draw_cell(canvas, color, center, pose.cell, 1.0);
    }
}
