//! The winding road of a map: where its stops are, and what stands beside it.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use crate::scene::Rect;
use crate::ui::Ui;
use crate::ui::theme::INK;
use crate::views::MenuArt;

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
        let (row, last) = ((stops / self.columns as f32).floor().max(0.0), self.columns as f32 - 1.0);
        let along = stops - row * self.columns as f32;
        let bend = (along - last).max(0.0) * PI;
        let across = along.min(last) + 0.5 * bend.sin();
        let down = row + 0.5 - 0.5 * bend.cos() + 0.09 * (along.min(last) / last * 2.0 * PI).sin();
        self.field.min + self.pitch * vec2(0.5 + if row % 2.0 == 0.0 { across } else { last - across }, 0.55 + down)
    }

    /// `first` is the number of the first stop, which picks the pieces.
    pub fn draw(&self, first: usize, menu_art: &MenuArt, ui: &mut Ui) {
        let point = |segment: usize| self.at(segment as f32 / SEGMENTS as f32);
        let ([edge, surface], count) = (menu_art.road, self.count);
        for (width, drop, color) in
            [(WIDTH + 5.0, 3.0, edge.mix(INK, 0.35)), (WIDTH + 5.0, 0.0, edge), (WIDTH, 0.0, surface)]
        {
            for segment in 0..(count - 1) * SEGMENTS {
                let [from, to] = [segment, segment + 1].map(|end| point(end) + vec2(0.0, drop));
                ui.canvas.line(from, to, width, color);
            }
        }
        (0..(count - 1) * SEGMENTS).step_by(SEGMENTS / 4).for_each(|segment| ui.canvas.disc(point(segment), 2.2, edge));
        // Between the rows, and clear of the stops above and below.
        let between_rows = (0..count.saturating_sub(self.columns))
            .filter(|stop| (stop % self.columns).is_multiple_of(2) && (stop + 1) % self.columns > 0);
        for (index, stop) in between_rows.enumerate() {
            let above = self.at(stop as f32 + 0.5);
            let mirrored = 2 * (stop / self.columns + 1) * self.columns - 1 - stop;
            let center = above.midpoint(self.at(mirrored as f32 - 0.5));
            (menu_art.piece)(first + index + 1, Rect::square(center, 0.39 * self.pitch.y), ui);
        }
    }
}
