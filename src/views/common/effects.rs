//! What every game shows when something clears: particles, floating scores and a banner.

use std::rc::Rc;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use crate::scene::atlas as art;
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Burst, Particles, Rect, Theme};
use crate::ui::Ui;
use crate::ui::format::{self, Short};

const SCORE_SECONDS: f32 = 1.0;
const BANNER_SECONDS: f32 = 1.3;
/// How far down the board a banner stands.
const BANNER_HEIGHT: f32 = 0.28;

pub fn stars(theme: &'static Theme) -> Burst {
    Burst {
        shape: art::ICONS_STAR,
        colors: &theme.star_particles,
        count: 3,
        size: 0.42,
        speed: 3.2,
        drift: vec2(0.0, -2.2),
        gravity: 9.0,
        seconds: 0.75,
    }
}

pub fn sparkles(theme: &'static Theme) -> Burst {
    Burst {
        shape: art::ICONS_SPARKLE,
        colors: &theme.sparkles,
        count: 3,
        size: 0.5,
        speed: 1.3,
        drift: vec2(0.0, -0.5),
        gravity: 0.0,
        seconds: 0.55,
    }
}

pub fn dust(theme: &'static Theme) -> Burst {
    Burst {
        shape: art::ICONS_PUFF,
        colors: &theme.dust,
        count: 2,
        size: 0.42,
        speed: 0.9,
        drift: vec2(0.0, -0.3),
        gravity: 0.0,
        seconds: 0.42,
    }
}

struct FloatingScore {
    text: Short,
    at: Vec2,
    born: f64,
}

struct Banner {
    text: Rc<str>,
    /// In cells.
    size: f32,
    born: f64,
}

/// A smaller line under the banner.
struct Subtitle {
    text: Rc<str>,
    born: f64,
}

/// Places are in cells from the board's top left corner.
#[derive(Default)]
pub struct Effects {
    clock: f64,
    particles: Particles,
    scores: ArrayVec<FloatingScore, 24>,
    banner: Option<Banner>,
    subtitles: ArrayVec<Subtitle, 4>,
}

impl Effects {
    pub fn advance(&mut self, seconds: f32) {
        self.clock += f64::from(seconds);
        let now = self.clock;
        self.particles.forget_ended(now);
        self.scores.retain(|score| now - score.born < SCORE_SECONDS.into());
        self.subtitles.retain(|subtitle| now - subtitle.born < BANNER_SECONDS.into());
        self.banner.take_if(|banner| now - banner.born >= BANNER_SECONDS.into());
    }

    /// The view's own clock, which a replay speeds up.
    pub fn now(&self) -> f64 {
        self.clock
    }

    pub fn burst(&mut self, burst: &Burst, area: Rect, ui: &Ui) {
        self.burst_after(0.0, burst, area, ui);
    }

    pub fn burst_after(&mut self, delay: f32, burst: &Burst, area: Rect, ui: &Ui) {
        if !ui.preferences.reduced_motion {
            self.particles.emit(burst, area, self.clock + f64::from(delay));
        }
    }

    pub fn score(&mut self, points: u64, at: Vec2) {
        if points > 0 {
            let text = format::short(format_args!("+{}", format::number(points)));
            _ = self.scores.try_push(FloatingScore { text, at, born: self.clock });
        }
    }

    pub fn banner(&mut self, text: Rc<str>, size: f32) {
        self.banner = Some(Banner { text, size, born: self.clock });
    }

    /// Those of one moment stack up, and replace any from before.
    pub fn subtitle(&mut self, text: Rc<str>) {
        self.subtitles.retain(|subtitle| subtitle.born == self.clock);
        _ = self.subtitles.try_push(Subtitle { text, born: self.clock });
    }

    /// "Double!", "Triple!" and on, growing with the count. One alone is no combo.
    pub fn combo(&mut self, count: u32, ui: &mut Ui) {
        if count > 1 {
            self.banner(ui.translate_count("combo", count.into()), 0.7 + 0.13 * count.min(6) as f32);
        }
    }

    pub fn draw(&self, board: Rect, cell: f32, ui: &mut Ui) {
        self.draw_from(board.min, board, cell, ui);
    }

    /// For a board of which only a part is on show: `origin` is the corner that places are measured from.
    pub fn draw_from(&self, origin: Vec2, board: Rect, cell: f32, ui: &mut Ui) {
        let now = self.clock;
        self.particles.draw(&mut ui.canvas, now, origin, cell);
        for score in &self.scores {
            let progress = ui.progress(now - score.born, SCORE_SECONDS);
            let center = origin + (score.at - vec2(0.0, 1.1 * Ease::OUT.at(progress))) * cell;
            let line = Rect::around(center, vec2(board.width(), 0.0));
            pop_up(&score.text, line, (0.62 * cell).max(18.0), progress, ui);
        }
        for (index, subtitle) in self.subtitles.iter().enumerate() {
            let progress = ui.progress(now - subtitle.born, BANNER_SECONDS);
            let size = 0.08 * board.width();
            let center = board.at(0.5, BANNER_HEIGHT) + vec2(0.0, (1.9 + 1.35 * index as f32) * size);
            pop_up(&subtitle.text, Rect::around(center, vec2(board.width(), 0.0)), size, progress, ui);
        }
        if let Some(banner) = &self.banner {
            let progress = ui.progress(now - banner.born, BANNER_SECONDS);
            let line = Rect::around(board.at(0.5, BANNER_HEIGHT), vec2(0.92 * board.width(), 0.0));
            pop_up(&banner.text, line, banner.size * cell, progress, ui);
        }
    }
}

fn pop_up(text: &str, line: Rect, size: f32, progress: f32, ui: &mut Ui) {
    let growth = Ease::OVERSHOOT.at(span(progress, 0.0, 0.2)) * (1.0 - Ease::IN.at(span(progress, 0.85, 1.0)));
    let zoom = if ui.preferences.reduced_motion { 1.0 } else { growth };
    let saved = ui.canvas.zoomed(line.center(), zoom, Track::LINGER.at(progress));
    ui.canvas.text(text, line, ui.theme().banner_style(size));
    ui.canvas.restore(saved);
}
