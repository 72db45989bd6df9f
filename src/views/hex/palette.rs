//! Hex's own colours, for each theme.

use crate::scene::{Color, Paint, Theme, ThemeId};
use crate::views::RoadColors;

pub struct Palette {
    pub sky: Paint,
    /// The faint honeycomb in the sky: its lines, and the cells that are full.
    pub far_comb: Color,
    pub far_honey: Paint,
    /// The honey that drips from the top of the screen.
    pub far_drips: Paint,
    pub near_drips: Paint,
    /// The board's rim, from the outside in.
    pub rim_shadow: Color,
    pub rim_edge: Color,
    pub rim: Color,
    pub walls: Color,
    pub empty_cell: Paint,
    /// Behind the lines that the held piece would clear.
    pub lit_line: Color,
    pub slot: Paint,
    pub chosen_slot: Paint,
    pub slot_base: Color,
    /// Mixed with the theme's border, for a piece that fits nowhere.
    pub unplayable: Color,
    /// Of each colour of piece, for its particles.
    pub pieces: [Color; 6],
    pub road: RoadColors,
}

pub fn palette(theme: &Theme) -> &'static Palette {
    match theme.id {
        ThemeId::Day => &DAY,
    }
}

static DAY: Palette = Palette {
    sky: Paint::hex(0xfff1c1, 0xf6bd60),
    far_comb: Color::hex(0xe09a30),
    far_honey: Paint::hex(0xffd769, 0xf0a531),
    far_drips: Paint::hex(0xf3b23a, 0xf7c65a),
    near_drips: Paint::hex(0xd98a1c, 0xf2ab2e),
    rim_shadow: Color::hex(0xb9772a),
    rim_edge: Color::hex(0x6b3a16),
    rim: Color::hex(0xe8a03c),
    walls: Color::hex(0xa8631f),
    empty_cell: Paint::hex(0x4a260f, 0x6e3d17),
    lit_line: Color::hex(0xfffbe0),
    slot: Paint::hex(0xfffdf5, 0xfff0cf),
    chosen_slot: Paint::hex(0xffe9a8, 0xffd15c),
    slot_base: Color::hex(0xc98a35),
    unplayable: Color::hex(0xa8a2a8),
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
