//! What a player can do with the falling piece.

use std::fmt;

use super::{Piece, ROWS, Shape, Well};
use crate::rules::{MoveWords, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Left,
    Right,
    Clockwise,
    Anticlockwise,
    Flip,
    Down,
    Drop,
    Hold,
    /// In `versus`, the opponent locks a piece here.
    Opponent(Piece),
    /// A guest has broken off the match.
    Forfeit,
}

impl Move {
    /// The player's.
    pub const ALL: [Self; 8] =
        [Self::Left, Self::Right, Self::Clockwise, Self::Anticlockwise, Self::Flip, Self::Down, Self::Drop, Self::Hold];

    pub fn verb(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Clockwise => "cw",
            Self::Anticlockwise => "ccw",
            Self::Flip => "flip",
            Self::Down => "down",
            Self::Drop => "drop",
            Self::Hold => "hold",
            Self::Opponent(_) => "opponent",
            Self::Forfeit => "forfeit",
        }
    }

    pub fn is_opponents(self) -> bool {
        matches!(self, Self::Opponent(_) | Self::Forfeit)
    }

    pub(super) fn parse(verb: &str, words: &mut MoveWords) -> Result<Self, String> {
        match verb {
            "opponent" => read_place(words).map(Self::Opponent),
            "forfeit" => Ok(Self::Forfeit),
            _ => Self::ALL.into_iter().find(|known| known.verb() == verb).ok_or_else(|| {
                format!("unknown verb {}: Blocks has {} and wait", quoted(verb), Self::ALL.map(Self::verb).join(", "))
            }),
        }
    }

    /// Where a shift, a turn or `down` takes `piece`, and which try of a turn fitted.
    pub fn applied(self, piece: Piece, well: &Well, kicks: bool) -> Option<(Piece, Option<usize>)> {
        let shift = |x, y| well.shifted(piece, x, y).map(|moved| (moved, None));
        let turn = |quarters| well.turned(piece, quarters, kicks).map(|(turned, attempt)| (turned, Some(attempt)));
        match self {
            Self::Left => shift(-1, 0),
            Self::Right => shift(1, 0),
            Self::Down => shift(0, -1),
            Self::Clockwise => turn(1),
            Self::Flip => turn(2),
            Self::Anticlockwise => turn(3),
            Self::Drop | Self::Hold | Self::Opponent(_) | Self::Forfeit => None,
        }
    }
}

fn read_place(words: &mut MoveWords) -> Result<Piece, String> {
    let letter = words.word()?;
    let shape = letter.parse().ok().and_then(Shape::of_letter);
    let shape = shape.ok_or_else(|| format!("{} is no piece: they are I, J, L, O, S, T and Z", quoted(letter)))?;
    let state = usize::try_from(words.integer()?).ok().filter(|state| *state < 4).ok_or("a state is 0 to 3")?;
    // Whatever is off the well stays so.
    let x = words.integer()?.clamp(-1, ROWS as i32) as i8;
    let y = words.integer()?.clamp(-1, ROWS as i32) as i8;
    Ok(Piece { shape, state, x, y })
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Opponent(Piece { shape, state, x, y }) => write!(f, "opponent {} {state} {x} {y}", shape.letter()),
            _ => f.write_str(self.verb()),
        }
    }
}
