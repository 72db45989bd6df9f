//! Blocks' own colours, for each theme.

use crate::scene::{Color, Paint, Theme, ThemeId};
use crate::views::RoadColors;
use crate::views::common::landscape::Light;

pub struct Palette {
    pub light: Light,
    /// For each stage of a long run.
    pub skies: [SkyColors; 6],
    pub firefly: Color,
    pub starlight: Color,
    /// The inside of the well.
    pub inside: Paint,
    /// What the panels are made of.
    pub rim: Paint,
    pub pane: Paint,
    pub sheen: Color,
    pub shadow: Color,
    pub text: Color,
    pub urgent: Color,
    pub grid_line: Color,
    pub heading: Color,
    /// Multiplied into the locked cells, so that the falling piece stands out.
    pub stack_tint: Color,
    pub lost_stack_tint: Color,
    /// Multiplied into the held piece while it cannot be taken.
    pub used_hold_tint: Color,
    pub lock_flash: Color,
    /// Of each shape, for its ghost, trail and particles.
    pub pieces: [Color; 7],
    /// Of each kind of clear: its light, and two more for its particles.
    pub clear: [Color; 3],
    pub combo: [Color; 3],
    pub spin: [Color; 3],
    pub four_rows: [Color; 3],
    pub empty_well: [Color; 3],
    pub road: RoadColors,
}

pub struct SkyColors {
    /// The edge of the well and of the boxes beside it.
    pub rim: Paint,
    /// From 0 at night to 1 by day.
    pub daylight: f32,
    /// Along the horizon.
    pub haze: Option<Color>,
    /// One for each curtain.
    pub aurora: &'static [Color],
    pub fireflies: u32,
}

pub fn palette(theme: &Theme) -> &'static Palette {
    match theme.id {
        ThemeId::Day => &DAY,
    }
}

const RIM: Paint = Paint::hex(0xa9bcf5, 0x4f63ad);
const NIGHT: SkyColors = SkyColors { rim: RIM, daylight: 0.0, haze: None, aurora: &[], fireflies: 0 };

static DAY: Palette = Palette {
    light: Light::NIGHT,
    skies: [
        NIGHT,
        SkyColors {
            rim: Paint::hex(0x9fe6f0, 0x3a86ad),
            haze: Some(Color::hex(0x1fb8c4).faded(0.16)),
            fireflies: 70,
            ..NIGHT
        },
        SkyColors {
            rim: Paint::hex(0x9df5c8, 0x2f9a8a),
            haze: Some(Color::hex(0x2fe0a0).faded(0.14)),
            aurora: &[Color::hex(0x4dffb0), Color::hex(0x3fd8f0)],
            fireflies: 30,
            ..NIGHT
        },
        SkyColors {
            rim: Paint::hex(0xe2b4ff, 0x7d4fc4),
            haze: Some(Color::hex(0x9a45f0).faded(0.26)),
            aurora: &[Color::hex(0xff6fd8), Color::hex(0xa47bff)],
            fireflies: 16,
            ..NIGHT
        },
        SkyColors {
            rim: Paint::hex(0xffc0cf, 0xb0558c),
            daylight: 0.14,
            haze: Some(Color::hex(0xff5f8f).faded(0.38)),
            ..NIGHT
        },
        SkyColors {
            rim: Paint::hex(0xffe7a3, 0xd9853f),
            daylight: 0.5,
            haze: Some(Color::hex(0xffa040).faded(0.45)),
            ..NIGHT
        },
    ],
    firefly: Color::hex(0xeaff8a),
    starlight: Color::hex(0xfff3c4),
    inside: Paint::hex(0x0b1230, 0x111a40),
    rim: RIM,
    pane: Paint::hex(0x17235a, 0x0d1438),
    sheen: Color::hex(0x7f9bff).faded(0.2),
    shadow: Color::hex(0x040818).faded(0.5),
    text: Color::hex(0xfff8ec),
    urgent: Color::hex(0xff9d8a),
    grid_line: Color::hex(0x8fa8ff).faded(0.09),
    heading: Color::hex(0xb9c6f5),
    stack_tint: Color::hex(0xececf4),
    lost_stack_tint: Color::hex(0x9a94ad),
    used_hold_tint: Color::hex(0x6d6a85),
    lock_flash: Color::WHITE,
    pieces: [
        Color::hex(0x4fdcf0),
        Color::hex(0x5c8cff),
        Color::hex(0xffa23e),
        Color::hex(0xffde4a),
        Color::hex(0x66d966),
        Color::hex(0xbc7bf5),
        Color::hex(0xff6270),
    ],
    clear: [Color::hex(0xb4c8ff), Color::WHITE, Color::hex(0xfff3c4)],
    combo: [Color::hex(0xff9448), Color::hex(0xffe07a), Color::hex(0xff6257)],
    spin: [Color::hex(0xd07bff), Color::hex(0xff9ef0), Color::WHITE],
    four_rows: [Color::hex(0x4fe6ff), Color::hex(0xb4f6fc), Color::WHITE],
    empty_well: [Color::hex(0xffd24a), Color::hex(0xfff3c4), Color::hex(0xffa94d)],
    road: RoadColors { edge: Color::hex(0x7d93d8), surface: Color::hex(0x22366e) },
};
