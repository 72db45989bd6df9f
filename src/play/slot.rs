//! The places that a game is saved and ranked in.

use crate::rules::Mode;

/// Each game has a slot for each of its modes, and one for its daily deal, which so displaces no other game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Mode(&'static Mode),
    Daily,
}

impl Slot {
    pub fn is_endless(self) -> bool {
        matches!(self, Self::Mode(mode) if mode.endless)
    }

    /// As it is written in file names, profiles, addresses and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mode(mode) => mode.name,
            Self::Daily => "daily",
        }
    }
}
