//! Going over a game or a solution: watch, step, seek or take over. The player's own games have the coach's notes.

use std::rc::Rc;
use std::time::Duration;

use super::notes;
use super::review_graph::Graph;
use crate::app::{Action, Actions, App, GameCode, Go, Place, ReplayKind};
use crate::games::{self, Board, ReplayBoard, Review};
use crate::play::origin::{Help, Origin};
use crate::play::record::{ReadError, Record};
use crate::play::save::SaveInfo;
use crate::rules::Status;
use crate::scene::{Rect, atlas as art};
use crate::screens::parts::board;
use crate::screens::parts::header;
use crate::screens::parts::scoreboard::{Aim, Scoreboard};
use crate::screens::screen::Screen;
use crate::ui::format::short;
use crate::ui::{Argument, Button, Command, Regions, Slider, Ui};

const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 8.0, 0.5];
const BUTTON_HEIGHT: f32 = 48.0;
const FOOTER_HEIGHT: f32 = 104.0;
const GAP: f32 = 4.0;

pub struct AnalysisScreen {
    code: GameCode,
    kind: ReplayKind,
    info: SaveInfo,
    board: Box<dyn ReplayBoard>,
    regions: Regions,
    score: Scoreboard,
    running: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    review: Option<(Graph, Review)>,
    /// The turn whose note is on show.
    noted_turn: Option<usize>,
}

impl Screen for AnalysisScreen {
    fn place(&self, _: &App) -> Place {
        Place::Analysis { game: self.code.clone(), kind: self.kind, turn: self.board.turn(), running: self.running }
    }

    fn advance(&mut self, time: Duration, is_on_top: bool, app: &mut App, ui: &mut Ui) {
        if self.kind == ReplayKind::Bot {
            let turns = self.board.session().last_turn();
            self.board.let_bot_play_on(&mut app.searches);
            if self.board.session().last_turn() != turns {
                self.code = GameCode::of(self.board.session().record(), &self.info);
            }
        }
        self.board.advance(time.as_secs_f32() * SPEEDS[self.speed], self.running && is_on_top, ui);
        self.running &= !self.board.is_over();
        if let Some((graph, review)) = &mut self.review
            && review.take_new_notes()
        {
            *graph = Graph::fitting(review);
        }
    }

    fn interrupt(&mut self, _: &mut App) {
        self.running = false;
    }

    fn prepare(&mut self, _: &mut App, ui: &mut Ui) {
        self.show_note();
        self.regions = board::prepare(&mut *self.board, &Aim::Nothing, FOOTER_HEIGHT, ui);
        self.score.follow(self.board.shown_score(), ui.clock.now);
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let remark = self.remark(ui);
        let regions = if remark.is_some() { self.regions.without_message() } else { self.regions };
        board::draw(&*self.board, &regions, ui);
        self.draw_header(ui, actions);
        if let Some(remark) = remark {
            header::caption("remark", self.regions.message, Some(art::ICONS_BULB), &remark, &self.regions, ui);
            ui.frame.is_message_area_used = true;
        } else if !ui.frame.is_message_area_used && app.notices.shown_toast().is_none() {
            self.score.draw_status(&*self.board, &self.turn_of_last(ui), &Aim::Nothing, &self.regions, ui);
        }
        self.draw_footer(ui, actions);
        if self.running && ui.is_interactive() {
            ui.canvas.animate();
        }
    }

    fn own_board(&self) -> Option<&dyn Board> {
        Some(&*self.board)
    }
}

impl AnalysisScreen {
    pub fn new(code: GameCode, kind: ReplayKind, turn: usize, running: bool, app: &mut App) -> Result<Self, ReadError> {
        let (record, info) = code.open()?;
        let mut board = games::open_replay(record)?;
        if matches!(kind, ReplayKind::Solution | ReplayKind::Bot) {
            app.note_solution_seen(board.session().header());
        }
        if turn > 0 {
            board.seek(turn);
        }
        // Notes on a friend's game would give away the deal that they have challenged the player to.
        let review = (kind == ReplayKind::Own).then(|| Review::start(board.session(), &mut app.searches));
        Ok(Self {
            code,
            kind,
            info,
            board,
            regions: Regions::default(),
            score: Scoreboard::default(),
            running,
            speed: 0,
            review: review.map(|review| (Graph::fitting(&review), review)),
            noted_turn: None,
        })
    }

    fn seek(&mut self, turn: usize) {
        self.running = false;
        self.noted_turn = None;
        self.board.seek(turn);
    }

    /// While it is paused, marks the next move and the coach's beside it.
    fn show_note(&mut self) {
        let turn = self.board.turn();
        let note = self.review.as_ref().and_then(|(_, review)| review.notes.get(turn)).filter(|_| !self.running);
        if let Some(note) = note.filter(|_| self.noted_turn != Some(turn)) {
            // It may have been paused in the middle of the turn.
            if self.board.is_within_turn() {
                self.board.seek(turn);
            }
            self.board.compare(&note.best.moves);
        }
        self.noted_turn = note.map(|_| turn);
    }

    fn remark(&self, ui: &mut Ui) -> Option<Rc<str>> {
        let (_, review) = self.review.as_ref().filter(|_| !self.running)?;
        match self.noted_turn {
            Some(turn) => notes::remark(review, turn, ui),
            None if !review.is_done() => Some(ui.translate("review-working")),
            None => review.marked.is_empty().then(|| ui.translate("review-flawless")),
        }
    }

    /// One's own game goes on from its end as it was. From its start, a player's game is only the same deal again.
    fn take_over(&self) -> Action {
        let record = self.board.record_so_far();
        let turn = self.board.turn();
        if self.kind == ReplayKind::Own && turn == self.board.session().last_turn() {
            return Action::Resume(record, self.info.clone());
        }
        let help = match self.kind {
            ReplayKind::Solution | ReplayKind::Bot => Help::SolutionSeen,
            ReplayKind::Own | ReplayKind::Friend if turn > 0 => Help::TakenOver,
            ReplayKind::Own | ReplayKind::Friend => Help::None,
        };
        Action::StartFrom(Record { assisted: false, ..record }, Origin { help, ..self.info.origin.clone() })
    }

    fn turn_of_last(&self, ui: &mut Ui) -> Rc<str> {
        let turn = Argument::Count(self.board.moves_shown() as u64);
        let last = Argument::Count(self.board.session().moves_made() as u64);
        ui.translate_with("turn-of", &[("turn", turn), ("last", last)])
    }

    fn draw_header(&mut self, ui: &mut Ui, actions: &mut Actions) {
        let [back, speed, next_marked, share] = header::button_places(&self.regions, ui);
        self.score.draw(&*self.board, &self.turn_of_last(ui), &Aim::Nothing, &self.regions, ui);
        if ui.button(back, Button::icon("back", art::ICONS_BACK).shortcut(Command::Back)) {
            actions.go(Go::Back);
        }
        let times = short(format_args!("{}×", SPEEDS[self.speed]));
        let label = ui.translate("speed");
        let (face, is_pressed) = ui.blank_button(speed, Button::new("speed").labelled(&times));
        ui.canvas.text(&times, face.moved(0.0, -6.0).inset_by(3.0, 0.0), ui.theme().text_style(18.0));
        ui.canvas.text(&label, face.moved(0.0, 12.5), ui.theme().text_style(11.0));
        if is_pressed {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        self.draw_next_marked_turn(next_marked, ui);
        if ui.button(share, Button::icon("share", art::ICONS_SHARE)) {
            actions.push(Action::Share(self.board.session().record()));
        }
    }

    /// It goes round the costliest turns.
    fn draw_next_marked_turn(&mut self, place: Rect, ui: &mut Ui) {
        let Some((_, review)) = &self.review else { return };
        let turn = self.board.turn();
        let next = review.marked.iter().find(|marked| **marked > turn).or(review.marked.first()).copied();
        if ui
            .button(place, Button::icon("marked-turn", art::ICONS_BULB).enabled(next.is_some()).shortcut(Command::Hint))
        {
            self.seek(next.unwrap_or(turn));
        }
    }

    fn draw_footer(&mut self, ui: &mut Ui, actions: &mut Actions) {
        let mut room = self.regions.footer;
        self.draw_time_line(room.cut_top(52.0).inset_by(0.0, 2.0), ui);
        room.cut_top(GAP);
        let mut row = room.cut_top(BUTTON_HEIGHT);
        if self.regions.wide {
            self.draw_steps(row, ui);
            room.cut_top(GAP);
            row = room.cut_top(BUTTON_HEIGHT);
        } else {
            self.draw_steps(row.cut_left(0.58 * row.width()), ui);
            row.cut_left(GAP);
        }
        let session = self.board.session();
        let has_ended = self.board.turn() == session.last_turn() && session.status() != Status::Playing;
        if ui.button(row, Button::new("take-over").enabled(!has_ended)) {
            actions.push(self.take_over());
        }
    }

    fn draw_time_line(&mut self, card: Rect, ui: &mut Ui) {
        let value = self.turn_of_last(ui);
        let last = self.board.session().last_turn();
        let slider = Slider { key: "time-line", step: self.board.turn(), last, value: &value };
        let chosen = if let Some((graph, review)) = &self.review {
            graph.draw(card, review, self.board.turn(), ui);
            ui.blank_slider(card, slider)
        } else {
            ui.card(card);
            ui.slider(card, slider)
        };
        if let Some(turn) = chosen {
            self.seek(turn);
        }
    }

    fn draw_steps(&mut self, row: Rect, ui: &mut Ui) {
        let [previous, toggle, next] = row.columns(GAP);
        if ui.button(previous, Button::icon("step-back", art::ICONS_STEP_BACK)) {
            self.seek(self.board.turn().saturating_sub(1));
        }
        let icon = if self.running { art::ICONS_PAUSE } else { art::ICONS_PLAY };
        let label = ui.translate(if self.running { "pause" } else { "play" });
        if ui.button(toggle, Button::icon("play", icon).labelled(&label).primary(true).shortcut(Command::Pause)) {
            if self.board.is_over() {
                self.board.seek(0);
            }
            self.running = !self.running;
        }
        if ui.button(next, Button::icon("step-forward", art::ICONS_STEP_FORWARD)) {
            self.running = false;
            self.board.step(ui);
        }
    }
}
