//! What the large animal does in each skill's scene.

use std::f32::consts::PI;

use glam::{FloatExt, Vec2, vec2};

use super::palette::palette;
use crate::rules::herd::{Kind, WIDTH};
use crate::scene::atlas::{self as art, Picture};
use crate::scene::tween::{Ease, Track, span};
use crate::scene::{Color, Rect};
use crate::ui::Ui;
use crate::views::common::scatter;

pub struct Act {
    /// Gathered in its first frame, and at full stretch in its second.
    pub picture: Picture,
    /// Where the animal wound up.
    pub star: Rect,
    pub pen: Rect,
    pub cell: f32,
    pub progress: f32,
}

impl Act {
    pub fn draw(&self, skill: Kind, ui: &mut Ui) {
        match skill {
            Kind::Ostrich => self.dash(ui),
            Kind::Zebra => self.stretch(ui),
            Kind::Deer => self.leap_apart(ui),
            Kind::Elephant => self.spray(ui),
            Kind::Lion => self.pounce(ui),
            _ => self.breathe_frost(ui),
        }
    }

    /// How far the animal can go to either side and stay in the pen.
    fn leeway(&self) -> f32 {
        (self.pen.width() - 0.75 * self.star.width()) / 2.0
    }

    /// The ostrich backs up, and then sprints across, laying as it goes.
    fn dash(&self, ui: &mut Ui) {
        const PATH: Track = Track(&[(0.0, 0.0), (0.14, -1.0), (0.85, 1.0)], Ease::IN_OUT);
        let body = self.star.moved(PATH.at(self.progress) * self.leeway(), 0.0);
        for [length, down, _] in (1..9).map(scatter) {
            let end = body.at(0.3, 0.15 + 0.6 * down);
            let start = vec2(end.x.lerp(self.pen.min.x, 0.4 + 0.55 * length), end.y);
            ui.canvas.line(start, end, 0.08 * self.cell, Color::WHITE.faded(0.7 * span(self.progress, 0.15, 0.3)));
        }
        for index in 0..5u8 {
            let laid = 0.2 + 0.1 * f32::from(index);
            let age = span(self.progress, laid, laid + 0.3);
            let ground = vec2(self.pen.at(0.09 + 0.135 * f32::from(index), 0.0).x, self.star.max.y);
            let foot = ground - vec2(0.0, 0.3 * self.star.height() * (PI * age).sin());
            let egg = Rect::standing(foot, Vec2::splat(0.34 * self.star.height() * Ease::OVERSHOOT.at(2.0 * age)));
            ui.canvas.picture(art::EGG_SHORT, egg).turned(0.6 * (1.0 - age));
        }
        ui.canvas.picture(self.picture.cycled((4.0 * self.progress).into()), body).turned(0.12);
    }

    /// The zebra's middle is pulled out across the pen, and stripes fly out both ways.
    fn stretch(&self, ui: &mut Ui) {
        const STRIPS: u16 = 14;
        const BELLY: u16 = 5;
        let reach = Ease::OVERSHOOT.at(span(self.progress, 0.0, 0.55));
        let colors = palette(ui.theme()).stripes;
        for index in 0..7u8 {
            let along = span(self.progress, 0.08 * f32::from(index), 0.08 * f32::from(index) + 0.5);
            let size = self.star.height() * (0.7 + 0.6 * along) * span(along, 0.0, 0.1) * span(along, 1.0, 0.85);
            for side in [-1.0, 1.0] {
                let middle = self.star.center() + vec2(side * 0.38 * self.pen.width() * along, 0.0);
                let stripe = Rect::around(middle, vec2(0.4, 1.0) * size);
                ui.canvas.shape(art::ICONS_NEXT, stripe, colors[usize::from(index % 2)]).flipped(side < 0.0);
            }
        }
        let extra = (self.pen.width() - self.star.width()).min(0.7 * self.star.width()) * reach;
        let mut body = self.star.inset_by(-extra / 2.0, 0.0);
        for strip in 0..STRIPS {
            let width =
                self.star.width() / f32::from(STRIPS) + if strip.abs_diff(BELLY) <= 1 { extra / 3.0 } else { 0.0 };
            ui.canvas.picture(self.picture.frame(1).slice(strip, STRIPS), body.cut_left(width));
        }
    }

    /// The deer becomes two, which leap opposite ways and trail leaves.
    fn leap_apart(&self, ui: &mut Ui) {
        let leaves = palette(ui.theme()).leaves;
        let flight = Ease::OUT.at(0.8 * self.progress);
        self.draw_rings(self.star.center(), leaves[0], ui);
        for side in [-1.0, 1.0] {
            let arc = |along: f32| {
                let rise = 0.2 * self.star.height() * (PI * along).sin();
                self.star.center() + vec2(side * 0.26 * self.pen.width() * along, -rise)
            };
            for (index, [along, down, turn]) in (0..14).map(scatter).enumerate() {
                let age = span(flight, 0.8 * along, 1.0);
                let place = arc(along) + vec2(0.0, (0.1 + 0.5 * down) * age * self.star.height());
                let leaf = Rect::square(place, 0.6 * self.cell * span(age, 0.0, 0.2));
                ui.canvas.shape(art::ICONS_LEAF, leaf, leaves[index % 2]).turned(6.0 * turn + 3.0 * age);
            }
            let body = Rect::around(arc(flight), self.star.size() * 1.0.lerp(0.68, flight));
            ui.canvas.picture(self.picture.frame(1), body).flipped(side < 0.0).turned(side * (0.7 * flight - 0.55));
        }
    }

    /// The elephant empties itself in a fountain, which rains on the pen.
    fn spray(&self, ui: &mut Ui) {
        const SIZE: Track = Track(&[(0.0, 1.0), (0.14, 1.15), (0.7, 0.45), (0.82, 0.52)], Ease::IN_OUT);
        let colors = palette(ui.theme()).spray;
        let body_at = |progress| Rect::standing(self.star.at(0.5, 1.0), self.star.size() * SIZE.at(progress));
        self.draw_rings(self.star.at(0.5, 0.7), colors[0], ui);
        ui.canvas.picture(self.picture.frame(1), body_at(self.progress));
        for (index, [across, delay, size]) in (0..72).map(scatter).enumerate() {
            let trunk = body_at(0.5 * delay).at(0.9, 0.42);
            let landing = self.pen.at(0.04 + 0.92 * across, 0.97);
            let peak = trunk.y - 1.8 * (trunk.y - self.star.min.y) - 0.35 * (landing.y - trunk.y);
            let bend = vec2(trunk.x.lerp(landing.x, 0.3), peak);
            let path = |along: f32| trunk.lerp(bend, along).lerp(bend.lerp(landing, along), along);
            let along = span(self.progress, 0.5 * delay, 0.5 * delay + 0.6);
            if along > 0.0 && along < 1.0 {
                ui.canvas.line(
                    path((along - 0.03).max(0.0)),
                    path(along),
                    (0.16 + 0.2 * size) * self.cell,
                    colors[index % 2],
                );
            }
        }
    }

    /// The lion roars and springs at the player, and its claws rake the pen.
    fn pounce(&self, ui: &mut Ui) {
        let palette = palette(ui.theme());
        let spring = Ease::OVERSHOOT.at(span(self.progress, 0.0, 0.35));
        let body = self.star.scaled(1.0 + 0.18 * spring).moved(-0.3 * self.cell * spring, 0.4 * self.cell * spring);
        self.draw_rings(self.star.at(0.68, 0.45), palette.spotlight(Kind::Lion), ui);
        for claw in 0..3u8 {
            let delay = 0.15 + 0.06 * f32::from(claw);
            let swipe = Ease::OUT.at(span(self.progress, delay, delay + 0.22));
            let start = self.pen.at(0.62 + 0.15 * f32::from(claw), 0.3 + 0.06 * f32::from(claw));
            let end = start + self.pen.size() * vec2(-0.54, 0.52) * swipe;
            // A sparkle that is drawn long tapers to both ends, as a scratch does.
            for (width, color) in [(1.5, ui.theme().accent), (0.8, palette.claws[0])] {
                let scratch =
                    Rect::around(start.midpoint(end), vec2(1.2 * start.distance(end), width * self.cell * swipe));
                ui.canvas.shape(art::ICONS_SPARKLE, scratch, color).turned((end - start).to_angle());
            }
        }
        ui.canvas.picture(self.picture.frame(1), body).turned(0.1 * spring);
    }

    /// The bear blows a blizzard down the pen, and ice grows from the floor.
    fn breathe_frost(&self, ui: &mut Ui) {
        let flakes = palette(ui.theme()).flakes;
        let growth = Ease::OVERSHOOT.at(span(self.progress, 0.0, 0.4));
        ui.canvas.fill(self.pen, flakes[1].faded(0.0).to(flakes[1].faded(0.6 * growth)));
        self.draw_rings(self.star.at(0.72, 0.55), flakes[1], ui);
        for x in 1..WIDTH {
            let [height, delay, _] = scatter(x.into());
            let grown = Ease::OVERSHOOT.at(span(self.progress, 0.15 + 0.25 * delay, 0.45 + 0.25 * delay));
            let foot = self.pen.at(f32::from(x) / f32::from(WIDTH), 1.0);
            let size = vec2(1.8, 1.2 + 0.9 * height) * grown * self.cell;
            ui.canvas.picture(art::PEN_ICE, Rect::standing(foot, size)).flipped(x % 2 == 0);
        }
        let body = self.star.scaled(1.0 + 0.08 * growth);
        ui.canvas.picture(self.picture.frame(1), body);
        for (index, [across, delay, size]) in (0..44).map(scatter).enumerate() {
            let along = span(self.progress, 0.55 * delay, 0.55 * delay + 0.45);
            let place = body.at(0.76, 0.62).lerp(self.pen.at(0.06 + 0.88 * across, 0.92), along);
            let flake = Rect::square(place, (0.3 + 0.7 * size) * self.cell * (PI * along).sin().max(0.0));
            ui.canvas.shape(art::ICONS_SNOWFLAKE, flake, flakes[index % 2]).turned(4.0 * along);
        }
    }

    fn draw_rings(&self, center: Vec2, color: Color, ui: &mut Ui) {
        for delay in [0.0, 0.14, 0.28] {
            let age = span(self.progress, delay, delay + 0.5);
            let ring = Rect::square(center, 1.5 * self.star.height() * Ease::OUT.at(age));
            ui.canvas.outline(ring, ring.width() / 2.0, 0.25 * self.cell * (1.1 - age), color.faded(1.0 - age));
        }
    }
}
