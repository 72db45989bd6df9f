//! One mode's past games. Bests, totals, stars and streaks are all read from them, and entries are only ever added, so
//! two histories merge by taking their union, in any order and any number of times.

pub mod archive;
mod entry;
mod standing;

use std::collections::{BTreeMap, BTreeSet};

pub use entry::Entry;
pub use standing::{BEST, DayResult, LevelProgress, RECENT, Standing};

use archive::ENTRIES_A_BLOCK;
use entry::Identity;

/// No more than this many entries of one id are looked at, so that a file which repeats an id stays quick to read.
const MOST_OF_ONE_GAME: usize = 64;

pub struct History {
    /// In the order that they became known.
    entries: Vec<Entry>,
    standing: Standing,
    indexes: BTreeMap<Identity, usize>,
    /// The entries that are in no full block of the archive yet.
    unarchived: BTreeSet<usize>,
}

/// What adding an entry did.
pub struct Added {
    pub index: usize,
    pub is_new: bool,
    /// It is new, or has brought something that was missing.
    pub has_changed: bool,
    /// The copy that was here says more, so storing this one is not enough.
    pub is_stale: bool,
}

impl History {
    pub const EMPTY: Self =
        Self { entries: Vec::new(), standing: Standing::EMPTY, indexes: BTreeMap::new(), unarchived: BTreeSet::new() };

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    /// The best result without help.
    pub fn best(&self) -> Option<&Entry> {
        self.standing.best.first().map(|index| &self.entries[*index])
    }

    pub fn latest(&self) -> Option<&Entry> {
        self.standing.recent.first().map(|index| &self.entries[*index])
    }

    pub fn of_game(&self, id: u64) -> impl Iterator<Item = &Entry> {
        self.indexes_of_game(id).map(|index| &self.entries[index])
    }

    pub fn add(&mut self, entry: Entry) -> Added {
        if let Some(&index) = self.indexes.get(&entry.identity()) {
            let lacks_replay = self.entries[index].replay.is_none() && self.is_listed(index);
            let brings_replay = lacks_replay && entry.replay.is_some();
            let known = &mut self.entries[index];
            // A result that a release without chapters has held opened levels there, whichever copy comes first.
            let is_stale = known.is_before_chapters() && !entry.is_before_chapters();
            let is_earlier = entry.is_before_chapters() && !known.is_before_chapters();
            if is_earlier {
                known.origin = entry.origin;
                self.standing.note_if_before_chapters(known);
                self.unarchived.insert(index);
            }
            if brings_replay {
                known.replay = entry.replay;
            }
            let brings_feats = entry.feats.unwrap_or(0) > known.feats.unwrap_or(0);
            if brings_feats {
                known.feats = entry.feats;
                self.standing.note_feats(known);
                self.unarchived.insert(index);
            }
            return Added { index, is_new: false, has_changed: brings_replay || is_earlier || brings_feats, is_stale };
        }
        let index = self.entries.len();
        let same_game: Vec<_> = self.indexes_of_game(entry.id).collect();
        let may_lose_replay: Vec<_> = self.standing.listed().chain([index]).collect();
        self.indexes.insert(entry.identity(), index);
        self.unarchived.insert(index);
        self.entries.push(entry);
        self.standing.add(&self.entries, &same_game);
        for index in may_lose_replay {
            if self.entries[index].replay.is_some() && !self.is_listed(index) {
                self.entries[index].replay = None;
            }
        }
        Added { index, is_new: true, has_changed: true, is_stale: false }
    }

    /// The indexes of the entries that have a replay, in order.
    pub fn with_replays(&self) -> BTreeSet<usize> {
        self.standing.listed().filter(|index| self.entries[*index].replay.is_some()).collect()
    }

    pub fn unarchived(&self) -> &BTreeSet<usize> {
        &self.unarchived
    }

    pub fn mark_archived(&mut self, index: usize) {
        self.unarchived.remove(&index);
    }

    /// Packs a full block of the archive, if there are enough entries for one.
    pub fn take_block(&mut self) -> Option<String> {
        if self.unarchived.len() < ENTRIES_A_BLOCK {
            return None;
        }
        let indexes = std::iter::from_fn(|| self.unarchived.pop_first()).take(ENTRIES_A_BLOCK);
        Some(archive::pack(indexes.map(|index| &self.entries[index])))
    }

    fn is_listed(&self, index: usize) -> bool {
        self.standing.listed().any(|listed| listed == index)
    }

    fn indexes_of_game(&self, id: u64) -> impl Iterator<Item = usize> {
        let from_first = self.indexes.range(Identity::first_of(id)..);
        from_first.take_while(move |(identity, _)| identity.id == id).take(MOST_OF_ONE_GAME).map(|(_, index)| *index)
    }
}
