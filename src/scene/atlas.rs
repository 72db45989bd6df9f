//! Where each baked drawing lies. Pictures are on colour pages; shapes and glyphs share one grey mask page.

use crate::assets::Pack;

pub const PAGE_SIZE: u16 = 2048;

/// A full-colour drawing, as a grid of one or more frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picture {
    pub page: u16,
    at: [u16; 2],
    size: [u16; 2],
    pitch: [u16; 2],
    columns: u16,
    pub frames: u16,
}

impl Picture {
    pub const fn frame(self, index: u16) -> Self {
        let index = index % self.frames;
        let at = [self.at[0] + index % self.columns * self.pitch[0], self.at[1] + index / self.columns * self.pitch[1]];
        Self { at, frames: 1, ..self }
    }

    /// The frame for `cycles` runs through the sheet.
    pub fn cycled(self, cycles: f64) -> Self {
        self.frame((cycles.rem_euclid(1.0) * f64::from(self.frames)) as u16)
    }

    /// One of `count` upright strips of equal width.
    pub const fn slice(self, index: u16, count: u16) -> Self {
        let width = self.size[0] / count;
        Self { at: [self.at[0] + index * width, self.at[1]], size: [width, self.size[1]], ..self }
    }

    pub fn aspect(self) -> f32 {
        f32::from(self.size[0]) / f32::from(self.size[1])
    }

    pub fn texels(self) -> [u16; 4] {
        [self.at[0], self.at[1], self.size[0], self.size[1]]
    }
}

/// A silhouette, which takes any colour and stays sharp at any size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    at: [u16; 2],
    size: [u16; 2],
}

impl Shape {
    pub fn aspect(self) -> f32 {
        f32::from(self.size[0]) / f32::from(self.size[1])
    }

    pub fn texels(self) -> [u16; 4] {
        [self.at[0], self.at[1], self.size[0], self.size[1]]
    }
}

/// A baked image, and where on which page it goes.
pub struct Sheet {
    pub page: u32,
    pub at: [u32; 2],
    pub size: [u32; 2],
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
