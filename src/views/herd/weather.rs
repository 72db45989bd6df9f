//! The time of day, which moves on as rows rise, and the snow of a freeze.

use super::palette::{WeatherColors, palette};
use crate::rules::herd::State;
use crate::scene::tween::Glide;
use crate::ui::Ui;

/// The messages that name the times of day, in the order of the palette's colours for them.
pub const TIMES: [&str; 4] = ["herd-afternoon", "herd-sunset", "herd-night", "herd-morning"];
const ROUNDS_A_TIME: u64 = 20;
/// In the palette, snow follows the times of day.
const SNOW: usize = TIMES.len();
/// Seconds that a change takes.
const CHANGING: f32 = 0.9;

/// An index into [`TIMES`].
pub fn time_of(state: &State) -> usize {
    (state.round / ROUNDS_A_TIME % TIMES.len() as u64) as usize
}

#[derive(Default)]
pub struct Weather {
    from: usize,
    to: usize,
    blend: Glide,
}

impl Weather {
    pub fn new(state: &State) -> Self {
        let index = index_of(state);
        Self { from: index, to: index, blend: Glide::default() }
    }

    pub fn follow(&mut self, state: &State, now: f64) {
        let to = index_of(state);
        if to != self.to {
            *self = Self { from: self.to, to, blend: Glide::resting_at(1.0) };
            self.blend.send(0.0, now, CHANGING);
        }
    }

    pub fn colors(&self, ui: &mut Ui) -> WeatherColors {
        let all = &palette(ui.theme()).weather;
        all[self.to].mix(&all[self.from], ui.glide(&self.blend))
    }
}

fn index_of(state: &State) -> usize {
    if state.freeze > 0 { SNOW } else { time_of(state) }
}
