//! One thing to draw.

use glam::Vec2;

use super::Paint;
use super::atlas::{Picture, SHEETS, Sheet};

/// `shaders/sprite.wgsl` knows these by their order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Backdrop,
    /// A rectangle with hard edges, so that neighbours meet without a seam.
    Fill,
    Panel,
    Picture,
    Shape,
    Glyph,
}

impl Kind {
    pub fn has_sheet(self) -> bool {
        matches!(self, Self::Picture | Self::Shape | Self::Glyph)
    }
}

/// A parallelogram in device pixels, and what to fill it with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub center: Vec2,
    /// From the centre to the middle of the right edge.
    pub right: Vec2,
    /// From the centre to the middle of the bottom edge.
    pub down: Vec2,
    pub kind: Kind,
    /// Its place in [`SHEETS`]. The sheets of glyphs follow those.
    pub sheet: u16,
    /// x, y, width and height on the sheet. For a panel: radius, stroke and blur, in eighths of a pixel.
    pub source: [u16; 4],
    pub(crate) paint: Paint,
    /// How far a picture is washed to white, out of 255.
    pub whiteness: u8,
    pub is_clipped: bool,
}

impl Sprite {
    pub fn sheet_of_picture(&self) -> Option<&'static Sheet> {
        (self.kind == Kind::Picture).then(|| &SHEETS[usize::from(self.sheet)])
    }

    pub fn shows(&self, picture: Picture) -> bool {
        self.kind == Kind::Picture && self.sheet == picture.sheet && self.source == picture.texels()
    }

    /// Whether it shows any frame or slice of a picture.
    pub fn is_from(&self, picture: Picture) -> bool {
        self.kind == Kind::Picture && picture.sheets().contains(&self.sheet)
    }

    pub fn is_invisible(&self) -> bool {
        self.paint.top.0[3] == 0 && self.paint.bottom.0[3] == 0
    }

    pub fn is_opaque(&self) -> bool {
        self.paint.top.0[3] == 255 && self.paint.bottom.0[3] == 255
    }

    pub fn paint(&self) -> Paint {
        self.paint
    }

    pub fn is_glyph(&self) -> bool {
        self.kind == Kind::Glyph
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
        self.whiteness = (amount * 255.0) as u8;
        self
    }
}
