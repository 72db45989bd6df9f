//! Hex's map: the bees' gardens, dripping with honey.

use super::material;
use crate::scene::{Color, Paint, atlas as art};
use crate::views::RoadColors;
use crate::views::map_art::{Brink, MapArt, Prop, Scene, Skyline, Tint};

pub const MAP_ART: MapArt = MapArt {
    scenes: SCENES,
    token: art::HEX_KEEPER_GLAD,
    material: material::material,
    won: Paint::hex(0xd0f4ff, 0x64c4f8),
    trail: RoadColors { edge: Color::hex(0xa8631f), surface: Color::hex(0xfff3c4) },
    cover: art::SCENERY_TUFT_B,
    has_sun: true,
    brink: Brink::Honey(Paint::hex(0xf09a1c, 0xffc83d)),
};

#[rustfmt::skip]
const SCENES: &[Scene] = &[
    Scene::new("first-comb", art::HEX_MAP_FIRST_COMB, [0x8cd4f0, 0xfff6cc, 0xc8e474, 0x84bc4c, 0xfffbe0],
        Skyline::WOODS, art::SCENERY_FLOWER, [&LIME, &SUNFLOWER, &SKEP, &BEE, &POPPY]),
    Scene::new("honey-flow", art::HEX_MAP_HONEY_FLOW, [0xffc468, 0xfff4cc, 0xfcdc78, 0xe0a038, 0xfffbe8],
        COMBS, art::HONEYCOMB_RING, [&SUNFLOWER, &SKEP, &POT, &BEE, &COMB]),
    Scene::new("thorn-hedge", art::HEX_MAP_THORN_HEDGE, [0x8c9cc8, 0xf4e0d0, 0x98b870, 0x54804c, 0xfff0dc],
        Skyline::WOODS, art::ICONS_LEAF, [&THICKET, &LIME, &BRAMBLE, &BEE, &POPPY]),
    Scene::new("wax-works", art::HEX_MAP_WAX_WORKS, [0xd87c5c, 0xffdca0, 0xe8b878, 0xb07444, 0xfff0b8],
        COMBS, art::ICONS_SPARKLE, [&CANDLES, &SKEP, &POT, &COMB, &STUBS]),
    Scene::new("wild-combs", art::HEX_MAP_WILD_COMBS, [0x60bcc4, 0xe8f8cc, 0x90cc70, 0x449458, 0xf8ffd8],
        Skyline::MOUNTAINS, art::HONEYCOMB_RING, [&LIME, &BRAMBLE, &LAVENDER, &COMB, &BEE]),
    Scene::new("nursery", art::HEX_MAP_NURSERY, [0xf8b4d0, 0xfff4e4, 0xd8eca0, 0x98cc7c, 0xffffff],
        Skyline::HILLS, art::SCENERY_FLOWER, [&BLOSSOM, &SKEP, &BEE, &BEE, &PETALS]),
    Scene::new("queens-court", art::HEX_MAP_QUEENS_COURT, [0x6c4cac, 0xffc890, 0xb890d4, 0x7454a4, 0xffeca0],
        COMBS, art::ICONS_SPARKLE, [&TOPIARY, &BLOSSOM, &CANDLES, &LAVENDER, &MOONFLOWER]),
];

const COMBS: Skyline = Skyline(art::HONEYCOMB_CELL, 96.0);

const BLOSSOM: Prop = Prop(art::PROPS_BLOSSOM, 98.0, Tint::None);
const LIME: Prop = Prop(art::PROPS_LIME, 98.0, Tint::None);
const TOPIARY: Prop = Prop(art::PROPS_TOPIARY, 76.0, Tint::None);
const SUNFLOWER: Prop = Prop(art::PROPS_SUNFLOWER, 88.0, Tint::None);
const SKEP: Prop = Prop(art::PROPS_SKEP, 58.0, Tint::None);
const THICKET: Prop = Prop(art::PROPS_BRAMBLE, 62.0, Tint::None);
const BRAMBLE: Prop = Prop(art::PROPS_BRAMBLE, 40.0, Tint::None);
const CANDLES: Prop = Prop(art::PROPS_CANDLES, 66.0, Tint::None);
const STUBS: Prop = Prop(art::PROPS_CANDLES, 32.0, Tint::None);
const LAVENDER: Prop = Prop(art::PROPS_LAVENDER, 42.0, Tint::None);
const POT: Prop = Prop(art::HEX_POT, 38.0, Tint::None);
const COMB: Prop = Prop(art::HEX_HONEY, 28.0, Tint::None);
const BEE: Prop = Prop(art::HEX_BEE.frame(0), 27.0, Tint::None);
const POPPY: Prop = Prop(art::HEX_POPPY, 24.0, Tint::None);
const PETALS: Prop = Prop(art::HEX_BLOSSOM, 24.0, Tint::None);
const MOONFLOWER: Prop = Prop(art::HEX_MOONFLOWER, 26.0, Tint::None);
