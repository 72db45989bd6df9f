//! Keeps glyphs, at the very size they are shown, in the free part of the mask page.

use std::collections::HashMap;

use glam::Vec2;

use super::atlas::{PAGE_SIZE, SHAPE_ROWS};
use super::font::{GlyphKey, GlyphRasteriser, has_glyph};

/// Glyphs that are new to the mask page.
pub struct Patches {
    places: Vec<[u16; 4]>,
    coverage: Vec<u8>,
}

impl Default for Patches {
    fn default() -> Self {
        Self { places: Vec::with_capacity(256), coverage: Vec::with_capacity(1 << 18) }
    }
}

impl Patches {
    /// Each one's x, y, width and height on the page, and a byte for each of those texels.
    pub fn iter(&self) -> impl Iterator<Item = ([u16; 4], &[u8])> {
        let mut rest = &self.coverage[..];
        self.places
            .iter()
            .filter_map(move |&place| Some((place, rest.split_off(..usize::from(place[2]) * usize::from(place[3]))?)))
    }

    pub fn clear(&mut self) {
        self.places.clear();
        self.coverage.clear();
    }
}

#[derive(Clone, Copy)]
pub struct Placed {
    pub texels: [u16; 4],
    /// From the pen on the baseline to the top left corner, in pixels.
    pub offset: Vec2,
}

pub struct Glyphs {
    placed: HashMap<GlyphKey, Option<Placed>>,
    /// Each shelf's height and the width taken, from the top down.
    shelves: Vec<[u16; 2]>,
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
            shelves: Vec::with_capacity(64),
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
        self.shelves.clear();
        self.overflowed = false;
    }

    pub fn set_language(&mut self, code: &'static str) {
        if std::mem::replace(&mut self.language, code) != code {
            self.clear();
        }
    }

    /// Resizing leaves the page full of sizes that are no longer shown. Between pictures, it can start again.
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
                let Some(at) = self.reserve(size) else {
                    patches.coverage.truncate(before);
                    return None;
                };
                patches.places.push([at[0], at[1], size[0], size[1]]);
                // The outermost pixels are blank, and only there for filtering to read.
                Some(Placed { texels: [at[0] + 1, at[1] + 1, size[0] - 2, size[1] - 2], offset: offset + 1.0 })
            });
        self.placed.insert(wanted, placed);
        placed
    }

    fn reserve(&mut self, [width, height]: [u16; 2]) -> Option<[u16; 2]> {
        let height = height.next_multiple_of(8);
        let mut y = SHAPE_ROWS;
        for [shelf_height, taken] in &mut self.shelves {
            if *shelf_height == height && *taken + width <= PAGE_SIZE {
                *taken += width;
                return Some([*taken - width, y]);
            }
            y += *shelf_height;
        }
        if y + height > PAGE_SIZE {
            self.overflowed = true;
            return None;
        }
        self.shelves.push([height, width]);
        Some([0, y])
    }
}
