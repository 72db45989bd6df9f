//! What screens and views are built from: input, layout, widgets and words.

mod controls;
pub mod format;
mod input;
mod layout;
mod messages;
mod repeat;
pub mod theme;
mod tuning;
mod widgets;

use std::rc::Rc;

pub use controls::{Id, nearest_toward};
pub use input::{Command, Device, Input, Key, KeyPhase, Keystroke, Phase, Pointer};
pub use layout::{Proportions, Regions, zoom_for};
pub use messages::{Argument, Language, Messages};
pub use repeat::Repeater;
pub use tuning::{ACTIONS, Tuning};
pub use widgets::{BUTTON, Button};

use crate::scene::tween::{Glide, Track};
use crate::scene::{Canvas, Rect};

/// Flourishes stop this many seconds after the last input, so that a game left alone draws nothing.
const LIVELY_SECONDS: f64 = 10.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cursor {
    #[default]
    Arrow,
    Pointing,
    Grab,
    Grabbing,
}

#[derive(Default)]
pub struct Ui {
    pub canvas: Canvas,
    pub messages: Messages,
    pub controls: controls::Controls,
    /// The screen less notches and system bars, in points.
    pub safe: Rect,
    /// Seconds, on a clock that skips the time when the game was hidden.
    pub time: f64,
    pub last_input: f64,
    /// Seconds since the layer being drawn appeared.
    pub layer_age: f32,
    /// Whether the last board laid out has its panels beside it, which leaves the top of the screen free.
    pub has_columns: bool,
    pub device: Device,
    /// Whether the keys last pressed were a gamepad's.
    pub on_gamepad: bool,
    pub cursor: Cursor,
    pub reduced_motion: bool,
    /// Whether a legal move may glint when the player is idle.
    pub glints: bool,
    pub left_handed: bool,
    pub tuning: Tuning,
    tip: Option<(Rect, format::Short)>,
}

impl Ui {
    pub fn translate(&mut self, key: &str) -> Rc<str> {
        self.messages.get(key, &[])
    }

    pub fn translate_with(&mut self, key: &str, arguments: &[(&'static str, Argument)]) -> Rc<str> {
        self.messages.get(key, arguments)
    }

    /// Says `PREFIX-NAME`, for the names of games, modes and pieces.
    pub fn translate_name(&mut self, prefix: &str, name: &str) -> Rc<str> {
        self.translate(&format::short(format_args!("{prefix}-{name}")))
    }

    /// How much idle flourishes should show: 1, falling to 0 as they stop.
    pub fn idle_motion(&self) -> f32 {
        if self.reduced_motion { 0.0 } else { (self.last_input + LIVELY_SECONDS - self.time).clamp(0.0, 1.0) as f32 }
    }

    /// Swings between 0 and 1 every `period` seconds, and comes to rest at 1 when flourishes stop.
    pub fn pulse(&mut self, period: f64) -> f32 {
        let idle_motion = self.idle_motion();
        if idle_motion > 0.0 {
            self.canvas.animate();
        }
        1.0 - idle_motion * (0.5 + 0.5 * ((self.time / period).fract() as f32 * std::f32::consts::TAU).cos())
    }

    /// How far an animation of `seconds` has got after `age`, asking for frames until it ends.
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

    /// Sends `glide` towards `target` and returns where it has got to.
    pub fn follow(&mut self, glide: &mut Glide, target: f32, seconds: f32) -> f32 {
        glide.send(target, self.time, seconds);
        if glide.is_moving(self.time) {
            self.canvas.animate();
        }
        glide.at(self.time)
    }

    /// `rect`, or for a left hand its mirror image within `frame`.
    pub fn handed(&self, rect: Rect, frame: Rect) -> Rect {
        rect.moved(if self.left_handed { 2.0 * (frame.center().x - rect.center().x) } else { 0.0 }, 0.0)
    }

    /// 1, or 0 when the player has asked for less motion: a factor for shakes and flashes.
    pub fn motion(&self) -> f32 {
        if self.reduced_motion { 0.0 } else { 1.0 }
    }
}
