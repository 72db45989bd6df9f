//! The honeycomb at noon, and where its cells are.

use glam::{Vec2, vec2};

use crate::rules::hex::{Hexagon, Piece, SLOTS};
use crate::scene::atlas::{self as art, Picture};
use crate::scene::{Canvas, Color, Paint, Rect, Sprite};
use crate::ui::Regions;
use crate::ui::theme::INK;
use crate::views::scatter;

pub const SKY: Paint = Paint::hex(0xfff1c1, 0xf6bd60);
const WAX: [Picture; 6] = [art::HEX_HONEY, art::HEX_ROSE, art::HEX_VIOLET, art::HEX_LEAF, art::HEX_SKY, art::HEX_CORAL];
pub static PIGMENTS: [Color; 6] = [
    Color::hex(0xffc02b),
    Color::hex(0xff8fbd),
    Color::hex(0x9061e0),
    Color::hex(0x62c452),
    Color::hex(0x52bdf5),
    Color::hex(0xf75f48),
];
/// From one row to the next, in cells.
const ROW: f32 = 0.866_025_4;
/// A drawing's size, margin included, when it fills its cell.
const DRAWING: Vec2 = vec2(128.0 / 126.0, 144.0 / 126.0);
const RIM: f32 = 0.36;

/// The middle of a cell, in cells from the middle of the board.
pub fn middle([q, r]: [i32; 2]) -> Vec2 {
    vec2(q as f32 + r as f32 / 2.0, ROW * r as f32)
}

pub fn extent(hexagon: &Hexagon) -> Vec2 {
    2.0 * hexagon.radius as f32 * vec2(1.0, ROW) + (1.0 + RIM) * DRAWING + vec2(0.0, 0.1)
}

/// The box round a piece, in cells from its offset (0, 0).
pub fn bounds(piece: &Piece) -> Rect {
    let middles = piece.offsets.iter().copied().map(middle);
    let (min, max) = (middles.clone().fold(Vec2::MAX, Vec2::min), middles.fold(Vec2::MIN, Vec2::max));
    Rect { min: min - DRAWING / 2.0, max: max + DRAWING / 2.0 }
}

pub fn cell_at(center: Vec2, cell: f32) -> Rect {
    Rect::around(center, DRAWING * cell)
}

pub fn draw_cell(canvas: &mut Canvas, color: u8, center: Vec2, cell: f32, tint: Color) -> &mut Sprite {
    canvas.tinted(WAX[usize::from(color)], cell_at(center, cell), tint)
}

/// Where a loose piece is: the middle of its box, and the size of its cells.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pose {
    pub center: Vec2,
    pub cell: f32,
}

impl Pose {
    pub fn lerp(self, other: Self, amount: f32) -> Self {
        Self { center: self.center.lerp(other.center, amount), cell: self.cell + (other.cell - self.cell) * amount }
    }

    pub fn cells(self, piece: &Piece) -> impl Iterator<Item = Vec2> {
        let origin = self.center - bounds(piece).center() * self.cell;
        piece.offsets.iter().map(move |offset| origin + middle(*offset) * self.cell)
    }

    /// `height` is how far above the board it is, in cells.
    pub fn draw(self, piece: &Piece, height: f32, canvas: &mut Canvas) {
        for center in self.cells(piece) {
            canvas.shape(
                art::COMB_CELL,
                cell_at(center + vec2(0.4, 1.0) * height * self.cell, self.cell),
                INK.faded(0.22),
            );
        }
        let color = piece.color();
        self.cells(piece).for_each(|center| _ = draw_cell(canvas, color, center, self.cell, Color::WHITE));
    }
}

#[derive(Clone, Copy, Default)]
pub struct Comb {
    pub board: Rect,
    pub cell: f32,
    pub slots: [Rect; SLOTS],
}

impl Comb {
    pub fn new(hexagon: &Hexagon, regions: &Regions, tray: Rect, canvas: &Canvas) -> Self {
        let (board, cell) = regions.snapped_board(extent(hexagon), canvas);
        Self { board, cell, slots: if regions.wide { tray.rows(8.0) } else { tray.columns(6.0) } }
    }

    pub fn point(&self, spot: [i32; 2]) -> Vec2 {
        self.board.center() + middle(spot) * self.cell
    }

    /// In cells from the board's top left, as effects take it.
    pub fn for_effects(&self, spot: [i32; 2]) -> Vec2 {
        (self.point(spot) - self.board.min) / self.cell.max(1.0)
    }

    pub fn placed(&self, piece: &Piece, at: [i32; 2]) -> Pose {
        Pose { center: self.point(at) + bounds(piece).center() * self.cell, cell: self.cell }
    }

    pub fn in_slot(&self, piece: &Piece, slot: usize) -> Pose {
        let room = self.slots[slot].inset(7.0);
        Pose {
            center: room.center(),
            cell: (room.size() / bounds(piece).size().max(Vec2::splat(3.0))).min_element().min(self.cell),
        }
    }

    pub fn draw_scenery(&self, hexagon: &Hexagon, canvas: &mut Canvas) {
        canvas.use_backdrop(true);
        draw_hive(canvas);
        let layers =
            [(RIM, 0.12, 0xb9772a), (RIM, 0.0, 0x6b3a16), (0.78 * RIM, 0.0, 0xe8a03c), (0.3 * RIM, 0.0, 0xa8631f)];
        for (grown, drop, color) in layers {
            // The inner layer covers the others everywhere but at the edge.
            for spot in
                hexagon.spots.iter().filter(|spot| grown < RIM / 2.0 || Hexagon::ring_of(**spot) == hexagon.radius)
            {
                let place = cell_at(self.point(*spot), (1.0 + grown) * self.cell).moved(0.0, drop * self.cell);
                canvas.shape(art::COMB_CELL, place, Color::hex(color));
            }
        }
        for spot in &hexagon.spots {
            canvas.shape(art::COMB_CELL, cell_at(self.point(*spot), 0.92 * self.cell), Paint::hex(0x4a260f, 0x6e3d17));
        }
        canvas.use_backdrop(false);
    }
}

pub fn draw_hive(canvas: &mut Canvas) {
    let screen = canvas.screen();
    let unit = 0.75 * screen.size().element_product().sqrt();
    canvas.fill(screen, SKY);
    let cell = 0.15 * unit;
    for row in 0..=((screen.height() / (ROW * cell)) as u32 + 1).min(60) {
        for column in 0..=((screen.width() / cell) as u32 + 1).min(60) {
            let center = vec2(column as f32 - (row % 2) as f32 / 2.0, ROW * row as f32) * cell;
            let remoteness = ((center - screen.center()) / screen.size()).length() * 1.6;
            let [chance, ..] = scatter(row * 61 + column);
            canvas.shape(art::COMB_RING, cell_at(center, cell), Color::hex(0xe09a30).faded(0.26 * remoteness));
            if chance < 0.3 * remoteness {
                canvas.shape(
                    art::COMB_CELL,
                    cell_at(center, 0.8 * cell),
                    Paint::hex(0xffd769, 0xf0a531).faded(0.55 * remoteness),
                );
            }
        }
    }
    for (height, shift, paint) in
        [(0.25, 0.45, Paint::hex(0xf3b23a, 0xf7c65a)), (0.19, 0.0, Paint::hex(0xd98a1c, 0xf2ab2e))]
    {
        let size = vec2(art::COMB_DRIP.aspect(), 1.0) * height * unit;
        for tile in 0..=(screen.width() / size.x + shift) as u32 {
            canvas.shape(art::COMB_DRIP, Rect::new((tile as f32 - shift) * size.x, -2.0, size.x, size.y), paint);
        }
    }
    for (across, height) in [(0.13, 0.2), (0.02, 0.31), (0.87, 0.18), (0.98, 0.28)] {
        let size = vec2(art::HEX_SUNFLOWER.aspect(), 1.0) * height * unit;
        let foot = screen.at(across, 1.0) + vec2(0.0, 0.02 * unit);
        canvas.picture(art::HEX_SUNFLOWER, Rect::standing(foot, size)).flipped(across > 0.5);
    }
}
