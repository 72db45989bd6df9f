//! Rasterises glyphs at the very size they are shown, into the free part of the mask page.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, point};
use glam::{Vec2, vec2};

use super::Patch;
use super::atlas::{PAGE_SIZE, SHAPE_ROWS};

static FONTS: LazyLock<[FontRef; 2]> = LazyLock::new(|| {
    let files: [&[u8]; 2] =
        [include_bytes!("../../assets/fonts/latin.ttf"), include_bytes!("../../assets/fonts/chinese.ttf")];
    files.map(|file| FontRef::try_from_slice(file).expect("the embedded fonts are valid"))
});

/// Small text is spaced unevenly unless a glyph can start between pixels.
pub const SUBPIXELS: u8 = 3;

fn find(character: char) -> Option<(&'static FontRef<'static>, GlyphId)> {
    FONTS.iter().map(|font| (font, font.glyph_id(character))).find(|(_, id)| id.0 != 0)
}

pub fn has_glyph(character: char) -> bool {
    find(character).is_some()
}

fn find_or_question_mark(character: char) -> (&'static FontRef<'static>, GlyphId) {
    find(character).unwrap_or_else(|| (&FONTS[0], FONTS[0].glyph_id('?')))
}

/// In ems.
pub fn advance(character: char) -> f32 {
    let (font, id) = find_or_question_mark(character);
    font.h_advance_unscaled(id) / font.units_per_em().unwrap_or(1000.0)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wanted {
    pub character: char,
    /// Half pixels an em.
    pub size: u16,
    pub subpixel: u8,
    /// Half pixels by which the glyph is fattened, to go behind itself as an outline.
    pub spread: u8,
}

#[derive(Clone, Copy)]
pub struct Placed {
    pub texels: [u16; 4],
    /// From the pen on the baseline to the top left corner, in pixels.
    pub offset: Vec2,
}

#[derive(Default)]
pub struct Glyphs {
    placed: HashMap<Wanted, Option<Placed>>,
    /// Each shelf's height and the width taken, from the top down.
    shelves: Vec<[u16; 2]>,
    overflowed: bool,
}

impl Glyphs {
    pub fn clear(&mut self) {
        self.placed.clear();
        self.shelves.clear();
        self.overflowed = false;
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
    pub fn get(&mut self, wanted: Wanted, patches: &mut Vec<Patch>) -> Option<Placed> {
        if let Some(&placed) = self.placed.get(&wanted) {
            return placed;
        }
        let placed = rasterise(wanted).and_then(|(offset, size, coverage)| {
            let at = self.reserve(size)?;
            patches.push(Patch { at, size, coverage });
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

fn rasterise(wanted: Wanted) -> Option<(Vec2, [u16; 2], Vec<u8>)> {
    let (font, id) = find_or_question_mark(wanted.character);
    let scale = f32::from(wanted.size) / 2.0 * font.height_unscaled() / font.units_per_em()?;
    let start = point(f32::from(wanted.subpixel) / f32::from(SUBPIXELS), 0.0);
    let outlined = font.outline_glyph(id.with_scale_and_position(scale, start))?;
    let (bounds, spread) = (outlined.px_bounds(), f32::from(wanted.spread) / 2.0);
    let margin = spread.ceil() as usize + 2;
    let [width, height] = [bounds.width(), bounds.height()].map(|side| side as usize + 2 * margin);
    let mut coverage = vec![0; width * height];
    outlined
        .draw(|x, y, amount| coverage[(y as usize + margin) * width + x as usize + margin] = (amount * 255.0) as u8);
    if spread > 0.0 {
        coverage = fattened(&coverage, width, spread);
    }
    Some((vec2(bounds.min.x, bounds.min.y) - margin as f32, [width as u16, height as u16], coverage))
}

/// The glyph stamped around a circle, which is far cheaper than a true dilation and looks the same.
fn fattened(coverage: &[u8], width: usize, spread: f32) -> Vec<u8> {
    const STAMPS: u8 = 24;
    let mut fat = coverage.to_vec();
    for stamp in 0..STAMPS {
        let offset = (Vec2::from_angle(f32::from(stamp) * TAU / f32::from(STAMPS)) * spread).round().as_ivec2();
        let shift = offset.y as isize * width as isize + offset.x as isize;
        let (to, from) = if shift < 0 { (0, shift.unsigned_abs()) } else { (shift.unsigned_abs(), 0) };
        fat[to..].iter_mut().zip(&coverage[from..]).for_each(|(fat, &thin)| *fat = thin.max(*fat));
    }
    fat
}
