//! What a drop and a lock leave behind for a moment: the trail, the flash, the rows going, the bump and the call-outs.
//! The rules have already moved on, and none of this holds them up.

use std::rc::Rc;

use glam::vec2;

use super::shaft::{self, GRID, Shaft};
use crate::rules::blocks::{Event, Feat, Lock, Move, Piece, Spin};
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Burst, Color, Rect, Sound};
use crate::ui::{Argument, Ui};
use crate::views::effects::{Effects, SPARKLES, STARS};

const TRAIL_SECONDS: f32 = 0.22;
const CLEAR_SECONDS: f32 = 0.2;

#[derive(Default)]
pub struct Aftermath {
    pub effects: Effects,
    trail: Option<(Piece, Piece, f64)>,
    lock: Option<(Lock, f64)>,
    /// Rows of garbage that came up with the last lock.
    raised: u32,
}

impl Aftermath {
    pub fn add(&mut self, event: Event, ui: &mut Ui) {
        let now = self.effects.now();
        match event {
            Event::Moved(Move::Left | Move::Right) => ui.canvas.play(Sound::Tick, 0),
            Event::Moved(Move::Down) => {}
            Event::Moved(Move::Hold) => ui.canvas.play(Sound::Undo, 2),
            Event::Moved(_) => ui.canvas.play(Sound::Tick, 3),
            Event::Dropped { from, to } => {
                self.trail = Some((from, to, now));
                self.effects.burst(
                    &Burst { count: 4, colors: shaft::color(to.shape), drift: vec2(0.0, -4.0), ..SPARKLES },
                    shaft::area(to),
                    ui,
                );
            }
            Event::Locked(lock) => {
                self.celebrate(&lock, ui);
                (self.lock, self.raised) = (Some((lock, now)), 0);
            }
            Event::LevelUp(level) => {
                self.effects.aside(ui.translate_with("blocks-level-up", &[("count", Argument::Count(level))]));
                ui.canvas.play(Sound::Charge, 0);
            }
            Event::Raised(rows) => self.raised = rows,
        }
    }

    fn celebrate(&mut self, Lock { piece, cleared, feat, points }: &Lock, ui: &mut Ui) {
        let Feat { rows, spin, back_to_back, combo, emptied } = *feat;
        ui.canvas.play(Sound::Land, 0);
        for &(y, _) in cleared {
            let row = Rect::new(0.0, GRID.y - f32::from(y + 1), GRID.x, 1.0);
            self.effects.burst(&Burst { count: 9, size: 0.7, speed: 7.0, gravity: 20.0, ..STARS }, row, ui);
        }
        if rows > 0 {
            ui.canvas.play(Sound::Clear, (rows - 1 + combo).min(10) as i8);
            self.effects.score(*points, vec2(GRID.x / 2.0, shaft::area(*piece).min.y - 0.5));
        }
        let count = [("count", Argument::Count(rows.into()))];
        let headline: Option<Rc<str>> = match spin {
            _ if emptied => Some(ui.translate("blocks-emptied")),
            Some(Spin::Full) => Some(ui.translate_with("blocks-spin", &count)),
            Some(Spin::Mini) => Some(ui.translate_with("blocks-mini-spin", &count)),
            None => (rows > 1).then(|| ui.translate_with("combo", &count)),
        };
        if let Some(words) = headline {
            let great = emptied || rows == 4 || spin == Some(Spin::Full);
            self.effects.banner(words, if great { 1.45 } else { 1.05 });
            if great {
                ui.canvas.play(Sound::Magic, 2 * i8::from(back_to_back));
            }
        }
        if back_to_back {
            self.effects.aside(ui.translate("blocks-back-to-back"));
        }
        if combo > 0 {
            self.effects.aside(ui.translate_with("blocks-combo", &[("count", Argument::Count(combo.into()))]));
        }
    }

    fn clearing(&self, ui: &mut Ui) -> Option<(&Lock, f32)> {
        let (lock, since) = self.lock.as_ref()?;
        Some((lock, ui.progress(self.effects.now() - since, CLEAR_SECONDS))).filter(|(_, progress)| *progress < 1.0)
    }

    /// How far down the whole well is knocked, in cells.
    pub fn bump(&self, ui: &mut Ui) -> f32 {
        self.clearing(ui).map_or(0.0, |(lock, progress)| {
            (0.1 + 0.05 * lock.feat.rows as f32) * Track::PULSE.at(progress) * ui.motion()
        })
    }

    /// How far above its place row `y` still is, on its way down to close the gap or up from below.
    pub fn lag(&self, y: i8, ui: &mut Ui) -> f32 {
        let Some((lock, progress)) = self.clearing(ui) else { return 0.0 };
        let settled = y - self.raised as i8;
        let was = lock.cleared.iter().fold(settled, |row, (cleared, _)| row + i8::from(*cleared <= row));
        f32::from(was - y) * (1.0 - Ease::IN.at(span(progress, 0.3, 1.0)))
    }

    pub fn draw_trail(&self, shaft: &Shaft, ui: &mut Ui) {
        let Some((from, to, since)) = self.trail else { return };
        let strength = (1.0 - ui.progress(self.effects.now() - since, TRAIL_SECONDS)) * ui.motion();
        let [color] = *shaft::color(to.shape);
        for [x, y] in to.cells().into_iter().filter(|&[x, y]| strength > 0.0 && !to.cells().contains(&[x, y + 1])) {
            let top = f32::from(y) + f32::from(from.y - to.y) * strength.sqrt();
            let streak = Rect { min: shaft.place(x, top).min, max: shaft.place(x, y.into()).at(1.0, 0.3) };
            ui.canvas.fill(streak, color.faded(0.0).to(color.faded(0.5 * strength)));
        }
    }

    pub fn draw_lock(&self, shaft: &Shaft, ui: &mut Ui) {
        let Some((lock, progress)) = self.clearing(ui) else { return };
        if lock.cleared.is_empty() {
            let flash = Color::WHITE.faded(0.6 * (1.0 - progress) * ui.motion());
            lock.piece
                .cells()
                .into_iter()
                .for_each(|[x, y]| _ = ui.canvas.panel(shaft.place(x, y.into()), 0.16 * shaft.cell, flash));
        }
        for (y, row) in &lock.cleared {
            for (x, cell) in (0..).zip(row.iter().flatten()) {
                let delay = 0.035 * f32::from(x - lock.piece.x - 1).abs();
                let place =
                    shaft.place(x, f32::from(*y)).scaled(1.0 - Ease::IN.at(span(progress, delay, delay + 0.55)));
                let whiteness = 0.75 * ui.motion();
                ui.canvas.picture(shaft::tile(*cell), place).whitened(whiteness);
            }
        }
    }
}
