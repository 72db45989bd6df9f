//! What every game throws up when something clears: particles, floating scores and a banner.

use std::rc::Rc;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use crate::scene::atlas as art;
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Burst, Color, Particles, Rect};
use crate::ui::format::{self, Short};
use crate::ui::{Argument, Ui, theme};

const SCORE_SECONDS: f32 = 1.0;
const BANNER_SECONDS: f32 = 1.3;

pub const STARS: Burst = Burst {
    shape: art::ICONS_STAR,
    colors: &[theme::GOLD, Color::hex(0xfff3c4), Color::hex(0xffa94d)],
    count: 3,
    size: 0.42,
    speed: 3.2,
    drift: vec2(0.0, -2.2),
    gravity: 9.0,
    seconds: 0.75,
};
pub const SPARKLES: Burst = Burst {
    shape: art::ICONS_SPARKLE,
    colors: &[Color::WHITE, Color::hex(0xfff3c4)],
    count: 3,
    size: 0.5,
    speed: 1.3,
    drift: vec2(0.0, -0.5),
    gravity: 0.0,
    seconds: 0.55,
};
pub const DUST: Burst = Burst {
    shape: art::ICONS_PUFF,
    colors: &[Color::hex(0xffe9c9).faded(0.75), Color::hex(0xf3cfa0).faded(0.6)],
    count: 2,
    size: 0.42,
    speed: 0.9,
    drift: vec2(0.0, -0.3),
    gravity: 0.0,
    seconds: 0.42,
};

/// Places are in cells from the board's top left corner.
#[derive(Default)]
pub struct Effects {
    clock: f64,
    particles: Particles,
    scores: ArrayVec<(Short, Vec2, f64), 24>,
    /// Its words, its size in cells, and when it appeared.
    banner: Option<(Rc<str>, f32, f64)>,
    /// Smaller lines that go under the banner.
    asides: ArrayVec<(Rc<str>, f64), 4>,
}

impl Effects {
    pub fn advance(&mut self, seconds: f32) {
        self.clock += f64::from(seconds);
    }

    pub fn now(&self) -> f64 {
        self.clock
    }

    pub fn burst(&mut self, burst: &Burst, area: Rect, ui: &Ui) {
        self.burst_after(0.0, burst, area, ui);
    }

    pub fn burst_after(&mut self, delay: f32, burst: &Burst, area: Rect, ui: &Ui) {
        if !ui.reduced_motion {
            self.particles.emit(burst, area, self.clock + f64::from(delay));
        }
    }

    pub fn score(&mut self, points: u64, at: Vec2) {
        if points > 0 {
            _ = self.scores.try_push((format::short(format_args!("+{}", format::number(points))), at, self.clock));
        }
    }

    pub fn banner(&mut self, words: Rc<str>, size: f32) {
        self.banner = Some((words, size, self.clock));
    }

    /// Those of one moment stack up, and replace any from before.
    pub fn aside(&mut self, words: Rc<str>) {
        self.asides.retain(|(_, born)| *born == self.clock);
        _ = self.asides.try_push((words, self.clock));
    }

    /// "Double!", "Triple!" and on, growing with the count. One alone is no combo.
    pub fn combo(&mut self, count: u32, ui: &mut Ui) {
        if count > 1 {
            self.banner(
                ui.translate_with("combo", &[("count", Argument::Count(count.into()))]),
                0.7 + 0.13 * count.min(6) as f32,
            );
        }
    }

    pub fn draw(&mut self, board: Rect, cell: f32, ui: &mut Ui) {
        self.draw_from(board.min, board, cell, ui);
    }

    /// For a board of which only a part is on show: `origin` is the corner that places are measured from.
    pub fn draw_from(&mut self, origin: Vec2, board: Rect, cell: f32, ui: &mut Ui) {
        let now = self.clock;
        self.particles.draw(&mut ui.canvas, now, origin, cell);
        self.scores.retain(|(.., born)| now - *born < SCORE_SECONDS.into());
        for (text, at, born) in &self.scores {
            let progress = ui.progress(now - born, SCORE_SECONDS);
            let center = origin + (*at - vec2(0.0, 1.1 * Ease::OUT.at(progress))) * cell;
            pop_up(text, Rect::around(center, vec2(board.width(), 0.0)), (0.62 * cell).max(18.0), progress, ui);
        }
        self.asides.retain(|(_, born)| now - *born < BANNER_SECONDS.into());
        for (line, (words, born)) in self.asides.iter().enumerate() {
            let (progress, size) = (ui.progress(now - born, BANNER_SECONDS), 0.08 * board.width());
            let center = board.at(0.5, 0.28) + vec2(0.0, (1.9 + 1.35 * line as f32) * size);
            pop_up(words, Rect::around(center, vec2(board.width(), 0.0)), size, progress, ui);
        }
        self.banner.take_if(|(.., born)| now - *born >= BANNER_SECONDS.into());
        if let Some((words, size, born)) = &self.banner {
            let progress = ui.progress(now - born, BANNER_SECONDS);
            pop_up(
                words,
                Rect::around(board.at(0.5, 0.28), vec2(0.92 * board.width(), 0.0)),
                size * cell,
                progress,
                ui,
            );
        }
    }
}

fn pop_up(text: &str, line: Rect, size: f32, progress: f32, ui: &mut Ui) {
    let growth = Ease::OVERSHOOT.at(span(progress, 0.0, 0.2)) * (1.0 - Ease::IN.at(span(progress, 0.85, 1.0)));
    let zoom = if ui.reduced_motion { 1.0 } else { growth };
    let saved = ui.canvas.zoomed(line.center(), zoom, Track::LINGER.at(progress));
    ui.canvas.text(text, line, theme::shout(size));
    ui.canvas.restore(saved);
}
