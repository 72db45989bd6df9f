//! Words for the player's own controls.

use std::rc::Rc;

use arrayvec::ArrayVec;

use super::format::short;
use super::keyboard_layout::capital;
use super::{Argument, Binding, Command, ControlScheme, Key, Ui};

/// The device, and an argument for each binding.
const MOST_ARGUMENTS: usize = 12;

impl Ui {
    /// What this keyboard prints on a key.
    pub fn key_name(&mut self, key: Key) -> Rc<str> {
        let code = key.code();
        let on_numpad = code.strip_prefix("Numpad");
        let plain = match self.preferences.controls.layout.character_of(key) {
            Some(character) => short(format_args!("{}", capital(character))),
            None => short(format_args!("{}", on_numpad.or(code.strip_prefix("Arrow")).unwrap_or(code))),
        };
        let name =
            self.translate_with("key-name", &[("code", Argument::Text(code)), ("plain", Argument::Text(&plain))]);
        if on_numpad.is_some() { self.translate_with("key-numpad", &[("key", Argument::Text(&name))]) } else { name }
    }

    /// The one or two keys that an action has.
    pub fn keys_name(&mut self, binding: &Binding) -> Rc<str> {
        let keys: ArrayVec<Key, 2> = self.preferences.controls.keys_of(binding).take(2).collect();
        match keys[..] {
            [only] => self.key_name(only),
            [first, second] => {
                let [first, second] = [first, second].map(|key| self.key_name(key));
                self.translate_with("key-or", &[("first", Argument::Text(&first)), ("second", Argument::Text(&second))])
            }
            _ => self.translate("key-none"),
        }
    }

    /// A message that says how to play on `$device`: `keys`, `pad`, `mouse` or `touch`.
    ///
    /// With a scheme it also has each action's control as `$ACTION`, and on-screen buttons are the device `buttons`.
    pub fn translate_controls(&mut self, key: &str, device: &str, scheme: Option<&ControlScheme>) -> Rc<str> {
        let bindings = scheme.map_or(&[][..], |scheme| scheme.bindings);
        let has_buttons = scheme.is_some() && self.preferences.controls.touch_buttons;
        let device = if has_buttons && matches!(device, "mouse" | "touch") { "buttons" } else { device };
        let mut names = ArrayVec::<_, MOST_ARGUMENTS>::new();
        for binding in bindings {
            names.push(match device {
                "buttons" => self.translate_name("tuning", binding.action),
                "pad" => self.key_name(self.preferences.controls.pad_button_of(binding)),
                _ => self.keys_name(binding),
            });
        }
        let mut arguments = ArrayVec::<_, MOST_ARGUMENTS>::new();
        arguments.push(("device", Argument::Text(device)));
        for (binding, name) in bindings.iter().zip(&names) {
            arguments.push((binding.action, Argument::Text(name)));
        }
        self.translate_with(key, &arguments)
    }

    /// What to print on a button: its shortcut's usual key, or the spare one if the game on show has taken that.
    pub(super) fn keycap_of(&self, shortcut: Command) -> &'static str {
        let on_gamepad = self.controls.on_gamepad;
        let is_taken = |scheme| self.preferences.controls.displaces(shortcut, on_gamepad, scheme);
        let spare = shortcut.spare_keycap().filter(|_| self.frame.control_scheme.is_some_and(is_taken));
        spare.unwrap_or(shortcut.keycap(on_gamepad))
    }
}
