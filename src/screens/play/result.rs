//! How a game ended, and what to do next.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::next_game::{another_button, offer_solution, retry_button};
use super::rescue::RescueOffer;
use super::result_summary;
use crate::app::{Action, Actions, App, CurrentGame, Go, Place, ReplayKind};
use crate::games::levels::{self, Level, Target};
use crate::rules::Status;
use crate::scene::{Burst, Particles, Rect, Sound, Theme, atlas as art};
use crate::screens::screen::Screen;
use crate::ui::{BUTTON, Button, Column, Command, Ui};

const GAP: f32 = 8.0;

pub struct ResultSheet {
    /// The game that it is about. Another window may replace that.
    game_id: u64,
    next_star: Option<Target>,
    confetti: Particles,
    rescue: Option<RescueOffer>,
}

impl Screen for ResultSheet {
    fn place(&self, _: &App) -> Place {
        Place::Result
    }

    fn advance(&mut self, _: Duration, _: bool, _: &mut App, ui: &mut Ui) {
        self.confetti.forget_ended(ui.clock.now);
        if let Some(rescue) = &mut self.rescue {
            rescue.take_answer();
        }
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let Some(current) = app.current.as_ref().filter(|current| current.is_over() && current.info.id == self.game_id)
        else {
            return actions.go(Go::Back);
        };
        let title = ui.translate(result_summary::title(current));
        let mut headline = Rect::default();
        let closed = if ui.is_low() {
            ui.sheet(&title, 580.0, |column, ui| {
                column.side_by_side(20.0, |left, right| {
                    headline = result_summary::draw(left, current, self.next_star, app, ui);
                    self.draw_choices(right, current, app, ui, actions);
                });
            })
        } else {
            ui.sheet(&title, 300.0, |column, ui| {
                headline = result_summary::draw(column, current, self.next_star, app, ui);
                column.gap(14.0);
                self.draw_choices(column, current, app, ui, actions);
            })
        };
        self.confetti.draw(&mut ui.canvas, ui.clock.now, headline.center(), 1.0);
        if closed {
            actions.go(Go::Home);
        }
    }
}

impl ResultSheet {
    /// `None` unless the current game is over.
    pub fn new(app: &mut App, ui: &mut Ui) -> Option<Self> {
        let current = app.current.as_ref().filter(|current| current.is_over())?;
        let mut confetti = Particles::default();
        if result_summary::is_triumph(current, app) {
            ui.canvas.play(Sound::Win, 0);
            if !ui.preferences.reduced_motion {
                let area = Rect::around(Vec2::ZERO, vec2(160.0, 10.0));
                confetti.emit(&confetti_burst(ui.theme()), area, ui.clock.now + 0.15);
            }
        } else {
            ui.canvas.play(if current.session().status() == Status::Won { Sound::Charge } else { Sound::Lose }, 0);
        }
        Some(Self {
            game_id: current.info.id,
            next_star: result_summary::next_star(current),
            confetti,
            rescue: RescueOffer::new(current, &mut app.searches),
        })
    }

    fn draw_choices(&self, column: &mut Column, current: &CurrentGame, app: &App, ui: &mut Ui, actions: &mut Actions) {
        if let Some(rescue) = &self.rescue {
            rescue.draw(column.row(BUTTON), current, ui, actions);
            column.gap(GAP);
        } else if let Some(level) = app.stuck_on().filter(|_| current.session().status() == Status::Lost) {
            offer_solution(level, column.row(BUTTON), ui, actions);
            column.gap(GAP);
        }
        let first = column.row(56.0);
        column.gap(GAP);
        let second = column.row(BUTTON);
        column.gap(GAP);
        match next_level(current) {
            Some(level) => draw_next_level(level, [first, second], current, ui, actions),
            None => draw_play_again([first, second], current, ui, actions),
        }
        draw_other_choices(column.row(60.0), current, ui, actions);
    }
}

fn confetti_burst(theme: &'static Theme) -> Burst {
    Burst {
        shape: art::ICONS_STAR,
        colors: &theme.confetti,
        count: 70,
        size: 24.0,
        speed: 380.0,
        drift: vec2(0.0, -220.0),
        gravity: 620.0,
        seconds: 1.7,
    }
}

/// The level after one that has just been won.
fn next_level(current: &CurrentGame) -> Option<&'static Level> {
    let index = current.level_index.filter(|_| current.session().status() == Status::Won)?;
    levels::of(current.game.name).get(index + 1)
}

fn draw_next_level(level: &'static Level, rows: [Rect; 2], current: &CurrentGame, ui: &mut Ui, actions: &mut Actions) {
    let mode = current.session().mode();
    if ui.button(rows[0], Button::new("next-level").with(art::ICONS_PLAY).primary(true)) {
        actions.push(Action::PlayLevel(current.game, level));
    }
    let [retry, another] = rows[1].columns(GAP);
    if ui.button(retry, retry_button(mode)) {
        actions.push(Action::Retry);
    }
    if ui.button(another, another_button(mode)) {
        actions.push(Action::DealAgain);
    }
}

fn draw_play_again([first, second]: [Rect; 2], current: &CurrentGame, ui: &mut Ui, actions: &mut Actions) {
    let session = current.session();
    let mode = session.mode();
    let [beside_undo, undo] = second.columns(GAP);
    let second = if mode.timed { second } else { beside_undo };
    // Another deal is no answer to today's deal, a challenge or a written position.
    if current.origin().daily().is_some() || current.origin().rival.is_some() || session.header().position.is_some() {
        if ui.button(first, retry_button(mode).primary(true)) {
            actions.push(Action::Retry);
        }
        if ui.button(second, another_button(mode)) {
            actions.push(Action::DealAgain);
        }
    } else {
        if ui.button(first, Button::new("play-again").with(art::ICONS_PLAY).primary(true)) {
            actions.push(Action::DealAgain);
        }
        if ui.button(second, retry_button(mode)) {
            actions.push(Action::Retry);
        }
    }
    let undo_button = Button::new("undo").with(art::ICONS_UNDO).enabled(session.can_undo()).shortcut(Command::Undo);
    if !mode.timed && ui.button(undo, undo_button) {
        actions.push(Action::Undo);
        actions.go(Go::Back);
    }
}

fn draw_other_choices(row: Rect, current: &CurrentGame, ui: &mut Ui, actions: &mut Actions) {
    let [home, watch, review, share] = row.columns(6.0);
    if ui.button(home, Button::new("home").with(art::ICONS_HOME)) {
        actions.go(Go::Home);
    }
    if ui.button(watch, Button::new("watch").with(art::ICONS_WATCH)) {
        actions.open(Place::replay(current.session().record(), &current.info, ReplayKind::Own));
    }
    if ui.button(review, Button::new("review").with(art::ICONS_CHART)) {
        actions.open(Place::Review { turn: None });
    }
    if ui.button(share, Button::new("share").with(art::ICONS_SHARE)) {
        actions.push(Action::Share(current.session().record()));
    }
}
