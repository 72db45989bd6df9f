//! What the search knows of a game, and what it plays for.

use arrayvec::ArrayVec;

use crate::rules::Rules;
use crate::rules::blocks::{Blocks, Cell, Feat, Goal, PREVIEWS, Piece, Shape, Spin, Streaks, Well};

/// The time that a bot takes over a piece. It is under the lock delay, so that only its own drop locks the piece.
pub const PIECE_MS: u32 = 300;
/// What a row of attack is worth, as points at level 1.
pub const ROW_SENT_VALUE: i32 = 330;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Score,
    /// Rows of garbage for an opponent.
    Attack,
    /// Lines from the fewest pieces.
    Lines,
    Dig,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Option<Spin>,
}

#[derive(Clone, Debug)]
pub struct Situation {
    pub aim: Aim,
    pub well: Well,
    /// A bit for each row of garbage to dig out.
    pub garbage: u64,
    pub is_garbage_waiting: bool,
    /// The rows in the meter.
    pub incoming: u32,
    pub streaks: Streaks,
    pub falling: Piece,
    /// The piece that a hold would bring, now or later. While the box is empty, that is the first preview.
    pub spare: Option<Shape>,
    pub is_box_empty: bool,
    pub can_hold: bool,
    /// The previews that follow those two.
    pub queue: ArrayVec<Shape, PREVIEWS>,
    pub is_modern: bool,
    /// Until the game ends.
    pub lines_left: u32,
    pub pieces_left: usize,
}

impl Situation {
    /// `None` once the game is over.
    pub fn of(blocks: &Blocks) -> Option<Self> {
        let mut queue: ArrayVec<_, _> = blocks.coming().iter().copied().take(PREVIEWS).collect();
        let spare = if blocks.has_hold() { blocks.hold.or_else(|| queue.pop_at(0)) } else { None };
        let garbage_rows = (0..).zip(&blocks.rows).filter(|(_, row)| row.contains(&Some(Cell::Garbage)));
        let digs = blocks.goal == Goal::Dig || blocks.mode.has_opponent;
        let garbage: u64 = garbage_rows.filter(|_| digs).map(|(y, _): (u32, _)| 1 << y).sum();
        let lines_left = match blocks.goal {
            Goal::Lines(lines) => lines.saturating_sub(blocks.lines) as u32,
            _ => u32::MAX,
        };
        Some(Self {
            aim: Aim::of(blocks),
            well: blocks.well,
            garbage,
            is_garbage_waiting: blocks.garbage_left() > garbage.count_ones(),
            incoming: blocks.incoming.rows(),
            streaks: blocks.streaks,
            falling: blocks.falling?.piece,
            spare,
            is_box_empty: blocks.hold.is_none(),
            can_hold: blocks.can_hold(),
            queue,
            is_modern: blocks.is_modern(),
            lines_left,
            pieces_left: pieces_left(blocks),
        })
    }

    /// The pieces that can be played now, each with the spare that it leaves.
    pub fn starts(&self) -> impl Iterator<Item = (Piece, Option<Shape>)> {
        let other = self.spare.filter(|spare| self.can_hold && *spare != self.falling.shape);
        let swapped = other.and_then(|shape| self.well.enter(shape)).map(|piece| (piece, Some(self.falling.shape)));
        [(self.falling, self.spare)].into_iter().chain(swapped)
    }

    /// How many pieces can be planned.
    pub fn depth(&self) -> usize {
        (1 + self.queue.len()).min(self.pieces_left)
    }
}

impl Aim {
    pub fn of(blocks: &Blocks) -> Self {
        match blocks.goal {
            Goal::Dig => Self::Dig,
            _ if blocks.mode.has_opponent => Self::Attack,
            _ if blocks.pieces_left.is_some() || blocks.mode.race || !blocks.is_modern() => Self::Lines,
            _ => Self::Score,
        }
    }

    /// What a lock earns, as points at level 1.
    pub fn reward(self, feat: &Feat) -> i32 {
        match self {
            Self::Score => feat.points() as i32,
            Self::Attack => ROW_SENT_VALUE * feat.attack() as i32,
            Self::Lines | Self::Dig => 0,
        }
    }
}

/// On a time limit, at the pace so far.
fn pieces_left(blocks: &Blocks) -> usize {
    let Goal::Score(limit) = blocks.goal else { return usize::MAX };
    let pace = (blocks.elapsed_ms / blocks.turns().max(1) as u64).max(PIECE_MS.into());
    ((limit - blocks.elapsed_ms).saturating_sub(1) / pace).max(1) as usize
}
