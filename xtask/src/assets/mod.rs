//! Bakes the SVG sheets into PNG files and the table that names them.

mod distance;
mod palette;
mod pose;
mod sheet;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use crate::pack_contents::{self, HOME};
use sheet::Drawing;

/// The game unpacks a file in the frame that first shows it, so none may be large.
const WIDEST_FILE: u32 = 1016;
/// Frames start on multiples of this and keep this far apart, so that no smaller size mixes two of them.
const GUTTER: u32 = 8;

/// A drawing's fills and the blends along their edges. The eye cannot follow an edge that moves, and those are most
/// of the bytes.
const STILL_COLORS: usize = 48;
const MOVING_COLORS: usize = 16;

type Files = BTreeMap<String, Vec<u8>>;

pub fn run(assets: &Path, check: bool) -> Result<()> {
    let folder = assets.join("baked");
    let baked = bake(assets)?;
    if check {
        let current = files_under(&folder)?.len() == baked.len()
            && baked.iter().all(|(name, bytes)| fs::read(folder.join(name)).is_ok_and(|found| found == *bytes));
        ensure!(current, "assets/baked is out of date: run `cargo xtask assets`");
        return Ok(());
    }
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    for (name, bytes) in &baked {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&folder))?;
        fs::write(path, bytes)?;
    }
    println!("baked {} files, {} KB", baked.len(), baked.values().map(Vec::len).sum::<usize>() / 1000);
    Ok(())
}

fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("reading {}", folder.display()))? {
        let path = entry?.path();
        if path.is_dir() { files.extend(files_under(&path)?) } else { files.push(path) }
    }
    files.sort();
    Ok(files)
}

fn bake(assets: &Path) -> Result<Files> {
    let art = assets.join("art");
    let packs = pack_contents::names(assets)?;
    let (mut pictures, mut shapes) = (Vec::new(), Vec::new());
    for path in files_under(&art)?.iter().filter(|path| path.extension().is_some_and(|ending| ending == "svg")) {
        let default_pack = pack_contents::owner(path.strip_prefix(&art)?, &packs);
        let sheet = sheet::read(path, default_pack).with_context(|| format!("baking {}", path.display()))?;
        for Drawing { name, pack, .. } in &sheet.drawings {
            ensure!(packs.contains(pack), "{name} has data-pack=\"{pack}\", but the packs are {}", packs.join(", "));
        }
        if sheet.holds_shapes { shapes.extend(sheet.drawings) } else { pictures.extend(sheet.drawings) }
    }
    for drawing in pictures.iter().chain(&shapes) {
        let longest = WIDEST_FILE - GUTTER;
        ensure!(drawing.size.iter().all(|side| *side <= longest), "{} is over {longest} pixels a side", drawing.name);
    }
    let mut baked = Baked::default();
    for picture in &pictures {
        baked.add_picture(picture)?;
    }
    for shape in &shapes {
        baked.add_shape(shape)?;
    }
    let Baked { mut files, constants, sheets } = baked;
    let table = format!(
        "// Written by `cargo xtask assets` from assets/art. Do not edit.\n\n{constants}\npub static SHEETS: &[Sheet] = &[\n{sheets}];\n"
    );
    files.insert("icon.png".into(), crate::icon::tile(96)?);
    // The game reads one byte a texel, so the form of each file must stay as it is.
    let options = oxipng::Options {
        bit_depth_reduction: false,
        color_type_reduction: false,
        grayscale_reduction: false,
        deflater: oxipng::Deflater::Libdeflater { compression: 12 },
        ..oxipng::Options::from_preset(1)
    };
    for bytes in files.values_mut() {
        *bytes = oxipng::optimize_from_memory(bytes, &options)?;
    }
    files.insert("atlas.rs".into(), table.into_bytes());
    Ok(files)
}

#[derive(Default)]
struct Baked {
    files: Files,
    /// The two parts of the table.
    constants: String,
    sheets: String,
}

impl Baked {
    /// A palette PNG for each row of its frames. All have the same palette.
    fn add_picture(&mut self, picture: &Drawing) -> Result<()> {
        let pitch = picture.size.map(|side| side.next_multiple_of(GUTTER) + GUTTER);
        let frames_a_sheet = picture.frames.len().min((WIDEST_FILE / pitch[0]) as usize);
        writeln!(
            self.constants,
            "pub const {}: Picture = Picture {{ sheet: {}, left: 0, size: {:?}, pitch: {}, frames_a_sheet: {frames_a_sheet}, frames: {} }};",
            constant(picture),
            self.files.len(),
            picture.size,
            pitch[0],
            picture.frames.len(),
        )?;
        let rows = picture.frames.chunks(frames_a_sheet).map(|frames| row_of(frames, pitch));
        let rows = rows.collect::<Result<Vec<_>>>()?;
        let colors = if picture.frames.len() > 2 { MOVING_COLORS } else { STILL_COLORS };
        for (index, png) in palette::encode(&rows, colors)?.into_iter().enumerate() {
            let name = if rows.len() > 1 { format!("{}.{index}", picture.name) } else { picture.name.clone() };
            self.add_sheet(&picture.pack, &name, png)?;
        }
        Ok(())
    }

    /// A grey PNG of its distance field. It is in the home pack, whichever file the shape is from.
    fn add_shape(&mut self, shape: &Drawing) -> Result<()> {
        let [width, height] = shape.size;
        let sheet = self.files.len();
        writeln!(
            self.constants,
            "pub const {}: Shape = Shape {{ sheet: {sheet}, size: {:?} }};",
            constant(shape),
            shape.size
        )?;
        let field = distance::field(&shape.frames[0], shape.size);
        // A border that repeats the edge lets shapes that are cut off, such as ridges, tile without a seam.
        let places = (0..height + 2).flat_map(|y| (0..width + 2).map(move |x| (x, y)));
        let bordered = places.map(|(x, y)| field[((y.clamp(1, height) - 1) * width + x.clamp(1, width) - 1) as usize]);
        let mut png = Vec::new();
        png::Encoder::new(&mut png, width + 2, height + 2)
            .write_header()?
            .write_image_data(&Vec::from_iter(bordered))?;
        self.add_sheet(HOME, &shape.name, png)
    }

    fn add_sheet(&mut self, pack: &str, name: &str, png: Vec<u8>) -> Result<()> {
        let file = format!("{pack}/{name}.png");
        writeln!(self.sheets, "    Sheet {{ pack: {pack:?}, file: \"baked/{file}\" }},")?;
        ensure!(self.files.insert(file, png).is_none(), "two drawings are named {name}");
        Ok(())
    }
}

fn row_of(frames: &[Pixmap], pitch: [u32; 2]) -> Result<Pixmap> {
    let mut row = Pixmap::new(pitch[0] * frames.len() as u32, pitch[1]).context("no frames")?;
    for (index, frame) in (0..).zip(frames) {
        row.draw_pixmap(
            index * pitch[0] as i32,
            0,
            frame.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }
    Ok(row)
}

fn constant(drawing: &Drawing) -> String {
    drawing.name.to_uppercase().replace('-', "_")
}
