//! What the screens share: the library, the game being played, and the ways to start one.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{json, value::to_raw_value};
use time::OffsetDateTime;

use super::invitation::Invitation;
use super::map::Map;
use super::notices::{Notice, Notices};
use super::replay::ReplayScreen;
use super::sandbox::SandboxScreen;
use super::{Go, HostRequest, Persistence, PlatformInfo, Request, Settings};
use crate::games::levels::{self, Level};
use crate::games::{self, GameDefinition, Table};
use crate::play::daily::Day;
use crate::play::profile::{Attempt, Progress};
use crate::play::record::{ReadError, Record};
use crate::play::save::{Save, SaveInfo};
use crate::play::save_data::{SaveData, StorageNews, Write};
use crate::play::share::{self, Shared};
use crate::play::slot::Slot;
use crate::rules::{MAX_NUMBER, Source, Status};
use crate::ui::Language;

pub struct Playing {
    pub game: &'static GameDefinition,
    pub table: Box<dyn Table>,
    pub info: SaveInfo,
    /// Its index among the game's levels, if it is one.
    pub level: Option<usize>,
}

impl Playing {
    pub fn level(&self) -> Option<&'static Level> {
        levels::of(self.game.name).get(self.level?)
    }

    pub fn slot(&self) -> Slot {
        self.info.slot(self.table.session())
    }
}

pub struct App {
    pub platform_info: PlatformInfo,
    pub save_data: SaveData<Settings>,
    pub playing: Option<Playing>,
    pub notices: Notices,
    pub requests: Vec<Request>,
    pub go: Option<Go>,
    pub date: OffsetDateTime,
    /// These two come from the launch, and outrank the settings until the player changes those.
    pub muted: bool,
    pub launch_language: Option<Language>,
    pub fullscreen: bool,
    pub persistence: Persistence,
    asked_for_persistence: bool,
    random: Xoshiro256PlusPlus,
    told_of_storage_failure: bool,
}

impl App {
    pub fn new(platform_info: PlatformInfo) -> Self {
        Self {
            random: Xoshiro256PlusPlus::seed_from_u64(platform_info.entropy),
            platform_info,
            save_data: SaveData::new(games::open),
            playing: None,
            notices: Notices::default(),
            requests: Vec::new(),
            go: None,
            date: OffsetDateTime::UNIX_EPOCH,
            muted: false,
            launch_language: None,
            fullscreen: false,
            persistence: Persistence::Kept,
            asked_for_persistence: false,
            told_of_storage_failure: false,
        }
    }

    pub fn today(&self) -> Day {
        Day(self.date.date())
    }

    pub fn open(&mut self, screen: impl super::Screen + 'static) {
        self.go = Some(Go::Open(Box::new(screen)));
    }

    /// A tag for a sitting that has not been seen before.
    pub fn new_save_info(&mut self) -> SaveInfo {
        SaveInfo { id: self.random.random::<u64>() & MAX_NUMBER, ..SaveInfo::default() }
    }

    /// The save that choosing `slot` would go back to.
    pub fn resumable(&self, game: &GameDefinition, slot: Slot) -> Option<&Save> {
        let current = |save: &&Save| save.info.daily.map_or(save.status == Status::Playing, |day| day == self.today());
        self.save_data.save_in(game.name, slot).filter(current)
    }

    /// Opens a mode's map or sandbox if it has one, and otherwise its game. `slot` is a mode or `daily`.
    pub fn choose(&mut self, game: &'static GameDefinition, slot: Slot) {
        match game.mode_of(slot).source {
            Source::Level | Source::Puzzle => self.open(Map::new(game, self)),
            Source::Sandbox => self.open(SandboxScreen::new(self)),
            Source::Deal => self.resume_or_deal(game, slot),
        }
    }

    /// Whether this is the first time that it is asked of `name`, on this device.
    pub fn first_sight(&mut self, name: &str) -> bool {
        let is_first = !self.save_data.settings().seen.contains(name);
        if is_first {
            self.save_data.change_settings(|settings| _ = settings.seen.insert(name.into()));
        }
        is_first
    }

    pub fn progress(&self, game: &GameDefinition, level: &Level) -> Progress {
        self.save_data
            .profile()
            .standing(game.name, Slot::Mode(game.level_mode()))
            .levels
            .get(level.id)
            .copied()
            .unwrap_or_default()
    }

    /// Resumes a level if it is the one in progress, or starts it.
    pub fn play_level(&mut self, game: &GameDefinition, level: &'static Level) {
        let is_it = |save: &&Save| {
            save.is_in_progress() && save.info.attempt.as_ref().is_some_and(|attempt| attempt.level == level.id)
        };
        let saved = self
            .resumable(game, Slot::Mode(game.level_mode()))
            .filter(is_it)
            .map(|save| (save.record.clone(), save.info.clone()));
        let (record, info) = saved.unwrap_or_else(|| (level.start(), self.new_save_info()));
        self.start(record, info);
        self.notices.toast(Notice::level(level));
    }

    pub fn watch_bot(&mut self, game: &GameDefinition, slot: Slot) {
        let seed = if game.mode_of(slot).has_levels() { 0 } else { self.new_seed() };
        match games::open_board(Record::dealt(game.name, Some(slot.name()), seed)) {
            Ok(table) => self.open(ReplayScreen::new(table.bot_play(), SaveInfo::default(), false)),
            Err(error) => self.cannot_open(&error),
        }
    }

    /// Nine digits are few enough to read out to a friend.
    pub fn new_seed(&mut self) -> u64 {
        self.random.random_range(0..1_000_000_000_u32).into()
    }

    fn resume_or_deal(&mut self, game: &GameDefinition, slot: Slot) {
        // A deal that was never touched is dealt again if the starting level may have changed since.
        let stale = |save: &Save| slot != Slot::Daily && save.turns == 0 && !game.mode_of(slot).start_levels.is_empty();
        if let Some(save) = self.resumable(game, slot).filter(|save| !stale(save)) {
            self.resume(save.clone());
        } else if slot == Slot::Daily {
            let info = SaveInfo { daily: Some(self.today()), ..self.new_save_info() };
            self.start(
                Record::dealt(game.name, Some(game.mode_of(Slot::Daily).name), self.today().seed_for(game.name)),
                info,
            );
        } else {
            self.deal(game, slot);
        }
    }

    fn deal(&mut self, game: &GameDefinition, slot: Slot) {
        let level = Some(self.save_data.settings().start_level)
            .filter(|level| *level > 1 && game.mode_of(slot).start_levels.contains(level));
        let options = level.and_then(|level| to_raw_value(&json!({ "level": level })).ok());
        let (seed, info) = (self.new_seed(), self.new_save_info());
        self.start(Record { options, ..Record::dealt(game.name, Some(slot.name()), seed) }, info);
    }

    pub fn deal_again(&mut self) {
        let Some((game, mode)) = self.playing.as_ref().map(|playing| (playing.game, playing.table.session().mode()))
        else {
            return;
        };
        if mode.source == Source::Deal {
            self.deal(game, Slot::Mode(mode))
        } else {
            self.choose(game, Slot::Mode(mode))
        }
    }

    /// Starts the present deal from its beginning.
    pub fn retry(&mut self) {
        let id = self.new_save_info().id;
        if let Some(Playing { table, info, .. }) = &self.playing {
            let info = SaveInfo { id, undone: Vec::new(), ..info.clone() };
            self.start(Record { assisted: false, ..table.session().header().clone() }, info);
        }
    }

    pub fn resume(&mut self, save: Save) {
        self.start(save.record, save.info);
    }

    pub fn start(&mut self, record: Record, info: SaveInfo) {
        self.autosave();
        match open_game(record, info) {
            Ok(playing) => {
                // A finished game is only being looked at, until something is undone.
                let in_play = playing.table.session().status() == Status::Playing;
                self.requests
                    .push(Request::Host(HostRequest::Locate(Some((playing.game.name, playing.slot().name())))));
                (self.playing, self.go) = (Some(playing), Some(Go::Game));
                if in_play {
                    self.save();
                }
            }
            Err(error) => self.cannot_open(&error),
        }
    }

    pub fn autosave(&mut self) {
        if self.playing.as_mut().is_some_and(|playing| playing.table.take_changed()) {
            self.notices.withdraw_offer();
            self.save();
        }
    }

    fn save(&mut self) {
        let Some(playing) = &mut self.playing else { return };
        let (session, level) = (playing.table.session(), playing.level());
        playing.info.attempt = level.map(|level| Attempt { level: level.id.into(), stars: level.stars(session) });
        playing.info.played = self.date.unix_timestamp();
        // Starting a level again is too common a thing to remark on.
        if let Some(displaced) = self.save_data.keep(Save::of(session, &playing.info)).filter(|_| level.is_none()) {
            self.notices.offer_back(displaced);
        }
    }

    pub fn share(&mut self, record: &Record) {
        let link = share::link(self.platform_info.site.as_deref(), record);
        self.requests.push(Request::Host(HostRequest::Share(link)));
    }

    /// Saves the history and the games in progress as a file of the player's own.
    pub fn export(&mut self) {
        let file = Write { name: format!("clearing-profile-{}.json", self.today()), text: self.save_data.export() };
        self.requests.push(Request::Host(HostRequest::Export(file)));
    }

    pub fn share_playing(&mut self) {
        if let Some(record) = self.playing.as_ref().map(|playing| playing.table.session().record()) {
            self.share(&record);
        }
    }

    /// Opens whatever was pasted, dropped, picked or named at launch.
    pub fn receive(&mut self, bytes: &[u8]) {
        let opened = Shared::read(bytes).and_then(|share| {
            match share {
                Shared::File(mut record) => {
                    // The moves in a level's file are its solution.
                    if record.level.is_some() && record.save.is_none() {
                        record.moves.clear();
                    }
                    let info = self.new_save_info();
                    self.start(record, info);
                }
                Shared::Link(record) => self.open(Invitation::new(record)?),
                Shared::Profile(file) => {
                    self.autosave();
                    let count = self.save_data.import(file)?;
                    self.notices.toast(Notice::counting("imported", count as u64));
                    self.go = self.playing.is_some().then_some(Go::Home);
                }
            }
            Ok(())
        });
        opened.unwrap_or_else(|error| self.cannot_open(&error));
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

    /// Gives storage its next job, if it is free and there is one.
    pub fn request_storage(&mut self) {
        if let Some(job) = self.save_data.next_job() {
            self.requests.push(Request::Storage(job));
        }
        // Some browsers put the question to the player, so it waits until it matters.
        if !self.asked_for_persistence && self.save_data.holds_progress() {
            self.asked_for_persistence = true;
            self.requests.push(Request::Host(HostRequest::PersistStorage));
        }
    }

    pub fn storage_answered(&mut self, answer: Vec<StorageNews>) {
        self.save_data.job_answered();
        for news in answer {
            self.take_storage_news(news);
        }
    }

    fn take_storage_news(&mut self, news: StorageNews) {
        match news {
            StorageNews::Found { name, content } => {
                self.autosave();
                match content
                    .map_err(ReadError::Invalid)
                    .and_then(|bytes| Ok(self.save_data.found(&name, &bytes)?.cloned()))
                {
                    Ok(newer) => newer.into_iter().for_each(|save| self.catch_up(save)),
                    Err(error) => {
                        let key = if matches!(error, ReadError::Newer(_)) { "set-aside-newer" } else { "set-aside" };
                        self.notices.alert(Notice::about(key, &name));
                        self.save_data.set_aside(&name);
                    }
                }
            }
            StorageNews::Unwritten { names, failure } => {
                self.save_data.not_written(names, failure.is_some());
                if let Some(cause) = failure.filter(|_| !self.told_of_storage_failure) {
                    self.told_of_storage_failure = true;
                    self.notices.toast(Notice::about("cannot-save", &cause));
                }
            }
        }
    }

    /// Another window has played on in the game that is open here.
    fn catch_up(&mut self, save: Save) {
        let is_open = |playing: &Playing| playing.game.name == save.record.game && playing.slot() == save.slot;
        if self.playing.as_ref().is_some_and(is_open)
            && let Ok(playing) = open_game(save.record, save.info)
        {
            (self.playing, self.go) = (Some(playing), Some(Go::Game));
        }
    }
}

fn open_game(record: Record, mut info: SaveInfo) -> Result<Playing, ReadError> {
    let game = GameDefinition::named(&record.game)?;
    let mut table = games::open_board(record)?;
    table.restore_undone(&std::mem::take(&mut info.undone));
    Ok(Playing { game, level: levels::find(table.session().header()), table, info })
}
