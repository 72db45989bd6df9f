//! Links, codes and files, going out and coming in.

use super::{App, GameCode, Go, HostRequest, Notice, Place};
use crate::play::record::{ReadError, Record};
use crate::play::save::SaveInfo;
use crate::play::save_data::Write;
use crate::play::share::{self, Shared};

impl App {
    pub(super) fn share(&mut self, record: &Record) {
        let link = share::link(self.system.info.site.as_deref(), record);
        self.ask_host(HostRequest::Share(link));
    }

    /// Saves the history and the games in progress as a file of the player's own.
    pub(super) fn export_profile(&mut self) {
        let file = Write { name: format!("clearing-profile-{}.json", self.today()), text: self.save_data.export() };
        self.ask_host(HostRequest::Export(file));
    }

    pub(super) fn copy_profile(&mut self) {
        let code = share::profile_code(&self.save_data.export());
        self.ask_host(HostRequest::Copy(code));
    }

    /// Opens whatever was pasted, dropped, picked or named at launch.
    pub fn receive(&mut self, bytes: &[u8]) {
        if let Err(error) = Shared::read(bytes).and_then(|shared| self.open_shared(shared)) {
            self.cannot_open(&error);
        }
    }

    fn open_shared(&mut self, shared: Shared) -> Result<(), ReadError> {
        match shared {
            Shared::File(mut record) => {
                // The moves in a level's file are its solution.
                if record.level.is_some() && record.save.is_none() {
                    record.moves.clear();
                }
                self.start(record, SaveInfo::default());
            }
            Shared::Link(record) => self.go(Go::Open(Place::Invitation(GameCode::of(record, &SaveInfo::default())))),
            Shared::Profile(file) => {
                self.autosave();
                let count = self.save_data.import(file)?;
                self.notices.toast(Notice::counting("imported", count as u64));
                // The open game may have been replaced by one that is further on.
                if self.current.is_some() {
                    self.go(Go::Home);
                }
            }
        }
        Ok(())
    }

    pub fn cannot_open(&mut self, error: &ReadError) {
        self.notices.alert(match error {
            ReadError::Foreign => Notice::plain("not-ours"),
            ReadError::Damaged => Notice::plain("damaged-code"),
            ReadError::TooLarge => Notice::plain("too-large"),
            ReadError::Newer(_) => Notice::plain("from-newer"),
            ReadError::Invalid(cause) => Notice::about("cannot-open", cause),
        });
    }
}
