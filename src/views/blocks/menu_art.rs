//! Blocks in the menus.

use glam::vec2;

use super::shaft;
use crate::rules::blocks::{Cell, Shape};
use crate::scene::{Canvas, Color, Rect, atlas as art};
use crate::ui::Ui;
use crate::views::MenuArt;
use crate::views::landscape::{self, Light};

pub const MENU_ART: MenuArt =
    MenuArt { card, rule, scenery, piece, road: [Color::hex(0x7d93d8), Color::hex(0x22366e)] };

fn rule(rule: usize, rect: Rect, ui: &mut Ui) {
    const SCENES: [[&str; 4]; 3] = [
        ["..TTT.", "...T..", "......", "LLL.OO"],
        ["......", "J....I", "JJSSOI", "ZSSOOI"],
        ["......", "LL....", "LTTTOO", "JJTSOO"],
    ];
    ui.canvas.panel(rect, 11.0, Light::NIGHT.sky());
    draw_pile(&SCENES[rule], rect.inset(5.0).fit(1.5), ui);
}

fn card(rect: Rect, ui: &mut Ui) {
    const PILE: [&str; 5] = ["..TTT..", "...T...", "L.....I", "LSS.OOI", "SSJJOOI"];
    ui.canvas.panel(rect, 11.0, Light::NIGHT.sky());
    let cell = (rect.width() / 7.8).min(rect.height() / 5.6);
    for (across, down, size) in [(0.1, 0.15, 0.7), (0.22, 0.36, 0.4), (0.86, 0.14, 0.55), (0.93, 0.4, 0.35)] {
        ui.canvas.shape(art::ICONS_SPARKLE, Rect::square(rect.at(across, down), size * cell), Color::hex(0xfff3c4));
    }
    let grid = Rect::standing(rect.at(0.5, 1.0) - vec2(0.0, 0.3 * cell), vec2(7.0, 5.0) * cell);
    draw_pile(&PILE, grid, ui);
}

fn draw_pile(rows: &[&str], grid: Rect, ui: &mut Ui) {
    for (index, letter) in rows.iter().flat_map(|row| row.chars()).enumerate() {
        if let Some(shape) = Shape::of_letter(letter) {
            ui.canvas.picture(shaft::tile(Cell::Locked(shape)), grid.cell(index, [rows[0].len(), rows.len()], 0.0));
        }
    }
}

fn scenery(canvas: &mut Canvas) {
    landscape::draw(canvas, &Light::NIGHT, landscape::natural_horizon(canvas.screen()));
}

fn piece(index: usize, rect: Rect, ui: &mut Ui) {
    let shape = Shape::ALL[(5 + 3 * index) % Shape::ALL.len()];
    shaft::draw_loose(&mut ui.canvas, shape, rect.center(), rect.width() / 3.0, Color::WHITE);
}
