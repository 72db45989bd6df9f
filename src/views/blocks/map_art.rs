//! Blocks' map: through the night, from dusk to the observatory.

use super::material;
use crate::scene::{Color, Paint, atlas as art};
use crate::views::RoadColors;
use crate::views::map_art::{Brink, MapArt, Prop, Scene, Skyline, Tint};

pub const MAP_ART: MapArt = MapArt {
    scenes: SCENES,
    token: art::BLOCKS_T,
    material: material::material,
    won: Paint::hex(0xb0f4ff, 0x48c4f4),
    trail: RoadColors { edge: Color::hex(0xb8862c), surface: Color::hex(0xffe58a) },
    cover: art::SCENERY_TUFT_B,
    has_sun: false,
    brink: Brink::Clouds,
};

#[rustfmt::skip]
const SCENES: &[Scene] = &[
    Scene::new("first-stars", art::BLOCKS_MAP_FIRST_STARS, [0x20286c, 0xe08c8c, 0x4c5ca4, 0x28346c, 0xffe8b8],
        Skyline::WOODS, art::ICONS_SPARKLE, [&PINE, &LAMP, &BUSH, &BUSH, &STAR]),
    Scene::new("moonrise", art::BLOCKS_MAP_MOONRISE, [0x0b1530, 0x4c7cc0, 0x4878b0, 0x1e3c70, 0xf3f1d8],
        Skyline::HILLS, art::ICONS_SPARKLE, [&PINE, &SAPLING, &BUSH, &CYAN, &PEBBLE]),
    Scene::new("comet-trail", art::BLOCKS_MAP_COMET_TRAIL, [0x081c34, 0x2c9c9c, 0x2c7c88, 0x163c58, 0xc0fff0],
        Skyline::MOUNTAINS, art::ICONS_SPARKLE, [&PINE, &SAPLING, &CRAG, &STAR, &CYAN]),
    Scene::new("deep-dig", art::BLOCKS_MAP_DEEP_DIG, [0x140f28, 0x6c4860, 0x6c5060, 0x342840, 0xffc888],
        Skyline::HILLS, art::ICONS_SPARKLE, [&LAMP, &CRAG, &RUBBLE, &ORANGE, &PEBBLE]),
    Scene::new("meteor-shower", art::BLOCKS_MAP_METEOR_SHOWER, [0x1c0c38, 0xb44878, 0x70408c, 0x34205c, 0xffd0a0],
        Skyline::MOUNTAINS, art::ICONS_STAR, [&PINE, &CRAG, &STAR, &PURPLE, &STAR]),
    Scene::new("observatory", art::BLOCKS_MAP_OBSERVATORY, [0x060a24, 0x4044a8, 0x6870b8, 0x2c3078, 0xe4e8ff],
        Skyline::MOUNTAINS, art::ICONS_STAR, [&PINE, &LAMP, &CRAG, &BUSH, &STAR]),
];

const PINE: Prop = Prop(art::PROPS_NIGHT_PINE, 102.0, Tint::None);
const SAPLING: Prop = Prop(art::PROPS_NIGHT_PINE, 62.0, Tint::None);
const LAMP: Prop = Prop(art::PROPS_LAMP, 92.0, Tint::None);
const CRAG: Prop = Prop(art::PROPS_NIGHT_ROCK, 58.0, Tint::None);
const PEBBLE: Prop = Prop(art::PROPS_NIGHT_ROCK, 24.0, Tint::None);
const BUSH: Prop = Prop(art::PROPS_NIGHT_BUSH, 40.0, Tint::None);
const STAR: Prop = Prop(art::PROPS_FALLEN_STAR, 28.0, Tint::None);
const RUBBLE: Prop = Prop(art::BLOCKS_G, 30.0, Tint::None);
const CYAN: Prop = Prop(art::BLOCKS_I, 24.0, Tint::None);
const ORANGE: Prop = Prop(art::BLOCKS_L, 24.0, Tint::None);
const PURPLE: Prop = Prop(art::BLOCKS_T, 24.0, Tint::None);
