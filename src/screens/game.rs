//! The game being played, with the score and the buttons that every game has.

use std::time::Duration;

use super::app::{App, Playing};
use super::pause::Pause;
use super::result::ResultSheet;
use super::{Screen, result_text};
use crate::rules::Status;
use crate::scene::tween::Glide;
use crate::scene::{Rect, Sound, atlas as art};
use crate::ui::format::number;
use crate::ui::{BUTTON, Button, Command, Input, Stage, Ui, Word, theme};

/// Seconds between the last of the animation and the result, in which to take in how it ended.
const BEFORE_RESULT: f32 = 0.7;

pub struct GameScreen {
    score: Scoreboard,
    /// Seconds since the game ended and the picture caught up.
    over_for: f32,
    resumed_on_the_clock: bool,
}

impl GameScreen {
    pub fn new(app: &App) -> Self {
        let session = app.playing.as_ref().map(|playing| playing.table.session());
        Self {
            score: Scoreboard::default(),
            over_for: 0.0,
            resumed_on_the_clock: session.is_some_and(|session| session.mode().timed && session.turn() > 0),
        }
    }

    fn header(&mut self, stage: &Stage, app: &mut App, ui: &mut Ui) {
        let Some(playing) = &app.playing else { return };
        let (session, mut room) = (playing.table.session(), stage.header);
        let (untimed, can_undo, can_redo) = (!session.mode().timed, session.can_undo(), session.can_redo());
        let [pause, undo, redo] = if stage.wide {
            let buttons = room.cut_top(BUTTON + 12.0).cut_top(BUTTON);
            if untimed { buttons.columns(8.0) } else { [buttons; 3] }
        } else {
            let (pause, mut pair) =
                (room.cut_left(BUTTON), room.cut_right(if untimed { 2.0 * BUTTON + 6.0 } else { BUTTON }));
            room = room.inset_by(8.0, 0.0);
            [pause, pair.cut_left(BUTTON), pair.cut_right(BUTTON)].map(|place| place.at_most(BUTTON, BUTTON))
        };
        let (key, rank) = match playing.tag.rival {
            Some(rival) => ("to-beat", Some(rival)),
            None => ("best", app.library.profile().best(playing.game.name, playing.slot()).and_then(|best| best.rank)),
        };
        let mark = rank.map(|rank| ui.say_with(key, &[("result", Word::Text(&result_text(session.mode(), rank)))]));
        let (game, mode) = (ui.say_of("game", playing.game.name), ui.say_of("mode", playing.slot()));
        let title = ui.say_with("game-and-mode", &[("game", Word::Text(&game)), ("mode", Word::Text(&mode))]);
        self.score.draw(room, stage.wide, playing.table.shown_score(), &title, mark.as_deref(), ui);

        let button = if stage.wide && !untimed {
            Button::new("pause").with(art::ICONS_PAUSE)
        } else {
            Button::icon("pause", art::ICONS_PAUSE)
        };
        if ui.button(pause, button.shortcut(Command::Pause)) {
            app.open(Pause);
        }
        if untimed && ui.button(undo, Button::icon("undo", art::ICONS_UNDO).enabled(can_undo).shortcut(Command::Undo)) {
            revise(app, ui, false);
        }
        if untimed && ui.button(redo, Button::icon("redo", art::ICONS_REDO).enabled(can_redo).shortcut(Command::Redo)) {
            revise(app, ui, true);
        }
    }
}

/// Undoes a turn, or redoes one.
pub fn revise(app: &mut App, ui: &mut Ui, redo: bool) {
    // A last move that is undone at once still counts as having ended the game.
    app.autosave();
    if let Some(playing) = &mut app.playing {
        playing.table.revise(&|session| if redo { session.redo() } else { session.undo() });
        ui.canvas.play(Sound::Undo, 2 * i8::from(redo));
    }
}

impl Screen for GameScreen {
    fn is_sheet(&self) -> bool {
        false
    }

    fn advance(&mut self, time: Duration, on_top: bool, app: &mut App, ui: &mut Ui) {
        let Some(Playing { table, .. }) = &mut app.playing else { return };
        table.advance(time, on_top && !self.resumed_on_the_clock, ui);
        let over = table.session().status() != Status::Playing;
        self.over_for = if over && !table.is_busy() { self.over_for + time.as_secs_f32() } else { 0.0 };
        if on_top && self.over_for >= BEFORE_RESULT {
            app.autosave();
            let result = ResultSheet::new(app, ui);
            app.open(result);
        } else if on_top && std::mem::take(&mut self.resumed_on_the_clock) && !over {
            app.open(Pause);
        }
    }

    fn input(&mut self, input: &Input, app: &mut App, ui: &mut Ui) -> bool {
        let Some(Playing { table, .. }) = &mut app.playing else { return false };
        if table.input(input, ui) {
            return true;
        }
        // A button of the view's own, such as Cancel, has the first claim on Escape.
        if input.command() == Some(Command::Back) && !ui.controls.command(Command::Back) {
            app.open(Pause);
        }
        input.command() == Some(Command::Back)
    }

    fn interrupt(&mut self, app: &mut App) {
        let Some(Playing { table, .. }) = &mut app.playing else { return };
        table.interrupt();
        if table.session().mode().timed && table.session().status() == Status::Playing {
            app.open(Pause);
        }
    }

    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        let Some(Playing { table, .. }) = &mut app.playing else { return };
        ui.controls.shortcuts_only = !ui.controls.inert;
        let stage = Stage::new(ui.safe, table.proportions(ui), 0.0);
        table.draw(&stage, ui);
        if table.session().status() != Status::Playing && !ui.controls.inert {
            ui.canvas.animate();
        }
        if !table.covers_header(&stage) {
            self.header(&stage, app, ui);
        }
    }
}

/// The score, counting up to each new value.
#[derive(Default)]
pub struct Scoreboard {
    /// The last score, and how far the figure on show is from it.
    shown: Option<(u64, Glide)>,
}

impl Scoreboard {
    pub fn draw(&mut self, mut room: Rect, wide: bool, score: u64, title: &str, mark: Option<&str>, ui: &mut Ui) {
        let (last, lag) = self.shown.get_or_insert((score, Glide::default()));
        if *last != score {
            *lag = Glide::resting_at(lag.at(ui.time) + (*last as f64 - score as f64) as f32);
            *last = score;
        }
        let figure = number(score.saturating_add_signed(ui.follow(lag, 0.0, 0.3) as i64));
        if !wide {
            let card = room.at_most(220.0, BUTTON + 2.0);
            ui.card(card);
            return ui.figure(card, mark.unwrap_or(title), &figure, 25.0);
        }
        let mut card = room.cut_top(if mark.is_some() { 106.0 } else { 84.0 });
        ui.card(card);
        ui.figure(card.cut_top(84.0), title, &figure, 36.0);
        if let Some(mark) = mark {
            ui.canvas.text(mark, card.moved(0.0, -9.0).inset_by(8.0, 0.0), theme::soft(15.0));
        }
    }
}
