//! Gems in the menus.

use glam::vec2;

use super::{gem, grotto};
use crate::rules::gems::{COLORS, Gem, Power};
use crate::scene::{Color, Paint, Rect, atlas as art};
use crate::ui::Ui;
use crate::views::{MenuArt, markers};

pub const MENU_ART: MenuArt =
    MenuArt { card, rule, scenery: grotto::draw_scenery, piece, road: [Color::hex(0x9583e6), Color::hex(0x302666)] };

fn rule(rule: usize, rect: Rect, ui: &mut Ui) {
    let scene = match rule {
        0 => [0, 0, 4, 2, 3, 0].map(Gem::plain),
        1 => [
            Gem::Colored(4, Power::Row),
            Gem::Colored(0, Power::Bomb),
            Gem::Prism,
            Gem::plain(4),
            Gem::plain(0),
            Gem::plain(2),
        ],
        _ => [Gem::plain(3), Gem::Stone, Gem::plain(5), Gem::plain(1), Gem::plain(2), Gem::Stone],
    };
    ui.canvas.panel(rect, 11.0, grotto::CAVE);
    let grid = rect.inset(4.0).fit(1.5);
    for (index, gem) in scene.into_iter().enumerate() {
        let cell = grid.cell(index, [3, 2], 0.0);
        if rule == 2 && matches!(index, 3 | 4) {
            ui.canvas.picture(art::GEMS_ICE_2, cell);
        }
        gem::draw(&mut ui.canvas, gem, cell, gem::Pose::default(), 1.0);
    }
    if rule == 0 {
        markers::arrow(grid.at(0.83, 0.68), grid.at(0.83, 0.32), markers::BETTER, ui);
    }
}

fn card(rect: Rect, ui: &mut Ui) {
    ui.canvas.panel(rect, 11.0, grotto::CAVE);
    let cell = (rect.width() / 4.5).min(rect.height() / 3.35);
    let crystals = Rect::standing(rect.at(0.5, 1.0), vec2(art::GROTTO_CLUSTER.aspect(), 1.0) * 2.9 * cell);
    ui.canvas.shape(art::GROTTO_CLUSTER, crystals, Paint::hex(0x5a45a8, 0x2b2160));
    let grid = Rect::around(rect.center(), vec2(4.0, 3.0) * cell);
    for (index, color) in [4, 2, 5, 3, 0, 0, 1, 0, 3, 6, 0, 4].into_iter().enumerate() {
        let gem = match index {
            2 => Gem::Colored(color, Power::Row),
            9 => Gem::Prism,
            _ => Gem::plain(color),
        };
        gem::draw(&mut ui.canvas, gem, grid.cell(index, [4, 3], 0.0), gem::Pose::default(), 1.0);
    }
}

fn piece(index: usize, rect: Rect, ui: &mut Ui) {
    gem::draw(&mut ui.canvas, Gem::plain((2 * index % COLORS) as u8), rect.scaled(0.85), gem::Pose::default(), 1.0);
}
