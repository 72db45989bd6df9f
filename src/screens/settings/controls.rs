//! The sheet for a game's key repeat, keys and on-screen buttons.

use std::fmt::Write;

use crate::app::{Actions, App, Go, Place};
use crate::games::GameDefinition;
use crate::scene::{Rect, atlas as art};
use crate::screens::screen::Screen;
use crate::ui::format::Short;
use crate::ui::{
    Binding, Button, Column, Command, ControlScheme, ControlSettings, Input, KeyPhase, Slider, Timing, Ui,
};

const ROW: f32 = 46.0;
const GAP: f32 = 6.0;
const WIDTH: f32 = 316.0;

pub struct ControlsSheet {
    game: &'static GameDefinition,
    scheme: &'static ControlScheme,
    /// What the next key will be given to.
    rebinding: Option<&'static Binding>,
}

impl Screen for ControlsSheet {
    fn place(&self, _: &App) -> Place {
        Place::Controls(self.game)
    }

    fn input(&mut self, input: &Input, app: &mut App, _: &mut Ui) -> bool {
        let (Input::Key(stroke), Some(binding)) = (input, self.rebinding) else { return false };
        if stroke.phase == KeyPhase::Down && !stroke.key.code().is_empty() {
            self.rebinding = None;
            if stroke.command() != Some(Command::Back) {
                app.save_data.change_settings(|settings| settings.controls.bind(binding, stroke.key, self.scheme));
            }
        }
        true
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate("tuning");
        let controls = &app.settings().controls;
        let is_low = ui.is_low();
        let closed = ui.sheet(&title, if is_low { 640.0 } else { WIDTH }, |column, ui| {
            if is_low {
                column.side_by_side(16.0, |left, right| {
                    self.draw_timings(left, controls, ui, actions);
                    self.draw_keys(right, controls, ui);
                });
            } else {
                self.draw_timings(column, controls, ui, actions);
                column.gap(GAP);
                self.draw_keys(column, controls, ui);
            }
            column.gap(GAP);
            if ui.button(column.row(ROW).at_most(WIDTH, ROW), Button::new("tuning-reset").with(art::ICONS_RESTART)) {
                actions.change_settings(|settings| settings.controls = ControlSettings::default());
            }
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}

impl ControlsSheet {
    /// `None` for a game whose controls cannot be changed.
    pub fn new(game: &'static GameDefinition) -> Option<Self> {
        Some(Self { game, scheme: game.controls?, rebinding: None })
    }

    fn draw_timings(&self, column: &mut Column, controls: &ControlSettings, ui: &mut Ui, actions: &mut Actions) {
        for timing in self.scheme.timings {
            if let Some(milliseconds) = draw_timing(column.row(ROW), timing, (timing.get)(controls), ui) {
                actions.change_settings(move |settings| (timing.set)(&mut settings.controls, milliseconds));
            }
            column.gap(GAP);
        }
        if ui.switch(column.row(ROW), "tuning-buttons", controls.touch_buttons) {
            actions.change_settings(|settings| settings.controls.touch_buttons = !settings.controls.touch_buttons);
        }
    }

    fn draw_keys(&mut self, column: &mut Column, controls: &ControlSettings, ui: &mut Ui) {
        let theme = ui.theme();
        let mut grid = column.grid(2, ROW, [GAP, GAP]);
        for binding in self.scheme.bindings {
            let label = ui.translate_name("tuning", binding.action);
            let is_waiting = self.rebinding.is_some_and(|waiting| waiting.action == binding.action);
            let button = Button::new("key").named(binding.action).labelled(&label).selected(is_waiting);
            let (face, pressed) = ui.blank_button(grid.next_cell(), button);
            let [upper, lower] = face.inset_by(8.0, 4.0).rows(0.0);
            ui.canvas.text(&label, upper, theme.text_style(13.0));
            if is_waiting {
                let prompt = ui.translate("tuning-press");
                ui.canvas.text(&prompt, lower, theme.text_style(16.0));
            } else {
                let names = key_names(binding, controls, ui);
                ui.canvas.text(&names, lower, theme.text_style(16.0));
            }
            if pressed {
                self.rebinding = if is_waiting { None } else { Some(binding) };
            }
        }
    }
}

/// Returns the milliseconds that the player moved it to.
fn draw_timing(mut row: Rect, timing: &Timing, milliseconds: u32, ui: &mut Ui) -> Option<u32> {
    let theme = ui.theme();
    let label = ui.translate(timing.message);
    let value = ui.translate_count("milliseconds", milliseconds.into());
    let [upper, lower] = row.cut_left(126.0).inset_by(6.0, 4.0).rows(0.0);
    ui.canvas.text(&label, upper, theme.text_style(16.0).left());
    ui.canvas.text(&value, lower, theme.soft_style(14.0).left());
    let step = timing.stops.partition_point(|stop| *stop < milliseconds);
    let chosen = ui.slider(row, Slider { key: timing.message, step, last: timing.stops.len() - 1, value: &value })?;
    Some(timing.stops[chosen])
}

fn key_names(binding: &Binding, controls: &ControlSettings, ui: &mut Ui) -> Short {
    let mut names = Short::new();
    for key in controls.keys_of(binding) {
        let separator = if names.is_empty() { "" } else { ", " };
        if matches!(key.code(), "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown" | "Space") {
            _ = write!(names, "{separator}{}", ui.translate_name("key", key.name()));
        } else {
            _ = write!(names, "{separator}{}", key.name());
        }
    }
    names
}
