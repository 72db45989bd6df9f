//! Trio's map: from the garden gate to the top of the hill.

use super::material;
use crate::scene::{Color, Paint, atlas as art};
use crate::views::RoadColors;
use crate::views::map_art::{Brink, MapArt, Prop, Scene, Skyline, Tint};

pub const MAP_ART: MapArt = MapArt {
    scenes: SCENES,
    token: art::MEADOW_RABBIT,
    material: material::birch,
    won: Paint::hex(0xd0f4ff, 0x64c4f8),
    trail: RoadColors { edge: Color::hex(0xb9702c), surface: Color::hex(0xffc85c) },
    cover: art::SCENERY_TUFT_A,
    has_sun: true,
    brink: Brink::Clouds,
};

#[rustfmt::skip]
const SCENES: &[Scene] = &[
    Scene::new("garden-gate", art::TRIO_MAP_GARDEN_GATE, [0x84d4ec, 0xf2fbdc, 0xb4e48c, 0x6cbc68, 0xfffbe0],
        Skyline::WOODS, art::SCENERY_BIRD, [&OAK, &BUSH, &FENCE, &TULIP, &DAISY]),
    Scene::new("frosty-morning", art::TRIO_MAP_FROSTY_MORNING, [0x98b4e4, 0xfbe8ec, 0xf4f9fe, 0xb8d0ec, 0xffffff],
        Skyline::MOUNTAINS, art::ICONS_SNOWFLAKE, [&SNOWY_PINE, &SAPLING, &FENCE, &RABBIT, &PEBBLE]),
    Scene::new("market-day", art::TRIO_MAP_MARKET_DAY, [0x6cc0f4, 0xfff2c4, 0xe4dc80, 0xa8bc54, 0xfff6c0],
        Skyline::HILLS, art::SCENERY_BIRD, [&APPLE_TREE, &BASKET, &CORN, &MELON, &CARROT]),
    Scene::new("ivy-wall", art::TRIO_MAP_IVY_WALL, [0x88ccc8, 0xe8f6d4, 0x8ccc84, 0x48985c, 0xf8ffe0],
        Skyline::WOODS, art::ICONS_LEAF, [&OAK, &WALL, &WALL, &SNAIL, &DAISY]),
    Scene::new("misty-wood", art::TRIO_MAP_MISTY_WOOD, [0x7c9cb0, 0xdcece8, 0x94bcac, 0x4c8478, 0xf0fff8],
        Skyline::WOODS, art::ICONS_PUFF, [&PINE, &PINE, &STONE, &SNAIL, &MUSHROOM]),
    Scene::new("wildflowers", art::TRIO_MAP_WILDFLOWERS, [0xa4b4f8, 0xffe4ee, 0xc4ec90, 0x7cc86c, 0xfff4f8],
        Skyline::HILLS, art::SCENERY_FLOWER, [&COSMOS, &POPPY, &CORNFLOWER, &BUTTERFLY, &BUTTERCUP]),
    Scene::new("locked-shed", art::TRIO_MAP_LOCKED_SHED, [0xe8a078, 0xffecbc, 0xd8c070, 0xa88848, 0xfff0c0],
        Skyline::WOODS, art::ICONS_LEAF, [&APPLE_TREE, &FENCE, &WALL, &MUSHROOM, &MAPLE]),
    Scene::new("hilltop", art::TRIO_MAP_HILLTOP, [0x4ca4ec, 0xffe8c0, 0xacdc88, 0x5cac78, 0xfff8d8],
        Skyline::MOUNTAINS, art::SCENERY_BIRD, [&PINE, &STONE, &RABBIT, &CORNFLOWER, &BUTTERCUP]),
];

const OAK: Prop = Prop(art::PROPS_OAK, 100.0, Tint::None);
const APPLE_TREE: Prop = Prop(art::PROPS_APPLE_TREE, 92.0, Tint::None);
const PINE: Prop = Prop(art::PROPS_PINE, 100.0, Tint::None);
const SNOWY_PINE: Prop = Prop(art::PROPS_SNOWY_PINE, 100.0, Tint::None);
const SAPLING: Prop = Prop(art::PROPS_SNOWY_PINE, 58.0, Tint::None);
const BUSH: Prop = Prop(art::PROPS_BUSH, 42.0, Tint::None);
const STONE: Prop = Prop(art::PROPS_STONE, 40.0, Tint::None);
const PEBBLE: Prop = Prop(art::PROPS_STONE, 22.0, Tint::None);
const FENCE: Prop = Prop(art::PROPS_FENCE, 38.0, Tint::None);
const WALL: Prop = Prop(art::PROPS_WALL, 50.0, Tint::None);
const RABBIT: Prop = Prop(art::MEADOW_RABBIT, 38.0, Tint::None);
const BASKET: Prop = Prop(art::MEADOW_BASKET, 46.0, Tint::None);
const CORN: Prop = Prop(art::TRIO_CORN, 34.0, Tint::None);
const MELON: Prop = Prop(art::TRIO_WATERMELON, 30.0, Tint::None);
const CARROT: Prop = Prop(art::TRIO_CARROT, 28.0, Tint::None);
const MUSHROOM: Prop = Prop(art::TRIO_MUSHROOM, 28.0, Tint::None);
const SNAIL: Prop = Prop(art::TRIO_SNAIL, 27.0, Tint::None);
const MAPLE: Prop = Prop(art::TRIO_MAPLE, 24.0, Tint::None);
const TULIP: Prop = Prop(art::TRIO_TULIP, 30.0, Tint::None);
const DAISY: Prop = Prop(art::MEADOW_DAISY, 36.0, Tint::None);
const POPPY: Prop = Prop(art::MEADOW_POPPY, 60.0, Tint::None);
const COSMOS: Prop = Prop(art::MEADOW_COSMOS, 70.0, Tint::None);
const CORNFLOWER: Prop = Prop(art::MEADOW_CORNFLOWER, 50.0, Tint::None);
const BUTTERCUP: Prop = Prop(art::MEADOW_BUTTERCUP, 36.0, Tint::None);
const BUTTERFLY: Prop = Prop(art::MEADOW_AMBER_BUTTERFLY, 26.0, Tint::None);
