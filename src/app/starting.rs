//! The ways to start a game, or to go back to one.

use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};

use super::{AfterLesson, App, CurrentGame, GameCode, Go, Launch, Notice, Opening, Place, ReplayKind, Route};
use crate::games::levels::{self, Level};
use crate::games::{GameDefinition, GameSlot};
use crate::play::daily::Day;
use crate::play::ghost::Ghost;
use crate::play::origin::{Deal, Origin};
use crate::play::record::{ReadError, Record};
use crate::play::save::{Save, SaveInfo};
use crate::play::slot::Slot;
use crate::rules::Source;

impl App {
    pub fn launch(&mut self, launch: Launch) {
        self.overrides.muted = launch.mute;
        self.overrides.language = launch.language;
        if let Some(bytes) = &launch.open {
            self.receive(bytes);
        } else if let Some(route) = &launch.route {
            self.go(Go::To(Route::parse(route)));
        } else if let Some(game) = &launch.game {
            if let Err(error) = self.launch_game(game, launch.mode.as_deref(), launch.seed) {
                self.cannot_open(&error);
            }
        } else if self.system.info.restores_route {
            self.go(Go::To(Route::parse(self.save_data.route())));
        }
    }

    fn launch_game(&mut self, game: &str, mode: Option<&str>, seed: Option<u64>) -> Result<(), ReadError> {
        if let Some(seed) = seed {
            self.start(Record::dealt(game, mode, seed), Origin::default());
            return Ok(());
        }
        let slot = GameSlot::named(game, mode)?;
        // In the middle of a level, this comes back to it and not to the map.
        match self.resumable(slot).filter(|save| save.can_be_continued()).cloned() {
            Some(save) => self.resume(save.record(), save.info),
            None => self.choose(slot),
        }
        Ok(())
    }

    /// Opens the game that a route names, and returns whether there is one.
    pub fn reopen(
        &mut self,
        slot: GameSlot,
        level: Option<usize>,
        unsaved: Option<GameCode>,
    ) -> Result<bool, ReadError> {
        let level = level.and_then(|index| levels::of(slot.game.name).get(index)).map(|level| level.id);
        let (record, info) = match (&unsaved, self.save_data.save_in(slot.game.name, slot.slot, level)) {
            (Some(code), _) => code.open()?,
            (None, Some(save)) => (save.record(), save.info.clone()),
            (None, None) => return Ok(false),
        };
        self.require_levels_for(&record)?;
        let mut current = CurrentGame::open(record, info)?;
        current.unsaved = unsaved;
        self.current = Some(current);
        self.mark_if_solution_seen();
        Ok(true)
    }

    pub fn leave_lesson(&mut self, game: &'static GameDefinition, then: AfterLesson) {
        self.mark_seen(game.name);
        match then {
            AfterLesson::Back => self.go(Go::Back),
            AfterLesson::Modes => self.go(Go::Instead(Place::Modes { game, for_bot: false })),
            AfterLesson::Challenge(day) => self.play_challenge(game, day),
        }
    }

    pub(super) fn choose(&mut self, slot: GameSlot) {
        match slot.mode().source {
            Source::Level | Source::Puzzle => {
                self.go(Go::Open(Place::Map { game: slot.game, scroll: None, for_bot: false }))
            }
            Source::Sandbox => self.resume_or_edit(slot),
            Source::Today => self.play_challenge(slot.game, self.today()),
            Source::Rated => self.resume_or_make_puzzle(slot),
            Source::Deal if slot.mode().has_opponent => self.go(Go::Open(Place::Ladder { slot, for_bot: false })),
            Source::Deal => self.resume_or_deal(slot),
        }
    }

    /// Resumes a level if it is in progress, or starts it.
    pub(super) fn play_level(&mut self, game: &'static GameDefinition, level: &'static Level) {
        match self.level_in_progress(game, level).cloned() {
            Some(save) => self.resume(save.record(), save.info),
            None => self.start(level.start(), Origin::default()),
        }
    }

    pub(super) fn watch_bot(&mut self, slot: GameSlot) {
        let place = match slot.mode().has_levels() {
            true => Place::Map { game: slot.game, scroll: None, for_bot: true },
            false if slot.mode().has_opponent => Place::Ladder { slot, for_bot: true },
            false => Place::replay(slot.deal(self.new_seed()), &SaveInfo::default(), ReplayKind::Bot),
        };
        self.go(Go::Open(place));
    }

    pub(super) fn deal_again(&mut self) {
        let Some(current) = &self.current else { return };
        let slot = GameSlot { game: current.game, slot: Slot::Mode(current.session().mode()) };
        if let Some(rung) = current.rung() {
            return self.deal_match(slot, rung.max(1));
        }
        match slot.mode().source {
            Source::Deal => self.deal(slot),
            Source::Level | Source::Puzzle => self.choose(slot),
            Source::Today => {
                let day = current.origin().daily().filter(|day| *day != self.today());
                self.go(Go::To(Route(vec![Place::Today(day)])));
            }
            Source::Rated => self.make_puzzle(slot),
            Source::Sandbox => self.edit_start_of(slot, current.session().header().clone()),
        }
    }

    /// Starts the present deal from its beginning.
    pub(super) fn retry(&mut self) {
        self.leave_rated_puzzle();
        let Some(current) = &self.current else { return };
        let record = Record { assisted: false, ..current.session().header().clone() };
        let origin = current.origin().for_another_try();
        let ghost = current.info.ghost.clone().map(Ghost::again);
        self.start_as(
            record,
            SaveInfo { origin, ghost, solution: current.info.solution.clone(), ..SaveInfo::default() },
        );
    }

    pub(super) fn take_back(&mut self) {
        if let Some(save) = self.notices.take_offer() {
            self.resume(save.record(), save.info);
        }
    }

    /// Plays on from a record, as a game of its own.
    pub(super) fn start(&mut self, record: Record, origin: Origin) {
        self.start_as(record, SaveInfo { origin, ..SaveInfo::default() });
    }

    pub(super) fn start_as(&mut self, record: Record, mut info: SaveInfo) {
        if let Some(day) = Day::of_challenge(&record) {
            info.origin.deal = Deal::Daily(day);
            info.late = day != self.today();
        } else if self.is_todays_deal(&record) {
            info.origin.deal = Deal::Daily(self.today());
        }
        info.id = self.new_id();
        self.resume(record, info);
    }

    /// Whether a record is the start of today's deal, however the player came by it.
    fn is_todays_deal(&self, record: &Record) -> bool {
        let Ok(slot) = GameSlot::named(&record.game, record.mode.as_deref()) else { return false };
        let is_plain_start = record.moves.is_empty() && record.position.is_none() && record.options.is_none();
        let has_daily_mode = slot.slot == Slot::Mode(GameSlot::daily(slot.game).mode());
        is_plain_start && has_daily_mode && record.seed == self.today().seed_for(slot.game.name)
    }

    pub(super) fn resume(&mut self, record: Record, info: SaveInfo) {
        if self.require_levels_for(&record).is_err() {
            return self.go(Go::Open(Place::Opening(Opening::Game(GameCode::of(record, &info)))));
        }
        self.interrupt_game();
        self.news.clear();
        let mut current = match CurrentGame::open(record, info) {
            Ok(current) => current,
            Err(error) => return self.cannot_open(&error),
        };
        if current.is_over() {
            current.unsaved = Some(GameCode::of(current.session().record(), &current.info));
            self.current = Some(current);
        } else {
            current.add_help(current.origin().help);
            self.current = Some(current);
            self.mark_if_solution_seen();
            self.save_as_begun();
            if self.current.as_ref().is_some_and(|current| current.session().mode().sets_tasks()) {
                self.notices.toast(Notice::level_goal());
            }
        }
        self.go(Go::Game);
    }

    fn resume_or_deal(&mut self, slot: GameSlot) {
        // A deal that has had no turn is dealt again if the starting level has changed since.
        let options = self.options_for(slot);
        let is_stale = |save: &Save| {
            let is_untouched = !save.is_in_progress() && save.info.origin.rival.is_none();
            is_untouched && save.header.options.as_deref().map(RawValue::get) != options.as_deref().map(RawValue::get)
        };
        let saved = self.resumable(slot).filter(|save| !is_stale(save)).cloned();
        if let Some(save) = saved {
            self.resume(save.record(), save.info);
        } else if slot.slot == Slot::Daily {
            self.start(slot.deal(self.today().seed_for(slot.game.name)), Origin::default());
        } else {
            self.deal(slot);
        }
    }

    fn deal(&mut self, slot: GameSlot) {
        let record = Record { options: self.options_for(slot), ..slot.deal(self.new_seed()) };
        self.start(record, Origin::default());
    }

    fn options_for(&self, slot: GameSlot) -> Option<Box<RawValue>> {
        let level = self.settings().start_level;
        if slot.slot == Slot::Daily || level == 1 || !slot.mode().start_levels.contains(&level) {
            return None;
        }
        to_raw_value(&json!({ "level": level })).ok()
    }
}
