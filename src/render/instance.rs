//! A sprite as the GPU takes it. `shaders/sprite.wgsl` reads this layout.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use crate::scene::{Paint, Sprite};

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
