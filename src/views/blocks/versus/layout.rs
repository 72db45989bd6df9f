//! Where the opponent is. It has a column of its own if that takes nothing from the player's well.

use glam::vec2;

use crate::scene::Rect;
use crate::views::blocks::layout::{FRAME, GRID, Layout};

/// In the player's cells: what the boxes on the right give up to the meter.
pub const METER_ROOM: f32 = 0.28;
/// Likewise, the least and the most width of a column of its own.
const LEAST_BESIDE: f32 = 4.6;
const MOST_BESIDE: f32 = 8.7;
/// In its own cells, with its frame and its meter.
const WELL_WIDTH: f32 = GRID.x + 2.0 * FRAME + 0.56;
const METER_WIDTH: f32 = 0.42;
/// A small well's would otherwise be a hair.
const LEAST_METER_POINTS: f32 = 3.5;

#[derive(Clone, Copy)]
pub struct VersusLayout {
    /// The opponent's well without its frame, and the side of its cells.
    pub board: Rect,
    pub cell: f32,
    /// Only a well in a column of its own shows the rows above it, and the opponent's name.
    pub is_beside: bool,
    pub face: Rect,
    /// For the rounds that each has won.
    pub opponent_plate: Rect,
    pub player_plate: Rect,
}

/// The width of the opponent's own column, or 0 if this many spare cells are too few for one.
pub fn width_beside(spare_cells: f32) -> f32 {
    if spare_cells < LEAST_BESIDE { 0.0 } else { spare_cells.min(MOST_BESIDE) }
}

impl VersusLayout {
    /// The well stands at the foot of `room`, level with the player's. `unit` is the side of the player's cells.
    pub fn new(mut room: Rect, is_beside: bool, player_plate: Rect, unit: f32) -> Self {
        room.cut_left(if is_beside { 0.45 * unit } else { 0.0 });
        let cell = room.width() / WELL_WIDTH;
        let frame = room.cut_bottom((GRID.y + 2.0 * FRAME) * cell);
        let board = Rect::new(frame.min.x + FRAME * cell, frame.min.y + FRAME * cell, GRID.x * cell, GRID.y * cell);
        let mut above = room.cut_left(board.width() + 2.0 * FRAME * cell);
        let (face, opponent_plate) = if is_beside {
            above.cut_bottom(2.1 * cell);
            let plate = above.cut_bottom(1.25 * unit).at_most(6.4 * unit, f32::MAX);
            let side = above.height().min(0.8 * above.width());
            (Rect::standing(above.at(0.5, 1.0), vec2(side, side)), plate)
        } else {
            above.max.x = frame.max.x;
            let side = above.height().min(0.78 * above.width());
            let mut row = above.cut_bottom(side);
            (row.cut_left(side), row.at_most(f32::MAX, 0.72 * side))
        };
        Self { board, cell, is_beside, face, opponent_plate, player_plate }
    }
}

impl Layout {
    /// The track of the rows that wait to rise, level with the rows of the well.
    pub fn meter(&self) -> Rect {
        let width = (METER_WIDTH * self.cell).max(LEAST_METER_POINTS);
        Rect::new(self.frame().max.x + 0.04 * self.cell, self.board.min.y, width, self.board.height())
    }
}
