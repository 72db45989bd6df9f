//! The caves, and the empty board.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::layout::{Layout, RIM};
use super::palette::{CaveColors, palette};
use super::stage::{Landmark, Stage};
use crate::rules::gems::{Board, Cells, Spot};
use crate::scene::atlas::{self as art, Shape};
use crate::scene::{Canvas, Color, Paint, Rect};
use crate::views::common::scatter;

/// How far down the screen the lake begins.
const SHORE: f32 = 0.8;

pub fn draw(stage: Stage, canvas: &mut Canvas) {
    let screen = canvas.screen();
    let colors = palette(canvas.theme).cave_of(stage);
    let unit = 0.75 * screen.size().element_product().sqrt();
    let mut painter = CavePainter { canvas, colors, screen, unit };
    painter.draw_depths();
    painter.draw_landmarks(stage.cave().landmark);
    painter.draw_lake();
    painter.draw_glow_worms();
    painter.draw_walls();
    painter.draw_ground();
}

/// One crystal, which leans clockwise from its foot by `lean` radians.
pub fn draw_crystal(foot: Vec2, length: f32, lean: f32, tint: Paint, canvas: &mut Canvas) {
    let center = foot + Vec2::from_angle(lean).rotate(vec2(0.0, -length / 2.0));
    let place = Rect::around(center, vec2(0.9 * art::GEMS_CRYSTAL.aspect(), 1.0) * length);
    let brightness = f32::from(tint.top.0[..3].iter().copied().max().unwrap_or(0)) / 255.0;
    canvas.tinted(art::GEMS_CRYSTAL, place, tint).turned(lean);
    canvas.tinted(art::GEMS_CRYSTAL_LIGHT, place, Color::WHITE.faded(brightness.powi(4))).turned(lean);
}

struct CavePainter<'a> {
    canvas: &'a mut Canvas,
    colors: &'static CaveColors,
    screen: Rect,
    /// Sizes are fractions of this, which suits both ways up.
    unit: f32,
}

impl CavePainter<'_> {
    /// Rock is paler the further away it is. `distance` is from 0 to 1.
    fn rock(&self, distance: f32) -> Paint {
        let CaveColors { air, glow, .. } = *self.colors;
        let color = air.bottom.mix(air.top.mix(glow, 0.3), distance);
        color.to(color.mix(air.bottom, 0.25))
    }

    fn draw_depths(&mut self) {
        let Self { screen, colors, unit, .. } = *self;
        self.canvas.fill(screen, colors.air);
        for (across, down) in [(0.14, 0.55), (0.86, 0.55), (0.5, 0.26), (0.5, SHORE)] {
            self.draw_glow(screen.at(across, down), 0.75 * unit, colors.glow.faded(0.55));
        }
        for across in [0.24, 0.79] {
            let size = vec2((0.3 * unit).min(0.26 * screen.width()), SHORE * screen.height());
            let place = Rect::standing(screen.at(across, SHORE), size);
            self.canvas.shape(art::CAVE_PILLAR, place, self.rock(1.0)).flipped(across > 0.5);
        }
        let roof = 0.1 * screen.height();
        self.canvas.fill(Rect::new(0.0, 0.0, screen.width(), roof + 1.0), self.rock(0.7).top);
        self.draw_strip(art::CAVE_ROOF, roof, 0.34 * unit, 0.3, self.rock(0.7));
        self.draw_strip(art::CAVE_FLOOR, SHORE * screen.height() - 0.2 * unit, 0.2 * unit, 0.1, self.rock(0.8));
    }

    fn draw_landmarks(&mut self, landmark: Landmark) {
        let Self { screen, colors, unit, .. } = *self;
        for (across, size) in [(0.12, 0.52), (0.88, 0.6)] {
            let foot = screen.at(across, SHORE + 0.01);
            match landmark {
                Landmark::Crystals => {
                    let tint = colors.glow.mix(colors.air.top, 0.1).to(colors.air.top);
                    self.draw_cluster(foot, size * unit, 0.5 - across, tint);
                }
                Landmark::Falls => self.draw_fall(foot, 0.22 * size * unit),
                Landmark::Mushrooms => self.draw_mushrooms(foot, 0.62 * size * unit, colors.light.to(colors.glow)),
            }
        }
    }

    fn draw_fall(&mut self, foot: Vec2, width: f32) {
        let CaveColors { glow, light, .. } = *self.colors;
        let fall = Rect::standing(foot, vec2(width, foot.y));
        self.canvas.blur(fall, 0.0, width, glow.faded(0.7));
        self.canvas.panel(fall, 0.0, glow.to(glow.mix(light, 0.6)));
        for index in 0..30 {
            let [across, _, length] = scatter(index);
            let from = fall.at(0.08 + 0.84 * across, index as f32 / 34.0);
            self.canvas.line(from, from + vec2(0.0, (0.04 + 0.1 * length) * foot.y), 0.07 * width, light.faded(0.7));
        }
        self.draw_glow(foot, 1.6 * width, light.faded(0.7));
        for (rise, color) in [(0.2, glow.mix(light, 0.8)), (0.08, light.mix(Color::WHITE, 0.6))] {
            for index in 0..7 {
                let across = index as f32 / 3.0 - 1.0;
                let radius = (0.26 - 0.1 * across.abs() + 0.06 * scatter(index)[2]) * width;
                self.canvas.disc(foot + vec2(0.7 * across * width, -rise * width - 0.3 * radius), radius, color);
            }
        }
    }

    fn draw_lake(&mut self) {
        let Self { screen, colors, unit, .. } = *self;
        let lake = Rect { min: screen.at(0.0, SHORE), ..screen };
        self.canvas.fill(lake, colors.glow.mix(colors.air.top, 0.25).to(colors.air.bottom));
        self.canvas.fill(Rect::around(lake.at(0.5, 0.0), vec2(lake.width(), 0.004 * unit)), colors.light.faded(0.6));
        for [across, down, length] in (0..26).map(scatter) {
            let middle = lake.at(across, 0.08 + 0.55 * down);
            let half = vec2((0.015 + 0.04 * length) * unit, 0.0);
            self.canvas.line(middle - half, middle + half, 0.005 * unit, colors.light.faded(0.45 - 0.3 * down));
        }
    }

    /// Beads of light on threads that hang from the roof.
    fn draw_glow_worms(&mut self) {
        let Self { screen, colors, unit, .. } = *self;
        for index in 0..22 {
            let [length, _, size] = scatter(index);
            let end = screen.at((index as f32 + size) / 22.0, 0.14 + 0.2 * length);
            self.canvas.line(vec2(end.x, 0.0), end, 0.002 * unit, colors.light.faded(0.22));
            self.draw_glow(end, 0.035 * unit, colors.light.faded(0.4));
            self.canvas.disc(end, (0.003 + 0.003 * size) * unit, colors.light);
        }
    }

    fn draw_walls(&mut self) {
        let Self { screen, colors, unit, .. } = *self;
        self.draw_strip(art::CAVE_ROOF, 0.0, 0.24 * unit, 0.7, self.rock(0.1));
        let count = (screen.height() / (0.085 * unit)) as u32;
        for (side, inward) in [(0.0, 1.0), (1.0, -1.0)] {
            let crystals = colors.crystals[side as usize];
            let sprout = screen.at(side, 0.27 + 0.02 * side);
            self.draw_cluster(sprout, 0.17 * unit, inward * 1.15, crystals);
            self.draw_cluster(screen.at(0.5 - 0.36 * inward, 0.0), 0.2 * unit, PI - 0.2 * inward, crystals);
            for index in 0..=count {
                let [jut, turn, size] = scatter(index + 40 * side as u32);
                let down = index as f32 / count as f32;
                // The walls close in towards the roof and the floor.
                let reach = 0.1 * (2.0 * down - 1.0).powi(4) + 0.03 * jut - 0.055;
                let center = screen.at(side, down) + vec2(inward * reach * unit, 0.0);
                self.draw_rock(center, (0.14 + 0.05 * size) * unit, turn - 0.5);
            }
        }
    }

    fn draw_ground(&mut self) {
        let Self { screen, colors, unit, .. } = *self;
        self.draw_strip(art::CAVE_FLOOR, screen.height() - 0.17 * unit, 0.17 * unit, 0.55, self.rock(0.1));
        for (across, size, tint) in [(0.05, 0.27, colors.crystals[0]), (0.96, 0.23, colors.crystals[1])] {
            self.draw_cluster(screen.at(across, 0.99), size * unit, 0.2 * (0.5 - across), tint);
        }
        self.draw_mushrooms(screen.at(0.18, 0.98), 0.09 * unit, palette(self.canvas.theme).mushroom);
        let count = (screen.width() / (0.11 * unit)) as u32;
        for index in 0..=count {
            let [_, turn, size] = scatter(index);
            let center = screen.at(index as f32 / count as f32, 1.0);
            self.draw_rock(center, (0.07 + 0.05 * size) * unit, 0.6 * turn - 0.3);
        }
    }

    fn draw_rock(&mut self, center: Vec2, height: f32, angle: f32) {
        let place = Rect::around(center, vec2(art::GEMS_ROCK.aspect(), 1.0) * height);
        self.canvas.tinted(art::GEMS_ROCK, place, self.rock(1.0)).turned(angle);
    }

    fn draw_cluster(&mut self, foot: Vec2, length: f32, lean: f32, tint: Paint) {
        let upward = Vec2::from_angle(lean).rotate(Vec2::NEG_Y);
        self.draw_glow(foot + 0.5 * length * upward, length, tint.top.faded(0.3));
        for (splay, size) in [(-0.85, 0.5), (0.8, 0.45), (-0.42, 0.75), (0.4, 0.68), (0.0, 1.0)] {
            draw_crystal(foot + upward.perp() * 0.16 * splay * length, size * length, lean + splay, tint, self.canvas);
        }
    }

    fn draw_mushrooms(&mut self, foot: Vec2, height: f32, paint: Paint) {
        self.draw_glow(foot - vec2(0.0, height / 2.0), 1.3 * height, paint.top.faded(0.25));
        let inward = (self.screen.center().x - foot.x).signum();
        for (across, size, lean) in [(0.0, 1.0, -0.05), (0.3, 0.48, 0.2), (-0.26, 0.36, -0.25)] {
            let stem = foot + vec2(inward * across, 0.03) * height;
            let place = Rect::standing(stem, Vec2::splat(size * height));
            self.canvas.tinted(art::GEMS_TOADSTOOL, place, paint).turned(inward * lean);
        }
    }

    /// Repeats a shape across the screen, starting `shift` of its widths off the left edge.
    fn draw_strip(&mut self, shape: Shape, top: f32, height: f32, shift: f32, paint: Paint) {
        let width = shape.aspect() * height;
        for tile in 0..=(self.screen.width() / width + shift) as u32 {
            self.canvas.shape(shape, Rect::new((tile as f32 - shift) * width, top, width, height), paint);
        }
    }

    fn draw_glow(&mut self, center: Vec2, radius: f32, color: Color) {
        self.canvas.blur(Rect::square(center, radius), radius / 2.0, radius / 2.0, color);
    }
}

/// The layers under the cells are outlines, which cost far fewer pixels.
pub fn draw_frame(board: &Board, stage: Stage, layout: &Layout, canvas: &mut Canvas) {
    let CaveColors { air, glow, light, .. } = *palette(canvas.theme).cave_of(stage);
    let cell = layout.cell;
    let rims = [(0.07, RIM, air.bottom), (0.0, RIM, light.mix(glow, 0.3)), (0.015, 0.8 * RIM, glow)];
    for (drop, width, color) in rims {
        // The next layer covers these everywhere but at the edge.
        for [first, last] in rectangles(board.open) {
            let place = layout.cell_at(first).joined(layout.cell_at(last)).inset(-width * cell).moved(0.0, drop * cell);
            canvas.outline(place, width * cell, (width + drop) * cell + 1.0, color);
        }
    }
    // The cells take only a little of the cave's colour, so that gems of that colour still stand out.
    let dark = palette(canvas.theme).board.mix(air.bottom, 0.5);
    let grown = 0.3 * RIM * cell;
    for spot in board.open.spots() {
        canvas.outline(layout.cell_at(spot).inset(-grown), grown, grown + 0.06 * cell + 1.5, dark);
    }
    for spot in board.open.spots() {
        let color = dark.mix(glow, if (spot.x + spot.y) % 2 == 0 { 0.2 } else { 0.11 });
        canvas.panel(layout.cell_at(spot).inset(0.015 * cell), 0.12 * cell, color);
    }
}

/// Cuts cells into a few rectangles, and gives two opposite corners of each.
fn rectangles(mut left: Cells) -> impl Iterator<Item = [Spot; 2]> {
    std::iter::from_fn(move || {
        let first = left.spots().next()?;
        let mut last = first;
        while left.has(last.moved(1, 0)) {
            last = last.moved(1, 0);
        }
        while (first.x..=last.x).all(|x| left.has(Spot::new(x, last.y + 1))) {
            last = last.moved(0, 1);
        }
        left = left - Cells::between(first, last);
        Some([first, last])
    })
}
