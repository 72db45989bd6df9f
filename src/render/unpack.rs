//! Turns a baked sheet into texels, a band of rows at a time.

use std::io::Cursor;

use crate::scene::atlas::Sheet;

const VALID: &str = "the baker writes valid PNG";

pub struct Unpacker {
    pub sheet: &'static Sheet,
    pub png: &'static [u8],
    /// How many rows have been read.
    pub row: u32,
    /// Opened at the first read, since it holds buffers.
    reader: Option<png::Reader<Cursor<&'static [u8]>>>,
}

impl Unpacker {
    /// `None` until the sheet's pack is here.
    pub fn new(sheet: &'static Sheet) -> Option<Self> {
        Some(Self { sheet, png: sheet.png()?, row: 0, reader: None })
    }

    pub fn is_done(&self) -> bool {
        self.row == self.sheet.size[1]
    }

    /// Up to this many rows, at one byte a texel.
    pub fn bytes(&mut self, rows: u32) -> Vec<u8> {
        let [width, height] = self.sheet.size;
        let rows = rows.min(height - self.row);
        let png = self.png;
        let reader = self.reader.get_or_insert_with(|| png::Decoder::new(Cursor::new(png)).read_info().expect(VALID));
        let mut bytes = vec![0; (width * rows) as usize];
        for row in bytes.chunks_mut(width as usize) {
            reader.read_row(row).expect(VALID);
        }
        self.row += rows;
        bytes
    }

    /// The same in the sheet's colours, with alpha premultiplied.
    pub fn texels(&mut self, rows: u32) -> Vec<u32> {
        let entries = self.bytes(rows);
        let palette = self.reader.as_ref().map_or([0; 256], |reader| palette(reader.info()));
        entries.iter().map(|&entry| palette[usize::from(entry)]).collect()
    }
}

fn palette(info: &png::Info) -> [u32; 256] {
    let mut palette = [[0; 4]; 256];
    let colors = info.palette.as_deref().unwrap_or_default();
    let alphas = info.trns.as_deref().unwrap_or_default();
    for ((entry, color), &alpha) in
        palette.iter_mut().zip(colors.chunks(3)).zip(alphas.iter().chain(std::iter::repeat(&255)))
    {
        *entry =
            [color[0], color[1], color[2], 255].map(|value| ((u32::from(value) * u32::from(alpha) + 127) / 255) as u8);
    }
    palette.map(u32::from_ne_bytes)
}

/// The next mipmap level.
pub fn halved(texels: &[u32], width: usize) -> Vec<u32> {
    // Two channels at a time, each with a byte to spare for the sum.
    const ALTERNATE: u32 = 0x00ff_00ff;
    let mean =
        |four: [u32; 4]| ((four.iter().map(|texel| texel & ALTERNATE).sum::<u32>() + 0x0002_0002) >> 2) & ALTERNATE;
    let mut half = Vec::with_capacity(texels.len() / 4);
    for rows in texels.chunks_exact(2 * width) {
        let (upper, lower) = rows.split_at(width);
        half.extend(upper.chunks_exact(2).zip(lower.chunks_exact(2)).map(|(upper, lower)| {
            let four = [upper[0], upper[1], lower[0], lower[1]];
            mean(four) | mean(four.map(|texel| texel >> 8)) << 8
        }));
    }
    half
}
