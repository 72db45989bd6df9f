//! Another game of the same deal, which is shown beside the player's and saved with it.

use serde::{Deserialize, Serialize};

use super::record::{ReadError, Record};
use super::{is_default, share};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ghost {
    pub of: Racer,
    code: String,
    /// A bot's moves give a deal away. In the first race each is seen only after the player's own, so that one counts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_first_race: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Racer {
    Friend,
    Own,
    /// The one that sets this medal, from 0 for bronze.
    Bot(u8),
}

impl Ghost {
    pub fn new(of: Racer, record: &Record) -> Self {
        Self { of, code: share::game_code(record), is_first_race: matches!(of, Racer::Bot(_)) }
    }

    pub fn again(self) -> Self {
        Self { is_first_race: false, ..self }
    }

    pub fn record(&self) -> Result<Record, ReadError> {
        share::read_game_code(&self.code)
    }
}
