//! The winding road of a map: where its stops are, and what stands beside it.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use crate::scene::{Color, Rect};
use crate::ui::Ui;
use crate::views::{MenuArt, RoadColors};

/// Straight pieces between one stop and the next.
const SEGMENTS: usize = 12;
const WIDTH: f32 = 20.0;

pub struct Road {
    field: Rect,
    count: usize,
    columns: usize,
    pitch: Vec2,
}

impl Road {
    pub fn new(room: Rect, count: usize) -> Self {
        let columns = if room.width() > room.height() { 7 } else { 4 };
        let grid = vec2(columns as f32, count.div_ceil(columns) as f32);
        // Half a column more leaves room for the bends.
        let pitch = (room.size() / (grid + vec2(0.5, 0.0))).min(vec2(124.0, 146.0));
        Self { field: Rect::around(room.center(), grid * pitch), count, columns, pitch }
    }

    /// The point this many stops along.
    pub fn at(&self, stops: f32) -> Vec2 {
        let row = (stops / self.columns as f32).floor().max(0.0);
        let last = self.columns as f32 - 1.0;
        let along = stops - row * self.columns as f32;
        let bend = (along - last).max(0.0) * PI;
        let across = along.min(last) + 0.5 * bend.sin();
        let down = row + 0.5 - 0.5 * bend.cos() + 0.09 * (along.min(last) / last * 2.0 * PI).sin();
        self.field.min + self.pitch * vec2(0.5 + if row % 2.0 == 0.0 { across } else { last - across }, 0.55 + down)
    }

    /// `first` is the number of the first stop, which picks the pieces.
    pub fn draw(&self, first: usize, menu_art: &MenuArt, ui: &mut Ui) {
        let RoadColors { edge, surface } = (menu_art.road)(ui.theme());
        self.draw_stroke(WIDTH + 5.0, 3.0, edge.mix(ui.theme().shade, 0.35), ui);
        self.draw_stroke(WIDTH + 5.0, 0.0, edge, ui);
        self.draw_stroke(WIDTH, 0.0, surface, ui);
        for segment in (0..self.segments()).step_by(SEGMENTS / 4) {
            ui.canvas.disc(self.start_of(segment), 2.2, edge);
        }
        // Pieces stand between the rows, clear of the stops above and below.
        let has_piece_below =
            |stop: &usize| (stop % self.columns).is_multiple_of(2) && !(stop + 1).is_multiple_of(self.columns);
        for (index, stop) in (0..self.count.saturating_sub(self.columns)).filter(has_piece_below).enumerate() {
            let stop_below = 2 * (stop / self.columns + 1) * self.columns - 1 - stop;
            let center = self.at(stop as f32 + 0.5).midpoint(self.at(stop_below as f32 - 0.5));
            (menu_art.piece)(first + index + 1, Rect::square(center, 0.39 * self.pitch.y), ui);
        }
    }

    fn segments(&self) -> usize {
        self.count.saturating_sub(1) * SEGMENTS
    }

    fn start_of(&self, segment: usize) -> Vec2 {
        self.at(segment as f32 / SEGMENTS as f32)
    }

    fn draw_stroke(&self, width: f32, drop: f32, color: Color, ui: &mut Ui) {
        let drop = vec2(0.0, drop);
        for segment in 0..self.segments() {
            ui.canvas.line(self.start_of(segment) + drop, self.start_of(segment + 1) + drop, width, color);
        }
    }
}
