//! The pause sheet.

use super::next_game::{another_button, offer_solution, retry_button};
use crate::app::{Action, Actions, AfterLesson, App, CurrentGame, Go, Place};
use crate::scene::atlas as art;
use crate::screens::screen::Screen;
use crate::ui::{BUTTON, Button, Column, Command, Ui};

const GAP: f32 = 8.0;

pub struct PauseSheet;

impl Screen for PauseSheet {
    fn place(&self, _: &App) -> Place {
        Place::Pause
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let Some(current) = &app.current else { return };
        let title = ui.translate("paused");
        let has_extra_rows = current.game.controls.is_some() || app.stuck_on().is_some();
        let closed = if ui.is_low() && has_extra_rows {
            ui.sheet(&title, 580.0, |column, ui| {
                column.side_by_side(16.0, |left, right| {
                    draw_choices(left, current, ui, actions);
                    draw_help(right, current, app, ui, actions);
                });
            })
        } else {
            ui.sheet(&title, 300.0, |column, ui| {
                draw_choices(column, current, ui, actions);
                column.gap(GAP);
                draw_help(column, current, app, ui, actions);
            })
        };
        if closed {
            actions.go(Go::Back);
        }
    }
}

fn draw_choices(column: &mut Column, current: &CurrentGame, ui: &mut Ui, actions: &mut Actions) {
    let mode = current.session().mode();
    let resume = Button::new("resume").with(art::ICONS_PLAY).primary(true).shortcut(Command::Pause);
    if ui.button(column.row(54.0), resume) {
        actions.go(Go::Back);
    }
    column.gap(GAP);
    let [another, retry] = column.row(BUTTON).columns(GAP);
    if ui.button(another, another_button(mode).enabled(current.origin().daily().is_none())) {
        actions.push(Action::DealAgain);
    }
    if ui.button(retry, retry_button(mode)) {
        actions.push(Action::Retry);
    }
    column.gap(GAP);
    let [home, share, settings] = column.row(66.0).columns(GAP);
    if ui.button(home, Button::new("home").with(art::ICONS_HOME)) {
        actions.go(Go::Home);
    }
    if ui.button(share, Button::new("share").with(art::ICONS_SHARE)) {
        actions.push(Action::Share(current.session().record()));
    }
    if ui.button(settings, Button::new("settings").with(art::ICONS_SETTINGS)) {
        actions.open(Place::Settings);
    }
}

fn draw_help(column: &mut Column, current: &CurrentGame, app: &App, ui: &mut Ui, actions: &mut Actions) {
    let game = current.game;
    let [rules, lesson] = column.row(BUTTON).columns(GAP);
    if ui.button(rules, Button::new("rules").with(art::ICONS_HELP)) {
        actions.open(Place::Rules(game));
    }
    if ui.button(lesson, Button::new("lesson").with(art::ICONS_HAND)) {
        actions.open(Place::Lesson { game, turns_done: 0, then: AfterLesson::Back });
    }
    if game.controls.is_some() {
        column.gap(6.0);
        if ui.button(column.row(BUTTON), Button::new("tuning").with(art::ICONS_KEYS)) {
            actions.open(Place::Controls(game));
        }
    }
    if let Some(level) = app.stuck_on() {
        column.gap(6.0);
        offer_solution(level, column.row(BUTTON), ui, actions);
    }
}
