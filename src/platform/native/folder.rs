//! Storage in a folder, for desktop and Android.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use crate::platform::checked_store::Store;
use crate::play::record::MAX_BYTES;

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

impl Store for Folder {
    type Lock = File;

    fn lock(&mut self) -> io::Result<File> {
        fs::create_dir_all(self.0.join("games"))?;
        let file = File::create(self.0.join(".lock"))?;
        // Some file systems have no locks, and saving without one is better than not saving.
        _ = file.lock();
        Ok(file)
    }

    fn list(&mut self) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for folder in ["", "games/"] {
            for entry in unless_missing(fs::read_dir(self.0.join(folder)))?.into_iter().flatten() {
                names.push(format!("{folder}{}", entry?.file_name().display()));
            }
        }
        Ok(names)
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(read_file(&self.0.join(name)))
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        // One fixed name, guarded by the lock, so that being killed here leaves no litter to pile up.
        let draft = self.0.join(".draft");
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_data()?;
        fs::rename(draft, self.0.join(name))
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.0.join(from), self.0.join(to))
    }
}
