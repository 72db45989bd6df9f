//! Blocks in the menus.

use glam::vec2;

use super::map_art::MAP_ART;
use super::palette::palette;
use super::piece;
use crate::rules::blocks::{Cell, Shape};
use crate::scene::{Rect, atlas as art};
use crate::ui::Ui;
use crate::views::MenuArt;

pub const MENU_ART: MenuArt = MenuArt { card, rule, map: MAP_ART, road: |theme| palette(theme).road, emoji: "🧱" };

fn card(rect: Rect, ui: &mut Ui) {
    const STACK: [&str; 5] = ["..TTT..", "...T...", "L.....I", "LSS.OOI", "SSJJOOI"];
    let palette = palette(ui.theme());
    ui.canvas.panel(rect, 11.0, palette.skies[0].light.sky());
    let cell = (rect.width() / 7.8).min(rect.height() / 5.6);
    for ([across, down], size) in [([0.1, 0.15], 0.7), ([0.22, 0.36], 0.4), ([0.86, 0.14], 0.55), ([0.93, 0.4], 0.35)] {
        ui.canvas.shape(art::ICONS_SPARKLE, Rect::square(rect.at(across, down), size * cell), palette.starlight);
    }
    let grid = Rect::standing(rect.at(0.5, 1.0) - vec2(0.0, 0.3 * cell), vec2(7.0, 5.0) * cell);
    draw_stack(&STACK, grid, ui);
}

fn rule(rule: usize, rect: Rect, ui: &mut Ui) {
    const STACKS: [[&str; 4]; 3] = [
        ["..TTT.", "...T..", "......", "LLL.OO"],
        ["......", "J....I", "JJSSOI", "ZSSOOI"],
        ["......", "LL....", "LTTTOO", "JJTSOO"],
    ];
    ui.canvas.panel(rect, 11.0, palette(ui.theme()).skies[0].light.sky());
    draw_stack(&STACKS[rule], rect.inset(5.0).fit(1.5), ui);
}

/// `rows` go from the top down, with a shape's letter for each filled cell.
fn draw_stack(rows: &[&str], grid: Rect, ui: &mut Ui) {
    let size = [rows[0].len(), rows.len()];
    for (index, letter) in rows.iter().flat_map(|row| row.chars()).enumerate() {
        if let Some(shape) = Shape::of_letter(letter) {
            ui.canvas.picture(piece::picture_of(Cell::Locked(shape)), grid.cell(index, size, 0.0));
        }
    }
}
