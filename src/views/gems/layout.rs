//! Where the board and its cells are.

use glam::{Vec2, vec2};

use super::{fittings, panel};
use crate::rules::gems::{Board, Spot};
use crate::scene::{Canvas, Rect};
use crate::ui::{Proportions, Regions};

/// The width of the board's rim, in cells.
pub const RIM: f32 = 0.13;
/// Cells left free round a board that has no panel, for its shadow and the gems that fall in from above.
const MARGIN: f32 = 0.5;

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The cells, without the rim.
    pub board: Rect,
    /// A cell's side.
    pub cell: f32,
    rows: i8,
    /// What blasts must stay within, if the board shares the screen.
    blast_bounds: Option<Rect>,
}

impl Layout {
    pub fn proportions(board: &Board) -> Proportions {
        let extent = extent(board);
        Proportions { aspect: extent.x / extent.y, panel_height: 0.0, panel_growth: panel::TALLEST }
    }

    pub fn new(board: &Board, regions: &Regions, canvas: &Canvas) -> Self {
        let [above, below] = room_beyond_rim(board);
        let cells_within = |rect: Rect, cell: f32| {
            let top_left = rect.min + vec2(0.0, canvas.snap(above * cell));
            Rect { min: top_left, max: top_left + rect.size() - vec2(0.0, (above + below) * cell) }
        };
        if regions.has_panel() {
            let (outer, cell) = regions.snapped_board(extent(board), canvas);
            return Self {
                board: cells_within(outer.inset(RIM * cell), cell),
                cell,
                rows: board.height,
                blast_bounds: None,
            };
        }
        let padded = extent(board) + 2.0 * MARGIN;
        let regions = Regions { board: regions.bounds.fit(padded.x / padded.y), ..*regions };
        let (outer, cell) = regions.snapped_board(padded, canvas);
        // A blast also shakes the board, by less than the rim's width.
        let blast_bounds = Some(regions.bounds.inset(RIM * cell));
        Self { board: cells_within(outer.inset((MARGIN + RIM) * cell), cell), cell, rows: board.height, blast_bounds }
    }

    /// The point that is this many cells from the board's top left.
    pub fn point(&self, cells: Vec2) -> Vec2 {
        self.board.min + cells * self.cell
    }

    pub fn cell_at(&self, spot: Spot) -> Rect {
        let offset = vec2(f32::from(spot.x) + 0.5, f32::from(self.rows - spot.y) - 0.5);
        Rect::square(self.point(offset), self.cell)
    }

    /// May be off the board.
    pub fn spot_at(&self, point: Vec2) -> Spot {
        let cells = ((point - self.board.min) / self.cell).floor().clamp(Vec2::splat(-1.0), Vec2::splat(20.0));
        Spot::new(cells.x as i8, self.rows - 1 - cells.y as i8)
    }

    /// In cells.
    pub fn size(&self) -> Vec2 {
        (self.board.size() / self.cell).round()
    }

    /// How far a blast may be drawn from a place. Both are in cells.
    pub fn room_round(&self, place: Vec2) -> f32 {
        let Some(bounds) = self.blast_bounds else { return f32::INFINITY };
        let center = self.point(place);
        (center - bounds.min).min(bounds.max - center).min_element().max(0.0) / self.cell
    }

    /// The nearest place that has `room` round it for a blast.
    pub fn kept_in_bounds(&self, place: Vec2, room: f32) -> Vec2 {
        let Some(bounds) = self.blast_bounds else { return place };
        let bounds = bounds.inset(room * self.cell);
        (self.point(place).max(bounds.min).min(bounds.max) - self.board.min) / self.cell
    }
}

/// The middle of a cell, in cells from the board's top left.
pub fn offset_of(spot: Spot, board: &Board) -> Vec2 {
    vec2(f32::from(spot.x) + 0.5, f32::from(board.height - spot.y) - 0.5)
}

/// The board's size in cells, with its rim and what stands on that.
fn extent(board: &Board) -> Vec2 {
    let [above, below] = room_beyond_rim(board);
    vec2(board.width.into(), f32::from(board.height) + above + below) + 2.0 * RIM
}

fn room_beyond_rim(board: &Board) -> [f32; 2] {
    fittings::room_for(board).map(|room| (room - RIM).max(0.0))
}
