//! Hex in the menus.

use glam::vec2;

use super::comb;
use crate::scene::{Color, Paint, Rect, atlas as art};
use crate::ui::Ui;
use crate::views::MenuArt;

pub const MENU_ART: MenuArt =
    MenuArt { card, rule, scenery: comb::draw_hive, piece, road: [Color::hex(0xa8631f), Color::hex(0xf2b13c)] };

fn rule(rule: usize, rect: Rect, ui: &mut Ui) {
    const SCENES: [[&str; 3]; 3] = [[".22.", "..22.", "...."], [".0..", "00000", "..0."], ["13.5", "4.25.", "2.31"]];
    draw_patch(SCENES[rule], rect, ui);
}

fn card(rect: Rect, ui: &mut Ui) {
    draw_patch(["22.1", "2.011", "3335"], rect, ui);
}

/// Three rows of comb, with a digit for each filled cell's colour.
fn draw_patch(rows: [&str; 3], rect: Rect, ui: &mut Ui) {
    ui.canvas.panel(rect, 11.0, comb::SKY);
    let cell = (rect.width() / 5.7).min(rect.height() / 3.6);
    let cells = (-1..)
        .zip(rows)
        .flat_map(|(r, row): (i32, _)| (-2 - r.min(0)..).zip(row.chars()).map(move |(q, mark)| ([q, r], mark)));
    let cells = cells.map(|(spot, mark)| (rect.center() + comb::middle(spot) * cell, mark.to_digit(10)));
    for (center, _) in cells.clone() {
        ui.canvas.shape(art::COMB_CELL, comb::cell_at(center, 1.25 * cell), Color::hex(0xa8631f));
    }
    for (center, color) in cells {
        match color {
            Some(color) => comb::draw_cell(&mut ui.canvas, color as u8, center, cell, Color::WHITE),
            None => ui.canvas.shape(art::COMB_CELL, comb::cell_at(center, 0.92 * cell), Paint::hex(0x4a260f, 0x6e3d17)),
        };
    }
}

fn piece(index: usize, rect: Rect, ui: &mut Ui) {
    if index.is_multiple_of(4) {
        ui.canvas.picture(
            art::HEX_BEE.frame(0),
            Rect::around(rect.center(), vec2(art::HEX_BEE.aspect(), 1.0) * rect.height()),
        );
    } else {
        comb::draw_cell(
            &mut ui.canvas,
            (index % comb::PIGMENTS.len()) as u8,
            rect.center(),
            0.7 * rect.width(),
            Color::WHITE,
        );
    }
}
