//! Draws each combination's wind-up, and the blast that is its own. Each `progress` is from 0 to 1.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

use glam::{Vec2, vec2};

use super::clear_timing::{COMBINATION, COMBINATION_BEAM_SPEED, COMET_COLUMNS_DELAY, RAINBOW_SPEED};
use super::feats::{Combination, Pairing};
use super::layout::offset_of;
use super::light::{FLASH, Light};
use super::palette::palette;
use crate::rules::gems::Board;
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Color, Rect, atlas as art};

/// Where the two gems circle, part of the way through their wind-up.
pub fn center_of(combination: &Combination, board: &Board, progress: f32) -> Vec2 {
    let [from, to] = combination.pair.map(|spot| offset_of(spot, board));
    from.midpoint(to).lerp(to, if combination.pairing.is_volley() { 0.0 } else { progress })
}

impl Light<'_> {
    /// Light gathers, and hints at what is coming.
    pub fn draw_wind_up(&mut self, combination: &Combination, board: &Board, progress: f32) {
        let palette = palette(self.canvas.theme);
        let colors = palette.colors_of_pairing(combination.pairing);
        let at = center_of(combination, board, progress);
        let grown = Ease::OUT.at(progress);
        let closing = 1.0 - Ease::IN.at(progress);
        self.glow(at, 2.2 * grown, colors[0]);
        self.glow(at, 1.5 * grown, Color::WHITE);
        match combination.pairing {
            Pairing::Crossfire | Pairing::Comets => {
                let lanes = if combination.pairing == Pairing::Comets { -1..=1 } else { 0..=0 };
                for lane in lanes {
                    for axis in [Vec2::X, Vec2::Y] {
                        let middle = at + axis.perp() * lane as f32;
                        self.draw_line_blast(middle, axis, 8.0 * grown, 0.16 * progress, colors[0]);
                    }
                }
            }
            Pairing::Supernova => {
                for ring in [1.0, 1.6, 2.3] {
                    self.ring(at, 0.4 + 1.5 * ring * closing, 0.16 * grown, colors[1]);
                }
            }
            Pairing::Swarm => self.draw_circling_moths(at, 3, 0.6 + 1.6 * closing, grown, 5.0 * progress),
            Pairing::Airlift => self.streaks(at, 6, [1.6 * grown, 0.9 * grown], 0.2 * closing, PI * progress, colors),
            Pairing::Migration => self.draw_circling_moths(at, 8, 0.8 + 2.6 * closing, grown, -4.0 * progress),
            Pairing::Lasers => self.wheel(at, 6, [6.0 * grown, 0.4], PI * progress, colors),
            Pairing::Fireworks => {
                self.streaks(at, 12, [0.8 * grown, 2.2 * grown], 0.2 * closing, -PI * progress, colors);
            }
            Pairing::Rainbow => self.wheel(at, 12, [5.0 * grown, 1.6 * grown], PI * progress * progress, colors),
        }
        let radii = [0.9 + 4.0 * closing, 0.4 + 2.8 * closing];
        self.streaks(at, 12, radii, 0.13 * Track::LINGER.at(progress), 0.2 + progress, colors);
    }

    pub fn draw_combination(&mut self, pairing: Pairing, at: Vec2, progress: f32) {
        let colors = palette(self.canvas.theme).colors_of_pairing(pairing);
        match pairing {
            Pairing::Crossfire => self.draw_crossfire(at, progress, colors),
            Pairing::Comets => self.draw_comets(at, progress, colors),
            Pairing::Supernova => self.draw_supernova(at, progress, colors),
            Pairing::Lasers => self.wheel(at, 6, [5.0, 0.7 * FLASH.at(progress)], PI * progress, colors),
            Pairing::Fireworks => self.draw_firework(at, 2.6, progress, colors),
            Pairing::Rainbow => self.draw_rainbow(at, progress, colors),
            Pairing::Swarm => self.draw_firework(at, 1.9, progress, colors),
            Pairing::Airlift => {
                for (lag, color) in [(0.0, colors[0]), (0.2, colors[1])] {
                    let spread = span(progress, lag, 0.6 + lag);
                    self.ring(at, 2.0 * Ease::OUT.at(spread), 0.22 * (1.0 - spread), color);
                }
            }
            Pairing::Migration => {
                let size = FLASH.at(progress);
                self.wheel(at, 12, [4.0 * size, 0.8 * size], -progress, colors);
                self.draw_circling_moths(at, 8, 0.8 + 4.5 * Ease::OUT.at(progress), size, -4.0 - 2.0 * progress);
            }
        }
    }

    /// A beam that has spread `reach` both ways along a line of the board, with a star at each end.
    pub fn draw_line_blast(&mut self, at: Vec2, axis: Vec2, reach: f32, width: f32, color: Color) {
        let size = self.layout.size();
        if !self.is_over_board(at) {
            return;
        }
        let [from, to] = [-reach, reach].map(|way| (at + axis * way).clamp(Vec2::ZERO, size));
        self.beam(from, to, width, color);
        for end in [from, to] {
            self.star(end, 1.2 * width, 0.0, color);
        }
    }

    pub fn draw_firework(&mut self, at: Vec2, radius: f32, progress: f32, colors: &[Color]) {
        let spread = radius * Ease::OUT.at(progress);
        let left = 1.0 - progress * progress;
        let drooped = at + vec2(0.0, 0.35 * progress * progress);
        self.glow(at, radius * FLASH.at(progress), colors[0]);
        self.streaks(drooped, 14, [spread * progress, spread], 0.2 * left, 0.0, colors);
        self.streaks(drooped, 7, [0.5 * spread * progress, 0.55 * spread], 0.15 * left, 0.2, &[Color::WHITE]);
        self.star(at, 0.7 * radius * FLASH.at(1.6 * progress), 0.0, colors[0]);
    }

    fn draw_circling_moths(&mut self, at: Vec2, count: u8, radius: f32, size: f32, angle: f32) {
        for index in 0..count {
            let way = Vec2::from_angle(angle + TAU * f32::from(index) / f32::from(count));
            let center = self.layout.point(self.layout.kept_in_bounds(at + radius * way, 0.5));
            let place = Rect::square(center, 0.7 * size * self.layout.cell);
            self.canvas.picture(art::GEMS_MOTH, place).turned(way.to_angle() + FRAC_PI_2);
        }
    }

    fn is_over_board(&self, place: Vec2) -> bool {
        self.layout.board.inset(-0.3 * self.layout.cell).contains(self.layout.point(place))
    }

    fn draw_crossfire(&mut self, at: Vec2, progress: f32, colors: &[Color]) {
        let reach = COMBINATION_BEAM_SPEED * COMBINATION * progress;
        let size = FLASH.at(progress);
        for axis in [Vec2::X, Vec2::Y] {
            self.draw_line_blast(at, axis, reach, 1.25 * size, colors[0]);
        }
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            for lag in [0.0, 1.3, 2.6] {
                let head = at + way * (0.6 * reach - lag).max(0.0);
                if self.is_over_board(head + way) {
                    self.spike(head, head + 1.2 * way * size, 1.5 * size, Color::WHITE.to(colors[0]));
                }
            }
        }
        self.ring(at, 2.4 * Ease::OUT.at(progress), 0.2 * (1.0 - progress), colors[0]);
        self.star(at, 3.2 * size, FRAC_PI_4 + FRAC_PI_2 * Ease::OUT.at(progress), colors[1]);
    }

    /// Three comets each way along the rows, and then along the columns.
    fn draw_comets(&mut self, at: Vec2, progress: f32, colors: &[Color]) {
        for (axis, delay) in [(Vec2::X, 0.0), (Vec2::Y, COMET_COLUMNS_DELAY / COMBINATION)] {
            let flown = span(progress, delay, delay + 0.7);
            let reach = COMBINATION_BEAM_SPEED * COMBINATION * 0.7 * flown;
            let size = FLASH.at(flown);
            for lane in [-1.0, 1.0, 0.0] {
                let middle = at + axis.perp() * lane;
                self.draw_line_blast(middle, axis, reach, 0.55 * size, colors[0]);
                for way in [axis, -axis] {
                    let head = middle + way * (0.7 * reach - 0.6 * lane.abs()).max(0.0);
                    if !self.is_over_board(head) {
                        continue;
                    }
                    let tail = head - way * reach.min(3.4);
                    self.spike(head, tail, size, colors[0].to(colors[1]));
                    self.ring(head, 0.5 * size, size, colors[1]);
                    self.star(head, size, 6.0 * flown, Color::WHITE);
                }
            }
        }
        self.explosion(at, 1.7, progress, colors[0]);
    }

    fn draw_supernova(&mut self, at: Vec2, progress: f32, colors: &[Color]) {
        let size = FLASH.at(progress);
        self.wheel(at, 16, [6.5, 1.5 * size], 0.5 * progress, colors);
        for (lag, color) in [(0.0, Color::WHITE), (0.12, colors[1]), (0.24, colors[0])] {
            let spread = span(progress, lag, 1.0);
            self.ring(at, 5.5 * Ease::OUT.at(spread), 0.3 * (1.0 - spread), color);
        }
        self.explosion(at, 3.2, progress, colors[0]);
        for way in [Vec2::X, Vec2::NEG_X] {
            self.spike(at, at + 7.0 * way * size, 0.6 * size, Color::WHITE);
        }
    }

    /// A wheel of every colour turns, and two rainbows roll out over the board, leaving stars where the gems were.
    fn draw_rainbow(&mut self, at: Vec2, progress: f32, colors: &[Color]) {
        let size = FLASH.at(progress);
        let angle = PI + 1.6 * Ease::OUT.at(progress);
        self.wheel(at, 18, [12.0, 2.7 * size], angle, colors);
        let front = RAINBOW_SPEED * COMBINATION * progress;
        for (radius, width) in [(front, 0.3), (0.8 * front - 2.2, 0.13)] {
            let band = width * (1.0 - span(progress, 0.6, 1.0));
            for (index, color) in colors.iter().enumerate() {
                self.ring(at, (radius - index as f32 * band).max(0.0), 1.1 * band, *color);
            }
            self.ring(at, (radius + 0.3 * band).max(0.0), 0.4 * band, Color::WHITE);
        }
        let cells = self.layout.size().as_uvec2();
        for index in 0..cells.x * cells.y {
            let place = vec2((index % cells.x) as f32, (index / cells.x) as f32) + 0.5;
            let twinkle = Track::PULSE.at((front - place.distance(at) - 1.0) / 4.5) * (1.0 - span(progress, 0.85, 1.0));
            if twinkle > 0.0 {
                self.star(place, 0.7 * twinkle, 2.0 * progress, colors[index as usize % colors.len()]);
            }
        }
        self.glow(at, 2.0 * size, Color::WHITE);
        self.star(at, 4.4 * size, angle, Color::WHITE);
        self.star(at, 2.8 * size, angle + FRAC_PI_4, Color::WHITE);
    }
}
