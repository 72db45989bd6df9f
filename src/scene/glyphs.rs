//! Keeps glyphs, at the very size they are shown, on sheets of their own.

use std::collections::HashMap;

use glam::Vec2;

use super::Shelves;
use super::atlas::{GLYPH_SHEET_SIZE, GLYPH_SHEETS, SHEETS};
use super::font::{GlyphKey, GlyphRasteriser, has_glyph};

#[derive(Clone, Copy)]
pub struct Patch {
    pub sheet: u16,
    /// x, y, width and height.
    pub texels: [u16; 4],
}

/// Glyphs that are new to their sheets.
pub struct Patches {
    places: Vec<Patch>,
    coverage: Vec<u8>,
}

impl Default for Patches {
    fn default() -> Self {
        Self { places: Vec::with_capacity(256), coverage: Vec::with_capacity(1 << 18) }
    }
}

impl Patches {
    /// Each one, and a byte for each of its texels.
    pub fn iter(&self) -> impl Iterator<Item = (Patch, &[u8])> {
        let mut rest = &self.coverage[..];
        self.places.iter().filter_map(move |&patch| {
            let [_, _, width, height] = patch.texels.map(usize::from);
            Some((patch, rest.split_off(..width * height)?))
        })
    }

    pub fn clear(&mut self) {
        self.places.clear();
        self.coverage.clear();
    }
}

#[derive(Clone, Copy)]
pub struct Placed {
    pub sheet: u16,
    pub texels: [u16; 4],
    /// From the pen on the baseline to the top left corner, in pixels.
    pub offset: Vec2,
}

pub struct Glyphs {
    placed: HashMap<GlyphKey, Option<Placed>>,
    sheets: [Shelves; GLYPH_SHEETS],
    overflowed: bool,
    /// A character of this picture is in none of the fonts that are here.
    pub lacks_character: bool,
    /// The code of the language whose forms of the characters these are.
    language: &'static str,
    rasteriser: GlyphRasteriser,
}

impl Default for Glyphs {
    fn default() -> Self {
        Self {
            placed: HashMap::with_capacity(1500),
            sheets: std::array::from_fn(|_| Shelves::new([GLYPH_SHEET_SIZE; 2])),
            overflowed: false,
            lacks_character: false,
            language: "en",
            rasteriser: GlyphRasteriser::default(),
        }
    }
}

impl Glyphs {
    pub fn clear(&mut self) {
        self.placed.clear();
        self.sheets.iter_mut().for_each(Shelves::clear);
        self.overflowed = false;
    }

    pub fn set_language(&mut self, code: &'static str) {
        if std::mem::replace(&mut self.language, code) != code {
            self.clear();
        }
    }

    /// Resizing leaves the sheets full of sizes that are no longer shown. Between pictures, they can start again.
    pub fn make_room(&mut self) {
        if self.overflowed {
            self.clear();
        }
    }

    /// Whether a glyph of this picture found no room, so that the picture must be drawn again.
    pub fn overflowed(&self) -> bool {
        self.overflowed
    }

    /// `None` for a blank.
    pub fn get(&mut self, wanted: GlyphKey, patches: &mut Patches) -> Option<Placed> {
        if let Some(&placed) = self.placed.get(&wanted) {
            return placed;
        }
        // Its font may yet arrive, so the stand-in is not kept under its name.
        if !has_glyph(wanted.character) {
            self.lacks_character = true;
            return self.get(GlyphKey { character: '?', ..wanted }, patches);
        }
        let before = patches.coverage.len();
        let placed =
            self.rasteriser.rasterise(wanted, self.language, &mut patches.coverage).and_then(|(offset, size)| {
                let Some((sheet, at)) = self.reserve(size) else {
                    patches.coverage.truncate(before);
                    return None;
                };
                patches.places.push(Patch { sheet, texels: [at[0], at[1], size[0], size[1]] });
                // The outermost pixels are blank, and only there for filtering to read.
                Some(Placed { sheet, texels: [at[0] + 1, at[1] + 1, size[0] - 2, size[1] - 2], offset: offset + 1.0 })
            });
        self.placed.insert(wanted, placed);
        placed
    }

    fn reserve(&mut self, size: [u16; 2]) -> Option<(u16, [u16; 2])> {
        let mut sheets = (SHEETS.len() as u16..).zip(&mut self.sheets);
        let place = sheets.find_map(|(sheet, shelves)| Some((sheet, shelves.reserve(size)?)));
        self.overflowed |= place.is_none();
        place
    }
}
