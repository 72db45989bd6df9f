//! Herd in the menus.

use glam::vec2;

use super::animal::{self, AnimalLook};
use super::layout::RowSpan;
use super::map_art::MAP_ART;
use super::palette::palette;
use crate::rules::herd::Kind;
use crate::scene::{Canvas, Rect, atlas as art};
use crate::ui::Ui;
use crate::views::MenuArt;
use crate::views::common::markers;

pub const MENU_ART: MenuArt = MenuArt { card, rule, map: MAP_ART, road: |theme| palette(theme).road, emoji: "🦓" };

type Pile = &'static [(Kind, RowSpan)];

const CARD_PILE: Pile = &[
    (Kind::Elephant, RowSpan { x: 0.0, y: 0.0, length: 3.0 }),
    (Kind::Zebra, RowSpan { x: 3.0, y: 0.0, length: 2.0 }),
    (Kind::Ostrich, RowSpan { x: 0.0, y: 1.0, length: 1.0 }),
    (Kind::Lion, RowSpan { x: 1.0, y: 1.0, length: 3.0 }),
    (Kind::Deer, RowSpan { x: 2.0, y: 2.0, length: 2.0 }),
];

/// Each is four cells wide and two high.
const RULE_PILES: [Pile; 3] = [
    &[
        (Kind::Zebra, RowSpan { x: 0.0, y: 0.0, length: 2.0 }),
        (Kind::Ostrich, RowSpan { x: 3.0, y: 0.0, length: 1.0 }),
        (Kind::Ostrich, RowSpan { x: 0.0, y: 1.0, length: 1.0 }),
    ],
    &[(Kind::Elephant, RowSpan { x: 0.0, y: 0.0, length: 3.0 }), (Kind::Deer, RowSpan { x: 1.0, y: 1.0, length: 2.0 })],
    &[(Kind::Buffalo, RowSpan { x: 0.0, y: 0.0, length: 4.0 }), (Kind::Lion, RowSpan { x: 0.0, y: 1.0, length: 3.0 })],
];

fn card(rect: Rect, ui: &mut Ui) {
    let cell = (rect.width() / 5.7).min(rect.height() / 3.7);
    draw_card_scenery(rect, cell, &mut ui.canvas);
    let corner = rect.at(0.5, 1.0) - vec2(2.5 * cell, 0.3 * cell);
    for &(kind, RowSpan { x, y, length }) in CARD_PILE {
        let place = Rect::new(corner.x + x * cell, corner.y - (y + 1.0) * cell, length * cell, cell);
        animal::draw(&mut ui.canvas, kind, place, AnimalLook::AT_REST);
    }
}

fn draw_card_scenery(rect: Rect, cell: f32, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    canvas.panel(rect, 11.0, palette.afternoon().sky());
    canvas.disc(rect.at(0.8, 0.3), 0.75 * cell, palette.card_sun);
    let tree_size = vec2(art::SCENERY_ACACIA_CROWN.aspect(), 1.0) * rect.height().min(0.75 * rect.width()) * 0.9;
    let centered_tree = Rect::standing(rect.at(0.5, 0.92), tree_size);
    let tree = centered_tree.moved(rect.min.x + 4.0 - centered_tree.min.x, 0.0);
    for layer in [art::SCENERY_ACACIA_TRUNK, art::SCENERY_ACACIA_CROWN] {
        canvas.shape(layer, tree, palette.card_tree);
    }
    let ground = Rect { min: rect.at(0.0, 1.0) - vec2(0.0, 22.0), ..rect };
    canvas.panel(ground, 11.0, palette.card_ground.bottom);
    canvas.fill(Rect { max: ground.at(1.0, 0.5), ..ground }, palette.card_ground);
}

fn rule(rule: usize, rect: Rect, ui: &mut Ui) {
    let theme = ui.theme();
    ui.canvas.panel(rect, 11.0, palette(theme).afternoon().sky());
    let grid = rect.inset(5.0).fit(2.0);
    let rect_of = |RowSpan { x, y, length }| Rect {
        min: grid.at(x / 4.0, 0.5 - y / 2.0),
        max: grid.at((x + length) / 4.0, 1.0 - y / 2.0),
    };
    for &(kind, place) in RULE_PILES[rule] {
        animal::draw(&mut ui.canvas, kind, rect_of(place), AnimalLook::AT_REST);
    }
    match rule {
        0 => markers::arrow(grid.at(0.33, 0.25), grid.at(0.65, 0.25), theme.better_move, ui),
        1 => markers::arrow(grid.at(0.88, 0.9), grid.at(0.88, 0.1), theme.worse_move, ui),
        _ => {
            ui.canvas.shape(art::ICONS_BOLT, rect_of(RowSpan::cell(3, 1)), theme.icon);
        }
    }
}
