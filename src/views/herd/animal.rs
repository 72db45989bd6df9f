//! Draws an animal of any length.

use glam::{Affine2, Mat2, Vec2, vec2};

use super::palette::palette;
use crate::rules::herd::Kind;
use crate::scene::atlas::{self as art, Picture};
use crate::scene::{Canvas, Color, Rect, Sound};

pub struct AnimalArt {
    /// One cell long. It is also the kind's portrait.
    pub short: Picture,
    /// Three cells long. The middle one repeats in a longer animal.
    long: Picture,
    pub running: Picture,
    /// Large, for its skill. A kind that has none has only its running size.
    pub star: Picture,
}

pub fn art_of(kind: Kind) -> AnimalArt {
    let pictures = |short, long, running, star| AnimalArt { short, long, running, star };
    match kind {
        Kind::Ostrich => pictures(art::OSTRICH_SHORT, art::OSTRICH_LONG, art::OSTRICH_RUN, art::OSTRICH_STAR),
        Kind::Zebra => pictures(art::ZEBRA_SHORT, art::ZEBRA_LONG, art::ZEBRA_RUN, art::ZEBRA_STAR),
        Kind::Deer => pictures(art::DEER_SHORT, art::DEER_LONG, art::DEER_RUN, art::DEER_STAR),
        Kind::Elephant => pictures(art::ELEPHANT_SHORT, art::ELEPHANT_LONG, art::ELEPHANT_RUN, art::ELEPHANT_STAR),
        Kind::Lion => pictures(art::LION_SHORT, art::LION_LONG, art::LION_RUN, art::LION_STAR),
        Kind::Bear => pictures(art::BEAR_SHORT, art::BEAR_LONG, art::BEAR_RUN, art::BEAR_STAR),
        Kind::Buffalo => pictures(art::BUFFALO_SHORT, art::BUFFALO_LONG, art::BUFFALO_RUN, art::BUFFALO_RUN),
        // A cleared egg hatches, and a written one of any length is a row of eggs.
        Kind::Egg => pictures(art::EGG_SHORT, art::EGG_SHORT, art::OSTRICH_RUN, art::OSTRICH_RUN),
    }
}

pub fn voice_of(kind: Kind) -> Sound {
    match kind {
        Kind::Ostrich | Kind::Egg => Sound::Ostrich,
        Kind::Zebra => Sound::Zebra,
        Kind::Deer => Sound::Deer,
        Kind::Elephant => Sound::Elephant,
        Kind::Lion => Sound::Lion,
        Kind::Bear => Sound::Bear,
        Kind::Buffalo => Sound::Buffalo,
    }
}

/// How an animal looks at this moment.
#[derive(Clone, Copy)]
pub struct AnimalLook {
    /// About its middle.
    pub zoom: f32,
    /// How much it is flattened onto its feet.
    pub squash: f32,
    /// How far its back is ahead of its feet, in cells.
    pub lean: f32,
    pub whiteness: f32,
    pub tint: Color,
    pub eyes_shut: bool,
    /// A goal asks for it, so it wears a badge or, if it is a buffalo, ropes.
    pub is_wanted: bool,
}

impl AnimalLook {
    pub const AT_REST: Self = Self {
        zoom: 1.0,
        squash: 0.0,
        lean: 0.0,
        whiteness: 0.0,
        tint: Color::WHITE,
        eyes_shut: false,
        is_wanted: false,
    };

    pub fn tinted(tint: Color) -> Self {
        Self { tint, ..Self::AT_REST }
    }
}

/// Sets an animal off from the grass, and shows which cells a slight one takes.
pub fn draw_shadow(canvas: &mut Canvas, rect: Rect, zoom: f32) {
    let cell = rect.height();
    let shadow = rect.inset(0.04 * cell).moved(0.02 * cell, 0.04 * cell).scaled(zoom);
    canvas.blur(shadow, 0.25 * cell, 0.06 * cell, palette(canvas.theme).pen_shadow);
}

/// Fills `rect`, which is one cell high, with as many slices as fit it best.
pub fn draw(canvas: &mut Canvas, kind: Kind, rect: Rect, look: AnimalLook) {
    let cells = rect.width() / rect.height();
    let slices = cells.round().max(1.0) as usize;
    // A long animal bulges by no more than a short one, or it would cover its neighbours.
    let widening = look.zoom.min(1.0) + ((look.zoom - 1.0).max(0.0) + look.squash * 0.7) / cells.max(1.0);
    let shape = Mat2::from_cols(vec2(widening, 0.0), vec2(-look.lean, look.zoom * (1.0 - look.squash)));
    let foot = rect.at(0.5, 0.5 + look.zoom / 2.0);
    let saved = canvas.transformed(Affine2::from_mat2_translation(shape, foot), 1.0);
    let body = Rect::standing(Vec2::ZERO, rect.size());
    let pictures = art_of(kind);
    let short = pictures.short.frame(look.eyes_shut.into());
    let long = pictures.long.frame(look.eyes_shut.into());
    for index in 0..slices {
        let picture = if slices == 1 || kind == Kind::Egg {
            short
        } else if index == 0 {
            long.slice(0, 3)
        } else if index + 1 < slices {
            long.slice(1, 3)
        } else {
            long.slice(2, 3)
        };
        canvas.tinted(picture, body.cell(index, [slices, 1], 0.0), look.tint).whitened(look.whiteness);
    }
    if look.is_wanted {
        mark_wanted(canvas, kind, body, slices, look.tint);
    }
    canvas.restore(saved);
}

/// A buffalo has a rope for each clear that it still takes. All marks keep to the left of a cell, clear of the face.
fn mark_wanted(canvas: &mut Canvas, kind: Kind, body: Rect, cells: usize, tint: Color) {
    let side = body.height();
    if kind != Kind::Buffalo {
        canvas.tinted(art::DRIVE_BADGE, Rect::square(body.min + 0.24 * side, 0.52 * side), tint);
        return;
    }
    for index in 0..cells {
        let middle = body.cell(index, [cells, 1], 0.0).at(if index + 1 < cells { 0.45 } else { 0.16 }, 0.5);
        canvas.tinted(art::DRIVE_TETHER, Rect::around(middle, vec2(art::DRIVE_TETHER.aspect(), 1.0) * side), tint);
    }
}
