//! The beams, blasts, sparks and sounds that show what was cleared, and why.

use glam::{Vec2, vec2};

use super::gem::glow;
use super::grotto::{Slab, middle};
use super::motion::{AnimationQueue, BLAST, Clearing, Moment, Motion, VANISH, fall_seconds};
use crate::rules::gems::{Blast, Board, Cells, Gem, Reach, Spot};
use crate::scene::atlas::{self as art, Picture};
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Burst, Canvas, Color, Rect, Sound};
use crate::ui::Ui;
use crate::views::effects::{Effects, SPARKLES, STARS};

const SHARDS: Burst = Burst { shape: art::GROTTO_SHARD, count: 4, size: 0.3, seconds: 0.6, ..STARS };
const ICE: Burst = Burst { colors: &[Color::hex(0xdff6ff), Color::hex(0x9fdcf7)], size: 0.42, ..SHARDS };

pub fn accompany(moment: &Moment, effects: &mut Effects, ui: &mut Ui) {
    match &moment.beat.motion {
        Motion::Clear(clearing) => clear(clearing, moment, effects, ui),
        Motion::Fall(_) if moment.passes(fall_seconds(1)) => ui.canvas.play(Sound::Land, 3),
        Motion::Refusal(..) if moment.passes(moment.beat.seconds / 2.0) => ui.canvas.play(Sound::Refuse, 0),
        Motion::Swap(..) if moment.begins() => ui.canvas.play(Sound::Tick, 0),
        Motion::Charge(_) if moment.begins() => ui.canvas.play(Sound::Charge, 0),
        Motion::Stuck if moment.begins() => {
            effects.banner(ui.translate("gems-stuck"), 0.62);
            ui.canvas.play(Sound::Warn, 0);
        }
        Motion::Shuffle(_) if moment.begins() => ui.canvas.play(Sound::Magic, -2),
        _ => {}
    }
}

fn clear(Clearing { round, hits, starts }: &Clearing, moment: &Moment, effects: &mut Effects, ui: &mut Ui) {
    let board = &moment.before.board;
    let around = |spot| Rect::square(middle(spot, board), 0.5);
    if moment.begins() {
        let center = round.cleared.spots().map(|spot| middle(spot, board)).sum::<Vec2>() / round.cleared.count() as f32;
        effects.score(round.points, center.clamp(Vec2::ONE, vec2(f32::from(board.width) - 1.0, f32::MAX)));
        effects.combo(round.number, ui);
        ui.canvas.play(Sound::Clear, round.number.min(11) as i8 - 1);
        if moment.beat.after.goals_met() && !moment.before.goals_met() {
            effects.banner(ui.translate("gems-goals-met"), 0.9);
        }
    }
    for spot in round.cleared.spots().filter(|spot| moment.passes(hits[*spot] + 0.3 * VANISH)) {
        let colors = board.at(spot).map_or(SHARDS.colors, glow);
        effects.burst(&Burst { colors, ..SHARDS }, around(spot), ui);
        if board.ice[spot] > 0 {
            effects.burst(&ICE, around(spot), ui);
            ui.canvas.play(Sound::Tick, 7);
        }
    }
    for made in round.made.iter().filter(|_| moment.passes(BLAST / 2.0)) {
        effects.burst(&Burst { count: 7, speed: 2.6, ..SPARKLES }, around(made.at), ui);
        ui.canvas.play(Sound::Charge, if made.gem == Gem::Prism { 3 } else { 0 });
    }
    for (blast, _) in round.blasts.iter().zip(starts).filter(|(_, start)| moment.passes(**start)) {
        let (sound, note) = match blast.reach {
            Reach::Row | Reach::Column | Reach::Cross(0) => (Sound::Magic, 3),
            Reach::Color(_) => (Sound::Freeze, 0),
            Reach::Square(1) => (Sound::Blast, 2),
            _ => (Sound::Blast, -1),
        };
        ui.canvas.play(sound, note);
    }
}

/// How far the board is thrown by the blasts under way, in cells.
pub fn jolt(reel: &AnimationQueue) -> Vec2 {
    let Some((beat, progress)) = reel.beat() else { return Vec2::ZERO };
    let Motion::Clear(clearing) = &beat.motion else { return Vec2::ZERO };
    let throws = clearing.round.blasts.iter().zip(&clearing.starts).map(|(blast, start)| {
        let force = match blast.reach {
            Reach::Square(1) => 0.04,
            Reach::Square(_) | Reach::Cross(_) | Reach::Everything => 0.09,
            _ => 0.0,
        };
        force * Track::SHAKE.at((progress * beat.seconds - start) / BLAST)
    });
    vec2(1.0, 0.6) * throws.sum::<f32>().clamp(-0.1, 0.1)
}

/// Draws over the gems. These tell what happened, so reduced motion dims them and does not remove them.
pub fn draw(reel: &AnimationQueue, slab: &Slab, ui: &mut Ui) {
    let Some((beat, progress)) = reel.beat() else { return };
    let (board, elapsed) = (&reel.shown.board, progress * beat.seconds);
    let saved = ui.canvas.shifted(Vec2::ZERO, 0.45 + 0.55 * ui.motion());
    let mut painter = Painter { canvas: &mut ui.canvas, slab, board };
    match &beat.motion {
        Motion::Charge(Some(prism)) => {
            painter.rays(*prism, board.open.keeping(|spot| board.at(spot) != beat.after.board.at(spot)), progress);
        }
        Motion::Clear(clearing) => {
            for spot in clearing.round.matched.spots().filter(|spot| clearing.gathers_at(*spot).is_none()) {
                let age = (elapsed - clearing.hits[spot]) / VANISH;
                painter.sheet(art::GEMS_POP, spot, 1.5, age, painter.color_at(spot));
            }
            for (blast, start) in clearing.round.blasts.iter().zip(&clearing.starts) {
                if (0.0..BLAST).contains(&(elapsed - start)) {
                    painter.blast(blast, (elapsed - start) / BLAST);
                }
            }
        }
        _ => {}
    }
    ui.canvas.restore(saved);
}

struct Painter<'a> {
    canvas: &'a mut Canvas,
    slab: &'a Slab,
    board: &'a Board,
}

impl Painter<'_> {
    fn color_at(&self, spot: Spot) -> Color {
        self.board.at(spot).map_or(Color::WHITE, |gem| *glow(gem).last().unwrap_or(&Color::WHITE))
    }

    fn sheet(&mut self, sheet: Picture, spot: Spot, cells: f32, age: f32, color: Color) {
        if (0.0..1.0).contains(&age) {
            let place = self.slab.square(spot).scaled(cells);
            self.canvas.tinted(sheet.cycled(age.into()), place, color.mix(Color::WHITE, 0.35));
        }
    }

    fn blast(&mut self, blast: &Blast, age: f32) {
        let (at, color) = (blast.at, self.color_at(blast.at));
        match blast.reach {
            Reach::Row => self.beam(at, Vec2::X, age, color),
            Reach::Column => self.beam(at, Vec2::Y, age, color),
            Reach::Square(radius) => {
                let cells = f32::from(2 * radius + 1);
                let area = self.slab.square(at).scaled(cells);
                let area = Rect { min: area.min.max(self.slab.grid.min), max: area.max.min(self.slab.grid.max) };
                self.canvas.panel(area, 0.3 * self.slab.cell, color.faded(0.55 * Track::PULSE.at(age)));
                self.sheet(art::GEMS_BLAST, at, 1.25 * cells, age, color.faded(0.8));
            }
            Reach::Cross(radius) => {
                for offset in -radius..=radius {
                    for (spot, axis) in [(at.moved(0, offset), Vec2::X), (at.moved(offset, 0), Vec2::Y)] {
                        if self.slab.grid.contains(self.slab.square(spot).center()) {
                            self.beam(spot, axis, age, color);
                        }
                    }
                }
                self.sheet(art::GEMS_BLAST, at, 2.4 + 2.0 * f32::from(radius), age, Color::WHITE);
            }
            Reach::Color(_) => self.rays(at, blast.cells, age),
            Reach::Everything => {
                for (ring, color) in (0..).zip(glow(Gem::Prism)) {
                    let radius = (9.0 * age - 0.3 * ring as f32).max(0.0) * self.slab.cell;
                    let circle = Rect::square(self.slab.square(at).center(), 2.0 * radius);
                    self.canvas.outline(circle, radius, 0.32 * self.slab.cell, color.faded(1.0 - age * age));
                }
                self.sheet(art::GEMS_BLAST, at, 6.0, age, Color::WHITE);
            }
        }
    }

    /// Light that races both ways along a line, to the edges.
    fn beam(&mut self, spot: Spot, axis: Vec2, age: f32, color: Color) {
        let (center, cell, bounds) = (self.slab.square(spot).center(), self.slab.cell, self.slab.grid);
        let [from, to] = [-1.0, 1.0].map(|way| (center + way * axis * 14.0 * cell * age).clamp(bounds.min, bounds.max));
        let width = cell * (1.0 - Ease::IN.at(age));
        let halo = Rect { min: from, max: to }.inset_by(-0.34 * width * axis.y, -0.34 * width * axis.x);
        self.canvas.blur(halo, 0.3 * width, 0.16 * cell, color.faded(0.9));
        self.canvas.line(from, to, 0.3 * width, Color::WHITE);
        for head in [from, to] {
            self.canvas.shape(art::ICONS_SPARKLE, Rect::square(head, 1.3 * width), Color::WHITE);
        }
    }

    /// A prism picks out each of its gems.
    fn rays(&mut self, prism: Spot, targets: Cells, age: f32) {
        let (center, cell) = (self.slab.square(prism).center(), self.slab.cell);
        for spot in targets.spots() {
            let (target, color) = (self.slab.square(spot).center(), self.color_at(spot));
            let [tail, head] = [span(age, 0.6, 1.0), span(age, 0.0, 0.45)].map(|way| center.lerp(target, way));
            self.canvas.line(tail, head, 0.2 * cell, color.faded(0.55));
            self.canvas.line(tail, head, 0.06 * cell, Color::WHITE);
            self.canvas.shape(art::ICONS_SPARKLE, Rect::square(head, 0.7 * cell), Color::WHITE);
        }
        self.sheet(art::GEMS_POP, prism, 2.6, age, Color::WHITE);
    }
}
