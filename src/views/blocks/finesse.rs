//! Key presses used against the fewest needed.

use crate::rules::blocks::{Move, Piece, Well};

#[derive(Default)]
pub struct Finesse {
    pub used: u64,
    pub needed: u64,
    /// Shifts and turns pressed for the falling piece.
    presses: u64,
    /// The falling piece was moved by a gesture or lowered under something, which the measure does not cover.
    exempt: bool,
}

impl Finesse {
    pub fn count_press(&mut self, chosen: Move) {
        self.presses += u64::from(!matches!(chosen, Move::Down | Move::Drop | Move::Hold));
    }

    pub fn exempt_piece(&mut self) {
        self.exempt = true;
    }

    pub fn forget_piece(&mut self) {
        (self.presses, self.exempt) = (0, false);
    }

    /// `before` is the well that the piece locked in.
    pub fn judge(&mut self, piece: Piece, before: &Well) {
        let covered = piece.cells().iter().any(|&[x, y]| before.0[x as usize] >> y != 0);
        if !self.exempt && !covered {
            // A direction kept held from the last piece costs no press at all.
            (self.used, self.needed) =
                (self.used + self.presses, self.needed + fewest_presses(piece).min(self.presses));
        }
        self.forget_piece();
    }
}

/// Taps, turns and holds to the wall that line a new piece up over `target`.
fn fewest_presses(target: Piece) -> u64 {
    let well = Well::default();
    let tap = |piece, chosen: Move| chosen.applied(piece, &well, true).map(|(moved, _)| moved);
    let (mut reached, mut next) = (vec![(Piece::entering(target.shape), 0)], 0);
    while let Some(&(piece, presses)) = reached.get(next) {
        if (Piece { y: target.y, ..piece }).canonical() == target.canonical() {
            return presses;
        }
        let taps = [Move::Left, Move::Right, Move::Clockwise, Move::Anticlockwise, Move::Flip]
            .map(|chosen| tap(piece, chosen));
        let walls =
            [Move::Left, Move::Right].map(|side| std::iter::successors(Some(piece), |&piece| tap(piece, side)).last());
        for moved in taps.into_iter().chain(walls).flatten() {
            if !reached.iter().any(|(known, _)| (known.state, known.x) == (moved.state, moved.x)) {
                reached.push((moved, presses + 1));
            }
        }
        next += 1;
    }
    0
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
