//! The pen that the herd stands in: where its cells are, and the scenery around it.

use glam::{Vec2, vec2};

use crate::rules::herd::{Animal, HEIGHT, WIDTH};
use crate::scene::atlas as art;
use crate::scene::{Canvas, Color, Paint, Rect};
use crate::ui::theme::{DANGER, INK};
use crate::ui::{Stage, Ui};
use crate::views::landscape::{self, Light};

pub const COLUMNS: f32 = WIDTH as f32;
pub const ROWS: f32 = HEIGHT as f32;
/// The row, below the floor, in which the next animals wait.
pub const WAITING_ROW: f32 = -1.2;
/// In cells: the frame, the turf along its top, and the strip of sky that the runners cross.
const FRAME: f32 = 0.17;
const TURF: f32 = 0.3;
pub const STRIP: f32 = 1.25;
const SIZE: Vec2 = vec2(COLUMNS + 2.0 * FRAME, STRIP + TURF + ROWS - WAITING_ROW + FRAME);
pub const ASPECT: f32 = SIZE.x / SIZE.y;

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
    /// The nine by eleven cells of play.
    pub grid: Rect,
    pub cell: f32,
}

impl Pen {
    pub fn new(stage: &Stage, canvas: &Canvas) -> Self {
        let (whole, cell) = stage.snapped_board(SIZE, canvas);
        let corner = whole.min + vec2(FRAME, STRIP + TURF) * cell;
        Self { grid: Rect::new(canvas.snap(corner.x), canvas.snap(corner.y), COLUMNS * cell, ROWS * cell), cell }
    }

    pub fn rect(&self, span: impl Into<Span>) -> Rect {
        let area = span.into().area();
        Rect { min: self.grid.min + area.min * self.cell, max: self.grid.min + area.max * self.cell }
    }

    /// A point on the screen, in cells from the bottom left.
    pub fn locate(&self, point: Vec2) -> Vec2 {
        vec2(point.x - self.grid.min.x, self.grid.max.y - point.y) / self.cell
    }

    /// The sky above the turf.
    pub fn strip(&self) -> Rect {
        Rect::standing(self.grid.at(0.5, 0.0) - vec2(0.0, TURF * self.cell), vec2(SIZE.x, STRIP) * self.cell)
    }

    /// `frost` runs from 0 for the afternoon to 1 for snow.
    pub fn draw_scenery(&self, stage: &Stage, frost: f32, ui: &mut Ui) {
        let (canvas, cell, strip) = (&mut ui.canvas, self.cell, self.strip());
        let season = |warm: Paint, cold: Paint| warm.mix(cold, frost);
        canvas.use_backdrop(true);
        let horizon = if stage.wide { landscape::natural_horizon(canvas.screen()) } else { strip.max.y - 0.2 * cell };
        landscape::draw(canvas, &Light::AFTERNOON.mix(&Light::SNOW, frost), horizon);

        let waiting = self.rect(Span { x: 0.0, y: WAITING_ROW, length: COLUMNS });
        let frame = Rect { min: strip.at(0.0, 1.0), max: waiting.max + FRAME * cell };
        canvas.panel(frame, 0.36 * cell, season(Paint::hex(0x9a5f3e, 0x7a4636), Paint::hex(0x7f93c4, 0x5c6c9f)));
        canvas.outline(frame, 0.36 * cell, 0.045 * cell, INK.faded(0.55));
        let floor = season(Paint::hex(0x3a2438, 0x4d3040), Paint::hex(0x242c52, 0x334070));
        canvas.panel(self.grid.inset(-0.03 * cell), 0.2 * cell, floor);
        canvas.panel(waiting.inset(-0.03 * cell), 0.2 * cell, floor.top.mix(Color::hex(0x140f22), 0.45));
        for x in (1..WIDTH).step_by(2) {
            canvas.fill(self.grid.cell(x.into(), [WIDTH.into(), 1], 0.0), Color::WHITE.faded(0.035));
        }
        for (x, y) in (1..WIDTH).flat_map(|x| (1..HEIGHT - 1).map(move |y| (x, y))) {
            canvas.disc(
                self.grid.at(f32::from(x) / COLUMNS, 1.0 - f32::from(y) / ROWS),
                0.03 * cell,
                Color::WHITE.faded(0.1),
            );
        }
        let top_row = self.rect(Span::row(HEIGHT - 1));
        canvas.panel(top_row, 0.18 * cell, DANGER.faded(0.14).to(DANGER.faded(0.04)));
        for dash in 0..2 * WIDTH {
            let start = top_row.at((f32::from(dash) + 0.28) / (2.0 * COLUMNS), 1.0);
            canvas.line(start, start + vec2(0.22 * cell, 0.0), 0.05 * cell, Color::hex(0xff9d8a).faded(0.55));
        }

        let turf =
            Rect::new(frame.min.x - 0.04 * cell, frame.min.y - 0.04 * cell, frame.width() + 0.08 * cell, 0.25 * cell);
        let grass = season(Paint::hex(0xb9bd4e, 0x8b9a3f), Paint::hex(0xffffff, 0xd9e6fa));
        for (index, across) in [0.03, 0.07, 0.24, 0.41, 0.45, 0.63, 0.8, 0.93, 0.97].into_iter().enumerate() {
            let (tuft, size) = [(art::SCENERY_TUFT_A, 0.42), (art::SCENERY_TUFT_B, 0.32)][index % 2];
            canvas.shape(tuft, Rect::standing(turf.at(across, 0.3), Vec2::splat(size * cell)), grass.bottom);
        }
        canvas.panel(turf.moved(0.0, 0.045 * cell), cell, grass.bottom.mix(INK, 0.4));
        canvas.panel(turf, cell, grass);
        canvas.use_backdrop(false);
    }
}
