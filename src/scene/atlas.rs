//! Where each baked drawing lies. A sheet is one PNG file: a row of a picture's frames, or a shape.

use std::ops::Range;

use crate::assets::Pack;

/// Glyphs are drawn onto this many more sheets, of this many texels a side.
pub const GLYPH_SHEETS: usize = 10;
pub const GLYPH_SHEET_SIZE: u16 = 512;

/// A full-colour drawing of one or more frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picture {
    /// That of the first frame.
    pub sheet: u16,
    left: u16,
    size: [u16; 2],
    pitch: u16,
    frames_a_sheet: u16,
    pub frames: u16,
}

impl Picture {
    pub const fn frame(self, index: u16) -> Self {
        let index = index % self.frames;
        let left = self.left + index % self.frames_a_sheet * self.pitch;
        Self { sheet: self.sheet + index / self.frames_a_sheet, left, frames: 1, ..self }
    }

    pub fn sheets(self) -> Range<u16> {
        self.sheet..self.sheet + self.frames.div_ceil(self.frames_a_sheet)
    }

    /// The frame for `cycles` runs through the sheet.
    pub fn cycled(self, cycles: f64) -> Self {
        self.frame((cycles.rem_euclid(1.0) * f64::from(self.frames)) as u16)
    }

    /// One of `count` upright strips of equal width.
    pub const fn slice(self, index: u16, count: u16) -> Self {
        let width = self.size[0] / count;
        Self { left: self.left + index * width, size: [width, self.size[1]], ..self }
    }

    pub fn aspect(self) -> f32 {
        f32::from(self.size[0]) / f32::from(self.size[1])
    }

    pub fn texels(self) -> [u16; 4] {
        [self.left, 0, self.size[0], self.size[1]]
    }
}

/// A silhouette, which takes any colour and stays sharp at any size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub sheet: u16,
    size: [u16; 2],
}

impl Shape {
    pub fn aspect(self) -> f32 {
        f32::from(self.size[0]) / f32::from(self.size[1])
    }

    /// Its sheet has a border of one texel.
    pub fn texels(self) -> [u16; 4] {
        [1, 1, self.size[0], self.size[1]]
    }
}

pub struct Sheet {
    pub pack: &'static str,
    file: &'static str,
}

impl Sheet {
    /// `None` until its pack is here.
    pub fn png(&self) -> Option<&'static [u8]> {
        Pack::named(self.pack)?.file(self.file)
    }
}

include!("../../assets/baked/atlas.rs");
