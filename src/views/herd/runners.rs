//! Cleared animals, running across the top of the board.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::animal::art_of;
use super::palette::palette;
use crate::rules::herd::Kind;
use crate::scene::tween::{Ease, span};
use crate::scene::{Rect, atlas as art};
use crate::ui::Ui;

const CYCLE_SECONDS: f64 = 0.8;
const CROSSING_SECONDS: f64 = 3.0;
/// Seconds from one runner to the next.
const SPACING: f64 = 0.5;
/// With more than this many seconds of runners waiting, they run closer together so that the queue ends.
const LONGEST_QUEUE: f64 = 3.0;

struct Runner {
    kind: Kind,
    starts_at: f64,
}

#[derive(Default)]
pub struct Runners {
    queue: ArrayVec<Runner, 96>,
}

impl Runners {
    pub fn add(&mut self, kind: Kind, now: f64) {
        let last_start = self.queue.last().map_or(f64::MIN, |runner| runner.starts_at);
        let spacing = if last_start - now > LONGEST_QUEUE { SPACING / 5.0 } else { SPACING };
        let starts_at = (last_start + spacing).clamp(now, now + 2.0 * LONGEST_QUEUE);
        _ = self.queue.try_push(Runner { kind, starts_at });
    }

    pub fn forget_ended(&mut self, now: f64) {
        self.queue.retain(|runner| now < runner.starts_at + CROSSING_SECONDS);
    }

    /// They are as tall as `track`, and run along its lower edge.
    pub fn draw(&self, track: Rect, now: f64, ui: &mut Ui) {
        for runner in &self.queue {
            ui.canvas.animate();
            let age = now - runner.starts_at;
            let progress = (age / CROSSING_SECONDS) as f32;
            if progress > 0.0 {
                let presence = Ease::OUT.at(span(progress, 0.0, 0.07)) * Ease::OUT.at(span(progress, 1.0, 0.93));
                let foot = track.at(0.03 + 0.94 * progress, 1.0);
                let saved = ui.canvas.zoomed(foot, presence, presence);
                draw_runner(runner.kind, foot, track.height(), age, ui);
                ui.canvas.restore(saved);
            }
        }
    }
}

pub fn draw_runner(kind: Kind, foot: Vec2, height: f32, seconds: f64, ui: &mut Ui) {
    let theme = ui.theme();
    let height = if kind == Kind::Egg { 0.55 * height } else { height };
    let picture = art_of(kind).running.cycled(seconds / CYCLE_SECONDS);
    ui.canvas.blur(Rect::around(foot, vec2(0.9, 0.07) * height), height, 0.04 * height, theme.shade.faded(0.25));
    for puff in 0..2 {
        let age = (seconds / CYCLE_SECONDS * 2.0 + f64::from(puff) / 2.0).fract() as f32;
        let center = foot + vec2(-0.35 - 0.5 * age, -0.06 - 0.12 * age) * height;
        let dust = palette(theme).runner_dust.faded(0.8 * (1.0 - age) * ui.motion());
        ui.canvas.shape(art::ICONS_PUFF, Rect::square(center, (0.12 + 0.2 * age) * height), dust);
    }
    // The art leaves a little room under the feet.
    ui.canvas.picture(picture, Rect::standing(foot + vec2(0.0, 0.05 * height), vec2(picture.aspect(), 1.0) * height));
}
