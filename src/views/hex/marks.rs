//! Draws what a stage puts on the comb besides pieces: pots of honey, the rings round bees, and the queen.

use std::f32::consts::{PI, TAU};

use glam::{FloatExt, Vec2, vec2};

use super::HexView;
use super::animation::{AnimationKind, wave_delay};
use super::layout::cell_around;
use super::palette::palette;
use crate::rules::hex::{Cells, Change};
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Rect, atlas as art};
use crate::ui::Ui;
use crate::views::common::callout::Celebration;

/// In cells. Neither hides whether its cell is filled.
const POT: f32 = 0.68;
const QUEEN: f32 = 0.92;
/// How many of her steps to come are marked.
const ARROWS: usize = 4;
/// Seconds that a pot or a freed bee takes to reach the bee in the corner.
const FLIGHT: f32 = 0.9;

impl HexView {
    /// The middle of one cell.
    fn center_of_cell(&self, cell: Cells) -> Vec2 {
        self.layout.center_of(self.animations.shown.hexagon.spots[cell.ilog2() as usize])
    }

    /// How far the marks have got from one state to the next, when no clear is moving them.
    fn stirring(&self) -> Option<f32> {
        let (animation, progress) = self.animations.playing()?;
        matches!(animation.kind, AnimationKind::Jump | AnimationKind::Change(Change::Stirred)).then_some(progress)
    }

    /// Under the pieces: a ring in each empty cell that a bee is waiting for.
    pub(super) fn draw_cradles(&self, ui: &mut Ui) {
        let state = &self.animations.shown;
        let wanted = state.hexagon.rings(state.marks.bees).fold(0, |all, (_, ring)| all | ring);
        for (_, spot) in state.hexagon.each(wanted & !state.filled) {
            ui.canvas.shape(art::HONEYCOMB_RING, self.layout.cell_at(spot, 0.72), palette(ui.theme()).cradle);
        }
    }

    /// Under the pieces: a carpet along the queen's walk.
    pub(super) fn draw_carpet(&self, ui: &mut Ui) {
        let (ground, palette) = (&self.animations.shown.ground, palette(ui.theme()));
        for (width, color) in [(0.3, palette.royal), (0.2, palette.carpet)] {
            for place in 0..ground.walk.len() {
                let [from, to] = [place, place + 1].map(|place| self.center_of_cell(ground.walk_at(place)));
                ui.canvas.line(from, to, width * self.layout.cell, color);
            }
        }
    }

    /// Those in `lit` would be collected by the piece in hand.
    pub(super) fn draw_honey(&self, lit: Cells, ui: &mut Ui) {
        let (before, after) = (self.animations.shown.marks.honey, self.animations.current().marks.honey);
        for (index, spot) in self.animations.shown.hexagon.each(before | after) {
            let size = match (before >> index & 1, after >> index & 1, self.stirring()) {
                (0, _, Some(progress)) if ui.preferences.reduced_motion => progress,
                (0, _, Some(progress)) => Ease::OVERSHOOT.at(progress),
                (_, 0, Some(progress)) => 1.0 - progress,
                // It is in flight.
                (_, 0, None) => continue,
                _ if lit >> index & 1 == 1 => 1.18,
                _ => 1.0,
            };
            ui.canvas.picture(art::HEX_JAR, Rect::square(self.layout.center_of(spot), POT * size * self.layout.cell));
        }
    }

    /// Her cell is ringed, a crown marks the next, and arrows show her steps over whatever covers the carpet.
    pub(super) fn draw_queen(&self, lit: Cells, ui: &mut Ui) {
        let (before, after) = (&self.animations.shown, self.animations.current());
        let ground = &after.ground;
        if ground.walk.is_empty() {
            return;
        }
        let (palette, cell) = (palette(ui.theme()), self.layout.cell);
        let center_at = |place: usize| self.center_of_cell(ground.walk_at(place));
        // A walk that doubles back would have two arrows on one wall.
        for place in after.marks.queen..after.marks.queen + ARROWS.min(ground.walk.len()) {
            let (from, to) = (center_at(place), center_at(place + 1));
            if place > after.marks.queen && to == center_at(place - 1) {
                break;
            }
            let badge = Rect::square(from.midpoint(to), 0.3 * cell);
            ui.canvas.disc(badge.center(), 0.16 * cell, palette.royal);
            ui.canvas.shape(art::ICONS_NEXT, badge.scaled(0.85), palette.lit_line).turned((to - from).to_angle());
        }
        let progress = self.stirring().unwrap_or(1.0);
        let next = after.marks.queen + 1;
        // Beside a pot there is still room for it.
        let aside = if ground.walk_at(next) & after.marks.honey != 0 { vec2(0.2, -0.26) } else { Vec2::ZERO };
        let crown = vec2(art::HEX_CROWN.aspect(), 1.0) * 0.42 * cell * progress;
        ui.canvas.picture(art::HEX_CROWN, Rect::around(center_at(next) + aside * cell, crown));

        let age = self.feat_age(Celebration::Plain, ui).filter(|_| self.feat.is_under_queen).unwrap_or(0.0);
        let joy = Track::PULSE.at(age / 0.6);
        let hop = 0.35 * (PI * progress).sin() * ui.motion() + 0.25 * joy;
        let center = center_at(before.marks.queen).lerp(center_at(after.marks.queen), Ease::IN_OUT.at(progress));
        ui.canvas.shape(art::HONEYCOMB_RING, cell_around(center, 1.14 * cell), palette.royal);
        ui.canvas.shape(art::HONEYCOMB_RING, cell_around(center, 1.06 * cell), palette.lit_line);
        let size = QUEEN * if lit & after.queen() != 0 { 1.18 } else { 1.0 + 0.5 * joy };
        let aside = if after.queen() & after.marks.honey != 0 { 0.38 * progress } else { 0.0 };
        let place = Rect::square(center - vec2(0.0, (hop + aside + 0.04) * cell), size * cell);
        ui.canvas.picture(art::HEX_QUEEN, place).turned(0.25 * Track::SHAKE.at(age / 0.6));
    }

    /// The pots and the bees of the last clear go to the bee in the corner.
    pub(super) fn draw_flights(&self, ui: &mut Ui) {
        let Some(age) = self.feat_age(Celebration::Plain, ui) else { return };
        let (hexagon, cell) = (self.animations.shown.hexagon, self.layout.cell);
        let home = self.layout.corner(1.0, 0.0).center();
        for (index, spot) in hexagon.each(self.feat.honey | self.feat.freed) {
            let flown = span(age - wave_delay(hexagon, self.feat.from, spot), 0.0, FLIGHT);
            let center = self.layout.center_of(spot).lerp(home, Ease::IN.at(span(flown, 0.2, 1.0)));
            let size = cell * (1.0 + 0.45 * Track::PULSE.at(flown)) * (1.0 - span(flown, 0.88, 1.0));
            if flown >= 1.0 {
                continue;
            }
            if self.feat.freed >> index & 1 == 1 {
                let circling = Vec2::from_angle(1.5 * TAU * flown) * 0.7 * cell * (PI * flown).sin();
                let picture = art::HEX_BEE.cycled(f64::from(9.0 * age));
                ui.canvas.picture(picture, Rect::square(center + circling, size * 0.9.lerp(1.2, flown)));
            } else {
                ui.canvas.picture(art::HEX_JAR, Rect::square(center, POT * size)).turned(0.5 * Track::SHAKE.at(flown));
            }
        }
    }
}
