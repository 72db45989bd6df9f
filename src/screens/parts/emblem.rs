//! The small pictures that stand for a mode and for a game.

use crate::games::GameDefinition;
use crate::scene::{Color, Rect};
use crate::ui::Ui;
use crate::views::Emblem;

/// A game's card is drawn at least this high and then shrunk, since parts of it have a fixed size.
const CARD_HEIGHT: f32 = 90.0;

pub fn draw(emblem: Emblem, square: Rect, ui: &mut Ui) {
    let color = ui.theme().badge(emblem.hue);
    ui.canvas.panel(square, 0.3 * square.width(), color.mix(Color::WHITE, 0.25).to(color));
    ui.canvas.shape(emblem.icon, square.scaled(0.65), Color::WHITE);
}

pub fn draw_game(game: &GameDefinition, place: Rect, ui: &mut Ui) {
    let zoom = (place.height() / CARD_HEIGHT).min(1.0);
    let saved = ui.canvas.zoomed(place.center(), zoom, 1.0);
    (game.menu_art.card)(place.scaled(1.0 / zoom), ui);
    ui.canvas.restore(saved);
}
