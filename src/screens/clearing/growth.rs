//! The stars, medals and achievements held, what each brings next, and all that has come.

use std::mem::discriminant;

use super::{GAP, kind_of};
use crate::app::growth::{THINGS, Thing};
use crate::app::{App, Need};
use crate::scene::{NewNode, NodeId, Rect, Role};
use crate::ui::{Argument, Column, Ui};

const SMALLEST_TILE: f32 = 46.0;

pub fn draw(column: &mut Column, app: &App, ui: &mut Ui) {
    let mut grid = column.grid(if ui.is_wide() { 3 } else { 1 }, 74.0, [GAP; 2]);
    for kind in [Need::Stars(0), Need::Medals(0), Need::Achievements(0)] {
        draw_track(grid.next_cell(), kind, app, ui);
    }
    column.gap(8.0);
    let come = THINGS.iter().filter(|thing| app.earned.meets(thing.need));
    let counts = [("count", come.clone().count()), ("total", THINGS.len())];
    let words = ui.translate_with("things-come", &counts.map(|(name, count)| (name, Argument::Count(count as u64))));
    ui.canvas.text(&words, column.row(26.0), ui.theme().soft_style(15.0));

    let width = column.row(0.0).width();
    let across = ((width / SMALLEST_TILE) as usize).max(1);
    let mut grid = column.grid(across, width / across as f32 - 3.0, [3.0; 2]);
    for thing in come.chain(THINGS.iter().filter(|thing| !app.earned.meets(thing.need))) {
        let tile = grid.next_cell();
        ui.canvas.panel(tile, 10.0, ui.theme().inset);
        draw_thing(thing, tile.inset(3.0), app.earned.meets(thing.need), ui);
    }
}

/// One that has yet to come is a shadow of itself.
fn draw_thing(thing: &Thing, place: Rect, has_come: bool, ui: &mut Ui) {
    let place = place.fit(thing.picture.aspect());
    if !has_come {
        ui.canvas.tinted(thing.picture, place, crate::scene::Color::hex(0).faded(0.14));
        return;
    }
    ui.canvas.picture(thing.picture, place);
    if ui.canvas.tree.is_described {
        let name = ui.translate_name("thing", thing.name);
        ui.canvas.add_node(NewNode::new(NodeId::new("thing").named(thing.name), Role::Figure, place).name(&name));
    }
}

fn draw_track(card: Rect, kind: Need, app: &App, ui: &mut Ui) {
    let theme = ui.theme();
    let least = |thing: &&Thing| app.earned.towards(thing.need)[1];
    let things = THINGS.iter().filter(|thing| discriminant(&thing.need) == discriminant(&kind));
    let [held, _] = app.earned.towards(kind);
    let next = things.clone().filter(|thing| least(thing) > held).min_by_key(least);
    let last = things.map(|thing| least(&thing)).filter(|least| *least <= held).max().unwrap_or(0);
    ui.canvas.panel(card, 16.0, theme.inset);
    let mut inside = card.inset_by(10.0, 7.0);
    if let Some(next) = next {
        let place = inside.cut_right(54.0).inset(2.0).fit(next.picture.aspect());
        ui.canvas.picture(next.picture, place).whitened(0.25);
        inside.cut_right(4.0);
    }

    let (icon, key) = kind_of(kind);
    let mut top = inside.cut_top(24.0);
    ui.canvas.shape(icon, Rect::square(top.cut_left(26.0).at(0.4, 0.5), 21.0), theme.icon);
    let total = ui.translate_count(key, held.into());
    ui.canvas.text(&total, top, theme.text_style(18.0).left());
    let words = match next {
        Some(next) => {
            let name = ui.translate_name("thing", next.name);
            let more = Argument::Count((least(&next) - held).into());
            ui.translate_with("thing-next", &[("name", Argument::Text(&name)), ("count", more)])
        }
        None => ui.translate("things-all-come"),
    };
    ui.canvas.text(&words, inside.cut_bottom(20.0), theme.soft_style(14.0).left());
    let bar = inside.inset_by(4.0, 0.0);
    let filled = next.map_or(1.0, |next| (held - last) as f32 / (least(&next) - last) as f32);
    ui.canvas.line(bar.at(0.0, 0.5), bar.at(1.0, 0.5), 8.0, theme.border.faded(0.6));
    ui.canvas.line(bar.at(0.0, 0.5), bar.at(filled, 0.5), 8.0, theme.accent);
}
