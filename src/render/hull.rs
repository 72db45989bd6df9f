//! Much of a ray, a star or a tree is blank. Shown large, such a picture is drawn as bands that follow its outline.

use glam::{Vec2, vec2};

use super::instance::{PIXELS_A_PIECE, Piece};
use super::unpack::Texels;
use crate::scene::Sprite;

const BANDS: usize = 8;
/// In pixels, what the bands must save.
const LEAST_SAVING: f32 = BANDS as f32 * PIXELS_A_PIECE;

#[derive(Clone)]
pub struct Hull {
    /// The part of its sheet that it goes round.
    source: [u16; 4],
    bands: [Piece; BANDS],
    /// The part of the picture that lies outside it.
    saving: f32,
}

/// How far one row of texels shows, measured as a piece's corners are.
struct Row {
    top: f32,
    bottom: f32,
    /// To the left and to the right of the centre.
    reaches: [f32; 2],
}

impl Hull {
    pub const NONE: Self = Self { source: [0; 4], bands: [Piece::WHOLE; BANDS], saving: 0.0 };

    /// `texels` is the sheet of `source`, halved `level` times.
    pub fn new(texels: &Texels, source: [u16; 4], level: usize) -> Self {
        let [left, top, width, height] = source.map(|texels| f32::from(texels) / (1 << level) as f32);
        let measure = |texel: Vec2| {
            let from_center = 2.0 * (texel - vec2(left, top)) / vec2(width, height) - 1.0;
            from_center.clamp(Vec2::NEG_ONE, Vec2::ONE) * Piece::EDGE
        };
        let rows = Vec::from_iter(texels.inked_rows().map(|[first, last]| {
            // Filtering spreads a texel as far as the centres of the next ones.
            let [min, max] = [first.as_vec2() - 0.5, last.as_vec2() + 1.5].map(measure);
            Row { top: min.y, bottom: max.y, reaches: [-min.x, max.x] }
        }));
        let [lefts, rights] = [0, 1].map(|side| reaches_of_lines(&rows, side));
        let bands = std::array::from_fn(|band| {
            let [upper, lower] =
                [band, band + 1].map(|line| [-lefts[line], rights[line]].map(|across| vec2(across, line_at(line))));
            Piece::new([upper[0], upper[1], lower[0], lower[1]])
        });
        Self { source, bands, saving: 1.0 - bands.into_iter().map(Piece::share).sum::<f32>() }
    }

    /// If they save enough. The shader clips by moving corners up or down, which would tilt their sides.
    #[inline]
    pub fn bands_for(&self, sprite: &Sprite) -> Option<&[Piece; BANDS]> {
        let area = 4.0 * sprite.right.perp_dot(sprite.down).abs();
        (area * self.saving >= LEAST_SAVING && sprite.source == self.source && !sprite.is_clipped)
            .then_some(&self.bands)
    }
}

/// How far down the top of a band is.
fn line_at(line: usize) -> f32 {
    (Piece::EDGE * (2.0 * line as f32 / BANDS as f32 - 1.0)).round()
}

/// How far to one side each line between bands must reach, for the edges that join them to go round every row.
fn reaches_of_lines(rows: &[Row], side: usize) -> [f32; BANDS + 1] {
    let mut reaches = std::array::from_fn(|line| {
        let distance = |row: &Row| (row.top.midpoint(row.bottom) - line_at(line)).abs();
        rows.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).map_or(0.0, |row| row.reaches[side])
    });
    for band in 0..BANDS {
        let [top, bottom] = [band, band + 1].map(line_at);
        for row in rows.iter().filter(|row| row.top < bottom && row.bottom > top) {
            for down in [row.top.max(top), row.bottom.min(bottom)] {
                let reach = reaches[band] + (reaches[band + 1] - reaches[band]) * (down - top) / (bottom - top);
                if reach < row.reaches[side] {
                    // Both ends go the same part of their way to the picture's edge, so neither passes it.
                    let part = (row.reaches[side] - reach) / (Piece::EDGE - reach);
                    reaches[band..=band + 1].iter_mut().for_each(|end| *end += part * (Piece::EDGE - *end));
                }
            }
        }
    }
    reaches.map(f32::ceil)
}
