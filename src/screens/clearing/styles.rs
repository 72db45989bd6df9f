//! The scenes and the piece sets, to choose among.

use glam::vec2;

use super::{GAP, needed};
use crate::app::styles::{HOME, Look, STYLES, Style};
use crate::app::{Actions, App, Need};
use crate::scene::{Rect, atlas as art};
use crate::ui::{Argument, Button, Column, Ui};
use crate::views::common::landscape::Light;

pub fn draw(column: &mut Column, app: &App, ui: &mut Ui, actions: &mut Actions) {
    // Each set must be shown as itself, whichever is in use.
    let substitutes = std::mem::take(&mut ui.canvas.substitutes);
    let mut index = 0;
    for styles in STYLES.chunk_by(|first, second| first.of == second.of) {
        let of = styles[0].of;
        let heading = if of == HOME { ui.translate("scenes") } else { ui.translate_name("game", of) };
        ui.canvas.text(&heading, column.row(22.0).inset_by(4.0, 0.0), ui.theme().soft_style(15.0).left());
        let in_use = app.styles_in_use().find(|style| style.of == of).unwrap_or(&styles[0]);
        let mut grid = column.grid(if ui.is_wide() { 5 } else { 3 }, 70.0, [GAP; 2]);
        for style in styles {
            if draw_style(grid.next_cell(), index, style, style.name == in_use.name, app, ui) {
                actions.change_settings(move |settings| match style.need {
                    Need::Nothing => _ = settings.styles.remove(of),
                    _ => _ = settings.styles.insert(of.into(), style.name.into()),
                });
            }
            index += 1;
        }
        column.gap(GAP);
    }
    ui.canvas.substitutes = substitutes;
}

/// One that is locked says what it needs, in place of its name.
fn draw_style(place: Rect, index: usize, style: &Style, is_in_use: bool, app: &App, ui: &mut Ui) -> bool {
    let theme = ui.theme();
    let is_unlocked = app.earned.meets(style.need);
    let name = ui.translate_name("style", style.name);
    let need = needed(style.need, app, ui);
    let label = match is_unlocked {
        true => name.clone(),
        false => ui.translate_with("style-locked", &[("name", Argument::Text(&name)), ("need", Argument::Text(&need))]),
    };
    let button = Button::new("style").nth(index).labelled(&label).selected(is_in_use).enabled(is_unlocked);
    let (face, pressed) = ui.blank_button(place, button);
    let mut picture = face.inset(5.0);
    let caption = picture.cut_bottom(17.0).moved(0.0, 2.0);
    ui.canvas.text(if is_unlocked { &name } else { &need }, caption, theme.text_style(13.0));
    let saved = ui.canvas.shifted(vec2(0.0, 0.0), if is_unlocked { 1.0 } else { 0.45 });
    draw_sample(&style.look, picture, ui);
    ui.canvas.restore(saved);
    if !is_unlocked {
        ui.canvas.disc(picture.center(), 13.0, theme.surface);
        ui.canvas.shape(art::ICONS_LOCK, Rect::square(picture.center(), 18.0), theme.soft_text);
    }
    pressed
}

fn draw_sample(look: &Look, place: Rect, ui: &mut Ui) {
    match *look {
        Look::Pieces { own, .. } => {
            let count = own.len().min(3);
            for (index, picture) in own.iter().step_by(2).take(count).enumerate() {
                let cell = place.at_most(count as f32 * place.height(), f32::MAX).cell(index, [count, 1], 1.0);
                ui.canvas.picture(*picture, cell.fit(picture.aspect()));
            }
        }
        Look::Scene { light, props } => {
            let light = light.unwrap_or(Light::of_home(ui.theme())).in_theme(ui.theme());
            ui.canvas.panel(place, 9.0, light.sky());
            ui.canvas.panel(Rect { min: place.at(0.0, 0.58), ..place }, 9.0, light.ground());
            let prop = props.last().map_or(art::GARDEN_APPLE_TREE, |(picture, _)| *picture);
            ui.canvas.picture(prop, place.inset(3.0).fit(prop.aspect()));
        }
    }
}
