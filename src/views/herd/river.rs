//! The river that takes the top of the pen, and the crocodiles that come nearer as the herd does.

use glam::{Affine2, FloatExt, vec2};

use super::animation::{AnimationKind, Animations};
use super::layout::Layout;
use super::palette::{WeatherColors, palette};
use crate::rules::herd::{Change, State, WIDTH};
use crate::scene::tween::{Ease, Track};
use crate::scene::{Canvas, Rect, atlas as art};
use crate::ui::Ui;
use crate::views::common::scatter;

/// The crocodiles take notice when this many rows are free.
const NOTICED_FROM: u8 = 4;
/// For each: how far across it lurks and how far across it comes, and how near it lurks.
const CROCODILES: [[f32; 3]; 2] = [[0.8, 0.7, 0.0], [0.2, 0.3, 0.45]];

pub fn draw_water(layout: &Layout, weather: &WeatherColors, canvas: &mut Canvas) {
    let (water, cell) = (layout.water(), layout.cell);
    let palette = palette(canvas.theme);
    let rows = u32::from(layout.river);
    // The shore is a row of small waves, each with a lip of foam.
    for (radius, color) in [(0.3, palette.foam), (0.24, weather.water.bottom)] {
        for wave in 0..2 * WIDTH {
            let foot = water.at((f32::from(wave) + 0.5) / f32::from(2 * WIDTH), 1.0);
            canvas.disc(foot - vec2(0.0, 0.2 * cell), radius * cell, color);
        }
    }
    canvas.fill(Rect { min: water.min - 0.1 * cell, max: water.max + vec2(0.1, -0.16) * cell }, weather.water);
    let open = water.inset_by(0.7 * cell, 0.3 * cell);
    for [across, down, length] in (0..6 * rows).map(scatter) {
        let (middle, half) = (open.at(across, down), vec2((0.15 + 0.35 * length) * cell, 0.0));
        canvas.line(middle - half, middle + half, 0.06 * cell, palette.foam.faded(0.28));
    }
    for [across, down, size] in (40..40 + rows).map(scatter) {
        let size = vec2(art::DRIVE_LILY.aspect(), 1.0) * (0.4 + 0.15 * size) * cell;
        canvas.tinted(art::DRIVE_LILY, Rect::around(open.at(across, down), size), weather.tint);
    }
}

pub fn draw_crocodiles(animations: &Animations, layout: &Layout, weather: &WeatherColors, ui: &mut Ui) {
    let (water, cell) = (layout.water(), layout.cell);
    let (before, after) = (&animations.queue.shown, animations.queue.current());
    let playing = animations.queue.playing();
    let progress = playing.map_or(1.0, |(_, progress)| progress);
    let interest = interest(before).lerp(interest(after), Ease::IN_OUT.at(progress));
    let is_snapping = playing.is_some_and(|(animation, _)| animation.kind == AnimationKind::Change(Change::Lost));
    let lunge = if is_snapping { ui.motion() * Track::PULSE.at(progress) } else { 0.0 };
    let is_gaping = after.rows_free() == 0 && lunge < 0.8;
    let picture = if is_gaping { art::DRIVE_CROCODILE_JAWS } else { art::DRIVE_CROCODILE };
    let size = vec2(picture.aspect(), 1.0) * (1.25 * cell).min(0.9 * water.height());
    let lane = Rect { min: water.min + vec2(0.0, size.y), max: water.max - vec2(0.0, 0.1 * cell) };
    for [lurks, comes, nearness] in CROCODILES {
        let drift = vec2(0.25 * (1.0 - ui.pulse(4.0 + 3.0 * f64::from(nearness))), 0.2 * lunge) * cell;
        let foot = lane.at(lurks.lerp(comes, interest), nearness.lerp(1.0, interest)) + drift;
        // Both face the middle.
        let facing = vec2((0.5 - lurks).signum(), 1.0) * (1.0 + 0.2 * lunge);
        let saved = ui.canvas.transformed(Affine2::from_scale_angle_translation(facing, 0.0, foot), 1.0);
        ui.canvas.tinted(picture, Rect::standing(vec2(0.0, 0.0), size), weather.tint);
        ui.canvas.restore(saved);
    }
}

/// From 0, to 1 when the herd is at the water's edge.
fn interest(state: &State) -> f32 {
    f32::from(NOTICED_FROM.saturating_sub(state.rows_free())) / f32::from(NOTICED_FROM)
}
