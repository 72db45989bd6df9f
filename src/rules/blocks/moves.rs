//! What a player can do with the falling piece.

use std::fmt;

use super::{Piece, Well};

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
}

impl Move {
    pub const ALL: [Self; 8] =
        [Self::Left, Self::Right, Self::Clockwise, Self::Anticlockwise, Self::Flip, Self::Down, Self::Drop, Self::Hold];

    pub fn verb(self) -> &'static str {
        ["left", "right", "cw", "ccw", "flip", "down", "drop", "hold"][self as usize]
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
            Self::Drop | Self::Hold => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.verb())
    }
}
