//! The clearing itself: one composition of tinted shapes, which each outdoor scene paints in its own light.

use glam::{Vec2, vec2};

use crate::scene::atlas::{self as art, Shape};
use crate::scene::{Canvas, Color, Paint, Rect};
use crate::ui::theme::{ACCENT, GOLD, INK, PAPER};

#[derive(Clone, Copy)]
enum Part {
    Sky,
    Sun,
    Cloud,
    Wildlife,
    Mountain,
    Snowcap,
    FarRidge,
    Treeline,
    MiddleRidge,
    NearRidge,
    Ground,
    Trunk,
    Crown,
    Foliage,
    Rock,
    RockTop,
    Tuft,
    Foreground,
}

/// A gradient for each [`Part`], in its order.
#[derive(Clone, Copy)]
pub struct Light {
    paints: [Paint; 18],
    trimming: Trimming,
}

#[derive(Clone, Copy, PartialEq)]
enum Trimming {
    None,
    Flowers,
    Stars,
}

impl Light {
    #[rustfmt::skip]
    pub const AFTERNOON: Self = Self::new(Trimming::None, [
        [0xf0906b, 0xffd59e], [0xfff3cf, 0xfff3cf], [0xffe3bd, 0xffc79a], [0xb06a52, 0xb06e50], [0xcf8a88, 0xf3b592],
        [0xfff1dc, 0xffe0c4], [0xe9a37e, 0xefb07e], [0xcf8c66, 0xdc9c66], [0xf2bc6e, 0xeaac60], [0xe09c52, 0xd38a4a],
        [0xd38a4a, 0xc47a44], [0x5e3a40, 0x7a4840], [0x6b6a3c, 0x5c5a3a], [0xa9a04a, 0x8f9044], [0xa8705a, 0x8f5c50],
        [0xdba57c, 0xc88f6e], [0xc98443, 0xb5703e], [0x93573a, 0x6e4038],
    ]);
    #[rustfmt::skip]
    pub const SNOW: Self = Self::new(Trimming::None, [
        [0x9db8e0, 0xeef3fb], [0xffffff, 0xffffff], [0xffffff, 0xdde7f6], [0x8197c2, 0x8fa3cb], [0x9fb2d8, 0xd3def1],
        [0xffffff, 0xffffff], [0xc2d1ea, 0xd2def1], [0xa5b9dc, 0xbfcfe9], [0xf4f8fe, 0xe2ebf8], [0xd9e5f6, 0xcbdaf0],
        [0xcbdaf0, 0xbccfea], [0x4c4a6e, 0x625f84], [0x56799a, 0x4c6a8e], [0xffffff, 0xeaf2fc], [0x8d9cc0, 0x7685ad],
        [0xffffff, 0xeaf2fc], [0xa9bddf, 0x9db2d8], [0x8ba3cf, 0x6d85b8],
    ]);
    #[rustfmt::skip]
    pub const DAY: Self = Self::new(Trimming::Flowers, [
        [0x6cc8f8, 0xf4fce4], [0xfffbe6, 0xfffbe6], [0xffffff, 0xeaf6f8], [0x6aa596, 0x74b487], [0x93b9dc, 0xcfe8dc],
        [0xffffff, 0xffffff], [0xa9d8b4, 0xbfe3ae], [0x7fc08f, 0x96cf8e], [0xbfe484, 0xa5d872], [0x8fce62, 0x78c05a],
        [0x78c05a, 0x62b254], [0x6b4a3c, 0x8a5f44], [0x348a52, 0x2c7a4e], [0x6cc455, 0x52ad50], [0x9aa3ad, 0x7f8a9a],
        [0xd5dad6, 0xbcc4c6], [0x5cb052, 0x4c9f4e], [0x3f9750, 0x2a7648],
    ]);

    #[rustfmt::skip]
    pub const MORNING: Self = Self::new(Trimming::Flowers, [
        [0xa8e2dc, 0xf6fbdc], [0xfffbe0, 0xfffbe0], [0xffffff, 0xf0fbee], [0x86bda4, 0x8cc49c], [0xaed3d6, 0xd8f3d0],
        [0xffffff, 0xffffff], [0xbde5c4, 0xc6eabf], [0x9bd2ac, 0xa8dbaa], [0xb2e2ab, 0x8fd0a8], [0x86cb98, 0x79c38f],
        [0x79c38f, 0x63b380], [0x74605a, 0x8f7560], [0x4a9c74, 0x3f8e6c], [0x84d08a, 0x69be7e], [0x9fb0b0, 0x869a9e],
        [0xdce6dc, 0xc2d1ca], [0x5aad78, 0x4c9f70], [0x45996c, 0x2f7a5a],
    ]);
    #[rustfmt::skip]
    pub const NIGHT: Self = Self::new(Trimming::Stars, [
        [0x0b1530, 0x27508a], [0xf3f1d8, 0xf3f1d8], [0x2b4577, 0x1b3260], [0x12234a, 0x12234a], [0x2f4a82, 0x2a4a80],
        [0x5673b0, 0x44609c], [0x22427a, 0x20407a], [0x173060, 0x193566], [0x1d3c6b, 0x1a3662], [0x162f58, 0x132a50],
        [0x132a50, 0x0f2244], [0x0a1430, 0x0d1a38], [0x0e2444, 0x0c1f3c], [0x24527a, 0x1c4468], [0x1c3058, 0x15264a],
        [0x3a578c, 0x2e4878], [0x1d4068, 0x173458], [0x0b1a38, 0x071128],
    ]);

    const fn new(trimming: Trimming, colors: [[u32; 2]; 18]) -> Self {
        let (mut paints, mut part) = ([Paint::hex(0, 0); 18], 0);
        while part < paints.len() {
            paints[part] = Paint::hex(colors[part][0], colors[part][1]);
            part += 1;
        }
        Self { paints, trimming }
    }

    pub fn mix(&self, other: &Self, amount: f32) -> Self {
        Self { paints: std::array::from_fn(|part| self.paints[part].mix(other.paints[part], amount)), ..*self }
    }

    pub fn sky(&self) -> Paint {
        self.paints[Part::Sky as usize]
    }
}

struct Painter<'a> {
    canvas: &'a mut Canvas,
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
    let mut painter = Painter { canvas, light, screen, unit, horizon };
    let distant = horizon < screen.height() / 2.0;
    painter.sky();
    painter.distance(distant);
    painter.foreground(distant);
}

/// With the horizon near the top, as from a hill.
pub fn draw_from_above(canvas: &mut Canvas, light: &Light) {
    let screen = canvas.screen();
    draw(canvas, light, 0.24 * screen.size().min_element() + 30.0);
}

/// Where the horizon looks best when nothing else decides it.
pub fn natural_horizon(screen: Rect) -> f32 {
    screen.height() - 0.38 * screen.height().min(1.15 * screen.width())
}

impl Painter<'_> {
    fn paint(&self, part: Part) -> Paint {
        self.light.paints[part as usize]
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
        for star in (0..110).filter(|_| self.light.trimming == Trimming::Stars) {
            let [across, down, size] = super::scatter(star);
            let place = Rect::square(
                vec2(across * self.screen.width(), down * down * self.horizon),
                (0.007 + 0.022 * size.powi(5)) * self.unit,
            );
            self.canvas.shape(art::ICONS_SPARKLE, place, PAPER.faded(1.0 - 0.7 * down));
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
        let (foot, height) = (self.on_horizon(0.86, 0.01), if distant { 0.16 } else { 0.23 });
        self.put(art::SCENERY_MOUNTAIN, foot, height, self.paint(Part::Mountain));
        self.put(art::SCENERY_MOUNTAIN_CAP, foot, height, self.paint(Part::Snowcap));
        self.put(art::SCENERY_MOUNTAIN_SHADE, foot, height, Paint::hex(0x6a5590, 0x6a5590).faded(0.18));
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
        use Part::{Crown, Foliage, Rock, RockTop, Trunk};
        if !distant {
            let baobab = [
                (art::SCENERY_BAOBAB_TRUNK, Trunk),
                (art::SCENERY_BAOBAB_CROWN, Crown),
                (art::SCENERY_BAOBAB_LIGHT, Foliage),
            ];
            let acacia = [
                (art::SCENERY_ACACIA_TRUNK, Trunk),
                (art::SCENERY_ACACIA_CROWN, Crown),
                (art::SCENERY_ACACIA_LIGHT, Foliage),
            ];
            self.object(&baobab, self.on_ground(0.96, 0.16), 0.26, 0.1);
            self.object(&acacia, self.on_ground(0.09, 0.13), 0.46, 0.17);
        } else {
            self.plain();
        }
        self.object(
            &[(art::SCENERY_BUSH, Crown), (art::SCENERY_BUSH_LIGHT, Foliage)],
            self.on_ground(0.23, 0.1),
            0.07,
            0.075,
        );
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
        let (front, bottom) = (self.paint(Part::Foreground), self.screen.max.y);
        self.put(art::SCENERY_REEDS, self.on_ground(0.03, 0.0), 0.24, front);
        self.put(art::SCENERY_REEDS, self.on_ground(0.97, 0.0), 0.21, front);
        self.band(art::SCENERY_GRASS_BAND, bottom, vec2(0.72, 0.09), front, bottom);
        if self.light.trimming == Trimming::Flowers {
            let places = [(0.1, 0.07), (0.16, 0.055), (0.34, 0.075), (0.55, 0.1), (0.66, 0.08), (0.87, 0.075)];
            for ((across, above), color) in places.into_iter().zip([PAPER, GOLD, ACCENT].into_iter().cycle()) {
                self.put(art::SCENERY_FLOWER, self.on_ground(across, above), 0.032, Color::into(color));
            }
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
        self.canvas.blur(shadow, shadow.height(), shadow.height() / 3.0, INK.faded(0.13));
        for &(shape, part) in layers {
            self.put(shape, foot, height, self.paint(part));
        }
    }
}
