//! Parts that any game's view can use.

pub mod animation_queue;
pub mod callout;
pub mod cells;
pub mod countdown;
pub mod cursor;
pub mod effects;
pub mod landscape;
pub mod markers;
pub mod material;
pub mod stats;

use std::time::Duration;

/// When something that has never happened is taken to have, on a view's clock.
pub const LONG_AGO: f64 = -10.0;

/// Takes the whole milliseconds out of `spare` and `time` together, and leaves the rest in `spare`.
pub fn whole_milliseconds(spare: &mut Duration, time: Duration) -> u32 {
    let whole = (*spare + time).as_millis() as u32;
    *spare = *spare + time - Duration::from_millis(whole.into());
    whole
}

/// Three numbers from 0 to 1 that spread the things numbered 0, 1, 2, ... evenly, with no pattern to the eye.
pub fn scatter(index: u32) -> [f32; 3] {
    [0.754_877_666, 0.569_840_291, 0.414_213_562]
        .map(|step| (f64::from(index * index % 97 + 97 * index) * step).fract() as f32)
}
