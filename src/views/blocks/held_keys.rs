//! Repeats the moves whose keys are held: left, right and down.

use arrayvec::ArrayVec;

use crate::rules::blocks::{Blocks, Move};
use crate::ui::ControlSettings;
use crate::views::GameHandle;

#[derive(Default)]
pub struct HeldKeys {
    /// Left and right, as far as they are held, the newest last.
    directions: ArrayVec<Move, 2>,
    /// Milliseconds until the newest direction repeats.
    sideways_in: u32,
    /// Milliseconds until the next row, while soft drop is held.
    down_in: Option<u32>,
}

impl HeldKeys {
    /// Notes a press without making its move.
    pub fn press(&mut self, chosen: Move, settings: &ControlSettings) {
        match chosen {
            Move::Left | Move::Right => {
                self.directions.retain(|held| *held != chosen);
                self.directions.push(chosen);
                self.sideways_in = settings.delay;
            }
            Move::Down => self.down_in = Some(settings.down_interval),
            _ => {}
        }
    }

    pub fn release(&mut self, chosen: Move, settings: &ControlSettings) {
        if chosen == Move::Down {
            self.down_in = None;
        } else if self.directions.last() == Some(&chosen) {
            // The other direction takes over as if newly pressed, or letting go of both would nudge the piece.
            self.sideways_in = settings.delay;
        }
        self.directions.retain(|held| *held != chosen);
    }

    pub fn is_any_held(&self) -> bool {
        !self.directions.is_empty() || self.down_in.is_some()
    }

    /// Keeps a direction that is still held from carrying a new piece off at once.
    pub fn cut_repeat(&mut self, settings: &ControlSettings) {
        self.sideways_in = self.sideways_in.max(settings.repeat_cut);
    }

    /// Brings the next repeat sideways a millisecond nearer.
    pub fn tick_sideways(&mut self) {
        self.sideways_in = self.sideways_in.saturating_sub(1);
    }

    /// Brings the next repeat downwards a millisecond nearer.
    pub fn tick_down(&mut self) {
        self.down_in = self.down_in.map(|left| left.saturating_sub(1));
    }

    /// Makes the repeats that are due. One that is blocked stays due, so that it goes the moment a gap opens.
    pub fn play_repeats(&mut self, settings: &ControlSettings, game: &mut dyn GameHandle<Blocks>) {
        loop {
            if self.sideways_in == 0 && self.directions.last().is_some_and(|&direction| game.play(direction)) {
                self.sideways_in = settings.interval;
            } else if self.down_in == Some(0) && game.play(Move::Down) {
                self.down_in = Some(settings.down_interval);
            } else {
                return;
            }
        }
    }
}
