//! The fonts, and a glyph of them as pixels.

use std::f32::consts::TAU;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicI16, Ordering};

use ab_glyph_rasterizer::{Point, Rasterizer};
use glam::{Vec2, vec2};
use skrifa::GlyphId;
use skrifa::outline::OutlinePen;

use super::face::Face;
use crate::assets;

/// The Latin font is the first. `common` has what every language shows beyond it, such as 中文 in Settings. The others
/// are named after their language.
const PATHS: &[&str] = include!(concat!(env!("OUT_DIR"), "/fonts.rs"));
static FACES: [OnceLock<Face>; PATHS.len()] = [const { OnceLock::new() }; PATHS.len()];

/// Small text is spaced unevenly unless a glyph can start between pixels.
pub const SUBPIXELS: u8 = 3;

/// `None` until its pack is here.
fn face(index: usize) -> Option<&'static Face> {
    if let Some(face) = FACES[index].get() {
        return Some(face);
    }
    let face = Face::parse(assets::read(PATHS[index])?)?;
    Some(FACES[index].get_or_init(|| face))
}

/// Languages draw some characters differently, so the fonts of the one with this code are tried first.
fn find(character: char, language: &str) -> Option<(&'static Face, GlyphId)> {
    let is_own = |index: &usize| PATHS[*index]["fonts/".len()..].split(['.', '_']).next() == Some(language);
    let order = [0].into_iter().chain((1..PATHS.len()).filter(is_own)).chain(1..PATHS.len());
    order.filter_map(face).find_map(|face| Some((face, face.glyph_of(character)?)))
}

pub fn has_glyph(character: char) -> bool {
    find(character, "").is_some()
}

fn find_or_question_mark(character: char, language: &str) -> (&'static Face, GlyphId) {
    find(character, language).or_else(|| find('?', "")).expect("every build embeds the Latin font")
}

/// In ems. It is the same in every language.
pub fn advance(character: char) -> f32 {
    static OF_ASCII: OnceLock<[f32; 128]> = OnceLock::new();
    let look_up = |character| {
        let (font, id) = find_or_question_mark(character, "");
        font.advance(id)
    };
    let of_ascii = OF_ASCII.get_or_init(|| std::array::from_fn(|code| look_up(char::from(code as u8))));
    of_ascii.get(character as usize).copied().unwrap_or_else(|| look_up(character))
}

/// Each character, and the ems from it to the next, with the kerning between them.
pub fn kerned(text: &str) -> impl Iterator<Item = (char, f32)> {
    let followers = text.chars().skip(1).map(Some).chain([None]);
    text.chars()
        .zip(followers)
        .map(|(first, next)| (first, advance(first) + next.map_or(0.0, |next| kerning(first, next))))
}

/// In ems. Figures keep their places as they change, so they are not kerned.
fn kerning(first: char, second: char) -> f32 {
    /// For each pair of Latin-1, twice its kerning and one more; or 0 until it has been looked up.
    static KNOWN: [AtomicI16; 1 << 16] = [const { AtomicI16::new(0) }; 1 << 16];
    let Some(latin) = face(0).filter(|_| !first.is_ascii_digit() && !second.is_ascii_digit()) else { return 0.0 };
    let look_up =
        || latin.glyph_of(first).zip(latin.glyph_of(second)).map_or(0, |(first, second)| latin.kerning(first, second));
    let (Ok(row), Ok(column)) = (u8::try_from(first), u8::try_from(second)) else {
        return f32::from(look_up()) / latin.units_per_em;
    };
    let known = &KNOWN[usize::from(row) << 8 | usize::from(column)];
    if known.load(Ordering::Relaxed) == 0 {
        known.store(2 * look_up() + 1, Ordering::Relaxed);
    }
    f32::from(known.load(Ordering::Relaxed) >> 1) / latin.units_per_em
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    pub character: char,
    /// Half pixels an em.
    pub size: u16,
    pub subpixel: u8,
    /// Half pixels by which the glyph is fattened, to go behind itself as an outline.
    pub spread: u8,
}

/// Room for the glyphs of a banner on a large screen, so that none allocates in the middle of a game.
const USUAL_SIDE: usize = 160;

pub struct GlyphRasteriser {
    rasterizer: Rasterizer,
    /// From the font's units to pixels.
    scale: Vec2,
    shift: Vec2,
    /// Where the contour began, and where it has got to.
    start: Point,
    pen: Point,
}

impl Default for GlyphRasteriser {
    fn default() -> Self {
        let (scale, shift, start, pen) = Default::default();
        Self { rasterizer: Rasterizer::new(USUAL_SIDE, USUAL_SIDE), scale, shift, start, pen }
    }
}

impl GlyphRasteriser {
    /// Appends a glyph's coverage to `out`. Returns the way from the pen on the baseline to its top left corner, and
    /// its size; or `None` for a blank.
    pub fn rasterise(&mut self, wanted: GlyphKey, language: &str, out: &mut Vec<u8>) -> Option<(Vec2, [u16; 2])> {
        let (font, id) = find_or_question_mark(wanted.character, language);
        let bounds = font.bounds(id)?;
        let spread = f32::from(wanted.spread) / 2.0;
        self.scale = vec2(1.0, -1.0) * f32::from(wanted.size) / 2.0 / font.units_per_em;
        let start = vec2(f32::from(wanted.subpixel) / f32::from(SUBPIXELS), 0.0);
        let margin = spread.ceil() + 2.0;
        let min = (start + self.scale * vec2(bounds.x_min, bounds.y_max)).floor() - margin;
        let max = (start + self.scale * vec2(bounds.x_max, bounds.y_min)).ceil() + margin;
        let ([width, height], first) = ((max - min).as_usizevec2().to_array(), out.len());
        self.shift = start - min;
        self.rasterizer.reset(width, height);
        font.outline(id, self);
        self.rasterizer.for_each_pixel(|_, amount| out.push((amount * 255.0) as u8));
        if spread > 0.0 {
            out.extend_from_within(first..);
            let (fat, thin) = out[first..].split_at_mut(width * height);
            fatten(fat, thin, width, spread);
            out.truncate(first + width * height);
        }
        Some((min, [width as u16, height as u16]))
    }

    fn point(&self, x: f32, y: f32) -> Point {
        (self.shift + self.scale * vec2(x, y)).to_array().into()
    }

    /// The two ends of a stroke to this point.
    fn stroke(&mut self, x: f32, y: f32) -> (Point, Point) {
        let to = self.point(x, y);
        (std::mem::replace(&mut self.pen, to), to)
    }
}

impl OutlinePen for GlyphRasteriser {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.stroke(x, y).1;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (from, to) = self.stroke(x, y);
        self.rasterizer.draw_line(from, to);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (from, to) = self.stroke(x, y);
        self.rasterizer.draw_quad(from, self.point(x1, y1), to);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (from, to) = self.stroke(x, y);
        self.rasterizer.draw_cubic(from, self.point(x1, y1), self.point(x2, y2), to);
    }

    fn close(&mut self) {
        self.rasterizer.draw_line(self.pen, self.start);
    }
}

/// Stamps the glyph around a circle, which is far cheaper than a true dilation and looks the same.
fn fatten(fat: &mut [u8], thin: &[u8], width: usize, spread: f32) {
    const STAMPS: u8 = 24;
    for stamp in 0..STAMPS {
        let offset = (Vec2::from_angle(f32::from(stamp) * TAU / f32::from(STAMPS)) * spread).round().as_ivec2();
        let shift = offset.y as isize * width as isize + offset.x as isize;
        let (to, from) = if shift < 0 { (0, shift.unsigned_abs()) } else { (shift.unsigned_abs(), 0) };
        for (fat, &thin) in fat[to..].iter_mut().zip(&thin[from..]) {
            *fat = thin.max(*fat);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_are_kerned_and_figures_are_not() {
        let saved = |text: &str| text.chars().map(advance).sum::<f32>() - kerned(text).map(|(_, ems)| ems).sum::<f32>();
        // In thousandths of an em, as HarfBuzz sets them.
        assert_eq!(["AV", "To", "Tä", "Té"].map(|pair| (1000.0 * saved(pair)).round()), [150.0, 122.0, 89.0, 125.0]);
        assert_eq!(["HH", "74", "中文"].map(saved), [0.0; 3]);
    }

    #[test]
    fn every_character_of_every_language_has_ink() {
        let mut rasteriser = GlyphRasteriser::default();
        for language in crate::ui::Language::all() {
            let characters = std::collections::BTreeSet::from_iter(language.source().chars());
            for character in characters.into_iter().filter(|character| !character.is_whitespace()) {
                let mut coverage = Vec::new();
                rasteriser.rasterise(
                    GlyphKey { character, size: 40, subpixel: 0, spread: 0 },
                    language.code(),
                    &mut coverage,
                );
                assert!(coverage.iter().any(|amount| *amount > 100), "{character}");
            }
        }
    }

    #[test]
    fn each_chinese_has_its_own_form_of_a_shared_character() {
        let [simplified, traditional] = ["zh", "zh-TW"].map(|code| {
            let mut coverage = Vec::new();
            let wanted = GlyphKey { character: '。', size: 60, subpixel: 0, spread: 0 };
            GlyphRasteriser::default().rasterise(wanted, code, &mut coverage).unwrap().0
        });
        assert!(traditional.x > simplified.x + 5.0, "a full stop stands in the middle in Taiwan");
    }

    #[test]
    fn english_and_the_languages_names_need_only_the_fonts_in_the_home_pack() {
        let home = assets::Pack::named(assets::HOME).unwrap();
        let faces: Vec<_> =
            (0..PATHS.len()).filter(|index| home.file(PATHS[*index]).is_some()).filter_map(face).collect();
        let is_missing = |character: &char| faces.iter().all(|face| face.glyph_of(*character).is_none());
        let mut shown = include_str!("../../assets/text/en.ftl").replace('\n', "");
        shown.extend(crate::ui::Language::all().map(crate::ui::Language::name));
        assert_eq!(shown.chars().filter(is_missing).collect::<String>(), "", "run scripts/fonts");
    }
}
