//! The coach's notes on a finished game as they come in, and the turns that cost the most.

use super::search::{Answer, Question, SearchHandle, Searches, TurnNote};
use crate::bots::Fate;
use crate::play::session::AnySession;
use crate::rules::Status;

const MARKED: usize = 3;

pub struct Review {
    /// The turn that its first note is about. All its other numbers count from there.
    pub first_turn: usize,
    pub notes: Vec<TurnNote>,
    pub turns: usize,
    /// The costliest turns so far, in the order of play.
    pub marked: Vec<usize>,
    ending: Fate,
    search: SearchHandle,
}

/// All of a game's turns but a last one that made no move, as when the clock ran out.
pub(super) fn turns_to_review(session: &dyn AnySession) -> usize {
    let Some(previous) = session.turn().checked_sub(1) else { return 0 };
    let mut before = session.duplicate();
    before.seek(previous);
    if before.moves_made() == session.moves_made() { previous } else { session.turn() }
}

impl Review {
    pub fn start(session: &dyn AnySession, searches: &mut Searches) -> Self {
        Self::of_last_turns(usize::MAX, session, searches)
    }

    pub fn of_last_turns(most: usize, session: &dyn AnySession, searches: &mut Searches) -> Self {
        let ending = match session.status() {
            Status::Won => Fate::Winnable,
            Status::Lost => Fate::Hopeless,
            Status::Playing => Fate::Unknown,
        };
        let end = turns_to_review(session);
        let first_turn = end.saturating_sub(most);
        let search = searches.ask(Question::Review { first_turn }, session.record());
        Self { first_turn, notes: Vec::new(), turns: end - first_turn, marked: Vec::new(), ending, search }
    }

    pub fn costliest(&self) -> Option<usize> {
        self.marked.iter().copied().max_by_key(|turn| self.notes[*turn].cost)
    }

    pub fn is_done(&self) -> bool {
        self.notes.len() == self.turns
    }

    /// What the solver makes of the position after a turn.
    pub fn fate_after(&self, turn: usize) -> Option<Fate> {
        self.notes.get(turn)?.fate?;
        if turn + 1 == self.turns { Some(self.ending) } else { self.notes.get(turn + 1)?.fate }
    }

    /// Returns whether any had come.
    pub fn take_new_notes(&mut self) -> bool {
        let before = self.notes.len();
        while let Some(Answer::TurnNote(note)) = self.search.take_answer() {
            let turn = self.notes.len();
            self.notes.push(note);
            // A turn's cost can depend on the note after it.
            if turn > 0 {
                self.judge(turn - 1);
            }
            self.judge(turn);
            self.keep_the_costliest();
        }
        self.notes.len() > before
    }

    fn judge(&mut self, turn: usize) {
        let before = self.notes[turn].fate;
        let after = self.fate_after(turn);
        // Where there is a solver, the only costly move is one that loses the win.
        if let (Some(Fate::Winnable), Some(after)) = (before, after) {
            self.notes[turn].cost = Fate::Winnable as i64 - after as i64;
        }
        // A later win clears a doubt.
        if before == Some(Fate::Winnable) || after == Some(Fate::Winnable) {
            self.marked.retain(|earlier| *earlier >= turn || self.notes[*earlier].cost > 1);
        }
        if self.notes[turn].cost > 0 && !self.marked.contains(&turn) {
            self.marked.push(turn);
        }
    }

    fn keep_the_costliest(&mut self) {
        while self.marked.len() > MARKED {
            let cheapest = self.marked.iter().copied().min_by_key(|turn| self.notes[*turn].cost);
            self.marked.retain(|turn| Some(*turn) != cheapest);
        }
    }
}
