//! Where the cells, the tray and a loose piece are.

use glam::{FloatExt, Vec2, vec2};

use crate::rules::Rules;
use crate::rules::hex::{Hex, Hexagon, ModeId, Piece, SLOTS};
use crate::scene::Rect;
use crate::ui::{Proportions, Regions, Ui};

/// From one row to the next, in cells.
pub const ROW: f32 = 0.866_025_4;
/// The width of the board's rim, in cells.
pub const RIM: f32 = 0.36;
/// A drawing's size, margin included, when it fills its cell.
const DRAWING: Vec2 = vec2(128.0 / 126.0, 144.0 / 126.0);
/// The least and the most height of each under a board.
const TRAY_HEIGHT: [f32; 2] = [118.0, 164.0];
const METER_HEIGHT: [f32; 2] = [46.0, 62.0];
const GAP: f32 = 7.0;
/// The wax round a slot.
const TRAY_RIM: f32 = 4.0;
/// Between a finger and the piece above it, in points.
const CLEARANCE: f32 = 34.0;
/// A finger need come no nearer than this to the bottom of the screen.
const SCREEN_EDGE: f32 = 14.0;

#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub is_wide: bool,
    pub board: Rect,
    /// A cell's width.
    pub cell: f32,
    pub tray: Rect,
    pub slots: [Rect; SLOTS],
    /// Under a board it comes before the tray, so that a finger that holds a piece over the last row is not in the tray.
    pub meter: Rect,
    /// The lowest that a finger is asked to go.
    lowest_touch: f32,
}

impl Layout {
    pub fn proportions(hex: &Hex) -> Proportions {
        let extent = extent(hex.state.hexagon);
        let [least, most] = [0, 1].map(|end| METER_HEIGHT[end] + GAP + TRAY_HEIGHT[end]);
        Proportions { aspect: extent.x / extent.y, panel_height: least, panel_growth: most - least }
    }

    pub fn new(hex: &Hex, regions: &Regions, ui: &Ui) -> Self {
        let (board, cell) = regions.snapped_board(extent(hex.state.hexagon), &ui.canvas);
        let lowest_touch = ui.safe.max.y - SCREEN_EDGE;
        if !regions.has_panel() {
            // Pieces then grow out of the board's lower edge.
            let point = Rect::square(board.at(0.5, 1.0), 0.0);
            return Self {
                is_wide: false,
                board,
                cell,
                tray: point,
                slots: [point; SLOTS],
                meter: point,
                lowest_touch,
            };
        }
        let mut tray = regions.panel;
        let meter_height = if regions.wide {
            column_meter_height(hex)
        } else {
            let [least, most] = METER_HEIGHT;
            (tray.height() * least / (least + GAP + TRAY_HEIGHT[0])).clamp(least, most)
        };
        let meter = if regions.wide { tray.cut_bottom(meter_height) } else { tray.cut_top(meter_height) };
        if !regions.wide {
            tray.cut_top(GAP);
        } else if meter_height > 0.0 {
            tray.cut_bottom(GAP);
        }
        let room = tray.inset(TRAY_RIM);
        let slots = if room.height() > room.width() { room.rows(TRAY_RIM) } else { room.columns(TRAY_RIM) };
        Self { is_wide: regions.wide, board, cell, tray, slots, meter, lowest_touch }
    }

    /// Whether a piece let go here goes back: anywhere in the tray, just outside it, or beyond it.
    pub fn is_at_tray(&self, at: Vec2) -> bool {
        let tray = self.tray.inset(-GAP);
        match self.is_wide {
            false => self.tray.width() > 0.0 && at.y >= tray.min.y,
            true if tray.center().x > self.board.center().x => at.x >= tray.min.x,
            true => at.x <= tray.max.x,
        }
    }

    /// From a finger up to the foot of its piece. Where the board reaches the bottom of the screen, the piece sinks
    /// towards the finger on the way there, or the last row would be out of reach.
    pub fn clearance(&self, finger: Vec2) -> f32 {
        let last_row = self.board.max.y - (RIM * DRAWING.y + 0.1) / 2.0 * self.cell;
        let shortfall = (last_row + CLEARANCE - self.lowest_touch).clamp(0.0, CLEARANCE);
        CLEARANCE - (finger.y - self.lowest_touch + shortfall).clamp(0.0, shortfall)
    }

    /// A square that no cell reaches, in the corner of the board that is this far across and down.
    pub fn corner(&self, across: f32, down: f32) -> Rect {
        let side = 0.17 * self.board.width();
        Rect::square(self.board.inset(side / 2.0).at(across, down), side)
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
        let fitted = Pose::fitted(piece, self.slots[slot].inset(5.0));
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
    /// Small pieces are no larger than one of a little over two cells each way would be.
    pub fn fitted(piece: &Piece, room: Rect) -> Self {
        let size = bounds(piece).size().max(Vec2::splat(2.2));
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

/// It is the same throughout a game, so that the tray never moves.
fn column_meter_height(hex: &Hex) -> f32 {
    match hex.mode_id {
        ModeId::Wide => 96.0,
        ModeId::Classic | ModeId::Zen => 56.0,
        ModeId::Puzzle if hex.pieces_left() + hex.turns() > SLOTS => 76.0,
        ModeId::Puzzle => 0.0,
    }
}
