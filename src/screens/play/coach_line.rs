//! The result sheet's one line from the coach, which leads to the analysis.

use std::rc::Rc;

use crate::app::{Actions, App, CurrentGame, GameCode, Place, ReplayKind};
use crate::bots::Fate;
use crate::games::Review;
use crate::games::search::Searches;
use crate::rules::Status;
use crate::scene::{Rect, atlas as art};
use crate::screens::parts::text;
use crate::ui::{Argument, Button, Ui};

use super::next_game::solution_of;

/// Only the end of a longer game is gone over, so that the line comes soon.
const MOST_TURNS: usize = 30;

pub struct CoachLine(Review);

impl CoachLine {
    pub fn new(current: &CurrentGame, searches: &mut Searches) -> Self {
        Self(Review::of_last_turns(MOST_TURNS, current.session(), searches))
    }

    pub fn take_answers(&mut self) {
        self.0.take_new_notes();
    }

    pub fn draw(&self, place: Rect, current: &CurrentGame, app: &App, ui: &mut Ui, actions: &mut Actions) {
        if let Some(level) = app.stuck_on().filter(|_| current.session().status() == Status::Lost) {
            if draw_line(place, "show-solution", &ui.translate("coach-stuck"), ui) {
                actions.open(solution_of(level));
            }
        } else if draw_line(place, "review", &self.words(current, ui), ui) {
            let costliest = self.0.costliest().map(|index| self.0.first_turn + index);
            let game = GameCode::of(current.session().record(), &current.info);
            let turn = costliest.unwrap_or(0);
            actions.open(Place::Analysis { game, kind: ReplayKind::Own, turn, running: costliest.is_none() });
        }
    }

    fn words(&self, current: &CurrentGame, ui: &mut Ui) -> Rc<str> {
        let review = &self.0;
        if !review.is_done() {
            return ui.translate("review-working");
        }
        let Some(index) = review.costliest() else {
            let is_flawless = review.first_turn == 0 && current.session().status() == Status::Won;
            return ui.translate(if is_flawless { "review-flawless" } else { "coach-invitation" });
        };
        let note = &review.notes[index];
        let key = match review.fate_after(index) {
            Some(Fate::Hopeless) => "coach-fatal",
            Some(_) => "coach-doubtful",
            None => "review-better",
        };
        let reason = text::reason(&note.best, ui);
        ui.translate_with(key, &[("count", Argument::Count(note.move_number)), ("reason", Argument::Text(&reason))])
    }
}

/// Returns whether it was pressed.
fn draw_line(place: Rect, id: &'static str, words: &str, ui: &mut Ui) -> bool {
    let theme = ui.theme();
    let (face, is_pressed) = ui.blank_button(place, Button::new(id).labelled(words));
    let mut inside = face.inset_by(8.0, 2.0);
    let badge = inside.cut_left(38.0).at(0.45, 0.5);
    ui.canvas.disc(badge, 16.0, theme.highlight);
    ui.canvas.shape(art::ICONS_BULB, Rect::square(badge, 21.0), theme.text);
    ui.canvas.shape(art::ICONS_NEXT, Rect::square(inside.cut_right(18.0).center(), 16.0), theme.soft_text);
    ui.canvas.paragraph(words, inside, theme.text_style(15.0).left());
    is_pressed
}
