//! The few tables of a TrueType font that glyphs are drawn from.
//!
//! `ttf_parser::Face` would bring the page the code for every other table, and for other kinds of outline.

use ttf_parser::{GlyphId, OutlineBuilder, RawFace, Rect, Tag, cmap, glyf, head, hhea, hmtx, loca, maxp};

pub struct Face {
    pub units_per_em: f32,
    characters: cmap::Table<'static>,
    metrics: hmtx::Table<'static>,
    outlines: glyf::Table<'static>,
}

impl Face {
    pub fn parse(bytes: &'static [u8]) -> Option<Self> {
        let raw = RawFace::parse(bytes, 0).ok()?;
        let table = |name| raw.table(Tag::from_bytes(name));
        let header = head::Table::parse(table(b"head")?)?;
        let glyph_count = maxp::Table::parse(table(b"maxp")?)?.number_of_glyphs;
        let metric_count = hhea::Table::parse(table(b"hhea")?)?.number_of_metrics;
        let places = loca::Table::parse(glyph_count, header.index_to_location_format, table(b"loca")?)?;
        Some(Self {
            units_per_em: header.units_per_em.into(),
            characters: cmap::Table::parse(table(b"cmap")?)?,
            metrics: hmtx::Table::parse(metric_count, glyph_count, table(b"hmtx")?)?,
            outlines: glyf::Table::parse(places, table(b"glyf")?)?,
        })
    }

    pub fn glyph_of(&self, character: char) -> Option<GlyphId> {
        let mut maps = self.characters.subtables.into_iter().filter(cmap::Subtable::is_unicode);
        maps.find_map(|map| map.glyph_index(character.into()))
    }

    /// In ems.
    pub fn advance(&self, glyph: GlyphId) -> f32 {
        f32::from(self.metrics.advance(glyph).unwrap_or(0)) / self.units_per_em
    }

    /// `None` for a blank.
    pub fn bounds(&self, glyph: GlyphId) -> Option<Rect> {
        self.outlines.outline(glyph, &mut Undrawn)
    }

    pub fn outline(&self, glyph: GlyphId, builder: &mut dyn OutlineBuilder) {
        self.outlines.outline(glyph, builder);
    }
}

/// Lets an outline be measured. The bounds that the font states can be a unit out.
struct Undrawn;

impl OutlineBuilder for Undrawn {
    fn move_to(&mut self, _: f32, _: f32) {}
    fn line_to(&mut self, _: f32, _: f32) {}
    fn quad_to(&mut self, _: f32, _: f32, _: f32, _: f32) {}
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {}
    fn close(&mut self) {}
}
