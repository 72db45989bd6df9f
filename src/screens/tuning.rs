//! The sheet for key repeat, keys and on-screen buttons.

use std::fmt::Write;

use glam::vec2;

use super::app::App;
use super::{Go, Screen};
use crate::scene::{Rect, atlas as art};
use crate::ui::format::Short;
use crate::ui::{ACTIONS, Argument, Button, Command, Input, KeyPhase, Tuning, Ui, theme};

const GAP: f32 = 6.0;

/// A slider's message, the milliseconds at each of its stops, and the setting.
type Timing = (&'static str, &'static [u32], fn(&mut Tuning) -> &mut u32);

const TIMINGS: [Timing; 3] = [
    (
        "tuning-delay",
        &[50, 58, 67, 75, 83, 92, 100, 108, 117, 125, 133, 142, 150, 167, 183, 200, 233, 267, 300],
        |tuning| &mut tuning.delay,
    ),
    ("tuning-interval", &[0, 2, 5, 8, 12, 17, 25, 33, 42, 50, 67, 83, 100], |tuning| &mut tuning.interval),
    ("tuning-soft-drop", &[0, 2, 5, 10, 15, 20, 30, 40, 50, 75, 100], |tuning| &mut tuning.soft_drop),
];

#[derive(Default)]
pub struct TuningSheet {
    /// The action that the next key will be given to.
    rebinding: Option<&'static str>,
}

impl TuningSheet {
    fn timings(room: Rect, tuning: &mut Tuning, ui: &mut Ui) {
        let [rows @ .., buttons] = room.rows::<4>(GAP);
        for (mut row, (key, stops, setting)) in rows.into_iter().zip(TIMINGS) {
            let (label, value) = (ui.translate(key), setting(tuning));
            let figure = ui.translate_with("milliseconds", &[("count", Argument::Count((*value).into()))]);
            let [upper, lower] = row.cut_left(126.0).inset_by(6.0, 4.0).rows(0.0);
            ui.canvas.text(&label, upper, theme::ink(16.0).left());
            ui.canvas.text(&figure, lower, theme::soft(14.0).left());
            let stop = ui.slider(row, (key, 0), stops.partition_point(|stop| stop < value), stops.len() - 1);
            *value = stop.map_or(*value, |stop| stops[stop]);
        }
        tuning.touch_buttons ^= ui.switch(buttons, "tuning-buttons", tuning.touch_buttons);
    }

    fn keys(&mut self, room: Rect, tuning: &Tuning, ui: &mut Ui) {
        for (index, (action, _)) in ACTIONS.into_iter().enumerate() {
            let (label, waiting) = (ui.translate_name("tuning", action), self.rebinding == Some(action));
            let button = Button::new("key").nth(index).labelled(&label).selected(waiting);
            let (face, pressed) = ui.blank_button(room.cell(index, [2, 4], GAP), button);
            let mut names = Short::new();
            for key in tuning.keys_of(action) {
                let is_worded = matches!(key.code(), "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown" | "Space");
                let worded = is_worded.then(|| ui.translate_name("key", key.name()));
                _ = write!(
                    names,
                    "{}{}",
                    if names.is_empty() { "" } else { ", " },
                    worded.as_deref().unwrap_or(key.name())
                );
            }
            let (prompt, [upper, lower]) = (ui.translate("tuning-press"), face.inset_by(8.0, 4.0).rows(0.0));
            ui.canvas.text(&label, upper, theme::ink(13.0));
            ui.canvas.text(if waiting { &prompt } else { &names }, lower, theme::ink(16.0));
            if pressed {
                self.rebinding = (!waiting).then_some(action);
            }
        }
    }
}

impl Screen for TuningSheet {
    fn input(&mut self, input: &Input, app: &mut App, _: &mut Ui) -> bool {
        let (Input::Key(stroke), Some(action)) = (input, self.rebinding) else { return false };
        if stroke.phase == KeyPhase::Down && !stroke.key.code().is_empty() {
            self.rebinding = None;
            if stroke.command() != Some(Command::Back) {
                app.save_data.change_settings(|settings| settings.tuning.bind(action, stroke.key));
            }
        }
        true
    }

    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        const BLOCK: f32 = 4.0 * (46.0 + GAP);
        let (title, low) = (ui.translate("tuning"), ui.is_low());
        let (mut room, closed) =
            ui.sheet(if low { vec2(640.0, BLOCK + 46.0) } else { vec2(316.0, 2.0 * BLOCK + 46.0) }, &title);
        let reset = room.cut_bottom(46.0 + GAP).cut_bottom(46.0);
        let [timings, keys] = if low { room.columns(16.0) } else { room.rows(GAP) };
        let mut tuning = ui.tuning.clone();
        Self::timings(timings, &mut tuning, ui);
        self.keys(keys, &tuning, ui);
        if ui.button(reset.at_most(316.0, 46.0), Button::new("tuning-reset").with(art::ICONS_RESTART)) {
            tuning = Tuning::default();
        }
        app.save_data.change_settings(|settings| settings.tuning = tuning);
        if closed {
            app.go = Some(Go::Back);
        }
    }
}
