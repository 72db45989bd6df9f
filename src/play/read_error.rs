//! Why something could not be read. Its `Display` is English for the command line; players are told by its type.

use super::record::MAX_MOVES;
use super::slips::Slip;
use crate::rules::{JsonError, MAX_NUMBER, StartError, quoted};

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("it is over the limit of 32 MB")]
    TooLarge,
    #[error("it is over the limit of {MAX_MOVES} moves")]
    TooManyMoves,
    #[error("it is version {0}, from a newer Clearing than this one")]
    Newer(u64),
    #[error("it is not a Clearing link, code, record or profile")]
    Foreign,
    #[error("the code is cut short or mistyped")]
    Damaged,
    #[error("the fumen is cut short, mistyped or too long")]
    DamagedFumen,
    #[error("{0}")]
    Json(JsonError),
    #[error("the seed {} is not a whole number from 0 to {MAX_NUMBER}", quoted(.0))]
    Seed(String),
    #[error("unknown game {}: there is {known}", quoted(name))]
    UnknownGame { name: String, known: String },
    #[error("unknown mode {}: {game} has {known}", quoted(name))]
    UnknownMode { name: String, game: &'static str, known: String },
    /// `name` is an id or a number.
    #[error("unknown level {}: {advice}", quoted(name))]
    UnknownLevel { name: String, advice: String },
    /// Only in a page, which waits for this game's pack and then tries again.
    #[error("the levels of {0} have not been fetched")]
    AwaitsLevels(&'static str),
    /// A slip that leaves no game to play.
    #[error("unknown key {}: {}", quoted(&.0.key), .0.remedy)]
    Slip(Slip),
    #[error("{0}")]
    ImpossiblePosition(String),
    /// `index` is from 0.
    #[error("move {index}, {}: {cause}", quoted(written))]
    UnreadableMove { index: usize, written: String, cause: String },
    #[error("{0}")]
    Invalid(String),
}

impl From<StartError> for ReadError {
    fn from(error: StartError) -> Self {
        match error {
            StartError::Json(error) => Self::Json(error),
            StartError::Impossible(cause) => Self::ImpossiblePosition(cause),
        }
    }
}

impl From<serde_json::Error> for ReadError {
    fn from(error: serde_json::Error) -> Self {
        // serde quotes a wrong string whole, however long it is.
        let cause: String = error.to_string().chars().take(200).collect();
        Self::Invalid(if error.is_data() { cause } else { format!("bad JSON: {cause}") })
    }
}
