//! Where the player is, as data. The core reports it, and can be started from it or sent to it.
//!
//! A route is no promised format. One that cannot be read whole leads as far as it can be read.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::DraftId;
use crate::games::{GameDefinition, GameSlot};
use crate::play::daily::Day;
use crate::play::record::{ReadError, Record};
use crate::play::save::SaveInfo;
use crate::play::share;

/// The places that are open over Home, from the bottom up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route(pub Vec<Place>);

impl Route {
    pub fn parse(json: &str) -> Self {
        let places: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
        Self(places.iter().map_while(|place| serde_json::from_str(place.get()).ok()).collect())
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.0).expect("a route has only string keys")
    }
}

/// A screen or a sheet, and what it shows. It is cheap to copy and to compare.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    /// It lies under every route, and is never part of one.
    #[serde(skip)]
    Home,
    Modes {
        game: &'static GameDefinition,
        /// The next mode chosen is for the bot to play.
        for_bot: bool,
    },
    Map {
        game: &'static GameDefinition,
        /// How far it is scrolled. `None` opens it at the level being played, or else at the next.
        scroll: Option<u32>,
        /// The level chosen is for the bot to play.
        #[serde(default)]
        for_bot: bool,
    },
    Ladder {
        slot: GameSlot,
        /// The opponent chosen is for the bot to play.
        for_bot: bool,
    },
    Editor(DraftId),
    Rules(&'static GameDefinition),
    Lesson {
        game: &'static GameDefinition,
        turns_done: usize,
        then: AfterLesson,
    },
    Invitation(GameCode),
    /// A friend's challenge, by its code.
    Challenge(SharedText),
    /// A day's challenges. `None` is whichever day it is.
    Today(Option<Day>),
    /// The month that this day is in.
    Calendar(Day),
    /// The ghosts that can be raced in a mode.
    Race(GameSlot),
    /// It starts a game as soon as a search has made what that needs.
    Preparing(Preparation),
    /// What the player has earned.
    Clearing(ClearingPage),
    /// It is there only while a pack is awaited, so that a reload meanwhile loses nothing.
    Opening(Opening),
    /// The game that is saved in a slot. It always lies directly on Home.
    Game {
        slot: GameSlot,
        /// The index of its level, since each has a save of its own.
        level: Option<usize>,
        /// A finished game that is only being looked at has no save.
        unsaved: Option<GameCode>,
    },
    Pause,
    Result,
    /// What Pause and Result leave out.
    More,
    Analysis {
        game: GameCode,
        kind: ReplayKind,
        turn: usize,
        running: bool,
        /// The review's summary lies over the board.
        #[serde(default)]
        summary: bool,
    },
    Exercise(Exercise),
    /// The ways to share a game, or its position after this many turns.
    Share {
        game: GameCode,
        turn: usize,
    },
    /// `None` opens it at what was played last.
    Records(Option<RecordsPage>),
    Settings,
    Languages,
    Themes,
    Controls(&'static GameDefinition),
    Transfer,
    StorageWarning,
    /// It is in the route so that Back closes it. Once closed, it cannot be opened again.
    Alert,
}

impl Place {
    /// A sheet is drawn over the screen beneath it.
    pub fn is_sheet(&self) -> bool {
        use Place::{Analysis, Editor, Exercise, Game, Home, Lesson, Map, Opening};
        !matches!(
            self,
            Home | Map { .. } | Editor(_) | Lesson { .. } | Game { .. } | Analysis { .. } | Exercise(_) | Opening(_)
        )
    }

    /// Whether the two are one screen, though perhaps at another page or turn.
    pub fn is_same_screen(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Modes { game, .. }, Self::Modes { game: other, .. })
            | (Self::Map { game, .. }, Self::Map { game: other, .. })
            | (Self::Lesson { game, .. }, Self::Lesson { game: other, .. }) => game == other,
            (Self::Game { slot, level, .. }, Self::Game { slot: other, level: other_level, .. }) => {
                slot == other && level == other_level
            }
            (Self::Analysis { game, .. }, Self::Analysis { game: other, .. }) => game == other,
            (Self::Records(_), Self::Records(_))
            | (Self::Calendar(_), Self::Calendar(_))
            | (Self::Clearing(_), Self::Clearing(_)) => true,
            (Self::Race(slot), Self::Race(other)) => slot.game == other.game,
            _ => self == other,
        }
    }

    pub fn replay(record: Record, info: &SaveInfo, kind: ReplayKind) -> Self {
        Self::Analysis { game: GameCode::of(record, info), kind, turn: 0, running: true, summary: false }
    }
}

/// What cannot be opened without a game's levels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    /// A file or a link, as it came.
    Received(SharedText),
    /// A game to play on from.
    Game(GameCode),
}

/// A turn to find a better move for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Exercise {
    /// The last of this game.
    LastTurn(GameCode),
    /// Each card of a game's practice deck that is due.
    Deck(&'static GameDefinition),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AfterLesson {
    Back,
    Modes,
    Challenge(Day),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Preparation {
    RatedPuzzle(GameSlot),
    /// Against the bot of this medal, from 0 for bronze.
    Race(GameSlot, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClearingPage {
    Growth,
    /// A game's feats, or with none the other achievements.
    Achievements(Option<&'static GameDefinition>),
    Styles,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ReplayKind {
    /// One of the player's own games.
    Own,
    Friend,
    Solution,
    /// The bot plays on from the record's end.
    Bot,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordsPage {
    pub slot: GameSlot,
    pub list: RecordsList,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RecordsList {
    Recent,
    Best,
    Assisted,
    Unfinished,
}

/// A whole game and what is saved with it, packed as in a link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameCode(SharedText);

impl GameCode {
    pub fn of(record: Record, info: &SaveInfo) -> Self {
        Self(share::game_code(&Record { save: to_raw_value(info).ok(), ..record }).into())
    }

    pub fn open(&self) -> Result<(Record, SaveInfo), ReadError> {
        let mut record = share::read_game_code(self.0.as_str())?;
        let info = SaveInfo::take_from(&mut record)?;
        Ok((record, info.unwrap_or_default()))
    }
}

/// Text that is cheap to copy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct SharedText(Rc<str>);

impl SharedText {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for SharedText {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl From<SharedText> for String {
    fn from(text: SharedText) -> Self {
        text.0.to_string()
    }
}

/// Where the player is sent.
#[derive(Clone, Debug, PartialEq)]
pub enum Go {
    Open(Place),
    /// In place of what is on top.
    Instead(Place),
    Back,
    /// Back to the screen that the sheets lie on.
    CloseSheets,
    /// To the game that has just been started, with only Home beneath it.
    Game,
    Home,
    /// Keeps what is open as far as it agrees with the route, and opens the rest.
    To(Route),
}
