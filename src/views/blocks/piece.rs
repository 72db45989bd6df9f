//! Draws a piece outside the well, and says which picture a cell has.

use glam::{Vec2, vec2};

use crate::rules::blocks::{Cell, Shape};
use crate::scene::atlas::{self as art, Picture};
use crate::scene::{Canvas, Color, Rect};

/// In the order of [`Shape`].
const CELLS: [Picture; 7] =
    [art::BLOCKS_I, art::BLOCKS_J, art::BLOCKS_L, art::BLOCKS_O, art::BLOCKS_S, art::BLOCKS_T, art::BLOCKS_Z];

pub fn picture_of(cell: Cell) -> Picture {
    match cell {
        Cell::Locked(shape) => CELLS[shape as usize],
        Cell::Garbage => art::BLOCKS_G,
    }
}

/// Turned as it is when it enters.
pub fn draw(canvas: &mut Canvas, shape: Shape, center: Vec2, cell: f32, tint: Color) {
    let form = shape.form(0);
    let corner = center - vec2(form.width.into(), -f32::from(form.height)) * cell / 2.0;
    for [x, y] in form.cells {
        let place = Rect::new(corner.x + f32::from(x) * cell, corner.y - f32::from(y + 1) * cell, cell, cell);
        canvas.tinted(picture_of(Cell::Locked(shape)), place, tint);
    }
}
