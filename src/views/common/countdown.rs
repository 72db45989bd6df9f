//! Three, two, one: the pause before a clock starts or resumes.

use glam::vec2;

use crate::scene::tween::Ease;
use crate::scene::{Rect, Sound};
use crate::ui::Ui;
use crate::ui::format::number;

const BEAT_MS: u32 = 500;

pub struct Countdown {
    whole_ms: u32,
    left_ms: u32,
}

impl Countdown {
    /// A mode without a clock has none.
    pub fn new(timed: bool) -> Self {
        let whole_ms = if timed { 3 * BEAT_MS } else { 0 };
        Self { whole_ms, left_ms: whole_ms }
    }

    /// It never runs again.
    pub fn cancel(&mut self) {
        *self = Self::new(false);
    }

    pub fn has_clock(&self) -> bool {
        self.whole_ms > 0
    }

    pub fn restart(&mut self) {
        self.left_ms = self.whole_ms;
    }

    pub fn is_running(&self) -> bool {
        self.left_ms > 0
    }

    pub fn pass(&mut self, milliseconds: u32, ui: &mut Ui) {
        let beat = self.left_ms.div_ceil(BEAT_MS);
        self.left_ms = self.left_ms.saturating_sub(milliseconds);
        if self.left_ms.div_ceil(BEAT_MS) != beat {
            ui.canvas.play(Sound::Tap, if self.is_running() { -3 } else { 2 });
        }
    }

    pub fn draw(&self, board: Rect, ui: &mut Ui) {
        if self.is_running() {
            let beat = self.left_ms.div_ceil(BEAT_MS);
            let growth = Ease::OVERSHOOT.at((beat * BEAT_MS - self.left_ms) as f32 / 200.0);
            let line = Rect::around(board.at(0.5, 0.4), vec2(board.width(), 0.0));
            let saved = ui.canvas.zoomed(line.center(), 1.0 - 0.5 * ui.motion() * (1.0 - growth), 1.0);
            ui.canvas.text(&number(beat.into()), line, ui.theme().banner_style(80.0));
            ui.canvas.restore(saved);
        }
    }
}
