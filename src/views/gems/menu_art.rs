//! Gems in the menus.

use glam::vec2;

use super::gem;
use super::map_art::MAP_ART;
use super::palette::palette;
use super::stage::Stage;
use crate::rules::gems::{Gem, Power};
use crate::scene::{Rect, atlas as art};
use crate::ui::Ui;
use crate::views::MenuArt;
use crate::views::common::markers;

pub const MENU_ART: MenuArt = MenuArt { card, rule, map: MAP_ART, road: |theme| palette(theme).road, emoji: "🔮" };

fn card(rect: Rect, ui: &mut Ui) {
    let palette = palette(ui.theme());
    ui.canvas.panel(rect, 11.0, palette.cave_of(Stage::FIRST).air);
    let cell = (rect.width() / 4.5).min(rect.height() / 3.35);
    let crystals = Rect::standing(rect.at(0.5, 1.0), vec2(art::CAVE_CLUSTER.aspect(), 1.0) * 2.9 * cell);
    ui.canvas.shape(art::CAVE_CLUSTER, crystals, palette.card_crystals);
    let grid = Rect::around(rect.center(), vec2(4.0, 3.0) * cell);
    for (index, color) in [4, 2, 5, 3, 0, 0, 1, 0, 3, 6, 0, 4].into_iter().enumerate() {
        let gem = match index {
            2 => Gem::Colored(color, Power::Row),
            9 => Gem::Prism,
            _ => Gem::plain(color),
        };
        gem::draw_at_rest(&mut ui.canvas, gem, grid.cell(index, [4, 3], 0.0));
    }
}

/// The rules are about swapping, specials, and ice and stones.
fn rule(rule: usize, rect: Rect, ui: &mut Ui) {
    let gems = match rule {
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
    ui.canvas.panel(rect, 11.0, palette(ui.theme()).cave_of(Stage::FIRST).air);
    let grid = rect.inset(4.0).fit(1.5);
    for (index, gem) in gems.into_iter().enumerate() {
        let cell = grid.cell(index, [3, 2], 0.0);
        if rule == 2 && matches!(index, 3 | 4) {
            ui.canvas.picture(art::GEMS_ICE_2, cell);
        }
        gem::draw_at_rest(&mut ui.canvas, gem, cell);
    }
    if rule == 0 {
        markers::arrow(grid.at(0.83, 0.68), grid.at(0.83, 0.32), ui.theme().better_move, ui);
    }
}
