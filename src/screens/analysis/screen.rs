//! Going over a game or a solution: watch, step, seek or take over. The player's own games have the coach's notes.

use std::rc::Rc;
use std::time::Duration;

use super::comparison::{Line, Side};
use super::graph;
use super::summary::{Choice, Summary};
use crate::app::{Action, Actions, App, Exercise, GameCode, Go, Place, ReplayKind};
use crate::bots::Outcome;
use crate::games::search::TurnNote;
use crate::games::{self, Board, ReplayBoard, Review};
use crate::play::ghost::Racer;
use crate::play::origin::{Help, Origin};
use crate::play::record::{ReadError, Record};
use crate::play::save::SaveInfo;
use crate::rules::Status;
use crate::scene::{Rect, atlas as art};
use crate::screens::parts::scoreboard::{Aim, Scoreboard};
use crate::screens::parts::{board, coach, header};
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
    review: Option<Review>,
    is_summary_open: bool,
    /// The turn whose note is on show, and which of its two moves.
    noted_turn: Option<usize>,
    side: Side,
    /// It stands in for the board while it plays.
    line: Option<Line>,
}

impl Screen for AnalysisScreen {
    fn place(&self, _: &App) -> Place {
        let (game, turn) = (self.code.clone(), self.board.turn());
        Place::Analysis { game, kind: self.kind, turn, running: self.running, summary: self.is_summary_open }
    }

    fn advance(&mut self, time: Duration, is_on_top: bool, app: &mut App, ui: &mut Ui) {
        if self.kind == ReplayKind::Bot {
            let turns = self.board.session().last_turn();
            self.board.let_bot_play_on(&mut app.searches);
            if self.board.session().last_turn() != turns {
                self.code = GameCode::of(self.board.session().record(), &self.info);
            }
        }
        let seconds = time.as_secs_f32() * SPEEDS[self.speed];
        self.board.advance(seconds, self.running && is_on_top, ui);
        self.running &= !self.board.is_over();
        self.line.take_if(|line| line.advance(seconds, ui));
        if let Some(review) = &mut self.review
            && review.take_new_notes()
            && review.is_done()
            // Only a game that was played here has an id.
            && self.info.id != 0
        {
            app.collect_mistakes(review, self.board.session(), &self.info.origin);
        }
    }

    fn interrupt(&mut self, _: &mut App) {
        self.running = false;
    }

    fn prepare(&mut self, _: &mut App, ui: &mut Ui) {
        self.show_note();
        let shown = self.line.as_mut().map_or(&mut self.board, |line| &mut line.board);
        self.regions = board::prepare(&mut **shown, &Aim::Nothing, FOOTER_HEIGHT, ui);
        self.score.follow(shown.shown_score(), ui.clock.now);
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        if self.is_summary_open {
            ui.without_controls(|ui| self.draw_game(app, ui, actions));
            self.draw_summary(ui, actions);
        } else {
            self.draw_game(app, ui, actions);
        }
        if (self.running || self.line.is_some()) && ui.is_interactive() {
            ui.canvas.animate();
        }
    }

    fn own_board(&self) -> Option<&dyn Board> {
        Some(self.shown_board())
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
            review,
            is_summary_open: false,
            noted_turn: None,
            side: Side::Yours,
            line: None,
        })
    }

    pub fn with_summary(self, is_open: bool) -> Self {
        Self { is_summary_open: is_open && self.review.is_some(), ..self }
    }

    fn shown_board(&self) -> &dyn ReplayBoard {
        self.line.as_ref().map_or(&*self.board, |line| &*line.board)
    }

    fn seek(&mut self, turn: usize) {
        self.running = false;
        self.put_note_away();
        self.board.seek(turn);
    }

    fn put_note_away(&mut self) {
        self.noted_turn = None;
        self.side = Side::Yours;
        self.line = None;
    }

    /// That of the next turn, while the game is paused.
    fn note(&self) -> Option<&TurnNote> {
        self.review.as_ref()?.note(self.noted_turn?)
    }

    fn show_note(&mut self) {
        let turn = self.board.turn();
        if self.running || self.noted_turn != Some(turn) {
            self.put_note_away();
        }
        let note = self.review.as_ref().and_then(|review| review.note(turn));
        if let Some(note) = note.filter(|_| !self.running && self.noted_turn.is_none()) {
            // It may have been paused in the middle of the turn.
            if self.board.is_within_turn() {
                self.board.seek(turn);
            }
            self.side.mark(note, &mut *self.board);
            self.noted_turn = Some(turn);
        }
    }

    fn switch_side(&mut self) {
        let Some(note) = self.note().cloned() else { return };
        self.side = self.side.other();
        self.side.mark(&note, &mut *self.board);
        self.line = Line::new(self.side, &note, &*self.board);
    }

    fn remark(&self, ui: &mut Ui) -> Option<Rc<str>> {
        if let Some(reason) = self.board.bot_reason(self.running) {
            return Some(coach::reason(reason, &*self.board, ui));
        }
        let review = self.review.as_ref().filter(|_| !self.running)?;
        match self.note() {
            Some(note) if self.side == Side::Better => Some(coach::contrast(note, &*self.board, ui)),
            Some(note) => Some(coach::remark(note, &*self.board, ui)),
            None => (!review.is_done()).then(|| ui.translate("review-working")),
        }
    }

    fn draw_game(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let remark = self.remark(ui);
        let regions = if remark.is_some() { self.regions.without_message() } else { self.regions };
        board::draw(self.shown_board(), &regions, ui);
        self.draw_header(ui, actions);
        if let Some(remark) = remark {
            header::caption("remark", self.regions.message, Some(art::ICONS_BULB), &remark, &self.regions, ui);
            ui.frame.is_message_area_used = true;
        } else if !ui.frame.is_message_area_used && app.notices.shown_toast().is_none() {
            self.score.draw_status(self.shown_board(), &self.turn_of_last(ui), &Aim::Nothing, &self.regions, ui);
        }
        self.draw_footer(ui, actions);
    }

    fn draw_summary(&mut self, ui: &mut Ui, actions: &mut Actions) {
        let Some(review) = &self.review else { return };
        match (Summary { review, board: &*self.board, turn: self.board.turn() }).draw(ui) {
            Some(Choice::Scrub(turn)) => self.seek(turn),
            Some(Choice::Show(turn)) => {
                self.seek(turn);
                self.is_summary_open = false;
            }
            Some(Choice::Share) => actions.push(self.share()),
            None => return,
        }
        ui.canvas.animate();
    }

    fn share(&self) -> Action {
        let help =
            if matches!(self.kind, ReplayKind::Solution | ReplayKind::Bot) { Help::SolutionSeen } else { Help::None };
        Action::Share(self.board.session().record(), self.info.origin.clone().with_help(help), self.board.turn())
    }

    fn exercise(&self) -> Place {
        let mut session = self.board.session().duplicate();
        session.seek(self.board.turn() + 1);
        Place::Exercise(Exercise::LastTurn(GameCode::of(session.record(), &SaveInfo::default())))
    }

    /// One's own game goes on from its end as it was. From its start, a player's game is only the same deal again.
    fn take_over(&self) -> Action {
        let record = self.board.record_so_far();
        let turn = self.board.turn();
        if self.kind == ReplayKind::Own && turn == self.board.session().last_turn() {
            return Action::Resume(record, self.info.clone());
        }
        if self.kind == ReplayKind::Friend && turn == 0 {
            return Action::Race(Racer::Friend, self.board.session().record());
        }
        let help = match self.kind {
            ReplayKind::Solution | ReplayKind::Bot => Help::SolutionSeen,
            ReplayKind::Own | ReplayKind::Friend if turn > 0 => Help::TakenOver,
            ReplayKind::Own | ReplayKind::Friend => Help::None,
        };
        Action::StartFrom(Record { assisted: false, ..record }, Origin { help, ..self.info.origin.for_another_try() })
    }

    fn turn_of_last(&self, ui: &mut Ui) -> Rc<str> {
        let turn = Argument::Count(self.board.moves_shown() as u64);
        let last = Argument::Count(self.board.session().moves_made() as u64);
        ui.translate_with("turn-of", &[("turn", turn), ("last", last)])
    }

    fn draw_header(&mut self, ui: &mut Ui, actions: &mut Actions) {
        let [back, speed, next_marked, last] = header::button_places(&self.regions, ui);
        self.score.draw(self.shown_board(), &self.turn_of_last(ui), &Aim::Nothing, &self.regions, ui);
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
        if self.review.is_none() && ui.button(last, Button::icon("share", art::ICONS_SHARE)) {
            actions.push(self.share());
        }
        if self.review.is_some() && ui.button(last, Button::icon("summary", art::ICONS_PEAK)) {
            self.seek(self.board.turn());
            self.is_summary_open = true;
            ui.canvas.animate();
        }
    }

    /// It goes round the costliest turns.
    fn draw_next_marked_turn(&mut self, place: Rect, ui: &mut Ui) {
        let Some(review) = &self.review else { return };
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
            let share = if self.review.is_some() { 0.5 } else { 0.58 };
            self.draw_steps(row.cut_left(share * (row.width() - GAP)), ui);
            row.cut_left(GAP);
        }
        let short_label = ui.translate("take-over-short");
        let mut take_over = Button::new("take-over");
        if self.review.is_some() {
            let [switch, find, rest] = row.columns(GAP);
            self.draw_coach_buttons(switch, find, ui, actions);
            (row, take_over) = (rest, Button::icon("take-over", art::ICONS_HAND).labelled(&short_label));
        }
        let session = self.board.session();
        let has_ended = self.board.turn() == session.last_turn() && session.status() != Status::Playing;
        if ui.button(row, take_over.enabled(!has_ended)) {
            actions.push(self.take_over());
        }
    }

    /// The better move stays hidden until it is asked for.
    fn draw_coach_buttons(&mut self, switch: Rect, find: Rect, ui: &mut Ui, actions: &mut Actions) {
        let is_fault = self.note().is_some_and(|note| note.grade.is_fault());
        let (key, icon) = match self.side {
            Side::Yours => ("show-better", art::ICONS_CHECK),
            Side::Better => ("show-yours", art::ICONS_CLOSE),
        };
        let label = ui.translate(key);
        if ui.button(switch, Button::icon("switch-side", icon).labelled(&label).enabled(is_fault)) {
            let session = self.board.session();
            // Three turns of a solver's line are the whole of most puzzles.
            if session.mode().sets_tasks() && self.note().is_some_and(|note| note.outcome != Outcome::Weighed) {
                actions.push(Action::NoteSolutionSeen(session.header().clone()));
            }
            self.switch_side();
        }
        let is_offered = is_fault && self.side == Side::Yours;
        if ui.button(find, Button::icon("find-better", art::ICONS_HELP).selected(is_offered).enabled(is_fault)) {
            self.line = None;
            actions.open(self.exercise());
        }
    }

    fn draw_time_line(&mut self, card: Rect, ui: &mut Ui) {
        let value = self.turn_of_last(ui);
        let last = self.board.session().last_turn();
        let slider = Slider { key: "time-line", step: self.board.turn(), last, value: &value };
        let chosen = if let Some(review) = &self.review {
            graph::draw_strip(card, review, self.board.turn(), ui);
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
            self.put_note_away();
            self.board.step(ui);
        }
    }
}
