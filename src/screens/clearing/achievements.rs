//! The achievements, a game at a time.

use super::GAP;
use crate::app::App;
use crate::app::achievements::{self, Achievement};
use crate::games::{GAMES, GameDefinition};
use crate::scene::{NewNode, NodeId, NodeState, Rect, Role, atlas as art};
use crate::screens::parts::emblem;
use crate::ui::format::short;
use crate::ui::{Button, Column, Ui};

pub fn draw(column: &mut Column, chosen: &mut Option<&'static GameDefinition>, app: &App, ui: &mut Ui) {
    let row = column.row(60.0);
    for (index, game) in [None].into_iter().chain(GAMES.iter().map(Some)).enumerate() {
        if draw_tab(row.cell(index, [GAMES.len() + 1, 1], 3.0), game, game == *chosen, app, ui) {
            *chosen = game;
        }
    }
    column.gap(10.0);
    let mut grid = column.grid(if ui.is_wide() { 2 } else { 1 }, 58.0, [GAP, 4.0]);
    for achievement in achievements::of(*chosen) {
        draw_achievement(grid.next_cell(), achievement, app.earned.has(achievement), ui);
    }
    let note = ui.translate(if chosen.is_some() { "feats-note" } else { "achievements-note" });
    column.paragraph(&note, ui.theme().soft_style(14.0), 16.0, ui);
}

fn draw_tab(place: Rect, game: Option<&'static GameDefinition>, is_open: bool, app: &App, ui: &mut Ui) -> bool {
    let theme = ui.theme();
    let name = game.map_or("all", |game| game.name);
    let label = if game.is_some() { ui.translate_name("game", name) } else { ui.translate("across-games") };
    let (face, pressed) = ui.blank_button(place, Button::new("feats").named(name).labelled(&label).selected(is_open));
    let mut picture = face.inset(5.0);
    let done = achievements::of(game).filter(|one| app.earned.has(*one)).count();
    let count = short(format_args!("{done}/{}", achievements::of(game).count()));
    ui.canvas.text(&count, picture.cut_bottom(15.0).moved(0.0, 2.0), theme.text_style(13.0));
    match game {
        Some(game) => emblem::draw_game(game, picture.at_most(60.0, f32::MAX), ui),
        None => _ = ui.canvas.shape(art::ICONS_TROPHY, picture.fit(1.0), theme.icon),
    }
    pressed
}

fn draw_achievement(card: Rect, achievement: Achievement, is_done: bool, ui: &mut Ui) {
    let theme = ui.theme();
    let name = ui.translate_name("achievement", achievement.name);
    let how = ui.translate(&short(format_args!("achievement-{}-how", achievement.name)));
    if ui.canvas.tree.is_described {
        let state = ui.translate(if is_done { "medal-is-won" } else { "medal-is-not-won" });
        let node = NewNode::new(NodeId::new("achievement").named(achievement.name), Role::Figure, card);
        ui.canvas
            .add_node(node.name(&name).value(&state).state(NodeState { selected: is_done, ..NodeState::default() }));
    }
    ui.canvas.panel(card, 14.0, theme.inset);
    let mut inside = card.inset_by(6.0, 3.0);
    let badge = Rect::square(inside.cut_left(48.0).at(0.44, 0.5), 40.0);
    if is_done {
        ui.canvas.panel(badge, 20.0, theme.selected_button.base);
        ui.canvas.panel(badge.inset(2.0), 18.0, theme.star);
        ui.canvas.shape(art::ICONS_TROPHY, badge.inset(8.0), theme.icon_on_star);
    } else {
        ui.canvas.outline(badge, 20.0, 2.0, theme.border);
        ui.canvas.shape(art::ICONS_TROPHY, badge.inset(10.0), theme.border);
    }
    let mut lines = inside.at_most(f32::MAX, 21.0 + theme.soft_style(12.0).height_of(&how, inside.width()));
    ui.canvas.text(&name, lines.cut_top(20.0), theme.text_style(17.0).left());
    ui.canvas.paragraph(&how, lines, theme.soft_style(12.0).left());
}
