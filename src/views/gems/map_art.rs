//! Gems' map: caverns, one above another.

use super::material;
use crate::scene::{Color, Paint, atlas as art};
use crate::views::RoadColors;
use crate::views::map_art::{Brink, MapArt, Prop, Scene, Skyline, Tint};

pub const MAP_ART: MapArt = MapArt {
    scenes: SCENES,
    token: art::GEMS_PRISM,
    material: material::crystal,
    won: Paint::hex(0xb0f4ff, 0x48c4f4),
    trail: RoadColors { edge: Color::hex(0xc9822a), surface: Color::hex(0xffe08a) },
    cover: art::CAVE_SHARD,
    has_sun: false,
    brink: Brink::Stalactites,
};

#[rustfmt::skip]
const SCENES: &[Scene] = &[
    Scene::new("first-light", art::GEMS_MAP_FIRST_LIGHT, [0x2a1d5c, 0xc878b8, 0x7a58c0, 0x3f2c84, 0xff9ce8],
        CLUSTERS, art::ICONS_SPARKLE, [&CRYSTALS, &SPIRE, &GEODE, &RUBY, &SHARDS]),
    Scene::new("frozen-lake", art::GEMS_MAP_FROZEN_LAKE, [0x173a78, 0x7cc4ec, 0xa8d8f4, 0x5690d0, 0x9ce8ff],
        SPIRES, art::ICONS_SNOWFLAKE, [&CRYSTALS, &POOL, &SHARDS, &DIAMOND, &PEBBLE]),
    Scene::new("old-mine", art::GEMS_MAP_OLD_MINE, [0x2a1826, 0xa86238, 0x9a6440, 0x54332e, 0xffc860],
        PILLARS, art::ICONS_SPARKLE, [&SPIRE, &LANTERN, &BARREL, &TOPAZ, &PEBBLE]),
    Scene::new("rockfall", art::GEMS_MAP_ROCKFALL, [0x24243e, 0x8a7ea0, 0x8480a0, 0x45425f, 0xffa890],
        Skyline::MOUNTAINS, art::CAVE_SHARD, [&SPIRE, &BOULDER, &PEBBLE, &SHARDS, &PEBBLE]),
    Scene::new("moth-garden", art::GEMS_MAP_MOTH_GARDEN, [0x1c1850, 0x3c9ca4, 0x3c8c98, 0x27427a, 0xf6a8ff],
        Skyline::WOODS, art::ICONS_SPARKLE, [&TOADSTOOL, &MOSS, &MOTH, &MOTH, &SPROUT]),
    Scene::new("storeroom", art::GEMS_MAP_STOREROOM, [0x3a1c30, 0xd08850, 0xb87c50, 0x6c3c38, 0xffdc90],
        PILLARS, art::ICONS_SPARKLE, [&LANTERN, &CRATE, &CRATE, &BARREL, &RUBY]),
    Scene::new("narrows", art::GEMS_MAP_NARROWS, [0x1c0e2c, 0xa03c64, 0x8c3c68, 0x44204c, 0xff8c9c],
        PILLARS, art::CAVE_SHARD, [&SPIRE, &CRYSTALS, &PEBBLE, &RUBY, &SHARDS]),
    Scene::new("fossil-beds", art::GEMS_MAP_FOSSIL_BEDS, [0x4a2c3c, 0xe0a870, 0xd8b07c, 0x96684c, 0x9ce8d8],
        Skyline::HILLS, art::CAVE_SHARD, [&SPIRE, &BOULDER, &FOSSIL, &FOSSIL, &PEBBLE]),
    Scene::new("glacier", art::GEMS_MAP_GLACIER, [0x2c58a0, 0xb4ecf8, 0xe0f4fc, 0x84b8e4, 0xa0e4ff],
        Skyline::MOUNTAINS, art::ICONS_SNOWFLAKE, [&ICICLE, &CRYSTALS, &BOULDER, &DIAMOND, &SHARDS]),
    Scene::new("mossy-hollow", art::GEMS_MAP_MOSSY_HOLLOW, [0x0e2c30, 0x4ca070, 0x4c9c5c, 0x1e5448, 0xe4ff9c],
        SPIRES, art::ICONS_LEAF, [&TOADSTOOL, &POOL, &MOSS, &MOSS, &SPROUT]),
    Scene::new("brassworks", art::GEMS_MAP_BRASSWORKS, [0x2c1418, 0xd06c28, 0x8c5430, 0x48282c, 0xffb040],
        PILLARS, art::ICONS_SETTINGS, [&LANTERN, &CRYSTALS, &COG, &BARREL, &TOPAZ]),
    Scene::new("moon-gates", art::GEMS_MAP_MOON_GATES, [0x0c0c34, 0x6458c8, 0x6064c0, 0x2a2870, 0xdcd8ff],
        CLUSTERS, art::ICONS_STAR, [&CRYSTALS, &POOL, &GEODE, &DIAMOND, &SHARDS]),
];

const SPIRES: Skyline = Skyline(art::CAVE_FLOOR, 104.0);
const PILLARS: Skyline = Skyline(art::CAVE_PILLAR, 270.0);
const CLUSTERS: Skyline = Skyline(art::CAVE_CLUSTER, 130.0);

const CRYSTALS: Prop = Prop(art::PROPS_CRYSTALS, 88.0, Tint::Light);
const SHARDS: Prop = Prop(art::PROPS_CRYSTALS, 44.0, Tint::Light);
const SPIRE: Prop = Prop(art::PROPS_SPIRE, 96.0, Tint::Ground);
const ICICLE: Prop = Prop(art::PROPS_SPIRE, 92.0, Tint::Light);
const BOULDER: Prop = Prop(art::GEMS_ROCK, 54.0, Tint::Ground);
const PEBBLE: Prop = Prop(art::GEMS_ROCK, 25.0, Tint::Ground);
const POOL: Prop = Prop(art::PROPS_POOL, 42.0, Tint::Light);
const TOADSTOOL: Prop = Prop(art::GEMS_TOADSTOOL, 80.0, Tint::Light);
const SPROUT: Prop = Prop(art::GEMS_TOADSTOOL, 30.0, Tint::Light);
const GEODE: Prop = Prop(art::GEMS_GEODE, 30.0, Tint::Light);
const MOSS: Prop = Prop(art::PROPS_MOSS, 44.0, Tint::None);
const LANTERN: Prop = Prop(art::PROPS_LANTERN, 92.0, Tint::None);
const CRATE: Prop = Prop(art::PROPS_CRATE, 50.0, Tint::None);
const BARREL: Prop = Prop(art::PROPS_BARREL, 42.0, Tint::None);
const FOSSIL: Prop = Prop(art::PROPS_FOSSIL, 38.0, Tint::None);
const COG: Prop = Prop(art::PROPS_COG, 52.0, Tint::None);
const MOTH: Prop = Prop(art::PROPS_MOTH, 26.0, Tint::None);
const RUBY: Prop = Prop(art::GEMS_A, 25.0, Tint::None);
const TOPAZ: Prop = Prop(art::GEMS_C, 28.0, Tint::None);
const DIAMOND: Prop = Prop(art::GEMS_G, 25.0, Tint::None);
