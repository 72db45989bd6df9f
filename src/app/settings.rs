//! What the player has chosen, on this device.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Draft;
use crate::play::daily::Day;
use crate::play::record::{ReadError, parse_versioned};
use crate::play::save_data::Stored;
use crate::ui::ControlSettings;

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u64,
    /// 0 to 100.
    pub effects_volume: u8,
    pub music_volume: u8,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    /// `None` follows the system.
    pub language: Option<String>,
    /// A theme's name. `None` follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    pub haptics: bool,
    pub glints: bool,
    pub larger_text: bool,
    pub left_handed: bool,
    pub fullscreen: bool,
    /// In the system's own scaled pixels.
    pub window_size: [u32; 2],
    pub maximised: bool,
    #[serde(rename = "tuning")]
    pub controls: ControlSettings,
    /// For modes that can begin at a level.
    pub start_level: u8,
    /// The games whose lesson has been finished or skipped, and the tips that have been shown.
    pub seen: BTreeSet<String>,
    /// The deals whose solution or bot has been watched, each with the day, until that is over.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub solutions_seen: Vec<(u64, Day)>,
    /// The editors' boards, under the names that their games have given.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub drafts: BTreeMap<String, Draft>,
    /// The chosen piece set of each game, and the scene of `home`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub styles: BTreeMap<String, String>,
    /// What other releases have stored.
    #[serde(flatten)]
    pub other_keys: BTreeMap<String, Value>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            effects_volume: 80,
            music_volume: 70,
            reduced_motion: None,
            language: None,
            theme: None,
            haptics: true,
            glints: true,
            larger_text: false,
            left_handed: false,
            seen: BTreeSet::new(),
            solutions_seen: Vec::new(),
            drafts: BTreeMap::new(),
            styles: BTreeMap::new(),
            other_keys: BTreeMap::new(),
            fullscreen: false,
            window_size: [1280, 720],
            maximised: false,
            controls: ControlSettings::default(),
            start_level: 1,
        }
    }
}

impl Stored for Settings {
    fn parse(json: &[u8]) -> Result<Self, ReadError> {
        parse_versioned(json, VERSION, |settings: &Self| Some(settings.version))
    }

    fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("settings have only string keys")
    }
}
