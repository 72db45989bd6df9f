//! A sprite, or a piece of one, as the GPU takes it. `shaders/sprite.wgsl` reads this layout.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, vec2};

use crate::scene::{Kind, Paint, Sprite};

/// The pixels that one more instance must save to be worth its cost.
pub const PIXELS_A_PIECE: f32 = 500.0;

/// A four-cornered part of a sprite, in the order of a triangle strip. Pieces that share two corners meet with no seam.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Piece {
    across: [i8; 4],
    down: [i8; 4],
}

impl Piece {
    /// From a sprite's centre to its edge, which for a panel takes in its blur.
    pub const EDGE: f32 = 127.0;
    pub const WHOLE: Self = Self { across: [-127, 127, -127, 127], down: [-127, -127, 127, 127] };

    pub fn new(corners: [Vec2; 4]) -> Self {
        Self { across: corners.map(|corner| corner.x as i8), down: corners.map(|corner| corner.y as i8) }
    }

    /// From -1 to 1.
    fn corners(self) -> [Vec2; 4] {
        std::array::from_fn(|index| vec2(self.across[index].into(), self.down[index].into()) / Self::EDGE)
    }

    /// The part of its sprite that it covers.
    pub fn share(self) -> f32 {
        let [first, second, third, fourth] = self.corners();
        (fourth - first).perp_dot(third - second).abs() / 8.0
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Instance {
    center: Vec2,
    right: Vec2,
    down: Vec2,
    /// In eighths: x, y, width and height in the atlas, or a panel's radius, stroke and blur.
    source: [u16; 4],
    paint: Paint,
    /// The kind, the whiteness, 1 if it is clipped, and padding.
    style: [u8; 4],
    piece: Piece,
}

impl Instance {
    pub const ATTRIBUTES: [wgpu::VertexAttribute; 9] = wgpu::vertex_attr_array![
        0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Uint16x4, 4 => Unorm8x4, 5 => Unorm8x4, 6 => Uint8x4,
        7 => Snorm8x4, 8 => Snorm8x4,
    ];

    #[inline]
    pub fn new(sprite: &Sprite, source: [u16; 4], piece: Piece) -> Self {
        let Sprite { center, right, down, kind, whiteness, is_clipped, .. } = *sprite;
        let style = [kind as u8, whiteness, is_clipped.into(), 0];
        Self { center, right, down, source, paint: sprite.paint(), style, piece }
    }

    pub fn has_sheet(&self) -> bool {
        self.style[0] > Kind::Panel as u8
    }

    /// In pixels, before any clipping.
    pub fn corners(&self) -> [Vec2; 4] {
        let margin = if self.style[0] == Kind::Panel as u8 { softness(self.source) } else { 0.0 };
        let [right, down] = [self.right, self.down].map(|half| half + margin * half.normalize_or_zero());
        self.piece.corners().map(|corner| self.center + corner.x * right + corner.y * down)
    }
}

/// How far a panel's edge reaches either way, in pixels.
pub fn softness(source: [u16; 4]) -> f32 {
    (f32::from(source[2]) / 8.0).max(0.7)
}
