//! What follows a triple's burst: rings, sunbeams and butterflies, and a wave through the heap and the meadow.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::layout::Layout;
use super::palette::palette;
use super::scenery::{BUTTERFLIES, Meadow};
use super::tile::TileFace;
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Canvas, Rect, atlas as art};
use crate::views::common::callout::Celebration;
use crate::views::common::scatter;

pub const TRIPLE_EFFECT_SECONDS: f32 = 1.5;
/// In cells a second.
const WAVE_SPEED: f32 = 20.0;
/// For each step of celebration.
const BUTTERFLY_COUNTS: [u32; 4] = [0, 1, 5, 16];
const FLOWER_COUNTS: [u32; 4] = [0, 12, 36, 90];

/// There are none when motion is reduced.
pub struct TripleEffect {
    pub celebration: Celebration,
    pub face: TileFace,
    /// In cells from the board's top left.
    pub origin: Vec2,
    pub born: f64,
    /// When a press asked for the heap to be uncovered.
    pub hurried_at: Option<f64>,
}

impl TripleEffect {
    pub fn age(&self, now: f64) -> f32 {
        (now - self.born) as f32
    }

    /// How high the wave has lifted a tile of the heap at `point`, from 0 to 1.
    pub fn wave_at(&self, point: Vec2, layout: &Layout, now: f64) -> f32 {
        let height = span(self.celebration.strength(), 0.34, 1.0);
        height * (PI * span(self.age_at(point, layout, now), 0.0, 0.3)).sin().max(0.0)
    }

    /// Flowers spring up as the wave passes, and sink again. They go behind the tiles.
    pub fn draw_flowers(&self, meadow: &Meadow, layout: &Layout, now: f64, canvas: &mut Canvas) {
        for index in 0..FLOWER_COUNTS[self.celebration as usize] {
            let (foot, height) = meadow.place(200 + index);
            let risen = Ease::OVERSHOOT.at(span(self.age_at(foot, layout, now), 0.0, 0.3));
            let growth = risen * span(self.age(now), TRIPLE_EFFECT_SECONDS, TRIPLE_EFFECT_SECONDS - 0.35);
            // The tray is in the backdrop, and would be under them.
            if !layout.tray.overlaps(Rect::standing(foot, Vec2::splat(1.3 * height))) {
                Meadow::draw_flower(index, foot, 1.2 * height * growth, canvas);
            }
        }
    }

    pub fn draw(&self, layout: &Layout, now: f64, canvas: &mut Canvas) {
        let age = self.age(now);
        let center = layout.board.min + self.origin * layout.cell;
        self.draw_light(center, layout.cell, age, canvas);
        if self.celebration == Celebration::Superb {
            self.draw_prize(center, layout, now, canvas);
        }
        for index in 0..BUTTERFLY_COUNTS[self.celebration as usize] {
            draw_butterfly(index, center, layout, age, canvas);
        }
    }

    /// Seconds since the wave reached `point`.
    fn age_at(&self, point: Vec2, layout: &Layout, now: f64) -> f32 {
        self.age(now) - layout.for_effects(point).distance(self.origin) / WAVE_SPEED
    }

    fn draw_light(&self, center: Vec2, cell: f32, age: f32, canvas: &mut Canvas) {
        let sunlight = palette(canvas.theme).sunlight;
        let strength = self.celebration.strength();
        if self.celebration == Celebration::Great && age < 0.7 {
            let rays = Rect::square(center, 7.0 * cell * Ease::OUT.at(age / 0.4));
            canvas.tinted(art::MEADOW_RAYS, rays, sunlight.faded(span(age, 0.7, 0.25))).turned(age);
        }
        for ring in 0..(self.celebration as u8).max(1) {
            let progress = span(age - 0.09 * f32::from(ring), 0.0, 0.3 + 0.2 * strength);
            if progress > 0.0 && progress < 1.0 {
                let radius = (0.9 + 3.2 * strength) * cell * Ease::OUT.at(progress);
                let width = (0.16 + 0.2 * strength) * cell * (1.0 - progress);
                canvas.outline(Rect::square(center, 2.0 * radius), radius, width, sunlight);
            }
        }
    }

    /// The triple's face leaps from the tray into a wreath of flowers, and soon makes way for play.
    fn draw_prize(&self, start: Vec2, layout: &Layout, now: f64, canvas: &mut Canvas) {
        let age = self.age(now);
        let hurried = self.hurried_at.map_or(0.0, |at| span((now - at) as f32, 0.0, 0.1));
        let gone = Ease::IN.at(span(age, 0.75, 0.95)).max(hurried);
        let size = Ease::OVERSHOOT.at(age / 0.35) * (1.0 - gone) * layout.cell;
        if size <= 0.0 {
            return;
        }
        let center = start.lerp(layout.heap.center(), Ease::OUT.at(age / 0.35));
        let sunlight = palette(canvas.theme).sunlight;
        canvas.tinted(art::MEADOW_RAYS, Rect::square(center, 13.0 * size), sunlight).turned(0.9 * age);
        canvas.blur(Rect::square(center, 4.0 * size), 2.0 * size, 0.9 * size, sunlight);
        for index in 0..12 {
            let angle = index as f32 * PI / 6.0 - 1.2 * age;
            let bloom = Rect::square(center + Vec2::from_angle(angle) * 1.75 * size, 1.05 * size);
            canvas.picture([art::MEADOW_DAISY_BLOOM, art::MEADOW_COSMOS_BLOOM][index % 2], bloom).turned(angle);
        }
        let sway = 0.25 * Track::SHAKE.at(age);
        canvas.picture(self.face.drawing().picture, Rect::square(center, 2.2 * size)).turned(sway);
    }
}

fn draw_butterfly(index: u32, start: Vec2, layout: &Layout, age: f32, canvas: &mut Canvas) {
    let cell = layout.cell;
    let [heading, speed, phase] = scatter(index + 3);
    // They fan out over the heap, from whichever end of the tray.
    let angle = 1.7 * (heading - 0.5) + 0.13 * (layout.tray.center().x - start.x) / cell;
    let forward = Vec2::from_angle(angle - PI / 2.0);
    let (sway, swerve) = (7.0 * age + 6.0 * phase).sin_cos();
    let flown = (3.0 + 5.0 * speed) * age.max(0.0).powf(0.75);
    let center = start + (forward * flown + forward.perp() * 0.3 * sway * age.min(1.0)) * cell;
    let side = (0.7 + 0.3 * phase) * cell * span(age, 0.0, 0.15) * span(age, TRIPLE_EFFECT_SECONDS, 1.2);
    let wings = 0.68 + 0.32 * (34.0 * age + 9.0 * phase).cos();
    let picture = BUTTERFLIES[index as usize % BUTTERFLIES.len()];
    canvas.picture(picture, Rect::around(center, vec2(wings, 1.0) * side)).turned(angle + 0.3 * swerve);
}
