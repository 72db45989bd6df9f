//! Herd's own colours, for each theme.

use crate::scene::{Color, Paint, Theme, ThemeId};
use crate::views::RoadColors;
use crate::views::common::landscape::Light;

pub struct Palette {
    pub warm: WeatherColors,
    pub frozen: WeatherColors,
    /// Mixed with the back wall, behind the next row.
    pub next_row_wall: Color,
    /// The dashes under the top row.
    pub limit_line: Color,
    pub warning_sign: Color,
    /// Tints for the animals of the next row, and for those that the skill picker does not offer.
    pub asleep: Color,
    pub dimmed: Color,
    pub runner_dust: Color,
    pub snow: Color,
    pub meter_track: Color,
    pub meter_fill: Paint,
    pub freeze_on: Color,
    pub freeze_off: Color,
    /// The particles of the skills.
    pub flakes: [Color; 2],
    pub leaves: [Color; 2],
    pub spray: [Color; 2],
    pub streaks: [Color; 2],
    pub claws: [Color; 1],
    /// The picture on the home screen.
    pub card_sun: Color,
    pub card_tree: Color,
    pub card_ground: Paint,
    pub road: RoadColors,
}

/// The colours that a freeze changes.
pub struct WeatherColors {
    pub light: Light,
    pub frame: Paint,
    pub back_wall: Paint,
    pub grass: Paint,
}

pub fn palette(theme: &Theme) -> &'static Palette {
    match theme.id {
        ThemeId::Day => &DAY,
    }
}

static DAY: Palette = Palette {
    warm: WeatherColors {
        light: Light::AFTERNOON,
        frame: Paint::hex(0x9a5f3e, 0x7a4636),
        back_wall: Paint::hex(0x33203a, 0x6a3c48),
        grass: Paint::hex(0xb9bd4e, 0x8b9a3f),
    },
    frozen: WeatherColors {
        light: Light::SNOW,
        frame: Paint::hex(0x7f93c4, 0x5c6c9f),
        back_wall: Paint::hex(0x222a50, 0x40518a),
        grass: Paint::hex(0xffffff, 0xd9e6fa),
    },
    next_row_wall: Color::hex(0x140f22),
    limit_line: Color::hex(0xff9d8a),
    warning_sign: Color::hex(0xb3202f),
    asleep: Color::hex(0xa295a8),
    dimmed: Color::hex(0x8a7c90),
    runner_dust: Color::hex(0xfff1da),
    snow: Color::WHITE,
    meter_track: Color::hex(0x55425e),
    meter_fill: Paint::hex(0xffb45e, 0xff7a59),
    freeze_on: Color::hex(0x2f8fe0),
    freeze_off: Color::hex(0xa9bddf),
    flakes: [Color::WHITE, Color::hex(0xbfe3ff)],
    leaves: [Color::hex(0x9bd65c), Color::hex(0x5cb052)],
    spray: [Color::hex(0x8fd8ff), Color::hex(0xd8f3ff)],
    streaks: [Color::WHITE, Color::hex(0xcfd2e8)],
    claws: [Color::hex(0xfff3c4)],
    card_sun: Color::hex(0xfff3cf),
    card_tree: Color::hex(0xd9825f),
    card_ground: Paint::hex(0xe09c52, 0xd38a4a),
    road: RoadColors { edge: Color::hex(0xb9743f), surface: Color::hex(0xfbe0ae) },
};
