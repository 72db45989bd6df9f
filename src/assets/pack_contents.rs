//! Which files of `assets` are in which pack.
//!
//! This is a module of the build script and of `xtask`, so that they make the same bytes, and not of the game.

#[path = "message_packs.rs"]
mod message_packs;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The pack of whatever no game or other language claims. It is part of every build's code.
pub const HOME: &str = "home";
/// The pack of what the player earns for the clearing.
const GROWTH: &str = "growth";
/// The folders of `assets` that are packed.
pub const FOLDERS: [&str; 5] = ["baked", "fonts", "levels", "music", "text"];
/// The endings of the paths in those folders that are never read from a pack.
const LEFT_OUT: [&str; 4] = ["baked/atlas.rs", "baked/icon.png", "fonts/OFL.txt", "/chapters.txt"];

pub struct Pack {
    pub name: String,
    /// Its files, end to end.
    pub bytes: Vec<u8>,
    /// Each one's path under `assets`, and its place in `bytes`.
    pub files: Vec<(String, Range<usize>)>,
}

impl Pack {
    fn add(&mut self, path: &str, bytes: &[u8]) {
        let start = self.bytes.len();
        self.bytes.extend(bytes);
        self.files.push((path.into(), start..self.bytes.len()));
    }
}

/// Home, the games, what is earned, and the languages other than English. Idle time fetches them in this order.
pub fn names(assets: &Path) -> io::Result<Vec<String>> {
    let mut names = vec![HOME.to_owned()];
    names.extend(games(assets)?);
    names.push(GROWTH.to_owned());
    names.extend(languages(assets)?);
    // A language with many characters keeps those that Home does not show in a font of their own.
    names.extend(stems(&assets.join("fonts"))?.into_iter().filter(|name| name.ends_with("_rest")));
    Ok(names)
}

/// Every game has one lesson, named after it.
fn games(assets: &Path) -> io::Result<Vec<String>> {
    stems(&assets.join("lessons"))
}

/// Those that have a pack.
pub fn languages(assets: &Path) -> io::Result<Vec<String>> {
    let mut codes = stems(&assets.join("text"))?;
    codes.retain(|code| code != "en");
    Ok(codes)
}

/// A message of one line with nothing to put in it, from the text of a language's file.
pub fn plain_message<'a>(source: &'a str, key: &str) -> Option<&'a str> {
    source.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "))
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
    paths.retain(|path| !LEFT_OUT.iter().any(|ending| path.ends_with(ending)));

    let games = games(assets)?;
    let mut packs: Vec<_> =
        names.iter().map(|name| Pack { name: name.clone(), bytes: Vec::new(), files: Vec::new() }).collect();
    for path in &paths {
        let owner = owner(Path::new(path), &names);
        if path.starts_with("text/") {
            deal_messages(path, &fs::read_to_string(assets.join(path))?, owner, &games, &mut packs);
        } else if let Some(pack) = packs.iter_mut().find(|pack| pack.name == owner) {
            pack.add(path, &fs::read(assets.join(path))?);
        }
    }
    Ok(packs)
}

/// Gives each pack its share of a language's messages, under the path of the whole. `owner` keeps what is left.
fn deal_messages(path: &str, source: &str, owner: &str, games: &[String], packs: &mut [Pack]) {
    let messages = message_packs::messages_in(source);
    let rest = packs.iter().map(|pack| pack.name.clone()).find(|name| name.strip_suffix("_rest") == Some(owner));
    let mut shares = vec![String::new(); packs.len()];
    for message in &messages {
        let takers = match owner {
            HOME => message_packs::games_of(&message.key, &messages, games),
            _ if message_packs::is_of_home(&message.key, games) => &[],
            _ => rest.as_slice(),
        };
        for (pack, share) in packs.iter().zip(&mut shares) {
            if takers.contains(&pack.name) || (takers.is_empty() && pack.name == owner) {
                share.push_str(&message.text);
            }
        }
    }
    for (pack, share) in packs.iter_mut().zip(shares).filter(|(_, share)| !share.is_empty()) {
        pack.add(path, share.as_bytes());
    }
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
