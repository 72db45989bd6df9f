//! Home: the clearing, and a card for each game.

use glam::vec2;

use crate::app::{Action, Actions, AfterLesson, App, HostRequest, Place};
use crate::games::{GAMES, GameDefinition, GameSlot};
use crate::play::save::Save;
use crate::play::slot::Slot;
use crate::scene::tween::{Ease, span};
use crate::scene::{Music, Rect, TextStyle, atlas as art};
use crate::screens::parts::text;
use crate::screens::screen::Screen;
use crate::ui::format::number;
use crate::ui::{BUTTON, Button, Command, Input, Ui};
use crate::views::common::landscape::{self, Light};

const GAP: f32 = 10.0;

pub struct HomeScreen;

impl Screen for HomeScreen {
    fn place(&self, _: &App) -> Place {
        Place::Home
    }

    fn input(&mut self, input: &Input, app: &mut App, _: &mut Ui) -> bool {
        if input.command() == Some(Command::Back) {
            app.ask_host(HostRequest::Leave);
        }
        false
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        draw_scenery(ui);
        let wide = ui.is_wide();
        let mut room = ui.safe.inset(12.0).at_most(if wide { 980.0 } else { 440.0 }, if wide { 560.0 } else { 800.0 });
        let logo = room.cut_top(room.height() * if wide { 0.22 } else { 0.14 });
        let logo = logo.at_most(380.0, logo.height() - GAP).fit(art::LOGO_WORDMARK.aspect());
        ui.canvas.picture(art::LOGO_WORDMARK, logo);

        let bar = room.cut_bottom(BUTTON + 4.0);
        room.cut_bottom(GAP + 4.0);
        let dailies = room.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON);
        if !wide {
            draw_ribbon(room.cut_bottom(20.0).moved(0.0, 6.0), ui);
        }
        let to_continue = app.save_data.latest_to_continue();
        let tools_width = 3.0 * (BUTTON + 4.0) + 2.0 * GAP;
        let mut bar = bar.at_most(tools_width + if to_continue.is_some() { 300.0 } else { 0.0 }, bar.height());
        let tools = bar.cut_right(tools_width);
        bar.cut_right(GAP);
        if let Some(save) = to_continue {
            draw_continue(bar, save, app, ui, actions);
        }
        for (index, game) in GAMES.iter().enumerate() {
            let delay = 0.1 * index as f32;
            let arrival = Ease::OVERSHOOT.at(span(ui.progress(ui.layer_age(), 0.55), delay, delay + 0.55));
            let saved = ui.canvas.shifted(vec2(0.0, 24.0 * ui.motion() * (1.0 - arrival)), arrival.min(1.0));
            draw_card(card_place(room, index, wide), game, app, ui, actions);
            ui.canvas.restore(saved);
        }
        for (index, game) in GAMES.iter().enumerate() {
            let card = card_place(room, index, wide);
            let under_card = Rect::new(card.min.x, card.max.y + GAP - 2.0, card.width(), BUTTON);
            let place = if wide { under_card } else { dailies.cell(index, [GAMES.len(), 1], 5.0) };
            draw_daily(place, game, app, ui, actions);
        }
        draw_tools(tools, ui, actions);
    }
}

fn draw_scenery(ui: &mut Ui) {
    ui.canvas.buffer.music = Music { track: "home", tension: 0.0 };
    let horizon = landscape::natural_horizon(ui.canvas.screen());
    let light = Light::of_home(ui.theme());
    ui.canvas.use_backdrop(true);
    landscape::draw(&mut ui.canvas, light, horizon);
    ui.canvas.use_backdrop(false);
}

/// One row on a wide screen. On a tall one, two columns, with an odd card out across the top.
fn card_place(room: Rect, index: usize, wide: bool) -> Rect {
    let count = GAMES.len();
    if wide {
        return room.at_most(count as f32 * 290.0, 250.0).cell(index, [count, 1], GAP);
    }
    let rows = count.div_ceil(2);
    let odd = count % 2;
    let room = room.at_most(room.width(), rows as f32 * 290.0);
    if index < odd { room.cell(0, [1, rows], GAP) } else { room.cell(index + odd, [2, rows], GAP) }
}

/// The heading of the row of daily deals.
fn draw_ribbon(row: Rect, ui: &mut Ui) {
    let words = ui.translate("todays-games");
    let style = TextStyle::new(14.0, ui.theme().light);
    let ribbon = row.at_most(style.width_of(&words) + 40.0, row.height());
    ui.canvas.panel(ribbon, 10.0, ui.theme().shade.faded(0.85));
    ui.canvas.text(&words, ribbon, style);
}

fn draw_card(rect: Rect, game: &'static GameDefinition, app: &App, ui: &mut Ui, actions: &mut Actions) {
    let theme = ui.theme();
    let name = ui.translate_name("game", game.name);
    let (face, pressed) = ui.blank_button(rect, Button::new("game").named(game.name).labelled(&name));
    let has_two_lines = rect.size().min_element() > 140.0;
    let mut picture = face.inset(6.0);
    let mut caption = picture.cut_bottom(if has_two_lines { 48.0 } else { 28.0 }).inset_by(3.0, 0.0);
    (game.menu_art.card)(picture, ui);
    let mode = game.first_mode();
    if let Some(rank) = app.best_rank(GameSlot { game, slot: Slot::Mode(mode) }).filter(|rank| *rank != 0) {
        draw_best(picture, &text::figure(mode, rank), ui);
    }
    caption.cut_top(3.0);
    ui.canvas.text(&name, caption.cut_top(26.0), theme.text_style(21.0));
    if has_two_lines {
        let about = ui.translate_name("about", game.name);
        ui.canvas.text(&about, caption, theme.soft_style(14.0));
    }
    if pressed && app.has_seen(game.name) {
        actions.open(Place::Modes { game, for_bot: false });
    } else if pressed {
        actions.open(Place::Lesson { game, turns_done: 0, then: AfterLesson::Modes });
    }
}

/// In the corner of a card's picture.
fn draw_best(picture: Rect, best: &str, ui: &mut Ui) {
    let theme = ui.theme();
    let style = theme.text_style(13.0);
    let width = (style.width_of(best) + 32.0).min(picture.width() - 8.0);
    let mut pill = Rect::new(picture.min.x + 4.0, picture.min.y + 4.0, width, 21.0);
    ui.canvas.panel(pill, 10.5, theme.surface);
    ui.canvas.shape(art::ICONS_TROPHY, Rect::square(pill.cut_left(22.0).at(0.6, 0.5), 15.0), theme.icon);
    ui.canvas.text(best, pill.inset_by(3.0, 0.0), style);
}

/// Today's deal, with a tick once it is done, or the streak that it would extend.
fn draw_daily(rect: Rect, game: &'static GameDefinition, app: &App, ui: &mut Ui, actions: &mut Actions) {
    let theme = ui.theme();
    let slot = GameSlot::daily(game);
    let is_done = app.standing(slot).days.contains(&app.today());
    let streak = app.streak(game);
    let label = text::game_and_mode(slot, ui);
    let (face, pressed) =
        ui.blank_button(rect, Button::new("daily").named(game.name).labelled(&label).selected(is_done));
    let name = if ui.is_wide() { ui.translate("mode-daily") } else { ui.translate_name("game", game.name) };
    let mut inside = face.inset_by(3.0, 4.0);
    ui.canvas.text(&name, inside.cut_bottom(16.0), theme.text_style(13.0));
    let icon = if is_done {
        art::ICONS_CHECK
    } else if streak > 0 {
        art::ICONS_FLAME
    } else {
        art::ICONS_CALENDAR
    };
    let count = if streak > 0 { number(streak) } else { Default::default() };
    let mut top = inside.at_most(21.0 + theme.text_style(15.0).width_of(&count), inside.height());
    ui.canvas.shape(icon, Rect::square(top.cut_left(20.0).center(), 19.0), theme.icon);
    if streak > 0 {
        ui.canvas.text(&count, top, theme.text_style(15.0));
    }
    if pressed && app.has_seen(game.name) {
        actions.push(Action::Choose(slot));
    } else if pressed {
        actions.open(Place::Lesson { game, turns_done: 0, then: AfterLesson::Daily });
    }
}

fn draw_continue(rect: Rect, save: &Save, app: &App, ui: &mut Ui, actions: &mut Actions) {
    let Ok(game) = GameDefinition::named(&save.header.game) else { return };
    let theme = ui.theme();
    let label = ui.translate("continue");
    let which = text::game_and_day(GameSlot { game, slot: save.slot }, &save.info.origin, app.today(), ui);
    let (face, pressed) = ui.blank_button(rect, Button::new("continue").labelled(&label).primary(true));
    let mut inside = face.at_most(face.width().min(170.0) - 12.0, 38.0);
    ui.canvas.shape(art::ICONS_PLAY, Rect::square(inside.cut_left(26.0).center(), 26.0), theme.text);
    ui.canvas.text(&label, inside.cut_top(23.0), theme.text_style(20.0));
    ui.canvas.text(&which, inside, theme.text_style(13.0));
    if pressed {
        actions.push(Action::Resume(save.record(), save.info.clone()));
    }
}

fn draw_tools(row: Rect, ui: &mut Ui, actions: &mut Actions) {
    let [records, paste, settings] = row.columns(GAP);
    if ui.button(records, Button::icon("records", art::ICONS_TROPHY)) {
        actions.open(Place::Records(None));
    }
    if ui.button(paste, Button::icon("paste-link", art::ICONS_PASTE)) {
        actions.push(Action::AskHost(HostRequest::Paste));
    }
    if ui.button(settings, Button::icon("settings", art::ICONS_SETTINGS)) {
        actions.open(Place::Settings);
    }
}
