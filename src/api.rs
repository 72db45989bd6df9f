//! The public interface. What is here is promised for good.

use std::fmt;

use crate::games;
use crate::play::record::Record;
use crate::play::session::AnySession;
use crate::rules::{Status, quoted};

/// Why a record could not be read or a move could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a record or a move. The message names the cause.
    #[error("{0}")]
    Unreadable(String),
    /// The move is well-formed, but the rules forbid it. Nothing has changed.
    #[error("the rules forbid that move here")]
    Rejected,
}

/// A game of any kind, at some point in its play.
pub struct Game(Box<dyn AnySession>);

impl Game {
    /// Plays a record to its end. Moves that the rules reject are left out.
    pub fn from_record(json: &str) -> Result<Self, Error> {
        let opened = Record::parse(json.as_bytes()).and_then(games::check_file);
        opened.map(|checked| Self(checked.session)).map_err(|error| Error::Unreadable(error.to_string()))
    }

    /// Every move that [`play`](Self::play) would accept, but for `wait`. It is empty once the game is over.
    pub fn legal_moves(&self) -> Vec<String> {
        self.0.legal_moves()
    }

    /// Makes a move, written as in a record: `slide 2 0 4`, say.
    pub fn play(&mut self, written: &str) -> Result<(), Error> {
        let outcome =
            self.0.play_written(written).map_err(|cause| Error::Unreadable(format!("{}: {cause}", quoted(written))))?;
        outcome.map_err(|_| Error::Rejected)
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        self.0.status()
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.0.score()
    }

    /// What is on show, as the JSON object that `clearing sim` gives under `position`.
    pub fn position(&self) -> String {
        self.0.report().to_string()
    }

    /// The game so far, as a record.
    pub fn record(&self) -> String {
        self.0.record().to_json()
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self(self.0.duplicate())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Game").field(&self.record()).finish()
    }
}
