//! Turns a silhouette into a signed distance field, which stays sharp when it is enlarged.

use resvg::tiny_skia::Pixmap;

pub const OVERSAMPLING: u32 = 4;
/// How far from the outline the field reaches, in pixels. `shaders/sprite.wgsl` has the same figure.
const REACH: f32 = 1.5;
/// Finer steps than these cannot be seen, and compress badly.
const LEVELS: f32 = 21.0;

/// One byte a pixel: 0 well outside, 255 well inside.
pub fn field(silhouette: &Pixmap, [width, height]: [u32; 2]) -> Vec<u8> {
    let inside = |x, y| silhouette.pixel(x, y).map_or(0.0, |pixel| f32::from(pixel.alpha())) - 127.5;
    let mut nearest = vec![REACH; (width * height) as usize];
    let mut mark_outline = |x: f32, y: f32| {
        let [x, y] = [x, y].map(|fine| (fine + 0.5) / OVERSAMPLING as f32 - 0.5);
        let around = |middle: f32, limit: u32| (middle - REACH) as u32..limit.min((middle + REACH) as u32 + 1);
        for (column, row) in around(y, height).flat_map(|row| around(x, width).map(move |column| (column, row))) {
            let (dx, dy) = (column as f32 - x, row as f32 - y);
            let distance = &mut nearest[(row * width + column) as usize];
            *distance = distance.min((dx * dx + dy * dy).sqrt());
        }
    };
    for (x, y) in (1..silhouette.height()).flat_map(|y| (1..silhouette.width()).map(move |x| (x, y))) {
        let (here, left, above) = (inside(x, y), inside(x - 1, y), inside(x, y - 1));
        if here * left < 0.0 {
            mark_outline(x as f32 - here / (here - left), y as f32);
        }
        if here * above < 0.0 {
            mark_outline(x as f32, y as f32 - here / (here - above));
        }
    }
    let bytes = (0..).zip(nearest).map(|(index, distance): (u32, f32)| {
        let [x, y] = [index % width, index / width].map(|coarse| coarse * OVERSAMPLING + OVERSAMPLING / 2);
        let side = inside(x - 1, y - 1) + inside(x, y - 1) + inside(x - 1, y) + inside(x, y);
        let level = ((0.5 + distance.copysign(side) / (2.0 * REACH)) * LEVELS).round();
        (level * 255.0 / LEVELS).round() as u8
    });
    bytes.collect()
}
