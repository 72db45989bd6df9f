//! The player's own keys and key repeat, for a game that is steered in real time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Key;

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
    pub touch_buttons: bool,
    /// Only the actions that the player has rebound.
    keys: BTreeMap<String, Key>,
}

impl Default for ControlSettings {
    fn default() -> Self {
        Self { delay: 167, interval: 33, down_interval: 30, touch_buttons: false, keys: BTreeMap::new() }
    }
}

impl ControlSettings {
    /// A default key that the player has given to another action no longer counts.
    pub fn keys_of(&self, binding: &Binding) -> impl Iterator<Item = Key> {
        let chosen = self.keys.get(binding.action).copied();
        let defaults = if chosen.is_some() { &[] } else { binding.keys };
        let is_free = |key: &Key| !self.keys.values().any(|taken| taken == key);
        chosen.into_iter().chain(defaults.iter().map(|code| Key::named(code)).filter(is_free))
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
