//! A turn or a hold whose key is down as a piece enters. Each is made as an ordinary move.

use crate::rules::blocks::{Blocks, Move};
use crate::views::GameHandle;

/// A quick player drops a piece before letting go of the key that turned it. Only a key that has been down for longer
/// than any such tap is meant for the next piece.
const DELIBERATE_MS: u32 = 250;

#[derive(Clone, Copy)]
struct HeldMove {
    chosen: Move,
    /// Milliseconds until it counts for a new piece.
    counts_in: u32,
}

/// The hold, and the newest turn.
#[derive(Default)]
pub struct EarlyMoves([Option<HeldMove>; 2]);

impl EarlyMoves {
    pub fn press(&mut self, chosen: Move) {
        self.set(chosen, DELIBERATE_MS);
    }

    /// For a held key that did nothing to this piece.
    pub fn mean_for_next_piece(&mut self, chosen: Move) {
        if self.0.iter().flatten().any(|held| held.chosen == chosen) {
            self.set(chosen, 0);
        }
    }

    pub fn release(&mut self, chosen: Move) {
        for slot in &mut self.0 {
            slot.take_if(|held| held.chosen == chosen);
        }
    }

    pub fn tick(&mut self) {
        for held in self.0.iter_mut().flatten() {
            held.counts_in = held.counts_in.saturating_sub(1);
        }
    }

    /// The hold comes first, so that the turn is made on the piece that it brings.
    pub fn play(&self, game: &mut dyn GameHandle<Blocks>) {
        play_deliberate(&self.0, game);
    }

    /// For the piece that a hold has brought.
    pub fn play_turn(&self, game: &mut dyn GameHandle<Blocks>) {
        play_deliberate(&self.0[1..], game);
    }

    /// No press in the countdown has made its move yet, so each that is still held counts, however short.
    pub fn play_after_countdown(&self, game: &mut dyn GameHandle<Blocks>) {
        for held in self.0.iter().flatten() {
            game.play(held.chosen);
        }
    }

    fn set(&mut self, chosen: Move, counts_in: u32) {
        let slot = match chosen {
            Move::Hold => 0,
            Move::Clockwise | Move::Anticlockwise | Move::Flip => 1,
            Move::Left | Move::Right | Move::Down | Move::Drop | Move::Opponent(_) | Move::Forfeit => return,
        };
        self.0[slot] = Some(HeldMove { chosen, counts_in });
    }
}

fn play_deliberate(moves: &[Option<HeldMove>], game: &mut dyn GameHandle<Blocks>) {
    for held in moves.iter().flatten().filter(|held| held.counts_in == 0) {
        game.play(held.chosen);
    }
}
