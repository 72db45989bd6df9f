//! Going over the current game with the coach.

use std::rc::Rc;
use std::time::Duration;

use super::FOOTER_HEIGHT;
use super::review_graph::Graph;
use crate::app::{Action, Actions, App, Go, Place};
use crate::bots::Fate;
use crate::games::{self, Board, ReplayBoard, Review};
use crate::play::origin::{Help, Origin};
use crate::play::record::ReadError;
use crate::scene::{Rect, atlas as art};
use crate::screens::parts::scoreboard::Aim;
use crate::screens::parts::{board, header, text};
use crate::screens::screen::Screen;
use crate::ui::format::number;
use crate::ui::{Argument, Button, Command, Regions, Slider, Ui};

const BUTTON_HEIGHT: f32 = 46.0;

pub struct ReviewScreen {
    board: Box<dyn ReplayBoard>,
    regions: Regions,
    origin: Origin,
    review: Review,
    graph: Graph,
    chosen: Option<usize>,
    /// The turn that a route asked for, until its note has come.
    wanted: Option<usize>,
}

impl Screen for ReviewScreen {
    fn place(&self, _: &App) -> Place {
        Place::Review { turn: self.chosen.or(self.wanted) }
    }

    fn advance(&mut self, time: Duration, _: bool, _: &mut App, ui: &mut Ui) {
        self.board.advance(time.as_secs_f32(), false, ui);
        if !self.review.take_new_notes() {
            return;
        }
        self.graph = Graph::fitting(&self.review);
        let costliest = self.review.marked.iter().copied().max_by_key(|turn| self.review.notes[*turn].cost);
        let first_choice = self.wanted.or(costliest.filter(|_| self.review.is_done()));
        if let (None, Some(turn)) = (self.chosen, first_choice) {
            self.choose(turn);
        }
    }

    fn prepare(&mut self, _: &mut App, ui: &mut Ui) {
        self.regions = board::prepare(&mut *self.board, &Aim::Nothing, FOOTER_HEIGHT, ui);
    }

    fn draw(&mut self, _: &App, ui: &mut Ui, actions: &mut Actions) {
        board::draw(&*self.board, &self.regions, ui);
        let remark = self.remark(ui);
        let [back, ..] = header::button_places(&self.regions, ui);
        header::caption("remark", self.regions.message, None, &remark, &self.regions, ui);
        let back_button = if self.regions.wide {
            Button::new("back").with(art::ICONS_BACK)
        } else {
            Button::icon("back", art::ICONS_BACK)
        };
        if ui.button(back, back_button.shortcut(Command::Back)) {
            actions.go(Go::Back);
        }

        let mut room = self.regions.footer;
        self.draw_graph(room.cut_top(56.0).inset_by(0.0, 3.0), &remark, ui);
        let mut row = room.cut_top(BUTTON_HEIGHT);
        if self.regions.wide {
            self.draw_marked_turns(row, ui);
            room.cut_top(6.0);
            row = room.cut_top(BUTTON_HEIGHT);
        } else {
            self.draw_marked_turns(row.cut_left(180.0), ui);
            row.cut_left(6.0);
        }
        if ui.button(row, Button::new("play-on").with(art::ICONS_PLAY).enabled(self.chosen.is_some())) {
            actions.push(Action::StartFrom(self.board.record_so_far(), self.origin.clone().with_help(Help::TakenOver)));
        }
    }

    fn own_board(&self) -> Option<&dyn Board> {
        Some(&*self.board)
    }
}

impl ReviewScreen {
    /// `None` if no game is open.
    pub fn new(turn: Option<usize>, app: &mut App) -> Result<Option<Self>, ReadError> {
        let Some(current) = &app.current else { return Ok(None) };
        let board = games::open_replay(current.session().record())?;
        let review = Review::start(board.session(), &mut app.searches);
        Ok(Some(Self {
            board,
            regions: Regions::default(),
            origin: current.origin().clone(),
            graph: Graph::fitting(&review),
            chosen: None,
            wanted: turn.filter(|turn| *turn < review.turns),
            review,
        }))
    }

    /// Only a turn whose note has come can be chosen.
    fn choose(&mut self, turn: usize) {
        if let Some(note) = self.review.notes.get(turn) {
            self.board.seek(turn);
            self.board.compare(&note.best.moves);
            self.chosen = Some(turn);
        }
    }

    fn remark(&self, ui: &mut Ui) -> Rc<str> {
        let Some(turn) = self.chosen else {
            return ui.translate(if self.review.is_done() { "review-flawless" } else { "review-working" });
        };
        let note = &self.review.notes[turn];
        let key = match (note.cost, self.review.fate_after(turn)) {
            (0, None) => "review-best",
            (0, Some(_)) if note.fate == Some(Fate::Winnable) => "review-sound",
            (0, Some(_)) => "review-too-late",
            (_, Some(Fate::Hopeless)) => "review-fatal",
            (_, Some(_)) => "review-doubtful",
            (_, None) => "review-better",
        };
        let reason = text::reason(&note.best, ui);
        ui.translate_with(key, &[("count", Argument::Count(note.move_number)), ("reason", Argument::Text(&reason))])
    }

    fn draw_graph(&mut self, card: Rect, remark: &str, ui: &mut Ui) {
        self.graph.draw(card, &self.review, self.chosen, ui);
        let step = self.chosen.unwrap_or(usize::MAX);
        let slider = Slider { key: "time-line", step, last: self.review.turns.saturating_sub(1), value: remark };
        if let Some(turn) = ui.blank_slider(card, slider) {
            self.choose(turn);
        }
    }

    fn draw_marked_turns(&mut self, row: Rect, ui: &mut Ui) {
        for (index, place) in row.columns::<3>(5.0).into_iter().enumerate() {
            let Some(&turn) = self.review.marked.get(index) else { break };
            let label = number(self.review.notes[turn].move_number);
            let button = Button::new("marked-turn").nth(index).labelled(&label).selected(self.chosen == Some(turn));
            if ui.button(place, button) {
                self.choose(turn);
            }
        }
    }
}
