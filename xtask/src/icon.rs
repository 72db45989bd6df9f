//! The one icon, at the sizes and in the shapes that each platform wants.

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

const SOURCE: &str = include_str!("../../assets/icon.svg");

fn render(source: &str, side: u32) -> Result<Pixmap> {
    let tree = usvg::Tree::from_str(source, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let (mut image, zoom) =
        (Pixmap::new(side, side).context("an icon needs a size")?, side as f32 / tree.size().width());
    resvg::render(&tree, Transform::from_scale(zoom, zoom), &mut image.as_mut());
    Ok(image)
}

/// A PNG with rounded corners.
pub fn tile(side: u32) -> Result<Vec<u8>> {
    Ok(render(SOURCE, side)?.encode_png()?)
}

/// A PNG for a launcher that cuts its own shape: the picture is `shown` wide, and its edges run on to `side`.
pub fn bleeding(shown: u32, side: u32) -> Result<Vec<u8>> {
    let square = render(&SOURCE.replace(r#" clip-path="url(#tile)""#, ""), shown)?;
    let mut image = Pixmap::new(side, side).context("an icon needs a size")?;
    let within = |place: u32| place.saturating_sub((side - shown) / 2).min(shown - 1);
    for (index, pixel) in (0..).zip(image.pixels_mut()) {
        *pixel = square.pixel(within(index % side), within(index / side)).context("a pixel is outside the icon")?;
    }
    Ok(image.encode_png()?)
}
