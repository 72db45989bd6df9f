//! What the player has chosen, on this device.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::play::record::{ReadError, VERSION, parse_versioned};
use crate::play::save_data::Stored;
use crate::ui::Tuning;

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
    pub glints: bool,
    pub larger_text: bool,
    pub left_handed: bool,
    pub fullscreen: bool,
    /// In the system's own scaled pixels.
    pub window_size: [u32; 2],
    pub maximised: bool,
    pub tuning: Tuning,
    /// For modes that can begin at a level.
    pub start_level: u8,
    /// The games whose lesson has been offered, and the tips that have been shown.
    pub seen: BTreeSet<String>,
    pub sandbox: Draft,
}

/// The board being made in the sandbox, as a record's position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub board: Vec<String>,
    pub granted: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            effects_volume: 80,
            music_volume: 70,
            reduced_motion: None,
            language: None,
            glints: true,
            larger_text: false,
            left_handed: false,
            seen: BTreeSet::new(),
            sandbox: Draft::default(),
            fullscreen: false,
            window_size: [1280, 720],
            maximised: false,
            tuning: Tuning::default(),
            start_level: 1,
        }
    }
}

impl Stored for Settings {
    fn parse(json: &[u8]) -> Result<Self, ReadError> {
        parse_versioned(json, |settings: &Self| Some(settings.version))
    }

    fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("settings have only string keys")
    }
}
