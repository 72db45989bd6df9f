//! A game's levels, along a winding path.

use std::rc::Rc;

use glam::{Vec2, vec2};

use super::app::App;
use super::replay::ReplayScreen;
use super::{Go, Screen};
use crate::games::levels::{self, Level};
use crate::games::{self, Game};
use crate::play::save::Tag;
use crate::scene::{Color, Paint, Rect, atlas as art};
use crate::ui::format::{number, short};
use crate::ui::theme::{self, EDGE, GOLD, INK};
use crate::ui::{Button, Ui};

/// This many levels are open past the furthest that has been won, so that a hard one never bars the way.
const OPEN_AHEAD: usize = 3;
const FAILURES_BEFORE_SOLUTION: u32 = 3;
const PAGE: usize = 20;
const NODE: f32 = 48.0;

pub struct Map {
    game: &'static Game,
    page: usize,
}

pub fn title(level: &Level, ui: &mut Ui) -> Rc<str> {
    ui.say(&short(format_args!("level-{}-{}", level.game, level.id)))
}

/// The index of the level after the furthest that has been won.
fn frontier(game: &Game, app: &App) -> usize {
    levels::of(game.name).iter().rposition(|level| app.progress(game, level).stars > 0).map_or(0, |last| last + 1)
}

pub fn stars_won(game: &Game, app: &App) -> u64 {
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
        && let Ok(table) = games::lay_table(level.solution())
    {
        app.open(ReplayScreen::new(table.replay(), Tag::default(), false));
    }
}

impl Map {
    pub fn new(game: &'static Game, app: &App) -> Self {
        Self { game, page: frontier(game, app).min(levels::of(game.name).len().saturating_sub(1)) / PAGE }
    }

    fn draw_path(&self, meadow: Rect, columns: usize, app: &mut App, ui: &mut Ui) {
        let (all, frontier) = (levels::of(self.game.name), frontier(self.game, app));
        let place = |step: usize| {
            let (row, along) = (step / columns, step % columns);
            let column = if row % 2 == 0 { along } else { columns - 1 - along };
            let sway = vec2(0.0, if along % 2 == 0 { -3.0 } else { 3.0 });
            meadow.inset(4.0).cell(row * columns + column, [columns, PAGE.div_ceil(columns)], 0.0).center() + sway
                - vec2(0.0, 4.0)
        };
        let shown = all.iter().enumerate().skip(self.page * PAGE).take(PAGE);
        ui.canvas.panel(meadow, 18.0, Paint::hex(0xc9ec9a, 0x8fce7a));
        for [across, down, kind] in (0..22).map(|index| crate::views::scatter(index + 7 * self.page as u32)) {
            let (shape, color) = if kind < 0.35 {
                (art::SCENERY_FLOWER, theme::PAPER)
            } else {
                (art::SCENERY_TUFT_A, Color::hex(0x6cb861))
            };
            ui.canvas.shape(
                shape,
                Rect::around(meadow.inset(16.0).at(across, down), vec2(shape.aspect(), 1.0) * 17.0),
                color,
            );
        }
        for (width, color) in [(19.0, Color::hex(0xc9a56b)), (14.0, Color::hex(0xf6e2b4))] {
            (1..shown.len()).for_each(|step| ui.canvas.line(place(step - 1), place(step), width, color));
        }
        for (index, level) in shown {
            let (node, stars) = (Rect::square(place(index % PAGE), NODE), app.progress(self.game, level).stars);
            let (label, is_open) = (number(index as u64 + 1), index < frontier + OPEN_AHEAD);
            let button = Button::new("level").nth(index).saying(&label).primary(index == frontier).enabled(is_open);
            let (face, pressed) = ui.blank_button(node, button);
            if is_open {
                ui.canvas.text(&label, face.moved(0.0, if stars > 0 { -3.0 } else { 0.0 }), theme::ink(21.0));
            } else {
                ui.canvas.shape(art::ICONS_LOCK, Rect::square(face.center(), 22.0), EDGE.mix(INK, 0.3));
            }
            if stars > 0 {
                draw_stars(node.at(0.5, 0.95), 17.0, |star| f32::from(star < stars), ui);
            }
            if pressed {
                app.play_level(self.game, level);
            }
        }
    }
}

impl Screen for Map {
    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        let (title, low, count) = (
            super::game_and_mode(self.game.name, self.game.level_slot(), ui),
            ui.is_low(),
            levels::of(self.game.name).len(),
        );
        let (mut room, closed) = ui.sheet(if low { vec2(560.0, 270.0) } else { vec2(340.0, 480.0) }, &title);
        let bar = room.cut_bottom(52.0).cut_bottom(46.0);
        self.draw_path(room, if low { 7 } else { 4 }, app, ui);
        let total = short(format_args!("{} / {}", stars_won(self.game, app), 3 * count));
        self.page = super::records::stepper(bar, 1, &total, self.page, count.div_ceil(PAGE), ui).unwrap_or(self.page);
        let star = bar.center() - vec2(theme::ink(18.0).width_of(&total) / 2.0 + 22.0, 0.0);
        ui.canvas.shape(art::ICONS_STAR, Rect::square(star, 22.0), theme::RUST);
        if closed {
            app.go = Some(Go::Back);
        }
    }
}
