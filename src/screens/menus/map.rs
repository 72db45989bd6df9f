//! A game's levels, along a winding road.

use glam::{Vec2, vec2};

use super::road::Road;
use crate::app::{Action, Actions, App, Go, Place, ReplayKind};
use crate::games::levels::{self, Level};
use crate::games::{GameDefinition, GameSlot};
use crate::play::save::SaveInfo;
use crate::scene::{Music, NewNode, NodeId, NodeState, Rect, Role, atlas as art};
use crate::screens::parts::{stars, text};
use crate::screens::screen::Screen;
use crate::ui::format::{number, short};
use crate::ui::{BUTTON, Button, Command, Ui};
use crate::views::RoadColors;

/// This many levels are open past the furthest that has been won, so that a hard one never bars the way.
const OPEN_AHEAD: usize = 3;
const LEVELS_A_PAGE: usize = 20;
const STOP_SIDE: f32 = 54.0;
const PAGE_BUTTON_WIDTH: f32 = 54.0;

pub struct MapScreen {
    game: &'static GameDefinition,
    levels: &'static [Level],
    page: usize,
    /// The level chosen is for the bot, which may play any.
    for_bot: bool,
}

impl Screen for MapScreen {
    fn place(&self, _: &App) -> Place {
        Place::Map { game: self.game, page: Some(self.page), for_bot: self.for_bot }
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        ui.canvas.buffer.music = Music { track: self.game.name, tension: 0.0 };
        let mut room = ui.safe.inset(6.0);
        self.draw_header(room.cut_top(BUTTON).at_most(460.0, BUTTON), app, ui, actions);
        let first = self.page * LEVELS_A_PAGE;
        let count = (self.levels.len() - first).min(LEVELS_A_PAGE);
        let road = Road::new(room.inset_by(0.0, 0.03 * room.height()), count);
        ui.canvas.use_backdrop(true);
        (self.game.menu_art.scenery)(&mut ui.canvas);
        road.draw(first, &self.game.menu_art, ui);
        ui.canvas.use_backdrop(false);
        let frontier = self.frontier(app);
        for index in first..first + count {
            let center = road.at((index - first) as f32);
            let level = &self.levels[index];
            // A link or a file can begin a level that lies further on.
            let is_open = index < frontier + OPEN_AHEAD || app.level_in_progress(self.game, level).is_some();
            if !is_open && !self.for_bot {
                self.draw_locked_stop(index, center, ui);
            } else if self.draw_open_stop(index, center, index == frontier, app, ui) {
                actions.push(match self.for_bot {
                    true => Action::Go(Go::Open(Place::replay(level.start(), &SaveInfo::default(), ReplayKind::Bot))),
                    false => Action::PlayLevel(self.game, level),
                });
            }
        }
    }
}

impl MapScreen {
    pub fn new(game: &'static GameDefinition, page: Option<usize>, for_bot: bool, app: &App) -> Self {
        let mut map = Self { game, levels: levels::of(game.name), page: 0, for_bot };
        map.page = page.unwrap_or(map.frontier(app) / LEVELS_A_PAGE).min(map.last_page());
        map
    }

    fn last_page(&self) -> usize {
        self.levels.len().saturating_sub(1) / LEVELS_A_PAGE
    }

    /// The index of the level after the furthest that has been won.
    fn frontier(&self, app: &App) -> usize {
        let furthest = self.levels.iter().rposition(|level| app.stars_of(self.game, level) > 0);
        furthest.map_or(0, |index| index + 1)
    }

    fn draw_header(&mut self, mut bar: Rect, app: &App, ui: &mut Ui, actions: &mut Actions) {
        if ui.button(bar.cut_left(BUTTON), Button::icon("back", art::ICONS_BACK).shortcut(Command::Back)) {
            actions.go(Go::Back);
        }
        let [previous, next] = bar.cut_right(2.0 * PAGE_BUTTON_WIDTH + 4.0).columns(4.0);
        let card = bar.inset_by(6.0, 0.0);
        let title =
            if self.for_bot { ui.translate("watch-bot") } else { text::game_and_mode(GameSlot::levels(self.game), ui) };
        let total = short(format_args!("{} / {}", app.stars_won(self.game), 3 * self.levels.len()));
        ui.card(card);
        ui.figure(card, &title, &total, 20.0);
        let star = card.center() + vec2(-ui.theme().text_style(20.0).width_of(&total) / 2.0 - 15.0, 8.0);
        ui.canvas.shape(art::ICONS_STAR, Rect::square(star, 19.0), ui.theme().icon);
        if ui.button(next, Button::icon("next", art::ICONS_STEP_FORWARD).enabled(self.page < self.last_page())) {
            self.page += 1;
        }
        if ui.button(previous, Button::icon("previous", art::ICONS_STEP_BACK).enabled(self.page > 0)) {
            self.page -= 1;
        }
    }

    fn draw_locked_stop(&self, index: usize, center: Vec2, ui: &mut Ui) {
        let RoadColors { edge, surface } = (self.game.menu_art.road)(ui.theme());
        ui.canvas.disc(center + vec2(0.0, 3.0), 19.0, edge.mix(ui.theme().shade, 0.35));
        ui.canvas.disc(center, 19.0, edge);
        ui.canvas.disc(center, 16.5, surface);
        ui.canvas.shape(art::ICONS_LOCK, Rect::square(center, 19.0), edge);
        let name = text::level_number(index, ui);
        let node = NewNode::new(NodeId::new("level").nth(index + 1), Role::Button, Rect::square(center, STOP_SIDE));
        ui.canvas.add_node(node.name(&name).state(NodeState { disabled: true, ..NodeState::default() }));
    }

    /// Returns whether it was pressed.
    fn draw_open_stop(&self, index: usize, center: Vec2, is_next: bool, app: &App, ui: &mut Ui) -> bool {
        let theme = ui.theme();
        let stop = Rect::square(center, STOP_SIDE);
        let won = app.stars_of(self.game, &self.levels[index]);
        let is_in_progress = app.level_in_progress(self.game, &self.levels[index]).is_some();
        if is_next {
            let glow = theme.highlight.faded(0.55 + 0.45 * ui.pulse(1.4));
            ui.canvas.blur(stop.inset(-6.0), 22.0, 9.0, glow);
        }
        let name =
            ui.translate_count(if is_in_progress { "level-in-progress" } else { "level-number" }, index as u64 + 1);
        let (face, pressed) =
            ui.blank_button(stop, Button::new("level").nth(index + 1).labelled(&name).primary(is_next));
        let lift = if won > 0 { 3.0 } else { 0.0 };
        ui.canvas.text(&number(index as u64 + 1), face.moved(0.0, -lift), theme.text_style(23.0));
        if won > 0 {
            stars::draw(stop.at(0.5, 0.95), 19.0, |star| f32::from(star < won), ui);
        }
        if is_in_progress {
            let corner = stop.at(0.93, 0.07);
            ui.canvas.disc(corner, 13.0, theme.light);
            ui.canvas.disc(corner, 11.0, theme.shade);
            ui.canvas.shape(art::ICONS_PAUSE, Rect::square(corner, 14.0), theme.light);
        }
        pressed
    }
}
