//! Most of a large panel's pixels are often wasted: an outline only surrounds them, or the next layer of a frame hides
//! them. Such a panel is drawn as four sides round a hollow.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::Vec2;

use crate::scene::{Kind, Sprite};

/// In pixels. A smaller hollow does not pay for three more instances.
const LARGE_HOLLOW: f32 = 1000.0;
/// How many sprites after a panel are tried as its cover. The layers of a frame come close together.
const NEAR: usize = 4;

/// The first of `sprites` as an outline, if it is a panel with a large hollow.
pub fn as_outline(sprites: &[Sprite]) -> Option<Sprite> {
    let (panel, later) = sprites.split_first().filter(|(first, _)| first.kind == Kind::Panel)?;
    let mut outline = *panel;
    if panel.source[1] == 0 {
        let rims = later.iter().take(NEAR).filter_map(|cover| uncovered_rim(panel, cover));
        outline.source[1] = (8.0 * (rims.reduce(f32::min)? + softness(panel))).ceil() as u16;
    }
    (hollow_area(&outline) >= LARGE_HOLLOW).then_some(outline)
}

/// How far in from its edge a panel may still show, if `cover` is solid and both are upright.
fn uncovered_rim(panel: &Sprite, cover: &Sprite) -> Option<f32> {
    let is_upright = |sprite: &Sprite| sprite.right.y == 0.0 && sprite.down.x == 0.0;
    let is_solid = cover.kind == Kind::Panel && cover.source[1] == 0 && cover.is_opaque();
    (is_solid && is_upright(panel) && is_upright(cover) && cover.is_clipped == panel.is_clipped).then(|| {
        let beyond = (panel.center - cover.center).abs() + half_size(panel) - half_size(cover);
        (beyond.max_element() + softness(cover) + corner_inset(radius(cover))).max(0.0)
    })
}

/// In pixels, of the rectangle that the shader leaves out of an outline.
fn hollow_area(outline: &Sprite) -> f32 {
    let band = f32::from(outline.source[1]) / 8.0 + softness(outline);
    let inset = band + corner_inset((radius(outline) - band).max(0.0));
    4.0 * (half_size(outline) - inset).max(Vec2::ZERO).element_product()
}

/// How far in from a rounded rectangle's edge a plain one must lie, to be inside its corners.
fn corner_inset(radius: f32) -> f32 {
    (1.0 - FRAC_1_SQRT_2) * radius
}

fn half_size(sprite: &Sprite) -> Vec2 {
    Vec2::new(sprite.right.length(), sprite.down.length())
}

fn radius(panel: &Sprite) -> f32 {
    (f32::from(panel.source[0]) / 8.0).min(half_size(panel).min_element())
}

/// How far a panel's edge reaches either way.
fn softness(panel: &Sprite) -> f32 {
    (f32::from(panel.source[2]) / 8.0).max(0.7)
}

/// The pixels that are shaded for these sprites, with any that lie off the screen.
pub fn shaded_area(sprites: &[Sprite]) -> f32 {
    let area_of = |(index, sprite): (usize, &Sprite)| {
        let margin = if sprite.kind == Kind::Panel { softness(sprite) } else { 0.0 };
        let hollow = as_outline(&sprites[index..]).map_or(0.0, |outline| hollow_area(&outline));
        4.0 * (half_size(sprite) + margin).element_product() - hollow
    };
    sprites.iter().enumerate().filter(|(_, sprite)| !sprite.is_invisible()).map(area_of).sum()
}
