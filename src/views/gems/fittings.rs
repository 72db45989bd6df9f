//! Draws what stands on the board's rim: exits, portals, dispensers, and the moth that shows that squares match.

use glam::{Vec2, vec2};

use super::animation::AnimationKind;
use super::palette::palette;
use super::{GemsView, gem};
use crate::rules::gems::{Board, Dispenser, Gem, Spot};
use crate::scene::tween::Track;
use crate::scene::{Color, Rect, TextStyle, atlas as art};
use crate::ui::Ui;
use crate::ui::format::number;

/// Heights, in cells.
const DISPENSER_HEIGHT: f32 = 0.75;
const GATE_HEIGHT: f32 = 0.5;
/// How far a gate or an exit reaches beyond its cell.
const GATE_REACH: f32 = 0.45;
const PERCHED_MOTH: f32 = 0.56;

/// The cells of room that a board's fittings need above it and below it.
pub fn room_for(board: &Board) -> [f32; 2] {
    let above = if board.dispensers().next().is_some() {
        DISPENSER_HEIGHT
    } else if board.matches_squares {
        PERCHED_MOTH
    } else if board.has_portals() {
        GATE_REACH
    } else {
        0.0
    };
    [above, if board.has_portals() || board.has_exits() { GATE_REACH } else { 0.0 }]
}

/// Portals are numbered from 1, by the columns that they lead from.
pub fn portal_number(board: &Board, from: i8) -> usize {
    (0..=from).filter(|x| board.column(*x).leads_to.is_some()).count()
}

/// The cell over which the moth rests: the highest and leftmost that has room.
pub fn perch(board: &Board) -> Option<Spot> {
    let is_taken = |spot: &Spot| board.column(spot.x).fed_by.is_some() || board.column(spot.x).dispenser.is_some();
    let tops = (0..board.width).filter_map(|x| board.top(x)).filter(|_| board.matches_squares);
    tops.min_by_key(|spot| (is_taken(spot), -spot.y))
}

impl GemsView {
    pub(super) fn draw_fittings(&self, ui: &mut Ui) {
        let board = &self.animations.current().board;
        let cell = self.layout.cell;
        for x in 0..board.width {
            let (Some(foot), Some(top)) = (board.foot(x), board.top(x)) else { continue };
            let column = board.column(x);
            let gate = vec2(1.0, GATE_HEIGHT) * cell;
            let below = Rect::standing(self.layout.cell_at(foot).at(0.5, 1.0 + GATE_REACH), gate);
            let above = Rect::standing(self.layout.cell_at(top).at(0.5, GATE_HEIGHT - GATE_REACH), gate);
            if column.has_exit {
                ui.canvas.picture(art::GEMS_EXIT, below.scaled(0.9));
            }
            if let Some(to) = column.leads_to {
                self.draw_portal(below, x, to, ui);
            }
            if let Some(from) = column.fed_by {
                self.draw_portal(above, from, x, ui);
            }
            if let Some(dispenser) = column.dispenser {
                let place = Rect::standing(self.layout.cell_at(top).at(0.5, 0.0), vec2(1.0, DISPENSER_HEIGHT) * cell);
                self.draw_dispenser(place, x, dispenser, ui);
            }
        }
        if let Some(spot) = perch(board) {
            let place =
                Rect::standing(self.layout.cell_at(spot).at(0.5, -0.02), Vec2::splat(0.95 * PERCHED_MOTH * cell));
            ui.canvas.blur(place, cell, 0.12 * cell, palette(ui.theme()).board);
            ui.canvas.picture(art::GEMS_MOTH, place).turned(-0.2);
        }
    }

    /// Both ends flare while gems go through.
    fn draw_portal(&self, place: Rect, from: i8, to: i8, ui: &mut Ui) {
        let board = &self.animations.current().board;
        let count = portal_number(board, from);
        let rainbow = palette(ui.theme()).rainbow();
        let color = rainbow[(count + 3) % rainbow.len()].mix(Color::WHITE, 0.45);
        let flare = match self.animations.playing() {
            Some((animation, progress)) if animation.kind.pours_into(to, board) => Track::PULSE.at(progress),
            _ => 0.0,
        };
        ui.canvas.tinted(art::GEMS_PORTAL, place.scaled(1.0 + 0.15 * flare * ui.motion()), color).whitened(0.5 * flare);
        ui.canvas.disc(place.center(), 0.36 * place.height(), palette(ui.theme()).board);
        ui.canvas.text(&number(count as u64), place, TextStyle::new(0.66 * place.height(), ui.theme().light));
    }

    /// While it waits, its gift is dim, and a lamp is lit for each swap to go.
    fn draw_dispenser(&self, place: Rect, x: i8, dispenser: Dispenser, ui: &mut Ui) {
        let had = self.animations.shown.board.column(x).dispenser.map_or(0, |before| before.left);
        let giving = self.animations.playing().filter(|_| had > dispenser.left);
        let kick = giving.map_or(0.0, |(_, progress)| Track::SQUASH.at(progress)) * ui.motion();
        let place = Rect::standing(place.at(0.5, 1.0), place.size() * vec2(1.0 + 0.1 * kick, 1.0 - 0.2 * kick));
        let shade = if dispenser.left == 0 { Color::WHITE.mix(ui.theme().shade, 0.6) } else { Color::WHITE };
        ui.canvas.tinted(art::GEMS_DISPENSER, place, shade);
        if dispenser.left == 0 {
            return;
        }
        let window = Rect::square(place.at(0.344, 0.4375), 0.44 * place.width());
        let gift = dispenser.gives.power().map_or(dispenser.gives, |power| Gem::Colored(gem::WHITE, power));
        let saved = ui.canvas.shifted(Vec2::ZERO, if dispenser.is_ready() { 1.0 } else { 0.35 });
        gem::draw_at_rest(&mut ui.canvas, gift, window);
        ui.canvas.restore(saved);
        let style = TextStyle::new(0.3 * place.width(), ui.theme().light);
        let lamp_gap = (0.9 / f32::from(dispenser.every)).min(0.18);
        for index in 0..dispenser.wait {
            let lamp = place.at(0.5 + (f32::from(index) - f32::from(dispenser.wait - 1) / 2.0) * lamp_gap, 0.06);
            ui.canvas.disc(lamp, 0.085 * place.width(), ui.theme().shade);
            ui.canvas.disc(lamp, 0.055 * place.width(), ui.theme().light);
        }
        let plate = Rect::square(place.at(0.766, 0.4375), 0.34 * place.width());
        ui.canvas.text(&number(dispenser.left.into()), plate, style);
    }
}

impl AnimationKind {
    /// Whether gems come into a column from above.
    pub(super) fn pours_into(&self, x: i8, board: &Board) -> bool {
        matches!(self, Self::Fall(drops) if board.cells_in_column(x).any(|spot| drops[spot] > 0))
    }
}
