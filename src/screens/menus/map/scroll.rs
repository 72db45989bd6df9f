//! How far up the map the middle of the screen is, in chapters, so that turning the screen keeps the place.

use crate::ui::Ui;

/// A route holds the place in whole steps, of which a chapter has this many.
const STEPS: f32 = 10_000.0;
/// Seconds in which the way that is left shrinks to 1/e: after a wheel or a key, and after a fling.
const GLIDE: f32 = 0.09;
const FLING: f32 = 0.3;
/// A drag's speed is that of about its last so many seconds.
const MEMORY: f32 = 0.05;
/// Chapters a second.
const FASTEST: f32 = 7.0;
/// Points that a key scrolls past what it must, so that the road ahead shows.
const KEY_LEAD: f32 = 70.0;

pub struct Scroll {
    at: f32,
    goal: f32,
    lag: f32,
    speed: f32,
    is_held: bool,
    /// Where it last stood still, in steps. The route has this, and so does not change with every frame.
    pub rest: u32,
}

impl Scroll {
    pub fn resting_at(at: f32) -> Self {
        Self { at, goal: at, lag: GLIDE, speed: 0.0, is_held: false, rest: (at * STEPS).round() as u32 }
    }

    pub fn from_route(steps: u32) -> Self {
        Self::resting_at(steps as f32 / STEPS)
    }

    /// In whole steps, so that a reload shows exactly the same.
    pub fn at(&self) -> f32 {
        (self.at * STEPS).round() / STEPS
    }

    /// Whether it moves so fast that a touch is meant to stop it.
    pub fn is_flung(&self) -> bool {
        self.lag == FLING && (self.goal - self.at).abs() > 0.04
    }

    pub fn glide_to(&mut self, goal: f32) {
        self.goal = goal;
        self.lag = GLIDE;
    }

    pub fn glide_by(&mut self, chapters: f32) {
        self.glide_to(chapters + if self.lag == FLING { self.at } else { self.goal });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.speed *= (-seconds / MEMORY).exp();
        let left = (self.goal - self.at) * (-seconds / self.lag).exp();
        self.at = if left.abs() < 0.0005 { self.goal } else { self.goal - left };
    }

    /// Takes what the player has scrolled since the last picture. `height` is a chapter's.
    pub fn follow(&mut self, height: f32, is_by_key: bool, ui: &mut Ui) {
        let by = -ui.controls.take_scroll() / height;
        let was_held = std::mem::replace(&mut self.is_held, ui.controls.is_dragging());
        if self.is_held {
            self.at += by;
            self.goal = self.at;
            self.speed = (self.speed + by / MEMORY).clamp(-FASTEST, FASTEST);
        } else if was_held {
            self.goal = self.at + std::mem::take(&mut self.speed) * FLING * ui.motion();
            self.lag = FLING;
        } else if by != 0.0 && is_by_key {
            // The focus was measured against the last picture, and not against the goal.
            self.glide_to(self.at + by + by.signum() * KEY_LEAD / height);
        } else if by != 0.0 {
            self.glide_by(by);
        }
    }

    /// Keeps it on the map, and asks for frames while it moves.
    pub fn keep_within(&mut self, least: f32, most: f32, ui: &mut Ui) {
        self.goal = self.goal.min(most).max(least);
        self.at = if ui.preferences.reduced_motion { self.goal } else { self.at.min(most).max(least) };
        if self.at != self.goal || self.speed.abs() > 0.01 {
            ui.canvas.animate();
        } else if !self.is_held {
            self.rest = (self.at * STEPS).round() as u32;
        }
    }
}
