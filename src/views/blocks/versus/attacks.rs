//! An attack is a shooting star, from the rows that were cleared to the meter that it fills or drains.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::Side;
use crate::scene::tween::{Ease, span};
use crate::scene::{Rect, TextStyle};
use crate::ui::Ui;
use crate::ui::format::number;
use crate::views::blocks::layout::Layout;
use crate::views::blocks::palette::palette;
use crate::views::blocks::sky;

const FLIGHT_SECONDS: f32 = 0.42;
const IMPACT_SECONDS: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct Flight {
    pub from: Side,
    /// The same as `from` for rows that cancel.
    pub to: Side,
    pub rows: u32,
    /// The heights that it leaves the well at and meets the meter at, in rows.
    pub heights: [f32; 2],
    /// On the effects' clock.
    pub since: f64,
}

impl Flight {
    pub fn cancels(&self) -> bool {
        self.from == self.to
    }

    fn has_landed(&self, now: f64) -> bool {
        now - self.since >= FLIGHT_SECONDS.into()
    }
}

#[derive(Default)]
pub struct Flights(ArrayVec<Flight, 8>);

impl Flights {
    pub fn launch(&mut self, flight: Flight) {
        if flight.rows > 0 {
            _ = self.0.try_push(flight);
        }
    }

    pub fn landed_between(&self, before: f64, now: f64) -> impl Iterator<Item = Flight> {
        self.0.iter().copied().filter(move |flight| flight.has_landed(now) && !flight.has_landed(before))
    }

    pub fn forget_ended(&mut self, now: f64) {
        self.0.retain(|flight| now - flight.since < (FLIGHT_SECONDS + IMPACT_SECONDS).into());
    }

    /// The rows on their way to a meter: those that fill it, and those that cancel.
    pub fn rows_bound_for(&self, side: Side, now: f64) -> [u32; 2] {
        let bound = || self.0.iter().filter(move |flight| flight.to == side && !flight.has_landed(now));
        [false, true]
            .map(|cancels| bound().filter(|flight| flight.cancels() == cancels).map(|flight| flight.rows).sum())
    }

    /// `wells` are the player's and the opponent's.
    pub fn draw(&self, now: f64, wells: [&Layout; 2], ui: &mut Ui) {
        let palette = palette(ui.theme());
        let unit = wells[0].cell;
        for flight in &self.0 {
            let [from, to] = [flight.from, flight.to].map(|side| wells[side as usize]);
            let start = vec2(from.board.center().x, from.board.max.y - flight.heights[0] * from.cell);
            let end = vec2(to.meter().center().x, to.board.max.y - flight.heights[1] * to.cell);
            let color = match flight.from {
                _ if flight.cancels() => palette.four_rows[0],
                Side::Player => palette.empty_well[0],
                Side::Opponent => ui.theme().danger,
            };
            let age = now - flight.since;
            let size = (0.1 + 0.018 * flight.rows.min(10) as f32) * unit.min(2.0 * from.cell.max(to.cell));
            if flight.has_landed(now) {
                let progress = ui.progress(age - f64::from(FLIGHT_SECONDS), IMPACT_SECONDS);
                let radius = (2.0 + 5.0 * Ease::OUT.at(progress)) * size;
                let ring = color.faded((1.0 - progress) * ui.motion());
                ui.canvas.outline(Rect::square(end, 2.0 * radius), radius, size, ring);
                continue;
            }
            let progress = ui.progress(age, FLIGHT_SECONDS);
            let on_the_way = |progress: f32| point_on_arc(start, end, Ease::IN_OUT.at(progress));
            let head = if ui.preferences.reduced_motion { end } else { on_the_way(progress) };
            if !ui.preferences.reduced_motion && progress > 0.02 {
                sky::draw_meteor(head, on_the_way(span(progress, 0.2, 1.2)), 1.4 * size, color, &mut ui.canvas);
            }
            let side = (5.0 * size).max(16.0);
            ui.canvas.disc(head, side / 2.0, color);
            let style = TextStyle::new((0.72 * side).floor(), ui.theme().shade);
            // The meter's node has the figure, and this one crosses other words.
            let was_described = std::mem::replace(&mut ui.canvas.tree.is_described, false);
            ui.canvas.text(&number(flight.rows.into()), Rect::square(head, side), style);
            ui.canvas.tree.is_described = was_described;
        }
    }
}

/// It is thrown, so it rises on the way.
fn point_on_arc(start: Vec2, end: Vec2, along: f32) -> Vec2 {
    start.lerp(end, along) - Vec2::Y * start.distance(end) * along * (1.0 - along)
}
