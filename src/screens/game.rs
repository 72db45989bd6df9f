//! The game being played, with the score and the buttons that every game has.

use std::time::Duration;

use super::app::{App, Playing};
use super::header::{self, Scoreboard};
use super::notices::Notice;
use super::pause::Pause;
use super::result::ResultSheet;
use super::{Screen, result_text};
use crate::rules::Status;
use crate::scene::{Sound, atlas as art};
use crate::ui::{Argument, Button, Command, Input, Regions, Ui};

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

    fn header(&mut self, regions: &Regions, app: &mut App, ui: &mut Ui) {
        let Some(playing) = &app.playing else { return };
        let (session, hint) = (playing.table.session(), playing.table.hint());
        let (untimed, can_undo, can_redo) = (!session.mode().timed, session.can_undo(), session.can_redo());
        // On a tall screen a hint's reason takes the place of the score and of two buttons.
        let roomy = regions.wide || hint.is_none();
        let ([pause, ask, undo, redo], mut room) =
            header::divide(regions, 2, [true, roomy, untimed, untimed && roomy], ui);
        let can_ask = session.status() == Status::Playing && hint.is_none();
        let (key, rank) = match playing.info.rival {
            Some(rival) => ("to-beat", Some(rival)),
            None => {
                ("best", app.save_data.profile().best(playing.game.name, playing.slot()).and_then(|best| best.rank))
            }
        };
        let mark =
            rank.map(|rank| ui.translate_with(key, &[("result", Argument::Text(&result_text(session.mode(), rank)))]));
        let title = match playing.level {
            Some(index) => ui.translate_with("level-number", &[("count", Argument::Count(index as u64 + 1))]),
            None => super::game_and_mode(playing.game.name, playing.slot(), ui),
        };
        if roomy {
            self.score.draw(&mut room, regions.wide, playing.table.shown_score(), &title, mark.as_deref(), ui);
        }
        if let Some(reason) = hint {
            header::caption(room, Some(art::ICONS_BULB), &header::reason_text(reason, ui), regions, ui);
        }
        if ui.button(pause, Button::icon("pause", art::ICONS_PAUSE).shortcut(Command::Pause)) {
            app.open(Pause);
        }
        if roomy && ui.button(ask, Button::icon("hint", art::ICONS_BULB).enabled(can_ask).shortcut(Command::Hint)) {
            app.playing.iter_mut().for_each(|playing| playing.table.ask_for_hint());
            ui.canvas.animate();
        }
        if untimed && ui.button(undo, Button::icon("undo", art::ICONS_UNDO).enabled(can_undo).shortcut(Command::Undo)) {
            revise(app, ui, false);
        }
        if untimed
            && roomy
            && ui.button(redo, Button::icon("redo", art::ICONS_REDO).enabled(can_redo).shortcut(Command::Redo))
        {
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
        let tips = if on_top && !over && !table.is_busy() && app.notices.is_quiet() {
            table.tips()
        } else {
            Default::default()
        };
        if let Some(tip) = tips.into_iter().flatten().find(|tip| app.first_sight(tip)) {
            app.notices.toast(Notice::tip(tip));
        }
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
        let regions = Regions::new(table.proportions(ui), 0.0, ui);
        table.draw(&regions, ui);
        if table.session().status() != Status::Playing && !ui.controls.inert {
            ui.canvas.animate();
        }
        if !table.covers_header(&regions) {
            self.header(&regions, app, ui);
        }
    }
}
