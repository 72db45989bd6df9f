//! What a view tells the screens about its game.

use std::rc::Rc;

use arrayvec::ArrayVec;
use serde_json::Value;

use super::GameView;
use crate::rules::{Rules, Status};
use crate::scene::atlas::{Picture, Shape};
use crate::ui::Ui;
use crate::ui::format::Short;

/// A figure, and the message that names it.
pub type Stat = (&'static str, Short);

/// The messages that explain whichever of a game's mechanics are on show.
pub type Tips = ArrayVec<&'static str, 16>;

/// What the scoreboard shows, as far as the animation has got.
#[derive(Default)]
pub struct Headline {
    /// The figure that decides the mode. `None` for the score.
    pub figure: Option<Stat>,
    /// That figure is about to run out, or if it is the score, the limit beside it.
    pub is_urgent: bool,
    pub goals: ArrayVec<Goal, 4>,
}

/// Something still to do, or a limit that will end the game.
pub struct Goal {
    /// The message that names it.
    pub key: &'static str,
    pub value: Short,
    pub icon: Option<GoalIcon>,
    pub is_met: bool,
}

#[derive(Clone, Copy)]
pub enum GoalIcon {
    Picture(Picture),
    Shape(Shape),
}

impl From<Stat> for Goal {
    fn from((key, value): Stat) -> Self {
        Self { key, value, icon: None, is_met: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    GameOver,
    OutOfTime,
    OutOfMoves,
    OutOfPieces,
    /// A loss that only one game has, with its message.
    LostBy(&'static str),
}

impl Ending {
    /// All that the status alone can say.
    pub fn of(status: Status) -> Self {
        if status == Status::Won { Self::Won } else { Self::GameOver }
    }

    pub fn message(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::GameOver => "game-over",
            Self::OutOfTime => "out-of-time",
            Self::OutOfMoves => "out-of-moves",
            Self::OutOfPieces => "out-of-pieces",
            Self::LostBy(message) => message,
        }
    }
}

/// For the scoreboard, the result sheet, the tips and the music. In a game's `summary.rs`.
pub trait Summarise: GameView {
    /// Asked only of a game that has ended.
    fn ending(rules: &Self::Rules) -> Ending {
        Ending::of(rules.status())
    }

    /// The number of goals must not change in play, since the scoreboard is laid out from it.
    fn headline(&self, rules: &Self::Rules) -> Headline;

    /// What a level asks of the player, in one short sentence.
    fn level_goal(rules: &Self::Rules, ui: &mut Ui) -> Rc<str>;

    /// The name of what a reason of the coach's is about.
    fn name_subject(_rules: &Self::Rules, _subject: u32, _ui: &mut Ui) -> Rc<str> {
        Rc::default()
    }

    /// From 0 to 1, as the board comes into danger.
    fn tension(rules: &Self::Rules) -> f32;

    fn stats(&self, rules: &Self::Rules) -> [Stat; 3];

    /// What it has counted for its figures that the record does not hold. This is saved with the game.
    fn tally(&self) -> Option<Value> {
        None
    }

    /// Takes back a saved tally, unless it cannot be read.
    fn restore_tally(&mut self, _tally: &Value) {}

    fn tips(&self, _rules: &Self::Rules) -> Tips {
        Tips::new()
    }
}
