//! What the screens share: the library, the game being played, and the ways to start one.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{json, value::to_raw_value};
use time::OffsetDateTime;

use super::invitation::Invitation;
use super::notices::{Notice, Notices};
use super::{Go, HostRequest, Request, Settings, Surroundings};
use crate::games::{self, Game, Table};
use crate::play::daily::{DAILY, Day};
use crate::play::library::{Library, StorageNews};
use crate::play::parcel::{self, Parcel};
use crate::play::record::{ReadError, Record};
use crate::play::save::{Save, Tag};
use crate::rules::{MAX_NUMBER, Status};
use crate::ui::Language;

pub struct Playing {
    pub game: &'static Game,
    pub table: Box<dyn Table>,
    pub tag: Tag,
}

impl Playing {
    pub fn slot(&self) -> &'static str {
        if self.tag.daily.is_some() { DAILY } else { self.table.session().mode().name }
    }
}

pub struct App {
    pub surroundings: Surroundings,
    pub library: Library<Settings>,
    pub playing: Option<Playing>,
    pub notices: Notices,
    pub requests: Vec<Request>,
    pub go: Option<Go>,
    pub date: OffsetDateTime,
    /// These two come from the launch, and outrank the settings until the player changes those.
    pub muted: bool,
    pub launch_language: Option<Language>,
    pub fullscreen: bool,
    random: Xoshiro256PlusPlus,
    told_of_storage_failure: bool,
}

impl App {
    pub fn new(surroundings: Surroundings) -> Self {
        Self {
            random: Xoshiro256PlusPlus::seed_from_u64(surroundings.entropy),
            surroundings,
            library: Library::new(games::open),
            playing: None,
            notices: Notices::default(),
            requests: Vec::new(),
            go: None,
            date: OffsetDateTime::UNIX_EPOCH,
            muted: false,
            launch_language: None,
            fullscreen: false,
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
    pub fn new_tag(&mut self) -> Tag {
        Tag { id: self.random.random::<u64>() & MAX_NUMBER, ..Tag::default() }
    }

    /// The save that choosing `slot` would go back to.
    pub fn resumable(&self, game: &Game, slot: &str) -> Option<&Save> {
        let current = |save: &&Save| save.tag.daily.map_or(save.status == Status::Playing, |day| day == self.today());
        self.library.save_in(game.name, slot).filter(current)
    }

    /// Resumes the game in `slot`, which is a mode or `daily`, or deals one.
    pub fn choose(&mut self, game: &Game, slot: &str) {
        // A deal that was never touched is dealt again if the starting level may have changed since.
        let stale = |save: &Save| slot != DAILY && save.turns == 0 && !game.mode_of(slot).start_levels.is_empty();
        if let Some(save) = self.resumable(game, slot).filter(|save| !stale(save)) {
            self.resume(save.clone());
        } else if slot == DAILY {
            let tag = Tag { daily: Some(self.today()), ..self.new_tag() };
            self.start(Record::dealt(game.name, Some(game.mode_of(DAILY).name), self.today().seed_for(game.name)), tag);
        } else {
            self.deal(game, slot);
        }
    }

    fn deal(&mut self, game: &Game, mode: &str) {
        let level = Some(self.library.settings().start_level)
            .filter(|level| *level > 1 && game.mode_of(mode).start_levels.contains(level));
        let options = level.and_then(|level| to_raw_value(&json!({ "level": level })).ok());
        // Nine digits are few enough to read out to a friend.
        let (seed, tag) = (self.random.random_range(0..1_000_000_000_u32).into(), self.new_tag());
        self.start(Record { options, ..Record::dealt(game.name, Some(mode), seed) }, tag);
    }

    pub fn deal_again(&mut self) {
        if let Some(Playing { game, table, .. }) = &self.playing {
            self.deal(game, table.session().mode().name);
        }
    }

    /// Starts the present deal from its beginning.
    pub fn retry(&mut self) {
        let id = self.new_tag().id;
        if let Some(Playing { table, tag, .. }) = &self.playing {
            let tag = Tag { id, undone: Vec::new(), ..tag.clone() };
            self.start(Record { assisted: false, ..table.session().header().clone() }, tag);
        }
    }

    pub fn resume(&mut self, save: Save) {
        self.start(save.record, save.tag);
    }

    pub fn start(&mut self, record: Record, tag: Tag) {
        self.autosave();
        match sit_down(record, tag) {
            Ok(playing) => {
                // A finished game is only being looked at, until something is undone.
                let in_play = playing.table.session().status() == Status::Playing;
                self.requests.push(Request::Host(HostRequest::Locate(Some((playing.game.name, playing.slot())))));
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
        let Some(Playing { table, tag, .. }) = &mut self.playing else { return };
        tag.played = self.date.unix_timestamp();
        if let Some(displaced) = self.library.keep(Save::of(table.session(), tag)) {
            self.notices.offer_back(displaced);
        }
    }

    pub fn share(&mut self, record: &Record) {
        self.requests.push(Request::Host(HostRequest::Copy(parcel::link(self.surroundings.site.as_deref(), record))));
    }

    pub fn share_playing(&mut self) {
        if let Some(record) = self.playing.as_ref().map(|playing| playing.table.session().record()) {
            self.share(&record);
        }
    }

    /// Opens whatever was pasted, dropped, picked or named at launch.
    pub fn receive(&mut self, bytes: &[u8]) {
        let opened = Parcel::read(bytes).and_then(|parcel| {
            match parcel {
                Parcel::File(record) => {
                    let tag = self.new_tag();
                    self.start(record, tag);
                }
                Parcel::Link(record) => self.open(Invitation::new(record)?),
                Parcel::Profile(file) => {
                    self.autosave();
                    let count = self.library.import(file)?;
                    self.notices.toast(Notice::counting("imported", count as u64));
                    self.go = self.playing.is_some().then_some(Go::Home);
                }
            }
            Ok(())
        });
        opened.unwrap_or_else(|error| self.cannot_open(&error));
    }

    pub fn cannot_open(&mut self, cause: &dyn std::fmt::Display) {
        self.notices.alert(Notice::about("cannot-open", cause));
    }

    pub fn storage_news(&mut self, news: StorageNews) {
        match news {
            StorageNews::Found { name, content } => {
                self.autosave();
                match content
                    .map_err(ReadError::Invalid)
                    .and_then(|bytes| Ok(self.library.found(&name, &bytes)?.cloned()))
                {
                    Ok(newer) => newer.into_iter().for_each(|save| self.catch_up(save)),
                    Err(error) => {
                        let key = if matches!(error, ReadError::Newer(_)) { "set-aside-newer" } else { "set-aside" };
                        self.notices.alert(Notice::about(key, &name));
                        self.library.rewrite(&name);
                        self.requests.push(Request::SetAside(name));
                    }
                }
            }
            StorageNews::Unwritten { names, failure } => {
                self.library.not_written(names, failure.is_some());
                if let Some(cause) = failure.filter(|_| !self.told_of_storage_failure) {
                    self.told_of_storage_failure = true;
                    self.notices.toast(Notice::about("cannot-save", &cause));
                }
            }
        }
    }

    /// Another window has played on in the game that is open here.
    fn catch_up(&mut self, save: Save) {
        let is_open = |playing: &Playing| playing.game.name == save.record.game && playing.slot() == save.slot();
        if self.playing.as_ref().is_some_and(is_open)
            && let Ok(playing) = sit_down(save.record, save.tag)
        {
            (self.playing, self.go) = (Some(playing), Some(Go::Game));
        }
    }
}

fn sit_down(record: Record, mut tag: Tag) -> Result<Playing, ReadError> {
    let game = Game::named(&record.game)?;
    let mut table = games::lay_table(record)?;
    table.restore_undone(&std::mem::take(&mut tag.undone));
    Ok(Playing { game, table, tag })
}
