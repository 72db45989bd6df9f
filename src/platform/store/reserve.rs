//! Keeps room in reserve, as two files of padding. No browser or phone says truly how much is left, but these are there
//! to be given up when a write fails: the first to warn the player in time, and the second only for the game in hand.

use std::io;

use super::{Store, is_full};

const FOR_WARNING: Padding = Padding { name: "reserve-1", bytes: 256 << 10 };
const FOR_GAME_IN_HAND: Padding = Padding { name: "reserve-2", bytes: 128 << 10 };

struct Padding {
    name: &'static str,
    bytes: usize,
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

    pub fn write(&mut self, store: &mut impl Store, name: &str, text: &str, is_urgent: bool) -> io::Result<()> {
        if !is_urgent {
            self.write_with_warning(store, |store| FOR_GAME_IN_HAND.put_in(store))?;
        }
        match self.write_with_warning(store, |store| store.write(name, text)) {
            Err(error) if is_urgent && is_full(&error) => {
                store.remove(FOR_GAME_IN_HAND.name)?;
                store.write(name, text)
            }
            outcome => outcome,
        }
    }

    /// Puts the padding in, once in each run. It follows a job that was done whole, which may have made room.
    pub fn set_up(&mut self, store: &mut impl Store) {
        if !std::mem::replace(&mut self.has_been_set_up, true) {
            let outcome = FOR_GAME_IN_HAND.put_in(store).and_then(|()| FOR_WARNING.put_in(store));
            self.is_nearly_full |= outcome.is_err_and(|error| is_full(&error));
        }
    }

    fn write_with_warning<S: Store>(
        &mut self,
        store: &mut S,
        write: impl Fn(&mut S) -> io::Result<()>,
    ) -> io::Result<()> {
        match write(store) {
            Err(error) if is_full(&error) => {
                self.is_nearly_full = true;
                store.remove(FOR_WARNING.name)?;
                write(store)
            }
            outcome => outcome,
        }
    }
}
