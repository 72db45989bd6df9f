//! A sprite as the GPU takes it. `shaders/sprite.wgsl` reads this layout.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::scene::{Kind, Paint, Sprite};

/// An outline is drawn as four sides once its hollow has this many pixels.
const LARGE_HOLLOW: f32 = 1000.0;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Instance {
    center: Vec2,
    right: Vec2,
    down: Vec2,
    /// In eighths: x, y, width and height in the atlas, or a panel's radius, stroke and blur.
    source: [u16; 4],
    paint: Paint,
    /// The kind, the side of an outline from 1 to 4 or 0 for the whole, the whiteness, and 1 if it is clipped.
    style: [u8; 4],
}

impl Instance {
    pub const ATTRIBUTES: [wgpu::VertexAttribute; 7] = wgpu::vertex_attr_array![
        0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Uint16x4, 4 => Unorm8x4, 5 => Unorm8x4, 6 => Uint8x4,
    ];

    #[inline]
    pub fn new(sprite: &Sprite, source: [u16; 4]) -> Self {
        let Sprite { center, right, down, paint, kind, whiteness, is_clipped, .. } = *sprite;
        Self { center, right, down, source, paint, style: [kind as u8, 0, whiteness, is_clipped.into()] }
    }

    /// The four sides of an outline, which leave out the pixels that it only surrounds.
    pub fn sides(self) -> [Self; 4] {
        let [kind, _, whiteness, is_clipped] = self.style;
        [1, 2, 3, 4].map(|side| Self { style: [kind, side, whiteness, is_clipped], ..self })
    }
}

pub fn has_large_hollow(sprite: &Sprite) -> bool {
    sprite.kind == Kind::Panel && sprite.source[1] > 0 && hollow_area(sprite) >= LARGE_HOLLOW
}

/// In pixels, of the rectangle that the shader leaves out of an outline.
fn hollow_area(sprite: &Sprite) -> f32 {
    let half_size = half_size(sprite);
    let [radius, stroke, ..] = sprite.source.map(|eighths| f32::from(eighths) / 8.0);
    let band = stroke + softness(sprite);
    let inner_radius = (radius.min(half_size.min_element()) - band).max(0.0);
    let inset = band + (1.0 - std::f32::consts::FRAC_1_SQRT_2) * inner_radius;
    4.0 * (half_size - inset).max(Vec2::ZERO).element_product()
}

fn half_size(sprite: &Sprite) -> Vec2 {
    Vec2::new(sprite.right.length(), sprite.down.length())
}

/// How far a panel's edge reaches either way.
fn softness(sprite: &Sprite) -> f32 {
    (f32::from(sprite.source[2]) / 8.0).max(0.7)
}

/// The pixels that are shaded for it, with any that lie off the screen.
pub fn shaded_area(sprite: &Sprite) -> f32 {
    if sprite.is_invisible() {
        return 0.0;
    }
    let margin = if sprite.kind == Kind::Panel { softness(sprite) } else { 0.0 };
    let whole = 4.0 * (half_size(sprite) + margin).element_product();
    if has_large_hollow(sprite) { whole - hollow_area(sprite) } else { whole }
}
