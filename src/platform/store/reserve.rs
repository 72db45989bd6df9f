//! Keeps room in reserve, as files of padding. No browser or phone says truly how much is left, but these are there to be
//! given up when a write fails: the first to warn the player in time, and the last only for the game in hand.

use std::io;

use super::{Store, is_full};
use crate::play::storage::Priority;

/// In the order that they are given up.
const PADDINGS: [Padding; 3] = [
    Padding { name: "reserve-1", bytes: 192 << 10, kept_for: Priority::Ordinary },
    Padding { name: "reserve-2", bytes: 64 << 10, kept_for: Priority::Displaced },
    Padding { name: "reserve-3", bytes: 128 << 10, kept_for: Priority::GameInHand },
];

struct Padding {
    name: &'static str,
    bytes: usize,
    kept_for: Priority,
}

impl Padding {
    fn put_in(&self, store: &mut impl Store) -> io::Result<()> {
        if store.exists(self.name)? { Ok(()) } else { store.write(self.name, &" ".repeat(self.bytes)) }
    }
}

#[derive(Default)]
pub struct Reserve {
    has_been_set_up: bool,
    is_nearly_full: bool,
}

impl Reserve {
    /// Whether room has been found short since this was last asked.
    pub fn take_warning(&mut self) -> bool {
        std::mem::take(&mut self.is_nearly_full)
    }

    /// It fails rather than take room that is kept for a higher priority.
    pub fn write(&mut self, store: &mut impl Store, name: &str, text: &str, priority: Priority) -> io::Result<()> {
        for padding in PADDINGS.iter().rev().filter(|padding| padding.kept_for > priority) {
            self.make_room_for(store, priority, |store| padding.put_in(store))?;
        }
        self.make_room_for(store, priority, |store| store.write(name, text))
    }

    /// Puts the padding in, once in each run. It follows a job that was done whole, which may have made room.
    pub fn set_up(&mut self, store: &mut impl Store) {
        if !std::mem::replace(&mut self.has_been_set_up, true) {
            let outcome = PADDINGS.iter().rev().try_for_each(|padding| padding.put_in(store));
            self.is_nearly_full |= outcome.is_err_and(|error| is_full(&error));
        }
    }

    fn make_room_for<S: Store>(
        &mut self,
        store: &mut S,
        priority: Priority,
        write: impl Fn(&mut S) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut outcome = write(store);
        for padding in PADDINGS.iter().filter(|padding| padding.kept_for <= priority) {
            if !outcome.as_ref().is_err_and(is_full) {
                break;
            }
            self.is_nearly_full = true;
            store.remove(padding.name)?;
            outcome = write(store);
        }
        outcome
    }
}
