//! Search is a request, like saving. The core sends a [`Query`], a [`Searcher`] works on it elsewhere, and the
//! [`Answer`]s come back as events. All of it can be written as JSON, to reach a Web Worker.

mod requests;
mod searcher;
mod tasks;

use serde::{Deserialize, Serialize};

pub use requests::{SearchHandle, Searches};
pub use searcher::Searcher;
pub(super) use tasks::{Task, begin};

use crate::bots::{Cost, Grade, Outcome, Reason};
use crate::play::record::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchId(u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SearchRequest {
    Start(SearchId, Box<Query>),
    Cancel(SearchId),
}

impl SearchRequest {
    /// What each of this many searchers should be asked, from the first on. They take turns at a review's turns.
    pub fn shared_among(self, searchers: usize) -> Vec<Self> {
        match &self {
            Self::Start(id, query) => {
                let Question::Review { first_turn, step } = query.question else { return vec![self] };
                let question =
                    |index| Question::Review { first_turn: first_turn + index * step, step: step * searchers };
                let share = |index| {
                    Self::Start(*id, Box::new(Query { record: query.record.clone(), question: question(index) }))
                };
                (0..searchers).map(share).collect()
            }
            Self::Cancel(_) => vec![self; searchers],
        }
    }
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
    /// A note on each `step`th turn, in order.
    Review { first_turn: usize, step: usize },
    /// The last position of a lost game that could still be won.
    Rescue,
    /// What the game's opponent does next.
    OpponentTurn,
    /// A whole game by the bot that sets this medal, from 0 for bronze.
    MedalBotGame { medal: u8 },
    /// A new puzzle of about this rating. The record gives only the game and the seed.
    RatedPuzzle { rating: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Turn(Advice),
    TurnNote(TurnNote),
    /// `None` if no position is known to be winnable.
    Rescue(Option<Rescue>),
    OpponentTurn(Vec<String>),
    Game(Vec<String>),
    Puzzle {
        position: serde_json::Value,
        solution: Vec<String>,
        rating: u32,
    },
}

/// A good turn, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub moves: Vec<String>,
    pub reason: Reason,
}

impl Advice {
    /// The moves to point at. Where nothing helps there are none.
    pub fn helpful_moves(&self) -> &[String] {
        if [Reason::HOPELESS, Reason::NO_WIN_FOUND].contains(&self.reason) { &[] } else { &self.moves }
    }
}

/// What the coach makes of a turn that was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnNote {
    /// How many came before it.
    pub turn: usize,
    pub grade: Grade,
    pub cost: Cost,
    pub outcome: Outcome,
    /// For a fault, what the best turn gains over it. Otherwise what is good about it.
    pub reason: Reason,
    /// How far a good turn stands above its rivals.
    pub merit: i64,
    /// Empty where no turn helps.
    pub best: Vec<String>,
    /// For a fault: the best turn and the played one, each with the next two as the coach would play them.
    pub best_line: Vec<String>,
    pub played_line: Vec<String>,
}

impl TurnNote {
    /// As the player is shown it, from 1.
    pub fn move_number(&self) -> u64 {
        self.turn as u64 + 1
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rescue {
    pub turn: usize,
    /// The game's moves up to that turn, and those that win from there.
    pub moves: Vec<String>,
}
