//! The meadow in the morning. It comes into flower as the heap is cleared.

use glam::{Vec2, vec2};

use super::palette::palette;
use crate::rules::trio::Trio;
use crate::scene::atlas::{self as art, Picture};
use crate::scene::tween::{Ease, span};
use crate::scene::{Canvas, Color, Rect};
use crate::ui::Regions;
use crate::views::common::landscape::{self, Light};
use crate::views::common::scatter;

const LAST_STAGE: u64 = 3;
/// A heap of a few tiles is no long run.
const FEWEST_TRIPLES_A_STAGE: u64 = 4;
const FLOWERS_A_STAGE: u32 = 20;
const FLOWERS: [Picture; 5] =
    [art::MEADOW_DAISY, art::MEADOW_BUTTERCUP, art::MEADOW_COSMOS, art::MEADOW_CORNFLOWER, art::MEADOW_POPPY];
pub const BUTTERFLIES: [Picture; 2] = [art::MEADOW_AMBER_BUTTERFLY, art::MEADOW_AZURE_BUTTERFLY];

/// From 0, and one more for each quarter of the game's triples.
pub fn stage(triples: u64, trio: &Trio) -> u8 {
    let quarter = trio.kinds.len() as u64 / 3 / (LAST_STAGE + 1);
    (triples / quarter.max(FEWEST_TRIPLES_A_STAGE)).min(LAST_STAGE) as u8
}

pub struct Meadow {
    screen: Rect,
    horizon: f32,
    /// Where plants grow: below the feet of any trees.
    land: Rect,
    /// Where the rainbow stands. On a tall screen that is below the scoreboard.
    arch: Rect,
    /// Sizes are fractions of this, as the landscape's are.
    unit: f32,
}

impl Meadow {
    /// On a tall screen the heap lies on the grass, so that clearing it uncovers the flowers.
    pub fn new(regions: &Regions, canvas: &Canvas) -> Self {
        let screen = canvas.screen();
        let unit = screen.height().min(1.15 * screen.width());
        let horizon = if regions.wide { landscape::natural_horizon(screen) } else { regions.board.min.y + 0.1 * unit };
        let distance = if regions.wide { 0.25 } else { 0.13 };
        let land = Rect { min: vec2(0.0, horizon + distance * unit), ..screen };
        let sky = if regions.wide { 0.76 * horizon } else { horizon - regions.board.min.y + 60.0 };
        let height = sky.min(0.4 * screen.width());
        let arch = Rect::standing(vec2(screen.center().x, horizon + 0.02 * unit), vec2(2.3, 1.0) * height);
        Self { screen, horizon, land, arch, unit }
    }

    /// `stage` has a fraction while the meadow grows.
    pub fn draw(&self, stage: f32, canvas: &mut Canvas) {
        let noon = Light::of_home(canvas.theme);
        landscape::draw(canvas, &palette(canvas.theme).landscape.mix(noon, 0.22 * stage), self.horizon);
        self.draw_rainbow(span(stage, 2.0, 3.0), canvas);
        if self.land.height() > self.screen.height() / 3.0 {
            self.draw_clover(canvas);
        }
        self.draw_flowers(stage, canvas);
        self.draw_visitors(Ease::OVERSHOOT.at(stage - 1.0), canvas);
    }

    /// Where a plant stands, and its height, which grows with nearness.
    pub fn place(&self, index: u32) -> (Vec2, f32) {
        let [_, down, size] = scatter(index);
        // Steps of the golden ratio leave no clumps in a narrow strip of land.
        let across = (0.618_034 * index as f32).fract();
        let nearness = (self.land.at(0.0, down).y - self.horizon) / (self.screen.max.y - self.horizon);
        (self.land.at(across, down), (0.04 + 0.065 * nearness) * (0.8 + 0.4 * size) * self.unit)
    }

    pub fn draw_flower(kind: u32, foot: Vec2, height: f32, canvas: &mut Canvas) {
        if height > 0.0 {
            let flower = FLOWERS[kind as usize % FLOWERS.len()];
            canvas.picture(flower, Rect::standing(foot, vec2(flower.aspect(), 1.0) * height)).flipped(kind % 3 == 1);
        }
    }

    /// Patches of sunlight and tiny blossoms, so that a wide lawn is not bare before the flowers open.
    fn draw_clover(&self, canvas: &mut Canvas) {
        let palette = palette(canvas.theme);
        for patch in 0..14 {
            let (center, size) = self.place(300 + patch);
            let light = Rect::around(center, vec2(3.2, 0.6) * size);
            canvas.blur(light, 0.3 * size, 0.25 * size, palette.sunlight.faded(0.2));
            for blossom in 0..3 {
                let [across, down, _] = scatter(3 * patch + blossom);
                let place = Rect::square(light.scaled(0.7).at(across, down), 0.24 * size);
                canvas.shape(art::SCENERY_FLOWER, place, canvas.theme.light.faded(0.75));
            }
        }
    }

    fn draw_flowers(&self, stage: f32, canvas: &mut Canvas) {
        // From far to near, in bands, so that a near flower stands in front.
        const BANDS: u32 = 8;
        for band in 0..BANDS {
            for index in 0..LAST_STAGE as u32 * FLOWERS_A_STAGE {
                let [_, down, delay] = scatter(50 + index);
                if (down * BANDS as f32) as u32 != band {
                    continue;
                }
                let sown_in = index / FLOWERS_A_STAGE;
                let growth = Ease::OVERSHOOT.at(span(stage - sown_in as f32, 0.6 * delay, 1.0));
                let (foot, height) = self.place(50 + index);
                // Each stage brings new kinds.
                Self::draw_flower(index % (2 + 2 * sown_in), foot, height * growth, canvas);
            }
        }
    }

    fn draw_rainbow(&self, presence: f32, canvas: &mut Canvas) {
        if presence > 0.0 {
            let paint = Color::WHITE.to(Color::WHITE.faded(0.0));
            canvas.tinted(art::MEADOW_RAINBOW, self.arch, paint.faded(0.9 * presence));
        }
    }

    fn draw_visitors(&self, growth: f32, canvas: &mut Canvas) {
        if growth <= 0.0 {
            return;
        }
        for index in 0..6 {
            let (foot, height) = self.place(140 + index as u32);
            let place = Rect::square(foot - vec2(0.0, 0.14 * self.unit), (0.2 * height + 0.035 * self.unit) * growth);
            canvas.picture(BUTTERFLIES[index % 2], place).turned(0.25 * index as f32 - 0.6);
        }
        let size = vec2(art::MEADOW_RABBIT.aspect(), 1.0) * self.unit * growth;
        for (across, height) in [(0.86, 0.125), (0.18, 0.1)] {
            let foot = self.land.at(across, 0.0) + vec2(0.0, 0.35 * height * self.unit);
            canvas.picture(art::MEADOW_RABBIT, Rect::standing(foot, size * height)).flipped(across < 0.5);
        }
    }
}
