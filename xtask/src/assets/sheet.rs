//! Reads a sheet: an SVG file in which each `<svg id>` directly under the root is one drawing.

use std::path::Path;

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use roxmltree::{Document, Node};

use super::{distance, pose};

pub struct Sheet {
    pub holds_shapes: bool,
    pub drawings: Vec<Drawing>,
}

pub struct Drawing {
    pub name: String,
    pub pack: String,
    pub size: [u32; 2],
    /// A shape's one frame is [`distance::OVERSAMPLING`] times `size`.
    pub frames: Vec<Pixmap>,
}

/// A drawing is in `default_pack` unless it or the root has a `data-pack`.
pub fn read(path: &Path, default_pack: &str) -> Result<Sheet> {
    let source = std::fs::read_to_string(path)?;
    let document = Document::parse(&source)?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let holds_shapes = document.root_element().attribute("data-bake") == Some("shapes");
    let zoom = if holds_shapes { distance::OVERSAMPLING } else { 1 };
    let mut drawings = Vec::new();
    for node in document.root_element().children().filter(|node| node.has_tag_name("svg")) {
        let id = node.attribute("id").context("a drawing has no id")?;
        let (x, y) = (whole(node, "x", 0)? * zoom, whole(node, "y", 0)? * zoom);
        let size = [whole(node, "width", 0)?, whole(node, "height", 0)?];
        let count = whole(node, "data-frames", 1)?;
        let crop = Transform::from_scale(zoom as f32, zoom as f32).post_translate(-(x as f32), -(y as f32));
        let frames = (0..count).map(|frame| {
            let posed = pose::at(&document, f64::from(frame) / f64::from(count))?;
            let mut image = Pixmap::new(size[0] * zoom, size[1] * zoom).context("it has no width or height")?;
            let tree = usvg::Tree::from_str(&posed, &usvg::Options::default(), &usvg::Resolvers::default())?;
            resvg::render(&tree, crop, &mut image.as_mut());
            Ok(image)
        });
        let frames = frames.collect::<Result<_>>().with_context(|| format!("drawing {id}"))?;
        let pack = node.ancestors().find_map(|node| node.attribute("data-pack")).unwrap_or(default_pack);
        drawings.push(Drawing { name: format!("{stem}-{id}"), pack: pack.into(), size, frames });
    }
    Ok(Sheet { holds_shapes, drawings })
}

fn whole(node: Node, name: &str, default: u32) -> Result<u32> {
    let parse = |text: &str| text.parse().with_context(|| format!("{name}=\"{text}\" is not a whole number"));
    node.attribute(name).map_or(Ok(default), parse)
}
