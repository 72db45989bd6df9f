//! The game that is open, and saving it.

use time::OffsetDateTime;

use super::{App, GameCode, Place};
use crate::games::levels::{self, Level};
use crate::games::{self, GameDefinition, GameSlot, LiveBoard};
use crate::play::origin::{Attempt, Deal, Help, Origin};
use crate::play::record::{ReadError, Record};
use crate::play::save::{Save, SaveInfo};
use crate::play::session::AnySession;
use crate::rules::{Source, Status};

pub struct CurrentGame {
    pub game: &'static GameDefinition,
    pub board: Box<dyn LiveBoard>,
    pub info: SaveInfo,
    /// Its index among the game's levels, if it is one.
    pub level_index: Option<usize>,
    /// Its clock had been running, and must not start again until the player says so.
    pub wants_pause: bool,
    /// A finished game that was opened only to be looked at. It is saved once something is undone.
    pub(super) unsaved: Option<GameCode>,
    /// As of the last save.
    was_over: bool,
}

impl CurrentGame {
    pub(super) fn open(record: Record, mut info: SaveInfo) -> Result<Self, ReadError> {
        let game = GameDefinition::named(&record.game)?;
        let has_moves = !record.moves.is_empty();
        let mut board = games::open_board(record, &std::mem::take(&mut info.undone))?;
        if let Some(tally) = &info.tally {
            board.restore_tally(tally);
        }
        let session = board.session();
        info.displaced = None;
        if session.header().assisted {
            info.origin.add_help(Help::UndoOrHint);
        }
        Ok(Self {
            was_over: session.status() != Status::Playing,
            game,
            level_index: levels::find(session.header()),
            wants_pause: has_moves && session.mode().timed && session.status() == Status::Playing,
            unsaved: None,
            board,
            info,
        })
    }

    pub fn session(&self) -> &dyn AnySession {
        self.board.session()
    }

    pub fn is_over(&self) -> bool {
        self.session().status() != Status::Playing
    }

    pub fn origin(&self) -> &Origin {
        &self.info.origin
    }

    /// A finished game from a file is no result of the player's.
    pub fn is_only_looked_at(&self) -> bool {
        self.unsaved.is_some()
    }

    pub fn add_help(&mut self, help: Help) {
        self.info.origin.add_help(help);
        if help != Help::None {
            self.board.mark_assisted();
        }
    }

    pub fn level(&self) -> Option<&'static Level> {
        levels::of(self.game.name).get(self.level_index?)
    }

    pub fn slot(&self) -> GameSlot {
        GameSlot { game: self.game, slot: self.info.slot(self.session()) }
    }

    pub fn place(&self) -> Place {
        Place::Game { slot: self.slot(), level: self.level_index, unsaved: self.unsaved.clone() }
    }

    /// Brings what is stored with the game up to date.
    pub(super) fn update_info(&mut self, now: OffsetDateTime) {
        let session = self.board.session();
        let is_over = session.status() != Status::Playing;
        if std::mem::replace(&mut self.was_over, is_over) && !is_over {
            self.info.earlier_entries = self.info.earlier_entries.saturating_add(1);
        }
        self.info.played = now.unix_timestamp();
        self.info.tally = self.board.tally();
        // A challenge that was begun on another day than its own never counts for the streak.
        let stays_late = self.info.late && session.mode().source == Source::Today;
        self.info.late = stays_late || self.info.origin.daily().is_some_and(|day| day.has_passed(now));
        if session.header().assisted {
            self.info.origin.add_help(Help::UndoOrHint);
        }
        if let Some(level) = self.level() {
            let stars = level.stars(session).min(self.info.origin.most_stars());
            self.info.origin.deal = Deal::Level(Attempt { level: level.id.into(), stars, in_chapters: true });
        } else if self.info.origin.level().is_some() {
            self.info.origin.deal = Deal::Fresh;
        }
    }
}

impl App {
    /// Saves the open game if it has changed.
    pub fn autosave(&mut self) {
        if self.current.as_mut().is_some_and(|current| current.board.take_changed()) {
            self.notices.withdraw_offer();
            self.save();
        }
    }

    /// Lets go of whatever is held, and saves even part of a turn.
    pub fn interrupt_game(&mut self) {
        if let Some(current) = &mut self.current {
            current.board.interrupt();
        }
        self.autosave();
    }

    pub fn close_game(&mut self) {
        self.current = None;
        self.news.clear();
        self.notices.leave_game();
    }

    fn save(&mut self) {
        let Some(current) = &mut self.current else { return };
        if current.unsaved.is_some() {
            return self.save_as_begun();
        }
        current.update_info(self.system.date);
        self.save_data.keep(Save::of(current.session(), &current.info));
    }

    /// Saves a game that has just been started or taken up, in the place of any other.
    pub(super) fn save_as_begun(&mut self) {
        let Some(current) = &mut self.current else { return };
        current.update_info(self.system.date);
        current.unsaved = None;
        current.board.take_changed();
        let displaced = self.save_data.begin(Save::of(current.session(), &current.info));
        // Starting a level again, or passing a puzzle by, is too common a thing to remark on.
        let is_level_again =
            current.level_index.is_some() && current.session().turn() == 0 && !current.origin().is_helped();
        if let Some(displaced) = displaced.filter(|old| !is_level_again && old.info.origin.rating().is_none()) {
            self.notices.offer_back("replaced", displaced);
        }
    }

    pub(super) fn revise(&mut self, change: &dyn Fn(&mut dyn AnySession)) {
        // A last move that is undone at once still counts as having ended the game.
        self.autosave();
        if let Some(current) = &mut self.current {
            current.board.revise(change);
        }
        self.mark_if_solution_seen();
    }
}
