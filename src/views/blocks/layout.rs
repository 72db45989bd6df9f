//! Where the well is, and all that stands beside it.

use glam::{Vec2, vec2};

use super::panel;
use super::touch_buttons::{self, TouchButtons};
use super::versus::{self, VersusLayout};
use crate::rules::blocks::{Blocks, COLUMNS, PREVIEWS, Piece, VISIBLE_ROWS};
use crate::scene::Rect;
use crate::ui::{Proportions, Regions, Ui};

/// The well's size in cells.
pub const GRID: Vec2 = vec2(COLUMNS as f32, VISIBLE_ROWS as f32);
/// Open rows above the well, in which a piece enters.
const HEADROOM: i8 = 2;
pub const DRAWN_ROWS: i8 = VISIBLE_ROWS + HEADROOM;
/// The width of the well's frame, in cells.
pub const FRAME: f32 = 0.22;
/// In cells: the gap between boxes, and the heights of what they hold.
const BOX_GAP: f32 = 0.22;
const HEADING: f32 = 1.15;
const PREVIEW: f32 = 1.85;
/// Under previews that are packed close.
const FOOT: f32 = 0.25;
const CHIP: f32 = 1.95;
const BADGE: f32 = 2.95;
/// A board by itself is made smaller, so that its glow and rising garbage stay within its bounds.
const BOARD_ONLY_SCALE: f32 = 0.9;

#[derive(Default)]
pub struct Layout {
    /// The well, without its frame and the rows above it.
    pub board: Rect,
    /// A cell's side.
    pub cell: f32,
    /// A box that would say nothing is left out.
    pub hold: Option<Rect>,
    pub previews: Option<Rect>,
    /// For one figure, where there is no column for them.
    pub chip: Option<Rect>,
    /// For back-to-back, and for a combo.
    pub streaks: Option<[Rect; 2]>,
    /// What the on-screen buttons leave of the panel, and of the message area.
    pub figures: Rect,
    pub message: Rect,
    /// Empty unless the player has asked for them.
    pub buttons: TouchButtons,
    pub versus: Option<VersusLayout>,
    /// Something stands right over the well, so the rows above it are not drawn.
    pub is_cut_at_top: bool,
    box_width: f32,
    /// The height of each preview after the first, in cells. A long queue packs them closer.
    later_preview: f32,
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

    /// In cells. On a phone the well needs the width more.
    fn box_width(self) -> f32 {
        match self {
            Self::Left => 3.4,
            Self::Right => 2.95,
        }
    }

    /// The size of the well and its boxes together, in cells.
    fn extent(self) -> Vec2 {
        let box_columns = match self {
            Self::Left => 2.0,
            Self::Right => 1.0,
        };
        GRID + vec2(2.0 * FRAME + (self.box_width() + BOX_GAP) * box_columns, f32::from(HEADROOM) + FRAME)
    }

    fn aspect(self) -> f32 {
        let extent = self.extent();
        extent.x / extent.y
    }
}

impl Layout {
    pub fn proportions(blocks: &Blocks, has_controls: bool, ui: &Ui) -> Proportions {
        let hold_side = if ui.is_wide() { HoldSide::Left } else { HoldSide::Right };
        let mut extent = hold_side.extent();
        if blocks.versus.is_some() && ui.is_wide() {
            extent.x += versus::width_beside(Regions::widest_board(ui.safe) / ui.safe.height() * extent.y - extent.x);
        }
        let has_buttons = has_controls && ui.preferences.controls.touch_buttons;
        let panel_height = if has_buttons { touch_buttons::HEIGHT } else { 0.0 };
        Proportions { aspect: extent.x / extent.y, panel_height, panel_growth: if has_buttons { 24.0 } else { 0.0 } }
    }

    /// A well with nothing beside it.
    pub fn of_well(board: Rect, cell: f32, is_cut_at_top: bool) -> Self {
        Self { board, cell, is_cut_at_top, ..Self::default() }
    }

    pub fn new(blocks: &Blocks, regions: &Regions, ui: &Ui) -> Self {
        let hold_side = HoldSide::fitting(regions.board);
        let room = if regions.has_panel() { regions.board } else { regions.board.scaled(BOARD_ONLY_SCALE) };
        let is_match = blocks.versus.is_some();
        let mut extent = hold_side.extent();
        let beside = if is_match {
            versus::width_beside(room.width() / room.height() * extent.y - extent.x + 0.01)
        } else {
            0.0
        };
        extent.x += beside;
        let (mut rest, cell) = Regions { board: room, ..*regions }.snapped_board(extent, &ui.canvas);
        let own_column = rest.cut_right(beside * cell);
        let box_width = hold_side.box_width() * cell;
        let gap = BOX_GAP * cell;
        let take = |column: &mut Rect, cells: f32| column.cut_top(cells * cell + gap).cut_top(cells * cell);

        let meter_room = if is_match { versus::METER_ROOM * cell } else { 0.0 };
        let mut right = rest.cut_right(box_width + gap).cut_right(box_width - meter_room);
        let has_chip = regions.has_panel() && !regions.wide && !is_match && !panel::figures(blocks).is_empty();
        let above_well = (f32::from(HEADROOM) - FRAME) * cell;
        let chip = has_chip.then(|| take(&mut right, CHIP));
        let top_plate = right.cut_top(if has_chip { 0.0 } else { above_well });
        let player_plate = Rect { max: top_plate.max - vec2(0.0, gap), ..top_plate };
        rest.cut_top(above_well);
        let mut left = matches!(hold_side, HoldSide::Left).then(|| rest.cut_left(box_width + gap).cut_left(box_width));
        let hold = blocks.has_hold().then(|| take(left.as_mut().unwrap_or(&mut right), HEADING + PREVIEW));
        // The box shrinks as a puzzle's pieces run out, and what is under it stays put.
        let coming = blocks.coming().len();
        let under_box = BOX_GAP + if left.is_some() { 0.0 } else { 2.0 * (BADGE + BOX_GAP) };
        let spare_cells = right.height() / cell - HEADING - under_box;
        let room = (blocks.most_previews as f32 * PREVIEW).min(spare_cells.max(PREVIEWS as f32 * PREVIEW));
        let later_preview =
            if coming as f32 * PREVIEW <= room { PREVIEW } else { (room - PREVIEW - FOOT) / (coming - 1) as f32 };
        let used = (coming as f32 * PREVIEW).min(room);
        let previews = take(&mut right, HEADING + room).cut_top((HEADING + used) * cell);
        let versus = is_match.then(|| {
            let is_beside = beside > 0.0;
            VersusLayout::new(if is_beside { own_column } else { right }, is_beside, player_plate, cell)
        });
        let streaks = [(); 2].map(|()| take(left.as_mut().unwrap_or(&mut right), BADGE));
        // A small opponent takes their place.
        let streaks = (left.is_some() || versus.is_none_or(|versus| versus.is_beside)).then_some(streaks);

        let corner = rest.min + FRAME * cell;
        let board = Rect::new(ui.canvas.snap(corner.x), ui.canvas.snap(corner.y), GRID.x * cell, GRID.y * cell);
        let mut spare = *regions;
        let buttons = touch_buttons::place(&mut spare, board.inset(-FRAME * cell), blocks.has_hold(), ui);
        Self {
            board,
            cell,
            hold,
            previews: (coming > 0).then_some(previews),
            chip,
            streaks,
            figures: spare.panel,
            message: spare.message,
            buttons,
            versus,
            is_cut_at_top: false,
            box_width: box_width - meter_room,
            later_preview,
        }
    }

    /// The well with its frame.
    pub fn frame(&self) -> Rect {
        self.board.inset(-FRAME * self.cell)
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

    pub fn below_heading(&self, mut side_box: Rect) -> Rect {
        side_box.cut_top(HEADING * self.cell);
        side_box
    }

    pub fn preview(&self, previews: Rect, index: usize) -> Rect {
        let mut later = self.below_heading(previews);
        let first = later.cut_top(PREVIEW * self.cell);
        let height = self.later_preview * self.cell;
        if index == 0 { first } else { later.cut_top(height).moved(0.0, (index - 1) as f32 * height) }
    }

    /// The side of a cell of the pieces after the next.
    pub fn later_preview_cell(&self) -> f32 {
        (0.87 * self.preview_cell()).min(0.39 * self.later_preview * self.cell)
    }

    /// The side of a cell of the held piece and of the next.
    pub fn preview_cell(&self) -> f32 {
        0.2 * self.box_width
    }

    /// Of the words in the boxes.
    pub fn caption_size(&self) -> f32 {
        (0.48 * self.cell).max(11.0).floor()
    }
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
