//! The piece in play, and its timers.

use super::piece::Piece;
use super::well::Well;

pub const LOCK_MS: u32 = 500;
/// Kicks could otherwise keep a piece in the air for ever.
const STALL_MS: u32 = 20_000;
const RESETS: u8 = 15;
/// Milliseconds a row, at each level from 1.
const FALL_MS: [u32; 18] = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 1];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Falling {
    pub piece: Piece,
    /// Which try of a turn was its last movement, if a turn was.
    pub turned_by: Option<usize>,
    pub lock_timer: u32,
    fall_timer: u32,
    stall_timer: u32,
    resets: u8,
    lowest: i8,
}

impl Falling {
    pub fn new(piece: Piece) -> Self {
        Self { piece, turned_by: None, lock_timer: 0, fall_timer: 0, stall_timer: 0, resets: RESETS, lowest: piece.y }
    }

    pub fn rests(&self, well: &Well) -> bool {
        !well.fits(self.piece.moved(0, -1))
    }

    /// A shift or a turn.
    pub(super) fn steer(&mut self, to: Piece, turned_by: Option<usize>, well: &Well) {
        if self.rests(well) && self.resets > 0 {
            (self.resets, self.lock_timer) = (self.resets - 1, 0);
        }
        self.arrive(to, turned_by);
    }

    /// Moves down to `to`, and returns whether that is lower than it has been.
    pub(super) fn sink(&mut self, to: Piece) -> bool {
        self.fall_timer = 0;
        to != self.piece && self.arrive(to, None)
    }

    fn arrive(&mut self, piece: Piece, turned_by: Option<usize>) -> bool {
        let lower = piece.y < self.lowest;
        (self.piece, self.turned_by) = (piece, turned_by);
        if lower {
            (self.lowest, self.lock_timer, self.stall_timer, self.resets) = (piece.y, 0, 0, RESETS);
        }
        lower
    }

    /// Milliseconds until it falls a row or locks, if it is left alone.
    pub fn until_event(&self, level: u64, well: &Well) -> u32 {
        let until_due = if self.rests(well) { LOCK_MS - self.lock_timer } else { fall_ms(level) - self.fall_timer };
        until_due.min(STALL_MS - self.stall_timer)
    }

    /// Lets up to `most` milliseconds pass, stopping after anything happens. Returns how many did, and whether the
    /// piece must now lock.
    pub(super) fn wait(&mut self, most: u32, level: u64, well: &Well) -> (u32, bool) {
        let rests = self.rests(well);
        let until_event = self.until_event(level, well);
        let passed = most.min(until_event);
        self.stall_timer += passed;
        if self.stall_timer == STALL_MS {
            self.sink(well.landing(self.piece));
            return (passed, true);
        }
        if rests {
            (self.fall_timer, self.lock_timer) = (0, self.lock_timer + passed);
        } else if passed == until_event {
            self.sink(self.piece.moved(0, -1));
        } else {
            self.fall_timer += passed;
        }
        (passed, self.lock_timer == LOCK_MS)
    }
}

fn fall_ms(level: u64) -> u32 {
    FALL_MS[(level.min(FALL_MS.len() as u64) - 1) as usize]
}
