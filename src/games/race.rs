//! A game set beside another: a ghost that keeps step with it, and the splits of a race.

use super::ReplayBoard;
use crate::play::ghost::{Ghost, Racer};
use crate::play::session::AnySession;
use crate::play::timeline::{self, Moment};
use crate::rules::Source;
use crate::ui::Ui;

/// A ghost that is further behind than this many turns jumps, as after a reload.
const MOST_TURNS_TO_CATCH_UP: usize = 3;

/// It is negative for a player who is behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Points(i64),
    Milliseconds(i64),
}

pub struct Race {
    pub racer: Racer,
    pub board: Box<dyn ReplayBoard>,
    pub splits: Splits,
}

impl Race {
    /// `None` if the ghost cannot be read.
    pub fn new(ghost: &Ghost) -> Option<Self> {
        let board = super::open_replay(ghost.record().ok()?).ok()?;
        Some(Self { racer: ghost.of, splits: Splits::against(board.session()), board })
    }

    /// Keeps the ghost at the same time as `own`, or without a clock at the same turn. It makes no sound.
    pub fn follow(&mut self, own: &dyn AnySession, seconds: f32, ui: &mut Ui) {
        let cues = ui.canvas.buffer.cues.len();
        let theirs = &self.splits.theirs;
        let turn = match own.mode().timed {
            true => theirs.partition_point(|moment| moment.clock_ms <= own.clock_ms()).saturating_sub(1),
            false => own.turn().min(theirs.len() - 1),
        };
        let is_undone = !own.mode().timed && self.board.turn() > turn;
        if is_undone || self.board.turn() + MOST_TURNS_TO_CATCH_UP < turn {
            self.board.seek(turn);
        }
        if own.mode().timed {
            self.board.run_to_clock(own.clock_ms(), ui);
        } else if self.board.turn() < turn && !self.board.is_busy() {
            self.board.step(ui);
        }
        self.board.advance(seconds, false, ui);
        if self.board.turn() < turn {
            ui.canvas.animate();
        }
        ui.canvas.buffer.cues.truncate(cues);
        self.splits.follow(own);
    }

    /// `None` where the result is a number of moves, which points say nothing about.
    pub fn lead(&self, own: &dyn AnySession) -> Option<Lead> {
        let theirs = &self.splits.theirs;
        if let Some(progress) = own.progress() {
            // Once the ghost has taken the next step too, the gap grows with the clock.
            let next = timeline::time_at(theirs, progress.done + 1).filter(|time| *time < own.clock_ms());
            let behind = next.map(|time| time as i64 - own.clock_ms() as i64);
            return self.splits.lead_at(progress.done).into_iter().chain(behind).min().map(Lead::Milliseconds);
        }
        let their_score = match own.mode().timed {
            true => timeline::score_at(theirs, own.clock_ms()),
            false => theirs[own.turn().min(theirs.len() - 1)].score,
        };
        let counts_moves =
            own.mode().source == Source::Today && self.board.session().rank().is_none_or(|rank| rank < 0);
        (!counts_moves).then(|| Lead::Points((own.score() as i64).saturating_sub(their_score as i64)))
    }
}

/// When each of two games reached each step of a race.
pub struct Splits {
    theirs: Vec<Moment>,
    own: Vec<Moment>,
}

impl Splits {
    pub fn against(other: &dyn AnySession) -> Self {
        Self { theirs: other.timeline(), own: Vec::new() }
    }

    pub fn follow(&mut self, own: &dyn AnySession) {
        if own.progress().is_some_and(|progress| self.own.last().is_none_or(|last| last.done != progress.done)) {
            self.own = own.timeline();
        }
    }

    /// In milliseconds, if both have come this far.
    pub fn lead_at(&self, done: u32) -> Option<i64> {
        Some(timeline::time_at(&self.theirs, done)? as i64 - timeline::time_at(&self.own, done)? as i64)
    }
}
