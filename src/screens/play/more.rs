//! All that the pause and result sheets leave out.

use std::time::Duration;

use super::next_game::{NextGame, has_solution_on_offer, solution_of};
use super::rescue::RescueOffer;
use crate::app::{Action, Actions, App, CurrentGame, Go, Place, ReplayKind};
use crate::play::ghost::Racer;
use crate::play::slot::Slot;
use crate::rules::Source;
use crate::scene::atlas as art;
use crate::screens::screen::Screen;
use crate::ui::{Button, Command, Grid, Ui};

const GAP: f32 = 8.0;

pub struct MoreSheet {
    rescue: Option<RescueOffer>,
}

impl MoreSheet {
    /// `None` if no game is open.
    pub fn new(app: &mut App) -> Option<Self> {
        Some(Self { rescue: RescueOffer::new(app.current.as_ref()?, &mut app.searches) })
    }
}

impl Screen for MoreSheet {
    fn place(&self, _: &App) -> Place {
        Place::More
    }

    fn advance(&mut self, _: Duration, _: bool, _: &mut App, _: &mut Ui) {
        if let Some(rescue) = &mut self.rescue {
            rescue.take_answer();
        }
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let Some(current) = &app.current else { return };
        let title = ui.translate("more");
        let columns = if ui.is_low() { 3 } else { 2 };
        let closed = ui.sheet(&title, 156.0 * columns as f32, |column, ui| {
            let mut grid = column.grid(columns, 52.0, [GAP; 2]);
            draw_other_games(&mut grid, current, app, ui, actions);
            if current.is_over() {
                draw_ways_back(&mut grid, current, ui, actions);
            }
            if let Some(rescue) = &self.rescue {
                rescue.draw([grid.next_cell(), grid.next_cell()], current, ui, actions);
            }
            draw_help(&mut grid, current, app, ui, actions);
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}

fn draw_other_games(grid: &mut Grid, current: &CurrentGame, app: &App, ui: &mut Ui, actions: &mut Actions) {
    for next in [NextGame::SameDeal, NextGame::Another] {
        let leaves_daily = next == NextGame::Another && current.slot().slot == Slot::Daily && !current.is_over();
        if next != NextGame::likeliest(current, app) && !leaves_daily {
            next.draw(grid.next_cell(), false, current, ui, actions);
        }
    }
    if ui.button(grid.next_cell(), Button::new("share").with(art::ICONS_SHARE)) {
        actions.push(Action::Share(current.session().record(), current.origin().clone(), current.session().turn()));
    }
}

fn draw_ways_back(grid: &mut Grid, current: &CurrentGame, ui: &mut Ui, actions: &mut Actions) {
    let session = current.session();
    let undo = Button::new("undo").with(art::ICONS_UNDO).shortcut(Command::Undo);
    if !session.mode().timed && session.can_undo() && ui.button(grid.next_cell(), undo) {
        actions.push(Action::Undo);
        actions.go(Go::CloseSheets);
    }
    let is_dealt = session.mode().source == Source::Deal && session.header().position.is_none();
    let can_be_raced =
        is_dealt && !session.mode().has_opponent && session.rank().is_some() && !current.origin().is_helped();
    if can_be_raced && ui.button(grid.next_cell(), Button::new("race-this").with(art::ICONS_GHOST)) {
        actions.push(Action::Race(Racer::Own, session.record()));
    }
    if ui.button(grid.next_cell(), Button::new("watch").with(art::ICONS_WATCH)) {
        actions.go(Go::Instead(Place::replay(session.record(), &current.info, ReplayKind::Own)));
    }
}

fn draw_help(grid: &mut Grid, current: &CurrentGame, app: &App, ui: &mut Ui, actions: &mut Actions) {
    let game = current.game;
    if has_solution_on_offer(current, app)
        && ui.button(grid.next_cell(), Button::new("show-solution").with(art::ICONS_BULB))
    {
        actions.go(Go::Instead(solution_of(current)));
    }
    if ui.button(grid.next_cell(), Button::new("rules").with(art::ICONS_HELP)) {
        actions.go(Go::Instead(Place::Rules(game)));
    }
    if game.controls.is_some() && ui.button(grid.next_cell(), Button::new("tuning").with(art::ICONS_KEYS)) {
        actions.go(Go::Instead(Place::Controls(game)));
    }
    if ui.button(grid.next_cell(), Button::new("settings").with(art::ICONS_SETTINGS)) {
        actions.go(Go::Instead(Place::Settings));
    }
}
