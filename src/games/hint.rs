//! A turn that is marked on the board: the coach's, a lesson's, or the one that an exercise is about.

use super::search::{Advice, Answer, SearchHandle};
use crate::rules::{Rules, Step};

/// A hint gives away no more than has been asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStage {
    Where,
    What,
    Why,
}

pub struct Hint<R: Rules> {
    /// The position that it is for. A falling piece moves on from there.
    pub rules: R,
    /// Empty until the coach has answered.
    pub turn: Vec<Step<R::Move>>,
    pub advice: Option<Advice>,
    pub stage: HintStage,
    search: Option<SearchHandle>,
}

impl<R: Rules> Hint<R> {
    pub fn awaited(rules: &R, search: SearchHandle) -> Self {
        Self { rules: rules.clone(), turn: Vec::new(), advice: None, stage: HintStage::Where, search: Some(search) }
    }

    pub fn given(rules: &R, moves: &[String]) -> Self {
        Self { rules: rules.clone(), turn: read_turn::<R>(moves), advice: None, stage: HintStage::What, search: None }
    }

    pub fn take_answer(&mut self) {
        if let Some(Answer::Turn(advice)) = self.search.as_ref().and_then(SearchHandle::take_answer) {
            self.turn = read_turn::<R>(advice.helpful_moves());
            if self.turn.is_empty() {
                self.stage = HintStage::Why;
            }
            self.advice = Some(advice);
            self.search = None;
        }
    }
}

pub fn read_turn<R: Rules>(moves: &[String]) -> Vec<Step<R::Move>> {
    moves.iter().filter_map(|text| Step::parse::<R>(text).ok()).collect()
}
