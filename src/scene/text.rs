//! Lays out lines and paragraphs.

use glam::{Vec2, vec2};
use unicode_linebreak::{BreakOpportunity, linebreaks};

use super::font::{GlyphKey, SUBPIXELS, kerned};
use super::sprite::Kind;
use super::{Canvas, Color, NewNode, NodeId, Paint, Rect, Role};

/// The names in the ids of a paragraph's lines.
const FIRST_LINE: &str = "text";
pub const LATER_LINE: &str = "more-text";
/// In ems, from the middle of a capital letter down to the baseline.
const HALF_CAPITAL: f32 = 0.35;
const LINE_HEIGHT: f32 = 1.25;
const SMALL: f32 = 20.0;
const OUTLINE: f32 = 0.1;
/// Larger glyphs are enlarged from this many pixels an em, to spare their sheets.
const LARGEST_RASTER: f32 = 160.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// Points an em.
    pub size: f32,
    pub paint: Paint,
    pub align: Align,
    pub outline: Option<Color>,
}

impl TextStyle {
    pub fn new(size: f32, paint: impl Into<Paint>) -> Self {
        Self { size, paint: paint.into(), align: Align::Center, outline: None }
    }

    pub fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn outlined(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    pub fn width_of(&self, text: &str) -> f32 {
        ems_of(text) * self.size
    }

    /// The height of `text` when wrapped to `width`.
    pub fn height_of(&self, text: &str, width: f32) -> f32 {
        let size = self.keeping_words_whole(text, width).size;
        wrap(text, width / size).count() as f32 * size * LINE_HEIGHT
    }

    /// Small enough for the longest word to fit on a line. What would take under half the size, such as a link, is cut.
    fn keeping_words_whole(self, text: &str, width: f32) -> Self {
        let size = (0.999 * width / widest_word(text)).floor();
        if (self.size / 2.0..self.size).contains(&size) { Self { size, ..self } } else { self }
    }
}

impl Canvas {
    /// One line in the middle of `rect`'s height, made smaller if it would be too wide.
    pub fn text(&mut self, text: &str, rect: Rect, style: TextStyle) {
        self.line_of_text(text, FIRST_LINE, rect, self.boosted(style));
    }

    /// The style that text is drawn in where it has the room.
    pub fn boosted(&self, style: TextStyle) -> TextStyle {
        TextStyle { size: (style.size + self.text_boost).min(style.size.max(SMALL)), ..style }
    }

    fn line_of_text(&mut self, text: &str, id_name: &'static str, rect: Rect, mut style: TextStyle) {
        let natural = style.width_of(text);
        if natural > rect.width() {
            style.size = (style.size * rect.width() / natural).floor().max(1.0);
        }
        let width = style.width_of(text);
        let left = match style.align {
            Align::Left => rect.min.x,
            Align::Center => rect.center().x - width / 2.0,
            Align::Right => rect.max.x - width,
        };
        if self.tree.is_described {
            let id = NodeId::new(id_name).nth(self.tree.nodes().len());
            let bounds = Rect::new(left, rect.center().y - style.size / 2.0, width, style.size);
            self.add_node(NewNode::new(id, Role::Text, bounds).name(text));
        }
        let start = vec2(left, rect.center().y + style.size * HALF_CAPITAL);
        if let Some(color) = style.outline {
            let spread = style.size * OUTLINE;
            self.glyph_run(text, start + vec2(0.0, spread * 0.7), style.size, spread, color.into());
            self.glyph_run(text, start, style.size, spread, color.into());
        }
        self.glyph_run(text, start, style.size, 0.0, style.paint);
    }

    /// Wrapped lines in the middle of `rect`, made smaller until they fit.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: TextStyle) {
        let mut style = self.boosted(style);
        while style.size > 6.0 && style.height_of(text, rect.width()) > rect.height() {
            style.size -= 1.0;
        }
        let style = style.keeping_words_whole(text, rect.width());
        let mut rest = rect.at_most(rect.width(), style.height_of(text, rect.width()));
        for (index, line) in balanced(text, rect.width() / style.size).enumerate() {
            self.line_of_text(
                line,
                if index == 0 { FIRST_LINE } else { LATER_LINE },
                rest.cut_top(style.size * LINE_HEIGHT),
                style,
            );
        }
    }

    fn glyph_run(&mut self, text: &str, start: Vec2, size: f32, spread: f32, paint: Paint) {
        let raster = ((size * self.scale).min(LARGEST_RASTER) * 2.0).round().max(1.0) / 2.0;
        let texel = if raster < LARGEST_RASTER { 1.0 / self.scale } else { size / raster };
        let subpixels = if raster < 32.0 { SUBPIXELS } else { 1 };
        // Glyphs are sharp only on whole device pixels, wherever the canvas has been shifted to.
        let shift = self.state.transform.translation;
        let mut pen = start / texel + shift;
        for (character, advance) in kerned(text) {
            let x = (pen.x * f32::from(subpixels)).round() / f32::from(subpixels);
            let subpixel = ((x - x.floor()) * f32::from(SUBPIXELS)).round() as u8;
            let spread = (spread / texel * 2.0).round() as u8;
            let wanted = GlyphKey { character, size: (raster * 2.0) as u16, subpixel, spread };
            if let Some(glyph) = self.glyphs.get(wanted, &mut self.buffer.patches) {
                let min = vec2(x.floor(), pen.y.round()) - shift + glyph.offset;
                let max = min + vec2(glyph.texels[2].into(), glyph.texels[3].into());
                self.push(Kind::Glyph, Rect { min: min * texel, max: max * texel }, glyph.sheet, glyph.texels, paint);
            }
            pen.x += advance * size / texel;
        }
        if self.glyphs.overflowed() {
            self.animate();
        }
    }
}

/// As many lines as [`wrap`] gives, but narrower if that keeps a word or two from standing alone on the last.
fn balanced(text: &str, width: f32) -> impl Iterator<Item = &str> {
    let count = wrap(text, width).count();
    let even = (ems_of(text) / count as f32 + 2.0).max(widest_word(text) + 0.1);
    wrap(text, if even < width && wrap(text, even).count() == count { even } else { width })
}

fn ems_of(text: &str) -> f32 {
    kerned(text).map(|(_, advance)| advance).sum()
}

/// In ems, of the widest part that Unicode allows no break in.
fn widest_word(text: &str) -> f32 {
    let mut start = 0;
    let words = linebreaks(text).map(|(end, _)| &text[std::mem::replace(&mut start, end)..end]);
    words.map(|word| ems_of(word.trim_end())).fold(0.0, f32::max)
}

/// Lines of at most `width` ems, broken where Unicode allows. A word that is wider than a line is cut anywhere.
fn wrap(text: &str, width: f32) -> impl Iterator<Item = &str> {
    let mut rest = text.trim();
    std::iter::from_fn(move || {
        let (line, after) = rest.split_at(end_of_line(rest, width));
        rest = after.trim_start();
        Some(line.trim_end()).filter(|line| !line.is_empty())
    })
}

fn end_of_line(text: &str, width: f32) -> usize {
    let mut used = 0.0;
    let mut ends = text.char_indices().zip(kerned(text));
    let overflows = ends.find(|&((index, character), (_, advance))| {
        used += advance;
        index > 0 && used > width && !character.is_whitespace()
    });
    let limit = overflows.map_or(text.len(), |((index, _), _)| index);
    let mut end = limit;
    for (index, opportunity) in linebreaks(text).take_while(|(index, _)| *index <= limit) {
        end = index;
        if opportunity == BreakOpportunity::Mandatory {
            break;
        }
    }
    end
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str, like: &str) -> Vec<String> {
        wrap(text, TextStyle::new(1.0, Color::WHITE).width_of(like) + 0.01).map(String::from).collect()
    }

    #[test]
    fn english_wraps_at_spaces_and_long_words_anywhere() {
        assert_eq!(lines("lions eat deer\nnow", "lions eat d"), ["lions eat", "deer", "now"]);
        assert_eq!(lines("a hot-air ride", "a hot-ai"), ["a hot-", "air ride"]);
        assert_eq!(lines("won 100\u{a0}% now", "won 100 "), ["won", "100\u{a0}%", "now"]);
        assert_eq!(lines("ooooo", "oo"), ["oo", "oo", "o"]);
    }

    fn lines_of_paragraph(text: &str, width: f32) -> Vec<String> {
        let mut canvas = Canvas::default();
        canvas.tree.is_described = true;
        canvas.begin(glam::uvec2(400, 400), 1.0);
        canvas.paragraph(text, Rect::new(0.0, 0.0, width, 400.0), TextStyle::new(46.0, Color::WHITE));
        canvas.tree.nodes().iter().map(|node| node.name.to_string()).collect()
    }

    #[test]
    fn a_paragraph_shrinks_rather_than_cut_a_word() {
        for width in (130..260).step_by(7) {
            assert_eq!(lines_of_paragraph("Fireworks!", width as f32), ["Fireworks!"]);
            assert_eq!(lines_of_paragraph("A Quadruple too", width as f32).join(" "), "A Quadruple too");
        }
        assert!(lines_of_paragraph(&"o".repeat(40), 200.0).len() > 1);
    }

    #[test]
    fn a_short_last_line_takes_from_the_one_before() {
        assert_eq!(
            balanced("狮子斑马大象狮子斑马大象。", 12.1).collect::<Vec<_>>(),
            ["狮子斑马大象狮子", "斑马大象。"]
        );
    }

    #[test]
    fn chinese_wraps_between_characters_but_not_before_a_full_stop() {
        assert_eq!(lines("狮子斑马。大象", "狮子斑马"), ["狮子斑", "马。大象"]);
    }
}
