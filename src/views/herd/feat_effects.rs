//! How the pen answers a clear: light along the rows, a hop, a stampede, and a torch for each clear of a streak.

use std::f32::consts::PI;

use glam::vec2;

use super::layout::{COLUMNS, Layout, RowSpan};
use super::palette::palette;
use super::pen::{TORCHES, torch_top};
use super::runners::draw_runner;
use super::streak::Feat;
use crate::rules::herd::{HEIGHT, SKILLED};
use crate::scene::tween::{Ease, Glide, Track, span};
use crate::scene::{Rect, atlas as art};
use crate::ui::Ui;
use crate::views::common::callout::Celebration;

const SECONDS: f32 = 1.6;
const STAMPEDE: u32 = 12;

/// Its times are on the clock of the effects.
#[derive(Default)]
pub struct Cheer {
    latest: Option<(Feat, f64)>,
    /// How many torches burn.
    torches: Glide,
    /// In rows, as the latest feat left it.
    herd_height: u8,
    now: f64,
}

impl Cheer {
    pub fn begin(&mut self, feat: Feat, herd_height: u8) {
        self.herd_height = herd_height.saturating_sub(feat.rows.count_ones() as u8);
        self.latest = Some((feat, self.now));
        self.light_torches(feat.streak);
    }

    pub fn light_torches(&mut self, streak: u32) {
        self.torches.send(streak.min(TORCHES) as f32, self.now, 0.35);
    }

    pub fn advance_to(&mut self, now: f64) {
        self.now = now;
        self.latest.take_if(|(_, born)| now - *born >= SECONDS.into());
    }

    pub fn is_at_least(&self, least: Celebration) -> bool {
        self.latest.is_some_and(|(feat, _)| feat.celebration() >= least)
    }

    /// The seconds since a feat of at least this worth, unless motion is reduced.
    fn age_of(&self, least: Celebration, ui: &Ui) -> Option<f32> {
        let (_, born) = self.latest?;
        (self.is_at_least(least) && ui.motion() > 0.0).then_some((self.now - born) as f32)
    }

    /// Cells that an animal is off the ground. The hop passes along the pen as a wave.
    pub fn hop(&self, place: RowSpan, ui: &Ui) -> f32 {
        let Some(age) = self.age_of(Celebration::Great, ui) else { return 0.0 };
        let start = 0.35 + 0.25 * (place.x + place.length / 2.0) / COLUMNS;
        0.24 * (PI * span(age, start, start + 0.28)).sin().max(0.0)
    }

    /// Cells that the herd is thrown to the side.
    pub fn shake(&self, ui: &Ui) -> f32 {
        self.age_of(Celebration::Superb, ui).map_or(0.0, |age| 0.12 * Track::SHAKE.at(age / 0.4))
    }

    pub fn draw_behind_herd(&self, layout: &Layout, ui: &mut Ui) {
        if self.latest.is_some() || self.torches.is_moving(self.now) {
            ui.canvas.animate();
        }
        if let Some(age) = self.age_of(Celebration::Great, ui) {
            draw_sunburst(layout, age, ui);
        }
        if let Some(age) = self.age_of(Celebration::Superb, ui) {
            draw_stampede(layout, layout.above(self.herd_height), age, ui);
        }
    }

    pub fn draw_over_herd(&self, layout: &Layout, ui: &mut Ui) {
        let (Some((feat, _)), Some(age)) = (self.latest, self.age_of(Celebration::Good, ui)) else { return };
        let theme = ui.theme();
        let fading = 1.0 - span(age, 0.15, 0.5);
        for y in (0..HEIGHT).filter(|y| feat.rows >> y & 1 == 1 && fading > 0.0) {
            let row = layout.rect_of(RowSpan::row(y));
            let beam = row.at_most(row.width() * Ease::OUT.at(age / 0.2), row.height() * fading);
            ui.canvas.blur(beam, 0.3 * layout.cell, 0.2 * layout.cell, theme.highlight.faded(fading));
            ui.canvas.panel(beam.inset_by(0.0, 0.3 * beam.height()), layout.cell, theme.light.faded(fading));
        }
    }

    pub fn draw_torches(&self, layout: &Layout, ui: &mut Ui) {
        let palette = palette(ui.theme());
        let lit = self.torches.at(self.now);
        for index in 0..lit.ceil() as u32 {
            let size = Ease::OVERSHOOT.at(lit - index as f32) * (0.5 + 0.035 * lit) * layout.cell;
            let flicker = ui.pulse(0.43 + 0.06 * f64::from(index));
            let foot = torch_top(index, layout);
            let flame = Rect::standing(foot + vec2(0.0, 0.1 * size), vec2(1.0, 0.9 + 0.15 * flicker) * size);
            ui.canvas.blur(flame.scaled(0.9), size, 0.35 * size, ui.theme().highlight.faded(0.75));
            ui.canvas.shape(art::ICONS_FLAME, flame, palette.flame);
            ui.canvas.shape(art::ICONS_FLAME, Rect::standing(foot, 0.55 * flame.size()), ui.theme().star);
        }
    }
}

/// The fence glows, and rays turn over the grass.
fn draw_sunburst(layout: &Layout, age: f32, ui: &mut Ui) {
    let theme = ui.theme();
    let board = layout.board;
    let strength = Track::PULSE.at(age / 1.1);
    ui.canvas.fill(board, theme.highlight.faded(0.25 * strength));
    let rays = Rect::square(board.center(), board.size().min_element() * Ease::OUT.at(age / 0.4));
    ui.canvas.tinted(art::PEN_RAYS, rays, theme.light.faded(0.8 * strength)).turned(0.6 * age);
    ui.canvas.outline(layout.fence(), 0.12 * layout.cell, 0.24 * layout.cell, theme.highlight.faded(0.85 * strength));
}

/// Large animals gallop across the open grass, or along the top of a pen that has none.
fn draw_stampede(layout: &Layout, open: Rect, age: f32, ui: &mut Ui) {
    let cell = layout.cell;
    for index in 0..STAMPEDE {
        // Neighbouring lanes start far apart, so that no animal hides another.
        let delay = (5 * index % STAMPEDE) as f32 / STAMPEDE as f32;
        let nearness = index as f32 / (STAMPEDE - 1) as f32;
        let progress = span(age, 0.75 * delay, 0.75 * delay + 0.85);
        let presence = span(progress, 0.0, 0.1) * span(progress, 1.0, 0.9);
        if presence > 0.0 {
            let height = ((1.4 + 0.8 * nearness) * cell).min(open.height() + cell);
            let farthest = (open.min.y + 1.6 * cell).min(open.max.y);
            let lane = Rect { min: vec2(open.min.x, farthest), ..open }.inset_by(0.7 * height, 0.0);
            let foot = lane.at(progress, nearness);
            let saved = ui.canvas.zoomed(foot, 0.6 + 0.4 * presence, presence);
            draw_runner(SKILLED[index as usize % SKILLED.len()], foot, height, (2.0 * age + 3.0 * delay).into(), ui);
            ui.canvas.restore(saved);
        }
    }
}
