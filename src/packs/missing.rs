//! The packs that have not arrived, and how far each has got.

use crate::assets::{HOME, PACKS, Pack};

#[derive(Clone, Debug)]
pub enum PackEvent {
    Arrived {
        name: String,
        bytes: Vec<u8>,
    },
    Failed {
        name: String,
    },
    /// The network is back, so what failed may now work.
    Online,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FetchState {
    NotAsked,
    Asked,
    Failed,
}

struct Entry {
    name: &'static str,
    progress: FetchState,
}

pub struct MissingPacks {
    /// In the order in which idle time fetches them.
    entries: Vec<Entry>,
}

impl MissingPacks {
    /// Where packs are fetched, all but home's are missing at first.
    pub fn new(are_fetched: bool) -> Self {
        let to_fetch = PACKS.iter().filter(|pack| are_fetched && pack.name != HOME);
        Self { entries: to_fetch.map(|pack| Entry { name: pack.name, progress: FetchState::NotAsked }).collect() }
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.entries.iter().map(|entry| entry.name)
    }

    pub fn contains(&self, name: &str) -> bool {
        self.progress(name).is_some()
    }

    /// `None` for a pack that is here, or a name that is no pack's.
    pub fn progress(&self, name: &str) -> Option<FetchState> {
        self.entries.iter().find(|entry| entry.name == name).map(|entry| entry.progress)
    }

    pub fn first_that_is(&self, progress: FetchState) -> Option<&'static str> {
        self.entries.iter().find(|entry| entry.progress == progress).map(|entry| entry.name)
    }

    pub fn mark_asked(&mut self, name: &str) {
        self.change(name, FetchState::NotAsked, FetchState::Asked);
    }

    /// Lets a pack that failed be asked for again.
    pub fn forget_failure(&mut self, name: &str) {
        self.change(name, FetchState::Failed, FetchState::NotAsked);
    }

    pub fn handle(&mut self, event: PackEvent) {
        match event {
            PackEvent::Arrived { name, bytes } => {
                let is_accepted = Pack::named(&name).is_some_and(|pack| pack.accept(bytes).is_ok());
                if is_accepted {
                    self.entries.retain(|entry| entry.name != name);
                } else {
                    self.change(&name, FetchState::Asked, FetchState::Failed);
                }
            }
            PackEvent::Failed { name } => self.change(&name, FetchState::Asked, FetchState::Failed),
            PackEvent::Online => {
                for pack in &PACKS {
                    self.forget_failure(pack.name);
                }
            }
        }
    }

    fn change(&mut self, name: &str, from: FetchState, to: FetchState) {
        for entry in &mut self.entries {
            if entry.name == name && entry.progress == from {
                entry.progress = to;
            }
        }
    }
}
