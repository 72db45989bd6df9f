//! The packs that have not arrived, and how far each has got.

use crate::assets::{HOME, PACKS, Pack};

/// The name under which the code that Home does not need is asked for, as if it were a pack.
pub const CODE: &str = "code";

#[derive(Clone, Debug)]
pub enum PackEvent {
    Arrived {
        name: String,
        bytes: Vec<u8>,
    },
    /// The platform has fetched [`CODE`], and linked it.
    CodeArrived,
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
    pub fn new(are_fetched: bool, lacks_code: bool) -> Self {
        let packs = PACKS.iter().map(|pack| pack.name).filter(|name| are_fetched && *name != HOME);
        let to_fetch = lacks_code.then_some(CODE).into_iter().chain(packs);
        Self { entries: to_fetch.map(|name| Entry { name, progress: FetchState::NotAsked }).collect() }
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

    pub fn those_that_are(&self, progress: FetchState) -> impl Iterator<Item = &'static str> {
        self.entries.iter().filter(move |entry| entry.progress == progress).map(|entry| entry.name)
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
            PackEvent::CodeArrived => self.entries.retain(|entry| entry.name != CODE),
            PackEvent::Failed { name } => self.change(&name, FetchState::Asked, FetchState::Failed),
            PackEvent::Online => {
                self.forget_failure(CODE);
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
