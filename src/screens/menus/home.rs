//! Home: the player's clearing, a card for each game, and one for today's challenges.

use glam::vec2;

use crate::app::{Action, Actions, AfterLesson, App, ClearingPage, HostRequest, Place};
use crate::games::{GAMES, GameDefinition, GameSlot};
use crate::play::save::Save;
use crate::scene::tween::{Ease, span};
use crate::scene::{Color, Hue, Music, Rect, TextStyle, atlas as art};
use crate::screens::parts::clearing::{self, Things};
use crate::screens::parts::{emblem, text};
use crate::screens::screen::Screen;
use crate::ui::format::number;
use crate::ui::{BUTTON, Button, Command, Input, Ui};

const GAP: f32 = 8.0;
const TOOL_GAP: f32 = 5.0;
const CARDS: usize = 6;

#[derive(Default)]
pub struct HomeScreen {
    /// What stood in the clearing when it was last drawn.
    things: Option<Things>,
    /// The latest to come, and when.
    arrivals: (Things, f64),
}

struct Layout {
    logo: Rect,
    clearing: Rect,
    cards: Rect,
    grid: [usize; 2],
    bar: Rect,
}

impl Layout {
    fn of(ui: &Ui) -> Self {
        let is_wide = ui.is_wide();
        let mut room = ui.safe.inset(10.0).at_most(if is_wide { 1000.0 } else { 460.0 }, f32::MAX);
        let bar = room.cut_bottom(BUTTON + 4.0);
        room.cut_bottom(GAP + 2.0);
        let (grid, height) = match is_wide {
            true => ([CARDS, 1], (0.3 * room.height()).clamp(92.0, 160.0)),
            false => ([CARDS / 2, 2], (0.42 * room.height()).min(330.0)),
        };
        let cards = room.cut_bottom(height);
        room.cut_bottom(GAP + 6.0);
        let mut sky = room;
        let logo =
            sky.cut_top((0.22 * room.height()).min(96.0)).at_most(300.0, f32::MAX).fit(art::LOGO_WORDMARK.aspect());
        room.cut_top(0.7 * logo.height());
        let clearing =
            Rect::standing(room.at(0.5, 1.0), room.size().min(vec2(3.2 * room.height(), 0.85 * room.width())));
        Self { logo, clearing, cards, grid, bar }
    }
}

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
        let Layout { logo, clearing, cards, grid, bar } = Layout::of(ui);
        ui.canvas.buffer.music = Music { track: "home", tension: 0.0 };
        self.draw_clearing(clearing, app, ui);
        ui.canvas.picture(art::LOGO_WORDMARK, logo);

        let to_continue = app.save_data.latest_to_continue();
        let tools_width = 4.0 * BUTTON + 3.0 * TOOL_GAP;
        let mut bar = bar.at_most(tools_width + if to_continue.is_some() { 300.0 } else { 40.0 }, bar.height());
        if let Some(save) = to_continue {
            draw_continue(bar.cut_left(bar.width() - tools_width - TOOL_GAP), save, app, ui, actions);
            bar.cut_left(TOOL_GAP);
        }
        for index in 0..CARDS {
            let delay = 0.08 * index as f32;
            let arrival = Ease::OVERSHOOT.at(span(ui.progress(ui.layer_age(), 0.55), delay, delay + 0.55));
            let saved = ui.canvas.shifted(vec2(0.0, 24.0 * ui.motion() * (1.0 - arrival)), arrival.min(1.0));
            match GAMES.get(index) {
                Some(game) => draw_game(cards.cell(index, grid, GAP), game, app, ui, actions),
                None => draw_today(cards.cell(index, grid, GAP), app, ui, actions),
            }
            ui.canvas.restore(saved);
        }
        draw_tools(bar, ui, actions);
    }
}

impl HomeScreen {
    fn draw_clearing(&mut self, place: Rect, app: &App, ui: &mut Ui) {
        let things = clearing::things_of(app);
        // What was there at the launch is no news.
        let before = self.things.replace(things).filter(|_| ui.layer_age() > 1.0).unwrap_or(things);
        if things & !before != 0 {
            self.arrivals = (things & !before, ui.clock.now);
        }
        ui.canvas.use_backdrop(true);
        clearing::draw(place, things, app, ui);
        ui.canvas.use_backdrop(false);
        if let (arrivals @ 1.., since) = self.arrivals {
            clearing::draw_arrivals(place, arrivals, ui.clock.now - since, ui);
        }
    }
}

/// Draws a card and its words. Returns the room for its picture, and whether it was pressed.
fn draw_card(rect: Rect, button: Button, [name, about]: [&str; 2], ui: &mut Ui) -> (Rect, bool) {
    let theme = ui.theme();
    let (face, pressed) = ui.blank_button(rect, button);
    let has_about = rect.height() > 130.0;
    let mut picture = face.inset(5.0);
    let mut caption = picture.cut_bottom(if has_about { 53.0 } else { 25.0 });
    caption.cut_top(2.0);
    ui.canvas.text(name, caption.cut_top(23.0), theme.text_style(20.0));
    if has_about {
        ui.canvas.paragraph(about, caption.inset_by(0.0, -1.0), theme.soft_style(12.0));
    }
    (picture, pressed)
}

fn draw_game(rect: Rect, game: &'static GameDefinition, app: &App, ui: &mut Ui, actions: &mut Actions) {
    let [name, about] = ["game", "about"].map(|prefix| ui.translate_name(prefix, game.name));
    let (picture, pressed) = draw_card(rect, Button::new("game").named(game.name).labelled(&name), [&name, &about], ui);
    emblem::draw_game(game, picture, ui);
    if pressed && app.has_seen(game.name) {
        actions.open(Place::Modes { game, for_bot: false });
    } else if pressed {
        actions.open(Place::Lesson { game, turns_done: 0, then: AfterLesson::Modes });
    }
}

/// The streak if there is one, over a lamp for each challenge that is lit once it is won.
fn draw_today(rect: Rect, app: &App, ui: &mut Ui, actions: &mut Actions) {
    let theme = ui.theme();
    let [name, about] = ["mode-today", "about-today"].map(|key| ui.translate(key));
    let streak = Some(app.streak()).filter(|streak| *streak > 0);
    let value = streak.map(|days| ui.translate_count("streak", days));
    let button = Button::new("today").labelled(&name).value(value.as_deref().unwrap_or_default());
    let (mut picture, pressed) = draw_card(rect, button, [&name, &about], ui);
    let color = theme.badge(Hue::Red);
    ui.canvas.panel(picture, 11.0, color.to(color.mix(theme.shade, 0.3)));
    let lamps = picture.cut_bottom(0.3 * picture.height()).inset_by(8.0, 0.0).at_most(110.0, f32::MAX);
    for (index, game) in GAMES.iter().enumerate() {
        let is_won = app.result_on(game, app.today()).is_some();
        let lamp = Rect::square(lamps.cell(index, [GAMES.len(), 1], 0.0).at(0.5, 0.4), 12.0);
        match is_won {
            true => ui.canvas.disc(lamp.center(), 6.5, theme.star),
            false => ui.canvas.outline(lamp, 6.0, 1.5, theme.light.faded(0.7)),
        }
    }
    let side = (0.72 * picture.height()).min(42.0);
    let style = TextStyle::new(0.85 * side, Color::WHITE);
    let streak = streak.map(number);
    let mut line = picture
        .inset_by(4.0, 0.0)
        .at_most(side + streak.map_or(0.0, |streak| style.width_of(&streak) + 2.0), side)
        .moved(0.0, 3.0);
    match streak {
        Some(streak) => {
            ui.canvas.shape(art::ICONS_FLAME, line.cut_left(side), theme.star);
            ui.canvas.text(&streak, line, style);
        }
        None => _ = ui.canvas.shape(art::ICONS_CALENDAR, line, theme.light),
    }
    if pressed {
        actions.open(Place::Today(None));
    }
}

fn draw_continue(rect: Rect, save: &Save, app: &App, ui: &mut Ui, actions: &mut Actions) {
    let Ok(game) = GameDefinition::named(&save.header.game) else { return };
    let theme = ui.theme();
    let label = ui.translate("continue");
    let which = text::game_and_day(GameSlot { game, slot: save.slot }, &save.info.origin, app.today(), ui);
    let (face, pressed) = ui.blank_button(rect, Button::new("continue").labelled(&label).primary(true));
    let mut inside = face.at_most(face.width().min(170.0) - 12.0, 38.0);
    if inside.width() > 130.0 {
        ui.canvas.shape(art::ICONS_PLAY, Rect::square(inside.cut_left(26.0).center(), 26.0), theme.text);
    }
    ui.canvas.text(&label, inside.cut_top(23.0), theme.text_style(20.0));
    ui.canvas.text(&which, inside, theme.text_style(13.0));
    if pressed {
        actions.push(Action::Resume(save.record(), save.info.clone()));
    }
}

fn draw_tools(row: Rect, ui: &mut Ui, actions: &mut Actions) {
    let [clearing, records, paste, settings] = row.columns(TOOL_GAP);
    if ui.button(clearing, Button::icon("earned", art::ICONS_LEAF)) {
        actions.open(Place::Clearing(ClearingPage::Growth));
    }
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
