//! Herd in the menus.

use glam::vec2;

use super::animals::{self, Pose};
use super::runners;
use crate::rules::herd::{Kind, SKILLED};
use crate::scene::{Canvas, Color, Rect, atlas as art};
use crate::ui::Ui;
use crate::views::landscape::{self, Light};
use crate::views::{MenuArt, markers};

pub const MENU_ART: MenuArt =
    MenuArt { card, rule, scenery, piece, road: [Color::hex(0xb9743f), Color::hex(0xfbe0ae)] };

fn rule(rule: usize, rect: Rect, ui: &mut Ui) {
    const SCENES: [&[(Kind, f32, f32, f32)]; 3] = [
        &[(Kind::Zebra, 0.0, 0.0, 2.0), (Kind::Ostrich, 3.0, 0.0, 1.0), (Kind::Ostrich, 0.0, 1.0, 1.0)],
        &[(Kind::Elephant, 0.0, 0.0, 3.0), (Kind::Deer, 1.0, 1.0, 2.0)],
        &[(Kind::Buffalo, 0.0, 0.0, 4.0), (Kind::Lion, 0.0, 1.0, 3.0)],
    ];
    ui.canvas.panel(rect, 11.0, Light::AFTERNOON.sky());
    let grid = rect.inset(5.0).fit(2.0);
    let place = |x: f32, y: f32, length: f32| Rect {
        min: grid.at(x / 4.0, 0.5 - y / 2.0),
        max: grid.at((x + length) / 4.0, 1.0 - y / 2.0),
    };
    SCENES[rule]
        .iter()
        .for_each(|&(kind, x, y, length)| animals::draw(&mut ui.canvas, kind, place(x, y, length), Pose::default()));
    match rule {
        0 => markers::arrow(grid.at(0.33, 0.25), grid.at(0.65, 0.25), markers::BETTER, ui),
        1 => markers::arrow(grid.at(0.88, 0.9), grid.at(0.88, 0.1), markers::WORSE, ui),
        _ => _ = ui.canvas.shape(art::ICONS_BOLT, place(3.0, 1.0, 1.0), crate::ui::theme::RUST),
    }
}

fn card(rect: Rect, ui: &mut Ui) {
    const PILE: [(Kind, f32, f32, f32); 5] = [
        (Kind::Elephant, 0.0, 0.0, 3.0),
        (Kind::Zebra, 3.0, 0.0, 2.0),
        (Kind::Ostrich, 0.0, 1.0, 1.0),
        (Kind::Lion, 1.0, 1.0, 3.0),
        (Kind::Deer, 2.0, 2.0, 2.0),
    ];
    ui.canvas.panel(rect, 11.0, Light::AFTERNOON.sky());
    let cell = (rect.width() / 5.7).min(rect.height() / 3.7);
    ui.canvas.disc(rect.at(0.8, 0.3), 0.75 * cell, Color::hex(0xfff3cf));
    let tree = Rect::standing(
        rect.at(0.5, 0.92),
        vec2(art::SCENERY_ACACIA_CROWN.aspect(), 1.0) * rect.height().min(0.75 * rect.width()) * 0.9,
    );
    let tree = tree.moved(rect.min.x + 4.0 - tree.min.x, 0.0);
    for layer in [art::SCENERY_ACACIA_TRUNK, art::SCENERY_ACACIA_CROWN] {
        ui.canvas.shape(layer, tree, Color::hex(0xd9825f));
    }
    let ground = Rect { min: rect.at(0.0, 1.0) - vec2(0.0, 22.0), ..rect };
    ui.canvas.panel(ground, 11.0, Color::hex(0xd38a4a));
    ui.canvas.fill(Rect { max: ground.at(1.0, 0.5), ..ground }, Color::hex(0xe09c52).to(Color::hex(0xd38a4a)));
    let corner = rect.at(0.5, 1.0) - vec2(2.5 * cell, 0.3 * cell);
    for (kind, x, y, length) in PILE {
        let place = Rect::new(corner.x + x * cell, corner.y - (y + 1.0) * cell, length * cell, cell);
        animals::draw(&mut ui.canvas, kind, place, Pose::default());
    }
}

fn scenery(canvas: &mut Canvas) {
    landscape::draw_from_above(canvas, &Light::AFTERNOON);
}

fn piece(index: usize, rect: Rect, ui: &mut Ui) {
    runners::draw_runner(SKILLED[index % SKILLED.len()], rect.at(0.5, 1.0), rect.height(), 0.0, ui);
}
