//! The light with which the board's rim and the cave answer a feat. It lies between the scenery and the gems.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::layout::RIM;
use super::mood::{CHANGE_PEAK, CHANGE_SECONDS};
use super::palette::palette;
use super::{GemsView, scenery, summary};
use crate::rules::gems::{Gems, Spot};
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Color, Rect, atlas as art};
use crate::ui::{Regions, Ui};
use crate::views::common::callout::Celebration;
use crate::views::common::scatter;

const FLOOD: Track = Track(&[(0.0, 0.0), (CHANGE_PEAK, 0.85), (1.0, 0.0)], Ease::IN_OUT);
const GLITTER_FALL: Vec2 = vec2(0.0, 30.0);

impl GemsView {
    pub(super) fn draw_glow(&self, gems: &Gems, regions: &Regions, ui: &mut Ui) {
        let now = self.effects.now();
        let cheer = self.mood.cheer;
        let progress = ui.progress(now - self.mood.cheered_at, self.mood.cheer_seconds());
        let change = ui.progress(now - self.mood.changed_at, CHANGE_SECONDS);
        let palette = palette(ui.theme());
        let light = palette.cave_of(self.mood.stage).light;
        let is_lit = progress < 1.0 && cheer >= Celebration::Great;
        if regions.has_panel() && !ui.preferences.reduced_motion {
            let has_beams = is_lit && cheer == Celebration::Superb;
            if change < 1.0 {
                let flood = light.to(palette.cave_of(self.mood.stage).glow).faded(FLOOD.at(change));
                ui.canvas.fill(ui.canvas.screen(), flood);
            }
            if has_beams {
                draw_beams(progress, ui);
            }
            if has_beams || change < 1.0 {
                // The frame is part of the scenery, so it is drawn again to keep this light from washing the board out.
                let stage = self.mood.stage_on_show(now);
                scenery::draw_frame(&self.animations.shown.board, stage, &self.layout, &mut ui.canvas);
            }
            if is_lit {
                self.draw_glitter(if has_beams { 90 } else { 50 }, progress, light, ui);
            }
        }
        if summary::is_running_out(self.animations.current(), gems) {
            let danger = ui.theme().danger;
            self.draw_rim(0.55 + 0.35 * ui.pulse(1.0), &[danger], 0.0, ui);
        }
        if progress < 1.0 && cheer >= Celebration::Good {
            let colors = match cheer {
                Celebration::Superb => palette.rainbow(),
                Celebration::Great => std::slice::from_ref(&palette.fire[1]),
                _ => std::slice::from_ref(&light),
            };
            self.draw_rim(Track::PULSE.at(progress), colors, 2.0 * progress * ui.motion(), ui);
        }
    }

    /// Lights each edge of the board. The colours are shared out round it, and moved on by `turns`.
    fn draw_rim(&self, brightness: f32, colors: &[Color], turns: f32, ui: &mut Ui) {
        let open = self.animations.shown.board.open;
        let cell = self.layout.cell;
        for spot in open.spots() {
            for Spot { x, y } in spot.neighbours().into_iter().filter(|next| !open.has(*next)) {
                let outward = vec2((x - spot.x).into(), (spot.y - y).into());
                let middle = self.layout.cell_at(spot).center() + outward * (0.5 + 0.7 * RIM) * cell;
                let along = outward.perp().abs() * cell;
                let place = ((middle - self.layout.board.center()).to_angle() / TAU + 1.0 + turns).fract();
                let color = colors[(place * colors.len() as f32) as usize % colors.len()];
                let strip = Rect::around(middle, along + outward.abs() * 0.3 * cell);
                ui.canvas.blur(strip, 0.0, 0.2 * cell, color.faded(0.6 * brightness));
                let half = 0.53 * along;
                ui.canvas.line(middle - half, middle + half, 0.1 * cell * brightness, color.mix(Color::WHITE, 0.3));
            }
        }
    }

    /// Sparkles on the cave's walls. Those of the `count` that would fall on the board are left out.
    fn draw_glitter(&self, count: u32, progress: f32, light: Color, ui: &mut Ui) {
        let screen = ui.canvas.screen();
        let board = self.layout.board.inset(-RIM * self.layout.cell);
        for [across, down, lag] in (0..count).map(scatter) {
            let start = screen.at(across, down);
            let size = (16.0 + 24.0 * lag) * Track::PULSE.at(span(progress, 0.5 * lag, 0.5 * lag + 0.5));
            if !board.contains(start) && !board.contains(start + GLITTER_FALL) {
                let place = Rect::square(start + GLITTER_FALL * progress, size);
                ui.canvas.shape(art::ICONS_SPARKLE, place, Color::WHITE.to(light));
            }
        }
    }
}

/// For the rarest feats, coloured light falls from the roof.
fn draw_beams(progress: f32, ui: &mut Ui) {
    let screen = ui.canvas.screen();
    let rainbow = palette(ui.theme()).rainbow();
    for (index, color) in rainbow.iter().enumerate() {
        let across = (index as f32 + 0.5) / rainbow.len() as f32;
        let beam = Rect::around(screen.at(across, 0.5), vec2(0.26, 1.1) * screen.size());
        let paint = color.mix(Color::WHITE, 0.4).to(color.faded(0.75)).faded(Track::PULSE.at(progress));
        ui.canvas.tinted(art::GEMS_RAY, beam, paint).turned((0.5 - across) * (0.7 * progress - 0.1));
    }
}
