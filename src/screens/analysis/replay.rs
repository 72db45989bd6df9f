//! Watching a game: pause, step, seek, change speed, or take over.

use std::time::Duration;

use super::FOOTER_HEIGHT;
use crate::app::{Action, Actions, App, GameCode, Go, Place, ReplayKind};
use crate::games::{self, Board, ReplayBoard};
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
const BUTTON_HEIGHT: f32 = 46.0;

pub struct ReplayScreen {
    code: GameCode,
    kind: ReplayKind,
    info: SaveInfo,
    board: Box<dyn ReplayBoard>,
    regions: Regions,
    score: Scoreboard,
    running: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
}

impl Screen for ReplayScreen {
    fn place(&self, _: &App) -> Place {
        Place::Replay { game: self.code.clone(), kind: self.kind, turn: self.board.turn(), running: self.running }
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
    }

    fn interrupt(&mut self, _: &mut App) {
        self.running = false;
    }

    fn prepare(&mut self, _: &mut App, ui: &mut Ui) {
        self.regions = board::prepare(&mut *self.board, &Aim::Nothing, FOOTER_HEIGHT, ui);
        self.score.follow(self.board.shown_score(), ui.clock.now);
    }

    fn draw(&mut self, _: &App, ui: &mut Ui, actions: &mut Actions) {
        board::draw(&*self.board, &self.regions, ui);
        self.draw_header(ui, actions);
        self.draw_footer(ui, actions);
        if self.running && ui.is_interactive() {
            ui.canvas.animate();
        }
    }

    fn own_board(&self) -> Option<&dyn Board> {
        Some(&*self.board)
    }
}

impl ReplayScreen {
    pub fn new(code: GameCode, kind: ReplayKind, turn: usize, running: bool, app: &mut App) -> Result<Self, ReadError> {
        let (record, info) = code.open()?;
        let mut board = games::open_replay(record)?;
        if matches!(kind, ReplayKind::Solution | ReplayKind::Bot) {
            app.note_solution_seen(board.session().header());
        }
        if turn > 0 {
            board.seek(turn);
        }
        Ok(Self {
            code,
            kind,
            info,
            board,
            regions: Regions::default(),
            score: Scoreboard::default(),
            running,
            speed: 0,
        })
    }

    fn seek(&mut self, turn: usize) {
        self.running = false;
        self.board.seek(turn);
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

    fn turn_of_last(&self, ui: &mut Ui) -> std::rc::Rc<str> {
        let turn = Argument::Count(self.board.moves_shown() as u64);
        let last = Argument::Count(self.board.session().moves_made() as u64);
        ui.translate_with("turn-of", &[("turn", turn), ("last", last)])
    }

    fn draw_header(&self, ui: &mut Ui, actions: &mut Actions) {
        let [back, _, _, share] = header::button_places(&self.regions, ui);
        self.score.draw(&*self.board, &self.turn_of_last(ui), &Aim::Nothing, &self.regions, ui);
        if ui.button(back, Button::icon("back", art::ICONS_BACK).shortcut(Command::Back)) {
            actions.go(Go::Back);
        }
        if ui.button(share, Button::icon("share", art::ICONS_SHARE)) {
            actions.push(Action::Share(self.board.session().record()));
        }
    }

    fn draw_footer(&mut self, ui: &mut Ui, actions: &mut Actions) {
        let mut room = self.regions.footer;
        self.draw_time_line(room.cut_top(56.0).inset_by(0.0, 6.0), ui);
        let mut row = room.cut_top(BUTTON_HEIGHT);
        if self.regions.wide {
            self.draw_steps(row, ui);
            room.cut_top(6.0);
            row = room.cut_top(BUTTON_HEIGHT);
        } else {
            self.draw_steps(row.cut_left(151.0), ui);
            row.cut_left(5.0);
        }
        let speed = short(format_args!("{}×", SPEEDS[self.speed]));
        if ui.button(row.cut_left(50.0), Button::new("speed").labelled(&speed)) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        row.cut_left(5.0);
        let session = self.board.session();
        let has_ended = self.board.turn() == session.last_turn() && session.status() != Status::Playing;
        if ui.button(row, Button::new("take-over").enabled(!has_ended)) {
            actions.push(self.take_over());
        }
    }

    fn draw_time_line(&mut self, card: Rect, ui: &mut Ui) {
        ui.card(card);
        let value = self.turn_of_last(ui);
        let last = self.board.session().last_turn();
        let slider = Slider { key: "time-line", step: self.board.turn(), last, value: &value };
        if let Some(turn) = ui.slider(card.inset_by(4.0, 0.0), slider) {
            self.seek(turn);
        }
    }

    fn draw_steps(&mut self, row: Rect, ui: &mut Ui) {
        let [previous, toggle, next] = row.columns(5.0);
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
