//! Draws one gem.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::vec2;

use crate::rules::gems::{COLORS, Gem, Power};
use crate::scene::atlas::{self as art, Picture};
use crate::scene::{Canvas, Color, Rect};

pub const PICTURES: [Picture; COLORS] =
    [art::GEMS_A, art::GEMS_B, art::GEMS_C, art::GEMS_D, art::GEMS_E, art::GEMS_F, art::GEMS_G];

pub const WHITE: u8 = 6;
/// By the hits that they still take.
pub const CRATES: [Picture; 3] = [art::GEMS_CRATE_1, art::GEMS_CRATE_2, art::GEMS_CRATE_3];

/// How a gem looks at this moment.
#[derive(Clone, Copy)]
pub struct GemLook {
    pub scale: f32,
    pub opacity: f32,
    pub whiteness: f32,
    /// How much wider and lower than usual it is.
    pub squash: f32,
}

impl GemLook {
    pub const AT_REST: Self = Self { scale: 1.0, opacity: 1.0, whiteness: 0.0, squash: 0.0 };
}

pub fn draw_at_rest(canvas: &mut Canvas, gem: Gem, cell: Rect) {
    draw(canvas, gem, cell, GemLook::AT_REST, 1.0);
}

/// `pulse` swings between 0 and 1, and animates the specials.
pub fn draw(canvas: &mut Canvas, gem: Gem, cell: Rect, look: GemLook, pulse: f32) {
    if look.scale <= 0.0 || look.opacity <= 0.0 {
        return;
    }
    let side = 0.95 * cell.width() * look.scale;
    let size = side * vec2(1.0 + look.squash, 1.0 - look.squash);
    let place = Rect::standing(cell.center() + vec2(0.0, side / 2.0), size);
    let tint = Color::WHITE.faded(look.opacity);
    let mut draw_layer = |picture, scale: f32, angle: f32| {
        canvas.tinted(picture, place.scaled(scale), tint).whitened(look.whiteness).turned(angle);
    };
    match gem {
        Gem::Stone => draw_layer(art::GEMS_STONE, 1.02, 0.0),
        Gem::Crate(hits) => draw_layer(CRATES[usize::from(hits) - 1], 1.07, 0.0),
        Gem::Moss => draw_layer(art::GEMS_MOSS, 1.08, 0.0),
        Gem::Fossil => draw_layer(art::GEMS_FOSSIL, 1.04, 0.0),
        Gem::Colored(color, Power::Moth) => {
            let wings = Rect::around(place.center(), place.size() * vec2(0.86 + 0.2 * pulse, 1.06));
            canvas.tinted(art::GEMS_MOTH, wings, tint).whitened(look.whiteness);
            canvas.tinted(PICTURES[usize::from(color)], place.scaled(0.68), tint).whitened(look.whiteness);
        }
        Gem::Prism => draw_layer(art::GEMS_PRISM, 1.0 + 0.06 * pulse, TAU / 40.0 * (pulse - 1.0)),
        Gem::Colored(color, Power::Plain) => draw_layer(PICTURES[usize::from(color)], 1.0, 0.0),
        Gem::Colored(color, Power::Bomb) => {
            draw_layer(art::GEMS_BOMB, 1.12 + 0.1 * pulse, 0.12 * pulse);
            draw_layer(PICTURES[usize::from(color)], 0.86, 0.0);
            draw_layer(art::GEMS_FUSE, 1.0, 0.0);
        }
        Gem::Colored(color, power @ (Power::Row | Power::Column)) => {
            let angle = if power == Power::Column { FRAC_PI_2 } else { 0.0 };
            draw_layer(PICTURES[usize::from(color)], 1.0, 0.0);
            draw_layer(art::GEMS_BLASTER, 0.98 + 0.08 * pulse, angle);
        }
    }
}
