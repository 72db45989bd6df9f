//! Giving storage its jobs, and telling the player what comes of them.

use super::{App, CurrentGame, HostRequest, Notice, Request};
use crate::play::save::Save;
use crate::play::save_data::{Imported, Loaded};
use crate::play::storage::{Failure, StorageEvent};

/// An import names no more than this many of the saves that it could not read.
const MOST_SAVES_NAMED: usize = 3;

#[derive(Default)]
pub struct StorageState {
    has_asked_for_persistence: bool,
    is_nearly_full: bool,
    /// Why something is not stored, until all of it is.
    failure: Option<Failure>,
    /// How many games an import added. That is told once it is known whether they could be stored.
    imported: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageTrouble {
    NearlyFull,
    Full,
    Refused,
}

impl StorageTrouble {
    pub fn message(self) -> &'static str {
        match self {
            Self::NearlyFull => "storage-nearly-full",
            Self::Full => "storage-full",
            Self::Refused => "storage-refused",
        }
    }

    pub fn advice(self) -> &'static str {
        if self == Self::Refused { "storage-refused-advice" } else { "storage-full-advice" }
    }
}

impl StorageState {
    pub fn trouble(&self) -> Option<StorageTrouble> {
        match self.failure {
            Some(Failure::Full) => Some(StorageTrouble::Full),
            Some(Failure::Refused) => Some(StorageTrouble::Refused),
            None => self.is_nearly_full.then_some(StorageTrouble::NearlyFull),
        }
    }
}

impl App {
    /// Gives storage its next job, if it is free and there is one.
    pub fn request_storage(&mut self) {
        if let Some(job) = self.save_data.next_job() {
            self.outbox.requests.push(Request::Storage(job));
        }
        // Some browsers put the question to the player, so it waits until it matters.
        if !self.storage.has_asked_for_persistence && self.save_data.holds_progress() {
            self.storage.has_asked_for_persistence = true;
            self.ask_host(HostRequest::PersistStorage);
        }
    }

    pub fn storage_answered(&mut self, events: Vec<StorageEvent>) {
        let trouble_before = self.storage.trouble();
        if !events.is_empty() {
            self.autosave();
        }
        let answer = self.save_data.take_answer(events);
        for (name, loaded) in answer.files {
            self.tell_of_file(&name, loaded);
        }
        self.storage.is_nearly_full |= answer.is_nearly_full;
        if answer.failure.is_some() || self.save_data.is_all_stored() {
            self.storage.failure = answer.failure;
            self.finish_import();
        }
        match self.storage.trouble() {
            trouble if trouble == trouble_before => {}
            Some(trouble) => self.notices.offer_to_move_progress(trouble.message()),
            None => self.notices.withdraw_warning(),
        }
    }

    pub(super) fn report_import(&mut self, Imported { games, has_changed_deck, damage }: Imported) {
        if damage.is_cut_short {
            self.notices.alert(Notice::plain("import-cut-short"));
        }
        if damage.entries > 0 {
            self.notices.alert(Notice::counting("import-skipped-entries", damage.entries));
        }
        if !damage.saves.is_empty() {
            let names = damage.saves.iter().take(MOST_SAVES_NAMED).map(|(game, mode)| format!("{game} {mode}"));
            let subject = names.collect::<Vec<_>>().join(", ");
            let count = damage.saves.len() as u64;
            self.notices.alert(Notice { count, ..Notice::about("import-skipped-saves", &subject.trim()) });
        }
        if games == 0 && has_changed_deck {
            return self.notices.toast(Notice::plain("imported-practice"));
        }
        self.storage.imported = Some(self.storage.imported.unwrap_or(0) + games);
        if games == 0 || self.save_data.is_all_stored() {
            self.finish_import();
        }
    }

    fn finish_import(&mut self) {
        match self.storage.imported.take() {
            Some(games @ 1..) if self.storage.failure.is_some() => {
                self.notices.alert(Notice::counting("import-not-stored", games))
            }
            Some(games) => self.notices.toast(Notice::counting("imported", games)),
            None => {}
        }
    }

    fn tell_of_file(&mut self, name: &str, loaded: Loaded) {
        match loaded {
            Loaded::Whole => {}
            Loaded::Replaced(save) => self.catch_up(&save),
            Loaded::InPart => self.notices.alert(Notice::about("set-aside-in-part", &name)),
            Loaded::Unreadable => self.notices.alert(Notice::about("set-aside", &name)),
            Loaded::FromNewerRelease => self.notices.alert(Notice::about("set-aside-newer", &name)),
        }
    }

    /// Another window has played on in the game that is open here. Whatever lies over it stays open.
    fn catch_up(&mut self, save: &Save) {
        let is_open = |current: &CurrentGame| {
            let is_same_place = save.is_of(current.game.name, current.slot().slot);
            is_same_place && save.info.origin.level() == current.origin().level() && !current.is_only_looked_at()
        };
        if self.current.as_ref().is_some_and(is_open)
            && self.require_levels_for(&save.record()).is_ok()
            && let Ok(current) = CurrentGame::open(save.record(), save.info.clone())
        {
            self.current = Some(current);
        }
    }
}
