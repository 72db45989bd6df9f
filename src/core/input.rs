//! Gives each input to the controls or to the screen on top. Controls see a pointer first, and screens a key.

use glam::Vec2;

use super::Core;
use crate::app::{HostRequest, Request};
use crate::ui::{Command, Device, Input, KeyPhase, Keystroke, Phase, Pointer, Repeater};

#[derive(Default)]
pub struct HeldInputs {
    /// The press of the pointer that is down, which alone makes gestures.
    primary: Option<Pointer>,
    pub repeater: Repeater,
}

impl Core {
    pub(super) fn cancel_pointer(&mut self) {
        if let Some(primary) = self.input.primary {
            self.take_pointer(Pointer { phase: Phase::Cancel, at: Vec2::ZERO, ..primary });
        }
    }

    pub(super) fn take_pointer(&mut self, pointer: Pointer) {
        let is_primary = match self.input.primary {
            Some(primary) => primary.finger == pointer.finger,
            None => pointer.phase == Phase::Down || pointer.finger.is_none(),
        };
        if !is_primary {
            return self.take_input(&Input::ExtraFinger(pointer));
        }
        let was_down = self.input.primary.is_some();
        match pointer.phase {
            Phase::Down => self.input.primary = Some(pointer),
            Phase::Up | Phase::Cancel => self.input.primary = None,
            Phase::Move => {}
        }
        // A release whose press was cancelled, or never seen, is only a movement.
        let phase = if pointer.phase == Phase::Up && !was_down { Phase::Move } else { pointer.phase };
        self.take_input(&Input::Pointer(Pointer { phase, ..pointer }));
    }

    pub(super) fn take_input(&mut self, input: &Input) {
        self.ui.clock.last_input = self.ui.clock.now;
        match input {
            Input::Pointer(pointer) => {
                self.ui.controls.device = if pointer.finger.is_some() { Device::Touch } else { Device::Mouse };
                if pointer.phase == Phase::Down {
                    self.put_cursor_away();
                }
                if !self.ui.controls.pointer(pointer, &self.ui.canvas.tree, self.ui.clock.now) {
                    self.give_to_screen(input);
                }
            }
            Input::ExtraFinger(_) | Input::Node(_) => _ = self.give_to_screen(input),
            Input::Key(stroke) => self.take_key(stroke),
        }
    }

    fn take_key(&mut self, stroke: &Keystroke) {
        if self.app.settings().controls.layout.is_news(stroke) {
            self.app.save_data.change_settings(|settings| settings.controls.layout.learn(stroke));
        }
        let used = self.give_to_cursor(stroke)
            || self.give_to_screen(&Input::Key(*stroke))
            || self.give_to_controls(stroke)
            || self.read_out(stroke);
        if stroke.phase == KeyPhase::Down && !stroke.control && (used || stroke.command().is_some()) {
            self.ui.controls.device = Device::Keyboard;
            self.ui.controls.on_gamepad = stroke.key.is_on_gamepad();
        }
    }

    /// Returns whether the screen used it.
    pub(super) fn give_to_screen(&mut self, input: &Input) -> bool {
        let Some(input) = self.packs.let_through(input) else { return false };
        self.stack.input(&input, &mut self.app, &mut self.ui)
    }

    /// Returns whether the key did anything.
    fn give_to_controls(&mut self, stroke: &Keystroke) -> bool {
        match stroke.command() {
            Some(Command::Paste) => self.app.ask_host(HostRequest::Paste),
            Some(Command::Fullscreen) => {
                self.app.outbox.requests.push(Request::Fullscreen(!self.app.system.is_fullscreen));
            }
            _ => return self.ui.controls.key(stroke, &self.ui.canvas.tree),
        }
        true
    }
}
