//! One gem, drawn.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::vec2;

use crate::rules::gems::{COLORS, Gem, Power};
use crate::scene::atlas::{self as art, Picture};
use crate::scene::{Canvas, Color, Rect};

const CUTS: [Picture; COLORS] =
    [art::GEMS_A, art::GEMS_B, art::GEMS_C, art::GEMS_D, art::GEMS_E, art::GEMS_F, art::GEMS_G];
/// The light of each colour, for sparks and beams.
static GLOWS: [Color; COLORS] = [
    Color::hex(0xff6b7d),
    Color::hex(0xffa24d),
    Color::hex(0xffe566),
    Color::hex(0x6fe884),
    Color::hex(0x62bfff),
    Color::hex(0xd28bff),
    Color::hex(0xf2f4ff),
];

#[derive(Clone, Copy)]
pub struct Pose {
    pub zoom: f32,
    pub opacity: f32,
    pub whiteness: f32,
    pub squash: f32,
}

impl Default for Pose {
    fn default() -> Self {
        Self { zoom: 1.0, opacity: 1.0, whiteness: 0.0, squash: 0.0 }
    }
}

/// The colours of what flies off it.
pub fn glow(gem: Gem) -> &'static [Color] {
    const GRIT: &[Color] = &[Color::hex(0xa9a3bd)];
    match gem {
        Gem::Colored(color, _) => std::slice::from_ref(&GLOWS[usize::from(color)]),
        Gem::Prism => &GLOWS,
        Gem::Stone => GRIT,
    }
}

/// `pulse` swings from 0 to 1 to keep specials alive.
pub fn draw(canvas: &mut Canvas, gem: Gem, cell: Rect, pose: Pose, pulse: f32) {
    if pose.zoom <= 0.0 || pose.opacity <= 0.0 {
        return;
    }
    let side = 0.95 * cell.width() * pose.zoom;
    let size = side * vec2(1.0 + pose.squash, 1.0 - pose.squash);
    let place = Rect::standing(cell.center() + vec2(0.0, side / 2.0), size);
    let tint = Color::WHITE.faded(pose.opacity);
    let mut put = |picture, scale: f32, angle: f32| {
        canvas.tinted(picture, place.scaled(scale), tint).whitened(pose.whiteness).turned(angle);
    };
    match gem {
        Gem::Stone => put(art::GEMS_STONE, 1.02, 0.0),
        Gem::Prism => put(art::GEMS_PRISM, 1.0 + 0.06 * pulse, TAU / 40.0 * (pulse - 1.0)),
        Gem::Colored(color, Power::Plain) => put(CUTS[usize::from(color)], 1.0, 0.0),
        Gem::Colored(color, Power::Bomb) => {
            put(art::GEMS_BOMB, 1.12 + 0.1 * pulse, 0.12 * pulse);
            put(CUTS[usize::from(color)], 0.86, 0.0);
            put(art::GEMS_FUSE, 1.0, 0.0);
        }
        Gem::Colored(color, power) => {
            put(CUTS[usize::from(color)], 1.0, 0.0);
            put(art::GEMS_BLASTER, 0.98 + 0.08 * pulse, if power == Power::Column { FRAC_PI_2 } else { 0.0 });
        }
    }
}
