//! Storage in a folder, for desktop and Android.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use crate::platform::store::Store;
use crate::play::record::MAX_BYTES;
use crate::play::storage::{GAMES, RECORDS};

/// The first release's profile grew without limit.
const MOST_STORED_BYTES: u64 = 1 << 30;

pub struct Folder(pub PathBuf);

/// UTF-8, from a file as any editor saves it. It is decoded here and not in the core, because the decoder's tables
/// would add an eighth to the site, and a browser has its own.
pub fn as_utf8(bytes: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes)
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    read_bounded(File::open(path)?)
}

/// A file's text, or enough of it to show that it is over the limit.
pub fn read_bounded(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    as_utf8(file).take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

fn write_to_disk(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes())?;
    file.sync_data()
}

impl Store for Folder {
    type Lock = File;

    fn lock(&mut self) -> io::Result<File> {
        fs::create_dir_all(self.0.join(GAMES))?;
        fs::create_dir_all(self.0.join(RECORDS))?;
        let file = File::create(self.0.join(".lock"))?;
        // Some file systems have no locks, and saving without one is better than not saving.
        _ = file.lock();
        Ok(file)
    }

    fn list(&mut self) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for folder in ["", GAMES, RECORDS] {
            for entry in unless_missing(fs::read_dir(self.0.join(folder)))?.into_iter().flatten() {
                names.push(format!("{folder}{}", entry?.file_name().display()));
            }
        }
        Ok(names)
    }

    fn exists(&mut self, name: &str) -> io::Result<bool> {
        fs::exists(self.0.join(name))
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let Some(file) = unless_missing(File::open(self.0.join(name)))? else { return Ok(None) };
        let mut bytes = Vec::new();
        as_utf8(file).take(MOST_STORED_BYTES).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        // One fixed name, guarded by the lock, so that being killed here leaves no litter to pile up.
        let draft = self.0.join(".draft");
        let outcome = write_to_disk(&draft, text).and_then(|()| fs::rename(&draft, self.0.join(name)));
        // Otherwise it would keep the last of the free space.
        outcome.inspect_err(|_| _ = fs::remove_file(&draft))
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.0.join(name))).map(|_| ())
    }
}
