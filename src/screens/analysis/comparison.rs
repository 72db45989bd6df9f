//! A fault and the better turn, shown one at a time: each is marked, and then played on for a few turns.

use crate::games::search::TurnNote;
use crate::games::{self, Mark, ReplayBoard};
use crate::ui::Ui;

/// How long a line's first turn is marked before it is made, and its end is left on show.
const PAUSE_SECONDS: f32 = 1.2;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Side {
    #[default]
    Yours,
    Better,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Yours { Self::Better } else { Self::Yours }
    }

    pub fn mark(self, note: &TurnNote, board: &mut dyn ReplayBoard) {
        match self {
            Self::Better => board.mark(Some(&note.best), Mark::Sound),
            Self::Yours => board.mark(None, if note.grade.is_fault() { Mark::Fault } else { Mark::Sound }),
        }
    }
}

/// A side's line, on a board of its own.
pub struct Line {
    pub board: Box<dyn ReplayBoard>,
    /// Seconds spent in the present pause.
    paused_for: f32,
    has_begun: bool,
}

impl Line {
    /// `game` is at the note's turn.
    pub fn new(side: Side, note: &TurnNote, game: &dyn ReplayBoard) -> Option<Self> {
        let mut record = game.record_so_far();
        record.moves.extend_from_slice(if side == Side::Better { &note.best_line } else { &note.played_line });
        let mut board = games::open_replay(record).ok()?;
        board.seek(note.turn);
        board.slow_down();
        side.mark(note, &mut *board);
        Some(Self { board, paused_for: 0.0, has_begun: false })
    }

    /// Returns whether it has been shown to its end.
    pub fn advance(&mut self, seconds: f32, ui: &mut Ui) -> bool {
        self.board.advance(seconds, self.has_begun, ui);
        if self.has_begun && (!self.board.is_over() || self.board.is_busy()) {
            return false;
        }
        self.paused_for += seconds;
        if self.paused_for < PAUSE_SECONDS {
            return false;
        }
        self.paused_for = 0.0;
        std::mem::replace(&mut self.has_begun, true)
    }
}
