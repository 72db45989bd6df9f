//! Links, codes and files, going out and coming in.

use super::{App, GameCode, Go, HostRequest, Notice, Opening, Place};
use crate::games::{self, challenge_links};
use crate::play::daily::Day;
use crate::play::origin::{Deal, Help, Origin};
use crate::play::profile::Profile;
use crate::play::record::{MAX_BYTES, ReadError, Record};
use crate::play::save::SaveInfo;
use crate::play::share::{self, Shared};
use crate::play::storage::Export;

/// An import brings no more than this many names of lessons and tips.
const MOST_SEEN: usize = 500;

impl App {
    pub(super) fn share(&mut self, record: Record, origin: Origin, turn: usize) {
        let game = GameCode::of(record, &SaveInfo { origin, ..SaveInfo::default() });
        self.go(Go::Open(Place::Share { game, turn }));
    }

    /// Saves the history and the games in progress as a file of the player's own.
    pub(super) fn export_profile(&mut self) {
        if let Some(text) = self.profile_to_export() {
            let name = format!("clearing-profile-{}.json", self.today());
            self.ask_host(HostRequest::Export(Export { name, text }));
        }
    }

    pub(super) fn copy_profile(&mut self) {
        if let Some(text) = self.profile_to_export() {
            self.ask_host(HostRequest::Copy(share::profile_code(&text)));
        }
    }

    /// `None` if it would be too large to open again.
    fn profile_to_export(&mut self) -> Option<String> {
        self.interrupt_game();
        let mut profile = self.save_data.export();
        profile.seen.clone_from(&self.settings().seen);
        // The open game must remember this copy too, or its next save would forget it.
        if let Some(current) = &mut self.current
            && let Some(save) = self.save_data.save_in(current.game.name, current.slot().slot, current.origin().level())
            && save.info.id == current.info.id
        {
            current.info.copies.clone_from(&save.info.copies);
        }
        let text = profile.to_json();
        if text.len() > MAX_BYTES {
            self.notices.alert(Notice::plain("profile-too-large"));
            return None;
        }
        Some(text)
    }

    /// Opens whatever was pasted, dropped, picked or named at launch.
    pub fn receive(&mut self, bytes: &[u8]) {
        match self.open_received(bytes) {
            Ok(()) => {}
            Err(ReadError::AwaitsLevels(_)) => {
                let text = String::from_utf8_lossy(bytes).into_owned();
                self.go(Go::Open(Place::Opening(Opening::Received(text.into()))));
            }
            Err(error) => self.cannot_open(&error),
        }
    }

    pub(super) fn open_received(&mut self, bytes: &[u8]) -> Result<(), ReadError> {
        match Shared::read(bytes)? {
            Shared::File(mut record) => {
                self.require_levels_for(&record)?;
                self.warn(&games::check_file(record.clone())?.warnings);
                // The moves in a level's file are its solution.
                if record.level.is_some() && record.save.is_none() {
                    record.moves.clear();
                }
                self.open_file(record)?;
            }
            Shared::Link(record) => {
                self.require_levels_for(&record)?;
                self.warn(&games::check_stored(record.clone())?.warnings);
                self.go(Go::Open(Place::Invitation(GameCode::of(record, &SaveInfo::default()))));
            }
            Shared::Challenge(challenge) => {
                challenge_links::check(&challenge)?;
                self.require_levels_for(&challenge.start)?;
                games::open(challenge.start.clone())?;
                self.go(Go::Open(Place::Challenge(challenge.code().ok_or(ReadError::Damaged)?.into())));
            }
            Shared::Profile(profile) => {
                // A save that Clearing wrote has its position, and is imported without its level.
                let saves = profile.saves.iter().chain(profile.unfinished.iter().flatten());
                for save in saves.filter(|save| save.position.is_none()) {
                    self.require_levels_for(save)?;
                }
                self.import(profile);
            }
        }
        Ok(())
    }

    /// A save goes on as the game that it was. Any other file's moves are not the player's own.
    fn open_file(&mut self, mut record: Record) -> Result<(), ReadError> {
        // `save` may be another program's key.
        if let Some(mut info) = SaveInfo::take_from(&mut record).ok().flatten().filter(|info| info.id != 0) {
            let is_of = |day: Day| Day::of_challenge(&record) == Some(day) || day.seed_for(&record.game) == record.seed;
            if info.origin.daily().is_some_and(|day| !is_of(day)) {
                info.origin.deal = Deal::Fresh;
            }
            self.save_data.recover_result(&record, &info)?;
            self.resume(record, info);
            return Ok(());
        }
        let help = if record.moves.is_empty() { Help::None } else { Help::FromFile };
        self.start(record, Origin::default().with_help(help));
        Ok(())
    }

    fn import(&mut self, mut profile: Profile) {
        self.interrupt_game();
        let seen = std::mem::take(&mut profile.seen).into_iter().filter(|name| name.len() <= 64).take(MOST_SEEN);
        self.save_data.change_settings(|settings| settings.seen.extend(seen));
        let imported = self.save_data.import(profile);
        self.report_import(imported);
        // The open game may have been replaced by one that is further on.
        if self.current.is_some() {
            self.go(Go::Home);
        }
    }
}
