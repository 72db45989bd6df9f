//! Key presses used against the fewest needed.

use arrayvec::ArrayVec;

use crate::rules::blocks::{COLUMNS, Move, Piece, Well};

#[derive(Default)]
pub struct Finesse {
    pub used: u64,
    pub needed: u64,
    /// Shifts and turns pressed for the falling piece.
    presses: u64,
    /// The falling piece was moved by a gesture, which the measure does not cover.
    exempt: bool,
}

impl Finesse {
    pub fn count_press(&mut self, chosen: Move) {
        if !matches!(chosen, Move::Down | Move::Drop | Move::Hold) {
            self.presses += 1;
        }
    }

    pub fn exempt_piece(&mut self) {
        self.exempt = true;
    }

    pub fn forget_piece(&mut self) {
        self.presses = 0;
        self.exempt = false;
    }

    /// `before` is the well that the piece locked in.
    pub fn count_lock(&mut self, piece: Piece, before: &Well) {
        // The measure does not cover a piece that was lowered under something.
        let is_covered = piece.cells().iter().any(|&[x, y]| before.0[x as usize] >> y != 0);
        if !self.exempt && !is_covered {
            self.used += self.presses;
            // A direction kept held from the last piece costs no press at all.
            self.needed += fewest_presses(piece).min(self.presses);
        }
        self.forget_piece();
    }
}

/// Taps, turns and holds to the wall that line a new piece up over `target`, by a breadth-first search.
fn fewest_presses(target: Piece) -> u64 {
    // Each of the four states is reached at most once in each column.
    let mut reached = ArrayVec::<(Piece, u64), { 4 * COLUMNS }>::new();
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
}
