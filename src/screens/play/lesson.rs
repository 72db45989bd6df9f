//! A game teaches itself in a few guided turns. Nothing of it is saved.

use std::time::Duration;

use glam::vec2;
use serde_json::Value;

use crate::app::{Action, Actions, AfterLesson, App, Place};
use crate::games::{self, Board, GameDefinition, LiveBoard};
use crate::play::record::{ReadError, Record};
use crate::play::session::AnySession;
use crate::scene::{Rect, Sound, atlas as art};
use crate::screens::parts::scoreboard::Aim;
use crate::screens::parts::{board, header};
use crate::screens::screen::Screen;
use crate::ui::format::short;
use crate::ui::{BUTTON, Button, Command, Device, Input, Regions, Ui};

/// How long a stray move is remarked on, before the turn's own words come back.
const CORRECTION_SECONDS: f32 = 2.0;

struct GuidedTurn {
    moves: Vec<String>,
    /// Any moves that leave the same pieces in the same places will do.
    pieces_after: Value,
    report_after: Value,
}

impl GuidedTurn {
    fn ending_at(moves: Vec<String>, session: &dyn AnySession) -> Self {
        Self { moves, pieces_after: session.pieces(), report_after: session.report() }
    }

    /// Whether the two have the same outcome, but for where the pieces are.
    fn is_as_good_as(&self, other: &Self) -> bool {
        let mut fields = self.report_after.as_object().into_iter().flatten();
        fields.all(|(key, value)| *value == self.pieces_after || *value == other.report_after[key])
    }
}

pub struct LessonScreen {
    game: &'static GameDefinition,
    then: AfterLesson,
    board: Box<dyn LiveBoard>,
    regions: Regions,
    turns: Vec<GuidedTurn>,
    turns_done: usize,
    /// When the last move that was not the marked one was taken back.
    strayed_at: Option<f64>,
}

impl Screen for LessonScreen {
    fn place(&self, _: &App) -> Place {
        Place::Lesson { game: self.game, turns_done: self.turns_done, then: self.then }
    }

    fn advance(&mut self, time: Duration, is_on_top: bool, _: &mut App, ui: &mut Ui) {
        self.board.advance(time, is_on_top, ui);
        if self.board.session().turn() > self.turns_done && !self.board.is_busy() {
            self.judge_turn(ui);
        }
    }

    fn input(&mut self, input: &Input, app: &mut App, ui: &mut Ui) -> bool {
        if self.awaits_turn() && self.board.input(input, ui) {
            return true;
        }
        if input.command() != Some(Command::Back) {
            return false;
        }
        // A button of the view's own, such as Cancel, has the first claim on Escape.
        if !ui.controls.press_shortcut(Command::Back) {
            app.leave_lesson(self.game, self.then);
        }
        true
    }

    fn press(&mut self, command: Command, _: &mut App, ui: &mut Ui) {
        if self.awaits_turn() {
            self.board.press(command, ui);
        }
    }

    fn interrupt(&mut self, _: &mut App) {
        self.board.interrupt();
    }

    fn prepare(&mut self, _: &mut App, ui: &mut Ui) {
        self.regions = board::prepare(&mut *self.board, &Aim::Nothing, 0.0, ui);
    }

    fn draw(&mut self, _: &App, ui: &mut Ui, actions: &mut Actions) {
        ui.controls.shortcuts_only = !self.is_over() && ui.is_interactive();
        if self.is_over() {
            ui.without_controls(|ui| board::draw(&*self.board, &self.regions, ui));
        } else if let Some(command) = board::draw(&*self.board, &self.regions, ui) {
            actions.push(Action::PressOnBoard(command));
        }
        self.draw_header(ui, actions);
    }

    fn own_board(&self) -> Option<&dyn Board> {
        Some(&*self.board)
    }
}

impl LessonScreen {
    pub fn new(game: &'static GameDefinition, turns_done: usize, then: AfterLesson) -> Result<Self, ReadError> {
        let mut session = games::open(Record::parse(game.lesson.as_bytes())?)?;
        let mut turns = Vec::new();
        let mut moves_before = 0;
        for turn in 1..=session.last_turn() {
            session.seek(turn);
            let moves = session.record().moves.split_off(moves_before);
            moves_before += moves.len();
            turns.push(GuidedTurn::ending_at(moves, &*session));
        }
        session.seek(turns_done);
        let board = games::open_board(session.record(), &[])?;
        let mut lesson = Self {
            game,
            then,
            board,
            regions: Regions::default(),
            turns,
            turns_done: session.turn(),
            strayed_at: None,
        };
        lesson.mark_next_turn();
        Ok(lesson)
    }

    fn is_over(&self) -> bool {
        self.turns_done == self.turns.len()
    }

    fn awaits_turn(&self) -> bool {
        !self.is_over() && self.board.session().turn() == self.turns_done
    }

    fn mark_next_turn(&mut self) {
        if let Some(turn) = self.turns.get(self.turns_done) {
            self.board.mark_turn(&turn.moves);
        }
    }

    /// The turns still to make, with the next and the one at `later` exchanged, if the lesson then goes the same way.
    fn turns_exchanged(&self, later: usize) -> Option<Vec<GuidedTurn>> {
        let mut session = self.board.session().duplicate();
        session.seek(self.turns_done);
        let mut order: Vec<_> = (self.turns_done..self.turns.len()).collect();
        order.swap(0, later - self.turns_done);
        let mut turns = Vec::new();
        for (index, usual) in order.into_iter().zip(&self.turns[self.turns_done..]) {
            let moves = self.turns[index].moves.clone();
            for written in &moves {
                session.play_written(written).ok()?.ok()?;
            }
            turns.push(Some(GuidedTurn::ending_at(moves, &*session)).filter(|turn| turn.is_as_good_as(usual))?);
        }
        (session.pieces() == self.turns.last()?.pieces_after).then_some(turns)
    }

    /// If the player has made a later turn first, and that is equally right, the lesson follows.
    fn follow_other_order(&mut self) {
        let pieces = self.board.session().pieces();
        let mut orders = (self.turns_done + 1..self.turns.len()).filter_map(|later| self.turns_exchanged(later));
        if let Some(turns) = orders.find(|turns| turns[0].pieces_after == pieces) {
            self.turns.truncate(self.turns_done);
            self.turns.extend(turns);
        }
    }

    /// Goes on to the next turn, or takes back one that was not as marked or as good.
    fn judge_turn(&mut self, ui: &mut Ui) {
        self.follow_other_order();
        if self.board.session().pieces() == self.turns[self.turns_done].pieces_after {
            self.strayed_at = None;
            self.turns_done += 1;
        } else {
            self.strayed_at = Some(ui.clock.now);
            self.board.revise(&|session| session.seek(self.turns_done));
            ui.canvas.play(Sound::Undo, 0);
        }
        if self.is_over() {
            ui.canvas.play(Sound::Win, 0);
        }
        self.mark_next_turn();
    }

    fn draw_header(&self, ui: &mut Ui, actions: &mut Actions) {
        let Regions { wide, is_compact, mut header, scoreboard, .. } = self.regions;
        let place = if wide { header.cut_top(BUTTON) } else { header.cut_right(76.0).cut_right(70.0) };
        let room = match (wide, is_compact) {
            (true, _) => Rect { min: place.at(0.0, 1.0) + vec2(0.0, 8.0), ..scoreboard },
            (false, true) => header,
            (false, false) => scoreboard,
        };
        let has_just_strayed =
            self.strayed_at.is_some_and(|at| ui.progress(ui.clock.now - at, CORRECTION_SECONDS) < 1.0);
        let key = if self.is_over() {
            short(format_args!("lesson-done"))
        } else if has_just_strayed {
            short(format_args!("lesson-strayed"))
        } else {
            short(format_args!("lesson-{}-{}", self.game.name, self.turns_done + 1))
        };
        let device = match ui.device() {
            Device::Touch => "touch",
            _ if ui.controls.on_gamepad => "pad",
            Device::Mouse => "mouse",
            Device::Keyboard => "keys",
        };
        let words = ui.translate_controls(&key, device, self.game.controls);
        header::caption("lesson-step", room, self.is_over().then_some(art::ICONS_CHECK), &words, &self.regions, ui);
        let button = if self.is_over() { Button::new("play").primary(true) } else { Button::new("skip") };
        if ui.button(place, button.shortcut(Command::Pause)) {
            actions.push(Action::LeaveLesson(self.game, self.then));
        }
    }
}
