//! Herd's own colours, for each theme.

use crate::rules::herd::{Kind, SKILLED};
use crate::scene::{Color, Paint, Theme, ThemeId};
use crate::views::RoadColors;
use crate::views::common::landscape::Light;

pub struct Palette {
    /// For the afternoon, sunset, night, morning and snow.
    pub weather: [WeatherColors; 5],
    pub pen_shadow: Color,
    /// Over the grass, while the light is on something else.
    pub gloom: Paint,
    /// Behind the next row.
    pub stall: Paint,
    pub straw: Color,
    pub flame: Paint,
    /// The panels.
    pub wood_edge: Color,
    pub wood_rim: Paint,
    pub plank: Paint,
    pub soft_on_wood: Color,
    pub urgent_on_wood: Color,
    pub hide: Paint,
    pub frozen_hide: Paint,
    pub stitch: Color,
    pub warning_sign: Paint,
    /// Tints for the animals of the next row, and for those that the skill picker does not offer.
    pub asleep: Color,
    pub dimmed: Color,
    pub runner_dust: Color,
    pub snow: Color,
    pub meter_track: Color,
    pub meter_fill: Paint,
    pub freeze: Color,
    /// Behind the large animal of each skill, in the order of `SKILLED`.
    spotlights: [Color; 6],
    /// The particles of the skills.
    pub flakes: [Color; 2],
    pub leaves: [Color; 2],
    pub spray: [Color; 2],
    pub streaks: [Color; 2],
    pub stripes: [Color; 2],
    pub claws: [Color; 1],
    pub rope_ends: [Color; 2],
    pub foam: Color,
    /// The picture on the home screen.
    pub card_sun: Color,
    pub card_tree: Color,
    pub card_ground: Paint,
    pub road: RoadColors,
}

/// The colours that change with the time of day, and with a freeze.
#[derive(Clone, Copy)]
pub struct WeatherColors {
    pub light: Light,
    pub grass: Paint,
    pub tuft: Color,
    pub flower: Color,
    /// Of the top row.
    pub earth: Paint,
    pub water: Paint,
    pub timber: Paint,
    pub gleam: Color,
    /// For the pen's pictures.
    pub tint: Color,
    /// How thickly snow falls, from 0 to 1.
    pub snow: f32,
}

impl WeatherColors {
    pub fn mix(&self, other: &Self, amount: f32) -> Self {
        Self {
            light: self.light.mix(&other.light, amount),
            grass: self.grass.mix(other.grass, amount),
            tuft: self.tuft.mix(other.tuft, amount),
            flower: self.flower.mix(other.flower, amount),
            earth: self.earth.mix(other.earth, amount),
            water: self.water.mix(other.water, amount),
            timber: self.timber.mix(other.timber, amount),
            gleam: self.gleam.mix(other.gleam, amount),
            tint: self.tint.mix(other.tint, amount),
            snow: self.snow + (other.snow - self.snow) * amount,
        }
    }
}

impl Palette {
    pub fn afternoon(&self) -> &Light {
        &self.weather[0].light
    }

    pub fn spotlight(&self, skill: Kind) -> Color {
        self.spotlights[SKILLED.iter().position(|kind| *kind == skill).unwrap_or(0)]
    }
}

pub fn palette(theme: &Theme) -> &'static Palette {
    match theme.id {
        ThemeId::Day => &DAY,
        ThemeId::Night | ThemeId::Contrast => &NIGHT,
    }
}

const AFTERNOON: WeatherColors = WeatherColors {
    light: Light::AFTERNOON,
    grass: Paint::hex(0xb4b94e, 0x55863f),
    tuft: Color::hex(0x4d7534).faded(0.5),
    flower: Color::hex(0xfff3c4).faded(0.7),
    earth: Paint::hex(0xa8402e, 0xcf6238),
    water: Paint::hex(0x2f7f96, 0x5fbcb4),
    timber: Paint::hex(0xb9773f, 0x82492b),
    gleam: Color::hex(0xe6ad6a),
    tint: Color::WHITE,
    snow: 0.0,
};

const DAY: Palette = Palette {
    weather: [
        AFTERNOON,
        WeatherColors {
            light: Light::SAVANNA_SUNSET,
            grass: Paint::hex(0xa8a244, 0x436e42),
            flower: Color::hex(0xffd0b0).faded(0.7),
            earth: Paint::hex(0x8f2c38, 0xbf4a3a),
            water: Paint::hex(0x54589c, 0x5c9fae),
            timber: Paint::hex(0xa55d3c, 0x6c3630),
            gleam: Color::hex(0xf59a62),
            tint: Color::hex(0xffdcc8),
            ..AFTERNOON
        },
        WeatherColors {
            light: Light::NIGHT,
            grass: Paint::hex(0x5d8a66, 0x2c5650),
            tuft: Color::hex(0x1f4340).faded(0.5),
            flower: Color::hex(0xf4ff9a),
            earth: Paint::hex(0x7a2c44, 0xa8444a),
            water: Paint::hex(0x1c3060, 0x35688c),
            timber: Paint::hex(0x8a5f4c, 0x573a3c),
            gleam: Color::hex(0xb9a0a0),
            tint: Color::hex(0xb4c0e0),
            ..AFTERNOON
        },
        WeatherColors {
            light: Light::MORNING,
            grass: Paint::hex(0x8fc65c, 0x3c8c50),
            flower: Color::hex(0xffdcec),
            ..AFTERNOON
        },
        WeatherColors {
            light: Light::SNOW,
            grass: Paint::hex(0xa9d0d6, 0x4a8496),
            tuft: Color::WHITE.faded(0.45),
            flower: Color::WHITE.faded(0.0),
            earth: Paint::hex(0x9a5a78, 0xc47f8c),
            water: Paint::hex(0x6c9fd0, 0xb4dcf0),
            timber: Paint::hex(0x9db0d8, 0x5c6c9f),
            gleam: Color::WHITE,
            tint: Color::hex(0xd0e4ff),
            snow: 1.0,
        },
    ],
    pen_shadow: Color::hex(0x1f2c1c).faded(0.36),
    gloom: Paint::hex(0x2c1660, 0x140f38),
    stall: Paint::hex(0x46281f, 0x7a5030),
    straw: Color::hex(0xd9ae56).faded(0.6),
    flame: Paint::hex(0xff8a2e, 0xe8402a),
    wood_edge: Color::hex(0x42220f),
    wood_rim: Paint::hex(0xdba062, 0x9a5c30),
    plank: Paint::hex(0x7c4627, 0x6a3a21),
    soft_on_wood: Color::hex(0xf6d9ac),
    urgent_on_wood: Color::hex(0xffc24a),
    hide: Paint::hex(0xf3cf98, 0xe0ac6c),
    frozen_hide: Paint::hex(0xe6f5ff, 0xb4d8f6),
    stitch: Color::hex(0x8a5228).faded(0.75),
    warning_sign: Paint::hex(0xc42836, 0x9c1a28),
    asleep: Color::hex(0xc4b0a8),
    dimmed: Color::hex(0x857c88),
    runner_dust: Color::hex(0xfff1da),
    snow: Color::WHITE,
    meter_track: Color::hex(0x4a2a1c),
    meter_fill: Paint::hex(0xffb45e, 0xff7a59),
    freeze: Color::hex(0x1f6fc0),
    spotlights: [
        Color::hex(0xff9ecb),
        Color::hex(0xc4b4ff),
        Color::hex(0xb4f06c),
        Color::hex(0x4fe0d0),
        Color::hex(0xffb43c),
        Color::hex(0x6cb4ff),
    ],
    flakes: [Color::WHITE, Color::hex(0xbfe3ff)],
    leaves: [Color::hex(0x9bd65c), Color::hex(0x5cb052)],
    spray: [Color::hex(0x8fd8ff), Color::hex(0xd8f3ff)],
    streaks: [Color::WHITE, Color::hex(0xcfd2e8)],
    stripes: [Color::hex(0xffd15c), Color::hex(0x8a6cf0)],
    claws: [Color::hex(0xfff3c4)],
    rope_ends: [Color::hex(0xf3d392), Color::hex(0xd92f48)],
    foam: Color::hex(0xd9f6f0),
    card_sun: Color::hex(0xfff3cf),
    card_tree: Color::hex(0xd9825f),
    card_ground: Paint::hex(0xe09c52, 0xd38a4a),
    road: RoadColors { edge: Color::hex(0xb9743f), surface: Color::hex(0xfbe0ae) },
};

#[rustfmt::skip]
const DUSK: Light = Light::starlit([
    [0x1a1444, 0xc8583c], [0xffe9b8, 0xffe9b8], [0x5c3468, 0xa84c5c], [0x2a1430, 0x2a1430], [0x48285c, 0x8c4254],
    [0xc8909c, 0xa06c84], [0x7c3a4c, 0x743648], [0x482240, 0x502440], [0x6c3840, 0x5c3040], [0x4c2a3c, 0x422438],
    [0x422438, 0x341c30], [0x160c20, 0x1e1028], [0x24162e, 0x1c1228], [0x503440, 0x40283a], [0x382038, 0x2c1a30],
    [0x6c4450, 0x583646], [0x3c2032, 0x321a2c], [0x1e1024, 0x130a1a],
]);
#[rustfmt::skip]
const BLUE_HOUR: Light = Light::starlit([
    [0x141e52, 0x5c88a8], [0xf4f6e0, 0xf4f6e0], [0x34487c, 0x4c6c98], [0x1a2c4c, 0x1a2c4c], [0x34487c, 0x48688c],
    [0xa8bcdc, 0x8098c0], [0x3a5c7c, 0x345674], [0x20405c, 0x20425c], [0x2c5860, 0x265058], [0x22484e, 0x1e4248],
    [0x1e4248, 0x18383e], [0x121a30, 0x18223a], [0x123038, 0x102a32], [0x2c6458, 0x24564c], [0x2c4058, 0x22344a],
    [0x546c8c, 0x445a78], [0x24524c, 0x1e4644], [0x10282e, 0x0a1c22],
]);
#[rustfmt::skip]
const AFTERGLOW: Light = Light::starlit([
    [0x120e38, 0x843c78], [0xfbe8e0, 0xfbe8e0], [0x402c68, 0x74407c], [0x1e1232, 0x1e1232], [0x342460, 0x643870],
    [0xa888c0, 0x84689c], [0x54306c, 0x4e2c64], [0x301c4c, 0x341e4e], [0x46305c, 0x3c2a54], [0x32244a, 0x2c2042],
    [0x2c2042, 0x221838], [0x100a22, 0x16102a], [0x1a1430, 0x15102a], [0x3c3458, 0x302a4a], [0x2c2244, 0x221a38],
    [0x544678, 0x443864], [0x2a2040, 0x221a36], [0x140e26, 0x0c081a],
]);
#[rustfmt::skip]
const SNOW_BY_MOON: Light = Light::starlit([
    [0x0e1840, 0x40609c], [0xf4f8ff, 0xf4f8ff], [0x3c5088, 0x30447c], [0x1c2c58, 0x1c2c58], [0x3c5490, 0x506ca4],
    [0xb4c8f0, 0x94acdc], [0x5470a8, 0x5872a8], [0x385088, 0x405a90], [0x7890c4, 0x6882b8], [0x6078b0, 0x566ea6],
    [0x566ea6, 0x486098], [0x141a38, 0x1c2444], [0x243c68, 0x1e345c], [0xa4bce8, 0x88a2d4], [0x384c7c, 0x2c3e6c],
    [0xa4bce8, 0x88a2d4], [0x405a90, 0x385084], [0x283c6c, 0x1a2a54],
]);

const AT_DUSK: WeatherColors = WeatherColors {
    light: DUSK,
    grass: Paint::hex(0x66744a, 0x2e4c3c),
    tuft: Color::hex(0x24382c).faded(0.5),
    flower: Color::hex(0xffe08a),
    earth: Paint::hex(0x70262e, 0x9c4034),
    water: Paint::hex(0x28305c, 0x406884),
    timber: Paint::hex(0x84503a, 0x502c2c),
    gleam: Color::hex(0xd08a58),
    tint: Color::hex(0xd8bcc0),
    snow: 0.0,
};

/// Its day runs from dusk to the blue hour before dawn.
const NIGHT: Palette = {
    let [_, _, midnight, _, snow] = DAY.weather;
    Palette {
        weather: [
            AT_DUSK,
            WeatherColors {
                light: AFTERGLOW,
                grass: Paint::hex(0x5c6c54, 0x2a4444),
                gleam: Color::hex(0xc07878),
                ..AT_DUSK
            },
            midnight,
            WeatherColors { light: BLUE_HOUR, grass: Paint::hex(0x4c8064, 0x24504c), ..midnight },
            WeatherColors {
                light: SNOW_BY_MOON,
                grass: Paint::hex(0x62849c, 0x2c506c),
                tint: Color::hex(0xa8bce8),
                ..snow
            },
        ],
        plank: Paint::hex(0x5c321c, 0x4c2816),
        hide: Paint::hex(0x6c4828, 0x54341c),
        frozen_hide: Paint::hex(0x34547c, 0x284264),
        stitch: Color::hex(0xe0ac6c).faded(0.6),
        freeze: Color::hex(0xa8dcff),
        ..DAY
    }
};
