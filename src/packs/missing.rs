//! The packs that have not arrived, and how far each has got.

use crate::assets::{HOME, PACKS, Pack};

#[derive(Clone, Debug)]
pub enum PackNews {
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
pub enum Progress {
    NotAsked,
    Asked,
    Failed,
}

struct Entry {
    name: &'static str,
    progress: Progress,
}

pub struct MissingPacks {
    /// In the order in which idle time fetches them.
    entries: Vec<Entry>,
}

impl MissingPacks {
    /// Where packs are fetched, all but home's are missing at first.
    pub fn new(are_fetched: bool) -> Self {
        let to_fetch = PACKS.iter().filter(|pack| are_fetched && pack.name != HOME);
        Self { entries: to_fetch.map(|pack| Entry { name: pack.name, progress: Progress::NotAsked }).collect() }
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.entries.iter().map(|entry| entry.name)
    }

    pub fn contains(&self, name: &str) -> bool {
        self.progress(name).is_some()
    }

    /// `None` for a pack that is here, or a name that is no pack's.
    pub fn progress(&self, name: &str) -> Option<Progress> {
        self.entries.iter().find(|entry| entry.name == name).map(|entry| entry.progress)
    }

    pub fn first_that_is(&self, progress: Progress) -> Option<&'static str> {
        self.entries.iter().find(|entry| entry.progress == progress).map(|entry| entry.name)
    }

    pub fn mark_asked(&mut self, name: &str) {
        self.change(name, Progress::NotAsked, Progress::Asked);
    }

    /// Lets a pack that failed be asked for again.
    pub fn forget_failure(&mut self, name: &str) {
        self.change(name, Progress::Failed, Progress::NotAsked);
    }

    pub fn hear(&mut self, news: PackNews) {
        match news {
            PackNews::Arrived { name, bytes } => {
                let is_accepted = Pack::named(&name).is_some_and(|pack| pack.accept(bytes).is_ok());
                if is_accepted {
                    self.entries.retain(|entry| entry.name != name);
                } else {
                    self.change(&name, Progress::Asked, Progress::Failed);
                }
            }
            PackNews::Failed { name } => self.change(&name, Progress::Asked, Progress::Failed),
            PackNews::Online => {
                for pack in &PACKS {
                    self.forget_failure(pack.name);
                }
            }
        }
    }

    fn change(&mut self, name: &str, from: Progress, to: Progress) {
        for entry in &mut self.entries {
            if entry.name == name && entry.progress == from {
                entry.progress = to;
            }
        }
    }
}
