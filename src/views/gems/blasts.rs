//! Draws the beams, rays and blasts that show what was cleared, and why.

use glam::{Vec2, vec2};

use super::animation::{AnimationKind, Animations};
use super::clear_timing::{BLAST, ClearTiming, VANISH};
use super::layout::Layout;
use super::palette::palette;
use crate::rules::gems::{Blast, Board, Cells, Reach, Spot};
use crate::scene::atlas::{self as art, Picture};
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Canvas, Color, Rect};
use crate::ui::Ui;

/// How far the blasts under way have shaken the board from its place, in cells.
pub fn board_shake(animations: &Animations) -> Vec2 {
    let Some((animation, progress)) = animations.playing() else { return Vec2::ZERO };
    let AnimationKind::Clear(timing) = &animation.kind else { return Vec2::ZERO };
    let mut shake = 0.0_f32;
    for (blast, start) in timing.blasts() {
        let force = match blast.reach {
            Reach::Square(1) => 0.04,
            Reach::Square(_) | Reach::Cross(_) | Reach::Everything => 0.09,
            _ => 0.0,
        };
        shake += force * Track::SHAKE.at((progress * animation.seconds - start) / BLAST);
    }
    vec2(1.0, 0.6) * shake.clamp(-0.1, 0.1)
}

/// These tell what happened, so reduced motion dims them and does not remove them.
pub fn draw(animations: &Animations, layout: &Layout, ui: &mut Ui) {
    let Some((animation, progress)) = animations.playing() else { return };
    let board = &animations.shown.board;
    let saved = ui.canvas.shifted(Vec2::ZERO, 0.45 + 0.55 * ui.motion());
    let mut painter = BlastPainter { canvas: &mut ui.canvas, layout, board };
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

/// Each `progress` is that of one blast, from 0 to 1.
struct BlastPainter<'a> {
    canvas: &'a mut Canvas,
    layout: &'a Layout,
    board: &'a Board,
}

impl BlastPainter<'_> {
    fn color_at(&self, spot: Spot) -> Color {
        let Some(gem) = self.board.at(spot) else { return Color::WHITE };
        palette(self.canvas.theme).colors_of(gem).last().copied().unwrap_or(Color::WHITE)
    }

    fn draw_round(&mut self, timing: &ClearTiming, elapsed: f32) {
        for spot in timing.round.matched.spots() {
            if timing.merges_at(spot).is_none() {
                let progress = (elapsed - timing.hit_at[spot]) / VANISH;
                self.draw_frames(art::GEMS_POP, spot, 1.5, progress, self.color_at(spot));
            }
        }
        for (blast, start) in timing.blasts() {
            if (0.0..BLAST).contains(&(elapsed - start)) {
                self.draw_blast(blast, (elapsed - start) / BLAST);
            }
        }
    }

    fn draw_blast(&mut self, blast: &Blast, progress: f32) {
        let color = self.color_at(blast.at);
        match blast.reach {
            Reach::Row => self.draw_beam(blast.at, Vec2::X, progress, color),
            Reach::Column => self.draw_beam(blast.at, Vec2::Y, progress, color),
            Reach::Square(radius) => self.draw_square(blast.at, radius, progress, color),
            Reach::Cross(radius) => self.draw_cross(blast.at, radius, progress, color),
            Reach::Color(_) => self.draw_rays(blast.at, blast.cells, progress),
            Reach::Everything => self.draw_rings(blast.at, progress),
        }
    }

    /// Plays a picture's frames once over a cell. `side` is in cells.
    fn draw_frames(&mut self, frames: Picture, spot: Spot, side: f32, progress: f32, color: Color) {
        if (0.0..1.0).contains(&progress) {
            let side = side.min(2.0 * self.layout.largest_blast_radius(spot));
            let place = self.layout.cell_at(spot).scaled(side);
            self.canvas.tinted(frames.cycled(progress.into()), place, color.mix(Color::WHITE, 0.35));
        }
    }

    /// Light that spreads both ways along a line, to the edges.
    fn draw_beam(&mut self, spot: Spot, axis: Vec2, progress: f32, color: Color) {
        let Layout { board, cell, .. } = *self.layout;
        let center = self.layout.cell_at(spot).center();
        let reach = axis * 14.0 * cell * progress;
        let from = (center - reach).clamp(board.min, board.max);
        let to = (center + reach).clamp(board.min, board.max);
        let width = cell * (1.0 - Ease::IN.at(progress));
        let glow = Rect { min: from, max: to }.inset_by(-0.34 * width * axis.y, -0.34 * width * axis.x);
        self.canvas.blur(glow, 0.3 * width, 0.16 * cell, color.faded(0.9));
        self.canvas.line(from, to, 0.3 * width, Color::WHITE);
        for end in [from, to] {
            self.canvas.shape(art::ICONS_SPARKLE, Rect::square(end, 1.3 * width), Color::WHITE);
        }
    }

    fn draw_square(&mut self, at: Spot, radius: i8, progress: f32, color: Color) {
        let Layout { board, cell, .. } = *self.layout;
        let side = f32::from(2 * radius + 1);
        let square = self.layout.cell_at(at).scaled(side);
        let on_board = Rect { min: square.min.max(board.min), max: square.max.min(board.max) };
        self.canvas.panel(on_board, 0.3 * cell, color.faded(0.55 * Track::PULSE.at(progress)));
        self.draw_frames(art::GEMS_BLAST, at, 1.25 * side, progress, color.faded(0.8));
    }

    fn draw_cross(&mut self, at: Spot, radius: i8, progress: f32, color: Color) {
        for offset in -radius..=radius {
            for (spot, axis) in [(at.moved(0, offset), Vec2::X), (at.moved(offset, 0), Vec2::Y)] {
                if self.layout.board.contains(self.layout.cell_at(spot).center()) {
                    self.draw_beam(spot, axis, progress, color);
                }
            }
        }
        self.draw_frames(art::GEMS_BLAST, at, 2.4 + 2.0 * f32::from(radius), progress, Color::WHITE);
    }

    /// From a prism to each of the gems that it acts on.
    fn draw_rays(&mut self, prism: Spot, targets: Cells, progress: f32) {
        let cell = self.layout.cell;
        let center = self.layout.cell_at(prism).center();
        for spot in targets.spots() {
            let target = self.layout.cell_at(spot).center();
            let tail = center.lerp(target, span(progress, 0.6, 1.0));
            let head = center.lerp(target, span(progress, 0.0, 0.45));
            let color = self.color_at(spot);
            self.canvas.line(tail, head, 0.2 * cell, color.faded(0.55));
            self.canvas.line(tail, head, 0.06 * cell, Color::WHITE);
            self.canvas.shape(art::ICONS_SPARKLE, Rect::square(head, 0.7 * cell), Color::WHITE);
        }
        self.draw_frames(art::GEMS_POP, prism, 2.6, progress, Color::WHITE);
    }

    /// A ring of every colour spreads over the board.
    fn draw_rings(&mut self, at: Spot, progress: f32) {
        let cell = self.layout.cell;
        let center = self.layout.cell_at(at).center();
        let largest_radius = self.layout.largest_blast_radius(at);
        for (ring, color) in palette(self.canvas.theme).gems.iter().enumerate() {
            let radius = (9.0 * progress - 0.3 * ring as f32).max(0.0).min(largest_radius) * cell;
            let circle = Rect::square(center, 2.0 * radius);
            self.canvas.outline(circle, radius, 0.32 * cell, color.faded(1.0 - progress * progress));
        }
        self.draw_frames(art::GEMS_BLAST, at, 6.0, progress, Color::WHITE);
    }
}
