//! Hex in the menus.

use glam::Vec2;

use super::layout::{cell_around, offset_of};
use super::map_art::MAP_ART;
use super::palette::palette;
use super::piece;
use crate::scene::{Rect, atlas as art};
use crate::ui::Ui;
use crate::views::MenuArt;

pub const MENU_ART: MenuArt = MenuArt { card, rule, map: MAP_ART, road: |theme| palette(theme).road, emoji: "🐝" };

/// Three rows of honeycomb, with a digit for each filled cell's colour.
type Patch = [&'static str; 3];

fn card(rect: Rect, ui: &mut Ui) {
    draw_patch(["22.1", "2.011", "3335"], rect, ui);
}

fn rule(rule: usize, rect: Rect, ui: &mut Ui) {
    const PATCHES: [Patch; 3] = [[".22.", "..22.", "...."], [".0..", "00000", "..0."], ["13.5", "4.25.", "2.31"]];
    draw_patch(PATCHES[rule], rect, ui);
}

fn draw_patch(patch: Patch, rect: Rect, ui: &mut Ui) {
    let palette = palette(ui.theme());
    let cell = (rect.width() / 5.7).min(rect.height() / 3.6);
    ui.canvas.panel(rect, 11.0, palette.stages[0].sky);
    for_each_cell(patch, |offset, _| {
        ui.canvas.shape(art::HONEYCOMB_CELL, cell_around(rect.center() + offset * cell, 1.25 * cell), palette.walls);
    });
    for_each_cell(patch, |offset, color| {
        let center = rect.center() + offset * cell;
        match color {
            Some(color) => piece::draw_cell(&mut ui.canvas, color as u8, center, cell, 1.0),
            None => ui.canvas.shape(art::HONEYCOMB_CELL, cell_around(center, 0.92 * cell), palette.empty_cell),
        };
    });
}

/// Gives each cell's offset from the middle, and its colour if it is filled.
fn for_each_cell(patch: Patch, mut visit: impl FnMut(Vec2, Option<u32>)) {
    for (r, row) in (-1_i32..).zip(patch) {
        for (q, mark) in (-2 - r.min(0)..).zip(row.chars()) {
            visit(offset_of([q, r]), mark.to_digit(10));
        }
    }
}
