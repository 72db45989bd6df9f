//! Draws the board's contents and the panel.

use glam::vec2;

use super::gem::{self, Pose};
use super::motion::{self, Motion};
use super::{GemsView, flourish};
use crate::rules::gems::{Cells, Gem, Gems, Goal, Spot, TIME_MS};
use crate::rules::{Rules, Status};
use crate::scene::tween::Track;
use crate::scene::{Color, Rect, atlas as art};
use crate::ui::format::{clock, number};
use crate::ui::theme::{self, DANGER, GOLD, GREEN, PAPER};
use crate::ui::{Cursor, Device, Regions, Ui};
use crate::views::stats;

const GLINT_AFTER: f64 = 5.0;
const GLINT_SECONDS: f32 = 1.4;
const GLINTS: f32 = 3.0;
pub const LAST_SECONDS_MS: u32 = 10_000;

impl GemsView {
    pub(super) fn draw_board(&self, gems: &Gems, ui: &mut Ui) {
        let (slab, board) = (&self.slab, &self.reel.shown.board);
        let at_hand = self.seen && !ui.controls.inert && gems.status() == Status::Playing;
        let saved = ui.canvas.shifted(flourish::jolt(&self.reel) * slab.cell * ui.motion(), 1.0);
        for spot in board.open.spots() {
            let ice = [None, Some(art::GEMS_ICE_1), Some(art::GEMS_ICE_2)][usize::from(self.ice_at(spot))];
            ice.into_iter().for_each(|ice| _ = ui.canvas.picture(ice, slab.square(spot)));
        }
        let (glinting, glint) = if at_hand { self.glint(ui) } else { Default::default() };
        if at_hand {
            self.draw_aim(ui);
        }
        let pulse = if board.holding(Gem::is_special).is_empty() { 1.0 } else { ui.pulse(1.1) };
        let (pull, held) = (self.hand.pull(board).filter(|_| at_hand), self.hand.held().filter(|_| at_hand));
        let in_front = match self.reel.beat().map(|(beat, _)| &beat.motion) {
            Some(Motion::Swap([from, _], _) | Motion::Refusal([from, _], _)) => Some(*from),
            _ => held,
        };
        for spot in board.open.spots().filter(|spot| Some(*spot) != in_front).chain(in_front) {
            motion::place(&self.reel, spot, ui.motion(), |gem, at, pose| {
                let (at, mut pose) =
                    pull.map_or((at, pose), |(pair, amount)| motion::swapping(spot, pair, amount, board));
                if held == Some(spot) {
                    pose.zoom = pose.zoom.max(1.1);
                } else if glinting.has(spot) {
                    pose = Pose { zoom: 1.0 + 0.1 * glint, whiteness: 0.45 * glint, ..pose };
                }
                let shake = self
                    .hand
                    .refused
                    .filter(|(refused, _)| *refused == spot)
                    .map_or(0.0, |(_, since)| ui.shake(ui.time - since));
                gem::draw(
                    &mut ui.canvas,
                    gem,
                    Rect::square(slab.point(at + vec2(0.08 * shake, 0.0)), slab.cell),
                    pose,
                    pulse,
                );
            });
        }
        for spot in glinting.spots() {
            let star = Rect::square(slab.square(spot).at(0.3, 0.28), 0.7 * glint * slab.cell);
            ui.canvas.shape(art::ICONS_SPARKLE, star, Color::WHITE);
        }
        flourish::draw(&self.reel, slab, ui);
        ui.canvas.restore(saved);
    }

    /// Ice cracks when its own cell is hit.
    fn ice_at(&self, spot: Spot) -> u8 {
        let whole = self.reel.beat().is_some_and(|(beat, progress)| {
            matches!(&beat.motion, Motion::Clear(clearing) if progress * beat.seconds < clearing.hits[spot])
        });
        if whole { &self.reel.shown } else { self.reel.current() }.board.ice[spot]
    }

    /// The swap that glints after some idle seconds, and how brightly. It is any legal one, not the best.
    fn glint(&self, ui: &mut Ui) -> (Cells, f32) {
        let idle = ui.time - ui.last_input.max(self.settled_at) - GLINT_AFTER;
        if !ui.glints || self.hand.held().is_some() {
            return Default::default();
        } else if idle < 0.0 {
            ui.canvas.wake_in(-idle);
            return Default::default();
        }
        let brightness = Track::PULSE.at((GLINTS * ui.progress(idle, GLINTS * GLINT_SECONDS)).fract());
        (self.reel.shown.board.swaps().take(1).flatten().collect(), brightness)
    }

    fn draw_aim(&self, ui: &mut Ui) {
        let (slab, board, hand) = (&self.slab, &self.reel.shown.board, &self.hand);
        let radius = 0.16 * slab.cell;
        for spot in self.preview.iter().flat_map(|(_, cells)| cells.spots()) {
            let square = slab.square(spot).inset(0.02 * slab.cell);
            ui.canvas.panel(square, radius, Color::hex(0xb9a6ff).faded(0.55));
            ui.canvas.outline(square, radius, 0.04 * slab.cell, PAPER);
        }
        if let Some(spot) = hand.hover.filter(|spot| ui.device == Device::Mouse && board.is_movable(*spot)) {
            ui.canvas.panel(slab.square(spot), radius, PAPER.faded(0.14));
            ui.cursor = Cursor::Grab;
        }
        if let Some(spot) = hand.chosen {
            ui.canvas.panel(slab.square(spot), radius, PAPER.faded(0.25));
            ui.canvas.outline(slab.square(spot), radius, 0.07 * slab.cell, GOLD);
        } else if let Some(spot) = hand.cursor(board).filter(|_| ui.device == Device::Keyboard) {
            ui.canvas.outline(slab.square(spot), radius, 0.07 * slab.cell, PAPER);
        }
    }

    pub(super) fn draw_panel(&self, gems: &Gems, regions: &Regions, ui: &mut Ui) {
        let state = self.reel.current();
        let first = match (gems.time_left_ms, state.swaps_left) {
            (Some(left), _) => ("time", clock(left.next_multiple_of(1000).into(), 0)),
            (_, Some(left)) => ("gems-swaps-left", number(left.into())),
            _ => ("moves", number(gems.turns() as u64)),
        };
        if let Some(left) = gems.time_left_ms {
            let half = vec2(0.48 * self.slab.grid.width() * left as f32 / TIME_MS as f32, 0.0);
            let middle = self.slab.grid.at(0.5, 1.0) + vec2(0.0, 0.09 * self.slab.cell);
            let color = if left <= LAST_SECONDS_MS { DANGER } else { GOLD };
            ui.canvas.line(middle - half, middle + half, 0.13 * self.slab.cell, color);
        }
        if !state.goals.are_set() {
            let [_, cascade, specials] = self.tally;
            return stats::draw(&[first, cascade, specials], regions, ui);
        }
        let mut places = stats::card(1 + state.goals_left().count(), regions, ui);
        stats::write(places.next().unwrap_or_default(), &first, regions, ui);
        for (place, (goal, left)) in places.zip(state.goals_left()) {
            draw_goal(place, goal, left, ui);
        }
    }
}

fn draw_goal(place: Rect, goal: Goal, left: u64, ui: &mut Ui) {
    let caption = ui.translate(match goal {
        Goal::Score => "gems-goal-score",
        Goal::Color(_) => "gems-goal-color",
        Goal::Ice => "gems-goal-ice",
        Goal::Stones => "gems-goal-stones",
    });
    let (figure, style, side) = (number(left), theme::ink(21.0), 27.0);
    let mut place = place.at_most(place.width() - 4.0, 16.0 + side);
    ui.canvas.text(&caption, place.cut_top(16.0), theme::soft(13.0));
    let mut room = place.at_most(side + 4.0 + style.width_of(&figure).max(22.0), side);
    let icon = room.cut_left(side);
    match goal {
        Goal::Color(color) => gem::draw(&mut ui.canvas, Gem::plain(color), icon, Pose::default(), 1.0),
        Goal::Stones => gem::draw(&mut ui.canvas, Gem::Stone, icon, Pose::default(), 1.0),
        Goal::Ice => {
            ui.canvas.panel(icon.inset(2.0), 6.0, Color::hex(0x3a4fa0));
            ui.canvas.picture(art::GEMS_ICE_2, icon.inset(2.0));
        }
        Goal::Score => _ = ui.canvas.shape(art::ICONS_TROPHY, icon.inset(3.0), theme::RUST),
    }
    if left == 0 {
        ui.canvas.shape(art::ICONS_CHECK, Rect::square(room.center(), 24.0), GREEN);
    } else {
        ui.canvas.text(&figure, room, style);
    }
}
