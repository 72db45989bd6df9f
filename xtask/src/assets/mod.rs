//! Bakes the SVG sheets into PNG files and the table that places them in the atlas.

mod distance;
mod pack;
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

const PAGE: u32 = 2048;
/// Frames start on multiples of this and keep this far apart, so that no mipmap level mixes two of them.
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
    let mut files = Files::new();
    let mut table = String::from("// Written by `cargo xtask assets` from assets/art. Do not edit.\n\n");
    bake_pictures(&pictures, &mut files, &mut table)?;
    bake_shapes(&shapes, &mut files, &mut table)?;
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

/// One palette PNG a picture, its frames in a grid.
fn bake_pictures(pictures: &[Drawing], files: &mut Files, table: &mut String) -> Result<()> {
    let grids = pictures.iter().map(Grid::of).collect::<Result<Vec<_>>>()?;
    let sizes: Vec<_> = grids.iter().map(|grid| [grid.image.width(), grid.image.height()]).collect();
    // Home needs only the first page, so the game starts with no other.
    let places = pack::shelves(&sizes, PAGE, |index| [HOME, "growth"].contains(&pictures[index].pack.as_str()))?;
    let mut sheets = String::new();
    for ((picture, grid), place) in pictures.iter().zip(&grids).zip(&places) {
        let pack::Place { page, at } = place;
        let file = format!("{}/{}.png", picture.pack, picture.name);
        writeln!(
            table,
            "pub const {}: Picture = Picture {{ page: {page}, at: {at:?}, size: {:?}, pitch: {:?}, columns: {}, frames: {} }};",
            constant(picture),
            picture.size,
            grid.pitch,
            grid.columns,
            picture.frames.len(),
        )?;
        let size = [grid.image.width(), grid.image.height()];
        writeln!(
            sheets,
            "    Sheet {{ page: {page}, at: {at:?}, size: {size:?}, pack: {:?}, file: \"baked/{file}\" }},",
            picture.pack,
        )?;
        files.insert(
            file,
            palette::encode(&grid.image, if picture.frames.len() > 2 { MOVING_COLORS } else { STILL_COLORS })?,
        );
    }
    let pages = places.iter().map(|place| place.page + 1).max().unwrap_or(1);
    writeln!(table, "\npub const PAGES: u32 = {pages};\npub const SHEETS: &[Sheet] = &[\n{sheets}];\n")?;
    Ok(())
}

struct Grid {
    image: Pixmap,
    pitch: [u32; 2],
    columns: u32,
}

impl Grid {
    fn of(picture: &Drawing) -> Result<Self> {
        let pitch = picture.size.map(|side| side.next_multiple_of(GUTTER) + GUTTER);
        let count = picture.frames.len() as u32;
        let columns = count.min(PAGE / pitch[0]).max(1);
        let mut image = Pixmap::new(pitch[0] * columns, pitch[1] * count.div_ceil(columns)).context("no frames")?;
        for (index, frame) in (0..).zip(&picture.frames) {
            let (x, y) = (index % columns * pitch[0], index / columns * pitch[1]);
            image.draw_pixmap(x as i32, y as i32, frame.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        }
        Ok(Self { image, pitch, columns })
    }
}

/// One grey PNG of every shape's distance field: the top of the mask page, whose rest is left to glyphs.
/// It is in the home pack, whichever files the shapes are from.
fn bake_shapes(shapes: &[Drawing], files: &mut Files, table: &mut String) -> Result<()> {
    // A border that repeats the edge lets shapes that are cut off, such as ridges, tile without a seam.
    let sizes: Vec<_> = shapes.iter().map(|shape| shape.size.map(|side| side + 2)).collect();
    let places = pack::shelves(&sizes, PAGE, |_| false)?;
    ensure!(places.iter().all(|place| place.page == 0), "the shapes do not fit on one page");
    let rows = places.iter().zip(&sizes).map(|(place, size)| place.at[1] + size[1]).max().unwrap_or(1);
    let mut page = vec![0; (PAGE * rows) as usize];
    for (shape, pack::Place { at, .. }) in shapes.iter().zip(&places) {
        let [width, height] = shape.size;
        let field = distance::field(&shape.frames[0], shape.size);
        for (x, y) in (0..height + 2).flat_map(|y| (0..width + 2).map(move |x| (x, y))) {
            let source = (y.clamp(1, height) - 1) * width + x.clamp(1, width) - 1;
            page[((at[1] + y) * PAGE + at[0] + x) as usize] = field[source as usize];
        }
        let inner = at.map(|edge| edge + 1);
        writeln!(table, "pub const {}: Shape = Shape {{ at: {inner:?}, size: {:?} }};", constant(shape), shape.size)?;
    }
    let file = format!("{HOME}/shapes.png");
    writeln!(table, "\npub const SHAPE_ROWS: u16 = {rows};")?;
    writeln!(
        table,
        "pub const SHAPES: Sheet = Sheet {{ page: 0, at: [0, 0], size: [{PAGE}, {rows}], pack: {HOME:?}, file: \"baked/{file}\" }};"
    )?;
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, PAGE, rows).write_header()?.write_image_data(&page)?;
    files.insert(file, bytes);
    Ok(())
}

fn constant(drawing: &Drawing) -> String {
    drawing.name.to_uppercase().replace('-', "_")
}
