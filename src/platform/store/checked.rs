//! Makes the core's changes without ever writing over or removing something that the core has not seen.

use std::collections::BTreeMap;
use std::io;

use super::pieces::{self, Index};
use super::reserve::Reserve;
use super::{Store, is_full};
use crate::play::stable_hash;
use crate::play::storage::{ARCHIVE, Change, Failure, Priority, StorageEvent, StorageJob, Text, is_stored_name};

/// A file as the core knows it.
struct Known {
    /// `None` if it could not be read.
    hash: Option<u64>,
    pieces: Vec<u64>,
}

pub struct CheckedStore<S> {
    store: S,
    known: BTreeMap<String, Known>,
    reserve: Reserve,
}

impl<S: Store> CheckedStore<S> {
    pub fn new(store: S) -> Self {
        Self { store, known: BTreeMap::new(), reserve: Reserve::default() }
    }

    pub fn run(&mut self, job: &StorageJob) -> Vec<StorageEvent> {
        let mut events = match job {
            StorageJob::Refresh => self.refresh().unwrap_or_else(|error| vec![stopped(0, &error)]),
            StorageJob::Change(changes) => self.change(changes),
        };
        if self.reserve.take_warning() {
            events.push(StorageEvent::NearlyFull);
        }
        events
    }

    fn refresh(&mut self) -> io::Result<Vec<StorageEvent>> {
        let mut names = self.store.list()?;
        // Another window may be half way through a job. A folder that does not exist yet is not made for this.
        let _lock = if names.is_empty() { None } else { self.store.lock().ok() };
        names = self.store.list()?;
        names.extend(self.known.keys().cloned());
        names.retain(|name| is_stored_name(name) && !(name.starts_with(ARCHIVE) && self.known.contains_key(name)));
        names.sort_unstable();
        names.dedup();
        let mut events = Vec::new();
        for name in names {
            events.extend(self.change_in(&name));
        }
        Ok(events)
    }

    fn change(&mut self, changes: &[Change]) -> Vec<StorageEvent> {
        let _lock = match self.store.lock() {
            Ok(lock) => lock,
            Err(error) => return vec![stopped(0, &error)],
        };
        for (index, change) in changes.iter().enumerate() {
            if let Some(found @ StorageEvent::Found { .. }) = self.change_in(change.name()) {
                return vec![StorageEvent::Stopped { changes_made: index, failure: None }, found];
            }
            let outcome = match change {
                Change::Write { name, text, priority } => self.write(name, text, *priority),
                Change::Remove(name) => self.remove(name),
                Change::SetAside(name) => self.set_aside(name),
            };
            if let Err(error) = outcome {
                return vec![stopped(index, &error)];
            }
        }
        self.reserve.set_up(&mut self.store);
        Vec::new()
    }

    fn write(&mut self, name: &str, text: &Text, priority: Priority) -> io::Result<()> {
        let index = Index::of(text);
        let old_pieces = self.known.get(name).map_or(&[][..], |known| &known.pieces);
        let unchanged = old_pieces.iter().zip(&index.pieces).take_while(|(old, new)| old == new).count();
        let replaced = old_pieces[unchanged..].to_vec();
        for piece in &text.pieces[unchanged..] {
            let piece_name = pieces::name_of(piece.hash);
            if self.store.read(&piece_name)?.is_none_or(|stored| stored != piece.text.as_bytes()) {
                self.reserve.write(&mut self.store, &piece_name, &piece.text, priority)?;
            }
        }
        let content = if text.pieces.is_empty() { text.start.clone() + &text.end } else { index.to_json() };
        self.reserve.write(&mut self.store, name, &content, priority)?;
        self.known.insert(name.into(), Known { hash: Some(stable_hash(content.as_bytes())), pieces: index.pieces });
        // The write has been made, and a piece that is left over does no harm.
        _ = pieces::remove_unused(&mut self.store, replaced);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.store.remove(name)?;
        if let Some(known) = self.known.remove(name) {
            _ = pieces::remove_unused(&mut self.store, known.pieces);
        }
        Ok(())
    }

    fn set_aside(&mut self, name: &str) -> io::Result<()> {
        // Another window may have been quicker.
        if self.known.contains_key(name) {
            let taken = self.store.list()?;
            let free = (1..).map(|number| format!("{name}.unreadable-{number}")).find(|aside| !taken.contains(aside));
            self.store.rename(name, &free.unwrap_or_default())?;
            self.known.remove(name);
        }
        Ok(())
    }

    /// How a file differs from what the core knows, if it does. The core is taken to know from now on.
    fn change_in(&mut self, name: &str) -> Option<StorageEvent> {
        let Some(content) = self.store.read(name).transpose() else {
            return self.known.remove(name).map(|_| StorageEvent::Gone(name.into()));
        };
        let content = content.ok();
        let hash = content.as_deref().map(stable_hash);
        if self.known.get(name).is_some_and(|known| known.hash == hash) {
            return None;
        }
        let index = content.as_deref().and_then(|content| Index::parse(name, content));
        let content = match &index {
            Some(index) => index.assemble(&mut self.store).ok(),
            None => content,
        };
        self.known.insert(name.into(), Known { hash, pieces: index.map(|index| index.pieces).unwrap_or_default() });
        Some(StorageEvent::Found { name: name.into(), content })
    }
}

fn stopped(changes_made: usize, error: &io::Error) -> StorageEvent {
    StorageEvent::Stopped { changes_made, failure: Some(if is_full(error) { Failure::Full } else { Failure::Refused }) }
}
