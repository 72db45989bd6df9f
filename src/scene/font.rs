//! The fonts, and a glyph of them as pixels.

use std::f32::consts::TAU;
use std::sync::OnceLock;

use ab_glyph_rasterizer::{Point, Rasterizer};
use glam::{Vec2, vec2};
use ttf_parser::{GlyphId, OutlineBuilder};

use super::face::Face;
use crate::assets;

/// In the order in which they are searched. `common` has what English shows beyond Latin, such as 中文 in Settings.
static FONTS: [Font; 4] = [
    Font::at("fonts/latin.ttf"),
    Font::at("fonts/common.ttf"),
    Font::at("fonts/zh.ttf"),
    Font::at("fonts/zh_rest.ttf"),
];

struct Font {
    path: &'static str,
    face: OnceLock<Face>,
}

impl Font {
    const fn at(path: &'static str) -> Self {
        Self { path, face: OnceLock::new() }
    }

    /// `None` until its pack is here.
    fn face(&self) -> Option<&Face> {
        if let Some(face) = self.face.get() {
            return Some(face);
        }
        let face = Face::parse(assets::read(self.path)?)?;
        Some(self.face.get_or_init(|| face))
    }
}

/// Small text is spaced unevenly unless a glyph can start between pixels.
pub const SUBPIXELS: u8 = 3;

fn find(character: char) -> Option<(&'static Face, GlyphId)> {
    FONTS.iter().filter_map(Font::face).find_map(|face| Some((face, face.glyph_of(character)?)))
}

pub fn has_glyph(character: char) -> bool {
    find(character).is_some()
}

fn find_or_question_mark(character: char) -> (&'static Face, GlyphId) {
    find(character).or_else(|| find('?')).expect("every build embeds the Latin font")
}

/// In ems.
pub fn advance(character: char) -> f32 {
    let (font, id) = find_or_question_mark(character);
    font.advance(id)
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
    pub fn rasterise(&mut self, wanted: GlyphKey, out: &mut Vec<u8>) -> Option<(Vec2, [u16; 2])> {
        let (font, id) = find_or_question_mark(wanted.character);
        let bounds = font.bounds(id)?;
        let spread = f32::from(wanted.spread) / 2.0;
        self.scale = vec2(1.0, -1.0) * f32::from(wanted.size) / 2.0 / font.units_per_em;
        let start = vec2(f32::from(wanted.subpixel) / f32::from(SUBPIXELS), 0.0);
        let margin = spread.ceil() + 2.0;
        let min = (start + self.scale * vec2(bounds.x_min.into(), bounds.y_max.into())).floor() - margin;
        let max = (start + self.scale * vec2(bounds.x_max.into(), bounds.y_min.into())).ceil() + margin;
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

impl OutlineBuilder for GlyphRasteriser {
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
    fn each_glyph_is_measured_as_the_whole_parser_measures_it() {
        for font in &FONTS {
            let face = font.face().unwrap();
            let whole = ttf_parser::Face::parse(assets::read(font.path).unwrap(), 0).unwrap();
            for id in (0..whole.number_of_glyphs()).map(GlyphId) {
                assert_eq!(face.bounds(id), whole.glyph_bounding_box(id), "{}, {id:?}", font.path);
                let advance = f32::from(whole.glyph_hor_advance(id).unwrap()) / f32::from(whole.units_per_em());
                assert_eq!(face.advance(id), advance);
            }
        }
    }

    #[test]
    fn english_needs_only_the_fonts_in_the_home_pack() {
        let home = assets::Pack::named(assets::HOME).unwrap();
        let faces: Vec<_> = FONTS.iter().filter(|font| home.file(font.path).is_some()).filter_map(Font::face).collect();
        let is_missing = |character: &char| faces.iter().all(|face| face.glyph_of(*character).is_none());
        let english = include_str!("../../assets/text/en.ftl").replace('\n', "");
        assert_eq!(english.chars().filter(is_missing).collect::<String>(), "", "run scripts/fonts");
    }
}
