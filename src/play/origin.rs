//! How a game came to be. It is stored with the game, and decides what its result counts for.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::daily::Day;
use super::is_default;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Keys", into = "Keys")]
pub struct Origin {
    pub deal: Deal,
    /// For a challenge, the rank of the shared game that it is trying to beat.
    pub rival: Option<i64>,
    pub help: Help,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Deal {
    /// A seed or a position that is none of the others.
    #[default]
    Fresh,
    /// A day's challenge, or its deal in the slot `daily`.
    Daily(Day),
    Level(Attempt),
    /// The first try at a puzzle of this rating.
    Rated(u32),
}

/// A try at a built-in level, which goes by its id so that levels can be reordered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub level: String,
    /// 0 unless it was won.
    pub stars: u8,
    /// False if it was made by, or has passed through, a release that played levels in the order of their numbers.
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_chapters: bool,
}

/// What the player had besides their own wits. Of several, the last in this list stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    #[default]
    None,
    UndoOrHint,
    /// Begun from the middle of a replay.
    TakenOver,
    /// Begun from the moves in a file.
    FromFile,
    /// The solution or the bot was watched on this deal.
    SolutionSeen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeResult {
    Won,
    /// Ahead of the rival, but with help, so it is no win.
    AheadWithHelp,
    Tied,
    Lost,
}

impl Origin {
    pub fn daily(&self) -> Option<Day> {
        if let Deal::Daily(day) = self.deal { Some(day) } else { None }
    }

    pub fn rating(&self) -> Option<u32> {
        if let Deal::Rated(rating) = self.deal { Some(rating) } else { None }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        if let Deal::Level(attempt) = &self.deal { Some(attempt) } else { None }
    }

    pub fn level(&self) -> Option<&str> {
        self.attempt().map(|attempt| attempt.level.as_str())
    }

    /// Only the first try at a puzzle is rated.
    pub fn for_another_try(&self) -> Self {
        let deal = if self.rating().is_some() { Deal::Fresh } else { self.deal.clone() };
        Self { deal, rival: self.rival, help: Help::None }
    }

    pub fn add_help(&mut self, help: Help) {
        self.help = self.help.max(help);
    }

    pub fn with_help(mut self, help: Help) -> Self {
        self.add_help(help);
        self
    }

    /// Only a game without help can be a best.
    pub fn is_helped(&self) -> bool {
        self.help != Help::None
    }

    pub fn most_stars(&self) -> u8 {
        if self.is_helped() { 2 } else { 3 }
    }

    /// The day that finishing it ticks. Undo and hints are allowed, but the moves must be the player's own.
    pub fn day_to_tick(&self) -> Option<Day> {
        self.daily().filter(|_| self.help <= Help::UndoOrHint)
    }

    /// `None` unless it is a challenge. A game with no rank has lost.
    pub fn challenge_result(&self, rank: Option<i64>) -> Option<ChallengeResult> {
        Some(match rank.cmp(&Some(self.rival?)) {
            Ordering::Greater if self.is_helped() => ChallengeResult::AheadWithHelp,
            Ordering::Greater => ChallengeResult::Won,
            Ordering::Equal => ChallengeResult::Tied,
            Ordering::Less => ChallengeResult::Lost,
        })
    }
}

/// As it is stored, among the other keys of a save or an entry.
#[derive(Serialize, Deserialize)]
struct Keys {
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Day>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rival: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attempt: Option<Attempt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    help: Help,
}

impl From<Keys> for Origin {
    fn from(keys: Keys) -> Self {
        let deal = keys
            .daily
            .map(Deal::Daily)
            .or(keys.attempt.map(Deal::Level))
            .or(keys.rating.map(Deal::Rated))
            .unwrap_or_default();
        Self { deal, rival: keys.rival, help: keys.help }
    }
}

impl From<Origin> for Keys {
    fn from(origin: Origin) -> Self {
        Self {
            daily: origin.daily(),
            attempt: origin.attempt().cloned(),
            rating: origin.rating(),
            rival: origin.rival,
            help: origin.help,
        }
    }
}
