//! The settings sheet.

use crate::app::{Action, Actions, App, Go, Persistence, Place};
use crate::scene::{Rect, Sound, atlas as art};
use crate::screens::screen::Screen;
use crate::ui::{Button, Grid, Slider, Ui};

const ROW: f32 = 46.0;
const GAP: f32 = 6.0;
const COLUMN_WIDTH: f32 = 316.0;
const COLUMN_GAP: f32 = 28.0;

pub struct SettingsSheet;

impl Screen for SettingsSheet {
    fn place(&self, _: &App) -> Place {
        Place::Settings
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let is_at_risk = app.system.persistence != Persistence::Kept || app.storage.trouble().is_some();
        let columns = if ui.is_low() || (is_at_risk && ui.is_wide()) { 2 } else { 1 };
        let title = ui.translate("settings");
        let closed = ui.sheet(&title, columns as f32 * (COLUMN_WIDTH + COLUMN_GAP) - COLUMN_GAP, |column, ui| {
            let mut grid = column.grid(columns, ROW, [COLUMN_GAP, GAP]);
            draw_volumes(&mut grid, app, ui, actions);
            draw_switches(&mut grid, app, ui, actions);
            draw_ways_on(grid.next_cell(), ui, actions);
            let label = ui.translate(if app.storage.trouble().is_some() { "storage-trouble" } else { "saves-at-risk" });
            let warning = Button::new("saves-at-risk").labelled(&label).with(art::ICONS_WARNING).selected(true);
            if is_at_risk && ui.button(grid.next_cell(), warning) {
                actions.open(Place::StorageWarning);
            }
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}

/// Writes a row's label, and returns the room beside it.
fn labelled(mut row: Rect, key: &str, ui: &mut Ui) -> Rect {
    let label = ui.translate(key);
    ui.canvas.text(&label, row.cut_left(116.0).inset_by(6.0, 0.0), ui.theme().text_style(17.0).left());
    row
}

fn draw_volumes(grid: &mut Grid, app: &App, ui: &mut Ui, actions: &mut Actions) {
    let heard = |percent| if app.overrides.muted { 0 } else { percent };
    if let Some(percent) = draw_volume(grid.next_cell(), "effects-volume", heard(app.settings().effects_volume), ui) {
        actions.push(Action::Unmute);
        actions.change_settings(move |settings| settings.effects_volume = percent);
    }
    if let Some(percent) = draw_volume(grid.next_cell(), "music-volume", heard(app.settings().music_volume), ui) {
        actions.push(Action::Unmute);
        actions.change_settings(move |settings| settings.music_volume = percent);
    }
}

/// Returns the percentage that the player moved it to.
fn draw_volume(row: Rect, key: &'static str, percent: u8, ui: &mut Ui) -> Option<u8> {
    let place = labelled(row, key, ui);
    let value = ui.translate_count("percent", percent.into());
    let tenths = ui.slider(place, Slider { key, step: (percent / 10).into(), last: 10, value: &value })?;
    ui.canvas.play(Sound::Tap, 0);
    Some(10 * tenths as u8)
}

fn draw_ways_on(row: Rect, ui: &mut Ui, actions: &mut Actions) {
    let ways = [
        ("language", art::ICONS_GLOBE, Place::Languages),
        ("theme", art::ICONS_MOON, Place::Themes),
        ("transfer", art::ICONS_EXPORT, Place::Transfer),
    ];
    let places = ui.places_for(ways.each_ref().map(|(key, ..)| *key), row, GAP);
    for ((key, icon, leads_to), place) in ways.into_iter().zip(places) {
        if ui.button(place, Button::icon(key, icon)) {
            actions.open(leads_to);
        }
    }
}

fn draw_switches(grid: &mut Grid, app: &App, ui: &mut Ui, actions: &mut Actions) {
    let settings = app.settings();
    let is_reduced = ui.preferences.reduced_motion;
    if ui.switch(grid.next_cell(), "reduced-motion", is_reduced) {
        actions.change_settings(move |settings| settings.reduced_motion = Some(!is_reduced));
    }
    if ui.switch(grid.next_cell(), "larger-text", settings.larger_text) {
        actions.change_settings(|settings| settings.larger_text = !settings.larger_text);
    }
    if ui.switch(grid.next_cell(), "left-handed", settings.left_handed) {
        actions.change_settings(|settings| settings.left_handed = !settings.left_handed);
    }
    if ui.switch(grid.next_cell(), "haptics", settings.haptics) {
        actions.change_settings(|settings| settings.haptics = !settings.haptics);
    }
    if ui.switch(grid.next_cell(), "glints", settings.glints) {
        actions.change_settings(|settings| settings.glints = !settings.glints);
    }
    if app.system.info.can_go_fullscreen && ui.switch(grid.next_cell(), "fullscreen", app.system.is_fullscreen) {
        actions.push(Action::SetFullscreen(!app.system.is_fullscreen));
    }
}
