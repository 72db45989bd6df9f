//! What a clear deserves, and the light and honey that answer it.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::HexView;
use super::layout::offset_of;
use super::palette::palette;
use crate::rules::hex::{Cells, Hexagon, ModeId, State};
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Rect, atlas as art};
use crate::ui::Ui;
use crate::views::common::callout::Celebration;
use crate::views::common::{LONG_AGO, scatter};

/// Seconds that the answer to a clear goes on for. Play does not wait for it.
const SECONDS: f32 = 1.6;
/// Cells a second.
const RIPPLE_SPEED: f32 = 13.0;
const SWARM: u32 = 14;
const RAYS: u32 = 18;

/// The latest clear.
#[derive(Clone, Copy)]
pub struct Feat {
    pub celebration: Celebration,
    pub at: f64,
    /// The middle of the piece that made it, in cells from the middle of the board.
    pub origin: Vec2,
    /// The board with its lines still full.
    pub filled: Cells,
    /// The cells of that piece.
    pub from: Cells,
    /// The pots that it collected, and the bees that it freed.
    pub honey: Cells,
    pub freed: Cells,
    pub is_under_queen: bool,
}

impl Feat {
    pub const NONE: Self = Self {
        celebration: Celebration::Plain,
        at: LONG_AGO,
        origin: Vec2::ZERO,
        filled: 0,
        from: 0,
        honey: 0,
        freed: 0,
        is_under_queen: false,
    };

    /// `before` has the piece at `from` in place.
    pub fn of(celebration: Celebration, before: &State, from: Cells, at: f64) -> Self {
        let sweep = before.sweep(0);
        Self {
            celebration,
            at,
            origin: middle_of(before.hexagon, from),
            filled: before.filled,
            from,
            honey: sweep.reached & before.marks.honey,
            freed: sweep.freed,
            is_under_queen: sweep.reached & before.queen() != 0,
        }
    }
}

/// An edge line is all there is on many a young board, so that alone does not count.
pub fn is_clean_sweep(mode: ModeId, lines: u32, after: &State) -> bool {
    after.loose() == 0 && (lines > 1 || is_won(mode, after))
}

/// A puzzle that begins empty has yet to be won.
pub fn is_won(mode: ModeId, state: &State) -> bool {
    mode == ModeId::Puzzle && state.is_solved() && (state.goals.are_set() || state.lines > 0)
}

pub fn celebration(mode: ModeId, lines: u32, after: &State) -> Celebration {
    let streak = if mode == ModeId::Wide { after.streak } else { 0 };
    if lines >= 4 || is_clean_sweep(mode, lines, after) || is_won(mode, after) {
        Celebration::Superb
    } else if lines == 3 || streak >= 5 {
        Celebration::Great
    } else if lines == 2 || streak >= 2 {
        Celebration::Good
    } else {
        Celebration::Plain
    }
}

pub fn middle_of(hexagon: &Hexagon, cells: Cells) -> Vec2 {
    hexagon.each(cells).map(|(_, spot)| offset_of(spot)).sum::<Vec2>() / cells.count_ones() as f32
}

impl HexView {
    /// Seconds since a clear of at least this size, while it is still being answered.
    pub(super) fn feat_age(&self, least: Celebration, ui: &mut Ui) -> Option<f32> {
        if self.feat.celebration < least || ui.preferences.reduced_motion {
            return None;
        }
        let progress = ui.progress(self.effects.now() - self.feat.at, SECONDS);
        (progress < 1.0).then_some(progress * SECONDS)
    }

    /// How high the ripple from the clear has lifted a cell, from 0 to 1.
    pub(super) fn ripple(&self, spot: [i32; 2], age: f32, seconds: f32) -> f32 {
        let arrival = offset_of(spot).distance(self.feat.origin) / RIPPLE_SPEED;
        Track::PULSE.at(span(age - arrival, 0.0, seconds))
    }

    /// Under the pieces: the rim lights up, then the walls, and at last every cell wells up with honey.
    pub(super) fn draw_glowing_comb(&self, ui: &mut Ui) {
        let Some(age) = self.feat_age(Celebration::Good, ui) else { return };
        let palette = palette(ui.theme());
        let ground = &self.animations.shown.ground;
        for (index, spot) in ground.hexagon.each(!ground.gaps) {
            if self.feat.celebration >= Celebration::Great || ground.is_rim(index) {
                let light = palette.glow.faded(self.ripple(spot, age, 0.5));
                ui.canvas.shape(art::HONEYCOMB_RING, self.layout.cell_at(spot, 1.07), light);
            }
            // A piece in hand needs a clear view of the empty cells.
            if self.feat.celebration == Celebration::Superb && self.input.held_slot().is_none() {
                let depth = (1.7 * self.ripple(spot, age - 0.1, 0.8)).min(1.0);
                let place = self.layout.cell_at(spot, 0.94 * depth);
                ui.canvas.shape(art::HONEYCOMB_CELL, place, palette.honey.faded(2.0 * depth));
                let gloss = Rect::around(place.at(0.34, 0.28), place.size() * vec2(0.34, 0.1));
                ui.canvas.panel(gloss, gloss.height() / 2.0, palette.lit_line).turned(-0.52);
            }
        }
    }

    /// A streak of light along each line that clears.
    pub(super) fn draw_beams(&self, ui: &mut Ui) {
        let Some(age) = self.feat_age(Celebration::Good, ui).filter(|age| *age < 0.5) else { return };
        let palette = palette(ui.theme());
        let hexagon = self.animations.shown.hexagon;
        let width = self.layout.cell * (0.35 + 0.5 * self.feat.celebration.strength()) * Track::PULSE.at(age / 0.5);
        for line in self.animations.shown.ground.full_lines(self.feat.filled) {
            let [from, to] =
                [line.trailing_zeros(), line.ilog2()].map(|index| self.layout.center_of(hexagon.spots[index as usize]));
            let length = from.distance(to) * Ease::OUT.at(span(age, 0.0, 0.2));
            let beam = Rect::around(from.midpoint(to), vec2(length + width, width));
            let angle = (to - from).to_angle();
            ui.canvas.blur(beam, width / 2.0, width / 2.0, palette.glow).turned(angle);
            ui.canvas.panel(beam.inset(0.3 * width), 0.2 * width, palette.lit_line).turned(angle);
        }
    }

    /// Rays wheel round the comb, over the scenery.
    pub(super) fn draw_rays(&self, ui: &mut Ui) {
        let Some(age) = self.feat_age(Celebration::Great, ui) else { return };
        let board = self.layout.board;
        let reach: f32 = if self.feat.celebration == Celebration::Superb { 1.0 } else { 0.4 };
        let brightness = Track::PULSE.at(age / (SECONDS * reach.max(0.6)));
        let light = palette(ui.theme()).lit_line;
        let size = vec2(0.07, 0.1 + 0.8 * reach * Ease::OUT.at(age / 0.6)) * board.width();
        for ray in 0..RAYS {
            let angle = TAU * ray as f32 / RAYS as f32 + 0.5 * age;
            let center = board.center() + Vec2::from_angle(angle) * (0.5 * board.width() + 0.5 * size.y);
            let paint = light.faded(0.0).to(light.faded(brightness));
            ui.canvas.blur(Rect::around(center, size), 0.5 * size.x, 0.35 * size.x, paint).turned(angle + PI / 2.0);
        }
    }

    /// Bees spiral out of the comb.
    pub(super) fn draw_swarm(&self, ui: &mut Ui) {
        let Some(age) = self.feat_age(Celebration::Superb, ui) else { return };
        if self.input.held_slot().is_some() {
            return;
        }
        let board = self.layout.board;
        for index in 0..SWARM {
            let [delay, pace, size] = scatter(index);
            let flown = span(age - 0.3 * delay, 0.0, 1.25);
            let way = Vec2::from_angle(TAU * index as f32 / SWARM as f32 + 2.2 * flown);
            let start = board.center() + self.feat.origin * self.layout.cell * (1.0 - flown);
            let center = start + way * flown * (0.7 + 0.4 * pace) * board.width();
            let side = (0.12 + 0.06 * size) * board.width() * Track::LINGER.at(flown);
            let picture = art::HEX_BEE.cycled(f64::from(9.0 * age + pace));
            ui.canvas.picture(picture, Rect::square(center, side)).flipped(way.y > 0.0);
        }
    }
}
