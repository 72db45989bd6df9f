//! What a game's map of levels is made of. Each game fills in a table, and the map's screen draws it.

use super::RoadColors;
use super::common::landscape::evening;
use super::common::material::Material;
use crate::scene::atlas::{self as art, Picture, Shape};
use crate::scene::{Color, Paint, Theme};

pub struct MapArt {
    pub scenes: &'static [Scene],
    /// Stands on the next level to play.
    pub token: Picture,
    /// Of the banners.
    pub material: fn(&'static Theme) -> Material,
    /// The face of a level that has been won.
    pub won: Paint,
    /// The road that has been travelled.
    pub trail: RoadColors,
    /// Strewn over the ground.
    pub cover: Shape,
    pub has_sun: bool,
    pub brink: Brink,
}

/// What lies between one chapter's land and the sky of the one before.
#[derive(Clone, Copy)]
pub enum Brink {
    Clouds,
    Stalactites,
    Honey(Paint),
}

/// One chapter's scenery.
#[derive(Clone, Copy)]
pub struct Scene {
    pub chapter: &'static str,
    pub landmark: Picture,
    pub sky: Paint,
    /// From the horizon to the foreground.
    pub ground: Paint,
    /// Of the sun or the glow, of what floats in the air, and of the props that take a tint.
    pub light: Color,
    pub skyline: Skyline,
    pub mote: Shape,
    /// Two large ones, and then three small.
    pub props: [&'static Prop; 5],
}

/// A shape that is repeated along the horizon, and its height in points.
#[derive(Clone, Copy)]
pub struct Skyline(pub Shape, pub f32);

/// Something that stands beside the road, and its height in points.
pub struct Prop(pub Picture, pub f32, pub Tint);

#[derive(Clone, Copy, PartialEq)]
pub enum Tint {
    None,
    Light,
    Ground,
}

impl MapArt {
    pub fn scene(&self, chapter: &str, theme: &Theme) -> Scene {
        let by_day = *self.scenes.iter().find(|scene| scene.chapter == chapter).unwrap_or(&self.scenes[0]);
        if !theme.is_dark() {
            return by_day;
        }
        // Under an open sky the sun becomes the moon, and stars come out. A cave keeps its own glow.
        let (light, mote) =
            if self.has_sun { (evening::MOON, art::ICONS_SPARKLE) } else { (by_day.light, by_day.mote) };
        Scene { sky: evening::sky(by_day.sky), ground: evening::land(by_day.ground), light, mote, ..by_day }
    }
}

impl Scene {
    /// `colors` are the top and bottom of the sky, those of the ground, and the light.
    pub const fn new(
        chapter: &'static str,
        landmark: Picture,
        colors: [u32; 5],
        skyline: Skyline,
        mote: Shape,
        props: [&'static Prop; 5],
    ) -> Self {
        let sky = Paint::hex(colors[0], colors[1]);
        let ground = Paint::hex(colors[2], colors[3]);
        Self { chapter, landmark, sky, ground, light: Color::hex(colors[4]), skyline, mote, props }
    }
}

impl Skyline {
    pub const HILLS: Self = Self(art::SCENERY_RIDGE_B, 84.0);
    pub const WOODS: Self = Self(art::SCENERY_BUSH, 76.0);
    pub const MOUNTAINS: Self = Self(art::SCENERY_MOUNTAIN, 128.0);
    pub const ACACIAS: Self = Self(art::SCENERY_TREELINE, 80.0);
}
