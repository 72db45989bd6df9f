//! Carries out the core's storage jobs, on any platform's named files.

mod checked;
mod pieces;
mod reserve;

use std::io;

pub use checked::CheckedStore;

/// Named files: a folder, or a browser's storage. One that has no room fails with [`io::ErrorKind::StorageFull`] or
/// [`io::ErrorKind::QuotaExceeded`].
pub trait Store {
    /// Keeps other windows out until it is dropped.
    type Lock;

    fn lock(&mut self) -> io::Result<Self::Lock>;
    fn list(&mut self) -> io::Result<Vec<String>>;
    fn exists(&mut self, name: &str) -> io::Result<bool>;
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// All or nothing. A failure takes up no room.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;
    /// It needs no room for a second copy.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;
    /// A file that is not there is no error.
    fn remove(&mut self, name: &str) -> io::Result<()>;
}

fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
}
