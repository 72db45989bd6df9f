//! Cleared animals, running across the strip above the board.

use glam::{Vec2, vec2};

use super::animals::run_cycle;
use crate::rules::herd::Kind;
use crate::scene::atlas as art;
use crate::scene::tween::{Ease, span};
use crate::scene::{Color, Rect};
use crate::ui::Ui;
use crate::ui::theme::INK;

const CYCLE_SECONDS: f64 = 0.8;
const CROSSING_SECONDS: f64 = 3.0;
const HEADWAY: f64 = 0.5;
/// After a great clear, animals run closer together rather than keep coming for ever.
const LONGEST_QUEUE: f64 = 3.0;

/// Each runner and when it sets off.
#[derive(Default)]
pub struct Runners(arrayvec::ArrayVec<(Kind, f64), 96>);

impl Runners {
    pub fn add(&mut self, kind: Kind, now: f64) {
        let last = self.0.last().map_or(f64::MIN, |(_, start)| *start);
        let headway = if last - now > LONGEST_QUEUE { HEADWAY / 5.0 } else { HEADWAY };
        _ = self.0.try_push((kind, now.max(last + headway).min(now + 2.0 * LONGEST_QUEUE)));
    }

    pub fn draw(&mut self, strip: Rect, now: f64, ui: &mut Ui) {
        self.0.retain(|(_, start)| now < *start + CROSSING_SECONDS);
        for &(kind, start) in &self.0 {
            ui.canvas.animate();
            let progress = ((now - start) / CROSSING_SECONDS) as f32;
            if progress > 0.0 {
                let presence = Ease::OUT.at(span(progress, 0.0, 0.07)) * Ease::OUT.at(span(progress, 1.0, 0.93));
                let foot = strip.at(0.03 + 0.94 * progress, 1.0);
                let saved = ui.canvas.zoomed(foot, presence, presence);
                draw_runner(kind, foot, strip.height(), now - start, ui);
                ui.canvas.restore(saved);
            }
        }
    }
}

pub fn draw_runner(kind: Kind, foot: Vec2, height: f32, seconds: f64, ui: &mut Ui) {
    let height = if kind == Kind::Egg { 0.55 * height } else { height };
    let picture = run_cycle(kind).cycled(seconds / CYCLE_SECONDS);
    ui.canvas.blur(Rect::around(foot, vec2(0.9, 0.07) * height), height, 0.04 * height, INK.faded(0.25));
    for puff in 0..2 {
        let age = (seconds / CYCLE_SECONDS * 2.0 + f64::from(puff) / 2.0).fract() as f32;
        let center = foot + vec2(-0.35 - 0.5 * age, -0.06 - 0.12 * age) * height;
        let dust = Color::hex(0xfff1da).faded(0.8 * (1.0 - age) * ui.motion());
        ui.canvas.shape(art::ICONS_PUFF, Rect::square(center, (0.12 + 0.2 * age) * height), dust);
    }
    // The art leaves a little room under the feet.
    ui.canvas.picture(picture, Rect::standing(foot + vec2(0.0, 0.05 * height), vec2(picture.aspect(), 1.0) * height));
}
