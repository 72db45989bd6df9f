//! The tabs that choose a game, and the tiles that show each of its modes' best and choose one.

use super::{GAP, totals};
use crate::app::App;
use crate::games::{GAMES, GameDefinition, GameSlot};
use crate::scene::{Color, Rect};
use crate::screens::parts::{emblem, medal};
use crate::ui::{Button, Column, Ui};

const NARROWEST_TILE: f32 = 92.0;
const TILE_HEIGHT: f32 = 58.0;
const BADGE: f32 = 20.0;

/// Returns another game, if its tab was pressed.
pub fn draw_games(
    column: &mut Column,
    chosen: &'static GameDefinition,
    ui: &mut Ui,
) -> Option<&'static GameDefinition> {
    let row = column.row(if ui.is_wide() { 54.0 } else { 72.0 });
    let mut picked = None;
    for (index, game) in GAMES.iter().enumerate() {
        let name = ui.translate_name("game", game.name);
        let button = Button::new("game").named(game.name).labelled(&name).selected(game == chosen);
        let (face, pressed) = ui.blank_button(row.cell(index, [GAMES.len(), 1], GAP - 2.0), button);
        let mut inside = face.inset(5.0);
        let picture = if ui.is_wide() { inside.cut_left(0.46 * inside.width()) } else { inside.cut_top(40.0) };
        emblem::draw_game(game, picture, ui);
        ui.canvas.text(&name, inside.moved(0.0, 1.0), ui.theme().text_style(if ui.is_wide() { 18.0 } else { 14.0 }));
        if pressed && game != chosen {
            picked = Some(game);
        }
    }
    picked
}

/// Returns the mode whose tile was pressed. The rows are all full, and as even as they can be.
pub fn draw_modes(column: &mut Column, chosen: GameSlot, app: &App, ui: &mut Ui) -> Option<GameSlot> {
    let game = chosen.game;
    let mut slots = app.slots_in_records(game);
    let mut left = app.slots_in_records(game).count();
    let most_across = ((column.row(0.0).width() + GAP) / (NARROWEST_TILE + GAP)).max(1.0) as usize;
    let mut picked = None;
    for rows_left in (1..=left.div_ceil(most_across)).rev() {
        let across = left / rows_left;
        left -= across;
        let row = column.row(TILE_HEIGHT);
        column.gap(if left > 0 { GAP } else { 0.0 });
        for (index, slot) in slots.by_ref().take(across).enumerate() {
            if draw_tile(row.cell(index, [across, 1], GAP), slot, slot == chosen, app, ui) {
                picked = Some(slot);
            }
        }
    }
    picked
}

fn draw_tile(place: Rect, slot: GameSlot, is_chosen: bool, app: &App, ui: &mut Ui) -> bool {
    let theme = ui.theme();
    let name = ui.translate_name("mode", slot.slot.name());
    let button = Button::new("mode").named(slot.slot.name()).labelled(&name).selected(is_chosen);
    let (face, pressed) = ui.blank_button(place, button);
    let games = totals::games(slot, app);
    let is_quiet = games == 0 && !is_chosen;
    if is_quiet {
        ui.canvas.panel(face.inset(1.5), 13.5, theme.inset.faded(0.8));
    }

    let mut inside = face.inset(5.0);
    let style = if is_quiet { theme.soft_style(14.0) } else { theme.text_style(14.0) };
    let line = if games > 0 { inside.cut_top(BADGE + 1.0) } else { inside };
    let mut line = line.at_most(BADGE + 5.0 + style.width_of(&name) + 0.5, BADGE);
    // A long name needs the room more.
    if line.width() - BADGE - 5.0 >= 0.85 * style.width_of(&name) {
        draw_emblem(slot, line.cut_left(BADGE + 5.0).cut_left(BADGE), is_quiet, ui);
    }
    ui.canvas.text(&name, line, style);

    if let Some(feat) = totals::feat(slot, app, ui) {
        let style = theme.text_style(19.0);
        let held = app.medal(slot);
        let icon_width = if feat.icon.is_some() || held.is_some() { 22.0 } else { 0.0 };
        let mut line = inside.at_most(icon_width + style.width_of(&feat.figure) + 0.5, f32::MAX).moved(0.0, 1.0);
        if let Some(icon) = feat.icon {
            ui.canvas.shape(icon, Rect::square(line.cut_left(icon_width).at(0.42, 0.5), 18.0), theme.icon);
        } else if let Some(held) = held {
            medal::draw(held, Rect::square(line.cut_left(icon_width).at(0.42, 0.5), 23.0), true, ui);
        }
        ui.canvas.text(&feat.figure, line, style);
    } else if games > 0 {
        let count = ui.translate_count("game-count", games);
        ui.canvas.text(&count, inside, theme.text_style(13.0));
    }
    pressed
}

pub fn draw_emblem(slot: GameSlot, place: Rect, is_quiet: bool, ui: &mut Ui) {
    let emblem = slot.game.emblem(slot.slot);
    let color = if is_quiet { ui.theme().border } else { ui.theme().badge(emblem.hue) };
    ui.canvas.panel(place, 0.32 * place.width(), color.mix(Color::WHITE, 0.25).to(color));
    ui.canvas.shape(emblem.icon, place.scaled(0.7), Color::WHITE);
}
