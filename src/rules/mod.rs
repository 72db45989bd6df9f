//! The games as pure state machines: integers only, no clock, and all chance drawn from [`random::Random`].

pub mod blocks;
pub mod daily_challenge;
mod feats;
pub mod gems;
pub mod herd;
pub mod hex;
mod json_error;
pub mod random;
mod step;
pub mod trio;

use std::fmt::{Debug, Display};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use feats::{FeatRule, FeatTally, Feats};
pub use json_error::{JsonError, JsonFault, parse_json};
pub use step::{MoveWords, Step};

/// The largest seed or written number: what JSON carries exactly in every language.
pub const MAX_NUMBER: u64 = (1 << 53) - 1;

/// Whether a game goes on, and how it ended if not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Moves can still be made.
    Playing,
    /// The game's goal was reached.
    Won,
    /// The game ended short of its goal, or has no goal and ended.
    Lost,
}

/// A well-formed move that the rules forbid. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rejected;

#[derive(Debug, PartialEq, Eq)]
pub struct Mode {
    pub name: &'static str,
    /// A mode with a clock has no undo, and resumes paused.
    pub timed: bool,
    /// Its result is a time, ranked as that many milliseconds below zero.
    pub race: bool,
    /// It can be won or lost, and is not only played for points.
    pub has_goal: bool,
    /// It has no goal and no limit, so a game counts as it stood when it was left.
    pub endless: bool,
    /// Another side plays too, and its moves are in the record.
    pub has_opponent: bool,
    /// The values of the option `level` to offer, if it has that option.
    pub start_levels: &'static [u8],
    pub source: Source,
}

/// Where a mode's games come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Deal,
    /// Written positions, best won with a high score.
    Level,
    /// Written positions, best won in few turns.
    Puzzle,
    /// The player's own positions.
    Sandbox,
    /// The challenge of the day that the seed counts, from 1970.
    Today,
    /// Written positions, each made to suit the player's rating.
    Rated,
}

impl Mode {
    const fn untimed(name: &'static str) -> Self {
        Self {
            name,
            timed: false,
            race: false,
            has_goal: false,
            endless: false,
            has_opponent: false,
            start_levels: &[],
            source: Source::Deal,
        }
    }

    const ZEN: Self = Self { endless: true, ..Self::untimed("zen") };
    const LEVELS: Self = Self { has_goal: true, source: Source::Level, ..Self::untimed("levels") };
    const PUZZLE: Self = Self { has_goal: true, source: Source::Puzzle, ..Self::untimed("puzzle") };
    pub const TODAY: Self = Self { has_goal: true, source: Source::Today, ..Self::untimed("today") };
    const RATED: Self = Self { has_goal: true, source: Source::Rated, ..Self::untimed("rated") };

    /// Whether its records are of version 2, even if they do not say so.
    pub fn needs_version_2(&self) -> bool {
        self.has_opponent || matches!(self.source, Source::Today | Source::Rated)
    }

    /// Whether its positions are set to be won, and come with a goal to be told.
    pub fn sets_tasks(&self) -> bool {
        !matches!(self.source, Source::Deal | Source::Sandbox)
    }

    pub fn has_levels(&self) -> bool {
        matches!(self.source, Source::Level | Source::Puzzle)
    }

    const fn timed(name: &'static str) -> Self {
        Self { timed: true, ..Self::untimed(name) }
    }

    const fn race(name: &'static str) -> Self {
        Self { race: true, has_goal: true, ..Self::timed(name) }
    }
}

/// The next turn of a game's opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpponentTurn {
    /// While this stays the same, a move that was legal for the opponent stays so.
    pub number: usize,
    /// On the game's clock. It is negative once the move is late.
    pub due_in_ms: i64,
}

/// How far a race has come, in steps of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub done: u32,
    pub whole: u32,
}

/// What a game begins from.
pub struct Start<'a, ModeId> {
    pub mode_id: ModeId,
    pub mode: &'static Mode,
    /// That of its record.
    pub version: u64,
    pub seed: u64,
    pub position: Option<&'a RawValue>,
    pub options: Option<&'a RawValue>,
}

impl<ModeId> Start<'_, ModeId> {
    /// The written position, if there is one, in the game's own form.
    pub fn written<P: DeserializeOwned>(&self) -> Result<Option<P>, StartError> {
        self.position.map(|text| parse_part("position", text)).transpose()
    }

    /// What version 2 added to the written position. To version 1 those keys are unknown, and so are ignored.
    pub fn added<A: DeserializeOwned>(&self) -> Result<Option<A>, StartError> {
        if self.version >= 2 { self.written() } else { Ok(None) }
    }

    pub fn options<O: DeserializeOwned + Default>(&self) -> Result<O, StartError> {
        self.options.map_or_else(|| Ok(O::default()), |text| parse_part("options", text))
    }
}

pub fn parse_part<T: DeserializeOwned>(name: &str, text: &RawValue) -> Result<T, StartError> {
    // serde would also take a list of the fields in order.
    if !text.get().starts_with('{') {
        return Err(StartError::Json(JsonError::not_an_object(name)));
    }
    parse_json(name, text.get().as_bytes()).map_err(StartError::Json)
}

/// Why a game cannot begin from what is written.
#[derive(Debug)]
pub enum StartError {
    Json(JsonError),
    /// The rules could never reach the position, for this reason.
    Impossible(String),
}

impl<T: Into<String>> From<T> for StartError {
    fn from(cause: T) -> Self {
        Self::Impossible(cause.into())
    }
}

/// Collects what happened during a move. Bots and replays pass [`Events::ignored`], and then none is built.
pub struct Events<'a, E>(Option<&'a mut Vec<E>>);

impl<'a, E> Events<'a, E> {
    pub fn collected_in(list: &'a mut Vec<E>) -> Self {
        Self(Some(list))
    }

    pub fn ignored() -> Self {
        Self(None)
    }

    pub fn push(&mut self, event: impl FnOnce() -> E) {
        if let Some(list) = &mut self.0 {
            list.push(event());
        }
    }
}

pub trait Rules: Clone + PartialEq + Send + Sync + 'static {
    const NAME: &'static str;
    /// The first is the default.
    const MODES: &'static [(Self::ModeId, Mode)];
    /// Which of them the daily deal is played in.
    const DAILY_MODE: usize = 0;
    const DAILY_CHALLENGES: &'static daily_challenge::DailyChallenges;
    const FEATS: &'static [FeatRule];
    /// The key of [`Self::report`] that says where the pieces are.
    const PIECES: &'static str = "board";
    /// The keys that its written position may have, as in `position.goals.score`.
    const POSITION_KEYS: &'static [&'static str];
    /// Those that only a record of version 2 may have.
    const ADDED_KEYS: &'static [&'static str] = &[];

    /// An enum of its modes.
    type ModeId: Copy + Send + Sync;
    type Move: Clone + Debug + Display + PartialEq + Send + Sync;
    type Event;

    /// Deals from the seed or sets up the written position.
    fn start(start: &Start<Self::ModeId>) -> Result<Self, StartError>;

    /// Reads any move but `wait`, whose words are the same in every game.
    fn parse_move(verb: &str, words: &mut MoveWords) -> Result<Self::Move, String>;

    /// Called only while the game goes on.
    fn play(&mut self, chosen: &Self::Move, events: &mut Events<Self::Event>) -> Result<(), Rejected>;

    /// Lets time pass. Called only while the game goes on.
    fn wait(&mut self, _milliseconds: u32, _events: &mut Events<Self::Event>) {}

    /// Every move of the player's that `play` would accept, in a fixed order.
    fn legal_moves(&self) -> Vec<Self::Move>;

    fn status(&self) -> Status;

    fn score(&self) -> u64;

    /// What results are ordered by, the highest being best. `None` for a game that does not count as one.
    fn rank(&self) -> Option<i64> {
        i64::try_from(self.score()).ok()
    }

    /// How many player-sized steps are complete. Undo and replay go by these.
    fn turns(&self) -> usize;

    /// How many turns the whole game can have, where its pieces or moves are counted out.
    fn most_turns(&self) -> Option<usize> {
        None
    }

    /// The time that has passed, in a mode with a clock.
    fn clock_ms(&self) -> u64 {
        0
    }

    /// `None` unless it is a race.
    fn progress(&self) -> Option<Progress> {
        None
    }

    /// Adds the events of the step that has just been made.
    fn count_feats(&self, events: &[Self::Event], tally: &mut FeatTally);

    /// `None` unless the game has an opponent and goes on.
    fn opponent_turn(&self) -> Option<OpponentTurn> {
        None
    }

    /// The position as far as it is on show, for `clearing sim`.
    fn report(&self) -> serde_json::Value;

    fn step(&mut self, step: &Step<Self::Move>, events: &mut Events<Self::Event>) -> Result<(), Rejected> {
        match step {
            _ if self.status() != Status::Playing => return Err(Rejected),
            Step::Wait(milliseconds) => self.wait(*milliseconds, events),
            Step::Move(chosen) => self.play(chosen, events)?,
        }
        Ok(())
    }
}

/// Refuses the first of a position's named numbers that is too large.
fn within_limit<const N: usize>(numbers: [(&str, u64); N]) -> Result<(), String> {
    let over = numbers.iter().find(|(_, number)| *number > MAX_NUMBER);
    over.map_or(Ok(()), |(name, _)| Err(format!("{name} is over the limit of {MAX_NUMBER}")))
}

/// The start of someone else's text, short enough for an error message and with control characters escaped.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
