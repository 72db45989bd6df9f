//! Gems' own colours, for each theme.

use super::feats::Pairing;
use super::stage::{CAVE_COUNT, Stage};
use crate::rules::gems::{COLORS, Gem};
use crate::scene::{Color, Paint, Theme, ThemeId};
use crate::views::RoadColors;

pub struct Palette {
    caves: [CaveColors; CAVE_COUNT],
    pub mushroom: Paint,
    /// Under the cells, before the cave tints it.
    pub board: Color,
    pub slab: SlabColors,
    /// Behind the gems that the swap being aimed would clear.
    pub previewed_cell: Color,
    /// Of each colour of gem, for its particles and beams.
    pub gems: [Color; COLORS],
    /// Of each colour of gem, for its crystal in the geode.
    pub crystals: [Paint; COLORS],
    /// An explosion's edge, and its middle.
    pub fire: [Color; 2],
    rainbow: [Color; 6],
    crossfire: [Color; 2],
    supernova: [Color; 2],
    pub moth: [Color; 2],
    stone: Color,
    wood: Color,
    pub moss: [Color; 2],
    pub fossil: Color,
    pub ice: [Color; 2],
    /// Behind the gems on the home screen's card.
    pub card_crystals: Paint,
    pub road: RoadColors,
}

pub struct CaveColors {
    /// From the roof to the floor.
    pub air: Paint,
    pub glow: Color,
    /// Its palest colour.
    pub light: Color,
    /// On the left, and on the right.
    pub crystals: [Paint; 2],
}

/// A panel, from the outside in, and its words.
pub struct SlabColors {
    pub edge: Color,
    pub bevel: Paint,
    pub groove: Paint,
    pub face: Paint,
    pub facets: Color,
    pub text: Color,
    pub soft_text: Color,
    pub urgent: Color,
}

impl Palette {
    pub fn cave_of(&self, stage: Stage) -> &CaveColors {
        &self.caves[stage.cave_index()]
    }

    pub fn rainbow(&self) -> &[Color] {
        &self.rainbow
    }

    /// Two or more.
    pub fn colors_of_pairing(&self, pairing: Pairing) -> &[Color] {
        match pairing {
            Pairing::Crossfire => &self.crossfire,
            Pairing::Comets => &self.fire,
            Pairing::Supernova => &self.supernova,
            Pairing::Swarm | Pairing::Airlift => &self.moth,
            Pairing::Lasers | Pairing::Fireworks | Pairing::Migration | Pairing::Rainbow => &self.rainbow,
        }
    }

    /// The colours of a gem's particles and beams.
    pub fn colors_of(&self, gem: Gem) -> &[Color] {
        match gem {
            Gem::Colored(color, _) => std::slice::from_ref(&self.gems[usize::from(color)]),
            Gem::Prism => &self.gems,
            Gem::Stone => std::slice::from_ref(&self.stone),
            Gem::Crate(_) => std::slice::from_ref(&self.wood),
            Gem::Moss => &self.moss,
            Gem::Fossil => std::slice::from_ref(&self.fossil),
        }
    }
}

pub fn palette(theme: &Theme) -> &'static Palette {
    match theme.id {
        ThemeId::Day => &DAY,
        ThemeId::Night | ThemeId::Contrast => &NIGHT,
    }
}

const DAY: Palette = Palette {
    caves: [
        CaveColors {
            air: Paint::hex(0x3b2a6b, 0x17143a),
            glow: Color::hex(0x8562e6),
            light: Color::hex(0xdcc2ff),
            crystals: [Paint::hex(0x5fe0ff, 0x2f55c8), Paint::hex(0xf58af0, 0x7a30c0)],
        },
        CaveColors {
            air: Paint::hex(0x173a78, 0x0a1638),
            glow: Color::hex(0x2f8fe8),
            light: Color::hex(0xb5ecff),
            crystals: [Paint::hex(0x7ff0f0, 0x1f70c0), Paint::hex(0x8fa8ff, 0x3a40c0)],
        },
        CaveColors {
            air: Paint::hex(0x124a48, 0x07201f),
            glow: Color::hex(0x22a878),
            light: Color::hex(0xb8ffd0),
            crystals: [Paint::hex(0x9af56a, 0x1f9058), Paint::hex(0x5ff0dc, 0x1a80a0)],
        },
        CaveColors {
            air: Paint::hex(0x5c2a22, 0x240f16),
            glow: Color::hex(0xe8702a),
            light: Color::hex(0xffdf94),
            crystals: [Paint::hex(0xffd84a, 0xd86018), Paint::hex(0xff9a52, 0xb82a30)],
        },
        CaveColors {
            air: Paint::hex(0x5a1c48, 0x220b24),
            glow: Color::hex(0xd83c74),
            light: Color::hex(0xffc4d4),
            crystals: [Paint::hex(0xff6a80, 0xa81448), Paint::hex(0xffa0d8, 0xa030a0)],
        },
        CaveColors {
            air: Paint::hex(0x323e62, 0x12172c),
            glow: Color::hex(0x7c90c4),
            light: Color::hex(0xf0f6ff),
            crystals: [Paint::hex(0xe4f4ff, 0x6a88d0), Paint::hex(0xffe4f8, 0x9078d0)],
        },
    ],
    mushroom: Paint::hex(0x9af7dc, 0x3a8fa8),
    board: Color::hex(0x16122e),
    slab: SlabColors {
        edge: Color::hex(0x120d30),
        bevel: Paint::hex(0xe4f4ff, 0x8f74f0),
        groove: Paint::hex(0x8f9cf5, 0x4a35a8),
        face: Paint::hex(0x3d2f98, 0x211760),
        facets: Color::hex(0xa8c4ff).faded(0.17),
        text: Color::WHITE,
        soft_text: Color::hex(0xd9d4ff),
        urgent: Color::hex(0xffb8a8),
    },
    previewed_cell: Color::hex(0xb9a6ff),
    gems: [
        Color::hex(0xff6b7d),
        Color::hex(0xffa24d),
        Color::hex(0xffe566),
        Color::hex(0x6fe884),
        Color::hex(0x62bfff),
        Color::hex(0xd28bff),
        Color::hex(0xf2f4ff),
    ],
    crystals: [
        Paint::hex(0xff5c70, 0xc01440),
        Paint::hex(0xffa53d, 0xe05a14),
        Paint::hex(0xffe84a, 0xf0a010),
        Paint::hex(0x62ff80, 0x12a050),
        Paint::hex(0x52c4ff, 0x1c5ce0),
        Paint::hex(0xd880ff, 0x8030d8),
        Paint::hex(0xf4faff, 0x9ca8f0),
    ],
    fire: [Color::hex(0xff7426), Color::hex(0xffdd45)],
    rainbow: [
        Color::hex(0xff4470),
        Color::hex(0xff9a2e),
        Color::hex(0xffec45),
        Color::hex(0x45f080),
        Color::hex(0x38c4ff),
        Color::hex(0xb866ff),
    ],
    crossfire: [Color::hex(0x2ed8ff), Color::hex(0x9cf4ff)],
    supernova: [Color::hex(0xff3d9a), Color::hex(0xffdd45)],
    moth: [Color::hex(0xd8b8ff), Color::hex(0xfff0c8)],
    stone: Color::hex(0xa9a3bd),
    wood: Color::hex(0xd09a58),
    moss: [Color::hex(0x5c8a2a), Color::hex(0x9cc84a)],
    fossil: Color::hex(0xffd98a),
    ice: [Color::hex(0xdff6ff), Color::hex(0x9fdcf7)],
    card_crystals: Paint::hex(0x5a45a8, 0x2b2160),
    road: RoadColors { edge: Color::hex(0x9583e6), surface: Color::hex(0x302666) },
};

/// No daylight finds its way in, and each cave is lit by its own crystals.
const NIGHT: Palette = Palette {
    caves: [
        CaveColors {
            air: Paint::hex(0x150e34, 0x07061a),
            glow: Color::hex(0x5636b8),
            light: Color::hex(0xb694ff),
            crystals: [Paint::hex(0x3fd0ff, 0x14287c), Paint::hex(0xec62e8, 0x401474)],
        },
        CaveColors {
            air: Paint::hex(0x07173e, 0x030918),
            glow: Color::hex(0x1660b8),
            light: Color::hex(0x7cd4ff),
            crystals: [Paint::hex(0x4ce8ec, 0x0c3878), Paint::hex(0x6c8cff, 0x181c78)],
        },
        CaveColors {
            air: Paint::hex(0x052222, 0x020e10),
            glow: Color::hex(0x0e7850),
            light: Color::hex(0x7cf0a8),
            crystals: [Paint::hex(0x7cec48, 0x0a4c30), Paint::hex(0x38e4cc, 0x083e5c)],
        },
        CaveColors {
            air: Paint::hex(0x2a0f0c, 0x10050a),
            glow: Color::hex(0xb04812),
            light: Color::hex(0xffbe5c),
            crystals: [Paint::hex(0xffc428, 0x7c2c08), Paint::hex(0xff7c34, 0x68101a)],
        },
        CaveColors {
            air: Paint::hex(0x28091f, 0x100411),
            glow: Color::hex(0x9c1c4c),
            light: Color::hex(0xff90b0),
            crystals: [Paint::hex(0xff4866, 0x5c0826), Paint::hex(0xff7cc8, 0x54125a)],
        },
        CaveColors {
            air: Paint::hex(0x11172e, 0x060814),
            glow: Color::hex(0x4a5e9c),
            light: Color::hex(0xc8daff),
            crystals: [Paint::hex(0xbce0ff, 0x2e4484), Paint::hex(0xf4c0f0, 0x483884)],
        },
    ],
    board: Color::hex(0x0e0b20),
    slab: SlabColors { bevel: Paint::hex(0x9cb0f0, 0x5640b0), face: Paint::hex(0x281e6c, 0x150e40), ..DAY.slab },
    ..DAY
};
