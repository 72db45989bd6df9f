//! The files of `assets/levels`, in the order that each game's `chapters.txt` gives.
//!
//! This is a module of the build script and of the program that finds levels, and not of the game.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct LevelFile {
    pub game: String,
    pub chapter: String,
    pub id: String,
    pub number: usize,
    pub path: PathBuf,
}

/// By game, and then in the order of play. Every file is in one chapter.
pub fn list(levels: &Path) -> io::Result<Vec<LevelFile>> {
    let mut folders = fs::read_dir(levels)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    folders.sort();
    let mut list = Vec::new();
    for folder in folders.iter().filter(|path| path.is_dir()) {
        let game = folder.file_name().unwrap_or_default().display().to_string();
        let fault = |what: String| io::Error::other(format!("the levels of {game}: {what}"));
        let mut files = by_id(folder)?;
        for line in fs::read_to_string(folder.join("chapters.txt"))?.lines().filter(|line| !line.trim().is_empty()) {
            let (chapter, ids) = line.split_once(':').ok_or_else(|| fault(format!("{line:?} has no colon")))?;
            for id in ids.split_whitespace() {
                let file = files.remove(id).ok_or_else(|| fault(format!("{id} has no file, or is listed twice")));
                let (number, path) = file?;
                list.push(LevelFile { game: game.clone(), chapter: chapter.into(), id: id.into(), number, path });
            }
        }
        if let Some(id) = files.keys().next() {
            return Err(fault(format!("{id} is in no chapter")));
        }
    }
    Ok(list)
}

/// The number and the path of each level in one game's folder.
pub fn by_id(folder: &Path) -> io::Result<BTreeMap<String, (usize, PathBuf)>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "json") {
            let name = path.file_stem().unwrap_or_default().display().to_string();
            let parts = name.split_once('-').and_then(|(number, id)| Some((number.parse().ok()?, id)));
            let (number, id) = parts.ok_or_else(|| io::Error::other(format!("{name} must be named NUMBER-ID")))?;
            files.insert(id.into(), (number, path));
        }
    }
    Ok(files)
}
