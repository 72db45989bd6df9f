//! Turns held keys into moves, on a clock of whole milliseconds, so that the frame rate makes no difference.

use crate::rules::Step;
use crate::rules::blocks::{Blocks, Move};
use crate::rules::{Rules, Status};
use crate::ui::{Tuning, Ui};
use crate::views::GameHandle;

/// For this long after a piece locks by itself, a drop was meant for that piece, and is ignored.
const DROP_GUARD_MS: u32 = 150;

#[derive(Default)]
pub struct Handling {
    /// The directions held, the newest last.
    directions: arrayvec::ArrayVec<Move, 2>,
    /// Milliseconds until the newest direction repeats.
    shift_in: u32,
    /// Milliseconds until the next row, while soft drop is held.
    sink_in: Option<u32>,
    drop_guard: u32,
    /// When hold was last tried with none to be had.
    hold_refused: Option<f64>,
}

impl Handling {
    /// Notes a press without acting on it, so that a direction can be charged during the countdown.
    pub fn hold(&mut self, chosen: Move, tuning: &Tuning) {
        match chosen {
            Move::Left | Move::Right => {
                self.directions.retain(|held| *held != chosen);
                self.directions.push(chosen);
                self.shift_in = tuning.delay;
            }
            Move::Down => self.sink_in = Some(tuning.soft_drop),
            _ => {}
        }
    }

    pub fn press(&mut self, chosen: Move, game: &mut dyn GameHandle<Blocks>, ui: &Ui) {
        self.hold(chosen, &ui.tuning);
        self.tap(chosen, game, ui);
        self.repeat(&ui.tuning, game);
    }

    /// One move, with nothing held.
    pub fn tap(&mut self, chosen: Move, game: &mut dyn GameHandle<Blocks>, ui: &Ui) {
        let played = (chosen != Move::Drop || self.drop_guard == 0) && game.play(chosen);
        if chosen == Move::Hold && !played {
            self.hold_refused = Some(ui.time);
        }
    }

    pub fn hold_shake(&self, ui: &mut Ui) -> f32 {
        self.hold_refused.map_or(0.0, |time| ui.shake(ui.time - time))
    }

    pub fn release(&mut self, chosen: Move, tuning: &Tuning) {
        if chosen == Move::Down {
            self.sink_in = None;
        } else if self.directions.last() == Some(&chosen) {
            // The other direction takes over as if newly pressed, or letting go of both would nudge the piece.
            self.shift_in = tuning.delay;
        }
        self.directions.retain(|held| *held != chosen);
    }

    pub fn is_holding(&self) -> bool {
        !self.directions.is_empty() || self.sink_in.is_some()
    }

    pub fn charge(&mut self) {
        self.shift_in = self.shift_in.saturating_sub(1);
    }

    pub fn pass_millisecond(&mut self, tuning: &Tuning, game: &mut dyn GameHandle<Blocks>) {
        let pieces = game.rules().turns();
        game.step(Step::Wait(1));
        self.drop_guard = if game.rules().turns() > pieces { DROP_GUARD_MS } else { self.drop_guard.saturating_sub(1) };
        self.charge();
        self.sink_in = self.sink_in.map(|left| left.saturating_sub(1));
        if game.rules().status() == Status::Playing {
            self.repeat(tuning, game);
        }
    }

    /// Makes the repeats that are due. One that is blocked stays due, so that it goes the moment a gap opens.
    fn repeat(&mut self, tuning: &Tuning, game: &mut dyn GameHandle<Blocks>) {
        loop {
            if self.shift_in == 0 && self.directions.last().is_some_and(|&direction| game.play(direction)) {
                self.shift_in = tuning.interval;
            } else if self.sink_in == Some(0) && game.play(Move::Down) {
                self.sink_in = Some(tuning.soft_drop);
            } else {
                return;
            }
        }
    }
}
