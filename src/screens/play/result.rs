//! How a game ended, and what to do next.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::coach_line::CoachLine;
use super::next_game::{NextGame, draw_home_and_more};
use super::{restart, result_medals, result_rows, result_summary};
use crate::app::{Action, Actions, App, CurrentGame, Go, Place};
use crate::games::Splits;
use crate::games::levels::Target;
use crate::rules::Status;
use crate::scene::{Burst, Particles, Rect, Sound, Theme, atlas as art};
use crate::screens::parts::text;
use crate::screens::screen::Screen;
use crate::ui::{BUTTON, Column, Command, Input, Ui};

const GAP: f32 = 8.0;
/// A press this soon after the sheet opens, or after another such press, was meant for the game.
const GUARD_SECONDS: f64 = 0.5;
/// An impatient player is not kept waiting for longer than this.
const LONGEST_GUARD_SECONDS: f64 = 2.0;

pub struct ResultSheet {
    /// The game that it is about. Another window may replace that.
    game_id: u64,
    next_star: Option<Target>,
    /// The chapter that this win has completed.
    chapter: Option<usize>,
    splits: Option<Splits>,
    confetti: Particles,
    coach: CoachLine,
    opened_at: f64,
    ready_at: f64,
}

impl Screen for ResultSheet {
    fn place(&self, _: &App) -> Place {
        Place::Result
    }

    fn advance(&mut self, _: Duration, _: bool, app: &mut App, ui: &mut Ui) {
        self.confetti.forget_ended(ui.clock.now);
        if app.current.as_ref().is_some_and(|current| current.info.id == self.game_id) {
            self.coach.take_answers(app);
        }
    }

    fn input(&mut self, input: &Input, app: &mut App, ui: &mut Ui) -> bool {
        if restart::follow_key(input, app, ui) {
            return true;
        }
        let can_undo = |current: &CurrentGame| !current.session().mode().timed && current.session().can_undo();
        if input.command() == Some(Command::Undo) && app.current.as_ref().is_some_and(can_undo) {
            app.carry_out(Action::Undo, &mut ui.canvas);
            app.go(Go::Back);
            return true;
        }
        if input.is_press() && ui.clock.now < self.ready_at {
            self.ready_at = (ui.clock.now + GUARD_SECONDS).min(self.opened_at + LONGEST_GUARD_SECONDS);
        }
        false
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let Some(current) = app.current.as_ref().filter(|current| current.is_over() && current.info.id == self.game_id)
        else {
            return actions.go(Go::Back);
        };
        let title =
            ui.translate(if self.chapter.is_some() { "chapter-complete" } else { result_summary::title(current) });
        // A challenge is about the rival.
        let title = match app.new_medal(current) {
            Some(medal) if current.origin().rival.is_none() => result_medals::title(medal, ui),
            _ => title,
        };
        let mut headline = Rect::default();
        ui.controls.are_held_back = ui.clock.now < self.ready_at;
        if ui.controls.are_held_back {
            ui.canvas.wake_in(self.ready_at - ui.clock.now);
        }
        let closed = if ui.is_low() {
            ui.sheet(&title, 580.0, |column, ui| {
                column.side_by_side(20.0, |left, right| {
                    self.draw_chapter(left, current, ui);
                    headline = result_summary::draw(left, current, self.next_star, app, ui);
                    self.draw_rows(right, current, app, ui);
                    right.gap(6.0);
                    self.draw_choices(right, current, app, ui, actions);
                });
            })
        } else {
            ui.sheet(&title, 300.0, |column, ui| {
                self.draw_chapter(column, current, ui);
                headline = result_summary::draw(column, current, self.next_star, app, ui);
                self.draw_rows(column, current, app, ui);
                column.flexible_row(8.0, 14.0);
                self.draw_choices(column, current, app, ui, actions);
            })
        };
        ui.controls.are_held_back = false;
        self.confetti.draw(&mut ui.canvas, ui.clock.now, headline.center(), 1.0);
        if closed {
            actions.go(Go::Home);
        }
    }
}

impl ResultSheet {
    /// `None` unless the current game is over.
    pub fn new(app: &mut App, ui: &mut Ui) -> Option<Self> {
        app.update_earned();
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
            chapter: app.completed_chapter(),
            splits: app.splits_of(current),
            confetti,
            coach: CoachLine::new(current, &mut app.searches),
            opened_at: ui.clock.now,
            ready_at: ui.clock.now + GUARD_SECONDS,
        })
    }

    /// The landmark and the name of a chapter that has been completed.
    fn draw_chapter(&self, column: &mut Column, current: &CurrentGame, ui: &mut Ui) {
        let (Some(chapter), Some(level)) = (self.chapter, current.level()) else { return };
        let scene = current.game.menu_art.map.scene(level.chapter, ui.theme());
        let mut card = column.flexible_row(48.0, 96.0);
        column.gap(6.0);
        ui.canvas.panel(card, 14.0, ui.theme().inset);
        let view = card.cut_left(1.2 * card.height());
        ui.canvas.panel(view, 14.0, scene.sky.bottom.to(scene.ground.top));
        ui.canvas.picture(scene.landmark, view.inset(3.0).fit(scene.landmark.aspect()));
        let caption = ui.translate_count("chapter-number", chapter as u64 + 1);
        let name = text::chapter_title(level, ui);
        ui.figure(card, &caption, &name, 22.0);
    }

    fn draw_rows(&self, column: &mut Column, current: &CurrentGame, app: &App, ui: &mut Ui) {
        if let Some(splits) = &self.splits {
            result_rows::draw_splits(column, splits, current, ui);
        }
        result_rows::draw_news(column, app, ui);
    }

    fn draw_choices(&self, column: &mut Column, current: &CurrentGame, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let saved = ui.canvas.shifted(Vec2::ZERO, if ui.controls.are_held_back { 0.45 } else { 1.0 });
        self.coach.draw(column.flexible_row(50.0, 62.0), current, app, ui, actions);
        column.flexible_row(6.0, 12.0);
        NextGame::likeliest(current, app).draw(column.flexible_row(48.0, 60.0), true, current, ui, actions);
        column.gap(GAP);
        draw_home_and_more(column.row(BUTTON).columns(GAP), ui, actions);
        ui.canvas.restore(saved);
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
