//! Small animations that go by the clock. Each asks for frames for as long as it moves.

use std::f32::consts::TAU;

use super::Ui;
use crate::scene::tween::{Glide, Track};

/// Idle animation stops this many seconds after the last input, so that a game left alone draws nothing.
const IDLE_SECONDS: f64 = 10.0;

impl Ui {
    /// Seconds since the screen or sheet being drawn appeared.
    pub fn layer_age(&self) -> f64 {
        self.clock.now - self.layer.opened
    }

    /// 1, or 0 when the player has asked for less motion: a factor for shakes and flashes.
    pub fn motion(&self) -> f32 {
        if self.preferences.reduced_motion { 0.0 } else { 1.0 }
    }

    /// How much idle animation should show: 1, falling to 0 as it stops.
    pub fn idle_motion(&self) -> f32 {
        let seconds_left = self.clock.last_input + IDLE_SECONDS - self.clock.now;
        self.motion() * seconds_left.clamp(0.0, 1.0) as f32
    }

    /// Swings between 0 and 1 every `period` seconds, and comes to rest at 1 when idle animation stops.
    pub fn pulse(&mut self, period: f64) -> f32 {
        let amount = self.idle_motion();
        if amount > 0.0 {
            self.canvas.animate();
        }
        let angle = (self.clock.now / period).fract() as f32 * TAU;
        1.0 - amount * (0.5 + 0.5 * angle.cos())
    }

    /// How far an animation of `seconds` has got after `age`, from 0 to 1.
    pub fn progress(&mut self, age: f64, seconds: f32) -> f32 {
        if age < f64::from(seconds) {
            self.canvas.animate();
        }
        (age as f32 / seconds).clamp(0.0, 1.0)
    }

    /// How far to the side, from -1 to 1, a thing is that was refused `age` seconds ago.
    pub fn shake(&mut self, age: f64) -> f32 {
        Track::SHAKE.at(self.progress(age, 0.3)) * self.motion()
    }

    /// Where a glide has got to.
    pub fn glide(&mut self, glide: &Glide) -> f32 {
        if glide.is_moving(self.clock.now) {
            self.canvas.animate();
        }
        glide.at(self.clock.now)
    }
}
