//! One mode of one game, or its daily deal.

use serde::{Deserialize, Serialize};

use super::GameDefinition;
use crate::play::record::{ReadError, Record};
use crate::play::slot::Slot;
use crate::rules::{Mode, Source};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Names", into = "Names")]
pub struct GameSlot {
    pub game: &'static GameDefinition,
    pub slot: Slot,
}

impl GameSlot {
    /// Without a slot's name, the game's first mode.
    pub fn named(game: &str, slot: Option<&str>) -> Result<Self, ReadError> {
        let game = GameDefinition::named(game)?;
        Ok(Self { game, slot: game.slot_named(slot)? })
    }

    pub fn daily(game: &'static GameDefinition) -> Self {
        Self { game, slot: Slot::Daily }
    }

    pub fn today(game: &'static GameDefinition) -> Self {
        Self { game, slot: Slot::Mode(&Mode::TODAY) }
    }

    /// `None` for a game without rated puzzles.
    pub fn rated(game: &'static GameDefinition) -> Option<Self> {
        Some(Self { game, slot: Slot::Mode(game.modes().find(|mode| mode.source == Source::Rated)?) })
    }

    pub fn levels(game: &'static GameDefinition) -> Self {
        Self { game, slot: Slot::Mode(game.level_mode()) }
    }

    /// The mode that its games are played in.
    pub fn mode(self) -> &'static Mode {
        self.game.mode_of(self.slot)
    }

    pub fn deal(self, seed: u64) -> Record {
        Record::dealt(self.game.name, Some(self.mode().name), seed)
    }
}

/// As the page's address has them.
#[derive(Serialize, Deserialize)]
struct Names {
    game: String,
    mode: String,
}

impl From<GameSlot> for Names {
    fn from(GameSlot { game, slot }: GameSlot) -> Self {
        Self { game: game.name.into(), mode: slot.name().into() }
    }
}

impl TryFrom<Names> for GameSlot {
    type Error = ReadError;

    fn try_from(names: Names) -> Result<Self, ReadError> {
        Self::named(&names.game, Some(&names.mode))
    }
}
