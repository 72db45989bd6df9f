//! The offer to go back to where a lost game could still be won, or to watch how.

use crate::app::{Action, Actions, CurrentGame, GameCode, Go, Place, ReplayKind};
use crate::games::search::{Answer, Question, Rescue, SearchHandle, Searches};
use crate::play::record::Record;
use crate::rules::Status;
use crate::scene::{Rect, atlas as art};
use crate::ui::{Button, Ui};

pub struct RescueOffer {
    search: SearchHandle,
    found: Option<Rescue>,
}

impl RescueOffer {
    /// `None` unless the game was lost and has a solver. A level offers its own solution, and only later.
    pub fn new(current: &CurrentGame, searches: &mut Searches) -> Option<Self> {
        let session = current.session();
        if session.status() != Status::Lost || current.level_index.is_some() || !current.board.has_solver() {
            return None;
        }
        Some(Self { search: searches.ask(Question::Rescue, session.record()), found: None })
    }

    pub fn take_answer(&mut self) {
        if let Some(Answer::Rescue(found)) = self.search.take_answer() {
            self.found = found;
        }
    }

    pub fn draw(&self, [back, watch]: [Rect; 2], current: &CurrentGame, ui: &mut Ui, actions: &mut Actions) {
        let is_found = self.found.is_some();
        let goes_back = ui.button(back, Button::new("rescue-back").with(art::ICONS_STEP_BACK).enabled(is_found));
        let watches = ui.button(watch, Button::new("rescue-watch").with(art::ICONS_WATCH).enabled(is_found));
        let Some(Rescue { turn, moves }) = &self.found else { return };
        if goes_back {
            actions.push(Action::Rewind(*turn));
            actions.go(Go::CloseSheets);
        } else if watches {
            let solution = Record { moves: moves.clone(), ..current.session().header().clone() };
            let game = GameCode::of(solution, &current.info);
            actions.go(Go::Instead(Place::Analysis {
                game,
                kind: ReplayKind::Solution,
                turn: *turn,
                running: true,
                summary: false,
            }));
        }
    }
}
