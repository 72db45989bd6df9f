//! Where the cells, the tray and a loose piece are.

use glam::{FloatExt, Vec2, vec2};

use crate::rules::hex::{Hex, Hexagon, ModeId, Piece, SLOTS};
use crate::scene::{Canvas, Rect};
use crate::ui::{Proportions, Regions};

/// From one row to the next, in cells.
pub const ROW: f32 = 0.866_025_4;
/// The width of the board's rim, in cells.
pub const RIM: f32 = 0.36;
/// A drawing's size, margin included, when it fills its cell.
const DRAWING: Vec2 = vec2(128.0 / 126.0, 144.0 / 126.0);
const TRAY_HEIGHT: f32 = 116.0;
const SUPPLY_HEIGHT: f32 = 52.0;

#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub board: Rect,
    /// A cell's width.
    pub cell: f32,
    pub slots: [Rect; SLOTS],
    /// The card of a puzzle's pieces to come.
    pub supply: Rect,
}

impl Layout {
    pub fn proportions(hex: &Hex) -> Proportions {
        let extent = extent(hex.state.hexagon);
        Proportions { aspect: extent.x / extent.y, panel_height: TRAY_HEIGHT + supply_height(hex), panel_growth: 0.0 }
    }

    pub fn new(hex: &Hex, regions: &Regions, canvas: &Canvas) -> Self {
        let (board, cell) = regions.snapped_board(extent(hex.state.hexagon), canvas);
        if !regions.has_panel() {
            // Pieces then grow out of the board's lower edge.
            let point = Rect::square(board.at(0.5, 1.0), 0.0);
            return Self { board, cell, slots: [point; SLOTS], supply: point };
        }
        let mut tray = regions.panel;
        let supply = tray.cut_bottom(supply_height(hex)).cut_bottom(SUPPLY_HEIGHT - 8.0);
        let slots = if regions.wide { tray.rows(8.0) } else { tray.columns(6.0) };
        Self { board, cell, slots, supply }
    }

    pub fn center_of(&self, spot: [i32; 2]) -> Vec2 {
        self.board.center() + offset_of(spot) * self.cell
    }

    /// The rectangle of a cell's drawing, at `scale` times its size.
    pub fn cell_at(&self, spot: [i32; 2], scale: f32) -> Rect {
        cell_around(self.center_of(spot), scale * self.cell)
    }

    /// In cells from the board's top left, as effects take it.
    pub fn for_effects(&self, spot: [i32; 2]) -> Vec2 {
        (self.center_of(spot) - self.board.min) / self.cell.max(1.0)
    }

    pub fn pose_on_board(&self, piece: &Piece, at: [i32; 2]) -> Pose {
        Pose { center: self.center_of(at) + bounds(piece).center() * self.cell, cell: self.cell }
    }

    pub fn pose_in_slot(&self, piece: &Piece, slot: usize) -> Pose {
        let fitted = Pose::fitted(piece, self.slots[slot].inset(7.0));
        Pose { cell: fitted.cell.clamp(0.0, self.cell), ..fitted }
    }
}

/// Where a loose piece is: the middle of its box, and the size of its cells.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pose {
    pub center: Vec2,
    pub cell: f32,
}

impl Pose {
    /// Small pieces are no larger than one of three cells each way would be.
    pub fn fitted(piece: &Piece, room: Rect) -> Self {
        let size = bounds(piece).size().max(Vec2::splat(3.0));
        Self { center: room.center(), cell: (room.size() / size).min_element() }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { cell: self.cell * factor, ..self }
    }

    pub fn lerp(self, other: Self, amount: f32) -> Self {
        Self { center: self.center.lerp(other.center, amount), cell: self.cell.lerp(other.cell, amount) }
    }

    /// The middle of each of the piece's cells.
    pub fn cells(self, piece: &Piece) -> impl Iterator<Item = Vec2> {
        let origin = self.center - bounds(piece).center() * self.cell;
        piece.offsets.iter().map(move |offset| origin + offset_of(*offset) * self.cell)
    }
}

/// The middle of a cell, in cells from the middle of the board.
pub fn offset_of([q, r]: [i32; 2]) -> Vec2 {
    vec2(q as f32 + r as f32 / 2.0, ROW * r as f32)
}

/// The box round a piece, in cells from its offset (0, 0).
pub fn bounds(piece: &Piece) -> Rect {
    let middles = piece.offsets.iter().copied().map(offset_of);
    let min = middles.clone().fold(Vec2::MAX, Vec2::min);
    let max = middles.fold(Vec2::MIN, Vec2::max);
    Rect { min: min - DRAWING / 2.0, max: max + DRAWING / 2.0 }
}

pub fn cell_around(center: Vec2, width: f32) -> Rect {
    Rect::around(center, DRAWING * width)
}

/// The board's size in cells.
fn extent(hexagon: &Hexagon) -> Vec2 {
    2.0 * hexagon.radius as f32 * vec2(1.0, ROW) + (1.0 + RIM) * DRAWING + vec2(0.0, 0.1)
}

fn supply_height(hex: &Hex) -> f32 {
    if hex.mode_id == ModeId::Puzzle { SUPPLY_HEIGHT } else { 0.0 }
}
