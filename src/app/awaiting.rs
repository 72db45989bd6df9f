//! In a page, whatever would read a level's file is put off until its game's pack has come.

use super::{App, Opening};
use crate::games::{GameDefinition, levels};
use crate::play::record::{ReadError, Record};

impl App {
    pub fn require_levels(&self, game: &'static GameDefinition) -> Result<(), ReadError> {
        if self.system.absent_packs.contains(game.name) { Err(ReadError::AwaitsLevels(game.name)) } else { Ok(()) }
    }

    pub fn require_levels_for(&self, record: &Record) -> Result<(), ReadError> {
        if levels::are_read_for(record) { self.require_levels(GameDefinition::named(&record.game)?) } else { Ok(()) }
    }

    /// Does what was put off, or fails with [`ReadError::AwaitsLevels`] if it is still too soon.
    pub fn take_up(&mut self, opening: &Opening) -> Result<(), ReadError> {
        match opening {
            Opening::Received(text) => self.open_received(text.as_str().as_bytes()),
            Opening::Game(code) => {
                let (record, info) = code.open()?;
                self.require_levels_for(&record)?;
                self.resume(record, info);
                Ok(())
            }
        }
    }
}
