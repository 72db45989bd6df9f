//! Which files of `assets` are in which pack.
//!
//! This is a module of the build script and of `xtask`, so that they make the same bytes, and not of the game.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The pack of whatever no game or other language claims. It is part of every build's code.
pub const HOME: &str = "home";
/// The folders of `assets` that are packed.
pub const FOLDERS: [&str; 4] = ["baked", "fonts", "music", "text"];
/// In those folders, but never read from a pack.
const LEFT_OUT: [&str; 3] = ["baked/atlas.rs", "baked/icon.png", "fonts/OFL.txt"];

pub struct Pack {
    pub name: String,
    /// Its files, end to end.
    pub bytes: Vec<u8>,
    /// Each one's path under `assets`, and its place in `bytes`.
    pub files: Vec<(String, Range<usize>)>,
}

/// Home, the games, and the languages other than English. Idle time fetches them in this order.
pub fn names(assets: &Path) -> io::Result<Vec<String>> {
    let mut names = vec![HOME.to_owned()];
    // Every game has one lesson, named after it.
    names.extend(stems(&assets.join("lessons"))?);
    names.extend(languages(assets)?);
    // A language with many characters keeps those that Home does not show in a font of their own.
    names.extend(stems(&assets.join("fonts"))?.into_iter().filter(|name| name.ends_with("_rest")));
    Ok(names)
}

/// Those that have a pack.
pub fn languages(assets: &Path) -> io::Result<Vec<String>> {
    let mut codes = stems(&assets.join("text"))?;
    codes.retain(|code| code != "en");
    Ok(codes)
}

/// The pack that a file or its folder is named after, and otherwise home. `path` starts below `assets`.
pub fn owner<'a>(path: &Path, names: &'a [String]) -> &'a str {
    let path = path.with_extension("");
    let named = path.iter().find_map(|part| names.iter().find(|name| part == name.as_str()));
    named.map_or(HOME, String::as_str)
}

pub fn gather(assets: &Path) -> io::Result<Vec<Pack>> {
    let names = names(assets)?;
    let mut paths = Vec::new();
    for folder in FOLDERS {
        list_files(assets, folder, &mut paths)?;
    }
    paths.retain(|path| !LEFT_OUT.contains(&path.as_str()));

    let mut packs = Vec::new();
    for name in &names {
        let mut pack = Pack { name: name.clone(), bytes: Vec::new(), files: Vec::new() };
        for path in paths.iter().filter(|path| owner(Path::new(path), &names) == name) {
            let start = pack.bytes.len();
            pack.bytes.extend(fs::read(assets.join(path))?);
            pack.files.push((path.clone(), start..pack.bytes.len()));
        }
        packs.push(pack);
    }
    Ok(packs)
}

/// Paths are joined with `/` on every system, since the game asks for files by them.
fn list_files(assets: &Path, folder: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for entry in entries(&assets.join(folder))? {
        let path = format!("{folder}/{}", entry.file_name().unwrap_or_default().display());
        if entry.is_dir() {
            list_files(assets, &path, paths)?;
        } else {
            paths.push(path);
        }
    }
    Ok(())
}

fn stems(folder: &Path) -> io::Result<Vec<String>> {
    let stem = |path: &PathBuf| path.file_stem().unwrap_or_default().display().to_string();
    Ok(entries(folder)?.iter().map(stem).collect())
}

/// In order, and without the hidden files that editors and file managers leave.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
