//! The opponent of a game that is being played. It thinks a turn ahead, and moves when the game's clock says so.
//!
//! Nothing here is saved: after a reload it is simply asked again.

use super::hint::read_turn;
use super::search::{Answer, Question, SearchHandle, Searches};
use crate::play::session::{AnySession, Session};
use crate::rules::{Rules, Step};

/// A move may come this late. After that the game waits for it, or a slow device would give the match away.
const MOST_LATE_MS: i64 = 1000;

#[derive(Default)]
pub enum LiveOpponent<R: Rules> {
    #[default]
    Idle,
    /// Each is about the opponent's turn of this number, and is worth nothing for any other.
    Thinking(usize, SearchHandle),
    Ready(usize, Vec<Step<R::Move>>),
}

impl<R: Rules> LiveOpponent<R> {
    pub fn keep_thinking(&mut self, session: &Session<R>, searches: &mut Searches) {
        let Some(next) = session.rules().opponent_turn() else {
            *self = Self::Idle;
            return;
        };
        match self {
            Self::Thinking(number, search) if *number == next.number => {
                if let Some(Answer::OpponentTurn(moves)) = search.take_answer() {
                    *self = Self::Ready(next.number, read_turn::<R>(&moves));
                }
            }
            Self::Ready(number, _) if *number == next.number => {}
            _ => *self = Self::Thinking(next.number, searches.ask(Question::OpponentTurn, session.record())),
        }
    }

    /// The steps to make now, if any.
    pub fn take_due_turn(&mut self, rules: &R) -> Vec<Step<R::Move>> {
        let Self::Ready(number, steps) = self else { return Vec::new() };
        if !rules.opponent_turn().is_some_and(|next| next.number == *number && next.due_in_ms <= 0) {
            return Vec::new();
        }
        let steps = std::mem::take(steps);
        *self = Self::Idle;
        steps
    }

    pub fn is_overdue(&self, rules: &R) -> bool {
        matches!(self, Self::Thinking(..)) && rules.opponent_turn().is_some_and(|next| next.due_in_ms < -MOST_LATE_MS)
    }
}
