//! The file that a command reads, or standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use crate::platform::native::folder::as_utf8;

pub struct Input<'a>(Option<&'a Path>);

impl<'a> Input<'a> {
    pub fn new(file: Option<&'a Path>) -> Self {
        Self(file.filter(|path| *path != "-"))
    }

    pub fn open(&self) -> Result<impl BufRead + use<>, String> {
        let bytes: Box<dyn Read> = match self.0 {
            Some(path) => Box::new(File::open(path).map_err(|error| self.unreadable(error))?),
            None => Box::new(io::stdin()),
        };
        Ok(BufReader::new(as_utf8(bytes)))
    }

    pub fn unreadable(&self, error: io::Error) -> String {
        format!("cannot read {}: {error}", self.0.unwrap_or("standard input".as_ref()).display())
    }
}
