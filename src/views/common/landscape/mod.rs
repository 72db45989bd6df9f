//! The clearing itself: one composition of tinted shapes, which each outdoor scene paints in its own light.

pub mod evening;
mod palette;

use glam::{Vec2, vec2};

use crate::scene::atlas::{self as art, Shape};
use crate::scene::{Canvas, Paint, Rect, Theme};
pub use palette::Light;
use palette::{MOUNTAIN_SHADE, Part, Trimming};

const BAOBAB: [(Shape, Part); 3] = [
    (art::SCENERY_BAOBAB_TRUNK, Part::Trunk),
    (art::SCENERY_BAOBAB_CROWN, Part::Crown),
    (art::SCENERY_BAOBAB_LIGHT, Part::Foliage),
];
const ACACIA: [(Shape, Part); 3] = [
    (art::SCENERY_ACACIA_TRUNK, Part::Trunk),
    (art::SCENERY_ACACIA_CROWN, Part::Crown),
    (art::SCENERY_ACACIA_LIGHT, Part::Foliage),
];
const BUSH: [(Shape, Part); 2] = [(art::SCENERY_BUSH, Part::Crown), (art::SCENERY_BUSH_LIGHT, Part::Foliage)];

struct Painter<'a> {
    canvas: &'a mut Canvas,
    theme: &'a Theme,
    light: &'a Light,
    screen: Rect,
    /// Sizes are fractions of this, which suits both ways up.
    unit: f32,
    horizon: f32,
}

/// Fills the screen. A `horizon` in the upper half leaves the land to a board, and puts the trees in the distance.
pub fn draw(canvas: &mut Canvas, light: &Light, horizon: f32) {
    let screen = canvas.screen();
    let unit = screen.height().min(1.15 * screen.width());
    let mut painter = Painter { theme: canvas.theme, canvas, light, screen, unit, horizon };
    let distant = horizon < screen.height() / 2.0;
    painter.sky();
    painter.distance(distant);
    painter.foreground(distant);
}

/// The same land, left open for what the player has earned. `unit` is the height that they have.
pub fn draw_clearing(canvas: &mut Canvas, light: &Light, horizon: f32, unit: f32) {
    let screen = canvas.screen();
    let mut painter = Painter { theme: canvas.theme, canvas, light, screen, unit: 1.2 * unit, horizon };
    painter.sky();
    painter.distance(true);
    painter.edge_of_clearing();
    painter.unit = screen.height().min(1.15 * screen.width());
    painter.foreground(true);
}

/// Where the horizon looks best when nothing else decides it.
pub fn natural_horizon(screen: Rect) -> f32 {
    screen.height() - 0.38 * screen.height().min(1.15 * screen.width())
}

impl Painter<'_> {
    fn paint(&self, part: Part) -> Paint {
        self.light.paint(part)
    }

    fn on_horizon(&self, across: f32, below: f32) -> Vec2 {
        vec2(self.screen.width() * across, self.horizon + below * self.unit)
    }

    fn on_ground(&self, across: f32, above: f32) -> Vec2 {
        self.screen.at(across, 1.0) - vec2(0.0, above * self.unit)
    }

    fn put(&mut self, shape: Shape, foot: Vec2, height: f32, paint: Paint) {
        self.canvas.shape(shape, Rect::standing(foot, vec2(shape.aspect(), 1.0) * height * self.unit), paint);
    }

    /// Repeats a strip across the screen, and fills below it down to `until`.
    fn band(&mut self, shape: Shape, bottom: f32, size: Vec2, paint: Paint, until: f32) {
        let size = size * self.unit;
        for tile in 0..=(self.screen.width() / size.x + 0.4) as u32 {
            self.canvas.shape(shape, Rect::new((tile as f32 - 0.4) * size.x, bottom - size.y, size.x, size.y), paint);
        }
        self.canvas
            .fill(Rect::new(0.0, bottom - 1.0, self.screen.width(), (until - bottom).max(0.0) + 1.0), paint.bottom);
    }

    fn sky(&mut self) {
        let sky = self.paint(Part::Sky);
        self.canvas.fill(Rect::new(0.0, 0.0, self.screen.width(), self.horizon), sky);
        self.canvas.fill(Rect::new(0.0, self.horizon, self.screen.width(), 0.05 * self.unit), sky.bottom);
        let stars = if self.light.trimming == Trimming::Stars { 110 } else { 0 };
        for star in 0..stars {
            let [across, down, size] = super::scatter(star);
            let place = Rect::square(
                vec2(across * self.screen.width(), down * down * self.horizon),
                (0.007 + 0.022 * size.powi(5)) * self.unit,
            );
            self.canvas.shape(art::ICONS_SPARKLE, place, self.theme.light.faded(1.0 - 0.7 * down));
        }
        let sun = self.on_horizon(0.13, -(0.6 * self.horizon / self.unit).min(0.4));
        let sun_size = (self.horizon / self.unit * 2.0).min(1.0) * self.unit;
        for (radius, opacity) in [(0.17, 0.12), (0.125, 0.2), (0.085, 1.0)] {
            self.canvas.disc(sun, radius * sun_size, self.paint(Part::Sun).faded(opacity));
        }
        let cloud = self.paint(Part::Cloud).faded(0.8);
        self.put(art::SCENERY_CLOUD_A, vec2(0.05 * self.screen.width(), 0.2 * self.horizon), 0.09, cloud);
        self.put(art::SCENERY_CLOUD_B, vec2(0.9 * self.screen.width(), 0.42 * self.horizon), 0.09, cloud);
        for (x, y, height) in [(0.0, 0.0, 0.022), (0.055, -0.025, 0.018), (0.09, 0.012, 0.015)] {
            let place = vec2(0.84 * self.screen.width(), 0.14 * self.horizon) + vec2(x, y) * self.unit;
            self.put(art::SCENERY_BIRD, place, height, self.paint(Part::Wildlife));
        }
    }

    fn distance(&mut self, distant: bool) {
        let foot = self.on_horizon(0.86, 0.01);
        let height = if distant { 0.16 } else { 0.23 };
        self.put(art::SCENERY_MOUNTAIN, foot, height, self.paint(Part::Mountain));
        self.put(art::SCENERY_MOUNTAIN_CAP, foot, height, self.paint(Part::Snowcap));
        self.put(art::SCENERY_MOUNTAIN_SHADE, foot, height, MOUNTAIN_SHADE.into());
        let [far, trees, middle] = [0.04, 0.065, 0.125].map(|below| self.horizon + below * self.unit);
        let near = self.on_ground(0.0, 0.12).y;
        self.band(art::SCENERY_RIDGE_A, far, vec2(1.3, 0.09), self.paint(Part::FarRidge), trees);
        self.band(art::SCENERY_TREELINE, trees, vec2(0.64, 0.08), self.paint(Part::Treeline), middle);
        self.band(art::SCENERY_RIDGE_B, middle, vec2(1.5, 0.08), self.paint(Part::MiddleRidge), near);
        if distant {
            let haze = self.paint(Part::Treeline).top.into();
            self.put(art::SCENERY_ACACIA_TRUNK, self.on_horizon(0.17, 0.03), 0.19, haze);
            self.put(art::SCENERY_ACACIA_CROWN, self.on_horizon(0.17, 0.03), 0.19, haze);
        } else {
            let giraffe = self.on_horizon(0.79, 0.13);
            self.put(art::SCENERY_GIRAFFE, giraffe, 0.15, self.paint(Part::Wildlife));
            self.put(art::SCENERY_GIRAFFE, giraffe + vec2(0.085 * self.unit, 0.0), 0.095, self.paint(Part::Wildlife));
        }
        self.band(art::SCENERY_RIDGE_A, near, vec2(1.9, 0.09), self.paint(Part::NearRidge), near);
        self.canvas.fill(Rect { min: vec2(0.0, near), ..self.screen }, self.paint(Part::Ground));
    }

    fn foreground(&mut self, distant: bool) {
        use Part::{Rock, RockTop};
        if !distant {
            self.object(&BAOBAB, self.on_ground(0.96, 0.16), 0.26, 0.1);
            self.object(&ACACIA, self.on_ground(0.09, 0.13), 0.46, 0.17);
        } else {
            self.plain();
        }
        self.object(&BUSH, self.on_ground(0.23, 0.1), 0.07, 0.075);
        self.object(
            &[(art::SCENERY_ROCK, Rock), (art::SCENERY_ROCK_LIGHT, RockTop)],
            self.on_ground(0.8, 0.09),
            0.07,
            0.07,
        );
        let tufts = [art::SCENERY_TUFT_A, art::SCENERY_TUFT_B, art::SCENERY_TUFT_B, art::SCENERY_TUFT_A];
        for (tuft, (across, above)) in tufts.into_iter().zip([(0.14, 0.09), (0.44, 0.08), (0.72, 0.12), (0.88, 0.13)]) {
            self.put(tuft, self.on_ground(across, above), 0.05, self.paint(Part::Tuft));
        }
        let front = self.paint(Part::Foreground);
        let bottom = self.screen.max.y;
        self.put(art::SCENERY_REEDS, self.on_ground(0.03, 0.0), 0.24, front);
        self.put(art::SCENERY_REEDS, self.on_ground(0.97, 0.0), 0.21, front);
        self.band(art::SCENERY_GRASS_BAND, bottom, vec2(0.72, 0.09), front, bottom);
        if self.light.trimming == Trimming::Flowers {
            let places = [(0.1, 0.07), (0.16, 0.055), (0.34, 0.075), (0.55, 0.1), (0.66, 0.08), (0.87, 0.075)];
            let colors = [self.theme.light, self.theme.highlight, self.theme.accent];
            for ((across, above), color) in places.into_iter().zip(colors.into_iter().cycle()) {
                self.put(art::SCENERY_FLOWER, self.on_ground(across, above), 0.032, color.into());
            }
        }
    }

    /// The trees and bushes around it, so that it is a clearing before anything has come.
    fn edge_of_clearing(&mut self) {
        self.object(&ACACIA, self.on_horizon(0.03, 0.15), 0.4, 0.15);
        self.object(&BAOBAB, self.on_horizon(0.98, 0.15), 0.3, 0.1);
        for (across, below, height) in [(0.12, 0.16, 0.06), (0.9, 0.17, 0.07), (0.0, 0.32, 0.1), (1.0, 0.4, 0.11)] {
            self.object(&BUSH, self.on_horizon(across, below), height, height);
        }
        let colors = [self.theme.light, self.theme.highlight, self.theme.accent];
        let flowers = if self.light.trimming == Trimming::Flowers { 18 } else { 0 };
        for ([across, down, _], color) in (50..50 + flowers).map(super::scatter).zip(colors.into_iter().cycle()) {
            self.put(
                art::SCENERY_FLOWER,
                self.on_horizon(across, 0.16 + 0.38 * down),
                0.018 + 0.014 * down,
                color.into(),
            );
        }
    }

    /// Grass over the open land, growing with nearness.
    fn plain(&mut self) {
        let land = Rect { min: self.on_horizon(0.0, 0.16), max: self.on_ground(1.0, 0.2) };
        for (index, [across, down, _]) in (0..44).map(super::scatter).enumerate() {
            let tuft = [art::SCENERY_TUFT_A, art::SCENERY_TUFT_B][index % 2];
            self.put(tuft, land.at(across, down), 0.02 + 0.025 * down, self.paint(Part::Tuft).faded(0.35 + 0.3 * down));
        }
    }

    fn object(&mut self, layers: &[(Shape, Part)], foot: Vec2, height: f32, shadow_radius: f32) {
        let shadow = Rect::around(foot, vec2(2.0, 0.12) * shadow_radius * self.unit);
        self.canvas.blur(shadow, shadow.height(), shadow.height() / 3.0, self.theme.shade.faded(0.13));
        for &(shape, part) in layers {
            self.put(shape, foot, height, self.paint(part));
        }
    }
}
