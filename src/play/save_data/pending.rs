//! The files that storage has yet to bring up to date, and the job that is under way.

use std::collections::{BTreeMap, BTreeSet};

use crate::play::storage::{Change, Failure, Priority, RECORDS};

/// How soon a file is dealt with. Nothing is changed after a failure, so this is also what each change can rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Moving an unreadable file out of the way, and whatever makes room.
    First,
    /// A game whose own file is about to be written over.
    Displaced,
    GameInHand,
    Ordinary,
    /// Blocks of the archive come before the files that no longer hold their entries.
    Archive,
    History,
    /// Removing a file once all that was in it is safe elsewhere.
    Last,
}

impl Urgency {
    pub fn priority(self) -> Priority {
        match self {
            Self::First | Self::GameInHand => Priority::GameInHand,
            Self::Displaced => Priority::Displaced,
            Self::Ordinary | Self::Archive | Self::History | Self::Last => Priority::Ordinary,
        }
    }
}

#[derive(Default)]
pub struct Pending {
    files: BTreeMap<String, Urgency>,
    /// Unreadable files that are to be moved rather than removed or written over.
    pub unreadable: BTreeSet<String>,
    /// The texts of files that are not made afresh when they are written.
    pub texts: BTreeMap<String, String>,
    pub wants_refresh: bool,
    /// The last urgency that is worth trying. A full disk is not tried on every frame, nor the history at every move.
    try_up_to: Option<Urgency>,
    /// `None` while storage is free.
    under_way: Option<Vec<(String, Urgency)>>,
}

impl Pending {
    pub fn add(&mut self, name: &str) {
        let is_history = name.starts_with(RECORDS);
        self.add_as(name, if is_history { Urgency::History } else { Urgency::Ordinary });
    }

    /// A file that is already waiting goes at the earlier of its two turns.
    pub fn add_as(&mut self, name: &str, urgency: Urgency) {
        let waiting = self.files.entry(name.into()).or_insert(urgency);
        *waiting = urgency.min(*waiting);
        let try_up_to = if urgency == Urgency::GameInHand { urgency } else { Urgency::Last };
        self.try_up_to = self.try_up_to.max(Some(try_up_to));
    }

    /// For a file that is now to be removed, whenever it was to be written.
    pub fn move_to(&mut self, name: &str, urgency: Urgency) {
        self.files.remove(name);
        for (_, under_way) in self.under_way.iter_mut().flatten().filter(|(other, _)| other == name) {
            *under_way = urgency;
        }
        self.add_as(name, urgency);
    }

    /// Whether storage may not yet have what the core has under this name.
    pub fn contains(&self, name: &str) -> bool {
        self.files.contains_key(name) || self.is_under_way(name)
    }

    pub fn is_under_way(&self, name: &str) -> bool {
        self.under_way.iter().flatten().any(|(other, _)| other == name)
    }

    /// Whether a displaced game is waiting behind the game in hand, as those that an import brings do.
    pub fn has_displaced_for_later(&self) -> bool {
        let under_way = self.under_way.iter().flatten().map(|(name, urgency)| (name, urgency));
        let mut files = self.files.iter().chain(under_way);
        files.any(|(name, urgency)| *urgency == Urgency::Ordinary && super::names::is_displaced(name))
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.under_way.as_ref().is_none_or(Vec::is_empty)
    }

    pub fn is_busy(&self) -> bool {
        self.under_way.is_some()
    }

    pub fn has_work(&self) -> bool {
        self.try_up_to.is_some()
    }

    /// Takes out the files that are worth trying now, in order.
    pub fn take_due(&mut self) -> Vec<(String, Urgency)> {
        let up_to = self.try_up_to.take();
        let mut due: Vec<_> = self.files.extract_if(.., |_, urgency| Some(*urgency) <= up_to).collect();
        // Among the ordinary, displaced games go first, in case one of the others is to take its place.
        due.sort_by_key(|(name, urgency)| (*urgency, !super::names::is_displaced(name)));
        due
    }

    pub fn begin_job(&mut self, changes: &[(Change, Urgency)]) {
        self.under_way = Some(changes.iter().map(|(change, urgency)| (change.name().into(), *urgency)).collect());
    }

    /// Puts back what was not done, and returns the names of what was. After a failure, it waits for another change.
    pub fn end_job(&mut self, changes_made: usize, failure: Option<Failure>) -> Vec<String> {
        let mut done = self.under_way.take().unwrap_or_default();
        let mut not_done = done.split_off(changes_made.min(done.len()));
        let mut try_up_to = self.try_up_to;
        // With no room for both, the game in hand is stored, and the one that it displaced waits in memory.
        if failure == Some(Failure::Full)
            && let Some((_, urgency @ Urgency::Displaced)) = not_done.first_mut()
        {
            *urgency = Urgency::Ordinary;
            try_up_to = try_up_to.max(Some(Urgency::GameInHand));
        }
        for (name, urgency) in not_done {
            self.add_as(&name, urgency);
        }
        if failure.is_some() {
            self.try_up_to = try_up_to;
        }
        done.into_iter().map(|(name, _)| name).collect()
    }

    pub fn try_everything_again(&mut self) {
        if !self.files.is_empty() {
            self.try_up_to = Some(Urgency::Last);
        }
    }
}
