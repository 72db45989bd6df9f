//! What the menus know of one game: generics inside, `dyn` outside.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::GAMES;
use super::board_definition::BoardDefinition;
use crate::play::daily::Day;
use crate::play::record::ReadError;
use crate::play::session::find_mode;
use crate::play::slot::Slot;
use crate::rules::daily_challenge::Measure;
use crate::rules::{FeatRule, Mode, Rules, Source};
use crate::ui::ControlScheme;
use crate::views::{EditorDefinition, Emblem, MenuArt, View};

pub(super) type Opened<T> = Result<Box<T>, ReadError>;

/// Home reads this, so a page must fetch all that it points to first. What only play needs is in [`BoardDefinition`].
pub struct GameDefinition {
    pub name: &'static str,
    pub menu_art: MenuArt,
    pub controls: Option<&'static ControlScheme>,
    /// A record of a few turns.
    pub lesson: &'static str,
    pub feats: &'static [FeatRule],
    pub(super) position_keys: &'static [&'static str],
    pub(super) added_keys: &'static [&'static str],
    /// Its modes and their emblems, by index.
    mode: fn(usize) -> Option<(&'static Mode, Emblem)>,
    find_mode: fn(Option<&str>) -> Result<&'static Mode, ReadError>,
    daily_mode: usize,
}

/// One game's challenge on one day.
#[derive(Clone, Copy)]
pub struct DayChallenge {
    /// Its name is the message `task-TASK`.
    pub task: &'static str,
    pub measure: Measure,
    /// As a rank.
    pub par: i64,
}

impl GameDefinition {
    pub(super) const fn of<V: View>(lesson: &'static str) -> Self {
        Self {
            name: V::Rules::NAME,
            menu_art: V::MENU_ART,
            controls: V::CONTROLS,
            lesson,
            feats: V::Rules::FEATS,
            position_keys: V::Rules::POSITION_KEYS,
            added_keys: V::Rules::ADDED_KEYS,
            mode: |index| V::Rules::MODES.get(index).map(|(id, mode)| (mode, V::emblem(*id))),
            find_mode: |name| find_mode::<V::Rules>(name).map(|(_, mode)| mode),
            daily_mode: V::Rules::DAILY_MODE,
        }
    }

    pub fn named(name: &str) -> Result<&'static Self, ReadError> {
        GAMES.iter().find(|game| game.name == name).ok_or_else(|| {
            let known: Vec<_> = GAMES.iter().map(|game| game.name).collect();
            ReadError::UnknownGame { name: name.into(), known: known.join(", ") }
        })
    }

    pub fn editor(&self) -> Option<EditorDefinition> {
        BoardDefinition::of_game(self.name).ok()?.editor
    }

    pub fn challenge_of(&self, day: Day) -> DayChallenge {
        let challenges = BoardDefinition::of_game(self.name).expect("every game has a board").daily_challenges;
        let deal = challenges.deal(day.number());
        DayChallenge { task: challenges.tasks[deal.weekday], measure: challenges.measure, par: deal.par }
    }

    /// The first is the default.
    pub fn modes(&self) -> impl Iterator<Item = &'static Mode> + use<> {
        (0..).map_while(self.mode).map(|(mode, _)| mode)
    }

    pub fn first_mode(&self) -> &'static Mode {
        self.modes().next().expect("every game has a mode")
    }

    /// The mode that its levels are played in.
    pub fn level_mode(&self) -> &'static Mode {
        self.modes().find(|mode| mode.has_levels()).unwrap_or(self.first_mode())
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        self.modes().map(Slot::Mode).chain([Slot::Daily])
    }

    /// In the order of its menu. A campaign of levels comes first; puzzles do not. Today has a menu of its own.
    pub fn modes_in_menu(&self) -> impl Iterator<Item = &'static Mode> + use<> {
        let others = self.modes().filter(|mode| !matches!(mode.source, Source::Level | Source::Today));
        self.modes().filter(|mode| mode.source == Source::Level).chain(others)
    }

    /// The slot of this name, or with none the first.
    pub fn slot_named(&self, name: Option<&str>) -> Result<Slot, ReadError> {
        if name == Some(Slot::Daily.name()) {
            return Ok(Slot::Daily);
        }
        (self.find_mode)(name).map(Slot::Mode)
    }

    /// The mode that a slot's games are played in.
    pub fn mode_of(&self, slot: Slot) -> &'static Mode {
        match slot {
            Slot::Mode(mode) => mode,
            Slot::Daily => self.modes().nth(self.daily_mode).unwrap_or(self.first_mode()),
        }
    }

    pub fn emblem(&self, slot: Slot) -> Emblem {
        let found = (0..).map_while(self.mode).find(|(mode, _)| Slot::Mode(mode) == slot);
        match found {
            Some((mode, _)) if mode.source == Source::Rated => Emblem::RATED,
            Some((mode, emblem)) if mode.source != Source::Today => emblem,
            _ => Emblem::DAILY,
        }
    }
}

/// A game is written as its name.
impl Serialize for GameDefinition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static GameDefinition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        GameDefinition::named(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl PartialEq for GameDefinition {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for GameDefinition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
