//! The current game, with the score and the buttons that every game has.

use std::rc::Rc;
use std::time::Duration;

use super::aim::Yardsticks;
use super::ghost;
use crate::app::{Action, Actions, App, CurrentGame, Go, Notice, Place};
use crate::games;
use crate::scene::{Rect, atlas as art};
use crate::screens::parts::coach::{self, HintPress};
use crate::screens::parts::scoreboard::Scoreboard;
use crate::screens::parts::{board, header, text};
use crate::screens::screen::Screen;
use crate::ui::{Argument, Button, Command, Input, Regions, Ui};

/// Seconds between the last of the animation and the result, in which to take in how it ended.
const BEFORE_RESULT: f32 = 0.7;

#[derive(Default)]
pub struct GameScreen {
    regions: Regions,
    score: Scoreboard,
    /// Seconds since the game ended and the picture caught up.
    over_for: f32,
    yardsticks: Yardsticks,
    /// The place of the ghost, if there is one.
    ghost: Rect,
}

impl Screen for GameScreen {
    fn place(&self, app: &App) -> Place {
        app.current.as_ref().map_or(Place::Home, CurrentGame::place)
    }

    fn advance(&mut self, time: Duration, is_on_top: bool, app: &mut App, ui: &mut Ui) {
        let Some(current) = &mut app.current else { return };
        current.board.ask_for_opponent(&mut app.searches);
        current.board.advance(time, is_on_top, ui);
        if let Some(race) = &mut self.yardsticks.race {
            race.follow(current.session(), time.as_secs_f32(), ui);
        }
        let is_at_rest = !current.board.is_busy();
        let is_over = current.is_over();
        self.over_for = if is_over && is_at_rest { self.over_for + time.as_secs_f32() } else { 0.0 };
        if is_on_top && self.over_for >= BEFORE_RESULT {
            app.go(Go::Open(Place::Result));
        } else if is_on_top && is_at_rest && !is_over && !ui.frame.is_message_area_used {
            show_next_tip(app);
        }
    }

    fn input(&mut self, input: &Input, app: &mut App, ui: &mut Ui) -> bool {
        if super::restart::follow_key(input, app, ui) {
            return true;
        }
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
        let Some(current) = &app.current else { return };
        self.yardsticks.follow(current, app);
        let aim = self.yardsticks.aim(current, app, ui);
        if let Some(current) = &mut app.current {
            match self.yardsticks.race {
                Some(_) => (self.regions, self.ghost) = board::prepare_beside_ghost(&mut *current.board, &aim, ui),
                None => self.regions = board::prepare(&mut *current.board, &aim, 0.0, ui),
            }
            self.score.follow(current.board.shown_score(), ui.clock.now);
        }
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let Some(current) = &app.current else { return };
        ui.controls.shortcuts_only = ui.is_interactive();
        // In the message area an offer comes first, and then a hint, a callout and any other toast.
        let toast = app.notices.shown_toast();
        let has_offer = toast.is_some_and(|toast| toast.offer.is_some());
        let hint = current.board.hint().filter(|_| !has_offer);
        let regions = if has_offer || hint.is_some() { self.regions.without_message() } else { self.regions };
        if let Some(command) = board::draw(&*current.board, &regions, ui) {
            actions.push(Action::PressOnBoard(command));
        }
        if current.is_over() && ui.is_interactive() {
            ui.canvas.animate();
        }
        self.draw_buttons(current, ui, actions);
        let title = title(current, app, ui);
        let aim = self.yardsticks.aim(current, app, ui);
        let has_words = toast.is_some() || hint.is_some() || ui.frame.is_message_area_used;
        if let Some(race) =
            self.yardsticks.race.as_mut().filter(|_| !(has_words && self.ghost.overlaps(self.regions.message)))
        {
            ghost::draw(race, self.ghost, ui);
        }
        self.score.draw(&*current.board, &title, &aim, &self.regions, ui);
        if let Some(hint) = hint {
            let words = coach::hint_words(hint, &*current.board, ui);
            header::caption("advice", self.regions.message, Some(art::ICONS_BULB), &words, &self.regions, ui);
            ui.frame.is_message_area_used = true;
        } else if toast.is_none() && !ui.frame.is_message_area_used {
            self.score.draw_status(&*current.board, &title, &aim, &self.regions, ui);
        }
    }
}

impl GameScreen {
    fn draw_buttons(&self, current: &CurrentGame, ui: &mut Ui, actions: &mut Actions) {
        let session = current.session();
        let has_undo = !session.mode().timed;
        let [pause, ask, undo, redo] = header::button_places(&self.regions, ui);
        // With no undo, a row is balanced by having a button at each end.
        let ask = if has_undo || self.regions.wide { ask } else { redo };
        if ui.button(pause, Button::icon("pause", art::ICONS_PAUSE).shortcut(Command::Pause)) {
            actions.open(Place::Pause);
        }
        match coach::hint_button(ask, current.board.hint().map(|(_, stage)| stage), !current.is_over(), ui) {
            Some(HintPress::Ask) => actions.push(Action::AskForHint),
            Some(HintPress::Hide) => actions.push(Action::HideHint),
            None => {}
        }
        let undo_button = Button::icon("undo", art::ICONS_UNDO).enabled(session.can_undo()).shortcut(Command::Undo);
        if has_undo && ui.button(undo, undo_button) {
            actions.push(Action::Undo);
        }
        let redo_button = Button::icon("redo", art::ICONS_REDO).enabled(session.can_redo()).shortcut(Command::Redo);
        if has_undo && ui.button(redo, redo_button) {
            actions.push(Action::Redo);
        }
    }
}

fn title(current: &CurrentGame, app: &App, ui: &mut Ui) -> Rc<str> {
    if let Some((opponents, rung)) = games::opponents_of(current.session().mode()).zip(current.rung()) {
        let name = text::opponent(opponents, rung, ui);
        let key = if current.board.is_waiting_for_opponent() { "opponent-is-thinking" } else { "against-opponent" };
        return ui.translate_with(key, &[("name", Argument::Text(&name))]);
    }
    if let Some(challenge) = current.challenge() {
        return ui.translate_name("task", challenge.task);
    }
    if let Some(rating) = current.origin().rating() {
        return ui.translate_count("rated-puzzle", rating.into());
    }
    match (current.level_index, current.level()) {
        (Some(index), Some(level)) => text::numbered_level_title(index, level, ui),
        _ => text::game_and_day(current.slot(), current.origin(), app.today(), ui),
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
