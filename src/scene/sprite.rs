//! One instance of the renderer's quad. `shaders/sprite.wgsl` reads this layout.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::Paint;
use super::atlas::{Picture, Sheet};

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Backdrop,
    /// A rectangle with hard edges, so that neighbours meet without a seam.
    Fill,
    Panel,
    Picture,
    Shape,
    Glyph,
}

/// A parallelogram in device pixels, and what to fill it with.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Sprite {
    pub center: Vec2,
    /// From the centre to the middle of the right edge.
    pub right: Vec2,
    /// From the centre to the middle of the bottom edge.
    pub down: Vec2,
    /// x, y, width and height in the atlas. For a panel: radius, stroke and blur, in eighths of a pixel.
    pub(super) source: [u16; 4],
    pub(super) paint: Paint,
    /// The [`Kind`], the page, how far a picture is washed to white, out of 255, and 1 if it is clipped.
    pub(super) style: [u8; 4],
}

impl Sprite {
    pub fn is_from(&self, sheet: &Sheet) -> bool {
        let is_inside = |axis: usize| u32::from(self.source[axis]).wrapping_sub(sheet.at[axis]) < sheet.size[axis];
        self.style[..2] == [Kind::Picture as u8, sheet.page as u8] && is_inside(0) && is_inside(1)
    }

    pub fn shows(&self, picture: Picture) -> bool {
        self.style[..2] == [Kind::Picture as u8, picture.page as u8] && self.source == picture.texels()
    }

    /// Of the atlas. It is 0 for anything but a picture.
    pub fn page(&self) -> u32 {
        self.style[1].into()
    }

    pub fn paint(&self) -> Paint {
        self.paint
    }

    pub fn is_glyph(&self) -> bool {
        self.style[0] == Kind::Glyph as u8
    }

    pub fn flipped(&mut self, flip: bool) -> &mut Self {
        self.right *= if flip { -1.0 } else { 1.0 };
        self
    }

    /// Clockwise about its centre, in radians.
    pub fn turned(&mut self, angle: f32) -> &mut Self {
        let turn = Vec2::from_angle(angle);
        self.right = turn.rotate(self.right);
        self.down = turn.rotate(self.down);
        self
    }

    pub fn whitened(&mut self, amount: f32) -> &mut Self {
        self.style[2] = (amount * 255.0) as u8;
        self
    }
}
