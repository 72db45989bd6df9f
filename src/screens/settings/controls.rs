//! The sheet for a game's key repeat, keys and on-screen buttons.

use std::fmt::Write;
use std::rc::Rc;

use arrayvec::ArrayString;

use crate::app::{Actions, App, Go, Place};
use crate::games::GameDefinition;
use crate::scene::{NewNode, NodeId, Rect, Role, Sound, TextStyle, atlas as art};
use crate::screens::screen::Screen;
use crate::ui::{
    Argument, Binding, Button, Column, Command, ControlScheme, ControlSettings, Input, Key, KeyPhase, Slider, Timing,
    Ui,
};

const ROW: f32 = 44.0;
const KEY_HEIGHT: f32 = 50.0;
const NOTE_HEIGHT: f32 = 48.0;
const GAP: f32 = 6.0;
const WIDTH: f32 = 316.0;
/// The shortcuts whose usual keys an action may take, each with the message that names it.
const SHORTCUTS: [(Command, &str); 4] =
    [(Command::Pause, "pause"), (Command::Hint, "hint"), (Command::Undo, "undo"), (Command::Redo, "redo")];

pub struct ControlsSheet {
    game: &'static GameDefinition,
    scheme: &'static ControlScheme,
    rebinding: Option<Rebinding>,
}

#[derive(Clone, Copy)]
struct Rebinding {
    /// What the next key will be given to.
    binding: &'static Binding,
    /// The last key tried, if it is reserved.
    refused: Option<Key>,
}

impl Screen for ControlsSheet {
    fn place(&self, _: &App) -> Place {
        Place::Controls(self.game)
    }

    fn input(&mut self, input: &Input, app: &mut App, ui: &mut Ui) -> bool {
        let (Input::Key(stroke), Some(Rebinding { binding, .. })) = (input, self.rebinding) else { return false };
        if stroke.phase != KeyPhase::Down || stroke.key.code().is_empty() {
            return true;
        }
        if stroke.command() == Some(Command::Back) {
            self.rebinding = None;
        } else if stroke.key.reserved_for().is_some() {
            self.rebinding = Some(Rebinding { binding, refused: Some(stroke.key) });
            ui.canvas.play(Sound::Refuse, 0);
        } else {
            self.rebinding = None;
            app.save_data.change_settings(|settings| settings.controls.bind(binding, stroke.key, self.scheme));
        }
        true
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate("tuning");
        let controls = &app.settings().controls;
        let is_wide = ui.is_wide();
        let closed = ui.sheet(&title, if is_wide { 640.0 } else { WIDTH }, |column, ui| {
            if is_wide {
                column.side_by_side(16.0, |left, right| {
                    self.draw_handling(left, controls, ui, actions);
                    self.draw_keys(right, ui, actions);
                });
            } else {
                self.draw_handling(column, controls, ui, actions);
                column.gap(GAP);
                self.draw_keys(column, ui, actions);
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

    fn draw_handling(&self, column: &mut Column, controls: &ControlSettings, ui: &mut Ui, actions: &mut Actions) {
        for timing in self.scheme.timings {
            let row = column.flexible_row(ROW, ROW + GAP);
            if let Some(milliseconds) = draw_timing(row, timing, (timing.get)(controls), ui) {
                actions.change_settings(move |settings| (timing.set)(&mut settings.controls, milliseconds));
            }
        }
        if ui.switch(column.row(ROW), "tuning-early", controls.early_moves) {
            actions.change_settings(|settings| settings.controls.early_moves = !settings.controls.early_moves);
        }
        if ui.switch(column.row(ROW), "tuning-buttons", controls.touch_buttons) {
            actions.change_settings(|settings| settings.controls.touch_buttons = !settings.controls.touch_buttons);
        }
    }

    fn draw_keys(&mut self, column: &mut Column, ui: &mut Ui, actions: &mut Actions) {
        let mut grid = column.grid(3, KEY_HEIGHT, [GAP, GAP]);
        for binding in self.scheme.bindings {
            self.draw_key(grid.next_cell(), binding, ui);
        }
        self.draw_note(column.row(NOTE_HEIGHT), ui);
        if ui.button(column.row(ROW + 2.0), Button::new("tuning-reset").with(art::ICONS_RESTART)) {
            self.rebinding = None;
            actions.change_settings(|settings| settings.controls.reset());
        }
    }

    fn draw_key(&mut self, place: Rect, binding: &'static Binding, ui: &mut Ui) {
        let theme = ui.theme();
        let label = ui.translate_name("tuning", binding.action);
        let is_waiting = self.rebinding.is_some_and(|waiting| waiting.binding.action == binding.action);
        let button = Button::new("key").named(binding.action).labelled(&label).selected(is_waiting);
        let (face, pressed) = ui.blank_button(place, button);
        let [upper, lower] = face.inset_by(6.0, 4.0).rows(0.0);
        let keys = if is_waiting { ui.translate("tuning-press") } else { ui.keys_name(binding) };
        ui.canvas.text(&label, upper, if is_waiting { theme.text_style(13.0) } else { theme.soft_style(13.0) });
        ui.canvas.text(&keys, lower, theme.text_style(16.0));
        if pressed {
            self.rebinding = (!is_waiting).then_some(Rebinding { binding, refused: None });
        }
    }

    /// Why a key was refused, or where the shortcuts have gone.
    fn draw_note(&self, place: Rect, ui: &mut Ui) {
        let warning = self.refusal(ui).or_else(|| self.moved_shortcuts(ui));
        let color = if warning.is_some() { ui.theme().icon } else { ui.theme().soft_text };
        let words = warning.unwrap_or_else(|| self.advice(ui));
        if ui.canvas.tree.is_described {
            ui.canvas.add_node(NewNode::new(NodeId::new("key-note"), Role::Notice, place).name(&words));
        }
        ui.canvas.paragraph(&words, place.inset_by(4.0, 3.0), TextStyle::new(14.0, color));
    }

    fn refusal(&self, ui: &mut Ui) -> Option<Rc<str>> {
        let key = self.rebinding?.refused?;
        let purpose = ui.translate(key.reserved_for()?);
        let name = ui.key_name(key);
        let arguments = [("key", Argument::Text(&name)), ("purpose", Argument::Text(&purpose))];
        Some(ui.translate_with("tuning-reserved", &arguments))
    }

    fn moved_shortcuts(&self, ui: &mut Ui) -> Option<Rc<str>> {
        let mut list = ArrayString::<96>::new();
        for (shortcut, message) in SHORTCUTS {
            let is_taken = |on_gamepad| ui.preferences.controls.displaces(shortcut, on_gamepad, self.scheme);
            if let Some(spare) = shortcut.spare_keycap().filter(|_| is_taken(false) || is_taken(true)) {
                let separator = if list.is_empty() { "" } else { ", " };
                _ = write!(list, "{separator}{} → {spare}", ui.translate(message));
            }
        }
        (!list.is_empty()).then(|| ui.translate_with("tuning-moved", &[("list", Argument::Text(&list))]))
    }

    fn advice(&self, ui: &mut Ui) -> Rc<str> {
        if self.rebinding.is_some() {
            return ui.translate("tuning-waiting");
        }
        let controls = &ui.preferences.controls;
        let Some(key) = self.scheme.bindings.iter().find_map(|binding| controls.key_shared_with_redo(binding)) else {
            return ui.translate("tuning-choose");
        };
        let name = ui.key_name(key);
        ui.translate_with("tuning-shared-key", &[("key", Argument::Text(&name))])
    }
}

/// Returns the milliseconds that the player moved it to.
fn draw_timing(mut row: Rect, timing: &Timing, milliseconds: u32, ui: &mut Ui) -> Option<u32> {
    let theme = ui.theme();
    let label = ui.translate(timing.message);
    let value =
        ui.translate_count(if milliseconds == 0 { timing.at_zero } else { "milliseconds" }, milliseconds.into());
    let [upper, lower] = row.cut_left(136.0).at_most(124.0, 38.0).rows(0.0);
    ui.canvas.text(&label, upper, theme.text_style(16.0).left());
    ui.canvas.text(&value, lower, theme.soft_style(14.0).left());
    let step = timing.stops.partition_point(|stop| *stop < milliseconds);
    let chosen = ui.slider(row, Slider { key: timing.message, step, last: timing.stops.len() - 1, value: &value })?;
    Some(timing.stops[chosen])
}
