//! Turns a sheet into texels.

use std::io::Cursor;

use glam::{UVec2, uvec2};

const VALID: &str = "the baker writes valid PNG";

/// RGBA with alpha premultiplied, row by row.
pub struct Texels {
    values: Vec<u32>,
    width: u16,
}

/// A picture's sheet has a palette, and a shape's is grey.
pub fn unpack(png: &[u8]) -> Texels {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().expect(VALID);
    let mut entries = vec![0; reader.output_buffer_size().expect(VALID)];
    let width = reader.next_frame(&mut entries).expect(VALID).width as u16;
    let info = reader.info();
    let Some(colors) = &info.palette else { return Texels::white(&entries, width) };
    let palette = premultiplied(colors, info.trns.as_deref().unwrap_or_default());
    Texels { values: entries.iter().map(|&entry| palette[usize::from(entry)]).collect(), width }
}

fn premultiplied(colors: &[u8], alphas: &[u8]) -> [u32; 256] {
    let mut palette = [[0; 4]; 256];
    for ((entry, color), &alpha) in
        palette.iter_mut().zip(colors.chunks(3)).zip(alphas.iter().chain(std::iter::repeat(&255)))
    {
        *entry =
            [color[0], color[1], color[2], 255].map(|value| ((u32::from(value) * u32::from(alpha) + 127) / 255) as u8);
    }
    palette.map(u32::from_ne_bytes)
}

impl Texels {
    pub fn white(alphas: &[u8], width: u16) -> Self {
        Self { values: alphas.iter().map(|&alpha| u32::from_ne_bytes([alpha; 4])).collect(), width }
    }

    pub fn size(&self) -> [u16; 2] {
        [self.width, (self.values.len() / usize::from(self.width)) as u16]
    }

    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.values)
    }

    /// The first and last texel that is not blank, in each row that has one.
    pub fn inked_rows(&self) -> impl Iterator<Item = [UVec2; 2]> {
        (0..).zip(self.values.chunks(self.width.into())).filter_map(|(down, row)| {
            let ends = [row.iter().position(|&texel| texel != 0)?, row.iter().rposition(|&texel| texel != 0)?];
            Some(ends.map(|across| uvec2(across as u32, down)))
        })
    }

    pub fn halved(&self) -> Self {
        let width = usize::from(self.width);
        // Two channels at a time, each with a byte to spare for the sum.
        const ALTERNATE: u32 = 0x00ff_00ff;
        let mean =
            |four: [u32; 4]| ((four.iter().map(|texel| texel & ALTERNATE).sum::<u32>() + 0x0002_0002) >> 2) & ALTERNATE;
        let mut half = Vec::with_capacity(self.values.len() / 4);
        for rows in self.values.chunks_exact(2 * width) {
            let (upper, lower) = rows.split_at(width);
            half.extend(upper.chunks_exact(2).zip(lower.chunks_exact(2)).map(|(upper, lower)| {
                let four = [upper[0], upper[1], lower[0], lower[1]];
                mean(four) | mean(four.map(|texel| texel >> 8)) << 8
            }));
        }
        Self { values: half, width: self.width / 2 }
    }
}
