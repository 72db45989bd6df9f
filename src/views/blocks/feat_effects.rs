//! The light of a clear: in the rows, on the frame and across the sky. All of it lies under the falling piece.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::feats::{Signature, celebration_of, colors_of};
use super::layout::{Layout, piece_for_effects};
use super::palette::palette;
use super::sky;
use crate::rules::blocks::{Lock, Spin};
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Canvas, Color, Rect, atlas as art};
use crate::ui::Ui;
use crate::views::common::callout::Celebration;
use crate::views::common::scatter;

const SECONDS: f32 = 1.4;
/// Until the meteor of four rows strikes.
pub const METEOR_SECONDS: f32 = 0.09;
const NEW_SKY_SECONDS: f32 = 1.2;

/// The giraffe that appears in an empty well, as fractions of its silhouette. Each star is joined to the one before.
const CONSTELLATION: [[f32; 2]; 10] = [
    [0.18, 0.97],
    [0.2, 0.76],
    [0.23, 0.57],
    [0.52, 0.46],
    [0.7, 0.13],
    [0.9, 0.19],
    [0.73, 0.24],
    [0.66, 0.56],
    [0.66, 0.77],
    [0.7, 0.97],
];

/// A celebrated lock, `age` seconds on.
struct Moment<'a> {
    lock: &'a Lock,
    layout: &'a Layout,
    celebration: Celebration,
    color: Color,
    age: f32,
}

pub fn draw(lock: &Lock, age: f64, layout: &Layout, ui: &mut Ui) {
    let Some(celebration) = celebration_of(&lock.feat).filter(|_| age < SECONDS.into()) else { return };
    let color = colors_of(&lock.feat, palette(ui.theme()))[0];
    let moment = Moment { lock, layout, celebration, color, age: SECONDS * ui.progress(age, SECONDS) };
    let signature = Signature::of(&lock.feat);
    let canvas = &mut ui.canvas;
    if ui.preferences.reduced_motion {
        return moment.draw_still(signature, canvas);
    }
    moment.draw_sky(canvas);
    moment.draw_frame(canvas);
    match signature {
        Some(Signature::Spin) => moment.draw_whirl(canvas),
        Some(Signature::FourRows) => moment.draw_strike(canvas),
        Some(Signature::EmptyWell) => {
            moment.draw_sunburst(canvas);
            moment.draw_constellation(moment.part(0.15, 0.7), canvas);
        }
        None => moment.draw_sweep(canvas),
    }
}

/// A wave of the new sky's light, which also softens the change of backdrop.
pub fn draw_new_sky(stage: usize, age: f64, ui: &mut Ui) {
    let progress = ui.progress(age, NEW_SKY_SECONDS);
    if progress < 1.0 && !ui.preferences.reduced_motion {
        let color = sky::colors(stage, ui.theme()).rim.top;
        let fade = 1.0 - Ease::OUT.at(progress);
        ui.canvas.fill(ui.canvas.screen(), color.faded(0.35 * fade).to(color.faded(0.08 * fade)));
        draw_shower(6, progress, color, &mut ui.canvas);
    }
}

/// Shooting stars, one after another, across the top of the screen.
fn draw_shower(count: u32, progress: f32, color: Color, canvas: &mut Canvas) {
    let screen = canvas.screen();
    let unit = screen.size().min_element();
    let way = vec2(-0.85, 0.5) * unit;
    for index in 0..count {
        let [across, down, size] = scatter(index + 2);
        let start = 0.55 * index as f32 / count as f32;
        let flight = span(progress, start, start + 0.45);
        if flight > 0.0 && flight < 1.0 {
            // Each keeps to one side, since the well is in the middle.
            let side = if index % 2 == 0 { 0.9 + 0.2 * across } else { 0.2 + 0.2 * across };
            let head = screen.at(side, 0.3 * down - 0.05) + 0.5 * flight * way;
            let saved = canvas.shifted(Vec2::ZERO, Track::LINGER.at(flight));
            sky::draw_meteor(head, head - 0.22 * way, (0.004 + 0.003 * size) * unit, color, canvas);
            canvas.restore(saved);
        }
    }
}

impl Moment<'_> {
    /// Progress through the part between these seconds.
    fn part(&self, start: f32, end: f32) -> f32 {
        span(self.age, start, end)
    }

    fn piece_center(&self) -> Vec2 {
        self.layout.board.min + piece_for_effects(self.lock.piece).center() * self.layout.cell
    }

    /// With reduced motion the frame only takes the feat's colour for a while.
    fn draw_still(&self, signature: Option<Signature>, canvas: &mut Canvas) {
        let cell = self.layout.cell;
        if self.celebration > Celebration::Plain {
            let color = self.color.faded(Track::LINGER.at(self.part(0.0, SECONDS)));
            canvas.outline(self.layout.frame(), 0.45 * cell, 0.2 * cell, color);
        }
        if signature == Some(Signature::EmptyWell) {
            self.draw_constellation(1.0, canvas);
        }
    }

    fn draw_sky(&self, canvas: &mut Canvas) {
        let meteors = match self.celebration {
            Celebration::Plain | Celebration::Good => return,
            Celebration::Great => 4,
            Celebration::Superb => 14,
        };
        let flash = 1.0 - self.part(0.0, 0.45);
        if flash > 0.0 {
            // Warm light over the night's blue would be mud.
            let is_warm = !matches!(Signature::of(&self.lock.feat), Some(Signature::Spin | Signature::FourRows));
            let color = if is_warm { palette(canvas.theme).sky_glow } else { self.color };
            let glow = color.faded(0.26 * self.celebration.strength() * flash);
            canvas.fill(canvas.screen(), glow.faded(0.3).to(glow));
        }
        draw_shower(meteors, self.part(0.0, SECONDS), self.color, canvas);
    }

    /// It lights up, and sends out a ripple for each step above Good.
    fn draw_frame(&self, canvas: &mut Canvas) {
        if self.celebration == Celebration::Plain {
            return;
        }
        let cell = self.layout.cell;
        let frame = self.layout.frame();
        let glow = 1.0 - Ease::IN.at(self.part(0.0, 0.2 + self.celebration.strength()));
        for (reach, opacity) in [(0.3, 0.14), (0.15, 0.3), (0.0, 1.0)] {
            let color = self.color.faded(opacity * glow);
            canvas.outline(frame.inset(-reach * cell), (0.45 + reach) * cell, (0.2 + reach) * cell, color);
        }
        for ripple in 1..self.celebration as u8 {
            let start = 0.2 * f32::from(ripple - 1);
            let spread = Ease::OUT.at(self.part(start, start + 0.8));
            let reach = 2.2 * spread * cell;
            canvas.outline(
                frame.inset(-reach),
                0.45 * cell + reach,
                0.14 * cell,
                self.color.faded(0.8 * (1.0 - spread)),
            );
        }
    }

    /// A line of light that opens along each cleared row.
    fn draw_sweep(&self, canvas: &mut Canvas) {
        let progress = self.part(0.0, 0.25 + 0.3 * self.celebration.strength());
        for &(y, _) in self.lock.cleared.iter().filter(|_| progress < 1.0) {
            let row = self.layout.row_at(y);
            let size = row.size() * vec2(Ease::OUT.at(2.0 * progress), 0.7 * (1.0 - progress));
            self.draw_beam(Rect::around(row.center(), size), 1.0 - progress, canvas);
        }
    }

    fn draw_beam(&self, beam: Rect, strength: f32, canvas: &mut Canvas) {
        let thickness = beam.size().min_element();
        canvas.blur(beam, thickness / 2.0, 0.5 * self.layout.cell, self.color.faded(strength));
        let core = palette(canvas.theme).lock_flash.faded(strength);
        canvas.panel(beam.inset(0.3 * thickness), 0.2 * thickness, core);
    }

    /// A spin: a galaxy whirls out of the T, with a star on each of its arms.
    fn draw_whirl(&self, canvas: &mut Canvas) {
        let progress = self.part(0.0, 0.65);
        if progress >= 1.0 {
            return;
        }
        let feat = &self.lock.feat;
        let cells = if feat.spin == Some(Spin::Full) { 6.0 + 2.0 * feat.rows as f32 } else { 4.5 };
        let growth = Ease::OUT.at(progress);
        let side = cells * self.layout.cell * (0.3 + 0.7 * growth);
        let center = self.piece_center();
        let angle = -0.8 * TAU * (0.6 * growth + 0.4 * progress);
        let starlight = palette(canvas.theme).starlight;
        let saved = canvas.shifted(Vec2::ZERO, 1.0 - Ease::IN.at(span(progress, 0.3, 1.0)));
        canvas.blur(Rect::square(center, 0.5 * side), 0.25 * side, 0.25 * side, self.color.faded(0.55));
        canvas.tinted(art::BLOCKS_SWIRL, Rect::square(center, side), self.color).turned(angle);
        canvas.tinted(art::BLOCKS_SWIRL, Rect::square(center, 0.6 * side), starlight).turned(1.5 * angle);
        for arm in 0..5u8 {
            let tip = center + 0.48 * side * Vec2::from_angle(angle + 3.6 + TAU * f32::from(arm) / 5.0);
            canvas.shape(art::ICONS_SPARKLE, Rect::square(tip, 0.11 * side), starlight);
        }
        canvas.restore(saved);
    }

    /// Four rows: a meteor strikes down the long piece's column, and the rows shoot out across the whole sky.
    fn draw_strike(&self, canvas: &mut Canvas) {
        let Layout { board, cell, .. } = *self.layout;
        let impact = self.piece_center();
        let after = self.part(METEOR_SECONDS, 0.7);
        if after >= 1.0 {
            return;
        }
        let head = vec2(impact.x, board.min.y).lerp(impact, self.part(-0.02, METEOR_SECONDS));
        let fade = 1.0 - Ease::OUT.at(after);
        let saved = canvas.shifted(Vec2::ZERO, fade);
        sky::draw_meteor(head, vec2(impact.x, board.min.y - 4.0 * cell), 0.7 * cell * fade, self.color, canvas);
        canvas.restore(saved);
        if after <= 0.0 {
            return;
        }
        let reach = 2.0 * canvas.screen().width() * Ease::OUT.at(1.4 * after);
        for &(y, _) in &self.lock.cleared {
            let middle = vec2(impact.x, self.layout.row_at(y).center().y);
            self.draw_beam(Rect::around(middle, vec2(reach, 0.8 * cell * fade)), 1.0 - after, canvas);
        }
        let radius = 7.0 * cell * Ease::OUT.at(after);
        canvas.outline(Rect::square(impact, 2.0 * radius), radius, 0.5 * cell * fade, self.color.faded(1.0 - after));
    }

    /// An empty well: rays turn behind the constellation.
    fn draw_sunburst(&self, canvas: &mut Canvas) {
        let Layout { board, cell, .. } = *self.layout;
        let strength = Track::LINGER.at(self.part(0.0, SECONDS));
        let rays = Rect::square(board.center(), 30.0 * cell * Ease::OUT.at(self.part(0.0, 0.7)));
        canvas
            .tinted(art::BLOCKS_RAYS, rays, palette(canvas.theme).sky_glow.faded(0.4 * strength))
            .turned(0.4 * self.age);
        let rise = self.part(0.0, 0.5);
        let wave = Rect::around(board.at(0.5, 1.0 - Ease::OUT.at(rise)), vec2(board.width(), 0.5 * cell));
        self.draw_beam(wave, 1.0 - rise, canvas);
    }

    /// `drawn` is how much of its line there is so far, from 0 to 1.
    fn draw_constellation(&self, drawn: f32, canvas: &mut Canvas) {
        let Layout { board, cell, .. } = *self.layout;
        let starlight = palette(canvas.theme).starlight;
        let saved = canvas.shifted(Vec2::ZERO, Track::LINGER.at(self.part(0.0, SECONDS)));
        let giraffe = Rect::around(board.at(0.48, 0.47), vec2(art::SCENERY_GIRAFFE.aspect(), 1.0) * 15.0 * cell);
        let glow = palette(canvas.theme).sky_glow;
        canvas.shape(art::SCENERY_GIRAFFE, giraffe, glow.faded(0.85 * drawn).to(glow.faded(0.45 * drawn)));
        let stars = CONSTELLATION.map(|[across, down]| giraffe.at(across, down));
        canvas.shape(art::ICONS_SPARKLE, Rect::square(stars[0], cell), starlight);
        for (index, pair) in stars.windows(2).enumerate() {
            let along = (drawn * (stars.len() - 1) as f32 - index as f32).min(1.0);
            if along > 0.0 {
                let tip = pair[0].lerp(pair[1], along);
                let twinkle = 0.75 + 0.45 * scatter(index as u32)[0];
                canvas.line(pair[0], tip, 0.09 * cell, starlight.faded(0.85));
                canvas.blur(Rect::square(tip, 0.7 * cell), 0.35 * cell, 0.4 * cell, self.color.faded(0.7));
                canvas.shape(art::ICONS_SPARKLE, Rect::square(tip, twinkle * cell), starlight);
            }
        }
        canvas.restore(saved);
    }
}
