//! A turn that is marked on the board: the coach's, or a lesson's.

use super::search::{Advice, Answer, SearchHandle};
use crate::rules::{Rules, Step};

pub struct Hint<R: Rules> {
    /// The position that it is for. A falling piece moves on from there.
    pub rules: R,
    /// Empty until the coach has answered.
    pub turn: Vec<Step<R::Move>>,
    pub advice: Option<Advice>,
    search: Option<SearchHandle>,
}

impl<R: Rules> Hint<R> {
    pub fn awaited(rules: &R, search: SearchHandle) -> Self {
        Self { rules: rules.clone(), turn: Vec::new(), advice: None, search: Some(search) }
    }

    pub fn given(rules: &R, moves: &[String]) -> Self {
        Self { rules: rules.clone(), turn: read_turn::<R>(moves), advice: None, search: None }
    }

    pub fn take_answer(&mut self) {
        if let Some(Answer::Turn(advice)) = self.search.as_ref().and_then(SearchHandle::take_answer) {
            self.turn = read_turn::<R>(&advice.moves);
            self.advice = Some(advice);
            self.search = None;
        }
    }
}

pub fn read_turn<R: Rules>(moves: &[String]) -> Vec<Step<R::Move>> {
    moves.iter().filter_map(|text| Step::parse::<R>(text).ok()).collect()
}
