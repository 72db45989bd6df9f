//! Search is a request, like saving. The core sends a [`Query`], a [`Searcher`] works on it elsewhere, and the
//! [`Answer`]s come back as events. All of it can be written as JSON, to reach a Web Worker.

mod requests;
mod searcher;
mod tasks;

use serde::{Deserialize, Serialize};

pub use requests::{SearchHandle, Searches};
pub use searcher::Searcher;
pub(super) use tasks::{Task, begin};

use crate::bots::{Fate, Reason};
use crate::play::record::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchId(u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SearchRequest {
    Start(SearchId, Box<Query>),
    Cancel(SearchId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SearchReply {
    pub id: SearchId,
    pub answer: Answer,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Query {
    pub record: Record,
    pub question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// The best next turn that can be found while a player waits.
    Hint,
    /// The same, however long it takes.
    BotTurn,
    /// A note on each turn, in order.
    Review { first_turn: usize },
    /// The last position of a lost game that could still be won.
    Rescue,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Turn(Advice),
    TurnNote(TurnNote),
    /// `None` if no position is known to be winnable.
    Rescue(Option<Rescue>),
}

/// A good turn, and the message and number that say why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub moves: Vec<String>,
    pub reason: String,
    pub count: u64,
}

impl Advice {
    fn new(turn: &[impl ToString], Reason(reason, count): Reason) -> Self {
        Self { moves: turn.iter().map(ToString::to_string).collect(), reason: reason.into(), count }
    }
}

/// How things stood before a turn, and what would have been best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnNote {
    /// As the player is shown it, from 1.
    pub move_number: u64,
    pub standing: i64,
    pub cost: i64,
    pub fate: Option<Fate>,
    pub best: Advice,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rescue {
    pub turn: usize,
    /// The game's moves up to that turn, and those that win from there.
    pub moves: Vec<String>,
}
