//! Keeping and forgetting the turns that were undone.

use std::sync::OnceLock;

use super::{AnySession, Session, TURNS_BETWEEN_CHECKPOINTS};
use crate::play::moves::Moves;
use crate::rules::{Events, Rules};

impl<R: Rules> Session<R> {
    /// Lets redo make these moves, which follow the last whole turn. Those from the first bad one on are left out.
    pub fn restore_undone(&mut self, undone: &[String]) {
        if undone.is_empty() {
            return;
        }
        let turn = self.turn;
        let unfinished = self.steps.split_off(self.turn_ends[turn]);
        self.seek(turn);
        for text in undone {
            if self.play_written(text) != Ok(Ok(())) {
                break;
            }
        }
        if self.turn == turn {
            self.steps.truncate(self.turn_ends[turn]);
        }
        self.seek(turn);
        for step in unfinished {
            let outcome = self.step(step, &mut Events::ignored());
            debug_assert!(outcome.is_ok(), "it was legal in this position before");
        }
    }

    /// Counts the turn that `rules` has just made as the next undone one, which led to the same position.
    pub(super) fn follow_undone_turn(&mut self) {
        self.tentative.clear();
        self.turn += 1;
        self.cursor = self.turn_ends[self.turn];
        if !self.can_redo() {
            // All that can be left is part of a turn, which has not been made again.
            self.forget_undone();
        }
    }

    /// Any tentative steps become part of the game.
    pub(super) fn forget_undone(&mut self) {
        self.steps.truncate(self.cursor);
        self.pieces.truncate(Moves::piece_count(self.cursor));
        self.steps.append(&mut self.tentative);
        self.cursor = self.steps.len();
        self.pieces.resize_with(Moves::piece_count(self.cursor), OnceLock::new);
        self.turn_ends.truncate(self.turn + 1);
        self.checkpoints.truncate(self.turn / TURNS_BETWEEN_CHECKPOINTS + 1);
    }
}
