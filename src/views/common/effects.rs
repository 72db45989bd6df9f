//! What every game shows when something clears: particles, floating scores and a callout.

use std::rc::Rc;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::callout::{Callout, Celebration};
use crate::scene::atlas as art;
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Burst, Particles, Rect, Theme};
use crate::ui::format::{self, Short};
use crate::ui::{Regions, Ui};

const SCORE_SECONDS: f32 = 1.0;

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

/// Places are in cells from the board's top left corner.
#[derive(Default)]
pub struct Effects {
    clock: f64,
    particles: Particles,
    scores: ArrayVec<FloatingScore, 24>,
    callout: Option<Callout>,
}

impl Effects {
    pub fn advance(&mut self, seconds: f32) {
        self.clock += f64::from(seconds);
        let now = self.clock;
        self.particles.forget_ended(now);
        self.scores.retain(|score| now - score.born < SCORE_SECONDS.into());
        self.callout.take_if(|callout| callout.has_ended(now));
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

    /// Names a feat. It replaces whatever was said at an earlier moment.
    pub fn call_out(&mut self, title: Rc<str>, celebration: Celebration) {
        self.callout_of_this_moment().set_title(title, celebration);
    }

    /// A smaller line under this moment's callout.
    pub fn add_detail(&mut self, detail: Rc<str>) {
        self.callout_of_this_moment().add_detail(detail);
    }

    /// "Double!", "Triple!" and on. One alone is no combo.
    pub fn combo(&mut self, count: u32, celebration: Celebration, ui: &mut Ui) {
        if count > 1 {
            self.call_out(ui.translate_count("combo", count.into()), celebration);
        }
    }

    fn callout_of_this_moment(&mut self) -> &mut Callout {
        self.callout.take_if(|callout| callout.born != self.clock);
        self.callout.get_or_insert(Callout::new(self.clock))
    }

    pub fn draw(&self, board: Rect, cell: f32, regions: &Regions, ui: &mut Ui) {
        self.draw_from(board.min, board, cell, regions, ui);
    }

    /// For a board of which only a part is on show: `origin` is the corner that places are measured from.
    pub fn draw_from(&self, origin: Vec2, board: Rect, cell: f32, regions: &Regions, ui: &mut Ui) {
        let now = self.clock;
        self.particles.draw(&mut ui.canvas, now, origin, cell);
        for score in &self.scores {
            let progress = ui.progress(now - score.born, SCORE_SECONDS);
            let center = origin + (score.at - vec2(0.0, 1.1 * Ease::OUT.at(progress))) * cell;
            let line = Rect::around(center, vec2(board.width(), 0.0));
            pop_up(&score.text, line, (0.62 * cell).max(18.0), progress, ui);
        }
        if let Some(callout) = &self.callout {
            callout.draw(now, regions, ui);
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
