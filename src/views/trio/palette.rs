//! Trio's own colours, for each theme.

use crate::scene::{ButtonColors, Color, Paint, Theme, ThemeId};
use crate::views::RoadColors;
use crate::views::common::landscape::Light;

pub struct Palette {
    pub landscape: Light,
    /// What a tile is tinted with, from the open to the depths of the heap. Each step is darker and cooler.
    pub depths: [Color; 6],
    pub shadow: Color,
    pub wood: Paint,
    pub grain: Color,
    /// These three are written on `wood`.
    pub text: Color,
    pub soft_text: Color,
    pub urgent: Color,
    pub wicker: Paint,
    /// Between its strands.
    pub wicker_shade: Color,
    /// The cloth in the tray.
    pub lining: Paint,
    pub slot: Paint,
    pub last_slot: Paint,
    pub shelf_slot: Paint,
    /// The lit lower edge of a slot.
    pub hollow_lip: Color,
    /// A tray with two slots left.
    pub caution: Color,
    pub tool: ButtonColors,
    /// The stem of the combo's garland, and the dark of the tools' icons.
    pub vine: Color,
    /// What a triple gives off.
    pub leaves: [Color; 2],
    pub petals: [Color; 4],
    pub sunlight: Color,
    /// What ice and clouds give off, and a tile that turns up.
    pub frost: [Color; 2],
    pub mist: [Color; 2],
    /// Behind a cloud.
    pub sky: Color,
    /// Below the sky, on the cards in the menus.
    pub card_ground: Color,
    pub road: RoadColors,
}

pub fn palette(theme: &Theme) -> &'static Palette {
    match theme.id {
        ThemeId::Day => &DAY,
        ThemeId::Night | ThemeId::Contrast => &NIGHT,
    }
}

const DAY: Palette = Palette {
    landscape: Light::MORNING,
    depths: [
        Color::WHITE,
        Color::hex(0xb5d4c8),
        Color::hex(0x88bbb8),
        Color::hex(0x659fab),
        Color::hex(0x4f849e),
        Color::hex(0x426c8f),
    ],
    shadow: Color::hex(0x143440),
    wood: Paint::hex(0xfdf0d2, 0xf3d9a6),
    grain: Color::hex(0xc8964e).faded(0.17),
    text: Color::hex(0x24492f),
    soft_text: Color::hex(0x6d4c26),
    urgent: Color::hex(0xa82a1c),
    wicker: Paint::hex(0xffe9b4, 0xe6b46a),
    wicker_shade: Color::hex(0xa8743a),
    lining: Paint::hex(0x3f8458, 0x62ad6c),
    slot: Paint::hex(0x27603f, 0x3c8252),
    last_slot: Paint::hex(0x8a5240, 0xb57454),
    shelf_slot: Paint::hex(0xd9b578, 0xe9cc96),
    hollow_lip: Color::WHITE.faded(0.35),
    caution: Color::hex(0xf59a23),
    tool: ButtonColors { face: Paint::hex(0xd3f59a, 0x8ed468), base: Color::hex(0x2f7d48) },
    vine: Color::hex(0x256b40),
    leaves: [Color::hex(0x9bd65c), Color::hex(0x5cb052)],
    petals: [Color::WHITE, Color::hex(0xff86ba), Color::hex(0xffd15c), Color::hex(0xffb6d6)],
    sunlight: Color::hex(0xfff2a8),
    frost: [Color::WHITE, Color::hex(0xbfe8ff)],
    mist: [Color::hex(0xf4f0ff), Color::hex(0xcfc4fa)],
    sky: Color::hex(0x7cc0f2),
    card_ground: Color::hex(0x8fd0a8),
    road: RoadColors { edge: Color::hex(0xc9a56b), surface: Color::hex(0xf6e2b4) },
};

#[rustfmt::skip]
const MOONLIT: Light = Light::starlit([
    [0x0a1c38, 0x2c7484], [0xf4fbe0, 0xf4fbe0], [0x285070, 0x386c84], [0x123444, 0x123444], [0x244c6c, 0x2c6478],
    [0x8cb8c8, 0x6c9cb0], [0x2a6070, 0x286068], [0x184450, 0x184850], [0x24605c, 0x1e5654], [0x1c504c, 0x184846],
    [0x184846, 0x133c3c], [0x101e28, 0x162832], [0x0e3434, 0x0c2e30], [0x2c7460, 0x226250], [0x24444c, 0x1c383e],
    [0x4c7880, 0x3e666c], [0x1e5648, 0x1a4a40], [0x0c2a28, 0x071c1e],
]);

/// The meadow under the moon, with panels of walnut.
const NIGHT: Palette = Palette {
    landscape: MOONLIT,
    wood: Paint::hex(0x4c3626, 0x3a281c),
    grain: Color::hex(0x1c1008).faded(0.3),
    text: Color::hex(0xf0fadc),
    soft_text: Color::hex(0xecd2a4),
    urgent: Color::hex(0xffb8a0),
    wicker: Paint::hex(0xc8a468, 0x94703c),
    wicker_shade: Color::hex(0x54381a),
    lining: Paint::hex(0x24543c, 0x38744c),
    slot: Paint::hex(0x143826, 0x225036),
    shelf_slot: Paint::hex(0x24180e, 0x342416),
    hollow_lip: Color::WHITE.faded(0.16),
    tool: ButtonColors { face: Paint::hex(0x266238, 0x1a4e2c), base: Color::hex(0x0e2c1a) },
    ..DAY
};
