//! The game that is open, and saving it.

use super::{App, GameCode, Place};
use crate::games::levels::{self, Level};
use crate::games::{self, GameDefinition, GameSlot, LiveBoard};
use crate::play::profile::Attempt;
use crate::play::record::{ReadError, Record};
use crate::play::save::{Save, SaveInfo};
use crate::play::session::AnySession;
use crate::rules::Status;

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
        Ok(Self {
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

    pub fn level(&self) -> Option<&'static Level> {
        levels::of(self.game.name).get(self.level_index?)
    }

    pub fn slot(&self) -> GameSlot {
        GameSlot { game: self.game, slot: self.info.slot(self.session()) }
    }

    pub fn place(&self) -> Place {
        Place::Game { slot: self.slot(), unsaved: self.unsaved.clone() }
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
        self.notices.leave_game();
    }

    pub(super) fn save(&mut self) {
        let Some(current) = &mut self.current else { return };
        let level = current.level();
        let session = current.board.session();
        current.info.attempt = level.map(|level| Attempt { level: level.id.into(), stars: level.stars(session) });
        current.info.played = self.system.date.unix_timestamp();
        current.info.tally = current.board.tally();
        current.unsaved = None;
        let displaced = self.save_data.keep(Save::of(session, &current.info));
        // Starting a level again is too common a thing to remark on.
        if let (Some(displaced), None) = (displaced, level) {
            self.notices.offer_back(displaced);
        }
    }

    pub(super) fn revise(&mut self, change: &dyn Fn(&mut dyn AnySession)) {
        // A last move that is undone at once still counts as having ended the game.
        self.autosave();
        if let Some(current) = &mut self.current {
            current.board.revise(change);
        }
    }
}
