//! The player's own keys and key repeat, for a game that is steered in real time.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Key;

/// Each action, by its verb in a record, and the keys that it has until the player changes them.
pub const ACTIONS: [(&str, &[&str]); 8] = [
    ("left", &["ArrowLeft"]),
    ("right", &["ArrowRight"]),
    ("down", &["ArrowDown"]),
    ("drop", &["Space"]),
    ("cw", &["ArrowUp", "KeyX"]),
    ("ccw", &["KeyZ"]),
    ("flip", &["KeyA"]),
    ("hold", &["KeyC"]),
];

/// The gamepad's button for each action, in the same order. Binding a key does not take it away.
const GAMEPAD: [&str; 8] = ["PadLeft", "PadRight", "PadDown", "PadUp", "PadSouth", "PadEast", "PadNorth", "PadWest"];

/// Times are in milliseconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tuning {
    /// Before a held direction repeats.
    pub delay: u32,
    /// Between repeats; 0 goes to the wall.
    pub interval: u32,
    /// Between rows of soft drop; 0 goes to the floor.
    pub soft_drop: u32,
    pub touch_buttons: bool,
    /// Only the actions that the player has rebound.
    keys: BTreeMap<String, Key>,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { delay: 167, interval: 33, soft_drop: 30, touch_buttons: false, keys: BTreeMap::new() }
    }
}

impl Tuning {
    /// A default key that the player has given to another action no longer counts.
    pub fn keys_of(&self, action: &str) -> impl Iterator<Item = Key> {
        let chosen = self.keys.get(action).copied();
        let defaults =
            ACTIONS.iter().filter(move |(name, _)| *name == action && chosen.is_none()).flat_map(|(_, codes)| *codes);
        chosen
            .into_iter()
            .chain(defaults.map(|code| Key::named(code)).filter(|key| !self.keys.values().any(|taken| taken == key)))
    }

    pub fn action_of(&self, key: Key) -> Option<&'static str> {
        let mut actions = ACTIONS.iter().map(|(action, _)| *action);
        let bound = actions.clone().find(|action| self.keys_of(action).any(|bound| bound == key));
        bound.or_else(|| actions.nth(GAMEPAD.iter().position(|code| *code == key.code())?))
    }

    /// If that leaves another action with no key, it gets this one's old key.
    pub fn bind(&mut self, action: &str, key: Key) {
        let (robbed, old) = (self.action_of(key).filter(|other| *other != action), self.keys_of(action).next());
        self.keys.retain(|_, bound| *bound != key);
        self.keys.insert(action.into(), key);
        if let (Some(robbed), Some(old)) = (robbed.filter(|robbed| self.keys_of(robbed).next().is_none()), old) {
            self.keys.insert(robbed.into(), old);
        }
    }
}
