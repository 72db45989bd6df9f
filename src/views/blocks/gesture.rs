//! Steering by finger or mouse: drag sideways and down, tap to turn, flick down to drop, swipe up to hold.

use glam::{Vec2, vec2};

use crate::rules::blocks::Move;
use crate::ui::{Phase, Pointer};

/// Points that a press may wander and still be a tap.
const TAP_SLOP: f32 = 9.0;
/// In seconds.
const LONGEST_TAP: f64 = 0.4;
/// In points.
const SHORTEST_SWIPE: f32 = 36.0;
/// In points a second.
const FLICK_SPEED: f32 = 650.0;
/// The velocity is an average over about this many seconds.
const SMOOTHING: f32 = 0.05;
/// The most moves each way that one movement of the pointer makes.
const MOST_STEPS: f32 = 24.0;

pub struct Gesture {
    start: Vec2,
    start_time: f64,
    last: Vec2,
    last_time: f64,
    /// The point from which the next cell of movement is measured.
    anchor: Vec2,
    velocity: Vec2,
    has_moved: bool,
}

impl Gesture {
    pub fn new(at: Vec2, now: f64) -> Self {
        Self {
            start: at,
            start_time: now,
            last: at,
            last_time: now,
            anchor: at,
            velocity: Vec2::ZERO,
            has_moved: false,
        }
    }

    /// Follows a pointer that moves or lifts, and makes its moves through `play`.
    pub fn follow(&mut self, pointer: &Pointer, cell: f32, now: f64, mut play: impl FnMut(Move)) {
        self.move_to(pointer.at, now);
        let steps = self.take_steps(cell);
        let direction = if steps.x < 0.0 { Move::Left } else { Move::Right };
        for _ in 0..steps.x.abs().min(MOST_STEPS) as u32 {
            play(direction);
        }
        for _ in 0..steps.y.min(MOST_STEPS) as u32 {
            play(Move::Down);
        }
        if pointer.phase == Phase::Up
            && let Some(chosen) = self.move_on_release()
        {
            play(chosen);
        }
    }

    fn move_to(&mut self, at: Vec2, now: f64) {
        let travel = at - self.last;
        let seconds = (now - self.last_time) as f32;
        self.velocity = self.velocity * (-seconds / SMOOTHING).exp() + travel / (SMOOTHING + seconds / 2.0);
        self.last = at;
        self.last_time = now;
        self.has_moved |= at.distance(self.start) > TAP_SLOP;
        // A finger wanders from its line. The anchor follows that part of its travel, so that it makes no move.
        let wandering = if self.is_vertical() { Vec2::X } else { Vec2::Y };
        self.anchor += travel * wandering;
        self.anchor.y = self.anchor.y.min(at.y);
    }

    fn is_vertical(&self) -> bool {
        self.velocity.y.abs() > 1.5 * self.velocity.x.abs()
    }

    /// The whole cells, to the right and down, that the pointer has gone from the anchor.
    fn take_steps(&mut self, cell: f32) -> Vec2 {
        // Counted, and not stepped through: in a tiny window a cell is too small to move the anchor at all.
        let cells = (self.last - self.anchor) / cell;
        let steps = vec2((cells.x.abs() + 0.4).floor() * cells.x.signum(), cells.y.floor());
        self.anchor += steps * cell;
        steps
    }

    fn move_on_release(&self) -> Option<Move> {
        let travel = self.last - self.start;
        if !self.has_moved && self.last_time - self.start_time < LONGEST_TAP {
            Some(Move::Clockwise)
        } else if self.is_vertical() && self.velocity.y > FLICK_SPEED && travel.y > SHORTEST_SWIPE {
            Some(Move::Drop)
        } else if -travel.y > SHORTEST_SWIPE.max(1.5 * travel.x.abs()) {
            Some(Move::Hold)
        } else {
            None
        }
    }
}
