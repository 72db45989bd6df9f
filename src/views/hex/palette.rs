//! Hex's own colours, for each theme.

use crate::scene::{Color, Paint, Theme, ThemeId};
use crate::views::RoadColors;

/// The scenery at one stage of a run.
pub struct StageColors {
    pub sky: Paint,
    /// The faint honeycomb in the sky: its lines, and the cells that are full.
    pub far_comb: Color,
    pub far_honey: Paint,
    /// The honey that drips from the top of the screen.
    pub far_drips: Paint,
    pub near_drips: Paint,
    /// What the meadow is multiplied by.
    pub light: Color,
    pub petals: [Color; 2],
}

impl StageColors {
    pub fn mix(&self, other: &Self, amount: f32) -> Self {
        Self {
            sky: self.sky.mix(other.sky, amount),
            far_comb: self.far_comb.mix(other.far_comb, amount),
            far_honey: self.far_honey.mix(other.far_honey, amount),
            far_drips: self.far_drips.mix(other.far_drips, amount),
            near_drips: self.near_drips.mix(other.near_drips, amount),
            light: self.light.mix(other.light, amount),
            petals: other.petals,
        }
    }
}

pub struct Palette {
    pub stages: [StageColors; 4],
    /// The board's rim, from the outside in.
    pub rim_shadow: Color,
    pub rim_edge: Color,
    pub rim: Color,
    pub walls: Color,
    pub empty_cell: Paint,
    /// Behind the lines that the held piece would clear.
    pub lit_line: Color,
    /// The light of a celebration.
    pub glow: Color,
    pub honey: Paint,
    pub honey_edge: Color,
    /// Of a streak that is about to be lost.
    pub spoilt_honey: Paint,
    /// A slab of honey, and the words on it.
    pub honey_face: Paint,
    pub honey_side: Color,
    pub ink: Color,
    pub soft_ink: Color,
    pub urgent_ink: Color,
    /// A panel's rim, the hollow in it, and the words there.
    pub wax: Paint,
    pub wax_shadow: Color,
    pub well: Paint,
    pub well_edge: Color,
    pub soft_text: Color,
    pub urgent: Color,
    pub slot: Paint,
    pub chosen_slot: Paint,
    /// A slot that will hold no more pieces.
    pub capped_slot: Paint,
    /// A piece that fits nowhere.
    pub unplayable: Color,
    /// The mark in a cell that a bee is waiting for.
    pub cradle: Color,
    /// The queen's marks and the hem of her carpet, and its middle.
    pub royal: Color,
    pub carpet: Color,
    /// What wax and thorns shed.
    pub wax_flakes: [Color; 2],
    pub thorn_leaves: [Color; 2],
    /// Of each colour of piece, for its particles.
    pub pieces: [Color; 6],
    pub road: RoadColors,
}

pub fn palette(theme: &Theme) -> &'static Palette {
    match theme.id {
        ThemeId::Day => &DAY,
        ThemeId::Night | ThemeId::Contrast => &NIGHT,
    }
}

const DAY: Palette = Palette {
    stages: [
        StageColors {
            sky: Paint::hex(0xfff1c1, 0xf6bd60),
            far_comb: Color::hex(0xe09a30),
            far_honey: Paint::hex(0xffd769, 0xf0a531),
            far_drips: Paint::hex(0xf3b23a, 0xf7c65a),
            near_drips: Paint::hex(0xd98a1c, 0xf2ab2e),
            light: Color::hex(0xffffff),
            petals: [Color::hex(0xffd23e), Color::hex(0xf5a623)],
        },
        StageColors {
            sky: Paint::hex(0xa9e0f5, 0xffdbe6),
            far_comb: Color::hex(0xffffff),
            far_honey: Paint::hex(0xffffff, 0xffc2dc),
            far_drips: Paint::hex(0xf7c65a, 0xffdc85),
            near_drips: Paint::hex(0xe59a22, 0xf8bb3c),
            light: Color::hex(0xffffff),
            petals: [Color::hex(0xffc2dc), Color::hex(0xff8fbd)],
        },
        StageColors {
            sky: Paint::hex(0xb5568f, 0xffb061),
            far_comb: Color::hex(0xffd9a0),
            far_honey: Paint::hex(0xffc77a, 0xff8f5a),
            far_drips: Paint::hex(0xd9772e, 0xf09a3e),
            near_drips: Paint::hex(0xa8501a, 0xe2862a),
            light: Color::hex(0xe8b294),
            petals: [Color::hex(0xff6a4d), Color::hex(0xffb061)],
        },
        StageColors {
            sky: Paint::hex(0x1f1d52, 0x4d3a86),
            far_comb: Color::hex(0x8f7fe0),
            far_honey: Paint::hex(0x8a6fd0, 0x5c48a8),
            far_drips: Paint::hex(0x8a5522, 0xb8782a),
            near_drips: Paint::hex(0x6b3a16, 0xb87420),
            light: Color::hex(0x5f72b0),
            petals: [Color::hex(0xf1f0ff), Color::hex(0xc3c4ff)],
        },
    ],
    rim_shadow: Color::hex(0xb9772a),
    rim_edge: Color::hex(0x6b3a16),
    rim: Color::hex(0xe8a03c),
    walls: Color::hex(0xa8631f),
    empty_cell: Paint::hex(0x4a260f, 0x6e3d17),
    lit_line: Color::hex(0xfffbe0),
    glow: Color::hex(0xffe066),
    honey: Paint::hex(0xffe27a, 0xf5a623),
    honey_edge: Color::hex(0x9c5a08),
    spoilt_honey: Paint::hex(0xffb9a3, 0xff7a66),
    honey_face: Paint::hex(0xffe07a, 0xfdb92f),
    honey_side: Color::hex(0xeb9a1a),
    ink: Color::hex(0x47210a),
    soft_ink: Color::hex(0x66330c),
    urgent_ink: Color::hex(0x960a14),
    wax: Paint::hex(0xffd772, 0xe8a03c),
    wax_shadow: Color::hex(0x6b3a16).faded(0.45),
    well: Paint::hex(0x522a10, 0x74401a),
    well_edge: Color::hex(0x381b09),
    soft_text: Color::hex(0xffd98f),
    urgent: Color::hex(0xffb3a0),
    slot: Paint::hex(0x6e3d17, 0x965a22),
    chosen_slot: Paint::hex(0xc9801f, 0xf2b13c),
    capped_slot: Paint::hex(0xdc9a3a, 0xe8ad4e),
    unplayable: Color::hex(0xb5a596),
    cradle: Color::hex(0x8fdde0).faded(0.6),
    royal: Color::hex(0x3c1672),
    carpet: Color::hex(0x8a3fd0),
    wax_flakes: [Color::hex(0xfbf0d0), Color::hex(0xdcc088)],
    thorn_leaves: [Color::hex(0x5f9a45), Color::hex(0x93c866)],
    pieces: [
        Color::hex(0xffc02b),
        Color::hex(0xff8fbd),
        Color::hex(0x9061e0),
        Color::hex(0x62c452),
        Color::hex(0x52bdf5),
        Color::hex(0xf75f48),
    ],
    road: RoadColors { edge: Color::hex(0xa8631f), surface: Color::hex(0xf2b13c) },
};

/// The hive by candlelight.
const NIGHT: Palette = Palette {
    stages: [
        StageColors {
            sky: Paint::hex(0x24142c, 0x74401e),
            far_comb: Color::hex(0xc8802c),
            far_honey: Paint::hex(0xb8762a, 0x7c4818),
            far_drips: Paint::hex(0x7a4a1e, 0xa86c26),
            near_drips: Paint::hex(0x5c3212, 0xa8681c),
            light: Color::hex(0x8c7480),
            petals: [Color::hex(0xffd23e), Color::hex(0xf5a623)],
        },
        StageColors {
            sky: Paint::hex(0x181c48, 0x6c3c6c),
            far_comb: Color::hex(0xc890c8),
            far_honey: Paint::hex(0xb070a8, 0x744480),
            far_drips: Paint::hex(0x7a4a1e, 0xa86c26),
            near_drips: Paint::hex(0x5c3212, 0xa8681c),
            light: Color::hex(0x7c78b0),
            petals: [Color::hex(0xffc2dc), Color::hex(0xff8fbd)],
        },
        StageColors {
            sky: Paint::hex(0x2c1238, 0x94402c),
            far_comb: Color::hex(0xe09060),
            far_honey: Paint::hex(0xc8703c, 0x8c3c2c),
            far_drips: Paint::hex(0x7a4a1e, 0xa86c26),
            near_drips: Paint::hex(0x5c3212, 0xa8681c),
            light: Color::hex(0x946474),
            petals: [Color::hex(0xff6a4d), Color::hex(0xffb061)],
        },
        StageColors {
            sky: Paint::hex(0x0e0e30, 0x302466),
            far_comb: Color::hex(0x7464c8),
            far_honey: Paint::hex(0x6850b0, 0x403084),
            far_drips: Paint::hex(0x7a4a1e, 0xa86c26),
            near_drips: Paint::hex(0x5c3212, 0xa8681c),
            light: Color::hex(0x4c5c9c),
            petals: [Color::hex(0xf1f0ff), Color::hex(0xc3c4ff)],
        },
    ],
    rim: Color::hex(0xc4822c),
    walls: Color::hex(0x845018),
    empty_cell: Paint::hex(0x301808, 0x4c290e),
    well: Paint::hex(0x381c0a, 0x542e12),
    honey_face: Paint::hex(0x6c3e10, 0x542e0a),
    honey_side: Color::hex(0x9c6014),
    ink: Color::hex(0xfff3d0),
    soft_ink: Color::hex(0xffe0a0),
    urgent_ink: Color::hex(0xffc8b4),
    wax: Paint::hex(0xc8923c, 0x9c6424),
    ..DAY
};
