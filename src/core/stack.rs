//! The screens that are open, one upon another.

use std::time::Duration;

use glam::Vec2;

use super::transition::Transition;
use crate::app::{Actions, App, Go, Place, Route};
use crate::games::Board;
use crate::play::record::ReadError;
use crate::scene::NodeId;
use crate::screens::{self, Screen};
use crate::ui::{Command, Input, Layer, Ui};

struct OpenScreen {
    screen: Box<dyn Screen>,
    is_sheet: bool,
    layer: Layer,
    /// Where the keyboard was when another screen covered this one.
    focus: Option<NodeId>,
    /// The game for want of whose pack this only stands in for a screen.
    awaits: Option<&'static str>,
}

impl OpenScreen {
    fn new(screen: Box<dyn Screen>, app: &App, ui: &Ui) -> Self {
        let is_sheet = screen.place(app).is_sheet();
        Self { is_sheet, screen, layer: Layer::opened_at(ui.clock.now), focus: None, awaits: None }
    }

    fn stand_in(place: Place, game: &'static str, app: &App, ui: &Ui) -> Self {
        Self { awaits: Some(game), ..Self::new(screens::stand_in(place, game), app, ui) }
    }
}

pub struct Stack {
    /// Home is always the first.
    screens: Vec<OpenScreen>,
    /// It stays on top until it is read, wherever the player is sent meanwhile.
    alert: Option<OpenScreen>,
    transition: Option<Transition>,
    /// Where the top sheet begins among the sprites of the last picture.
    sheet_start: usize,
}

impl Default for Stack {
    fn default() -> Self {
        let home =
            OpenScreen { screen: screens::home(), is_sheet: false, layer: Layer::default(), focus: None, awaits: None };
        Self { screens: vec![home], alert: None, transition: None, sheet_start: 0 }
    }
}

impl Stack {
    pub fn places<'a>(&'a self, app: &'a App) -> impl Iterator<Item = Place> + 'a {
        self.screens[1..].iter().chain(&self.alert).map(|open| open.screen.place(app))
    }

    pub fn top_place(&self, app: &App) -> Place {
        self.places(app).last().unwrap_or(Place::Home)
    }

    pub fn is_fading(&self) -> bool {
        self.transition.is_some()
    }

    pub fn end_transition(&mut self) {
        self.transition = None;
    }

    /// The board on show, unless it is the current game's.
    pub fn own_board(&self) -> Option<&dyn Board> {
        self.screens[self.base()].screen.own_board()
    }

    pub fn advance(&mut self, time: Duration, app: &mut App, ui: &mut Ui) {
        let base = self.base();
        let last = self.screens.len() - 1;
        for index in base..=last {
            let is_on_top = index == last && self.alert.is_none() && app.outbox.go.is_none();
            self.screens[index].screen.advance(time, is_on_top, app, ui);
        }
    }

    pub fn input(&mut self, input: &Input, app: &mut App, ui: &mut Ui) -> bool {
        self.top().screen.input(input, app, ui)
    }

    pub fn press(&mut self, command: Command, app: &mut App, ui: &mut Ui) {
        self.top().screen.press(command, app, ui);
    }

    pub fn interrupt(&mut self, app: &mut App) {
        self.top().screen.interrupt(app);
    }

    /// Goes where the player has been sent, and then opens the next alert, if any.
    pub fn navigate(&mut self, app: &mut App, ui: &mut Ui) {
        if let Some(go) = app.outbox.go.take() {
            self.go(go, app, ui);
        }
        self.pause_if_wanted(app, ui);
        if self.alert.is_none()
            && let Some(notice) = app.notices.next_alert()
        {
            self.leave_top(app, ui);
            app.notices.drop_tips();
            self.alert = Some(OpenScreen::new(screens::alert(notice), app, ui));
        }
    }

    /// Makes the screens that were waiting for a pack that has now come.
    pub fn replace_stand_ins(&mut self, app: &mut App, ui: &mut Ui) {
        for open in self.screens.split_off(1) {
            if open.awaits.is_some_and(|game| !app.system.absent_packs.contains(game)) {
                self.open(open.screen.place(app), app, ui);
            } else {
                self.screens.push(open);
            }
        }
    }

    pub fn draw(&mut self, app: &mut App, ui: &mut Ui, actions: &mut Actions) {
        self.transition.take_if(|transition| transition.is_over(ui));
        if self.transition.as_ref().is_some_and(|transition| transition.draw_old_screen(ui)) {
            return;
        }
        let base = self.base();
        if base + 1 < self.screens.len() || self.alert.is_some() {
            ui.without_controls(|ui| draw_screen(&mut self.screens[base], app, ui, actions));
        }
        self.sheet_start = ui.canvas.buffer.sprites.len();
        draw_screen(self.top(), app, ui, actions);
        app.notices.update_toasts(ui.clock.now);
        screens::draw_toast(app, ui, actions);
        if let Some(transition) = &self.transition {
            transition.draw_over_new_screen(ui);
        }
    }

    pub fn draw_shared_picture(&mut self, ui: &mut Ui) {
        self.top().screen.draw_shared_picture(ui);
    }

    /// Waits until whatever else lies over the game has closed.
    fn pause_if_wanted(&mut self, app: &mut App, ui: &mut Ui) {
        if !app.current.as_ref().is_some_and(|current| current.wants_pause) {
            return;
        }
        if self.screens.len() == 2 {
            self.go(Go::Open(Place::Pause), app, ui);
        }
        let is_paused = self.places(app).any(|place| place == Place::Pause);
        if let Some(current) = &mut app.current {
            current.wants_pause = !is_paused;
        }
    }

    /// The index of the screen that any sheets lie on.
    fn base(&self) -> usize {
        self.screens.iter().rposition(|open| !open.is_sheet).unwrap_or(0)
    }

    fn top(&mut self) -> &mut OpenScreen {
        let last = self.screens.len() - 1;
        self.alert.as_mut().unwrap_or(&mut self.screens[last])
    }

    fn sheet_count(&self) -> usize {
        self.screens.len() - 1 - self.base() + usize::from(self.alert.is_some())
    }

    /// Until the next picture, there is nothing to press.
    fn leave_top(&mut self, app: &mut App, ui: &mut Ui) {
        app.interrupt_game();
        self.top().focus = ui.controls.change_screen(None);
        ui.canvas.tree.clear();
    }

    fn go(&mut self, go: Go, app: &mut App, ui: &mut Ui) {
        self.leave_top(app, ui);
        let old_base = self.screens[self.base()].screen.place(app);
        let had_sheet = self.sheet_count() > 0;
        let is_restart = go == Go::Game;
        match go {
            Go::Open(place) => {
                app.notices.drop_tips();
                self.open(place, app, ui);
            }
            Go::Instead(place) => {
                self.keep(self.screens.len().saturating_sub(2), app);
                self.open(place, app, ui);
            }
            Go::Back if self.alert.is_some() => self.alert = None,
            Go::Back => self.keep(self.screens.len().saturating_sub(2), app),
            Go::CloseSheets => self.keep(self.base(), app),
            Go::Game => {
                self.screens.truncate(1);
                self.screens.push(OpenScreen::new(screens::current_game(), app, ui));
            }
            Go::Home => self.keep(0, app),
            Go::To(route) => self.follow(route, app, ui),
        }
        ui.controls.change_screen(self.top().focus);
        if is_restart || !self.screens[self.base()].screen.place(app).is_same_screen(&old_base) {
            self.transition = Some(Transition::from_screen(ui));
        } else if had_sheet && self.sheet_count() == 0 {
            self.transition = Some(Transition::from_sheet(self.sheet_start, ui));
        }
    }

    /// Closes all but this many screens over Home.
    fn keep(&mut self, count: usize, app: &mut App) {
        self.screens.truncate(count + 1);
        if count == 0 {
            app.close_game();
        }
    }

    /// Returns whether the place could be shown.
    fn open(&mut self, place: Place, app: &mut App, ui: &mut Ui) -> bool {
        let is_invitation = |place: &Place| matches!(place, Place::Invitation(_) | Place::Challenge(_));
        let replaces_invitation = is_invitation(&place);
        let screen = match screens::open(place.clone(), app, ui) {
            Ok(Some(screen)) => OpenScreen::new(screen, app, ui),
            Ok(None) => return false,
            Err(ReadError::AwaitsLevels(game)) => OpenScreen::stand_in(place, game, app, ui),
            Err(error) => {
                app.cannot_open(&error);
                return false;
            }
        };
        // Pasting again and again does not pile them up.
        if replaces_invitation {
            self.screens.retain(|open| !is_invitation(&open.screen.place(app)));
        }
        self.screens.push(screen);
        true
    }

    fn follow(&mut self, Route(places): Route, app: &mut App, ui: &mut Ui) {
        let shared = self.places(app).zip(&places).take_while(|(open, wanted)| open.is_same_screen(wanted)).count();
        let first_closed = self.places(app).nth(shared);
        if shared == places.len() && first_closed == Some(Place::Result) {
            // Under a result there is only a finished game, which would bring it back.
            return self.keep(0, app);
        }
        if first_closed == Some(Place::Alert) {
            self.alert = None;
        }
        self.keep(shared, app);
        for place in places.into_iter().skip(shared) {
            let is_misplaced = matches!(place, Place::Game { .. }) && self.screens.len() > 1;
            if is_misplaced {
                break;
            }
            // A screen may need what the one beneath it opens, as a result does its game.
            if let Some(game) = self.screens.last().and_then(|beneath| beneath.awaits) {
                self.screens.push(OpenScreen::stand_in(place, game, app, ui));
            } else if !self.open(place, app, ui) {
                break;
            }
        }
    }
}

fn draw_screen(open: &mut OpenScreen, app: &mut App, ui: &mut Ui, actions: &mut Actions) {
    ui.layer = open.layer;
    open.screen.prepare(app, ui);
    // A sheet's entrance must not apply to what follows it.
    let saved = ui.canvas.shifted(Vec2::ZERO, 1.0);
    open.screen.draw(app, ui, actions);
    ui.canvas.restore(saved);
    open.layer = ui.layer;
}
