//! The settings sheet.

use glam::vec2;

use super::app::App;
use super::storage_warning::StorageWarning;
use super::transfer::Transfer;
use super::{Go, Persistence, Request, Screen, Settings};
use crate::scene::{Rect, Sound, atlas as art};
use crate::ui::{Button, Language, Ui, theme};

const ROW: f32 = 46.0;
const GAP: f32 = 6.0;

pub struct SettingsSheet;

/// Writes a row's label, and returns the room beside it.
pub fn labelled(mut row: Rect, key: &str, ui: &mut Ui) -> Rect {
    let label = ui.translate(key);
    ui.canvas.text(&label, row.cut_left(116.0).inset_by(6.0, 0.0), theme::ink(17.0).left());
    row
}

fn volume(row: Rect, key: &'static str, now: u8, percent: fn(&mut Settings) -> &mut u8, app: &mut App, ui: &mut Ui) {
    let slider = labelled(row, key, ui);
    if let Some(tenths) = ui.slider(slider, (key, 0), if app.muted { 0 } else { now / 10 }.into(), 10) {
        app.muted = false;
        app.save_data.change_settings(|settings| *percent(settings) = 10 * tenths as u8);
        ui.canvas.play(Sound::Tap, 0);
    }
}

impl Screen for SettingsSheet {
    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        let at_risk = app.persistence != Persistence::Kept;
        let count = 8 + usize::from(app.platform_info.can_go_fullscreen) + usize::from(at_risk);
        let columns = if ui.is_low() || (at_risk && ui.is_wide()) { 2 } else { 1 };
        let (rows, title) = (count.div_ceil(columns), ui.translate("settings"));
        let (room, closed) = ui.sheet(vec2(columns as f32 * 344.0 - 28.0, rows as f32 * (ROW + GAP) - GAP), &title);
        let mut places = (0..count)
            .map(|index| room.cell(index % columns, [columns, 1], 28.0).cell(index / columns, [1, rows], GAP));
        let mut row = || places.next().unwrap_or_default();

        let Settings { effects_volume, music_volume, .. } = *app.save_data.settings();
        volume(row(), "effects-volume", effects_volume, |settings| &mut settings.effects_volume, app, ui);
        volume(row(), "music-volume", music_volume, |settings| &mut settings.music_volume, app, ui);
        for (index, (place, language)) in
            labelled(row(), "language", ui).columns::<2>(GAP).into_iter().zip(Language::ALL).enumerate()
        {
            let name = ui.translate_name("language", language.code());
            if ui.button(
                place,
                Button::new("language").nth(index).labelled(&name).selected(language == ui.messages.language()),
            ) {
                app.launch_language = None;
                app.save_data.change_settings(|settings| settings.language = Some(language.code().into()));
            }
        }
        if ui.switch(row(), "reduced-motion", ui.reduced_motion) {
            app.save_data.change_settings(|settings| settings.reduced_motion = Some(!ui.reduced_motion));
        }
        if ui.switch(row(), "larger-text", app.save_data.settings().larger_text) {
            app.save_data.change_settings(|settings| settings.larger_text ^= true);
            ui.canvas.animate();
        }
        if ui.switch(row(), "left-handed", ui.left_handed) {
            app.save_data.change_settings(|settings| settings.left_handed ^= true);
        }
        if ui.switch(row(), "glints", ui.glints) {
            app.save_data.change_settings(|settings| settings.glints = !ui.glints);
        }
        if app.platform_info.can_go_fullscreen && ui.switch(row(), "fullscreen", app.fullscreen) {
            app.requests.push(Request::Fullscreen(!app.fullscreen));
        }
        if ui.button(row(), Button::new("transfer").with(art::ICONS_EXPORT)) {
            app.open(Transfer);
        }
        if at_risk && ui.button(row(), Button::new("saves-at-risk").with(art::ICONS_WARNING).selected(true)) {
            app.open(StorageWarning);
        }
        if closed {
            app.go = Some(Go::Back);
        }
    }
}
