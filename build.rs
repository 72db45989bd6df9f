//! Lists the levels, languages and fonts, and makes the packs, so that adding to any takes nothing but a file.

#[path = "src/assets/level_files.rs"]
mod level_files;
#[path = "src/assets/pack_contents.rs"]
mod pack_contents;

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use pack_contents::Pack;

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-changed=assets/lessons");
    for folder in pack_contents::FOLDERS {
        println!("cargo::rerun-if-changed=assets/{folder}");
    }
    let mut packs = pack_contents::gather(Path::new("assets"))?;
    list_levels(&mut packs, &out)?;
    list_languages(&out)?;
    list_fonts(&packs, &out)?;
    write_packs(packs, &out)
}

/// Writes the table that `src/games/levels.rs` includes. It says where each file is, so the packs' lists need not.
fn list_levels(packs: &mut [Pack], out: &Path) -> Result<(), Box<dyn Error>> {
    let mut list = String::new();
    for level in level_files::list(Path::new("assets/levels"))? {
        let level_files::LevelFile { game, chapter, id, number, path } = level;
        let pack = packs.iter_mut().find(|pack| pack.name == game).ok_or(format!("{game} has levels but no pack"))?;
        let index = pack.files.iter().position(|(packed, _)| path.ends_with(packed));
        let (_, place) = pack.files.remove(index.ok_or(format!("{} is not packed", path.display()))?);
        writeln!(list, "Level {{ game: {game:?}, chapter: {chapter:?}, id: {id:?}, number: {number},")?;
        writeln!(list, "place: {place:?} }},")?;
    }
    Ok(fs::write(out.join("levels.rs"), format!("&[{list}]"))?)
}

/// Writes the tables that `src/ui/language.rs` includes, from the messages in which each file describes itself.
fn list_languages(out: &Path) -> Result<(), Box<dyn Error>> {
    let (mut table, mut sources) = (String::new(), String::new());
    for code in ["en".to_owned()].into_iter().chain(pack_contents::languages(Path::new("assets"))?) {
        let path = std::path::absolute(format!("assets/text/{code}.ftl"))?;
        let source = fs::read_to_string(&path)?;
        let value = |key| pack_contents::plain_message(&source, key).ok_or(format!("{code}.ftl lacks {key}"));
        let [name, tags, group, decimal, least] =
            ["language-name", "language-tags", "number-group", "number-decimal", "number-least-grouped"].map(value);
        writeln!(
            table,
            "Description {{ code: {code:?}, path: \"text/{code}.ftl\", name: {:?}, tags: {:?},",
            name?, tags?
        )?;
        writeln!(
            table,
            "numbers: NumberStyle {{ group: {:?}, decimal: {:?}, least_grouped: {} }} }},",
            group?, decimal?, least?
        )?;
        writeln!(sources, "include_str!({path:?}),")?;
    }
    fs::write(out.join("languages.rs"), format!("&[{table}]"))?;
    Ok(fs::write(out.join("language_sources.rs"), format!("[{sources}]"))?)
}

/// Writes the list that `src/scene/font.rs` includes. Home's fonts come first.
fn list_fonts(packs: &[Pack], out: &Path) -> Result<(), Box<dyn Error>> {
    let paths = packs.iter().flat_map(|pack| &pack.files).map(|(path, _)| path);
    let mut fonts: Vec<_> = paths.filter(|path| path.starts_with("fonts/")).collect();
    fonts.sort_by_key(|path| *path != "fonts/latin.ttf");
    Ok(fs::write(out.join("fonts.rs"), format!("&{fonts:?}"))?)
}

/// Writes the packs, and the table of them that `src/assets/mod.rs` includes.
fn write_packs(packs: Vec<Pack>, out: &Path) -> Result<(), Box<dyn Error>> {
    let are_fetched = env::var_os("CARGO_FEATURE_FETCH_PACKS").is_some();
    let mut table = format!("pub static PACKS: [Pack; {}] = [\n", packs.len());
    for Pack { name, bytes, files } in packs {
        let embedded = if are_fetched && name != pack_contents::HOME {
            "None".to_owned()
        } else {
            let path = out.join(format!("{name}.pack"));
            fs::write(&path, &bytes)?;
            format!("Some(include_bytes!({path:?}))")
        };
        writeln!(table, "Pack {{ name: {name:?}, files: &{files:?},")?;
        writeln!(table, "length: {}, crc32: {},", bytes.len(), crc32fast::hash(&bytes))?;
        writeln!(table, "embedded: {embedded}, fetched: OnceLock::new() }},")?;
    }
    Ok(fs::write(out.join("packs.rs"), table + "];")?)
}
