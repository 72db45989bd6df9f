//! A game's modes.

use std::rc::Rc;

use glam::vec2;

use super::race;
use crate::app::{Action, Actions, App, DraftId, Exercise, Go, Place};
use crate::games::{GameDefinition, GameSlot};
use crate::play::slot::Slot;
use crate::rules::Source;
use crate::scene::atlas::{self as art, Shape};
use crate::scene::{Rect, TextStyle};
use crate::screens::parts::{emblem, medal, text};
use crate::screens::screen::Screen;
use crate::ui::format::{Short, number};
use crate::ui::{Button, Column, Ui};

const GAP: f32 = 7.0;
const SIDE_BUTTON: f32 = 60.0;

pub struct ModesSheet {
    pub game: &'static GameDefinition,
    /// The next mode chosen is for the bot to play.
    pub for_bot: bool,
}

impl Screen for ModesSheet {
    fn place(&self, _: &App) -> Place {
        Place::Modes { game: self.game, for_bot: self.for_bot }
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let columns = if ui.is_wide() { 2 } else { 1 };
        let title = if self.for_bot { ui.translate("watch-which") } else { ui.translate_name("game", self.game.name) };
        let closed = ui.sheet(&title, columns as f32 * 332.0, |column, ui| {
            if let Some(mut banner) = column.optional_row(132.0) {
                banner.cut_bottom(12.0);
                (self.game.menu_art.card)(banner, ui);
            }
            let spare = self.draw_modes(column, columns, app, ui, actions);
            let mut row = spare.unwrap_or_else(|| column.row(if ui.is_wide() { 46.0 } else { 58.0 }));
            if app.save_data.deck().to_learn(self.game.name).next().is_some() {
                draw_practice(row.cut_right(SIDE_BUTTON + GAP).cut_right(SIDE_BUTTON), self.game, app, ui, actions);
            }
            let [rules, race, watch] = ui.places_for(["rules", "race", "watch-bot"], row, GAP);
            if let Some(slot) = race::modes_of(self.game).next()
                && ui.button(race, Button::new("race").with(art::ICONS_GHOST))
            {
                actions.open(Place::Race(slot));
            }
            if ui.button(rules, Button::new("rules").with(art::ICONS_HELP)) {
                actions.open(Place::Rules(self.game));
            }
            if ui.button(watch, Button::new("watch-bot").with(art::ICONS_WATCH).selected(self.for_bot)) {
                self.for_bot = !self.for_bot;
            }
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}

impl ModesSheet {
    /// Returns the rest of the last row, if the screen is too low for another.
    fn draw_modes(
        &self,
        column: &mut Column,
        columns: usize,
        app: &App,
        ui: &mut Ui,
        actions: &mut Actions,
    ) -> Option<Rect> {
        let mut row = Rect::default();
        let count = self.game.modes_in_menu().count();
        let leaves_spare = ui.is_low() && count > 8 && !count.is_multiple_of(columns);
        for (index, slot) in self.game.modes_in_menu().map(Slot::Mode).enumerate() {
            if index % columns == 0 {
                row = column.flexible_row(46.0, 64.0);
                column.gap(GAP);
            }
            let mut place = row.cell(index % columns, [columns, 1], GAP);
            // The last reaches to the end of its row.
            if index + 1 == count && !leaves_spare {
                place.max = row.max;
            }
            self.draw_mode(place, GameSlot { game: self.game, slot }, app, ui, actions);
        }
        leaves_spare.then(|| row.cell(columns - 1, [columns, 1], GAP))
    }

    fn draw_mode(&self, mut rect: Rect, slot: GameSlot, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let theme = ui.theme();
        let start_levels = slot.mode().start_levels;
        // While the mode's own button continues a game, the editor needs another.
        let offers_editor = !self.for_bot
            && slot.mode().source == Source::Sandbox
            && app.resumable(slot).is_some_and(|save| save.can_be_continued());
        let beside = rect.cut_right(if start_levels.is_empty() && !offers_editor { 0.0 } else { SIDE_BUTTON + GAP });
        let beside = beside.inset_by(GAP / 2.0, 0.0).moved(GAP / 2.0, 0.0);
        let name = ui.translate_name("mode", slot.slot.name());
        let button = Button::new("mode")
            .named(slot.slot.name())
            .labelled(&name)
            .selected(self.game.modes_in_menu().next() == Some(slot.mode()))
            .enabled(!(self.for_bot && slot.mode().source == Source::Rated));
        let (face, pressed) = ui.blank_button(rect, button);
        let mut inside = face.inset_by(9.0, 0.0).at_most(f32::MAX, 40.0);

        emblem::draw(self.game.emblem(slot.slot), inside.cut_left(50.0).cut_left(40.0), ui);

        let held = app.medal(slot);
        if let Some(held) = held {
            medal::draw(held, Rect::square(inside.cut_right(38.0).at(0.58, 0.5), 38.0), true, ui);
        }
        let mut top = inside.cut_top(24.0);
        if let Some((icon, figure)) = achievement(slot, app, ui) {
            let style = theme.text_style(15.0);
            ui.canvas.text(&figure, top.cut_right(style.width_of(&figure) + 2.0), style);
            if held.is_none() {
                ui.canvas.shape(icon, Rect::square(top.cut_right(22.0).center(), 19.0), theme.icon);
            }
        }
        ui.canvas.text(&name, top, theme.text_style(20.0).left());
        let about = description(slot, app, ui);
        ui.canvas.text(&about, inside, theme.text_style(13.0).left());
        if pressed {
            actions.push(if self.for_bot { Action::WatchBot(slot) } else { Action::Choose(slot) });
        }
        if !start_levels.is_empty() {
            draw_start_level(beside, slot, app, ui, actions);
        }
        if offers_editor && ui.button(beside, Button::new("sandbox-edit")) {
            actions.open(Place::Editor(DraftId::own(slot)));
        }
    }
}

/// It counts the cards that are due, and waits while there are none.
fn draw_practice(place: Rect, game: &'static GameDefinition, app: &App, ui: &mut Ui, actions: &mut Actions) {
    let due = app.cards_due(game);
    if ui.button(place, Button::icon("practice", art::ICONS_BULB).primary(due > 0).enabled(due > 0)) {
        actions.open(Place::Exercise(Exercise::Deck(game)));
    }
    if due > 0 {
        let (theme, badge) = (ui.theme(), Rect::square(place.at(1.0, 0.0) + vec2(-7.0, 7.0), 20.0));
        ui.canvas.disc(badge.center(), 10.0, theme.shade);
        ui.canvas.text(&number(due as u64), badge, TextStyle::new(12.0, theme.light));
    }
}

/// The rating, the stars or the best result.
fn achievement(slot: GameSlot, app: &App, ui: &mut Ui) -> Option<(Shape, Short)> {
    if slot.mode().source == Source::Rated {
        Some((art::ICONS_CHART, number(app.earned.rating(slot.game).now.into())))
    } else if slot.mode().has_levels() {
        Some((art::ICONS_STAR, number(app.stars_won(slot.game))))
    } else {
        Some((art::ICONS_TROPHY, text::result(slot.mode(), app.best_rank(slot)?, ui)))
    }
}

fn description(slot: GameSlot, app: &App, ui: &mut Ui) -> Rc<str> {
    match app.resumable(slot) {
        // A mode with levels opens its map, which marks those in progress.
        Some(save) if save.can_be_continued() && !slot.mode().has_levels() => ui.translate("in-progress"),
        _ if slot.mode().source == Source::Rated => ui.translate("about-rated"),
        _ => ui.translate_name(slot.game.name, slot.slot.name()),
    }
}

/// Each press steps to the next level that a new game can begin at.
fn draw_start_level(rect: Rect, slot: GameSlot, app: &App, ui: &mut Ui, actions: &mut Actions) {
    let level = app.settings().start_level;
    let caption = ui.translate("level");
    let (face, pressed) = ui.blank_button(rect, Button::new("start-level").named(slot.slot.name()).labelled(&caption));
    ui.figure(face, &caption, &number(level.into()), 22.0);
    if pressed {
        let levels = slot.mode().start_levels;
        let next = *levels.iter().find(|next| **next > level).unwrap_or(&levels[0]);
        actions.change_settings(move |settings| settings.start_level = next);
    }
}
