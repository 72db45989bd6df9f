//! Key presses used against the fewest needed.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::rules::blocks::{COLUMNS, Move, Piece, Well};

/// This many of the latest pieces are counted one by one, for undo to take off. The rest are a sum, so that a save
/// does not grow with them.
const PIECES_KEPT_APART: usize = 200;

/// Presses used, and the fewest needed.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Presses(pub u32, pub u32);

impl Presses {
    pub fn wasted(self) -> u32 {
        self.0.saturating_sub(self.1)
    }

    fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0), self.1.saturating_add(other.1))
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Finesse {
    /// How many pieces came before `latest`, and their sum.
    earlier_pieces: usize,
    earlier: Presses,
    /// It may run on into pieces that were undone. Redo counts them again, and a new lock replaces one.
    latest: Vec<Presses>,
    /// Shifts and turns pressed for the falling piece.
    presses: u32,
    /// The falling piece was moved by a gesture, which the measure does not cover.
    exempt: bool,
}

impl Finesse {
    pub fn count_press(&mut self, chosen: Move) {
        if !matches!(chosen, Move::Down | Move::Drop | Move::Hold) {
            self.presses = self.presses.saturating_add(1);
        }
    }

    pub fn exempt_piece(&mut self) {
        self.exempt = true;
    }

    pub fn forget_piece(&mut self) {
        self.presses = 0;
        self.exempt = false;
    }

    /// `index` is the piece's place in the game, from 0, and `before` is the well that it locked in.
    pub fn count_lock(&mut self, index: usize, piece: Piece, before: &Well) -> Presses {
        // The measure does not cover a piece that was lowered under something.
        let is_covered = piece.cells().iter().any(|&[x, y]| before.0[x as usize] >> y != 0);
        let used = if self.exempt || is_covered { 0 } else { self.presses };
        // A direction kept held from the last piece costs no press at all.
        let presses = Presses(used, fewest_presses(piece).min(used));
        self.set(index, presses);
        self.forget_piece();
        presses
    }

    /// For the game's first `pieces` pieces.
    pub fn total(&self, pieces: usize) -> Presses {
        let Some(count) = pieces.checked_sub(self.earlier_pieces) else { return Presses::default() };
        self.latest.iter().take(count).fold(self.earlier, |sum, piece| sum.plus(*piece))
    }

    pub fn is_empty(&self) -> bool {
        self.total(usize::MAX) == Presses::default() && self.presses == 0 && !self.exempt
    }

    fn set(&mut self, index: usize, presses: Presses) {
        // Undo has gone back into the sum, which cannot be taken apart.
        if index < self.earlier_pieces {
            *self = Self { earlier_pieces: index, ..Self::default() };
        }
        let place = index - self.earlier_pieces;
        if self.latest.len() <= place {
            self.latest.resize(place + 1, Presses::default());
        }
        self.latest[place] = presses;
        let surplus = (place + 1).saturating_sub(PIECES_KEPT_APART);
        self.earlier = self.latest.drain(..surplus).fold(self.earlier, Presses::plus);
        self.earlier_pieces += surplus;
    }
}

/// Taps, turns and holds to the wall that line a new piece up over `target`, by a breadth-first search.
fn fewest_presses(target: Piece) -> u32 {
    // Each of the four states is reached at most once in each column.
    let mut reached = ArrayVec::<(Piece, u32), { 4 * COLUMNS }>::new();
    reached.push((Piece::entering(target.shape), 0));
    let mut next = 0;
    while let Some(&(piece, presses)) = reached.get(next) {
        if (Piece { y: target.y, ..piece }).canonical() == target.canonical() {
            return presses;
        }
        for moved in after_one_press(piece) {
            if !reached.iter().any(|(known, _)| known.state == moved.state && known.x == moved.x) {
                reached.push((moved, presses + 1));
            }
        }
        next += 1;
    }
    0
}

/// Everywhere that one press takes a piece in an empty well.
fn after_one_press(piece: Piece) -> impl Iterator<Item = Piece> {
    let well = Well::default();
    let tap = |piece, chosen: Move| chosen.applied(piece, &well, true).map(|(moved, _)| moved);
    let hold_to_wall = |side| std::iter::successors(Some(piece), |&piece| tap(piece, side)).last();
    let taps = [Move::Left, Move::Right, Move::Clockwise, Move::Anticlockwise, Move::Flip];
    let tapped = taps.map(|chosen| tap(piece, chosen));
    let held = [Move::Left, Move::Right].map(hold_to_wall);
    tapped.into_iter().chain(held).flatten()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::blocks::Shape;

    #[test]
    fn the_square_takes_the_well_known_presses_in_each_column() {
        let presses: Vec<_> = (0..9).map(|x| fewest_presses(Piece { shape: Shape::O, state: 0, x, y: 0 })).collect();
        assert_eq!(presses, [1, 2, 2, 1, 0, 1, 2, 2, 1]);
    }

    #[test]
    fn a_long_game_keeps_its_whole_sum_in_a_bounded_list() {
        let mut finesse = Finesse::default();
        for index in 0..1000 {
            finesse.set(index, Presses(3, 2));
        }
        assert_eq!(finesse.latest.len(), PIECES_KEPT_APART);
        assert!(finesse.total(1000) == Presses(3000, 2000) && finesse.total(800) == Presses(2400, 1600));
        finesse.set(10, Presses(5, 1));
        assert!(finesse.total(11) == Presses(5, 1));
    }
}
