//! The player's own keys and key repeat, for a game that is steered in real time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::keyboard_layout::KeyboardLayout;
use super::{Command, Key, KeyPhase, Keystroke};

/// The action that begins the game again. The screen carries it out, and the view every other.
pub const RESTART: &str = "restart";

/// What a game lets the player change.
pub struct ControlScheme {
    pub bindings: &'static [Binding],
    pub timings: &'static [Timing],
}

pub struct Binding {
    /// Its name in the settings, and in the message `tuning-ACTION`.
    pub action: &'static str,
    /// The keys that it has until the player changes them.
    pub keys: &'static [&'static str],
    /// Binding a key does not take this away.
    pub gamepad: &'static str,
}

/// A slider for one of the times in [`ControlSettings`].
pub struct Timing {
    pub message: &'static str,
    /// The message that says what 0 does.
    pub at_zero: &'static str,
    pub stops: &'static [u32],
    pub get: fn(&ControlSettings) -> u32,
    pub set: fn(&mut ControlSettings, u32),
}

/// Times are in milliseconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ControlSettings {
    /// Before a held direction repeats.
    pub delay: u32,
    /// Between repeats sideways; 0 goes all the way.
    pub interval: u32,
    /// Between repeats downwards; 0 goes all the way.
    #[serde(rename = "soft_drop")]
    pub down_interval: u32,
    /// For which a held direction leaves a new piece alone.
    pub repeat_cut: u32,
    /// Whether a turn or hold whose key stays down is made on the next piece too.
    pub early_moves: bool,
    pub touch_buttons: bool,
    /// Only the actions that the player has rebound.
    keys: BTreeMap<String, Key>,
    #[serde(skip_serializing_if = "KeyboardLayout::is_english")]
    pub layout: KeyboardLayout,
}

impl Default for ControlSettings {
    fn default() -> Self {
        Self {
            delay: 167,
            interval: 33,
            down_interval: 30,
            repeat_cut: 0,
            early_moves: true,
            touch_buttons: false,
            keys: BTreeMap::new(),
            layout: KeyboardLayout::default(),
        }
    }
}

impl ControlSettings {
    /// The keyboard is still the same one.
    pub fn reset(&mut self) {
        *self = Self { layout: std::mem::take(&mut self.layout), ..Self::default() };
    }

    /// A default key that the player has given to another action no longer counts.
    pub fn keys_of(&self, binding: &Binding) -> impl Iterator<Item = Key> {
        let chosen = self.chosen_key(binding);
        let defaults = if chosen.is_some() { &[] } else { binding.keys };
        let is_free = move |key: &Key| {
            // Where R's place types P, a pause must not throw the game away.
            let is_shortcut = matches!(self.command_of(*key), Some(Command::Pause | Command::Hint | Command::Undo));
            !(self.keys.values().any(|taken| taken == key) || is_shortcut && binding.action == RESTART)
        };
        chosen.into_iter().chain(defaults.iter().map(|code| Key::named(code)).filter(is_free))
    }

    pub fn pad_button_of(&self, binding: &Binding) -> Key {
        self.chosen_key(binding).filter(Key::is_on_gamepad).unwrap_or(Key::named(binding.gamepad))
    }

    /// Whether an action has the usual key of a shortcut, which is then left with its spare.
    pub fn displaces(&self, shortcut: Command, on_gamepad: bool, scheme: &ControlScheme) -> bool {
        let is_its_key = |key: Key| {
            key.is_on_gamepad() == on_gamepad && key.code() != "Backspace" && self.command_of(key) == Some(shortcut)
        };
        scheme.bindings.iter().any(|binding| !self.gives_way(binding) && self.keys_of(binding).any(is_its_key))
    }

    /// `has_redo` is whether the mode in play has.
    pub fn restarts(&self, stroke: &Keystroke, has_redo: bool, scheme: &ControlScheme) -> bool {
        let Some(binding) = self.binding_of(stroke.key, scheme) else { return false };
        let is_redo = has_redo && self.gives_way(binding) && stroke.command() == Some(Command::Redo);
        binding.action == RESTART && stroke.phase == KeyPhase::Down && !stroke.control && !is_redo
    }

    pub fn key_shared_with_redo(&self, binding: &Binding) -> Option<Key> {
        self.keys_of(binding).find(|key| self.gives_way(binding) && self.command_of(*key) == Some(Command::Redo))
    }

    /// R restarts only where there is no redo, unless the player has chosen it.
    fn gives_way(&self, binding: &Binding) -> bool {
        binding.action == RESTART && self.chosen_key(binding).is_none()
    }

    /// The first release let a reserved key be chosen.
    fn chosen_key(&self, binding: &Binding) -> Option<Key> {
        self.keys.get(binding.action).copied().filter(|key| key.reserved_for().is_none())
    }

    fn command_of(&self, key: Key) -> Option<Command> {
        let letter = self.layout.character_of(key);
        Keystroke { key, letter, phase: KeyPhase::Down, shift: false, control: false }.command()
    }

    pub fn binding_of(&self, key: Key, scheme: &ControlScheme) -> Option<&'static Binding> {
        let by_key = scheme.bindings.iter().find(|binding| self.keys_of(binding).any(|bound| bound == key));
        by_key.or_else(|| scheme.bindings.iter().find(|binding| binding.gamepad == key.code()))
    }

    /// If that leaves another action with no key, it gets this one's old key.
    pub fn bind(&mut self, binding: &Binding, key: Key, scheme: &ControlScheme) {
        let other = self.binding_of(key, scheme).filter(|other| other.action != binding.action);
        let old_key = self.keys_of(binding).next();
        self.keys.retain(|_, bound| *bound != key);
        self.keys.insert(binding.action.into(), key);
        if let (Some(other), Some(old_key)) = (other, old_key)
            && self.keys_of(other).next().is_none()
        {
            self.keys.insert(other.action.into(), old_key);
        }
    }
}
