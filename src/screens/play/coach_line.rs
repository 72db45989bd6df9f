//! The result sheet's one line from the coach, which leads to the analysis.

use std::rc::Rc;

use crate::app::{Actions, App, CurrentGame, GameCode, Place, ReplayKind};
use crate::bots::Outcome;
use crate::games::Review;
use crate::games::search::Searches;
use crate::rules::Status;
use crate::scene::{Rect, atlas as art};
use crate::screens::parts::coach;
use crate::ui::{Button, Ui};

use super::next_game::{has_solution_on_offer, solution_of};

/// Only the end of a longer game is gone over, so that the line comes soon.
const MOST_TURNS: usize = 30;

pub struct CoachLine(Review);

impl CoachLine {
    pub fn new(current: &CurrentGame, searches: &mut Searches) -> Self {
        Self(Review::of_last_turns(MOST_TURNS, current.session(), searches))
    }

    pub fn take_answers(&mut self, app: &mut App) {
        if self.0.take_new_notes()
            && self.0.is_done()
            && let Some(current) = app.current.as_ref().filter(|current| !current.is_only_looked_at())
        {
            let (session, origin) = (current.session().duplicate(), current.origin().clone());
            app.collect_mistakes(&self.0, &*session, &origin);
        }
    }

    pub fn draw(&self, place: Rect, current: &CurrentGame, app: &App, ui: &mut Ui, actions: &mut Actions) {
        if has_solution_on_offer(current, app) && current.session().status() == Status::Lost {
            if draw_line(
                place,
                "show-solution",
                &ui.translate(if current.level().is_some() { "coach-stuck" } else { "coach-solution" }),
                ui,
            ) {
                actions.open(solution_of(current));
            }
        } else if draw_line(place, "review", &self.words(current, ui), ui) {
            let game = GameCode::of(current.session().record(), &current.info);
            let turn = self.0.costliest().map_or(0, |note| note.turn);
            actions.open(Place::Analysis { game, kind: ReplayKind::Own, turn, running: false, summary: true });
        }
    }

    fn words(&self, current: &CurrentGame, ui: &mut Ui) -> Rc<str> {
        let review = &self.0;
        if !review.is_done() {
            return ui.translate("review-working");
        }
        let Some(note) = review.costliest() else {
            let is_flawless = review.first_turn == 0 && current.session().status() == Status::Won;
            return match review.accuracy().filter(|_| is_flawless) {
                Some(accuracy) => ui.translate_count("coach-accuracy", accuracy.round() as u64),
                None => ui.translate("coach-invitation"),
            };
        };
        let key = match note.outcome {
            Outcome::LostWin => "coach-fatal",
            Outcome::NoWinFound => "coach-doubtful",
            _ => "coach-fault",
        };
        coach::about_note(key, note, "", ui)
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
