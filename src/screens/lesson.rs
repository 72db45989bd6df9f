//! A game teaches itself in a few guided turns. Nothing of it is saved.

use std::time::Duration;

use serde_json::Value;

use super::app::App;
use super::{Go, Screen, header};
use crate::games::{self, GameDefinition, Table};
use crate::play::record::{ReadError, Record};
use crate::play::session::AnySession;
use crate::scene::{Sound, atlas as art};
use crate::ui::format::short;
use crate::ui::{Argument, Button, Command, Device, Input, Regions, Ui};

/// How long a stray move is remarked on, before the turn's own words come back.
const CORRECTION_SECONDS: f32 = 2.0;

pub struct Lesson {
    game: &'static GameDefinition,
    table: Box<dyn Table>,
    /// Each turn's moves, and the board that they leave.
    turns: Vec<(Vec<String>, Value)>,
    done: usize,
    /// When the last move that was not the marked one was taken back.
    strayed_at: f64,
    /// Where to go afterwards, if not back.
    onward: Option<Onward>,
}

type Onward = Box<dyn FnOnce(&mut App)>;

fn board_of(session: &dyn AnySession) -> Value {
    let mut report = session.report();
    Value::Array(vec![report["board"].take(), report["tiles"].take()])
}

impl Lesson {
    fn new(game: &'static GameDefinition, onward: Option<Onward>) -> Result<Self, ReadError> {
        let mut whole = games::open(Record::parse(game.lesson.as_bytes())?)?;
        let (mut made, count) = (0, whole.last_turn());
        let turn = |turn| {
            whole.seek(turn);
            let moves = whole.record().moves.split_off(made);
            made += moves.len();
            (moves, board_of(&*whole))
        };
        let turns: Vec<_> = (1..=count).map(turn).collect();
        let mut lesson = Self {
            game,
            table: games::open_board(whole.header().clone())?,
            turns,
            done: 0,
            strayed_at: f64::MIN,
            onward,
        };
        lesson.point();
        Ok(lesson)
    }

    pub fn open(game: &'static GameDefinition, onward: Option<Onward>, app: &mut App) {
        match Self::new(game, onward) {
            Ok(lesson) => app.open(lesson),
            Err(error) => app.cannot_open(&error),
        }
    }

    /// Does `onward` at once, or after the lesson if the game has never been chosen before.
    pub fn before(game: &'static GameDefinition, app: &mut App, onward: impl FnOnce(&mut App) + 'static) {
        if app.first_sight(game.name) { Self::open(game, Some(Box::new(onward)), app) } else { onward(app) }
    }

    fn point(&mut self) {
        self.turns.get(self.done).into_iter().for_each(|(moves, _)| self.table.point_out(moves));
    }

    fn is_over(&self) -> bool {
        self.done == self.turns.len()
    }

    fn leave(&mut self, app: &mut App) {
        app.go = Some(Go::Back);
        self.onward.take().into_iter().for_each(|onward| onward(app));
        app.go = app.go.take().map(|go| if let Go::Open(screen) = go { Go::Instead(screen) } else { go });
    }
}

impl Screen for Lesson {
    fn is_sheet(&self) -> bool {
        false
    }

    fn advance(&mut self, time: Duration, on_top: bool, _: &mut App, ui: &mut Ui) {
        self.table.advance(time, on_top, ui);
        if self.table.session().turn() > self.done && !self.table.is_busy() {
            let strayed = board_of(self.table.session()) != self.turns[self.done].1;
            self.strayed_at = if strayed { ui.time } else { f64::MIN };
            if strayed {
                self.table.revise(&|session| session.seek(self.done));
                ui.canvas.play(Sound::Undo, 0);
            } else {
                self.done += 1;
            }
            if self.is_over() {
                ui.canvas.play(Sound::Win, 0);
            }
            self.point();
        }
    }

    fn input(&mut self, input: &Input, app: &mut App, ui: &mut Ui) -> bool {
        let used = !self.is_over() && self.table.session().turn() == self.done && self.table.input(input, ui);
        // A button of the view's own, such as Cancel, has the first claim on Escape.
        let leaves = !used && input.command() == Some(Command::Back);
        if leaves && !ui.controls.command(Command::Back) {
            self.leave(app);
        }
        used || leaves
    }

    fn interrupt(&mut self, _: &mut App) {
        self.table.interrupt();
    }

    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        ui.controls.shortcuts_only = !self.is_over();
        let regions = Regions::new(self.table.proportions(ui), 0.0, ui);
        let inert = std::mem::replace(&mut ui.controls.inert, self.is_over());
        self.table.draw(&regions, ui);
        ui.controls.inert = inert;
        if self.table.covers_header(&regions) {
            return;
        }
        let mut room = regions.header;
        let place = if regions.wide { room.cut_top(60.0).cut_top(50.0) } else { room.cut_right(76.0).cut_right(70.0) };
        let key = match (self.is_over(), ui.progress(ui.time - self.strayed_at, CORRECTION_SECONDS) < 1.0) {
            (true, _) => short(format_args!("lesson-done")),
            (_, true) => short(format_args!("lesson-strayed")),
            _ => short(format_args!("lesson-{}-{}", self.game.name, self.done + 1)),
        };
        let device = if ui.device == Device::Touch {
            "touch"
        } else if ui.on_gamepad {
            "pad"
        } else if ui.device == Device::Mouse {
            "mouse"
        } else {
            "keys"
        };
        let words = ui.translate_with(&key, &[("device", Argument::Text(device))]);
        header::caption(room, self.is_over().then_some(art::ICONS_CHECK), &words, &regions, ui);
        let button = if self.is_over() { Button::new("play").primary(true) } else { Button::new("skip") };
        if ui.button(place, button.shortcut(Command::Pause)) {
            self.leave(app);
        }
    }

    fn report(&self) -> Option<Value> {
        Some(self.table.session().report())
    }
}
