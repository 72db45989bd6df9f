//! Giving storage its jobs, and acting on what it reports.

use super::{App, CurrentGame, HostRequest, Notice, Request};
use crate::play::record::ReadError;
use crate::play::save::Save;
use crate::play::save_data::StorageEvent;

#[derive(Default)]
pub struct StorageState {
    has_asked_for_persistence: bool,
    has_told_of_failure: bool,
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

    pub fn storage_answered(&mut self, answer: Vec<StorageEvent>) {
        self.save_data.job_answered();
        for event in answer {
            match event {
                StorageEvent::Found { name, content } => self.take_file(&name, content),
                StorageEvent::Unwritten { names, failure } => self.note_unwritten(names, failure),
            }
        }
    }

    fn take_file(&mut self, name: &str, content: Result<Vec<u8>, String>) {
        self.autosave();
        let found = match content {
            Ok(bytes) => self.save_data.found(name, &bytes).map(|save| save.cloned()),
            Err(cause) => Err(ReadError::Invalid(cause)),
        };
        match found {
            Ok(Some(save)) => self.catch_up(save),
            Ok(None) => {}
            Err(error) => {
                let key = if matches!(error, ReadError::Newer(_)) { "set-aside-newer" } else { "set-aside" };
                self.notices.alert(Notice::about(key, &name));
                self.save_data.set_aside(name);
            }
        }
    }

    fn note_unwritten(&mut self, names: Vec<String>, failure: Option<String>) {
        self.save_data.not_written(names, failure.is_some());
        if let Some(cause) = failure
            && !self.storage.has_told_of_failure
        {
            self.storage.has_told_of_failure = true;
            self.notices.toast(Notice::about("cannot-save", &cause));
        }
    }

    /// Another window has played on in the game that is open here. Whatever lies over it stays open.
    fn catch_up(&mut self, save: Save) {
        let is_open = |current: &CurrentGame| current.game.name == save.record.game && current.slot().slot == save.slot;
        if self.current.as_ref().is_some_and(is_open)
            && let Ok(current) = CurrentGame::open(save.record, save.info)
        {
            self.current = Some(current);
        }
    }
}
