//! What is on show, and the steps by which a move changes it.

use super::board::{Board, HEIGHT, Id, Kind};
use super::goals::Goals;
use super::meter::Meter;

/// Everything that the player can see.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub board: Board,
    pub next_row: Board,
    pub score: u64,
    pub round: u64,
    pub meter: Meter,
    pub freeze: u64,
    /// Rises until a buffalo enters: 1 when it is the next row.
    pub buffalo_in: Option<u64>,
    /// In a puzzle, and in a level with goals that limits them.
    pub moves_left: Option<u32>,
    /// In a level in which the herd rises.
    pub goals: Option<Goals>,
    /// The rows at the top that are under water.
    pub river: u8,
}

impl State {
    /// A puzzle, or a level with goals. Its meter does not fill.
    pub fn is_level(&self) -> bool {
        self.moves_left.is_some() || self.goals.is_some()
    }

    /// The most rows that the herd may have. It cannot rise from there.
    pub fn ceiling(&self) -> u8 {
        HEIGHT - self.river
    }

    pub fn rows_free(&self) -> u8 {
        self.ceiling() - self.board.height()
    }

    /// Whether a goal asks for more of this kind.
    pub fn wants(&self, kind: Kind) -> bool {
        self.goals.is_some_and(|goals| goals.left(kind) > 0)
    }

    pub fn are_goals_met(&self) -> bool {
        self.goals.is_some_and(|goals| goals.are_met())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Slid(Id),
    Fell,
    /// `rows` has bit `y` set for each row, and `combo` counts the move's rows up to and with these.
    Cleared {
        rows: u16,
        combo: u32,
    },
    Rose,
    Thawed,
    UsedSkill(Kind),
    /// Zen's bottom rows left to make room.
    RanOff,
    Lost,
}

/// One step of a move, with the state as that step left it.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub change: Change,
    pub after: State,
}

/// What has happened since the game began. The state's `round` and `skills_used` are no such counts: they set the
/// rows to come and the price of a skill, and need not begin at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub rows_risen: u64,
    pub rows_cleared: u64,
    pub skills_used: u64,
}
