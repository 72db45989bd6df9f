//! The jobs that bring storage up to date.

use super::pending::Urgency;
use super::{ModeHistory, SaveData, Stored, names};
use crate::play::history::archive;
use crate::play::profile::{NamedEntry, Profile};
use crate::play::save::Save;
use crate::play::storage::{Change, Failure, OLD_PROFILE, PRACTICE, ROUTE, SETTINGS, StorageJob, Text};
use crate::rules::Status;

impl<Settings: Stored> SaveData<Settings> {
    /// Looks for what other windows have stored, and tries again whatever could not be written.
    pub fn refresh(&mut self) {
        self.pending.wants_refresh = true;
        self.pending.try_everything_again();
    }

    pub fn is_all_stored(&self) -> bool {
        self.pending.is_empty()
    }

    /// The next thing for storage to do, unless it has yet to answer the last.
    pub fn next_job(&mut self) -> Option<StorageJob> {
        if self.pending.is_busy() {
            return None;
        }
        if std::mem::take(&mut self.pending.wants_refresh) {
            self.pending.begin_job(&[]);
            return Some(StorageJob::Refresh);
        }
        if !self.pending.has_work() {
            return None;
        }
        self.archive_full_blocks();
        let mut changes = Vec::new();
        for (name, urgency) in self.pending.take_due() {
            let text = self.text_of(&name);
            let is_unreadable = self.pending.unreadable.contains(&name);
            if is_unreadable {
                changes.push((Change::SetAside(name.clone()), urgency));
            }
            match text {
                Some(text) => changes.push((Change::Write { name, text, priority: urgency.priority() }, urgency)),
                None if is_unreadable => {}
                None => changes.push((Change::Remove(name), urgency)),
            }
        }
        if changes.is_empty() {
            return None;
        }
        self.pending.begin_job(&changes);
        Some(StorageJob::Change(changes.into_iter().map(|(change, _)| change).collect()))
    }

    /// `changes_made` is `None` if the job was done whole.
    pub(super) fn end_job(&mut self, changes_made: Option<usize>, failure: Option<Failure>) {
        let was_packing = self.pending.is_under_way(OLD_PROFILE);
        for name in self.pending.end_job(changes_made.unwrap_or(usize::MAX), failure) {
            self.pending.unreadable.remove(&name);
            if name != OLD_PROFILE && !self.pending.contains(&name) {
                self.pending.texts.remove(&name);
            }
        }
        // Packing the old profile only makes room, so it is tried just once.
        if was_packing && self.pending.texts.remove(OLD_PROFILE).is_some() {
            self.pending.move_to(OLD_PROFILE, Urgency::Last);
        }
    }

    /// A finished game is put aside only until the history holds its result.
    pub(super) fn remove_recorded_results(&mut self) {
        let is_recorded = |name: &String, save: &mut Save| {
            let is_waiting = |name: &str| self.pending.contains(name);
            save.status != Status::Playing
                && !is_waiting(name)
                && !is_waiting(&names::history(&save.header.game, save.slot))
        };
        let recorded: Vec<_> = self.displaced.extract_if(.., is_recorded).collect();
        for (name, _) in recorded {
            self.pending.move_to(&name, Urgency::Last);
        }
    }

    fn archive_full_blocks(&mut self) {
        for ModeHistory { game, slot, history } in &mut self.histories {
            while let Some(block) = history.take_block() {
                let mut profile = Profile::empty();
                profile.add_block(game, slot.name(), block);
                let text = profile.to_json();
                let name = names::block(&text);
                self.pending.add_as(&name, Urgency::Archive);
                self.pending.add(&names::history(game, *slot));
                self.pending.texts.insert(name, text);
            }
        }
    }

    /// `None` for a file that should not be there.
    fn text_of(&self, name: &str) -> Option<Text> {
        if let Some(save) = self.saves.get(name).or(self.displaced.get(name)) {
            return Some(save.text());
        }
        let whole = match name {
            SETTINGS if self.settings == Settings::default() && self.pending.unreadable.contains(name) => return None,
            SETTINGS => self.settings.to_json(),
            PRACTICE => self.deck.cards().next().map(|_| self.deck.to_json())?,
            ROUTE => self.route.clone(),
            _ => match self.pending.texts.get(name) {
                Some(text) => text.clone(),
                None => history_text(self.histories.iter().find(|mode| names::history(mode.game, mode.slot) == name)?),
            },
        };
        Some(whole.into())
    }
}

/// The listed games with their replays, and the entries that no block holds yet. Both are few.
fn history_text(ModeHistory { game, slot, history }: &ModeHistory) -> String {
    let mut profile = Profile::empty();
    let with_replays = history.with_replays();
    for index in &with_replays {
        profile.history.push(NamedEntry::new(game, slot.name(), history.entries()[*index].clone()));
    }
    let rest: Vec<_> = history.unarchived().difference(&with_replays).map(|index| &history.entries()[*index]).collect();
    if !rest.is_empty() {
        profile.add_block(game, slot.name(), archive::pack(rest));
    }
    profile.to_json()
}
