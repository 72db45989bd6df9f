//! The pen's frame and back wall, and the savanna around it.

use glam::{Vec2, vec2};

use super::pen::{COLUMNS, FRAME, Pen, Span, WAITING_ROW};
use crate::rules::herd::{HEIGHT, WIDTH};
use crate::scene::atlas as art;
use crate::scene::{Canvas, Color, Paint, Rect};
use crate::ui::theme::{DANGER, INK, PAPER};
use crate::ui::{Regions, Ui};
use crate::views::landscape::{self, Light};

impl Pen {
    /// `frost` runs from 0 for the afternoon to 1 for snow.
    pub fn draw_scenery(&self, regions: &Regions, frost: f32, ui: &mut Ui) {
        let (canvas, cell, strip) = (&mut ui.canvas, self.cell, self.strip());
        let season = |warm: Paint, cold: Paint| warm.mix(cold, frost);
        canvas.use_backdrop(true);
        let horizon = if regions.wide { landscape::natural_horizon(canvas.screen()) } else { strip.max.y - 0.2 * cell };
        landscape::draw(canvas, &Light::AFTERNOON.mix(&Light::SNOW, frost), horizon);

        let waiting = self.rect(Span { x: 0.0, y: WAITING_ROW, length: COLUMNS });
        let frame = Rect { min: strip.at(0.0, 1.0), max: self.grid.max + FRAME * cell + vec2(0.0, self.depth_below()) };
        canvas.panel(frame, 0.36 * cell, season(Paint::hex(0x9a5f3e, 0x7a4636), Paint::hex(0x7f93c4, 0x5c6c9f)));
        canvas.outline(frame, 0.36 * cell, 0.045 * cell, INK.faded(0.55));
        let floor = season(Paint::hex(0x33203a, 0x6a3c48), Paint::hex(0x222a50, 0x40518a));
        canvas.panel(self.grid.inset(-0.03 * cell), 0.2 * cell, floor);
        self.draw_shade(floor, canvas);
        for x in (1..WIDTH).step_by(2) {
            canvas.fill(self.grid.cell(x.into(), [WIDTH.into(), 1], 0.0), Color::WHITE.faded(0.03));
        }
        if self.depth_below() > 0.0 {
            canvas.panel(waiting.inset(-0.03 * cell), 0.2 * cell, floor.top.mix(Color::hex(0x140f22), 0.45));
            self.draw_limit(canvas);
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

    /// The savanna as shadows on the back wall, faint enough that no animal is lost against it.
    fn draw_shade(&self, floor: Paint, canvas: &mut Canvas) {
        let (grid, unit) = (self.grid, self.grid.height().min(self.grid.width()));
        for [across, down, size] in (0..26).map(crate::views::scatter) {
            let star =
                Rect::square(grid.inset(0.4 * self.cell).at(across, 0.5 * down), (0.1 + 0.2 * size * size) * self.cell);
            canvas.shape(art::ICONS_SPARKLE, star, PAPER.faded(0.22 * (1.0 - down)));
        }
        let horizon = grid.at(0.0, 1.0) - vec2(0.0, 0.3 * unit);
        let down = 1.0 - 0.3 * unit / grid.height();
        for (radius, opacity) in [(0.2, 0.04), (0.14, 0.08)] {
            canvas.disc(
                horizon + vec2(0.68 * grid.width(), -0.17 * unit),
                radius * unit,
                floor.bottom.mix(PAPER, 0.6).faded(opacity),
            );
        }
        let ground = floor.top.mix(floor.bottom, 0.2 * down);
        for (shape, across, height) in [
            (art::SCENERY_ACACIA_TRUNK, 0.27, 0.36),
            (art::SCENERY_ACACIA_CROWN, 0.27, 0.36),
            (art::SCENERY_GIRAFFE, 0.68, 0.2),
            (art::SCENERY_GIRAFFE, 0.82, 0.13),
        ] {
            let foot = horizon + vec2(across * grid.width(), 0.0);
            canvas.shape(shape, Rect::standing(foot, vec2(shape.aspect(), 1.0) * height * unit), ground);
        }
        canvas.shape(
            art::SCENERY_RIDGE_B,
            Rect::new(horizon.x, horizon.y - 0.06 * unit, grid.width(), 0.06 * unit + 1.0),
            ground,
        );
        canvas.fill(Rect { min: horizon, max: grid.max - vec2(0.0, 0.2 * self.cell) }, ground.to(floor.bottom));
    }

    /// The top row, which the herd must not rise past.
    fn draw_limit(&self, canvas: &mut Canvas) {
        let (top_row, cell) = (self.rect(Span::row(HEIGHT - 1)), self.cell);
        canvas.panel(top_row, 0.18 * cell, DANGER.faded(0.14).to(DANGER.faded(0.04)));
        for dash in 0..2 * WIDTH {
            let start = top_row.at((f32::from(dash) + 0.28) / (2.0 * COLUMNS), 1.0);
            canvas.line(start, start + vec2(0.22 * cell, 0.0), 0.05 * cell, Color::hex(0xff9d8a).faded(0.55));
        }
    }
}
