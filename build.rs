//! Lists the files in `assets/levels`, so that adding a level takes nothing but its file.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/levels");
    let mut paths = Vec::new();
    for folder in fs::read_dir(std::path::absolute("assets/levels")?)? {
        for file in fs::read_dir(folder?.path())? {
            paths.push(file?.path());
        }
    }
    paths.sort();
    let mut list = String::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|ending| ending == "json")) {
        let game = path.parent().and_then(Path::file_name).unwrap_or_default();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let (_, id) = name.split_once('-').ok_or_else(|| format!("{name} must be named NUMBER-ID"))?;
        writeln!(list, "Level {{ game: {game:?}, id: {id:?}, text: include_str!({path:?}) }},")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("levels.rs"), format!("&[{list}]"))?)
}
