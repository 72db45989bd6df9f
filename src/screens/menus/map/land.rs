//! A chapter's scenery: its sky, its hills, and its brink over the chapter before.

use glam::{FloatExt, Vec2, vec2};

use super::course::Plot;
use crate::scene::atlas::{self as art, Shape};
use crate::scene::{Canvas, Color, Paint, Rect};
use crate::views::common::scatter;
use crate::views::map_art::{Brink, MapArt, Scene, Skyline};

const HILLS: usize = 4;
const CREST: f32 = 54.0;
/// Scenery ends this far either side of the road, which is past the edge of any real screen.
const FURTHEST: f32 = 1600.0;

pub struct Land<'a> {
    pub plot: Plot,
    pub scene: &'a Scene,
    pub map_art: &'a MapArt,
    pub canvas: &'a mut Canvas,
}

impl Land<'_> {
    /// `below` is the scene of the chapter before. The first and last chapters run on to the screen's edges.
    pub fn draw(&mut self, below: Option<&Scene>, is_last: bool) {
        let horizon = self.plot.horizon();
        if is_last {
            self.fill(0.0, self.plot.top(), self.scene.sky.top.into());
        }
        if self.sees(self.plot.top(), horizon + CREST) {
            self.draw_sky();
            self.draw_skyline();
        }
        self.draw_hills();
        match below {
            Some(below) if self.sees(self.plot.foot.y - 60.0, self.plot.foot.y + 100.0) => self.draw_brink(below),
            Some(_) => {}
            None => self.fill(self.plot.foot.y, self.canvas.screen().max.y, self.scene.ground.bottom.into()),
        }
    }

    fn draw_sky(&mut self) {
        let Scene { sky, light, mote, .. } = *self.scene;
        let (top, horizon) = (self.plot.top(), self.plot.horizon());
        self.fill(top, horizon - 30.0, sky);
        self.fill(horizon - 30.0, horizon + CREST / 2.0, sky.bottom.into());
        if self.map_art.has_sun {
            let sun = self.plot.at([-0.92, 0.0]).with_y(horizon - 132.0);
            for (radius, opacity) in [(62.0, 0.16), (46.0, 0.25), (31.0, 1.0)] {
                self.canvas.disc(sun, radius, light.faded(opacity));
            }
        } else {
            self.canvas.blur(self.plot.landmark().inset(16.0), 90.0, 56.0, light.faded(0.4));
        }
        let reach = self.reach();
        for index in 0..(reach / if self.map_art.has_sun { 26.0 } else { 9.0 }) as u32 {
            let [across, down, size] = scatter(index + 31 * self.plot.chapter as u32);
            let center = vec2(self.plot.foot.x + (2.0 * across - 1.0) * reach, (top + 40.0).lerp(horizon - 50.0, down));
            let place = Rect::square(center, 7.0.lerp(19.0, size * size)).scaled(mote.aspect().sqrt());
            self.canvas.shape(mote, place.fit(mote.aspect()), light.faded(0.45 + 0.5 * size));
        }
    }

    /// Two ranks, of which the further is lost in the haze.
    fn draw_skyline(&mut self) {
        let Scene { sky, ground, skyline: Skyline(shape, height), .. } = *self.scene;
        let base = self.plot.horizon() + CREST / 2.0;
        let dark = if self.map_art.has_sun { ground.bottom } else { self.dark(0.5).mix(sky.top, 0.4) };
        for (rank, nearness, scale) in [(0, 0.3, 1.0), (1, 0.6, 0.74)] {
            let paint = sky.bottom.mix(dark, nearness).to(sky.bottom.mix(dark, 0.7 * nearness));
            let size = vec2(shape.aspect(), 1.0) * height * scale;
            if shape.aspect() > 5.0 {
                self.band(shape, base, size, rank, paint);
                continue;
            }
            let pitch = (0.75 * size.x).max(0.9 * size.y);
            let count = (self.reach() / pitch) as i32 + 1;
            for step in -count..=count {
                let [across, growth, _] = scatter((step + 99) as u32 + 7 * self.plot.chapter as u32 + 50 * rank);
                let foot = vec2(self.plot.foot.x + (step as f32 + 0.5 * (across - rank as f32)) * pitch, base);
                let place = Rect::standing(foot, size * 0.85.lerp(1.25, growth));
                if shape == art::CAVE_PILLAR {
                    // It holds up the roof.
                    let min = place.min.with_y(self.plot.top());
                    self.canvas.shape(shape, Rect { min, ..place }, paint.mix(sky, 0.45));
                } else {
                    self.canvas.shape(shape, place, paint);
                }
                if shape == art::SCENERY_MOUNTAIN {
                    self.canvas.shape(art::SCENERY_MOUNTAIN_CAP, place, paint.top.mix(self.scene.light, 0.45));
                    self.canvas.shape(art::SCENERY_MOUNTAIN_SHADE, place, self.dark(0.3).faded(0.16));
                }
            }
        }
    }

    /// Each is lit along its crest, and darkens down to the next.
    fn draw_hills(&mut self) {
        let ground = self.scene.ground;
        let horizon = self.plot.horizon() + CREST / 2.0;
        let base_of = |hill: usize| horizon.lerp(self.plot.foot.y, (hill as f32 / HILLS as f32).powf(1.15));
        let bases: [f32; HILLS + 1] = std::array::from_fn(base_of);
        for hill in 0..HILLS {
            let [crest, hollow] =
                [0.0, 2.6].map(|down| ground.top.mix(ground.bottom, (hill as f32 + down) / (HILLS as f32 + 1.6)));
            let shape = [art::SCENERY_RIDGE_A, art::SCENERY_RIDGE_B][hill % 2];
            let lit = crest.mix(self.scene.light, 0.26).to(crest);
            self.band(shape, bases[hill], vec2(520.0 + 70.0 * hill as f32, CREST), hill as u32, lit);
            self.fill(bases[hill] - 1.0, bases[hill + 1], crest.to(hollow));
        }
    }

    fn draw_brink(&mut self, below: &Scene) {
        let edge = self.plot.foot.y;
        let ground = self.scene.ground.bottom;
        match self.map_art.brink {
            Brink::Clouds => {
                let cloud = below
                    .sky
                    .top
                    .mix(below.light, if self.map_art.has_sun && !self.canvas.theme.is_dark() { 0.9 } else { 0.42 });
                let shaded = cloud.mix(below.sky.top, 0.4);
                self.fill(edge - 44.0, edge + 1.0, shaded.faded(0.0).to(shaded));
                self.clouds(edge + 4.0, 0, shaded.mix(cloud, 0.5), shaded.mix(below.sky.top, 0.4));
                self.clouds(edge + 26.0, 1, cloud, shaded);
                return;
            }
            Brink::Stalactites => {
                let far = self.dark(0.2).mix(below.sky.top, 0.5);
                self.band(art::CAVE_ROOF, edge + 104.0, vec2(470.0, 106.0), 1, far.to(far.mix(below.sky.bottom, 0.2)));
                self.band(art::CAVE_ROOF, edge + 84.0, vec2(400.0, 86.0), 2, self.dark(0.45).to(self.dark(0.1)));
            }
            Brink::Honey(honey) => {
                self.band(art::HONEYCOMB_DRIP, edge + 84.0, vec2(250.0, 86.0), 1, honey.mix(below.light.into(), 0.45));
                self.band(art::HONEYCOMB_DRIP, edge + 72.0, vec2(210.0, 74.0), 2, honey);
            }
        }
        // A ridge upside down makes the lip.
        self.band(art::SCENERY_RIDGE_A, edge - 2.0, vec2(260.0, -20.0), 0, ground.into());
    }

    fn clouds(&mut self, base: f32, rank: u32, top: Color, bottom: Color) {
        let shape = art::SCENERY_CLOUD_A;
        let middle = top.mix(bottom, 0.5);
        let count = (self.reach() / 130.0) as i32 + 1;
        for step in -count..=count {
            let [across, down, growth] = scatter((step + 99) as u32 + 5 * self.plot.chapter as u32 + 50 * rank);
            let foot = vec2(self.plot.foot.x + (step as f32 + 0.4 * across - 0.5 * rank as f32) * 130.0, base);
            let size = vec2(shape.aspect(), 1.0) * 52.0.lerp(68.0, growth);
            let upper = Rect::standing(foot + vec2(0.0, 14.0 * down), size);
            // The same again, upside down and flatter, rounds off its flat underside.
            let lower = Rect { min: upper.at(0.04, 1.35), max: upper.at(0.96, 0.75) };
            self.canvas.shape(shape, lower, bottom.to(middle)).flipped(down <= 0.5);
            self.canvas.shape(shape, upper, top.to(middle)).flipped(down > 0.5);
        }
    }

    /// Repeats a strip across the screen, standing on `base`. Each `rank` begins at another place.
    fn band(&mut self, shape: Shape, base: f32, size: Vec2, rank: u32, paint: Paint) {
        if !self.sees(base - size.y.abs(), base - size.y.min(0.0)) {
            return;
        }
        let [shift, ..] = scatter(self.plot.chapter as u32 * 7 + rank + 1);
        let reach = self.reach() / size.x;
        for tile in (-reach - shift).floor() as i32..(reach - shift).ceil() as i32 {
            let left = self.plot.foot.x + (tile as f32 + shift) * size.x;
            self.canvas.shape(shape, Rect::new(left, base - size.y, size.x, size.y), paint);
        }
    }

    fn fill(&mut self, top: f32, bottom: f32, paint: Paint) {
        if top < bottom && self.sees(top, bottom) {
            self.canvas.fill(Rect::new(0.0, top, self.canvas.screen().width(), bottom - top), paint);
        }
    }

    pub fn sees(&self, top: f32, bottom: f32) -> bool {
        bottom > 0.0 && top < self.canvas.screen().max.y
    }

    /// From the middle of the map to the further side of the screen.
    pub fn reach(&self) -> f32 {
        self.plot.foot.x.max(self.canvas.screen().width() - self.plot.foot.x).min(FURTHEST)
    }

    pub fn dark(&self, amount: f32) -> Color {
        self.scene.ground.bottom.mix(self.canvas.theme.shade, amount)
    }
}
