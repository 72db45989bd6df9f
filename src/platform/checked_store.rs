//! Carries out the core's writes without ever writing over something that the core has not seen.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use crate::play::save_data::{StorageEvent, StorageJob, Write, is_stored_name};
use crate::play::stable_hash;

/// Named files: a folder, or a browser's storage.
pub trait Store {
    /// Keeps other windows out until it is dropped.
    type Lock;

    fn lock(&mut self) -> io::Result<Self::Lock>;
    fn list(&mut self) -> io::Result<Vec<String>>;
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// All or nothing.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;
}

pub struct CheckedStore<S> {
    store: S,
    /// A hash of each file as the core knows it; `None` for one that could not be read.
    known: BTreeMap<String, Option<u64>>,
    /// Unreadable files that have yet to be moved out of the way.
    condemned: BTreeSet<String>,
}

impl<S: Store> CheckedStore<S> {
    pub fn new(store: S) -> Self {
        Self { store, known: BTreeMap::new(), condemned: BTreeSet::new() }
    }

    pub fn run(&mut self, job: &StorageJob) -> Vec<StorageEvent> {
        match job {
            StorageJob::Refresh => self.refresh(),
            StorageJob::Write(writes) => self.write(writes),
            StorageJob::SetAside(name) => self.set_aside(name).into_iter().collect(),
        }
    }

    fn refresh(&mut self) -> Vec<StorageEvent> {
        match self.store.list() {
            Ok(names) => {
                names.iter().filter(|name| is_stored_name(name)).filter_map(|name| self.change_in(name)).collect()
            }
            Err(error) => vec![StorageEvent::Unwritten { names: Vec::new(), failure: Some(error.to_string()) }],
        }
    }

    fn write(&mut self, writes: &[Write]) -> Vec<StorageEvent> {
        let unwritten = |from: usize, failure: Option<io::Error>| StorageEvent::Unwritten {
            names: writes[from..].iter().map(|write| write.name.clone()).collect(),
            failure: failure.map(|error| error.to_string()),
        };
        let _lock = match self.store.lock() {
            Ok(lock) => lock,
            Err(error) => return vec![unwritten(0, Some(error))],
        };
        for (index, Write { name, text }) in writes.iter().enumerate() {
            if let Some(event) = self.change_in(name) {
                return vec![unwritten(index, None), event];
            }
            if let Err(error) = self.move_aside(name).and_then(|()| self.store.write(name, text)) {
                return vec![unwritten(index, Some(error))];
            }
            self.known.insert(name.clone(), Some(stable_hash(text.as_bytes())));
        }
        Vec::new()
    }

    /// If it cannot be moved now, it is tried again before the name is next written to.
    fn set_aside(&mut self, name: &str) -> Option<StorageEvent> {
        self.condemned.insert(name.into());
        let _lock = self.store.lock().ok()?;
        // Another window may have been quicker, and put a good file in its place.
        self.change_in(name).or_else(|| self.move_aside(name).err().and(None))
    }

    fn move_aside(&mut self, name: &str) -> io::Result<()> {
        if self.condemned.contains(name) {
            let taken = self.store.list()?;
            let free = (1..).map(|number| format!("{name}.unreadable-{number}")).find(|aside| !taken.contains(aside));
            self.store.rename(name, &free.unwrap_or_default())?;
            self.forget(name);
        }
        Ok(())
    }

    fn forget(&mut self, name: &str) {
        self.condemned.remove(name);
        self.known.remove(name);
    }

    fn change_in(&mut self, name: &str) -> Option<StorageEvent> {
        let Some(content) = self.store.read(name).transpose() else {
            self.forget(name);
            return None;
        };
        let hash = content.as_deref().ok().map(stable_hash);
        if self.known.insert(name.into(), hash) == Some(hash) {
            return None;
        }
        self.condemned.remove(name);
        Some(StorageEvent::Found { name: name.into(), content: content.map_err(|error| error.to_string()) })
    }
}
