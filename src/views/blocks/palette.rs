//! Blocks' own colours, for each theme.

use crate::scene::{Color, Paint, Theme, ThemeId};
use crate::views::RoadColors;
use crate::views::common::landscape::Light;

pub struct Palette {
    pub light: Light,
    /// Round the well.
    pub glow: Color,
    /// The edge and the inside of the well and of the boxes beside it.
    pub frame: Paint,
    pub inside: Paint,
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
    /// On the home screen's card.
    pub card_star: Color,
    pub road: RoadColors,
}

pub fn palette(theme: &Theme) -> &'static Palette {
    match theme.id {
        ThemeId::Day => &DAY,
    }
}

static DAY: Palette = Palette {
    light: Light::NIGHT,
    glow: Color::hex(0x5f8dff).faded(0.25),
    frame: Paint::hex(0x7d93d8, 0x46599e),
    inside: Paint::hex(0x0b1230, 0x141f48),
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
    card_star: Color::hex(0xfff3c4),
    road: RoadColors { edge: Color::hex(0x7d93d8), surface: Color::hex(0x22366e) },
};
