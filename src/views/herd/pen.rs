//! The empty pen: a paddock inside a fence of logs, roped off at the top, with a stall for the next row.

use glam::{Vec2, vec2};

use super::layout::{COLUMNS, FRAME, Layout, NEXT_ROW_Y, RowSpan};
use super::palette::{WeatherColors, palette};
use super::river;
use crate::rules::herd::WIDTH;
use crate::scene::atlas::{self as art, Picture, Shape};
use crate::scene::{Canvas, Color, Paint, Rect};
use crate::views::common::scatter;

pub const TORCHES: u32 = 5;

/// Where the flame of a torch on the top rail stands.
pub fn torch_top(index: u32, layout: &Layout) -> Vec2 {
    layout.sky().at(0.1 + 0.8 * index as f32 / (TORCHES - 1) as f32, 1.0) - vec2(0.0, 0.46 * layout.cell)
}

pub fn draw(layout: &Layout, weather: &WeatherColors, canvas: &mut Canvas) {
    let mut painter = Painter { layout, weather, cell: layout.cell, canvas };
    painter.grass();
    // A puzzle's pen is too low to have any room to spare.
    if layout.has_next_row() {
        painter.limit();
        if layout.river == 0 {
            painter.props();
        } else {
            river::draw_water(layout, weather, painter.canvas);
        }
        painter.stall();
    }
    painter.fence();
}

struct Painter<'a> {
    layout: &'a Layout,
    weather: &'a WeatherColors,
    cell: f32,
    canvas: &'a mut Canvas,
}

impl Painter<'_> {
    /// `foot` is in cells from the bottom left, and `height` in cells.
    fn standing(&self, foot: Vec2, aspect: f32, height: f32) -> Rect {
        let foot = self.layout.board.at(0.0, 1.0) + vec2(foot.x, -foot.y) * self.cell;
        Rect::standing(foot, vec2(aspect, 1.0) * height * self.cell)
    }

    fn plant(&mut self, shape: Shape, foot: Vec2, height: f32, paint: impl Into<Paint>) {
        self.canvas.shape(shape, self.standing(foot, shape.aspect(), height), paint);
    }

    /// Faded into the grass, so that it is not taken for a piece.
    fn prop(&mut self, picture: Picture, foot: Vec2, height: f32) {
        self.canvas.tinted(picture, self.standing(foot, picture.aspect(), height), self.weather.tint.faded(0.82));
    }

    /// Its stripes are the columns.
    fn grass(&mut self) {
        let board = self.layout.board;
        let WeatherColors { grass, tuft, .. } = *self.weather;
        self.canvas.fill(board.inset(-0.5 * FRAME * self.cell), grass);
        for x in (1..WIDTH).step_by(2) {
            self.canvas.fill(board.cell(x.into(), [WIDTH.into(), 1], 0.0), self.canvas.theme.light.faded(0.075));
        }
        let rows = f32::from(self.layout.rows());
        for index in 0..5 * u32::from(self.layout.rows()) {
            let [across, up, size] = scatter(index);
            let foot = vec2(0.3 + (COLUMNS - 0.6) * across, (rows - 0.5) * up);
            match index % 5 {
                0 => self.plant(art::SCENERY_FLOWER, foot, 0.3, self.weather.flower),
                1 | 2 => self.plant(art::SCENERY_TUFT_A, foot, 0.22 + 0.16 * size, tuft),
                _ => self.plant(art::SCENERY_TUFT_B, foot, 0.18 + 0.14 * size, tuft),
            }
        }
    }

    fn props(&mut self) {
        let reeds = self.weather.tuft.mix(self.weather.grass.bottom, 0.5);
        self.prop(art::PEN_POND, vec2(6.3, 6.2), 1.75);
        self.plant(art::SCENERY_REEDS, vec2(8.2, 6.7), 1.2, reeds);
        self.plant(art::SCENERY_REEDS, vec2(4.6, 6.45), 0.8, reeds);
        self.prop(art::PEN_HAY, vec2(1.3, 7.9), 1.25);
        self.prop(art::PEN_HAY, vec2(2.35, 7.65), 0.75);
    }

    /// The top row, which the animals must not rise past, is bare earth behind a rope.
    fn limit(&mut self) {
        let row = self.layout.top_row();
        let palette = palette(self.canvas.theme);
        self.canvas.fill(Rect { min: row.min - 0.1 * self.cell, ..row }, self.weather.earth);
        let mut below = row.moved(0.0, self.cell);
        self.canvas.fill(below.cut_top(0.3 * self.cell), shadow(palette.pen_shadow));
        for x in 0..WIDTH {
            let cell = row.cell(x.into(), [WIDTH.into(), 1], 0.0);
            if x % 2 == 0 {
                self.canvas.shape(art::ICONS_WARNING, cell.scaled(0.5), self.canvas.theme.light.faded(0.22));
            }
            let span = Rect::new(cell.min.x, cell.max.y - 0.11 * self.cell, self.cell, 0.5 * self.cell);
            self.canvas.picture(art::PEN_ROPE, span);
        }
    }

    fn stall(&mut self) {
        let palette = palette(self.canvas.theme);
        let stall = self.layout.rect_of(RowSpan { x: 0.0, y: NEXT_ROW_Y, length: COLUMNS });
        self.canvas.fill(stall.inset(-0.5 * FRAME * self.cell), palette.stall);
        for [across, down, turn] in (0..46).map(scatter) {
            let middle = stall.at(0.02 + 0.96 * across, 1.0 - 0.6 * down * down);
            let half = Vec2::from_angle(turn - 0.5) * 0.16 * self.cell;
            self.canvas.line(middle - half, middle + half, 0.04 * self.cell, palette.straw);
        }
    }

    fn fence(&mut self) {
        let Self { layout, cell, .. } = *self;
        let board = layout.board;
        let thickness = FRAME * cell;
        let whole = layout.fence();
        let shade = palette(self.canvas.theme).pen_shadow;
        self.canvas.fill(Rect::new(board.min.x, board.min.y, board.width(), 0.3 * cell), shadow(shade));
        self.canvas.fill(Rect::new(board.min.x, board.min.y, 0.08 * cell, board.height()), shade.faded(0.5));
        for index in 0..if layout.has_lanterns { 0 } else { TORCHES } {
            let torch = Rect::standing(torch_top(index, layout) + vec2(0.0, 0.54 * cell), vec2(0.42, 0.6) * cell);
            self.canvas.tinted(art::PEN_TORCH, torch, self.weather.tint);
        }

        let posts = [whole.min.x, board.max.x].map(|x| Rect::new(x, whole.min.y, thickness, whole.height()));
        let rail = |top: f32, bottom: f32| Rect { min: vec2(whole.min.x, top), max: vec2(whole.max.x, bottom) };
        let floor = rail(board.max.y, board.max.y + if layout.has_next_row() { 0.2 * cell } else { thickness });
        let rails = [rail(whole.min.y, board.min.y), floor, rail(whole.max.y - thickness, whole.max.y)];
        for log in posts.into_iter().chain(rails) {
            self.log(log);
        }
        let limit = layout.has_next_row().then_some(layout.top_row().max.y);
        for y in rails.iter().map(|rail| rail.center().y).chain(limit) {
            for post in posts {
                let lashing = Rect::square(vec2(post.center().x, y), 1.5 * thickness);
                self.canvas.tinted(art::PEN_LASHING, lashing, self.weather.tint);
            }
        }
    }

    fn log(&mut self, log: Rect) {
        let palette = palette(self.canvas.theme);
        let thickness = log.size().min_element();
        let is_upright = log.height() > log.width();
        let timber = self.weather.timber;
        let paint = if is_upright { timber.top.mix(timber.bottom, 0.5).into() } else { timber };
        self.canvas.panel(log, 0.45 * thickness, palette.wood_edge);
        self.canvas.panel(log.inset(0.035 * self.cell), 0.35 * thickness, paint);
        let point = |along: f32, across: f32| if is_upright { log.at(across, along) } else { log.at(along, across) };
        self.canvas.line(point(0.03, 0.32), point(0.97, 0.32), 0.14 * thickness, self.weather.gleam);
        for [along, _, length] in (0..7).map(scatter) {
            let start = 0.05 + 0.8 * along;
            let end = start + 0.03 + 0.06 * length;
            self.canvas.line(point(start, 0.62), point(end, 0.62), 0.1 * thickness, palette.wood_edge.faded(0.4));
        }
    }
}

fn shadow(color: Color) -> Paint {
    color.to(color.faded(0.0))
}
