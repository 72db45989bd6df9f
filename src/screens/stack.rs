//! The screens that are open, one upon another, and the fades between them.

use std::time::Duration;

use super::app::App;
use super::game::GameScreen;
use super::home::Home;
use super::{Go, HostRequest, Request, Screen};
use crate::scene::tween::Ease;
use crate::scene::{Sprite, StateBuffer};
use crate::ui::theme::INK;
use crate::ui::{Id, Input, Ui};

const FADE_OUT: f32 = 0.1;
const FADE_IN: f32 = 0.18;

struct Layer {
    screen: Box<dyn Screen>,
    opened: f64,
    /// Where the keyboard was when another layer covered this one.
    focus: Option<Id>,
}

/// The last picture of what has just closed.
#[derive(Default)]
struct Afterimage {
    since: f64,
    sprites: Vec<Sprite>,
    /// Empty if only a sheet closed.
    backdrop: Vec<Sprite>,
}

pub struct Stack {
    layers: Vec<Layer>,
    afterimage: Option<Afterimage>,
    /// Where the top sheet begins in the last picture.
    sheet_start: usize,
}

impl Default for Stack {
    fn default() -> Self {
        let home = Layer { screen: Box::new(Home), opened: 0.0, focus: None };
        Self { layers: vec![home], afterimage: None, sheet_start: 0 }
    }
}

impl Stack {
    /// The index of the screen that any sheets lie on.
    fn base(&self) -> usize {
        self.layers.iter().rposition(|layer| !layer.screen.is_sheet()).unwrap_or(0)
    }

    pub fn is_at_rest_on_game(&self) -> bool {
        self.layers.len() == 2 && self.base() == 1 && self.afterimage.is_none()
    }

    pub fn advance(&mut self, time: Duration, app: &mut App, ui: &mut Ui) {
        let base = self.base();
        let on_top = base + 1 == self.layers.len() && app.go.is_none();
        self.layers[base].screen.advance(time, on_top, app, ui);
    }

    pub fn input(&mut self, input: &Input, app: &mut App, ui: &mut Ui) -> bool {
        self.layers.last_mut().is_some_and(|top| top.screen.input(input, app, ui))
    }

    pub fn interrupt(&mut self, app: &mut App) {
        self.layers.last_mut().into_iter().for_each(|top| top.screen.interrupt(app));
    }

    pub fn report(&self) -> Option<serde_json::Value> {
        self.layers[self.base()].screen.report()
    }

    /// Goes where the screens have asked to, and then opens the next alert, if any.
    pub fn navigate(&mut self, app: &mut App, ui: &mut Ui) {
        if let Some(go) = app.go.take() {
            self.go(go, app, ui);
        }
        if !self.layers.iter().any(|layer| layer.screen.is_alert())
            && let Some(alert) = app.notices.next_alert()
        {
            self.go(Go::Open(Box::new(alert)), app, ui);
        }
    }

    fn go(&mut self, go: Go, app: &mut App, ui: &mut Ui) {
        app.playing.iter_mut().for_each(|playing| playing.table.interrupt());
        app.autosave();
        let (base, depth) = (self.base(), self.layers.len());
        let restarted = matches!(go, Go::Game);
        let layer = |screen| Layer { screen, opened: ui.time, focus: None };
        let unread = self.layers.iter().position(|layer| layer.screen.is_alert()).filter(|_| !matches!(go, Go::Back));
        let alerts = self.layers.split_off(unread.unwrap_or(depth));
        match go {
            Go::Open(screen) => {
                app.notices.hush();
                self.layers.retain(|layer| !(screen.is_invitation() && layer.screen.is_invitation()));
                self.layers.last_mut().into_iter().for_each(|top| top.focus = ui.controls.change_screen(None));
                self.layers.push(layer(screen));
            }
            Go::Instead(screen) => _ = self.layers.splice((depth - alerts.len() - 1).max(1).., [layer(screen)]),
            Go::Back => self.layers.truncate((depth - 1).max(1)),
            Go::Game => _ = self.layers.splice(1.., [layer(Box::new(GameScreen::new(app)))]),
            Go::Home => {
                self.layers.truncate(1);
                app.playing = None;
                app.notices.leave_game();
                app.requests.push(Request::Host(HostRequest::Locate(None)));
            }
        }
        self.layers.extend(alerts);
        ui.controls.change_screen(self.layers.last().and_then(|top| top.focus));
        let StateBuffer { sprites, backdrop, .. } = &ui.canvas.buffer;
        self.afterimage = if restarted || self.base() != base {
            Some(Afterimage { since: ui.time, sprites: sprites.clone(), backdrop: backdrop.clone() })
        } else if self.layers.len() < depth && self.layers.len() == base + 1 {
            Some(Afterimage {
                since: ui.time,
                sprites: sprites.iter().skip(self.sheet_start).copied().collect(),
                ..Afterimage::default()
            })
        } else {
            self.afterimage.take()
        };
    }

    pub fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        // Launching straight into a game leaves nothing to fade from.
        self.afterimage
            .take_if(|after| after.sprites.is_empty() || ui.time - after.since >= (FADE_OUT + FADE_IN).into());
        let fade = self.afterimage.as_ref().map(|after| (after, (ui.time - after.since) as f32));
        if let Some((after, age)) = fade.filter(|(after, age)| !after.backdrop.is_empty() && *age < FADE_OUT) {
            ui.canvas.buffer.backdrop.clone_from(&after.backdrop);
            ui.canvas.buffer.sprites.clone_from(&after.sprites);
            ui.canvas.fill(ui.canvas.screen(), INK.faded(age / FADE_OUT));
            return ui.canvas.animate();
        }
        let (base, top) = (self.base(), self.layers.len() - 1);
        for index in [base, top].into_iter().skip(usize::from(base == top)) {
            self.sheet_start = ui.canvas.buffer.sprites.len();
            ui.controls.inert = index != top;
            ui.layer_age = (ui.time - self.layers[index].opened) as f32;
            let saved = ui.canvas.shifted(glam::Vec2::ZERO, 1.0);
            self.layers[index].screen.draw(app, ui);
            ui.canvas.restore(saved);
        }
        super::notices::draw_toast(app, ui);
        if let Some((after, age)) = fade {
            ui.canvas.animate();
            if after.backdrop.is_empty() {
                ui.canvas.echo(&after.sprites, 1.0 - age / FADE_OUT);
            } else {
                ui.canvas.fill(ui.canvas.screen(), INK.faded(1.0 - Ease::OUT.at((age - FADE_OUT) / FADE_IN)));
            }
        }
    }
}
