//! Draws an animal of any length in any pose.

use glam::{Affine2, Mat2, Vec2, vec2};

use crate::rules::herd::Kind;
use crate::scene::atlas::{self as art, Picture};
use crate::scene::{Canvas, Color, Rect};

/// One cell long, three cells long, and running.
fn pictures(kind: Kind) -> [Picture; 3] {
    match kind {
        Kind::Ostrich => [art::OSTRICH_SHORT, art::OSTRICH_LONG, art::OSTRICH_RUN],
        Kind::Zebra => [art::ZEBRA_SHORT, art::ZEBRA_LONG, art::ZEBRA_RUN],
        Kind::Deer => [art::DEER_SHORT, art::DEER_LONG, art::DEER_RUN],
        Kind::Elephant => [art::ELEPHANT_SHORT, art::ELEPHANT_LONG, art::ELEPHANT_RUN],
        Kind::Lion => [art::LION_SHORT, art::LION_LONG, art::LION_RUN],
        Kind::Bear => [art::BEAR_SHORT, art::BEAR_LONG, art::BEAR_RUN],
        Kind::Buffalo => [art::BUFFALO_SHORT, art::BUFFALO_LONG, art::BUFFALO_RUN],
        // A cleared egg hatches, and a written one of any length is a row of eggs.
        Kind::Egg => [art::EGG_SHORT, art::EGG_SHORT, art::OSTRICH_RUN],
    }
}

pub fn portrait(kind: Kind) -> Picture {
    pictures(kind)[0]
}

pub fn run_cycle(kind: Kind) -> Picture {
    pictures(kind)[2]
}

#[derive(Clone, Copy)]
pub struct Pose {
    /// About its middle.
    pub zoom: f32,
    /// How much it is flattened onto its feet.
    pub squash: f32,
    /// How far its back is ahead of its feet, in cells.
    pub lean: f32,
    pub whiteness: f32,
    pub tint: Color,
    pub eyes_shut: bool,
}

impl Default for Pose {
    fn default() -> Self {
        Self { zoom: 1.0, squash: 0.0, lean: 0.0, whiteness: 0.0, tint: Color::WHITE, eyes_shut: false }
    }
}

/// Fills `rect`, which is one cell high, with as many slices as fit it best.
pub fn draw(canvas: &mut Canvas, kind: Kind, rect: Rect, pose: Pose) {
    let cells = rect.width() / rect.height();
    let slices = cells.round().max(1.0) as usize;
    // A long animal bulges by no more than a short one, or it would cover its neighbours.
    let widening = pose.zoom.min(1.0) + ((pose.zoom - 1.0).max(0.0) + pose.squash * 0.7) / cells.max(1.0);
    let shape = Mat2::from_cols(vec2(widening, 0.0), vec2(-pose.lean, pose.zoom * (1.0 - pose.squash)));
    let foot = rect.at(0.5, 0.5 + pose.zoom / 2.0);
    let saved = canvas.transformed(Affine2::from_mat2_translation(shape, foot), 1.0);
    let body = Rect::standing(Vec2::ZERO, rect.size());
    let [short, long, _] = pictures(kind).map(|picture| picture.frame(pose.eyes_shut.into()));
    for index in 0..slices {
        let picture = match index {
            _ if slices == 1 || kind == Kind::Egg => short,
            0 => long.slice(0, 3),
            _ => long.slice(if index + 1 < slices { 1 } else { 2 }, 3),
        };
        canvas.tinted(picture, body.cell(index, [slices, 1], 0.0), pose.tint).whitened(pose.whiteness);
    }
    canvas.restore(saved);
}
