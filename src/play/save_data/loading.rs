//! Taking in what storage has found: at start-up, or after another window has written.

use std::collections::BTreeSet;

use super::pending::Urgency;
use super::transfer::MOST_PLAIN_ENTRIES;
use super::{SaveData, Stored, names};
use crate::play::history::Added;
use crate::play::practice::Deck;
use crate::play::profile::Profile;
use crate::play::record::{MAX_BYTES, ReadError, Record, trimmed};
use crate::play::save::Save;
use crate::play::storage::{ARCHIVE, Failure, OLD_PROFILE, PRACTICE, RECORDS, ROUTE, SETTINGS, StorageEvent};
use crate::rules::Status;

#[derive(Default)]
pub struct Answer {
    pub failure: Option<Failure>,
    pub is_nearly_full: bool,
    pub files: Vec<(String, Loaded)>,
}

/// What came of taking in a file.
pub enum Loaded {
    Whole,
    /// Another window has played on, and this save has replaced ours.
    Replaced(Box<Save>),
    /// What could be read has been kept, and the file will be set aside.
    InPart,
    /// The file will be set aside.
    Unreadable,
    FromNewerRelease,
}

impl<Settings: Stored> SaveData<Settings> {
    /// Takes storage's answer to the last job.
    pub fn take_answer(&mut self, events: Vec<StorageEvent>) -> Answer {
        let mut answer = Answer::default();
        let mut changes_made = None;
        for event in &events {
            if let StorageEvent::Stopped { changes_made: count, failure } = *event {
                changes_made = Some(count);
                answer.failure = failure;
            }
        }
        self.end_job(changes_made, answer.failure);
        for event in events {
            match event {
                StorageEvent::Found { name, content } => {
                    let loaded = self.load(&name, content.as_deref());
                    answer.files.push((name, loaded));
                }
                StorageEvent::Gone(name) => self.forget(&name),
                StorageEvent::NearlyFull => answer.is_nearly_full = true,
                StorageEvent::Stopped { .. } => {}
            }
        }
        if !answer.files.is_empty() {
            self.finish_loading();
        }
        self.remove_recorded_results();
        answer
    }

    /// `content` is `None` for a file that storage could not read.
    fn load(&mut self, name: &str, content: Option<&[u8]>) -> Loaded {
        self.pending.unreadable.remove(name);
        let loaded = match content.map(|json| self.read(name, json)) {
            Some(Ok(loaded)) => loaded,
            Some(Err(ReadError::Newer(_))) => Loaded::FromNewerRelease,
            Some(Err(_)) | None => Loaded::Unreadable,
        };
        if !matches!(loaded, Loaded::Whole | Loaded::Replaced(_)) {
            self.set_aside(name);
        }
        loaded
    }

    /// Another window has removed a file.
    fn forget(&mut self, name: &str) {
        if self.pending.contains(name) {
            return;
        }
        self.saves.remove(name);
        self.displaced.remove(name);
    }

    /// Follows the files of one answer, which may supersede each other, or hold results that the history lacks.
    fn finish_loading(&mut self) {
        let mut unrecorded = Vec::new();
        for save in self.saves.values().chain(self.displaced.values()) {
            let was_left = save.slot.is_endless() && save.info.displaced.is_some();
            if (save.status != Status::Playing || was_left) && !self.is_recorded(save) {
                unrecorded.push(save.clone());
            }
        }
        for mut save in unrecorded {
            // Leaving an endless game has counted the entry that it made.
            if save.status == Status::Playing {
                save.info.earlier_entries = save.info.earlier_entries.saturating_sub(1);
            }
            self.add_result(&save);
        }
        self.remove_ended_saves();
        self.tidy_everything();
    }

    /// The first release counted some games' turns differently, so the time can also show which entry is a save's.
    fn is_recorded(&self, save: &Save) -> bool {
        let identity = save.entry_without_replay().identity();
        let mut entries = self.history(&save.header.game, save.slot).of_game(save.info.id);
        entries.any(|entry| {
            entry.identity() == identity || (entry.played == save.info.played && entry.status == save.status)
        })
    }

    fn read(&mut self, name: &str, json: &[u8]) -> Result<Loaded, ReadError> {
        match name {
            OLD_PROFILE => return self.read_old_profile(json),
            _ if name.starts_with(RECORDS) => return self.read_history(name, json),
            SETTINGS => {
                let theirs = Settings::parse(json)?;
                if !self.pending.contains(name) {
                    self.settings = theirs;
                }
            }
            PRACTICE => {
                let mut theirs = Deck::default();
                theirs.merge(Deck::parse(json)?);
                self.deck.merge(theirs.cards().cloned());
                if self.deck != theirs {
                    self.pending.add(name);
                }
            }
            ROUTE if self.pending.contains(name) => {}
            ROUTE => self.route = String::from_utf8_lossy(trimmed(json)).into(),
            _ if names::is_displaced(name) => {
                let theirs = Save::read_displaced(parse_stored(json)?, self.catalog)?;
                if !self.pending.contains(name) {
                    self.displaced.insert(name.into(), theirs);
                }
            }
            _ => return self.read_save(name, parse_stored(json)?),
        }
        Ok(Loaded::Whole)
    }

    fn read_save(&mut self, name: &str, record: Record) -> Result<Loaded, ReadError> {
        let mut theirs = Save::read(record, self.catalog)?;
        // The first release may have exported it as it is now, and made no note of that.
        if theirs.is_in_progress() && theirs.info.copies.is_empty() {
            theirs.note_copy();
        }
        if names::of_save(&theirs) != name {
            // The first release kept one level for each mode.
            let is_from_first_release = name == format!("games/{}-{}.json", theirs.header.game, theirs.slot.name());
            if !is_from_first_release {
                return Err(ReadError::Foreign);
            }
            self.keep_elsewhere(theirs);
            self.pending.move_to(name, Urgency::Last);
            return Ok(Loaded::Whole);
        }
        let Some(ours) = self.saves.get(name).filter(|_| self.pending.contains(name)) else {
            self.saves.insert(name.into(), theirs.clone());
            return Ok(Loaded::Replaced(Box::new(theirs)));
        };
        // Two windows have each moved. Ours is written, and theirs is kept as unfinished.
        if theirs.status != Status::Playing {
            self.add_result(&theirs);
            self.displace(theirs);
        } else if !ours.has_passed(&theirs) {
            self.displace(theirs);
        }
        Ok(Loaded::Whole)
    }

    fn keep_elsewhere(&mut self, save: Save) {
        if save.status == Status::Playing {
            self.take_line(save, false);
        } else {
            self.put_aside(save, self.now, Urgency::Ordinary);
        }
    }

    fn read_history(&mut self, name: &str, json: &[u8]) -> Result<Loaded, ReadError> {
        let profile = Profile::parse(json)?;
        let is_known = |game: &str, mode: &str| (self.catalog.find_slot)(game, mode).is_some();
        let is_whole =
            profile.damage.is_none() && profile.history.iter().all(|named| is_known(&named.game, &named.mode));
        let mut held = BTreeSet::new();
        let mut held_with_replay = BTreeSet::new();
        for named in profile.history {
            let Some((game, slot)) = (self.catalog.find_slot)(&named.game, &named.mode) else { continue };
            let has_replay = named.entry.replay.is_some();
            let entry = self.with_feats(slot, named.entry);
            let history = self.history_mut(game, slot);
            let Added { index, is_stale, .. } = history.add(entry);
            if is_whole && name.starts_with(ARCHIVE) {
                if !is_stale {
                    history.mark_archived(index);
                }
            } else if !is_whole || is_stale || name != names::history(game, slot) {
                self.pending.add(&names::history(game, slot));
            } else {
                held.insert(index);
                held_with_replay.extend(has_replay.then_some(index));
            }
        }
        // Where the browser has no lock, another window may have written over what we had added.
        if let Some(mode) = self.histories.iter().find(|mode| names::history(mode.game, mode.slot) == name)
            && !(mode.history.unarchived().is_subset(&held) && mode.history.with_replays().is_subset(&held_with_replay))
        {
            self.pending.add(name);
        }
        Ok(if is_whole { Loaded::Whole } else { Loaded::InPart })
    }

    /// The file goes only after all that it held has been written elsewhere, so being killed meanwhile loses nothing.
    fn read_old_profile(&mut self, json: &[u8]) -> Result<Loaded, ReadError> {
        let profile = Profile::parse(json)?;
        let is_large = profile.is_from_first_release() && profile.history.len() > MOST_PLAIN_ENTRIES;
        let is_whole = self.import(profile).damage.is_none();
        self.pending.move_to(OLD_PROFILE, Urgency::Last);
        if is_whole && is_large {
            // It may fill a browser's storage. Packing it where it lies makes room for the new files.
            self.pending.texts.insert(OLD_PROFILE.into(), self.histories_and_unfinished().to_json());
            self.pending.move_to(OLD_PROFILE, Urgency::First);
        }
        Ok(if is_whole { Loaded::Whole } else { Loaded::InPart })
    }

    /// Has an unreadable file moved out of the way, and written again from what is known.
    fn set_aside(&mut self, name: &str) {
        self.pending.unreadable.insert(name.into());
        // Otherwise it waits its turn to be written, and is moved just before.
        if !self.pending.contains(name) {
            self.pending.add_as(name, Urgency::Last);
        }
    }
}

/// A game of the most moves can be larger than a file that would be accepted from elsewhere.
fn parse_stored(json: &[u8]) -> Result<Record, ReadError> {
    if json.len() > MAX_BYTES { Ok(serde_json::from_slice(json)?) } else { Record::parse(json) }
}
