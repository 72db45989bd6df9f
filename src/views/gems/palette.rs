//! Gems' own colours, for each theme.

use crate::rules::gems::{COLORS, Gem};
use crate::scene::{Color, Paint, Theme, ThemeId};
use crate::views::RoadColors;

pub struct Palette {
    /// The cave, from the back to the front.
    pub cave: Paint,
    pub far_glow: Color,
    pub far_pillar: Paint,
    pub far_roof: Paint,
    pub far_floor: Paint,
    pub near_pillar: Paint,
    pub middle_floor: Paint,
    pub near_roof: Paint,
    pub left_crystals: CrystalColors,
    pub right_crystals: CrystalColors,
    pub near_floor: Paint,
    pub mushroom_glow: Color,
    pub mushroom: Paint,
    pub floating_shard: Paint,
    /// The board's rim, from the outside in.
    pub rim_shadow: Color,
    pub rim: Color,
    pub between_cells: Color,
    /// The cells alternate between these.
    pub light_cell: Color,
    pub dark_cell: Color,
    /// Behind the gems that the swap being aimed would clear.
    pub previewed_cell: Color,
    /// Behind the ice on the card of goals.
    pub ice_goal: Color,
    /// Of each colour of gem, for its particles and beams.
    pub gems: [Color; COLORS],
    pub stone: Color,
    pub ice: [Color; 2],
    /// Behind the gems on the home screen's card.
    pub card_crystals: Paint,
    pub road: RoadColors,
}

pub struct CrystalColors {
    pub glow: Color,
    pub body: Paint,
    pub lit_faces: Paint,
}

impl Palette {
    /// The colours of a gem's particles and beams.
    pub fn colors_of(&self, gem: Gem) -> &[Color] {
        match gem {
            Gem::Colored(color, _) => std::slice::from_ref(&self.gems[usize::from(color)]),
            Gem::Prism => &self.gems,
            Gem::Stone => std::slice::from_ref(&self.stone),
        }
    }
}

pub fn palette(theme: &Theme) -> &'static Palette {
    match theme.id {
        ThemeId::Day => &DAY,
    }
}

static DAY: Palette = Palette {
    cave: Paint::hex(0x3b2a6b, 0x17143a),
    far_glow: Color::hex(0x7a62d8),
    far_pillar: Paint::hex(0x43328a, 0x3d3288),
    far_roof: Paint::hex(0x2e2162, 0x3a2b7a),
    far_floor: Paint::hex(0x3b2f84, 0x2f266c),
    near_pillar: Paint::hex(0x251a52, 0x211a50),
    middle_floor: Paint::hex(0x282060, 0x1e1949),
    near_roof: Paint::hex(0x17113a, 0x241a52),
    left_crystals: CrystalColors {
        glow: Color::hex(0x3fc8f0),
        body: Paint::hex(0x3f8fd0, 0x2b3a8c),
        lit_faces: Paint::hex(0x9df0fa, 0x3f7fd0),
    },
    right_crystals: CrystalColors {
        glow: Color::hex(0xe060e0),
        body: Paint::hex(0xa548c8, 0x4b2a8c),
        lit_faces: Paint::hex(0xfbb0f2, 0x9550d0),
    },
    near_floor: Paint::hex(0x181338, 0x100d2a),
    mushroom_glow: Color::hex(0x5ff0d0),
    mushroom: Paint::hex(0x9af7dc, 0x3a8fa8),
    floating_shard: Paint::hex(0xe0d4ff, 0x9a80f0),
    rim_shadow: Color::hex(0x120d30),
    rim: Color::hex(0x7561c9),
    between_cells: Color::hex(0x1c1640),
    light_cell: Color::hex(0x302666),
    dark_cell: Color::hex(0x271f55),
    previewed_cell: Color::hex(0xb9a6ff),
    ice_goal: Color::hex(0x3a4fa0),
    gems: [
        Color::hex(0xff6b7d),
        Color::hex(0xffa24d),
        Color::hex(0xffe566),
        Color::hex(0x6fe884),
        Color::hex(0x62bfff),
        Color::hex(0xd28bff),
        Color::hex(0xf2f4ff),
    ],
    stone: Color::hex(0xa9a3bd),
    ice: [Color::hex(0xdff6ff), Color::hex(0x9fdcf7)],
    card_crystals: Paint::hex(0x5a45a8, 0x2b2160),
    road: RoadColors { edge: Color::hex(0x9583e6), surface: Color::hex(0x302666) },
};
