//! The pen that the herd stands in, and where its cells are.

use glam::{Vec2, vec2};

use crate::rules::herd::{Animal, HEIGHT, WIDTH};
use crate::scene::{Canvas, Rect};
use crate::ui::Regions;

pub const COLUMNS: f32 = WIDTH as f32;
pub const ROWS: f32 = HEIGHT as f32;
/// The row, below the floor, in which the next animals wait.
pub const WAITING_ROW: f32 = -1.2;
/// In cells: the frame, the turf along its top, and the strip of sky that the runners cross.
pub const FRAME: f32 = 0.17;
const TURF: f32 = 0.3;
pub const STRIP: f32 = 1.25;
/// A puzzle's pen is cut down to its herd, but to no fewer rows than this.
const FEWEST_ROWS: u8 = 4;

/// The rows on show, and the cells under them. `puzzle` is a puzzle's height: nothing rises there, so no row waits.
fn depth(puzzle: Option<u8>) -> (f32, f32) {
    puzzle.map_or((ROWS, -WAITING_ROW), |height| ((height + 1).clamp(FEWEST_ROWS, HEIGHT).into(), 0.0))
}

fn size(puzzle: Option<u8>) -> Vec2 {
    let (rows, below) = depth(puzzle);
    vec2(COLUMNS + 2.0 * FRAME, STRIP + TURF + rows + below + FRAME)
}

pub fn aspect(puzzle: Option<u8>) -> f32 {
    size(puzzle).x / size(puzzle).y
}

/// A stretch of one row, in cells from the bottom left. It need not be on the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub x: f32,
    pub y: f32,
    pub length: f32,
}

impl Span {
    pub fn row(y: u8) -> Self {
        Self { x: 0.0, y: y.into(), length: COLUMNS }
    }

    /// In cells from the top left, as effects want it.
    pub fn area(self) -> Rect {
        Rect::new(self.x, ROWS - 1.0 - self.y, self.length, 1.0)
    }
}

impl From<&Animal> for Span {
    fn from(animal: &Animal) -> Self {
        Self { x: animal.x.into(), y: animal.y.into(), length: animal.length.into() }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Pen {
    /// The cells on show.
    pub grid: Rect,
    pub cell: f32,
    puzzle: Option<u8>,
}

impl Pen {
    pub fn new(puzzle: Option<u8>, regions: &Regions, canvas: &Canvas) -> Self {
        let (whole, cell) = regions.snapped_board(size(puzzle), canvas);
        let corner = whole.min + vec2(FRAME, STRIP + TURF) * cell;
        Self {
            grid: Rect::new(canvas.snap(corner.x), canvas.snap(corner.y), COLUMNS * cell, depth(puzzle).0 * cell),
            cell,
            puzzle,
        }
    }

    /// The top left corner that a pen of full height has.
    pub fn origin(&self) -> Vec2 {
        self.grid.at(0.0, 1.0) - vec2(0.0, ROWS * self.cell)
    }

    /// From the floor to the foot of the waiting row, in points.
    pub fn depth_below(&self) -> f32 {
        depth(self.puzzle).1 * self.cell
    }

    pub fn rect(&self, span: impl Into<Span>) -> Rect {
        let area = span.into().area();
        Rect { min: self.origin() + area.min * self.cell, max: self.origin() + area.max * self.cell }
    }

    /// A point on the screen, in cells from the bottom left.
    pub fn locate(&self, point: Vec2) -> Vec2 {
        vec2(point.x - self.grid.min.x, self.grid.max.y - point.y) / self.cell
    }

    /// The sky above the turf.
    pub fn strip(&self) -> Rect {
        Rect::standing(
            self.grid.at(0.5, 0.0) - vec2(0.0, TURF * self.cell),
            vec2(COLUMNS + 2.0 * FRAME, STRIP) * self.cell,
        )
    }
}
