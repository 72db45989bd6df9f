//! A card of live figures at the top of a game's panel.

use super::material::Material;
use crate::scene::Rect;
use crate::ui::{Regions, Ui};
use crate::views::Stat;

/// Under a board, where the figures stand in a row.
pub const HEIGHT: f32 = 50.0;

/// Draws the card, and returns a place for each of `count` figures.
pub fn card(count: usize, material: &Material, regions: &Regions, ui: &mut Ui) -> impl Iterator<Item = Rect> + use<> {
    let mut room = regions.panel;
    let height = if regions.wide { (54.0 * count as f32).min(room.height()) } else { HEIGHT };
    let grid = if regions.wide { [1, count] } else { [count, 1] };
    let card = room.cut_top(height);
    (material.draw)(card, ui);
    (0..count).map(move |index| card.inset_by(4.0, 2.0).cell(index, grid, 0.0))
}

pub fn write(place: Rect, (key, value): &Stat, material: &Material, regions: &Regions, ui: &mut Ui) {
    let caption = ui.translate(key);
    material.figure(place, &caption, value, if regions.wide { 25.0 } else { 20.0 }, ui);
}

pub fn draw(stats: &[Stat], material: &Material, regions: &Regions, ui: &mut Ui) {
    for (place, stat) in card(stats.len(), material, regions, ui).zip(stats) {
        write(place, stat, material, regions, ui);
    }
}
