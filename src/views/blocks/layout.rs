//! Where the well, the held piece, the previews and the on-screen buttons are.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use crate::rules::blocks::{COLUMNS, Move, PREVIEWS, Piece, VISIBLE_ROWS};
use crate::scene::Rect;
use crate::ui::{Proportions, Regions, Ui};
use crate::views::common::stats;

/// The well's size in cells.
pub const GRID: Vec2 = vec2(COLUMNS as f32, VISIBLE_ROWS as f32);
/// Open rows above the well, in which a piece enters.
const HEADROOM: i8 = 2;
pub const DRAWN_ROWS: i8 = VISIBLE_ROWS + HEADROOM;
/// The width of the well's frame, in cells.
pub const FRAME: f32 = 0.22;
/// The width of a box beside the well, and of the gap before it, in cells.
const BOX_WIDTH: f32 = 3.3;
const BOX_GAP: f32 = 0.25;
/// The height of a box's heading, in cells.
const HEADING: f32 = 1.2;
/// A board by itself is made smaller, so that its glow and rising garbage stay within its bounds.
const BOARD_ONLY_SCALE: f32 = 0.9;
/// In points: both rows of on-screen buttons, and the gap between two buttons.
const BUTTONS_HEIGHT: f32 = 116.0;
pub const BUTTON_GAP: f32 = 6.0;
/// Each thumb has two rows of two.
const BUTTON_GROUPS: [[Move; 4]; 2] =
    [[Move::Left, Move::Right, Move::Hold, Move::Down], [Move::Anticlockwise, Move::Clockwise, Move::Flip, Move::Drop]];

#[derive(Default)]
pub struct Layout {
    /// The well, without its frame and the rows above it.
    pub board: Rect,
    /// A cell's side.
    pub cell: f32,
    pub hold: Rect,
    pub previews: Rect,
    /// Empty unless the player has asked for them.
    pub buttons: ArrayVec<TouchButton, 8>,
}

#[derive(Clone, Copy)]
pub struct TouchButton {
    pub action: Move,
    pub bounds: Rect,
}

#[derive(Clone, Copy)]
enum HoldSide {
    /// Where players expect it, if there is room to spare.
    Left,
    /// Above the previews.
    Right,
}

impl HoldSide {
    /// The side that `board` was given its shape for.
    fn fitting(board: Rect) -> Self {
        let threshold = Self::Left.aspect().midpoint(Self::Right.aspect());
        if board.width() > threshold * board.height() { Self::Left } else { Self::Right }
    }

    /// The size of the well and its boxes together, in cells.
    fn extent(self) -> Vec2 {
        let box_columns = match self {
            Self::Left => 2.0,
            Self::Right => 1.0,
        };
        GRID + vec2(2.0 * FRAME + (BOX_WIDTH + BOX_GAP) * box_columns, f32::from(HEADROOM) + FRAME)
    }

    fn aspect(self) -> f32 {
        let extent = self.extent();
        extent.x / extent.y
    }
}

impl Layout {
    pub fn proportions(has_controls: bool, ui: &Ui) -> Proportions {
        let hold_side = if ui.is_wide() { HoldSide::Left } else { HoldSide::Right };
        let has_buttons = has_controls && ui.preferences.controls.touch_buttons;
        let buttons_height = if has_buttons { BUTTONS_HEIGHT + 8.0 } else { 0.0 };
        Proportions { aspect: hold_side.aspect(), panel_height: stats::HEIGHT + buttons_height, panel_growth: 0.0 }
    }

    pub fn new(regions: &Regions, ui: &Ui) -> Self {
        let hold_side = HoldSide::fitting(regions.board);
        let room = if regions.has_panel() { regions.board } else { regions.board.scaled(BOARD_ONLY_SCALE) };
        let (mut rest, cell) = Regions { board: room, ..*regions }.snapped_board(hold_side.extent(), &ui.canvas);
        rest.cut_top((f32::from(HEADROOM) - FRAME) * cell);
        let mut right = rest.cut_right((BOX_WIDTH + BOX_GAP) * cell).cut_right(BOX_WIDTH * cell);
        let mut hold_room = match hold_side {
            HoldSide::Left => rest.cut_left((BOX_WIDTH + BOX_GAP) * cell).cut_left(BOX_WIDTH * cell),
            HoldSide::Right => {
                let whole_column = right;
                right.cut_top(3.8 * cell);
                whole_column
            }
        };
        let corner = rest.min + FRAME * cell;
        Self {
            board: Rect::new(ui.canvas.snap(corner.x), ui.canvas.snap(corner.y), GRID.x * cell, GRID.y * cell),
            cell,
            hold: hold_room.cut_top(3.5 * cell),
            previews: right.cut_top(12.0 * cell),
            buttons: touch_buttons(regions, ui),
        }
    }

    /// A cell of the well, `y` rows from the bottom.
    pub fn cell_at(&self, [x, y]: [i8; 2]) -> Rect {
        self.cell_at_height(x, y.into())
    }

    /// For a cell on its way from one row to another.
    pub fn cell_at_height(&self, x: i8, height: f32) -> Rect {
        let left = self.board.min.x + f32::from(x) * self.cell;
        let top = self.board.max.y - (height + 1.0) * self.cell;
        Rect::new(left, top, self.cell, self.cell)
    }

    pub fn row_at(&self, y: i8) -> Rect {
        Rect { min: self.cell_at([0, y]).min, max: self.cell_at([COLUMNS as i8 - 1, y]).max }
    }

    /// Where the heading of the box `hold` or `previews` goes.
    pub fn heading_of(&self, mut side_box: Rect) -> Rect {
        side_box.cut_top(HEADING * self.cell)
    }

    pub fn held_piece(&self) -> Rect {
        self.below_heading(self.hold)
    }

    pub fn preview(&self, index: usize) -> Rect {
        self.below_heading(self.previews).cell(index, [1, PREVIEWS], 0.0)
    }

    fn below_heading(&self, mut side_box: Rect) -> Rect {
        side_box.cut_top(HEADING * self.cell);
        side_box.inset_by(0.0, 0.1 * self.cell)
    }
}

fn touch_buttons(regions: &Regions, ui: &Ui) -> ArrayVec<TouchButton, 8> {
    let mut buttons = ArrayVec::new();
    let is_replay = regions.footer.height() > 0.0;
    if !ui.preferences.controls.touch_buttons || !regions.has_panel() || is_replay {
        return buttons;
    }
    let sides = if regions.wide {
        [regions.header, regions.panel]
    } else {
        regions.panel.columns(24.0).map(|half| ui.handed(half, regions.panel))
    };
    for (mut side, group) in sides.into_iter().zip(BUTTON_GROUPS) {
        let room = side.cut_bottom(BUTTONS_HEIGHT);
        for (index, action) in group.into_iter().enumerate() {
            buttons.push(TouchButton { action, bounds: room.cell(index, [2, 2], BUTTON_GAP) });
        }
    }
    buttons
}

/// A piece's bounds in cells from the well's top left, as effects take them.
pub fn piece_for_effects(piece: Piece) -> Rect {
    let form = piece.shape.form(piece.state);
    Rect::new(piece.x.into(), GRID.y - f32::from(piece.y + form.height), form.width.into(), form.height.into())
}

/// A row's bounds, likewise.
pub fn row_for_effects(y: i8) -> Rect {
    Rect::new(0.0, GRID.y - f32::from(y + 1), GRID.x, 1.0)
}
