//! Most of a large panel's pixels are often wasted: an outline only surrounds them, the next layer of a frame hides
//! them, or they lie beyond its round corners. Such a panel is drawn as a ring of pieces round a hollow.

use std::f32::consts::FRAC_1_SQRT_2;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::instance::{PIXELS_A_PIECE, Piece, softness};
use crate::scene::{Kind, Sprite};

/// How many sprites after a panel are tried as its cover. The layers of a frame come close together.
const NEAR: usize = 4;
/// In pixels. A corner of a larger radius is followed in three steps, and any other is left square.
const WIDE_CORNER: f32 = 32.0;
/// The ways from the centre of the bottom right corner to the ends of its pieces, clockwise.
const SQUARE_CORNER: &[Vec2] = &[Vec2::splat(FRAC_1_SQRT_2)];
const ROUND_CORNER: &[Vec2] = &[vec2(0.965_926, 0.258_819), Vec2::splat(FRAC_1_SQRT_2), vec2(0.258_819, 0.965_926)];

pub type Ring = ArrayVec<Piece, { 4 * ROUND_CORNER.len() }>;

/// The pieces of `panel`, if they save enough. `later` is the sprites that are drawn after it.
pub fn ring_of(panel: &Sprite, later: &[Sprite]) -> Option<Ring> {
    let softness = softness(panel.source);
    let area = 4.0 * (half_size(panel) + softness).element_product();
    if panel.kind != Kind::Panel || area < 4.0 * PIXELS_A_PIECE {
        return None;
    }
    let rims = later.iter().take(NEAR).filter_map(|cover| uncovered_rim(panel, cover));
    let stroke = (panel.source[1] > 0).then(|| f32::from(panel.source[1]) / 8.0 + softness);
    let ring = ring(panel, rims.chain(stroke).fold(f32::MAX, f32::min));
    let saved = area * (1.0 - ring.iter().map(|piece| piece.share()).sum::<f32>());
    (saved >= PIXELS_A_PIECE * ring.len() as f32).then_some(ring)
}

/// Pieces that cover a panel as far as `depth` in from its edge.
fn ring(panel: &Sprite, depth: f32) -> Ring {
    let (half_size, radius, softness) = (half_size(panel), radius(panel), softness(panel.source));
    // The shader clips by moving corners up or down, which would tilt a slanting edge.
    let ways = if radius + softness > WIDE_CORNER && !panel.is_clipped { ROUND_CORNER } else { SQUARE_CORNER };
    let scale = Piece::EDGE / (half_size + softness);
    let mut ends = ArrayVec::<[Vec2; 2], { 4 * ROUND_CORNER.len() }>::new();
    for (quarter, side) in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)].into_iter().enumerate()
    {
        for way in ways {
            let way = if quarter % 2 == 0 { *way } else { vec2(way.y, way.x) };
            let outer = half_size - radius + way * (radius + softness) / ways[0].x;
            let inner = half_size - radius.max(depth) + way * (radius - depth).max(0.0);
            let inner = if inner.min_element() > 0.0 { inner } else { Vec2::ZERO };
            ends.push([(outer * scale).ceil().min(Vec2::splat(Piece::EDGE)) * side, (inner * scale).floor() * side]);
        }
    }
    let pairs = ends.iter().zip(ends.iter().cycle().skip(1));
    pairs
        .map(|(&[outer, inner], &[next_outer, next_inner])| Piece::new([outer, next_outer, inner, next_inner]))
        .collect()
}

/// How far in from its edge a panel may still show, if `cover` is solid and both are upright.
fn uncovered_rim(panel: &Sprite, cover: &Sprite) -> Option<f32> {
    let is_upright = |sprite: &Sprite| sprite.right.y == 0.0 && sprite.down.x == 0.0;
    let is_solid = cover.kind == Kind::Panel && cover.source[1] == 0 && cover.is_opaque();
    (is_solid && is_upright(panel) && is_upright(cover) && cover.is_clipped == panel.is_clipped).then(|| {
        let beyond = (panel.center - cover.center).abs() + half_size(panel) - half_size(cover);
        let corner_inset = (1.0 - FRAC_1_SQRT_2) * radius(cover);
        (beyond.max_element() + softness(cover.source) + corner_inset).max(0.0)
    })
}

fn half_size(sprite: &Sprite) -> Vec2 {
    Vec2::new(sprite.right.length(), sprite.down.length())
}

fn radius(panel: &Sprite) -> f32 {
    (f32::from(panel.source[0]) / 8.0).min(half_size(panel).min_element())
}
