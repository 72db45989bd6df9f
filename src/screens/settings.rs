//! What the player has chosen, on this device.

use serde::{Deserialize, Serialize};

use crate::play::library::Stored;
use crate::play::record::{ReadError, VERSION, parse_versioned};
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
    pub fullscreen: bool,
    /// In the system's own scaled pixels.
    pub window_size: [u32; 2],
    pub tuning: Tuning,
    /// For modes that can begin at a level.
    pub start_level: u8,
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
            fullscreen: false,
            window_size: [1280, 720],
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
