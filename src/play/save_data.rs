//! Everything that is stored, as the core knows it, and the writes that would bring storage up to date.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::profile::{Profile, ProfileFile};
use super::record::{ReadError, Record, trimmed};
use super::save::{Opener, Save};
use super::slot::Slot;
use crate::rules::Status;

const PROFILE: &str = "profile.json";
const SETTINGS: &str = "settings.json";
const ROUTE: &str = "route.json";
const GAMES: &str = "games/";

/// A file to write. They are written in order, and none after one that fails.
#[derive(Clone, Debug, PartialEq)]
pub struct Write {
    pub name: String,
    pub text: String,
}

/// Work for storage. Each job is answered, with any [`StorageEvent`], before the next is given out. So no write is
/// based on a file that the core has yet to see, and a slow disk gets only the latest text of each file.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageJob {
    /// Reports every file that is new or has changed.
    Refresh,
    Write(Vec<Write>),
    /// Moves an unreadable file to a name of its own, so that it is never written over.
    SetAside(String),
}

#[derive(Clone, Debug)]
pub enum StorageEvent {
    /// A file holds something other than the core last knew: at start-up, or by another window's doing.
    Found { name: String, content: Result<Vec<u8>, String> },
    /// These were not written, because of a `Found` just before or for the cause given.
    Unwritten { names: Vec<String>, failure: Option<String> },
}

pub fn is_stored_name(name: &str) -> bool {
    [PROFILE, SETTINGS, ROUTE].contains(&name) || (name.starts_with(GAMES) && name.ends_with(".json"))
}

/// The settings, whose contents are no concern of this layer.
pub trait Stored: Clone + Default + PartialEq {
    fn parse(json: &[u8]) -> Result<Self, ReadError>;
    fn to_json(&self) -> String;
}

pub struct SaveData<Settings> {
    open: Opener,
    profile: Profile,
    settings: Settings,
    /// Where the player last was, on a device that may end the program unasked.
    route: String,
    saves: BTreeMap<String, Save>,
    unwritten: BTreeSet<String>,
    /// False from one write until something changes, so that a full disk is not tried on every frame.
    worth_trying: bool,
    /// Jobs that go before any write.
    queued_jobs: VecDeque<StorageJob>,
    awaiting_answer: bool,
}

fn file_name(save: &Save) -> String {
    format!("{GAMES}{}-{}.json", save.record.game, save.slot.name())
}

impl<Settings: Stored> SaveData<Settings> {
    pub fn new(open: Opener) -> Self {
        Self {
            open,
            profile: Profile::default(),
            settings: Settings::default(),
            route: String::new(),
            saves: BTreeMap::new(),
            unwritten: BTreeSet::new(),
            worth_trying: true,
            queued_jobs: VecDeque::new(),
            awaiting_answer: false,
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.touch(SETTINGS.into());
        }
    }

    pub fn route(&self) -> &str {
        &self.route
    }

    pub fn keep_route(&mut self, route: String) {
        if self.route != route {
            self.route = route;
            self.touch(ROUTE.into());
        }
    }

    pub fn save_in(&self, game: &str, slot: Slot) -> Option<&Save> {
        self.saves.values().find(|save| save.record.game == game && save.slot == slot)
    }

    /// The game that Continue leads to.
    pub fn latest_to_continue(&self) -> Option<&Save> {
        self.saves.values().filter(|save| save.can_be_continued()).max_by_key(|save| save.info.played)
    }

    /// Whether the player would lose anything but settings if storage were cleared.
    pub fn holds_progress(&self) -> bool {
        !self.profile.history().is_empty() || self.saves.values().any(Save::is_in_progress)
    }

    /// Stores a game. Returns the game in progress that it displaced, which has gone into the history.
    pub fn keep(&mut self, save: Save) -> Option<Save> {
        if save.status != Status::Playing {
            self.enter(&save);
        }
        let name = file_name(&save);
        let id = save.info.id;
        self.touch(name.clone());
        let displaced = self.saves.insert(name, save).filter(|old| old.info.id != id && old.is_in_progress())?;
        self.enter(&displaced);
        Some(displaced)
    }

    pub fn export(&self) -> String {
        self.profile.to_json(self.saves.values().filter(|save| save.is_in_progress()).map(Save::stored).collect())
    }

    /// Merges another device's profile. A game in progress there takes its place here, unless that would displace
    /// one, and then it goes into the history. Returns how many games are new or further on.
    pub fn import(&mut self, file: ProfileFile) -> Result<usize, ReadError> {
        let saves =
            file.saves.into_iter().map(|record| Save::read(record, self.open)).collect::<Result<Vec<_>, _>>()?;
        let known = self.profile.history().len();
        let mut taken = 0;
        let mut entries = file.history;
        for theirs in saves {
            match self.saves.get(&file_name(&theirs)).filter(|ours| ours.turns > 0) {
                Some(ours) if ours.continues(&theirs) => {}
                Some(ours) if ours.is_in_progress() && !theirs.continues(ours) => entries.push(theirs.entry()),
                _ => {
                    self.keep(theirs);
                    taken += 1;
                }
            }
        }
        if self.profile.merge(entries) {
            self.touch(PROFILE.into());
        }
        Ok(self.profile.history().len() - known + taken)
    }

    /// Takes in a file from storage. Returns the save that it replaced ours with, if it did.
    pub fn found(&mut self, name: &str, json: &[u8]) -> Result<Option<&Save>, ReadError> {
        if name == PROFILE {
            let theirs = ProfileFile::parse(json)?.history;
            self.profile.merge(theirs.iter().cloned());
            if self.profile.history() != theirs {
                self.touch(PROFILE.into());
            }
        } else if name == SETTINGS {
            let theirs = Settings::parse(json)?;
            if !self.unwritten.contains(name) {
                self.settings = theirs;
            }
        } else if name == ROUTE {
            if !self.unwritten.contains(name) {
                self.route = String::from_utf8_lossy(trimmed(json)).into();
            }
        } else {
            return self.found_save(name, Save::read(Record::parse(json)?, self.open)?);
        }
        Ok(None)
    }

    fn found_save(&mut self, name: &str, mut theirs: Save) -> Result<Option<&Save>, ReadError> {
        if file_name(&theirs) != name {
            return Err(ReadError::Invalid(format!("it holds the game that belongs in {}", file_name(&theirs))));
        }
        if theirs.status != Status::Playing {
            self.enter(&theirs);
        }
        let Some(ours) = self.saves.get(name).filter(|_| self.unwritten.contains(name)) else {
            return Ok(Some(self.saves.entry(name.into()).insert_entry(theirs).into_mut()));
        };
        // Two windows have each moved. Ours is written, and theirs lives on in the history.
        if theirs.is_in_progress() && !ours.continues(&theirs) {
            theirs.info.id ^= u64::from(theirs.info.id == ours.info.id);
            self.enter(&theirs);
        }
        Ok(None)
    }

    /// Looks for what other windows have stored.
    pub fn refresh(&mut self) {
        if !self.queued_jobs.contains(&StorageJob::Refresh) {
            self.queued_jobs.push_back(StorageJob::Refresh);
        }
    }

    /// Moves an unreadable file out of the way, and writes it again from what is known.
    pub fn set_aside(&mut self, name: &str) {
        self.queued_jobs.push_back(StorageJob::SetAside(name.into()));
        if self.saves.contains_key(name) || (name == PROFILE && !self.profile.history().is_empty()) {
            self.touch(name.into());
        }
    }

    pub fn not_written(&mut self, names: Vec<String>, failed: bool) {
        self.unwritten.extend(names);
        self.worth_trying |= !failed;
    }

    /// The next thing for storage to do, unless it has yet to answer the last.
    pub fn next_job(&mut self) -> Option<StorageJob> {
        if self.awaiting_answer {
            return None;
        }
        let job = self.queued_jobs.pop_front().or_else(|| self.take_writes().map(StorageJob::Write))?;
        self.awaiting_answer = true;
        Some(job)
    }

    pub fn job_answered(&mut self) {
        self.awaiting_answer = false;
    }

    fn take_writes(&mut self) -> Option<Vec<Write>> {
        if !self.worth_trying || self.unwritten.is_empty() {
            return None;
        }
        self.worth_trying = false;
        let text_of = |name: &str| match name {
            PROFILE => Some(self.profile.to_json(Vec::new())),
            SETTINGS => Some(self.settings.to_json()),
            ROUTE => Some(self.route.clone()),
            _ => self.saves.get(name).map(|save| save.stored().to_json()),
        };
        // A displaced game must be safe in the history before its file is written over.
        let names = self.unwritten.take(PROFILE).into_iter().chain(std::mem::take(&mut self.unwritten));
        Some(names.filter_map(|name| Some(Write { text: text_of(&name)? + "\n", name })).collect())
    }

    fn enter(&mut self, save: &Save) {
        if self.profile.merge([save.entry()]) {
            self.touch(PROFILE.into());
        }
    }

    fn touch(&mut self, name: String) {
        self.unwritten.insert(name);
        self.worth_trying = true;
    }
}
