//! Draws the beams, rays and blasts that show what was cleared, and why.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::animation::{AnimationKind, Animations};
use super::clear_timing::{ClearTiming, VANISH};
use super::feats::Pairing;
use super::gem::{self, GemLook};
use super::layout::{Layout, offset_of};
use super::light::{FLASH, Light};
use super::palette::palette;
use crate::rules::gems::{Blast, Board, Cells, Gem, Power, Reach, Spot};
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Color, Rect, atlas as art};
use crate::ui::Ui;

/// Each blast under way, and how far it has got.
fn under_way(animations: &Animations) -> impl Iterator<Item = (&Blast, f32)> {
    let clearing = animations.playing().and_then(|(animation, progress)| match &animation.kind {
        AnimationKind::Clear(timing) => Some(timing.blasts_at(progress * animation.seconds)),
        _ => None,
    });
    clearing.into_iter().flatten().map(|(_, blast, progress)| (blast, progress))
}

/// How far the blasts under way have shaken the board from its place, in cells.
pub fn board_shake(animations: &Animations) -> Vec2 {
    let shakes = under_way(animations).map(|(blast, progress)| match blast.reach {
        Reach::Square(1) => 0.05 * Track::SHAKE.at(progress),
        Reach::Square(_) | Reach::Cross(_) | Reach::Everything => 0.1 * Track::SHAKE.at(1.5 * progress),
        _ => 0.0,
    });
    vec2(1.0, 0.6) * shakes.sum::<f32>().clamp(-0.1, 0.1)
}

/// How far the shock of bombs has pushed the gem at `center`, in cells.
pub fn shove(center: Vec2, animations: &Animations) -> Vec2 {
    let shoves = under_way(animations).map(|(blast, progress)| {
        let Reach::Square(radius) = blast.reach else { return Vec2::ZERO };
        let away = center - offset_of(blast.at, &animations.shown.board);
        let force = 0.7 * f32::from(radius * radius) / away.length_squared().max(1.0);
        away.normalize_or_zero() * force * Track::PULSE.at(progress)
    });
    shoves.sum::<Vec2>().clamp_length_max(0.3)
}

/// What goes under the gems.
pub fn draw_wind_up(animations: &Animations, layout: &Layout, ui: &mut Ui) {
    let Some((animation, progress)) = animations.playing() else { return };
    let AnimationKind::WindUp(combination) = &animation.kind else { return };
    let saved = ui.canvas.shifted(Vec2::ZERO, brightness(ui));
    Light { canvas: &mut ui.canvas, layout }.draw_wind_up(combination, &animations.shown.board, progress);
    ui.canvas.restore(saved);
}

pub fn draw(animations: &Animations, layout: &Layout, ui: &mut Ui) {
    let Some((animation, progress)) = animations.playing() else { return };
    let board = &animations.shown.board;
    let saved = ui.canvas.shifted(Vec2::ZERO, brightness(ui));
    let mut painter = BlastPainter { light: Light { canvas: &mut ui.canvas, layout }, board };
    match &animation.kind {
        AnimationKind::Charge(Some(prism)) => {
            let charged = board.open.keeping(|spot| board.at(spot) != animation.after.board.at(spot));
            painter.draw_rays(*prism, charged, progress);
        }
        AnimationKind::Clear(timing) => painter.draw_round(timing, progress * animation.seconds),
        _ => {}
    }
    ui.canvas.restore(saved);
}

/// Blasts tell what happened, so reduced motion dims them and does not remove them.
fn brightness(ui: &Ui) -> f32 {
    0.3 + 0.7 * ui.motion()
}

/// Each `progress` is that of one blast, from 0 to 1.
struct BlastPainter<'a> {
    light: Light<'a>,
    board: &'a Board,
}

impl BlastPainter<'_> {
    fn color_at(&self, spot: Spot) -> Color {
        let Some(gem) = self.board.at(spot) else { return Color::WHITE };
        palette(self.light.canvas.theme).colors_of(gem).last().copied().unwrap_or(Color::WHITE)
    }

    fn draw_round(&mut self, timing: &ClearTiming, elapsed: f32) {
        for spot in timing.round.matched.spots() {
            if timing.merges_at(spot).is_none() {
                self.draw_pop(spot, (elapsed - timing.hit_at[spot]) / VANISH);
            }
        }
        let pairing = timing.combination.map(|combination| combination.pairing);
        let rainbow = palette(self.light.canvas.theme).rainbow();
        for (index, blast, progress) in timing.blasts_at(elapsed) {
            let at = offset_of(blast.at, self.board);
            let own_color = rainbow[index % rainbow.len()];
            if let Reach::Flight(target, load) = blast.reach {
                self.draw_flight([blast.at, target], load, index, progress);
                continue;
            }
            match pairing {
                Some(pairing) if index == 0 => self.light.draw_combination(pairing, at, progress),
                Some(Pairing::Fireworks) if blast.reach == Reach::Square(1) => {
                    self.light.draw_firework(at, 2.0, progress, &[own_color]);
                }
                Some(Pairing::Lasers) => self.draw_blast(blast, progress, own_color),
                _ => self.draw_blast(blast, progress, self.color_at(blast.at)),
            }
        }
    }

    fn draw_blast(&mut self, blast: &Blast, progress: f32, color: Color) {
        let at = offset_of(blast.at, self.board);
        match blast.reach {
            Reach::Row | Reach::Column => {
                let axis = if blast.reach == Reach::Row { Vec2::X } else { Vec2::Y };
                self.light.draw_line_blast(at, axis, 14.0 * progress, 0.75 * (1.0 - Ease::IN.at(progress)), color);
                self.light.star(at, FLASH.at(progress), 0.0, color);
            }
            Reach::Color(_) => self.draw_rays(blast.at, blast.cells, progress),
            Reach::Beside => self.light.star(at, 1.5 * FLASH.at(progress), 0.0, color),
            _ => self.light.explosion(at, 1.6, progress, color),
        }
    }

    /// Each moth of a round curves another way, and a ring closes on its target.
    fn draw_flight(&mut self, [start, target]: [Spot; 2], load: Power, index: usize, progress: f32) {
        let Light { layout, .. } = self.light;
        let [from, to] = [start, target].map(|spot| offset_of(spot, self.board));
        let bend = from.midpoint(to) + (to - from).normalize_or_zero().perp() * [2.2, -2.2, 0.8][index % 3];
        let along = |progress: f32| {
            let way = Ease::IN_OUT.at(progress);
            from.lerp(bend, way).lerp(bend.lerp(to, way), way).clamp(Vec2::ZERO, layout.size())
        };
        let [glow, dust] = palette(self.light.canvas.theme).moth;
        self.light.ring(to, 0.95 - 0.45 * progress, 0.09 * span(progress, 0.0, 0.3), dust);
        for lag in [0.07, 0.14, 0.21] {
            self.light.star(along(progress - lag), 0.5 - 1.4 * lag, 9.0 * lag, glow);
        }
        let color = self.board.color_at(start).unwrap_or(gem::WHITE);
        let look = GemLook { scale: 1.0 + 0.5 * (PI * progress).sin(), ..GemLook::AT_REST };
        let place = Rect::square(layout.point(layout.kept_in_bounds(along(progress), 1.1)), layout.cell);
        let flap = (7.0 * PI * progress).sin();
        if load != Power::Plain {
            let slung = place.scaled(0.7).moved(0.0, 0.5 * layout.cell * (PI * progress).sin());
            gem::draw(self.light.canvas, Gem::Colored(color, load), slung, look, 1.0);
        }
        gem::draw(self.light.canvas, Gem::Colored(color, Power::Moth), place, look, flap);
    }

    fn draw_pop(&mut self, spot: Spot, progress: f32) {
        if (0.0..1.0).contains(&progress) {
            let Light { layout, .. } = self.light;
            let at = offset_of(spot, self.board);
            let place = Rect::square(layout.point(at), (2.0 * layout.room_round(at)).min(1.5) * layout.cell);
            let color = self.color_at(spot).mix(Color::WHITE, 0.35);
            self.light.canvas.tinted(art::GEMS_POP.cycled(progress.into()), place, color);
        }
    }

    /// From a prism to each of the gems that it acts on.
    fn draw_rays(&mut self, prism: Spot, targets: Cells, progress: f32) {
        let center = offset_of(prism, self.board);
        let left = 1.0 - span(progress, 0.7, 1.0);
        for spot in targets.spots() {
            let target = offset_of(spot, self.board);
            let tail = center.lerp(target, span(progress, 0.6, 1.0));
            let head = center.lerp(target, span(progress, 0.0, 0.45));
            let color = self.color_at(spot);
            self.light.spike(head, tail, 0.34 * left, color);
            self.light.spike(head, tail, 0.14 * left, Color::WHITE);
            self.light.star(head, 0.6 * left, 3.0 * progress, color);
        }
        let size = FLASH.at(progress);
        self.light.wheel(center, 12, [2.2 * size, 0.9 * size], progress, palette(self.light.canvas.theme).rainbow());
        self.light.star(center, size, 0.0, Color::WHITE);
    }
}
