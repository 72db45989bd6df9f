//! Watching a game: pause, step, seek, change speed, or take over.

use std::time::Duration;

use super::app::App;
use super::header::{self, Scoreboard};
use super::{Go, Screen};
use crate::games::Replay;
use crate::play::record::Record;
use crate::play::save::SaveInfo;
use crate::rules::Status;
use crate::scene::atlas as art;
use crate::ui::format::short;
use crate::ui::{Argument, BUTTON, Button, Command, Regions, Ui};

const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 8.0, 0.5];
pub const CONTROLS_HEIGHT: f32 = 104.0;

pub struct ReplayScreen {
    replay: Box<dyn Replay>,
    info: SaveInfo,
    /// Whether it is the player's own game.
    own: bool,
    running: bool,
    speed: usize,
    score: Scoreboard,
}

impl ReplayScreen {
    pub fn new(replay: Box<dyn Replay>, info: SaveInfo, own: bool) -> Self {
        Self { replay, info, own, running: true, speed: 0, score: Scoreboard::default() }
    }

    /// One's own game goes on from its end as it was. From anywhere else, what was to come has been seen.
    fn take_over(&self, app: &mut App) {
        let (record, turn) = (self.replay.record_so_far(), self.replay.turn());
        if self.own && turn == self.replay.session().last_turn() {
            return app.start(record, self.info.clone());
        }
        let info = SaveInfo { id: app.new_save_info().id, ..self.info.clone() };
        app.start(Record { assisted: turn > 0, ..record }, info);
    }

    fn header(&mut self, regions: &Regions, app: &mut App, ui: &mut Ui) {
        let ([back, share], mut room) = header::divide(regions, 1, [true; 2], ui);
        let (turn, last) = (self.replay.turn() as u64, self.replay.session().last_turn() as u64);
        let title = ui.translate_with("turn-of", &[("turn", Argument::Count(turn)), ("last", Argument::Count(last))]);
        self.score.draw(&mut room, regions.wide, self.replay.shown_score(), &title, None, ui);
        if ui.button(back, Button::icon("back", art::ICONS_BACK).shortcut(Command::Back)) {
            app.go = Some(Go::Back);
        }
        if ui.button(share, Button::icon("share", art::ICONS_SHARE)) {
            app.share(&self.replay.session().record());
        }
    }

    fn controls(&mut self, regions: &Regions, app: &mut App, ui: &mut Ui) {
        let mut room = regions.footer;
        let line = room.cut_top(56.0).inset_by(0.0, 6.0);
        let mut row = room.cut_top(if regions.wide { 52.0 } else { BUTTON }).cut_top(BUTTON - 2.0);
        let (steps, mut rest) = if regions.wide {
            (row, room.cut_top(BUTTON - 2.0))
        } else {
            (row.cut_left(3.0 * 52.0).cut_left(3.0 * 52.0 - 5.0), row)
        };
        let ([previous, toggle, next], speed) = (steps.columns(5.0), rest.cut_left(55.0).cut_left(50.0));
        let (turn, last, over) = (self.replay.turn(), self.replay.session().last_turn(), self.replay.is_over());

        ui.card(line);
        if let Some(turn) = ui.slider(line.inset_by(4.0, 0.0), ("time-line", 0), turn, last) {
            self.seek(turn);
        }
        if ui.button(previous, Button::icon("step-back", art::ICONS_STEP_BACK)) {
            self.seek(turn.saturating_sub(1));
        }
        let (key, icon) = if self.running { ("pause", art::ICONS_PAUSE) } else { ("play", art::ICONS_PLAY) };
        let label = ui.translate(key);
        if ui.button(toggle, Button::icon("play", icon).labelled(&label).primary(true).shortcut(Command::Pause)) {
            if over {
                self.replay.seek(0);
            }
            self.running = !self.running;
        }
        if ui.button(next, Button::icon("step-forward", art::ICONS_STEP_FORWARD)) {
            self.running = false;
            self.replay.step(ui);
        }
        if ui.button(speed, Button::new("speed").labelled(&short(format_args!("{}×", SPEEDS[self.speed])))) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        let ended = turn == last && self.replay.session().status() != Status::Playing;
        if ui.button(rest, Button::new("take-over").enabled(!ended)) {
            self.take_over(app);
        }
    }

    fn seek(&mut self, turn: usize) {
        self.running = false;
        self.replay.seek(turn);
    }
}

impl Screen for ReplayScreen {
    fn is_sheet(&self) -> bool {
        false
    }

    fn advance(&mut self, time: Duration, on_top: bool, _: &mut App, ui: &mut Ui) {
        self.replay.advance(time.as_secs_f32() * SPEEDS[self.speed], self.running && on_top, ui);
        self.running &= !self.replay.is_over();
    }

    fn interrupt(&mut self, _: &mut App) {
        self.running = false;
    }

    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        let regions = Regions::new(self.replay.proportions(ui), CONTROLS_HEIGHT, ui);
        self.replay.draw(&regions, ui);
        self.header(&regions, app, ui);
        self.controls(&regions, app, ui);
        if self.running && !ui.controls.inert {
            ui.canvas.animate();
        }
    }

    fn report(&self) -> Option<serde_json::Value> {
        Some(self.replay.report())
    }
}
