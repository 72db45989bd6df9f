//! Where the well and its rails are, the night around them, and how a tile is drawn.

use glam::{Vec2, vec2};

use crate::rules::blocks::{COLUMNS, Cell, Piece, Shape, VISIBLE_ROWS};
use crate::scene::atlas::{self as art, Picture};
use crate::scene::{Canvas, Color, Paint, Rect};
use crate::ui::{Regions, Ui};
use crate::views::landscape::{self, Light};

pub const GRID: Vec2 = vec2(COLUMNS as f32, VISIBLE_ROWS as f32);
/// In cells: the frame, the open rows above the well in which a piece enters, and a rail with its gap.
const FRAME: f32 = 0.22;
const HEADROOM: f32 = 2.0;
const RAIL: f32 = 3.3;
const RAIL_GAP: f32 = 0.25;
pub const DEPTHS: Paint = Paint::hex(0x0b1230, 0x141f48);

/// With room to spare, hold has a rail of its own on the left, where players expect it.
fn size(two_rails: bool) -> Vec2 {
    GRID + vec2(2.0 * FRAME + (RAIL + RAIL_GAP) * if two_rails { 2.0 } else { 1.0 }, HEADROOM + FRAME)
}

pub fn aspect(ui: &Ui) -> f32 {
    let size = size(ui.is_wide());
    size.x / size.y
}

#[derive(Clone, Copy, Default)]
pub struct Shaft {
    pub grid: Rect,
    pub cell: f32,
    pub hold: Rect,
    pub previews: Rect,
}

impl Shaft {
    pub fn new(regions: &Regions, ui: &Ui) -> Self {
        let two_rails = ui.is_wide();
        let (mut whole, cell) = regions.snapped_board(size(two_rails), &ui.canvas);
        whole.cut_top((HEADROOM - FRAME) * cell);
        let mut previews = whole.cut_right((RAIL + RAIL_GAP) * cell).cut_right(RAIL * cell);
        let mut left =
            if two_rails { whole.cut_left((RAIL + RAIL_GAP) * cell).cut_left(RAIL * cell) } else { previews };
        let hold = left.cut_top(3.5 * cell);
        previews.cut_top(if two_rails { 0.0 } else { 3.8 * cell });
        let corner = whole.min + FRAME * cell;
        let grid = Rect::new(ui.canvas.snap(corner.x), ui.canvas.snap(corner.y), GRID.x * cell, GRID.y * cell);
        Self { grid, cell, hold, previews: previews.cut_top(12.0 * cell) }
    }

    /// A cell of the well, `y` rows from the bottom.
    pub fn place(&self, x: i8, y: f32) -> Rect {
        Rect::new(
            self.grid.min.x + f32::from(x) * self.cell,
            self.grid.max.y - (y + 1.0) * self.cell,
            self.cell,
            self.cell,
        )
    }

    pub fn draw_scenery(&self, with_hold: bool, ui: &mut Ui) {
        let (canvas, cell) = (&mut ui.canvas, self.cell);
        canvas.use_backdrop(true);
        landscape::draw(canvas, &Light::NIGHT, landscape::natural_horizon(canvas.screen()));
        let frame = self.grid.inset(-FRAME * cell);
        canvas.blur(frame, cell, 0.7 * cell, Color::hex(0x5f8dff).faded(0.25));
        for rect in [frame, self.previews].into_iter().chain(with_hold.then_some(self.hold)) {
            canvas.panel(rect, 0.45 * cell, Paint::hex(0x7d93d8, 0x46599e));
            canvas.panel(rect.inset(if rect == frame { 0.16 } else { 0.1 } * cell), 0.32 * cell, DEPTHS);
        }
        let line = 1.0 / canvas.scale();
        let ruled = Color::hex(0x8fa8ff).faded(0.09);
        for x in 1..COLUMNS as u8 {
            canvas.fill(
                Rect::new(self.grid.min.x + f32::from(x) * cell, self.grid.min.y, line, self.grid.height()),
                ruled,
            );
        }
        for y in 1..VISIBLE_ROWS {
            canvas.fill(
                Rect::new(self.grid.min.x, self.grid.min.y + f32::from(y) * cell, self.grid.width(), line),
                ruled,
            );
        }
        canvas.use_backdrop(false);
    }
}

pub fn tile(cell: Cell) -> Picture {
    let Cell::Locked(shape) = cell else { return art::BLOCKS_G };
    [art::BLOCKS_I, art::BLOCKS_J, art::BLOCKS_L, art::BLOCKS_O, art::BLOCKS_S, art::BLOCKS_T, art::BLOCKS_Z]
        [shape as usize]
}

pub fn color(shape: Shape) -> &'static [Color; 1] {
    const fn one(rgb: u32) -> [Color; 1] {
        [Color::hex(rgb)]
    }
    static COLORS: [[Color; 1]; 7] =
        [one(0x4fdcf0), one(0x5c8cff), one(0xffa23e), one(0xffde4a), one(0x66d966), one(0xbc7bf5), one(0xff6270)];
    &COLORS[shape as usize]
}

/// A piece as it enters, centred on a point.
pub fn draw_loose(canvas: &mut Canvas, shape: Shape, center: Vec2, cell: f32, tint: Color) {
    let form = shape.form(0);
    let corner = center - vec2(form.width.into(), -f32::from(form.height)) * cell / 2.0;
    for [x, y] in form.cells {
        let place = Rect::new(corner.x + f32::from(x) * cell, corner.y - f32::from(y + 1) * cell, cell, cell);
        canvas.tinted(tile(Cell::Locked(shape)), place, tint);
    }
}

/// A piece's bounds in cells from the well's top left, as effects want it.
pub fn area(piece: Piece) -> Rect {
    let form = piece.shape.form(piece.state);
    Rect::new(piece.x.into(), GRID.y - f32::from(piece.y + form.height), form.width.into(), form.height.into())
}
