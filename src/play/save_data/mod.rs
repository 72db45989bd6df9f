//! Everything that is stored, as the core knows it.
//!
//! The rule that it keeps: a result once earned stays, and an unfinished line of play stays until the player drops it,
//! something else has passed through it, or twenty more of its mode have been displaced after it.

mod games;
mod loading;
mod names;
mod pending;
mod transfer;
mod writing;

use std::collections::BTreeMap;

pub use games::MOST_UNFINISHED;
pub use loading::Loaded;
pub use transfer::Imported;

use super::history::{Added, Entry, History};
use super::practice::{Card, Deck};
use super::record::ReadError;
use super::save::{Catalog, Save};
use super::share;
use super::slot::Slot;
use super::storage::{PRACTICE, ROUTE, SETTINGS};
use crate::rules::Source;
use pending::Pending;

/// The settings, whose contents are no concern of this layer.
pub trait Stored: Clone + Default + PartialEq {
    fn parse(json: &[u8]) -> Result<Self, ReadError>;
    fn to_json(&self) -> String;
}

struct ModeHistory {
    game: &'static str,
    slot: Slot,
    history: History,
}

pub struct SaveData<Settings> {
    catalog: Catalog,
    settings: Settings,
    /// Where the player last was, on a device that may end the program unasked.
    route: String,
    /// Each mode's and level's game, by the name of its file.
    saves: BTreeMap<String, Save>,
    /// The games that others have displaced, likewise.
    displaced: BTreeMap<String, Save>,
    histories: Vec<ModeHistory>,
    deck: Deck,
    pending: Pending,
    /// Seconds since 1970.
    now: i64,
}

impl<Settings: Stored> SaveData<Settings> {
    pub fn new(catalog: Catalog) -> Self {
        Self {
            catalog,
            settings: Settings::default(),
            route: String::new(),
            saves: BTreeMap::new(),
            displaced: BTreeMap::new(),
            histories: Vec::new(),
            deck: Deck::default(),
            pending: Pending::default(),
            now: 0,
        }
    }

    pub fn set_catalog(&mut self, catalog: Catalog) {
        self.catalog = catalog;
    }

    pub fn set_time(&mut self, seconds_since_1970: i64) {
        self.now = seconds_since_1970;
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.pending.add(SETTINGS);
        }
    }

    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// Returns whether the deck has changed.
    pub fn merge_cards(&mut self, cards: impl IntoIterator<Item = Card>) -> bool {
        let has_changed = self.deck.merge(cards.into_iter().filter(|card| (self.catalog.is_game)(&card.game)));
        if has_changed {
            self.pending.add(PRACTICE);
        }
        has_changed
    }

    pub fn route(&self) -> &str {
        &self.route
    }

    pub fn keep_route(&mut self, route: String) {
        if self.route != route {
            self.route = route;
            self.pending.add(ROUTE);
        }
    }

    pub fn history(&self, game: &str, slot: Slot) -> &History {
        static EMPTY: History = History::EMPTY;
        let found = self.histories.iter().find(|mode| mode.game == game && mode.slot == slot);
        found.map_or(&EMPTY, |mode| &mode.history)
    }

    /// It grows whenever anything that is read from the histories may have changed.
    pub fn history_size(&self) -> usize {
        let size = |history: &History| history.entries().len() + history.standing().feats.count_ones() as usize;
        self.histories.iter().map(|mode| size(&mode.history)).sum()
    }

    /// Whether the player would lose anything but settings if storage were cleared.
    pub fn holds_progress(&self) -> bool {
        !self.histories.is_empty() || !self.displaced.is_empty() || self.saves.values().any(Save::is_in_progress)
    }

    fn history_mut(&mut self, game: &'static str, slot: Slot) -> &mut History {
        let index =
            self.histories.iter().position(|mode| mode.game == game && mode.slot == slot).unwrap_or_else(|| {
                self.histories.push(ModeHistory { game, slot, history: History::EMPTY });
                self.histories.len() - 1
            });
        &mut self.histories[index].history
    }

    /// Feats count only in a dealt game without help, since a written position can hand them over.
    fn with_feats(&self, slot: Slot, entry: Entry) -> Entry {
        let is_dealt = !matches!(slot, Slot::Mode(mode) if mode.source != Source::Deal);
        let count = || {
            let code = entry.replay.as_deref().filter(|_| is_dealt && !entry.origin.is_helped())?;
            let record = share::read_game_code(code).ok().filter(|record| record.position.is_none())?;
            Some((self.catalog.open)(record).ok()?.feats())
        };
        Entry { feats: entry.feats.or_else(count), ..entry }
    }

    /// Adds to the history, and has that written.
    fn add_entry(&mut self, game: &'static str, slot: Slot, entry: Entry) -> Added {
        let entry = self.with_feats(slot, entry);
        let added = self.history_mut(game, slot).add(entry);
        if added.has_changed {
            self.pending.add(&names::history(game, slot));
        }
        added
    }
}
