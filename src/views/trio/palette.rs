//! Trio's own colours, for each theme.

use crate::scene::{Color, Paint, Theme, ThemeId};
use crate::views::RoadColors;
use crate::views::common::landscape::Light;

pub struct Palette {
    pub landscape: Light,
    /// The tray, from the outside in.
    pub tray_edge: Color,
    pub tray: Paint,
    pub tray_slot: Paint,
    /// Mixed into a tile, the more the deeper it lies.
    pub covered_tile: Color,
    /// The particles of a triple.
    pub leaves: [Color; 2],
    /// Below the sky, on the cards in the menus.
    pub card_ground: Color,
    pub road: RoadColors,
}

pub fn palette(theme: &Theme) -> &'static Palette {
    match theme.id {
        ThemeId::Day => &DAY,
    }
}

static DAY: Palette = Palette {
    landscape: Light::MORNING,
    tray_edge: Color::hex(0x6e4526),
    tray: Paint::hex(0xd9a05e, 0xb67a41),
    tray_slot: Paint::hex(0x6e4526, 0x8a5a32),
    covered_tile: Color::hex(0x5c5a3c),
    leaves: [Color::hex(0x9bd65c), Color::hex(0x5cb052)],
    card_ground: Color::hex(0x8fd0a8),
    road: RoadColors { edge: Color::hex(0xc9a56b), surface: Color::hex(0xf6e2b4) },
};
