//! The shapes that light is drawn with. Places and lengths are in cells.
//!
//! Light goes out by growing thin, because a warm colour that fades over the dark board turns to mud.

use std::f32::consts::{FRAC_PI_2, SQRT_2, TAU};

use glam::{Vec2, vec2};

use super::layout::Layout;
use super::palette::palette;
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Canvas, Color, Paint, Rect, atlas as art};

/// The size of a flash: there at once, and then dwindling.
pub const FLASH: Track = Track(&[(0.0, 0.0), (0.16, 1.0), (0.42, 0.9), (1.0, 0.0)], Ease::IN_OUT);

pub struct Light<'a> {
    pub canvas: &'a mut Canvas,
    pub layout: &'a Layout,
}

impl Light<'_> {
    /// A square round a place, kept within the board's bounds however it is turned.
    fn square(&self, at: Vec2, radius: f32) -> Rect {
        let at = self.layout.kept_in_bounds(at, 0.0);
        let radius = radius.min(self.layout.room_round(at) / SQRT_2);
        Rect::square(self.layout.point(at), 2.0 * radius * self.layout.cell)
    }

    pub fn glow(&mut self, at: Vec2, radius: f32, color: Color) {
        let square = self.square(at, radius).scaled(0.6);
        self.canvas.blur(square, square.width(), 0.4 * square.width(), color);
    }

    /// A white star of four points, edged with `color`.
    pub fn star(&mut self, at: Vec2, radius: f32, angle: f32, color: Color) {
        let square = self.square(at, radius);
        self.canvas.tinted(art::GEMS_FLARE, square, color).turned(angle);
        self.canvas.picture(art::GEMS_FLARE, square.scaled(0.72)).turned(angle);
    }

    pub fn ring(&mut self, at: Vec2, radius: f32, width: f32, color: Color) {
        if width > 0.01 {
            let square = self.square(at, radius);
            self.canvas.outline(square, square.width(), width * self.layout.cell, color);
        }
    }

    /// A spike from its base to its tip. `paint` runs from the tip.
    pub fn spike(&mut self, base: Vec2, tip: Vec2, width: f32, paint: impl Into<Paint>) {
        let [base, tip] = [base, tip].map(|end| self.layout.point(self.layout.kept_in_bounds(end, width / 2.0)));
        let place = Rect::around(base.midpoint(tip), vec2(width * self.layout.cell, base.distance(tip)));
        self.canvas.tinted(art::GEMS_RAY, place, paint).turned((tip - base).to_angle() + FRAC_PI_2);
    }

    /// Streaks all round a place, with their points at the first of `radii` and their heads at the second.
    pub fn streaks(&mut self, at: Vec2, count: usize, radii: [f32; 2], width: f32, angle: f32, colors: &[Color]) {
        for index in 0..count {
            let way = Vec2::from_angle(angle + TAU * index as f32 / count as f32) * [1.0, 0.76][index % 2];
            let [tip, head] = radii.map(|radius| at + way * radius);
            let color = colors[index % colors.len()];
            self.spike(head, tip, width, color.to(color.mix(Color::WHITE, 0.5)));
            self.star(head, 1.8 * width, 0.0, color);
        }
    }

    /// A wheel of widening rays that fade outwards.
    pub fn wheel(&mut self, at: Vec2, count: usize, [radius, width]: [f32; 2], angle: f32, colors: &[Color]) {
        for index in 0..count {
            let end = at + Vec2::from_angle(angle + TAU * index as f32 / count as f32) * radius;
            let color = colors[index % colors.len()];
            self.spike(end, at, width, color.to(color.faded(0.0)));
            self.spike(at.lerp(end, 0.6), at, 0.6 * width, color.mix(Color::WHITE, 0.6).to(color.faded(0.0)));
        }
    }

    /// A white-hot stroke between two places, along a row or a column.
    pub fn beam(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let [from, to] = [from, to].map(|end| self.layout.point(self.layout.kept_in_bounds(end, width / 2.0)));
        let width = width * self.layout.cell;
        let glow = Rect { min: from.min(to), max: from.max(to) }.inset(-0.5 * width);
        self.canvas.blur(glow, width, 0.45 * width, color.faded(0.85));
        self.canvas.line(from, to, 0.62 * width, color);
        self.canvas.line(from, to, 0.36 * width, Color::WHITE);
    }

    /// A star of fire with a white heart, which throws out a ring and streaks of `color`.
    pub fn explosion(&mut self, at: Vec2, radius: f32, progress: f32, color: Color) {
        let fire = palette(self.canvas.theme).fire;
        let size = radius * FLASH.at(progress);
        let spread = radius * Ease::OUT.at(progress);
        let left = 1.0 - progress;
        self.glow(at, 1.4 * size, color);
        self.ring(at, 1.15 * spread, 0.16 * radius * left, color);
        self.ring(at, 1.1 * spread, 0.07 * radius * left, Color::WHITE);
        for (color, scale, angle) in [(fire[0], 1.05, 0.0), (fire[1], 0.86, 0.26), (Color::WHITE, 0.62, 0.0)] {
            let square = self.square(at, size).scaled(scale);
            self.canvas.tinted(art::GEMS_BURST, square, color).turned(angle + 0.5 * progress);
        }
        let radii = [1.3 * radius * span(progress, 0.15, 1.0), 1.35 * spread];
        self.streaks(at, 10, radii, 0.2 * left * radius.sqrt(), 0.3, &[fire[1], color]);
    }
}
