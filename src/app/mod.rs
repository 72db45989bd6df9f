//! The program's state above any one screen, and what can be done to it. Nothing here draws or knows a screen.

pub mod achievements;
mod action;
mod awaiting;
mod campaign;
mod current_game;
mod draft;
mod earned;
mod faults;
pub mod growth;
mod ladder;
mod medals;
mod message;
mod notices;
mod practice;
mod progress;
mod racing;
mod rated;
mod route;
mod sandbox;
mod screen_reader;
mod settings;
mod sharing;
mod solutions;
mod starting;
mod storage;
pub mod styles;
mod today;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use time::OffsetDateTime;

pub use action::{Action, Actions};
pub use campaign::{Campaign, is_hard};
pub use current_game::CurrentGame;
pub use draft::{Draft, DraftChange};
pub use earned::{Earned, Need, News};
pub use ladder::Climb;
pub use message::{
    Appearance, Caption, Event, HostRequest, Install, Launch, Now, PICTURE_POINTS, Persistence, PlatformInfo, Request,
    Viewport,
};
pub use notices::{Notice, Notices, Offer, Topic};
pub use route::{
    AfterLesson, ClearingPage, Exercise, GameCode, Go, Opening, Place, Preparation, RecordsList, RecordsPage,
    ReplayKind, Route, SharedText,
};
pub use sandbox::DraftId;
pub use screen_reader::{Item, ItemKey, ItemRole, Outline, ReaderEvent};
pub use settings::Settings;
pub use storage::{StorageState, StorageTrouble};
pub use today::DayMark;

use crate::assets::Absent;
use crate::games::{self, search::Searches};
use crate::play::daily::Day;
use crate::play::save_data::SaveData;
use crate::rules::MAX_NUMBER;
use crate::ui::Language;

/// Screens read this as they draw, and change it by [`Action`]s.
pub struct App {
    pub system: System,
    pub save_data: SaveData<Settings>,
    pub current: Option<CurrentGame>,
    pub earned: Earned,
    /// What the open game has brought.
    pub news: Vec<News>,
    pub notices: Notices,
    pub searches: Searches,
    pub overrides: Overrides,
    pub outbox: Outbox,
    pub storage: StorageState,
    random: Xoshiro256PlusPlus,
}

/// What the platform has told the core.
pub struct System {
    pub info: PlatformInfo,
    pub date: OffsetDateTime,
    pub is_fullscreen: bool,
    pub persistence: Persistence,
    pub absent_packs: Absent,
}

/// These come from the launch, and outrank the settings until the player changes those.
#[derive(Default)]
pub struct Overrides {
    pub muted: bool,
    pub language: Option<Language>,
}

/// What the core has yet to pass on.
#[derive(Default)]
pub struct Outbox {
    pub requests: Vec<Request>,
    pub go: Option<Go>,
    /// The top screen is to draw a picture to share.
    pub picture: Option<Caption>,
}

impl App {
    pub fn new(info: PlatformInfo, absent_packs: Absent) -> Self {
        Self {
            random: Xoshiro256PlusPlus::seed_from_u64(info.entropy),
            system: System {
                info,
                date: OffsetDateTime::UNIX_EPOCH,
                is_fullscreen: false,
                persistence: Persistence::Kept,
                absent_packs,
            },
            save_data: SaveData::new(games::CATALOG_WITHOUT_RULES),
            current: None,
            earned: Earned::default(),
            news: Vec::new(),
            notices: Notices::default(),
            searches: Searches::default(),
            overrides: Overrides::default(),
            outbox: Outbox::default(),
            storage: StorageState::default(),
        }
    }

    pub fn settings(&self) -> &Settings {
        self.save_data.settings()
    }

    pub fn language(&self) -> Language {
        let chosen = self.settings().language.as_deref().and_then(Language::of_tag);
        self.overrides.language.or(chosen).unwrap_or(self.system.info.language)
    }

    pub fn set_date(&mut self, date: OffsetDateTime) {
        self.system.date = date;
        self.save_data.set_time(date.unix_timestamp());
    }

    pub fn today(&self) -> Day {
        Day(self.system.date.date())
    }

    pub fn go(&mut self, go: Go) {
        self.outbox.go = Some(go);
    }

    pub fn ask_host(&mut self, request: HostRequest) {
        self.outbox.requests.push(Request::Host(request));
    }

    /// Whether a lesson or a tip has been shown on this device.
    pub fn has_seen(&self, name: &str) -> bool {
        self.settings().seen.contains(name)
    }

    pub fn mark_seen(&mut self, name: &str) {
        self.save_data.change_settings(|settings| _ = settings.seen.insert(name.into()));
    }

    /// An id that no other game has.
    fn new_id(&mut self) -> u64 {
        self.random.random::<u64>() & MAX_NUMBER
    }

    /// Nine digits are few enough to read out to a friend.
    pub fn new_seed(&mut self) -> u64 {
        self.random.random_range(0..1_000_000_000_u32).into()
    }
}
