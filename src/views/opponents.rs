//! The ladder of a game that has a mode with an opponent, as the screens need it.

use serde_json::value::RawValue;

use crate::scene::Rect;
use crate::ui::Ui;

/// Each goes by its rung, from 1 for the weakest. Rung 0 is a guest, who is not on the ladder.
pub struct Opponents {
    pub top_rung: usize,
    /// Its messages are `opponent-NAME` and `opponent-NAME-style`.
    pub name: fn(usize) -> &'static str,
    /// The milliseconds that it takes over a turn.
    pub pace_ms: fn(usize) -> u32,
    /// The `options` of a record against it.
    pub options: fn(usize) -> Option<Box<RawValue>>,
    pub rung_of_options: fn(Option<&RawValue>) -> Option<usize>,
    pub victory_of_rank: fn(i64) -> Option<MatchScore>,
    /// In a square.
    pub draw_face: fn(usize, Mood, Rect, &mut Ui),
}

/// The rounds that the player has won and lost against the opponent on a rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchScore {
    pub rung: usize,
    pub wins: u8,
    pub losses: u8,
}

/// How an opponent takes what is happening to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Idle,
    Pleased,
    Hit,
    Worried,
    Won,
    Lost,
}

impl Mood {
    pub fn name(self) -> &'static str {
        ["idle", "pleased", "hit", "worried", "won", "lost"][self as usize]
    }
}
