//! Herd's map: across the savanna, from morning to dusk.

use super::material;
use crate::scene::{Color, Paint, atlas as art};
use crate::views::RoadColors;
use crate::views::map_art::{Brink, MapArt, Prop, Scene, Skyline, Tint};

pub const MAP_ART: MapArt = MapArt {
    scenes: SCENES,
    token: art::LION_RUN.frame(0),
    material: material::material,
    won: Paint::hex(0xbcf8e4, 0x40ccb0),
    trail: RoadColors { edge: Color::hex(0x9c4a2c), surface: Color::hex(0xff9a5c) },
    cover: art::SCENERY_TUFT_A,
    has_sun: true,
    brink: Brink::Clouds,
};

#[rustfmt::skip]
const SCENES: &[Scene] = &[
    Scene::new("waterhole", art::HERD_MAP_WATERHOLE, [0x7cc8e4, 0xfff0c4, 0xd8d878, 0xa0b050, 0xfffbe0],
        Skyline::ACACIAS, art::SCENERY_BIRD, [&ACACIA, &POND, &ELEPHANT, &THICKET, &GRASS]),
    Scene::new("rising-plain", art::HERD_MAP_RISING_PLAIN, [0xf4a878, 0xffe8b4, 0xf4c878, 0xd89450, 0xfff6d8],
        Skyline::MOUNTAINS, art::SCENERY_BIRD, [&BAOBAB, &ZEBRA, &THICKET, &GRASS, &PEBBLE]),
    Scene::new("long-grass", art::HERD_MAP_LONG_GRASS, [0x8cc8b8, 0xf8f4bc, 0xb8c860, 0x748c3c, 0xfffcd8],
        Skyline::ACACIAS, art::ICONS_LEAF, [&ACACIA, &REEDS, &REEDS, &LION, &GRASS]),
    Scene::new("round-up", art::HERD_MAP_ROUND_UP, [0xf0906b, 0xffd59e, 0xecb070, 0xc07848, 0xfff3cf],
        Skyline::HILLS, art::ICONS_PUFF, [&ACACIA, &OSTRICH, &HAY, &TORCH, &GRASS]),
    Scene::new("buffalo-ridge", art::HERD_MAP_BUFFALO_RIDGE, [0x8c84b4, 0xf8c8a4, 0xcc8c68, 0x8c5448, 0xffe8c8],
        Skyline::MOUNTAINS, art::SCENERY_BIRD, [&CRAG, &BAOBAB, &BUFFALO, &THICKET, &PEBBLE]),
    Scene::new("great-crossing", art::HERD_MAP_GREAT_CROSSING, [0x6a3f8f, 0xff9a5c, 0xd08058, 0x844858, 0xffe08a],
        Skyline::ACACIAS, art::SCENERY_BIRD, [&BAOBAB, &POND, &ZEBRA, &DEER, &GRASS]),
];

const ACACIA: Prop = Prop(art::PROPS_ACACIA, 100.0, Tint::None);
const BAOBAB: Prop = Prop(art::PROPS_BAOBAB, 104.0, Tint::None);
const CRAG: Prop = Prop(art::PROPS_BOULDER, 60.0, Tint::None);
const PEBBLE: Prop = Prop(art::PROPS_BOULDER, 24.0, Tint::None);
const THICKET: Prop = Prop(art::PROPS_THICKET, 38.0, Tint::None);
const REEDS: Prop = Prop(art::PROPS_GRASS, 58.0, Tint::None);
const GRASS: Prop = Prop(art::PROPS_GRASS, 32.0, Tint::None);
const POND: Prop = Prop(art::PEN_POND, 46.0, Tint::None);
const HAY: Prop = Prop(art::PEN_HAY, 44.0, Tint::None);
const TORCH: Prop = Prop(art::PEN_TORCH, 34.0, Tint::None);
const ELEPHANT: Prop = Prop(art::ELEPHANT_RUN.frame(0), 58.0, Tint::None);
const BUFFALO: Prop = Prop(art::BUFFALO_RUN.frame(0), 50.0, Tint::None);
const ZEBRA: Prop = Prop(art::ZEBRA_RUN.frame(0), 46.0, Tint::None);
const LION: Prop = Prop(art::LION_RUN.frame(0), 46.0, Tint::None);
const DEER: Prop = Prop(art::DEER_RUN.frame(0), 46.0, Tint::None);
const OSTRICH: Prop = Prop(art::OSTRICH_RUN.frame(0), 46.0, Tint::None);
