//! Steering the falling piece: by keys, by on-screen buttons, or by gestures. It also runs the game's clock.

use std::time::Duration;

use super::early_moves::EarlyMoves;
use super::gesture::Gesture;
use super::held_keys::HeldKeys;
use super::touch_buttons::{ButtonChange, HeldButtons};
use super::versus::WithinRound;
use super::{BlocksView, bindings};
use crate::rules::blocks::{Blocks, Move};
use crate::rules::{Rules, Status, Step};
use crate::ui::{ControlSettings, Input, KeyPhase, Keystroke, Phase, Pointer, Ui};
use crate::views::common::whole_milliseconds;
use crate::views::{GameHandle, HandleInput};

/// For this long after a piece locks by itself, a drop was meant for that piece, and is ignored.
const DROP_GUARD_MS: u32 = 150;

#[derive(Default)]
pub struct InputState {
    pub keys: HeldKeys,
    early_moves: EarlyMoves,
    pub buttons: HeldButtons,
    pub gesture: Option<Gesture>,
    /// When hold was last tried with none to be had.
    pub hold_refused_at: Option<f64>,
    /// Milliseconds for which a drop is still ignored.
    drop_guard: u32,
    /// Time that has passed but does not yet make a whole millisecond.
    spare_time: Duration,
}

impl InputState {
    fn play_once(&mut self, chosen: Move, game: &mut dyn GameHandle<Blocks>, ui: &Ui) {
        if chosen == Move::Drop && self.drop_guard > 0 {
            return;
        }
        let was_played = game.play(chosen);
        let settings = &ui.preferences.controls;
        match chosen {
            Move::Drop if was_played => self.greet_piece(settings, game),
            Move::Hold if was_played && settings.early_moves => self.early_moves.play_turn(game),
            Move::Hold if !was_played => {
                self.hold_refused_at = Some(ui.clock.now);
                self.early_moves.mean_for_next_piece(chosen);
            }
            _ => {}
        }
    }

    /// What the keys that are still down do to the piece that follows a lock.
    fn greet_piece(&mut self, settings: &ControlSettings, game: &mut dyn GameHandle<Blocks>) {
        self.keys.cut_repeat(settings);
        if settings.early_moves {
            self.early_moves.play(game);
        }
    }

    fn release(&mut self, chosen: Move, settings: &ControlSettings) {
        self.keys.release(chosen, settings);
        self.early_moves.release(chosen);
    }

    fn pass_millisecond(&mut self, settings: &ControlSettings, game: &mut dyn GameHandle<Blocks>) {
        let pieces = game.rules().turns();
        game.step(Step::Wait(1));
        let has_locked = game.rules().turns() > pieces;
        self.drop_guard = if has_locked { DROP_GUARD_MS } else { self.drop_guard.saturating_sub(1) };
        self.keys.tick_sideways();
        self.keys.tick_down();
        self.early_moves.tick();
        if has_locked {
            self.greet_piece(settings, game);
        }
        if game.rules().status() == Status::Playing {
            self.keys.play_repeats(settings, game);
        }
    }
}

impl HandleInput for BlocksView {
    fn input(&mut self, input: &Input, game: &mut dyn GameHandle<Blocks>, ui: &mut Ui) -> bool {
        let game = &mut WithinRound::new(game);
        if input.is_press() {
            self.hurry_interlude();
        }
        match input {
            Input::Key(stroke) => return self.follow_key(stroke, game, ui),
            Input::Pointer(pointer) => {
                let is_on_button = self.follow_buttons(pointer, game, ui);
                // With buttons on screen, a thumb that misses one must not turn the piece.
                if !is_on_button && !ui.preferences.controls.touch_buttons {
                    self.follow_gesture(pointer, game, ui);
                }
            }
            Input::ExtraFinger(pointer) => _ = self.follow_buttons(pointer, game, ui),
            Input::Node(_) => return false,
        }
        true
    }

    /// Goes a millisecond at a time, so that the frame rate makes no difference.
    fn pass_time(&mut self, time: Duration, game: &mut dyn GameHandle<Blocks>, ui: &mut Ui) {
        if game.is_clock_stopped() {
            self.countdown.cancel();
        }
        if self.is_between_rounds() {
            return;
        }
        let game = &mut WithinRound::new(game);
        for _ in 0..whole_milliseconds(&mut self.input.spare_time, time) {
            if self.countdown.is_running() {
                self.countdown.pass(1, ui);
                // A direction held through the countdown repeats as soon as play begins.
                self.input.keys.tick_sideways();
                if !self.countdown.is_running() {
                    self.input.early_moves.play_after_countdown(game);
                }
            } else {
                self.input.pass_millisecond(&ui.preferences.controls, game);
            }
        }
    }

    fn interrupt(&mut self) {
        self.input.keys = HeldKeys::default();
        self.input.early_moves = EarlyMoves::default();
        self.input.buttons.release_all();
        self.input.gesture = None;
        self.input.hold_refused_at = None;
        self.input.drop_guard = 0;
        self.countdown.restart();
    }
}

impl BlocksView {
    /// Returns whether the key is one of the game's.
    fn follow_key(&mut self, stroke: &Keystroke, game: &mut dyn GameHandle<Blocks>, ui: &Ui) -> bool {
        let Some(chosen) = bindings::move_of(stroke, &ui.preferences.controls) else { return false };
        match stroke.phase {
            KeyPhase::Down => self.press_key(chosen, game, ui),
            KeyPhase::Up => self.input.release(chosen, &ui.preferences.controls),
            KeyPhase::Repeat => {}
        }
        true
    }

    /// Returns whether an on-screen button took it. A button works as its key does.
    fn follow_buttons(&mut self, pointer: &Pointer, game: &mut dyn GameHandle<Blocks>, ui: &Ui) -> bool {
        match self.input.buttons.follow(pointer, &self.layout.buttons) {
            Some(ButtonChange::Pressed(chosen)) => self.press_key(chosen, game, ui),
            Some(ButtonChange::Released(chosen)) => self.input.release(chosen, &ui.preferences.controls),
            None => return false,
        }
        true
    }

    fn press_key(&mut self, chosen: Move, game: &mut dyn GameHandle<Blocks>, ui: &Ui) {
        self.input.keys.press(chosen, &ui.preferences.controls);
        // Without gravity there is no hurry, and so nothing to do early.
        if game.rules().mode.timed {
            self.input.early_moves.press(chosen);
        }
        if !self.countdown.is_running() {
            self.finesse.count_press(chosen);
            self.input.play_once(chosen, game, ui);
            self.input.keys.play_repeats(&ui.preferences.controls, game);
        }
    }

    fn follow_gesture(&mut self, pointer: &Pointer, game: &mut dyn GameHandle<Blocks>, ui: &Ui) {
        if pointer.phase == Phase::Down && !self.countdown.is_running() {
            self.input.gesture = Some(Gesture::new(pointer.at, ui.clock.now));
            return;
        }
        let Some(mut gesture) = self.input.gesture.take() else { return };
        if pointer.phase == Phase::Cancel {
            return;
        }
        let is_on_hold = self.layout.hold.is_some_and(|hold| hold.contains(pointer.at));
        gesture.follow(pointer, self.layout.cell, ui.clock.now, |chosen| {
            self.finesse.exempt_piece();
            // A tap turns the piece, except on the hold box.
            let chosen = if chosen == Move::Clockwise && is_on_hold { Move::Hold } else { chosen };
            self.input.play_once(chosen, game, ui);
        });
        if pointer.phase != Phase::Up {
            self.input.gesture = Some(gesture);
        }
    }
}
