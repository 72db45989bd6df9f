//! Home: the clearing, and a card for each game.

use glam::vec2;

use super::app::App;
use super::modes::Modes;
use super::records::Records;
use super::settings_sheet::SettingsSheet;
use super::{HostRequest, Request, Screen};
use crate::games::{GAMES, Game};
use crate::scene::tween::{Ease, span};
use crate::scene::{Music, Rect, atlas as art};
use crate::ui::{BUTTON, Button, Command, Input, Ui, Word, theme};
use crate::views::landscape::{self, Light};

const GAP: f32 = 10.0;

pub struct Home;

pub fn draw_scenery(ui: &mut Ui) {
    ui.canvas.buffer.music = Music { track: "home", tension: 0.0 };
    let horizon = landscape::natural_horizon(ui.canvas.screen());
    ui.canvas.use_backdrop(true);
    landscape::draw(&mut ui.canvas, &Light::DAY, horizon);
    ui.canvas.use_backdrop(false);
}

impl Screen for Home {
    fn is_sheet(&self) -> bool {
        false
    }

    fn input(&mut self, input: &Input, app: &mut App, _: &mut Ui) -> bool {
        if input.command() == Some(Command::Back) {
            app.requests.push(Request::Host(HostRequest::Leave));
        }
        false
    }

    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        draw_scenery(ui);
        let wide = ui.safe.width() > ui.safe.height();
        let mut room = ui.safe.inset(12.0).at_most(if wide { 980.0 } else { 440.0 }, if wide { 520.0 } else { 760.0 });
        let logo = room.cut_top(room.height() * if wide { 0.25 } else { 0.16 });
        ui.canvas
            .picture(art::LOGO_WORDMARK, logo.at_most(380.0, logo.height() - GAP).fit(art::LOGO_WORDMARK.aspect()));

        let mut bar = room.cut_bottom(BUTTON + 4.0);
        room.cut_bottom(GAP + 4.0);
        let resumable = app.library.latest_in_progress().is_some();
        let tools = 3.0 * (BUTTON + 4.0) + 2.0 * GAP;
        bar = bar.at_most(tools + if resumable { 300.0 } else { 0.0 }, bar.height());
        let [records, paste, settings] = bar.cut_right(tools).columns(GAP);
        bar.cut_right(GAP);
        if resumable {
            continue_button(bar, app, ui);
        }
        for (index, game) in GAMES.iter().enumerate() {
            let arrival = Ease::OVERSHOOT.at(span(
                ui.progress(ui.layer_age.into(), 0.55),
                0.1 * index as f32,
                0.1 * index as f32 + 0.55,
            ));
            let rect = card_place(room, index, wide);
            let pen = ui.canvas.shifted(vec2(0.0, 24.0 * ui.motion() * (1.0 - arrival)), arrival.min(1.0));
            card(rect, index, game, app, ui);
            ui.canvas.restore(pen);
        }
        if ui.button(records, Button::icon("records", art::ICONS_TROPHY)) {
            app.open(Records::new(app));
        }
        if ui.button(paste, Button::icon("paste-link", art::ICONS_PASTE)) {
            app.requests.push(Request::Host(HostRequest::Paste));
        }
        if ui.button(settings, Button::icon("settings", art::ICONS_SETTINGS)) {
            app.open(SettingsSheet);
        }
    }
}

/// One row on a wide screen. On a tall one, two columns, with an odd card out across the top.
fn card_place(room: Rect, index: usize, wide: bool) -> Rect {
    let count = GAMES.len();
    if wide {
        return room.at_most(count as f32 * 290.0, 250.0).cell(index, [count, 1], GAP);
    }
    let (rows, odd) = (count.div_ceil(2), count % 2);
    let room = room.at_most(room.width(), rows as f32 * 290.0);
    if index < odd { room.cell(0, [1, rows], GAP) } else { room.cell(index + odd, [2, rows], GAP) }
}

fn card(rect: Rect, index: usize, game: &'static Game, app: &mut App, ui: &mut Ui) {
    let (name, line) = (ui.say_of("game", game.name), ui.say_of("about", game.name));
    let (face, pressed) = ui.blank_button(rect, Button::new("game").nth(index).saying(&name));
    let mut picture = face.inset(6.0);
    let mut caption =
        picture.cut_bottom(if rect.size().min_element() > 140.0 { 48.0 } else { 28.0 }).inset_by(3.0, 0.0);
    (game.draw_card)(picture, ui);
    caption.cut_top(3.0);
    ui.canvas.text(&name, caption.cut_top(26.0), theme::ink(21.0));
    if caption.height() > 0.0 {
        ui.canvas.text(&line, caption, theme::soft(14.0));
    }
    if pressed {
        app.open(Modes::new(game));
    }
}

fn continue_button(rect: Rect, app: &mut App, ui: &mut Ui) {
    let Some(save) = app.library.latest_in_progress() else { return };
    let (label, game, mode) =
        (ui.say("continue"), ui.say_of("game", &save.record.game), ui.say_of("mode", save.slot()));
    let which = ui.say_with("game-and-mode", &[("game", Word::Text(&game)), ("mode", Word::Text(&mode))]);
    let (face, pressed) = ui.blank_button(rect, Button::new("continue").saying(&label).primary(true));
    let mut inside = face.at_most(face.width().min(170.0) - 12.0, 38.0);
    ui.canvas.shape(art::ICONS_PLAY, Rect::square(inside.cut_left(26.0).center(), 26.0), theme::INK);
    ui.canvas.text(&label, inside.cut_top(23.0), theme::ink(20.0));
    ui.canvas.text(&which, inside, theme::ink(13.0));
    if pressed {
        app.resume(save.clone());
    }
}
