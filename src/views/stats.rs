//! A card of live figures at the top of a game's panel.

use super::Stat;
use crate::scene::Rect;
use crate::ui::{Regions, Ui};

/// Under a board, where the figures stand in a row.
pub const HEIGHT: f32 = 50.0;

/// Draws the card, and returns a place for each of `count` figures.
pub fn card(count: usize, regions: &Regions, ui: &mut Ui) -> impl Iterator<Item = Rect> + use<> {
    let mut room = regions.panel;
    let (card, grid) = match regions.wide {
        true => (room.cut_top((54.0 * count as f32).min(room.height())), [1, count]),
        false => (room.cut_top(HEIGHT), [count, 1]),
    };
    ui.card(card);
    (0..count).map(move |index| card.inset_by(4.0, 2.0).cell(index, grid, 0.0))
}

pub fn write(place: Rect, (key, value): &Stat, regions: &Regions, ui: &mut Ui) {
    let caption = ui.translate(key);
    ui.figure(place, &caption, value, if regions.wide { 25.0 } else { 20.0 });
}

pub fn draw(stats: &[Stat], regions: &Regions, ui: &mut Ui) {
    card(stats.len(), regions, ui).zip(stats).for_each(|(place, fact)| write(place, fact, regions, ui));
}
