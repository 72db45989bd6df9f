//! Home: the clearing, and a card for each game.

use glam::vec2;

use super::app::App;
use super::lesson::Lesson;
use super::modes::Modes;
use super::records::Records;
use super::settings_sheet::SettingsSheet;
use super::{HostRequest, Request, Screen, game_and_mode, result_text};
use crate::games::{GAMES, GameDefinition};
use crate::play::daily;
use crate::play::slot::Slot;
use crate::scene::tween::{Ease, span};
use crate::scene::{Music, Rect, TextStyle, atlas as art};
use crate::ui::format::number;
use crate::ui::{BUTTON, Button, Command, Input, Ui, theme};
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
        let wide = ui.is_wide();
        let mut room = ui.safe.inset(12.0).at_most(if wide { 980.0 } else { 440.0 }, if wide { 560.0 } else { 800.0 });
        let logo = room.cut_top(room.height() * if wide { 0.22 } else { 0.14 });
        ui.canvas
            .picture(art::LOGO_WORDMARK, logo.at_most(380.0, logo.height() - GAP).fit(art::LOGO_WORDMARK.aspect()));

        let mut bar = room.cut_bottom(BUTTON + 4.0);
        room.cut_bottom(GAP + 4.0);
        let dailies = room.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON);
        if !wide {
            let (words, style) = (ui.translate("todays-games"), TextStyle::new(14.0, theme::PAPER));
            let ribbon = room.cut_bottom(20.0).moved(0.0, 6.0).at_most(style.width_of(&words) + 40.0, 20.0);
            ui.canvas.panel(ribbon, 10.0, theme::INK.faded(0.85));
            ui.canvas.text(&words, ribbon, style);
        }
        let resumable = app.save_data.latest_in_progress().is_some();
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
            let saved = ui.canvas.shifted(vec2(0.0, 24.0 * ui.motion() * (1.0 - arrival)), arrival.min(1.0));
            card(rect, index, game, app, ui);
            ui.canvas.restore(saved);
        }
        for (index, game) in GAMES.iter().enumerate() {
            let card = card_place(room, index, wide);
            let under_card = Rect::new(card.min.x, card.max.y + GAP - 2.0, card.width(), BUTTON);
            daily_button(
                if wide { under_card } else { dailies.cell(index, [GAMES.len(), 1], 5.0) },
                index,
                game,
                wide,
                app,
                ui,
            );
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

fn card(rect: Rect, index: usize, game: &'static GameDefinition, app: &mut App, ui: &mut Ui) {
    let (name, line) = (ui.translate_name("game", game.name), ui.translate_name("about", game.name));
    let (face, pressed) = ui.blank_button(rect, Button::new("game").nth(index).labelled(&name));
    let mut picture = face.inset(6.0);
    let mut caption =
        picture.cut_bottom(if rect.size().min_element() > 140.0 { 48.0 } else { 28.0 }).inset_by(3.0, 0.0);
    (game.menu_art.card)(picture, ui);
    // The best result in the game's first mode.
    let mode = game.first_mode();
    if let Some(rank) =
        app.save_data.profile().best(game.name, Slot::Mode(mode)).and_then(|best| best.rank).filter(|rank| *rank != 0)
    {
        let (best, style) = (result_text(mode, rank), theme::ink(13.0));
        let mut pill = Rect::new(
            picture.min.x + 4.0,
            picture.min.y + 4.0,
            (style.width_of(&best) + 32.0).min(picture.width() - 8.0),
            21.0,
        );
        ui.canvas.panel(pill, 10.5, theme::PAPER);
        ui.canvas.shape(art::ICONS_TROPHY, Rect::square(pill.cut_left(22.0).at(0.6, 0.5), 15.0), theme::RUST);
        ui.canvas.text(&best, pill.inset_by(3.0, 0.0), style);
    }
    caption.cut_top(3.0);
    ui.canvas.text(&name, caption.cut_top(26.0), theme::ink(21.0));
    if caption.height() > 0.0 {
        ui.canvas.text(&line, caption, theme::soft(14.0));
    }
    if pressed {
        Lesson::before(game, app, move |app| app.open(Modes::new(game)));
    }
}

/// Today's deal, with a tick once it is done, or the streak that it would extend.
fn daily_button(rect: Rect, index: usize, game: &'static GameDefinition, under_card: bool, app: &mut App, ui: &mut Ui) {
    let days = &app.save_data.profile().standing(game.name, Slot::Daily).days;
    let (done, streak, label) =
        (days.contains(&app.today()), daily::streak(days, app.today()), game_and_mode(game.name, Slot::Daily, ui));
    let (face, pressed) = ui.blank_button(rect, Button::new("mode-daily").nth(index).labelled(&label).selected(done));
    let name = if under_card { ui.translate("mode-daily") } else { ui.translate_name("game", game.name) };
    let mut inside = face.inset_by(3.0, 4.0);
    ui.canvas.text(&name, inside.cut_bottom(16.0), theme::ink(13.0));
    let icon = if done {
        art::ICONS_CHECK
    } else if streak > 0 {
        art::ICONS_FLAME
    } else {
        art::ICONS_CALENDAR
    };
    let count = if streak > 0 { number(streak) } else { Default::default() };
    let mut top = inside.at_most(21.0 + theme::ink(15.0).width_of(&count), inside.height());
    ui.canvas.shape(icon, Rect::square(top.cut_left(20.0).center(), 19.0), theme::RUST);
    if streak > 0 {
        ui.canvas.text(&count, top, theme::ink(15.0));
    }
    if pressed {
        Lesson::before(game, app, move |app| app.choose(game, Slot::Daily));
    }
}

fn continue_button(rect: Rect, app: &mut App, ui: &mut Ui) {
    let Some(save) = app.save_data.latest_in_progress() else { return };
    let (label, which) = (ui.translate("continue"), game_and_mode(&save.record.game, save.slot, ui));
    let (face, pressed) = ui.blank_button(rect, Button::new("continue").labelled(&label).primary(true));
    let mut inside = face.at_most(face.width().min(170.0) - 12.0, 38.0);
    ui.canvas.shape(art::ICONS_PLAY, Rect::square(inside.cut_left(26.0).center(), 26.0), theme::INK);
    ui.canvas.text(&label, inside.cut_top(23.0), theme::ink(20.0));
    ui.canvas.text(&which, inside, theme::ink(13.0));
    if pressed {
        app.resume(save.clone());
    }
}
