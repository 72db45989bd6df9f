//! A game's levels, along a winding path.

use std::rc::Rc;

use glam::{Vec2, vec2};

use super::app::App;
use super::replay::ReplayScreen;
use super::road::Road;
use super::{Go, Screen};
use crate::games::levels::{self, Level};
use crate::games::{self, GameDefinition};
use crate::play::save::SaveInfo;
use crate::play::slot::Slot;
use crate::scene::{Color, Music, Rect, atlas as art};
use crate::ui::format::{number, short};
use crate::ui::theme::{self, EDGE, GOLD, INK};
use crate::ui::{BUTTON, Button, Command, Ui};

/// This many levels are open past the furthest that has been won, so that a hard one never bars the way.
const OPEN_AHEAD: usize = 3;
const FAILURES_BEFORE_SOLUTION: u32 = 3;
const PAGE: usize = 20;
const NODE: f32 = 54.0;

pub struct Map {
    game: &'static GameDefinition,
    page: usize,
}

pub fn title(level: &Level, ui: &mut Ui) -> Rc<str> {
    ui.translate(&short(format_args!("level-{}-{}", level.game, level.id)))
}

/// The index of the level after the furthest that has been won.
fn frontier(game: &GameDefinition, app: &App) -> usize {
    levels::of(game.name).iter().rposition(|level| app.progress(game, level).stars > 0).map_or(0, |last| last + 1)
}

pub fn stars_won(game: &GameDefinition, app: &App) -> u64 {
    levels::of(game.name).iter().map(|level| u64::from(app.progress(game, level).stars)).sum()
}

/// Three in a shallow arc, of which `won` are lit.
pub fn draw_stars(center: Vec2, side: f32, won: impl Fn(u8) -> f32, ui: &mut Ui) {
    for (star, across) in (0..).zip([-1.0_f32, 0.0, 1.0]) {
        let place = Rect::square(center + vec2(across, 0.16 * across.abs()) * 0.92 * side, side);
        ui.canvas.shape(art::ICONS_STAR, place, EDGE.mix(INK, 0.15)).turned(0.2 * across);
        ui.canvas.shape(art::ICONS_STAR, place.scaled(1.22 * won(star)), theme::RUST).turned(0.2 * across);
        ui.canvas
            .shape(art::ICONS_STAR, place.scaled(0.92 * won(star)), Color::hex(0xfff0a0).to(GOLD))
            .turned(0.2 * across);
    }
}

/// The level being played, once it has been failed often enough.
pub fn stuck_on(app: &App) -> Option<&'static Level> {
    let playing = app.playing.as_ref()?;
    playing.level().filter(|level| app.progress(playing.game, level).failures >= FAILURES_BEFORE_SOLUTION)
}

pub fn offer_solution(level: &Level, place: Rect, app: &mut App, ui: &mut Ui) {
    if ui.button(place, Button::new("show-solution").with(art::ICONS_BULB))
        && let Ok(table) = games::open_board(level.solution())
    {
        app.open(ReplayScreen::new(table.replay(), SaveInfo::default(), false));
    }
}

impl Map {
    pub fn new(game: &'static GameDefinition, app: &App) -> Self {
        Self { game, page: frontier(game, app).min(levels::of(game.name).len().saturating_sub(1)) / PAGE }
    }

    fn draw_stop(&self, index: usize, center: Vec2, frontier: usize, app: &mut App, ui: &mut Ui) {
        let level = &levels::of(self.game.name)[index];
        let (node, stars, label) =
            (Rect::square(center, NODE), app.progress(self.game, level).stars, number(index as u64 + 1));
        if index >= frontier + OPEN_AHEAD {
            let [edge, surface] = self.game.menu_art.road;
            ui.canvas.disc(center + vec2(0.0, 3.0), 19.0, edge.mix(INK, 0.35));
            ui.canvas.disc(center, 19.0, edge);
            ui.canvas.disc(center, 16.5, surface);
            ui.canvas.shape(art::ICONS_LOCK, Rect::square(center, 19.0), edge);
            return;
        }
        if index == frontier {
            let glow = GOLD.faded(0.55 + 0.45 * ui.pulse(1.4));
            ui.canvas.blur(node.inset(-6.0), 22.0, 9.0, glow);
        }
        let (face, pressed) =
            ui.blank_button(node, Button::new("level").nth(index).labelled(&label).primary(index == frontier));
        ui.canvas.text(&label, face.moved(0.0, if stars > 0 { -3.0 } else { 0.0 }), theme::ink(23.0));
        if stars > 0 {
            draw_stars(node.at(0.5, 0.95), 19.0, |star| f32::from(star < stars), ui);
        }
        if pressed {
            app.play_level(self.game, level);
        }
    }

    fn header(&mut self, mut bar: Rect, app: &mut App, ui: &mut Ui) {
        let (title, count) = (
            super::game_and_mode(self.game.name, Slot::Mode(self.game.level_mode()), ui),
            levels::of(self.game.name).len(),
        );
        if ui.button(bar.cut_left(BUTTON), Button::icon("back", art::ICONS_BACK).shortcut(Command::Back)) {
            app.go = Some(Go::Back);
        }
        let [previous, next] = bar.cut_right(2.0 * BUTTON + 4.0).columns(4.0);
        let (card, total) =
            (bar.inset_by(6.0, 0.0), short(format_args!("{} / {}", stars_won(self.game, app), 3 * count)));
        ui.card(card);
        ui.figure(card, &title, &total, 20.0);
        let star = card.center() + vec2(-theme::ink(20.0).width_of(&total) / 2.0 - 15.0, 8.0);
        ui.canvas.shape(art::ICONS_STAR, Rect::square(star, 19.0), theme::RUST);
        let has_more = (self.page + 1) * PAGE < count;
        self.page += usize::from(ui.button(next, Button::icon("next", art::ICONS_STEP_FORWARD).enabled(has_more)));
        self.page -=
            usize::from(ui.button(previous, Button::icon("previous", art::ICONS_STEP_BACK).enabled(self.page > 0)));
    }
}

impl Screen for Map {
    fn is_sheet(&self) -> bool {
        false
    }

    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        ui.canvas.buffer.music = Music { track: self.game.name, tension: 0.0 };
        let mut room = ui.safe.inset(6.0);
        self.header(room.cut_top(BUTTON).at_most(460.0, BUTTON), app, ui);
        let (first, frontier) = (self.page * PAGE, frontier(self.game, app));
        let count = (levels::of(self.game.name).len() - first).min(PAGE);
        let road = Road::new(room.inset_by(0.0, 0.03 * room.height()), count);
        ui.canvas.use_backdrop(true);
        (self.game.menu_art.scenery)(&mut ui.canvas);
        road.draw(first, &self.game.menu_art, ui);
        ui.canvas.use_backdrop(false);
        (0..count).for_each(|stop| self.draw_stop(first + stop, road.at(stop as f32), frontier, app, ui));
    }
}
