//! Where the cells, the next row and the parts of the panel are.

use glam::{Vec2, vec2};

use super::panel::has_skills;
use crate::rules::herd::{Animal, HEIGHT, Herd, WIDTH};
use crate::scene::{Canvas, Rect};
use crate::ui::{Proportions, Regions};

pub const COLUMNS: f32 = WIDTH as f32;
const ROWS: f32 = HEIGHT as f32;
/// The height of the next row, in cells. It waits below the floor.
pub const NEXT_ROW_Y: f32 = -1.2;
/// In cells: the fence's width, the rail along its top, and the strip of sky above that.
pub const FRAME: f32 = 0.24;
const RAIL: f32 = 0.28;
const SKY: f32 = 1.15;
/// A puzzle's board is cut down to its animals, but to no fewer rows than this.
const FEWEST_ROWS: u8 = 4;
/// The lashings overhang the fence, so a board by itself needs this many times its size.
const OVERHANG: f32 = 1.03;

/// A stretch of one row, in cells from the bottom left. It need not be on the grid.
#[derive(Clone, Copy)]
pub struct RowSpan {
    pub x: f32,
    pub y: f32,
    pub length: f32,
}

impl RowSpan {
    pub fn row(y: u8) -> Self {
        Self { x: 0.0, y: y.into(), length: COLUMNS }
    }

    pub fn cell(x: u8, y: u8) -> Self {
        Self { x: x.into(), y: y.into(), length: 1.0 }
    }

    /// In cells from the top left of a board of full height, as effects take it.
    pub fn for_effects(self) -> Rect {
        Rect::new(self.x, ROWS - 1.0 - self.y, self.length, 1.0)
    }

    /// `point` is in cells from the bottom left.
    pub fn distance_to(self, point: Vec2) -> f32 {
        point.distance(point.clamp(vec2(self.x, self.y), vec2(self.x + self.length, self.y + 1.0)))
    }
}

impl From<&Animal> for RowSpan {
    fn from(animal: &Animal) -> Self {
        Self { x: animal.x.into(), y: animal.y.into(), length: animal.length.into() }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Layout {
    /// The cells on show.
    pub board: Rect,
    /// A cell's side.
    pub cell: f32,
    /// The rows at the top that are under water.
    pub river: u8,
    /// They take the torches' place above the fence.
    pub has_lanterns: bool,
    puzzle_height: Option<u8>,
}

impl Layout {
    pub fn proportions(puzzle_height: Option<u8>, panel_height: f32) -> Proportions {
        let extent = extent(puzzle_height);
        Proportions { aspect: extent.x / extent.y, panel_height, panel_growth: 0.35 * panel_height }
    }

    pub fn new(puzzle_height: Option<u8>, regions: &Regions, canvas: &Canvas) -> Self {
        let extent = extent(puzzle_height);
        let room = if regions.has_panel() { extent } else { OVERHANG * extent };
        let (_, cell) = regions.snapped_board(room, canvas);
        let whole = Rect::around(regions.board.center(), extent * cell);
        let corner = whole.min + vec2(FRAME, SKY + RAIL) * cell;
        let height = f32::from(rows_on_show(puzzle_height)) * cell;
        let board = Rect::new(canvas.snap(corner.x), canvas.snap(corner.y), COLUMNS * cell, height);
        Self { board, cell, river: 0, has_lanterns: false, puzzle_height }
    }

    pub fn rows(&self) -> u8 {
        rows_on_show(self.puzzle_height)
    }

    pub fn has_next_row(&self) -> bool {
        self.puzzle_height.is_none()
    }

    /// The top left corner that a board of full height has.
    pub fn origin(&self) -> Vec2 {
        self.board.at(0.0, 1.0) - vec2(0.0, ROWS * self.cell)
    }

    /// From the floor to the foot of the next row, in points.
    pub fn depth_below(&self) -> f32 {
        cells_below(self.puzzle_height) * self.cell
    }

    pub fn rect_of(&self, span: impl Into<RowSpan>) -> Rect {
        let area = span.into().for_effects();
        Rect { min: self.point(area.min), max: self.point(area.max) }
    }

    /// Where a place is on the screen, given in cells from [`Self::origin`].
    pub fn point(&self, place: Vec2) -> Vec2 {
        self.origin() + place * self.cell
    }

    /// The highest row that the herd may reach.
    pub fn top_row(&self) -> Rect {
        self.rect_of(RowSpan::row(HEIGHT - 1 - self.river))
    }

    pub fn water(&self) -> Rect {
        self.above(HEIGHT - self.river)
    }

    /// A point on the screen, in cells from the bottom left.
    pub fn locate(&self, point: Vec2) -> Vec2 {
        vec2(point.x - self.board.min.x, self.board.max.y - point.y) / self.cell
    }

    /// The outside of the pen.
    pub fn fence(&self) -> Rect {
        Rect { min: self.sky().at(0.0, 1.0), max: self.board.max + FRAME * self.cell + vec2(0.0, self.depth_below()) }
    }

    /// The part of the pen that is above a herd of this height.
    pub fn above(&self, height: u8) -> Rect {
        Rect { max: self.board.max - vec2(0.0, f32::from(height) * self.cell), ..self.board }
    }

    /// The strip above the fence, which cleared animals run across.
    pub fn sky(&self) -> Rect {
        let foot = self.board.at(0.5, 0.0) - vec2(0.0, RAIL * self.cell);
        Rect::standing(foot, vec2(COLUMNS + 2.0 * FRAME, SKY) * self.cell)
    }
}

/// It stays the same throughout a game. While a skill is being chosen, the two places hold Use and Cancel, so that a
/// second tap on the meter finds a button that is not yet enabled.
pub struct PanelLayout {
    pub meter: Rect,
    /// Of the rises until a buffalo.
    pub countdown: Rect,
}

impl PanelLayout {
    pub fn new(herd: &Herd, regions: &Regions) -> Self {
        let mut room = regions.panel;
        if regions.wide {
            let [meter, countdown] = [84.0, 64.0].map(|height| {
                let place = Rect::new(room.min.x, room.min.y, room.width(), height);
                room.min.y += height + 12.0;
                place
            });
            if !has_skills(herd) {
                return Self { meter: Rect::default(), countdown: meter };
            }
            // On a low screen, a replay's controls leave no room for it.
            let has_room = countdown.max.y <= regions.panel.max.y;
            return Self { meter, countdown: if has_room { countdown } else { Rect::default() } };
        }
        let has_buffalo = herd.deals_buffalo() && !herd.is_zen();
        if !has_skills(herd) {
            return Self { meter: Rect::default(), countdown: room.at_most(180.0, room.height()) };
        }
        let countdown = room.cut_left(if has_buffalo { 96.0 } else { 68.0 });
        room.cut_left(8.0);
        // A meter that stands alone is in the middle.
        room.cut_right(if has_buffalo { 0.0 } else { countdown.width() + 8.0 });
        Self { meter: room, countdown }
    }
}

fn rows_on_show(puzzle_height: Option<u8>) -> u8 {
    puzzle_height.map_or(HEIGHT, |height| (height + 1).clamp(FEWEST_ROWS, HEIGHT))
}

/// Nothing rises in a puzzle, so it needs no room for a next row.
fn cells_below(puzzle_height: Option<u8>) -> f32 {
    if puzzle_height.is_some() { 0.0 } else { -NEXT_ROW_Y }
}

/// The size in cells of the board, its frame and its sky.
fn extent(puzzle_height: Option<u8>) -> Vec2 {
    let rows = f32::from(rows_on_show(puzzle_height));
    vec2(COLUMNS + 2.0 * FRAME, SKY + RAIL + rows + cells_below(puzzle_height) + FRAME)
}
