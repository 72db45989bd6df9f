//! The crystal grotto, and the slab that the gems lie on.

use glam::{Vec2, vec2};

use crate::rules::gems::{Board, Spot};
use crate::scene::atlas::{self as art, Shape};
use crate::scene::{Canvas, Color, Paint, Rect};
use crate::ui::Regions;
use crate::views::scatter;

pub const CAVE: Paint = Paint::hex(0x3b2a6b, 0x17143a);
/// The slab's edge, in cells.
const RIM: f32 = 0.13;

#[derive(Clone, Copy, Default)]
pub struct Slab {
    pub grid: Rect,
    pub cell: f32,
    rows: i8,
}

/// The board with its rim, in cells.
pub fn extent(board: &Board) -> Vec2 {
    vec2(board.width.into(), board.height.into()) + 2.0 * RIM
}

/// The middle of a cell, in cells from the top left.
pub fn middle(spot: Spot, board: &Board) -> Vec2 {
    vec2(f32::from(spot.x) + 0.5, f32::from(board.height - spot.y) - 0.5)
}

impl Slab {
    pub fn new(board: &Board, regions: &Regions, canvas: &Canvas) -> Self {
        let (outer, cell) = regions.snapped_board(extent(board), canvas);
        Self { grid: outer.inset(RIM * cell), cell, rows: board.height }
    }

    pub fn point(&self, cells: Vec2) -> Vec2 {
        self.grid.min + cells * self.cell
    }

    pub fn square(&self, spot: Spot) -> Rect {
        Rect::square(self.point(vec2(f32::from(spot.x) + 0.5, f32::from(self.rows - spot.y) - 0.5)), self.cell)
    }

    /// May be off the board.
    pub fn spot_at(&self, point: Vec2) -> Spot {
        let cells = ((point - self.grid.min) / self.cell).floor().clamp(Vec2::splat(-1.0), Vec2::splat(20.0));
        Spot::new(cells.x as i8, self.rows - 1 - cells.y as i8)
    }

    pub fn draw(&self, board: &Board, canvas: &mut Canvas) {
        let cell = self.cell;
        let is_on_edge = |spot: Spot| !spot.neighbours().iter().all(|next| board.open.has(*next));
        for (grown, drop, color) in [(RIM, 0.07, 0x120d30), (RIM, 0.0, 0x7561c9), (0.45 * RIM, 0.0, 0x1c1640)] {
            // The inner layer covers the others everywhere but at the edge.
            for spot in board.open.spots().filter(|spot| grown < RIM || is_on_edge(*spot)) {
                let square = self.square(spot).inset(-grown * cell).moved(0.0, drop * cell);
                canvas.panel(square, grown * cell, Color::hex(color));
            }
        }
        for spot in board.open.spots() {
            let color = if (spot.x + spot.y) % 2 == 0 { 0x302666 } else { 0x271f55 };
            canvas.panel(self.square(spot).inset(0.015 * cell), 0.12 * cell, Color::hex(color));
        }
    }
}

pub fn draw_scenery(canvas: &mut Canvas) {
    let screen = canvas.screen();
    let (size, unit) = (screen.size(), 0.75 * screen.size().element_product().sqrt());
    let band = |canvas: &mut Canvas, shape: Shape, top: f32, height: f32, shift: f32, paint: Paint| {
        let width = shape.aspect() * height;
        for tile in 0..=(size.x / width + shift) as u32 {
            canvas.shape(shape, Rect::new((tile as f32 - shift) * width, top, width, height), paint);
        }
    };
    let floor = |canvas: &mut Canvas, base: f32, height: f32, shift: f32, paint: Paint| {
        band(canvas, art::GROTTO_FLOOR, base * size.y - height * unit, height * unit, shift, paint);
        canvas.fill(Rect { min: vec2(0.0, base * size.y - 1.0), ..screen }, paint.bottom);
    };
    let glow = |canvas: &mut Canvas, center: Vec2, radius: f32, color: Color| {
        canvas.blur(Rect::square(center, radius), radius / 2.0, radius / 2.0, color);
    };
    let pillar = |canvas: &mut Canvas, foot: Vec2, height: f32, paint: Paint| {
        let width = (0.36 * height).min(0.3 * size.x);
        canvas
            .shape(art::GROTTO_PILLAR, Rect::standing(foot, vec2(width, height)), paint)
            .flipped(foot.x > size.x / 2.0);
    };
    canvas.fill(screen, CAVE);
    for across in [0.16, 0.84] {
        glow(canvas, screen.at(across, 0.52), 0.62 * size.y, Color::hex(0x7a62d8).faded(0.5));
        pillar(canvas, screen.at(across, 0.8), 0.72 * size.y, Paint::hex(0x43328a, 0x3d3288));
    }
    canvas.fill(Rect::new(0.0, 0.0, size.x, 0.07 * size.y + 1.0), Color::hex(0x2e2162));
    band(canvas, art::GROTTO_ROOF, 0.07 * size.y, 0.28 * unit, 0.3, Paint::hex(0x2e2162, 0x3a2b7a));
    floor(canvas, 0.81, 0.22, 0.1, Paint::hex(0x3b2f84, 0x2f266c));
    for across in [0.0, 1.0] {
        pillar(canvas, screen.at(across, 1.0), size.y, Paint::hex(0x251a52, 0x211a50));
    }
    floor(canvas, 0.93, 0.2, 0.55, Paint::hex(0x282060, 0x1e1949));
    band(canvas, art::GROTTO_ROOF, 0.0, 0.22 * unit, 0.7, Paint::hex(0x17113a, 0x241a52));
    for (across, height, halo, body, light) in [
        (0.11, 0.32, 0x3fc8f0, Paint::hex(0x3f8fd0, 0x2b3a8c), Paint::hex(0x9df0fa, 0x3f7fd0)),
        (0.89, 0.27, 0xe060e0, Paint::hex(0xa548c8, 0x4b2a8c), Paint::hex(0xfbb0f2, 0x9550d0)),
    ] {
        let foot = screen.at(across, 1.0) - vec2(0.0, 0.035 * unit);
        let place = Rect::standing(foot, vec2(art::GROTTO_CLUSTER.aspect(), 1.0) * height * unit);
        glow(canvas, place.center(), 1.2 * height * unit, Color::hex(halo).faded(0.3));
        canvas.shape(art::GROTTO_CLUSTER, place, body);
        canvas.shape(art::GROTTO_CLUSTER_LIGHT, place, light);
    }
    floor(canvas, 1.0, 0.13, 0.25, Paint::hex(0x181338, 0x100d2a));
    for (across, height) in [(0.3, 0.085), (0.72, 0.065)] {
        let foot = screen.at(across, 1.0) - vec2(0.0, 0.02 * unit);
        let place = Rect::standing(foot, vec2(art::GROTTO_MUSHROOM.aspect(), 1.0) * height * unit);
        glow(canvas, place.center(), 1.5 * height * unit, Color::hex(0x5ff0d0).faded(0.22));
        canvas.shape(art::GROTTO_MUSHROOM, place, Paint::hex(0x9af7dc, 0x3a8fa8));
    }
    for [across, down, bulk] in (0..14).map(scatter) {
        let place = Rect::square(screen.at(across, 0.15 + 0.7 * down), (0.012 + 0.016 * bulk) * unit);
        canvas.shape(art::GROTTO_SHARD, place, Paint::hex(0xe0d4ff, 0x9a80f0).faded(0.6)).turned(bulk * 9.0);
    }
}
