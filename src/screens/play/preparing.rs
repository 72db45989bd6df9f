//! Waits for a search to make a puzzle or a bot's ghost, and then starts the game.

use std::time::Duration;

use crate::app::{Actions, App, Go, Place, Preparation};
use crate::games::search::{Answer, Question, SearchHandle};
use crate::play::ghost::Racer;
use crate::play::record::Record;
use crate::screens::screen::Screen;
use crate::ui::Ui;

/// Most searches have answered by then, and the sheet would only flash.
const SHOWN_AFTER_SECONDS: f64 = 0.3;

pub struct PreparingSheet {
    what: Preparation,
    deal: Record,
    search: SearchHandle,
}

impl PreparingSheet {
    pub fn new(what: Preparation, app: &mut App) -> Self {
        let seed = app.new_seed();
        let (deal, question) = match what {
            Preparation::Race(slot, medal) => (slot.deal(seed), Question::MedalBotGame { medal }),
            Preparation::RatedPuzzle(slot) => {
                let rating = app.earned.rating(slot.game).now;
                (Record::dealt(slot.game.name, None, seed), Question::RatedPuzzle { rating })
            }
        };
        Self { what, search: app.searches.ask(question, deal.clone()), deal }
    }
}

impl Screen for PreparingSheet {
    fn place(&self, _: &App) -> Place {
        Place::Preparing(self.what)
    }

    fn advance(&mut self, _: Duration, is_on_top: bool, app: &mut App, _: &mut Ui) {
        match (is_on_top.then(|| self.search.take_answer()).flatten(), self.what) {
            (Some(Answer::Puzzle { position, solution, rating }), Preparation::RatedPuzzle(slot)) => {
                app.start_puzzle(slot, &position, solution, rating);
            }
            (Some(Answer::Game(moves)), Preparation::Race(_, medal)) => {
                let record = Record { moves, ..self.deal.clone() };
                // A bot that has not finished its race sets no time to beat, so it tries another deal.
                if crate::games::open(record.clone()).is_ok_and(|game| game.rank().is_none()) {
                    *self = Self::new(self.what, app);
                } else {
                    app.race(Racer::Bot(medal), record);
                }
            }
            _ => {}
        }
    }

    fn draw(&mut self, _: &App, ui: &mut Ui, actions: &mut Actions) {
        if ui.layer_age() < SHOWN_AFTER_SECONDS {
            ui.canvas.tree.clear();
            return ui.canvas.wake_in(SHOWN_AFTER_SECONDS - ui.layer_age());
        }
        let title = ui.translate("one-moment");
        let words =
            ui.translate(if matches!(self.what, Preparation::Race(..)) { "bot-warming-up" } else { "making-puzzle" });
        if ui.sheet(&title, 280.0, |column, ui| column.paragraph(&words, ui.theme().text_style(17.0), 16.0, ui)) {
            actions.go(Go::Back);
        }
    }
}
