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

static DAY: Palette = Palette {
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
