//! A font: its glyphs, their widths and outlines, and the kerning between them.

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::{BoundingBox, GlyphMetrics};
use skrifa::outline::{DrawSettings, OutlineGlyphCollection, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::raw::tables::gpos::{PairPos, PositionSubtables};
use skrifa::{FontRef, GlyphId, MetadataProvider};

pub struct Face {
    pub units_per_em: f32,
    characters: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
    /// `scripts/fonts` keeps no positioning but kerning, so every lookup of pairs is that.
    lookups: Vec<Vec<PairPos<'static>>>,
}

impl Face {
    pub fn parse(bytes: &'static [u8]) -> Option<Self> {
        let font = FontRef::new(bytes).ok()?;
        Some(Self {
            units_per_em: font.head().ok()?.units_per_em().into(),
            characters: font.charmap(),
            metrics: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
            outlines: font.outline_glyphs(),
            lookups: pair_lookups(&font).unwrap_or_default(),
        })
    }

    pub fn glyph_of(&self, character: char) -> Option<GlyphId> {
        self.characters.map(character)
    }

    /// In ems.
    pub fn advance(&self, glyph: GlyphId) -> f32 {
        self.metrics.advance_width(glyph).unwrap_or(0.0) / self.units_per_em
    }

    /// What is added to the advance of `first` when `second` follows it, in the font's units.
    pub fn kerning(&self, first: GlyphId, second: GlyphId) -> i16 {
        // Every lookup counts, each by the first of its tables that has the pair.
        self.lookups.iter().filter_map(|tables| tables.iter().find_map(|table| kerning_in(table, first, second))).sum()
    }

    /// In the font's units. `None` for a blank.
    pub fn bounds(&self, glyph: GlyphId) -> Option<BoundingBox> {
        self.metrics.bounds(glyph).filter(|bounds| bounds.x_min < bounds.x_max)
    }

    pub fn outline(&self, glyph: GlyphId, pen: &mut impl OutlinePen) {
        // Given no memory, it would allocate for each glyph.
        let mut memory = [0; 1 << 14];
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default()).with_memory(Some(&mut memory));
        _ = self.outlines.get(glyph).map(|outline| outline.draw(settings, pen));
    }
}

fn pair_lookups(font: &FontRef<'static>) -> Option<Vec<Vec<PairPos<'static>>>> {
    let mut lookups = Vec::new();
    for lookup in font.gpos().ok()?.lookup_list().ok()?.lookups().iter().flatten() {
        if let Ok(PositionSubtables::Pair(pairs)) = lookup.subtables() {
            lookups.push(pairs.iter().flatten().collect());
        }
    }
    Some(lookups)
}

/// `None` if the table says nothing of the pair.
fn kerning_in(table: &PairPos, first: GlyphId, second: GlyphId) -> Option<i16> {
    match table {
        PairPos::Format1(by_glyph) => {
            let followers = by_glyph.pair_sets().get(by_glyph.coverage().ok()?.get(first)? as usize).ok()?;
            let mut pairs = followers.pair_value_records().iter().flatten();
            pairs.find(|pair| pair.second_glyph() == second)?.value_record1().x_advance()
        }
        PairPos::Format2(by_class) => {
            by_class.coverage().ok()?.get(first)?;
            let row = by_class.class1_records().get(by_class.class_def1().ok()?.get(first) as usize).ok()?;
            let pair = row.class2_records().get(by_class.class_def2().ok()?.get(second) as usize).ok()?;
            pair.value_record1().x_advance()
        }
        // The other formats are for fonts of over 65,535 glyphs.
        _ => None,
    }
}
