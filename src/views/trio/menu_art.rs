//! Trio in the menus.

use glam::vec2;

use super::map_art::MAP_ART;
use super::palette::palette;
use super::tile::{self, TileFace, TileLook};
use crate::scene::{Paint, Rect};
use crate::ui::Ui;
use crate::views::MenuArt;

pub const MENU_ART: MenuArt = MenuArt { card, rule, map: MAP_ART, road: |theme| palette(theme).road, emoji: "🍄" };

struct MenuTile {
    /// In tiles from the middle of the picture.
    x: f32,
    y: f32,
    face: usize,
    shade: f32,
}

const CARD_TILES: [MenuTile; 9] = [
    MenuTile { x: -1.0, y: -0.5, face: 3, shade: 0.2 },
    MenuTile { x: 0.0, y: -0.5, face: 6, shade: 0.2 },
    MenuTile { x: 1.0, y: -0.5, face: 4, shade: 0.2 },
    MenuTile { x: -1.0, y: 0.5, face: 1, shade: 0.2 },
    MenuTile { x: 0.0, y: 0.5, face: 8, shade: 0.2 },
    MenuTile { x: 1.0, y: 0.5, face: 5, shade: 0.2 },
    MenuTile { x: -0.5, y: -0.12, face: 0, shade: 0.0 },
    MenuTile { x: 0.5, y: -0.12, face: 2, shade: 0.0 },
    MenuTile { x: 1.3, y: 0.55, face: 0, shade: 0.0 },
];

const RULE_TILES: [[MenuTile; 3]; 3] = [
    [
        MenuTile { x: -0.5, y: 0.2, face: 3, shade: 0.2 },
        MenuTile { x: 0.5, y: 0.2, face: 4, shade: 0.2 },
        MenuTile { x: 0.0, y: -0.3, face: 0, shade: 0.0 },
    ],
    [
        MenuTile { x: -1.0, y: 0.0, face: 0, shade: 0.0 },
        MenuTile { x: 0.0, y: 0.0, face: 0, shade: 0.0 },
        MenuTile { x: 1.0, y: 0.0, face: 0, shade: 0.0 },
    ],
    [
        MenuTile { x: -1.0, y: 0.3, face: 1, shade: 0.0 },
        MenuTile { x: 0.0, y: 0.3, face: 2, shade: 0.0 },
        MenuTile { x: 1.0, y: -0.4, face: 5, shade: 0.0 },
    ],
];

fn card(rect: Rect, ui: &mut Ui) {
    draw_tiles(&CARD_TILES, rect, (rect.width() / 3.9).min(rect.height() / 2.7), ui);
}

fn rule(rule: usize, rect: Rect, ui: &mut Ui) {
    draw_tiles(&RULE_TILES[rule], rect, rect.width() / 3.3, ui);
}

fn draw_tiles(tiles: &[MenuTile], rect: Rect, side: f32, ui: &mut Ui) {
    let palette = palette(ui.theme());
    ui.canvas.panel(rect, 11.0, Paint { bottom: palette.card_ground, ..palette.landscape.sky() });
    for &MenuTile { x, y, face, shade } in tiles {
        let top = Rect::square(rect.center() + vec2(x, y - 0.06) * side, side);
        tile::draw(&mut ui.canvas, top, TileLook { face: Some(TileFace(face)), shade, ..TileLook::default() });
    }
}
