//! Writes flat-coloured art as a palette PNG.
//!
//! General quantisers average neighbouring colours. Here every entry is a colour of the image, so that the flat
//! fills come out exact, and the arithmetic is in integers, so that baking repeats to the byte.

use std::collections::BTreeMap;

use anyhow::Result;
use resvg::tiny_skia::{ColorU8, Pixmap, PremultipliedColorU8};

struct Use {
    color: PremultipliedColorU8,
    count: u64,
    entry: u8,
    error: u64,
}

/// A file for each image, all with one palette.
pub fn encode(images: &[Pixmap], colors: usize) -> Result<Vec<Vec<u8>>> {
    let mut uses = BTreeMap::new();
    for &color in images.iter().flat_map(Pixmap::pixels) {
        uses.entry(channels(color)).or_insert(Use { color, count: 0, entry: 0, error: 1 << 20 }).count += 1;
    }
    let mut palette = Vec::new();
    while palette.len() < colors {
        let worst = uses.values().filter(|used| used.error > 0).max_by_key(|used| used.count * used.error);
        let Some(color) = worst.map(|used| used.color) else { break };
        for used in uses.values_mut() {
            let error = squared_distance(used.color, color);
            if error < used.error {
                (used.entry, used.error) = (palette.len() as u8, error);
            }
        }
        palette.push(color.demultiply());
    }
    let entries_of = |image: &Pixmap| Vec::from_iter(image.pixels().iter().map(|&color| uses[&channels(color)].entry));
    images.iter().map(|image| write(image, &palette, &entries_of(image))).collect()
}

fn write(image: &Pixmap, palette: &[ColorU8], entries: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder
        .set_palette(palette.iter().flat_map(|color| [color.red(), color.green(), color.blue()]).collect::<Vec<_>>());
    encoder.set_trns(palette.iter().map(|color| color.alpha()).collect::<Vec<_>>());
    encoder.write_header()?.write_image_data(entries)?;
    Ok(bytes)
}

fn channels(color: PremultipliedColorU8) -> [u8; 4] {
    [color.red(), color.green(), color.blue(), color.alpha()]
}

fn squared_distance(a: PremultipliedColorU8, b: PremultipliedColorU8) -> u64 {
    channels(a).into_iter().zip(channels(b)).map(|(a, b)| u64::from(a.abs_diff(b)).pow(2)).sum()
}
