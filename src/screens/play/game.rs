//! The current game, with the score and the buttons that every game has.

use std::time::Duration;

use crate::app::{Action, Actions, App, CurrentGame, Go, Notice, Place};
use crate::scene::{Rect, atlas as art};
use crate::screens::parts::header::{self, Scoreboard};
use crate::screens::parts::{board, text};
use crate::screens::screen::Screen;
use crate::ui::{Button, Command, Input, Regions, Ui};

/// Seconds between the last of the animation and the result, in which to take in how it ended.
const BEFORE_RESULT: f32 = 0.7;

#[derive(Default)]
pub struct GameScreen {
    regions: Regions,
    score: Scoreboard,
    /// Seconds since the game ended and the picture caught up.
    over_for: f32,
}

impl Screen for GameScreen {
    fn place(&self, app: &App) -> Place {
        app.current.as_ref().map_or(Place::Home, CurrentGame::place)
    }

    fn advance(&mut self, time: Duration, is_on_top: bool, app: &mut App, ui: &mut Ui) {
        let Some(current) = &mut app.current else { return };
        current.board.advance(time, is_on_top, ui);
        let is_at_rest = !current.board.is_busy();
        let is_over = current.is_over();
        self.over_for = if is_over && is_at_rest { self.over_for + time.as_secs_f32() } else { 0.0 };
        if is_on_top && self.over_for >= BEFORE_RESULT {
            app.go(Go::Open(Place::Result));
        } else if is_on_top && is_at_rest && !is_over {
            show_next_tip(app);
        }
    }

    fn input(&mut self, input: &Input, app: &mut App, ui: &mut Ui) -> bool {
        if app.current.as_mut().is_some_and(|current| current.board.input(input, ui)) {
            return true;
        }
        if input.command() != Some(Command::Back) {
            return false;
        }
        // A button of the view's own, such as Cancel, has the first claim on Escape.
        if !ui.controls.press_shortcut(Command::Back) {
            app.go(Go::Open(Place::Pause));
        }
        true
    }

    fn press(&mut self, command: Command, app: &mut App, ui: &mut Ui) {
        if let Some(current) = &mut app.current {
            current.board.press(command, ui);
        }
    }

    fn interrupt(&mut self, app: &mut App) {
        app.interrupt_game();
        if app.current.as_ref().is_some_and(|current| current.session().mode().timed && !current.is_over()) {
            app.go(Go::Open(Place::Pause));
        }
    }

    fn prepare(&mut self, app: &mut App, ui: &mut Ui) {
        if let Some(current) = &mut app.current {
            self.regions = board::prepare(&mut *current.board, 0.0, ui);
            self.score.follow(current.board.shown_score(), ui.clock.now);
        }
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let Some(current) = &app.current else { return };
        ui.controls.shortcuts_only = ui.is_interactive();
        if let Some(command) = board::draw(&*current.board, &self.regions, ui) {
            actions.push(Action::PressOnBoard(command));
        }
        if current.is_over() && ui.is_interactive() {
            ui.canvas.animate();
        }
        if !current.board.covers_header(&self.regions) {
            self.draw_header(current, app, ui, actions);
        }
    }
}

impl GameScreen {
    fn draw_header(&self, current: &CurrentGame, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let session = current.session();
        let hint = current.board.hint();
        let has_undo = !session.mode().timed;
        // On a tall screen a hint's reason takes the place of the score and of two buttons.
        let is_roomy = self.regions.wide || hint.is_none();
        let shown = [true, is_roomy, has_undo, has_undo && is_roomy];
        let ([pause, ask, undo, redo], mut room) = header::divide(&self.regions, 2, shown, ui);
        if is_roomy {
            self.draw_score(&mut room, current, app, ui);
        }
        if let Some(advice) = hint {
            header::caption(room, Some(art::ICONS_BULB), &text::reason(advice, ui), &self.regions, ui);
        }
        if ui.button(pause, Button::icon("pause", art::ICONS_PAUSE).shortcut(Command::Pause)) {
            actions.open(Place::Pause);
        }
        let can_ask = !current.is_over() && hint.is_none();
        if is_roomy && ui.button(ask, Button::icon("hint", art::ICONS_BULB).enabled(can_ask).shortcut(Command::Hint)) {
            actions.push(Action::AskForHint);
        }
        let undo_button = Button::icon("undo", art::ICONS_UNDO).enabled(session.can_undo()).shortcut(Command::Undo);
        if has_undo && ui.button(undo, undo_button) {
            actions.push(Action::Undo);
        }
        let redo_button = Button::icon("redo", art::ICONS_REDO).enabled(session.can_redo()).shortcut(Command::Redo);
        if has_undo && is_roomy && ui.button(redo, redo_button) {
            actions.push(Action::Redo);
        }
    }

    fn draw_score(&self, room: &mut Rect, current: &CurrentGame, app: &App, ui: &mut Ui) {
        let mode = current.session().mode();
        let target = match current.origin().rival {
            Some(rival) => Some(text::with_result("to-beat", mode, rival, ui)),
            // On a tall screen a best would hide the title, and with it an earlier day's date.
            None if !self.regions.wide && current.origin().daily().is_some_and(|day| day != app.today()) => None,
            None => app.best_rank(current.slot()).map(|best| text::with_result("best", mode, best, ui)),
        };
        let title = match current.level_index {
            Some(index) => text::level_number(index, ui),
            None => text::game_and_day(current.slot(), current.origin(), app.today(), ui),
        };
        self.score.draw(room, &title, target.as_deref(), &self.regions, ui);
    }
}

/// Each tip is shown once on a device, and never over another toast.
fn show_next_tip(app: &mut App) {
    let Some(current) = app.current.as_ref().filter(|_| app.notices.shown_toast().is_none()) else { return };
    if let Some(tip) = current.board.tips().into_iter().find(|tip| !app.has_seen(tip)) {
        app.mark_seen(tip);
        app.notices.toast(Notice::tip(tip));
    }
}
