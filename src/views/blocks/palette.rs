//! Blocks' own colours, for each theme.

use crate::scene::{Color, Paint, Theme, ThemeId};
use crate::views::RoadColors;
use crate::views::common::landscape::Light;

pub struct Palette {
    /// For each stage of a long run.
    pub skies: [SkyColors; 6],
    pub firefly: Color,
    pub starlight: Color,
    /// Of the well's floor, and of a constellation's rays and animal.
    pub sky_glow: Color,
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
    /// Of an opponent's brows and closed eyes.
    pub face_ink: Color,
    /// Of each shape, for its ghost, trail and particles.
    pub pieces: [Color; 7],
    /// Of each kind of clear: its light, and two more for its particles.
    pub clear: [Color; 3],
    pub combo: [Color; 3],
    pub spin: [Color; 3],
    pub four_rows: [Color; 3],
    pub empty_well: [Color; 3],
    /// Of the mark on a row to dig out, and two more for its chips.
    pub rubble: [Color; 3],
    pub road: RoadColors,
}

pub struct SkyColors {
    /// The edge of the well and of the boxes beside it.
    pub rim: Paint,
    pub light: Light,
    /// One for each curtain.
    pub aurora: &'static [Color],
    pub fireflies: u32,
}

pub fn palette(theme: &Theme) -> &'static Palette {
    match theme.id {
        ThemeId::Day => &DAY,
        ThemeId::Night | ThemeId::Contrast => &NIGHT,
    }
}

const RIM: Paint = Paint::hex(0xa9bcf5, 0x4f63ad);

#[rustfmt::skip]
const TEAL: Light = Light::starlit([
    [0x061a30, 0x1a6a84], [0xeafbe0, 0xeafbe0], [0x1d5570, 0x123c5a], [0x082c42, 0x082c42], [0x21607e, 0x1d6480],
    [0x62b0b8, 0x428ea2], [0x165a74, 0x145670], [0x0d425a, 0x0f4860], [0x125266, 0x10485c], [0x0c3e50, 0x0a3648],
    [0x0a3648, 0x082a3c], [0x041a28, 0x062030], [0x07303c, 0x062834], [0x1c7a76, 0x146264], [0x12405a, 0x0c324a],
    [0x2f7a8c, 0x24667a], [0x135c64, 0x0e4854], [0x05222e, 0x031620],
]);
#[rustfmt::skip]
const VIOLET: Light = Light::starlit([
    [0x140c38, 0x5b3aa6], [0xfdeeff, 0xfdeeff], [0x4a3288, 0x33236c], [0x1f1452, 0x1f1452], [0x553a9a, 0x55399c],
    [0xa888dc, 0x8464c2], [0x4a3092, 0x452d8c], [0x332172, 0x372478], [0x3e2a80, 0x362472], [0x2c1d64, 0x261958],
    [0x261958, 0x1d1348], [0x110a30, 0x160d3a], [0x1e1450, 0x191044], [0x5a3c9e, 0x483088], [0x33246a, 0x281c58],
    [0x6a52ac, 0x564296], [0x42297e, 0x33206a], [0x160d3c, 0x0d0828],
]);
#[rustfmt::skip]
const FIRST_LIGHT: Light = Light::starlit([
    [0x1c1c5c, 0xf2789a], [0xfff0ee, 0xfff0ee], [0x7c4c98, 0xc9669c], [0x3c2060, 0x3c2060], [0x7e4690, 0xb85c96],
    [0xffc4d2, 0xe890b6], [0xa44e8e, 0x924888], [0x683478, 0x6a367a], [0x6c3a80, 0x583274], [0x462866, 0x3a225c],
    [0x3a225c, 0x2a1a4c], [0x1a1038, 0x221442], [0x321c54, 0x281848], [0x9a4c8c, 0x743c7c], [0x48306c, 0x38265c],
    [0xa8689c, 0x84528c], [0x60347a, 0x4a2a6a], [0x1e1240, 0x130c2e],
]);
#[rustfmt::skip]
const SUNRISE: Light = Light::starlit([
    [0x3f5cc0, 0xffb87a], [0xfff6d0, 0xfff6d0], [0xf4a8bc, 0xffc8a8], [0x5c2c60, 0x5c2c60], [0xa86498, 0xf0987e],
    [0xfff0dc, 0xffcab4], [0xe8866e, 0xd87670], [0xa4506e, 0xa8546e], [0xb05c72, 0x924c6e], [0x743c68, 0x623462],
    [0x623462, 0x482856], [0x2c1840, 0x38204a], [0x50285a, 0x402250], [0xe88a5c, 0xbc6062], [0x6c4070, 0x563462],
    [0xe89c84, 0xbc7478], [0x9a4e6a, 0x783e64], [0x341c48, 0x22143a],
]);

const DAY: Palette = Palette {
    skies: [
        SkyColors { rim: RIM, light: Light::NIGHT, aurora: &[], fireflies: 0 },
        SkyColors { rim: Paint::hex(0x9fe6f0, 0x3a86ad), light: TEAL, aurora: &[], fireflies: 70 },
        SkyColors {
            rim: Paint::hex(0x9df5c8, 0x2f9a8a),
            light: TEAL,
            aurora: &[Color::hex(0x4dffb0), Color::hex(0x3fd8f0)],
            fireflies: 30,
        },
        SkyColors {
            rim: Paint::hex(0xe2b4ff, 0x7d4fc4),
            light: VIOLET,
            aurora: &[Color::hex(0xff6fd8), Color::hex(0xa47bff)],
            fireflies: 16,
        },
        SkyColors { rim: Paint::hex(0xffc0cf, 0xc8659c), light: FIRST_LIGHT, aurora: &[], fireflies: 0 },
        SkyColors { rim: Paint::hex(0xffe7a3, 0xe8964a), light: SUNRISE, aurora: &[], fireflies: 0 },
    ],
    firefly: Color::hex(0xeaff8a),
    starlight: Color::hex(0xfff3c4),
    sky_glow: Color::hex(0x5aa0ff),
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
    face_ink: Color::hex(0x2b2440),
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
    rubble: [Color::hex(0xf2c98a), Color::hex(0xa9b3c6), Color::hex(0x6f7a94)],
    road: RoadColors { edge: Color::hex(0x7d93d8), surface: Color::hex(0x22366e) },
};

#[rustfmt::skip]
const BEFORE_DAWN: Light = Light::starlit([
    [0x0e0e34, 0x8c4474], [0xfff0ee, 0xfff0ee], [0x45306a, 0x7a4270], [0x281642, 0x281642], [0x4a2c62, 0x6e3a6a],
    [0xb08ab0, 0x8c6494], [0x623468, 0x562e60], [0x3e2252, 0x402354], [0x42265a, 0x36204e], [0x2c1a46, 0x26173e],
    [0x26173e, 0x1c1232], [0x110a26, 0x160d2c], [0x22143a, 0x1b1032], [0x60326a, 0x4a285a], [0x30204a, 0x261a3e],
    [0x6a4674, 0x54385f], [0x3e2454, 0x301c48], [0x140c2c, 0x0d0820],
]);
#[rustfmt::skip]
const EMBERS: Light = Light::starlit([
    [0x161a4c, 0xb8603c], [0xffe6b0, 0xffe6b0], [0x6a4478, 0xa85c60], [0x34183c, 0x34183c], [0x5c3a68, 0x965452],
    [0xd0a090, 0xa87c78], [0x8c4844, 0x7c3e46], [0x5a2c48, 0x5e2e48], [0x603248, 0x4e2a44], [0x3e2040, 0x341c3a],
    [0x341c3a, 0x26162e], [0x180d22, 0x1e1128], [0x2c1632, 0x24132c], [0x844a3c, 0x683638], [0x3a243e, 0x2e1c34],
    [0x84564c, 0x684246], [0x542c40, 0x422238], [0x1c0f26, 0x120a1e],
]);

/// The sky is dark already, but for the end of a long run.
const NIGHT: Palette = {
    let mut night = DAY;
    night.heading = Color::hex(0xdce4ff);
    night.skies[4].light = BEFORE_DAWN;
    night.skies[5].light = EMBERS;
    night
};
