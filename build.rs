//! Lists the levels and makes the packs, so that adding to either takes nothing but a file.

#[path = "src/assets/level_files.rs"]
mod level_files;
#[path = "src/assets/pack_contents.rs"]
mod pack_contents;

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    list_levels(&out)?;
    make_packs(&out)
}

/// Writes the table that `src/games/levels.rs` includes.
fn list_levels(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/levels");
    let mut list = String::new();
    for level in level_files::list(&std::path::absolute("assets/levels")?)? {
        let level_files::LevelFile { game, chapter, id, number, path } = level;
        writeln!(list, "Level {{ game: {game:?}, chapter: {chapter:?}, id: {id:?}, number: {number},")?;
        writeln!(list, "text: include_str!({path:?}) }},")?;
    }
    Ok(fs::write(out.join("levels.rs"), format!("&[{list}]"))?)
}

/// Writes the packs, and the table of them that `src/assets/mod.rs` includes.
fn make_packs(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/lessons");
    for folder in pack_contents::FOLDERS {
        println!("cargo::rerun-if-changed=assets/{folder}");
    }
    let are_fetched = env::var_os("CARGO_FEATURE_FETCH_PACKS").is_some();
    let packs = pack_contents::gather(Path::new("assets"))?;
    let mut table = format!("pub static PACKS: [Pack; {}] = [\n", packs.len());
    for pack_contents::Pack { name, bytes, files } in packs {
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
