//! Steering by finger or mouse: drag sideways and down, tap to turn, flick down to drop, swipe up to hold.

use glam::Vec2;

use crate::rules::blocks::Move;
use crate::ui::{Phase, Pointer};

/// In points, and points a second.
const TAP_SLACK: f32 = 9.0;
const SWIPE: f32 = 36.0;
const FLICK_SPEED: f32 = 650.0;
/// The speed is an average that forgets in about this many seconds.
const SPEED_MEMORY: f32 = 0.05;
const LONGEST_TAP: f64 = 0.4;
const MOST_STEPS: f32 = 24.0;

pub struct Gesture {
    start: Vec2,
    began: f64,
    /// The point from which the next cell of movement is measured.
    anchor: Vec2,
    last: (Vec2, f64),
    velocity: Vec2,
    strayed: bool,
}

impl Gesture {
    pub fn new(at: Vec2, now: f64) -> Self {
        Self { start: at, began: now, anchor: at, last: (at, now), velocity: Vec2::ZERO, strayed: false }
    }

    /// Follows a pointer that moves or lifts, and makes its moves through `play`.
    pub fn follow(&mut self, &Pointer { at, phase, .. }: &Pointer, cell: f32, now: f64, mut play: impl FnMut(Move)) {
        let (travel, seconds) = (at - self.last.0, (now - self.last.1) as f32);
        self.velocity = self.velocity * (-seconds / SPEED_MEMORY).exp() + travel / (SPEED_MEMORY + seconds / 2.0);
        self.last = (at, now);
        self.strayed |= at.distance(self.start) > TAP_SLACK;
        // A finger on its way down or up wanders, and that must not shift the piece; nor the other way about.
        let upright = self.velocity.y.abs() > 1.5 * self.velocity.x.abs();
        self.anchor += travel * if upright { Vec2::X } else { Vec2::Y };
        self.anchor.y = self.anchor.y.min(at.y);
        // Counted, and not stepped through: in a tiny window a cell is too small to move the anchor at all.
        let cells = (at - self.anchor) / cell;
        let steps = Vec2::new((cells.x.abs() + 0.4).floor() * cells.x.signum(), cells.y.floor());
        self.anchor += steps * cell;
        (0..steps.x.abs().min(MOST_STEPS) as u32)
            .for_each(|_| play(if steps.x < 0.0 { Move::Left } else { Move::Right }));
        (0..steps.y.min(MOST_STEPS) as u32).for_each(|_| play(Move::Down));
        let whole = at - self.start;
        match phase {
            Phase::Up if !self.strayed && now - self.began < LONGEST_TAP => play(Move::Clockwise),
            Phase::Up if upright && self.velocity.y > FLICK_SPEED && whole.y > SWIPE => play(Move::Drop),
            Phase::Up if -whole.y > SWIPE.max(1.5 * whole.x.abs()) => play(Move::Hold),
            _ => {}
        }
    }
}
