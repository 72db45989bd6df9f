//! The night wears on as lines are cleared: fireflies, two auroras, first light and sunrise.

use glam::{Vec2, vec2};

use super::palette::{SkyColors, palette};
use crate::rules::blocks::Blocks;
use crate::scene::{Canvas, Color, Rect, Theme, atlas as art};
use crate::views::common::landscape;
use crate::views::common::scatter;

/// The lines at which each stage after the first begins.
const STAGE_LINES: [u64; 5] = [10, 25, 50, 90, 130];
const RAYS_IN_A_CURTAIN: u32 = 90;

pub fn stage_of(blocks: &Blocks) -> usize {
    STAGE_LINES.partition_point(|lines| *lines <= blocks.lines)
}

pub fn colors(stage: usize, theme: &Theme) -> &'static SkyColors {
    &palette(theme).skies[stage]
}

pub fn draw(stage: usize, canvas: &mut Canvas) {
    let screen = canvas.screen();
    let colors = colors(stage, canvas.theme);
    let horizon = landscape::natural_horizon(screen);
    landscape::draw(canvas, &colors.light, horizon);
    let sky = Rect::new(0.0, 0.0, screen.width(), horizon);
    for (index, color) in colors.aurora.iter().enumerate() {
        draw_curtain(index as f32, *color, sky, canvas);
    }
    for [across, down, size] in (0..colors.fireflies).map(scatter) {
        let place = screen.at(across, 1.0 - 0.85 * down * down);
        draw_firefly(place, (0.002 + 0.003 * size) * screen.height(), canvas);
    }
}

/// Rays that stand on a wavy hem, and fade upwards.
fn draw_curtain(index: f32, color: Color, sky: Rect, canvas: &mut Canvas) {
    let pitch = sky.width().max(sky.height()) / RAYS_IN_A_CURTAIN as f32;
    for ray in 0..=(sky.width() / pitch) as u32 {
        let [length, strength, _] = scatter(ray);
        let along = ray as f32 / RAYS_IN_A_CURTAIN as f32;
        let wave = 0.1 * (7.0 * along + 2.4 * index + 0.5).sin() + 0.035 * (19.0 * along + index).sin();
        let foot = vec2(ray as f32 * pitch, (0.27 + 0.22 * index + wave) * sky.height());
        let size = vec2(2.0 * pitch, (0.24 + 0.14 * length) * sky.height());
        let paint = color.faded(0.0).to(color.faded(0.24 + 0.14 * strength));
        canvas.blur(Rect::standing(foot, size), pitch, 0.9 * pitch, paint);
    }
}

fn draw_firefly(place: Vec2, radius: f32, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    canvas.blur(Rect::square(place, 5.0 * radius), 2.5 * radius, 3.0 * radius, palette.firefly.faded(0.4));
    canvas.disc(place, 0.7 * radius, palette.firefly);
}

/// A shooting star, with its head at `head` and its tail trailing away to `tail`.
pub fn draw_meteor(head: Vec2, tail: Vec2, width: f32, color: Color, canvas: &mut Canvas) {
    let streak = Rect::around(head.midpoint(tail), vec2(width, head.distance(tail)));
    let angle = Vec2::Y.angle_to(head - tail);
    let paint = color.faded(0.0).to(color);
    canvas.blur(streak, width, 2.0 * width, paint).turned(angle);
    canvas.panel(streak, width / 2.0, paint).turned(angle);
    canvas.shape(art::ICONS_SPARKLE, Rect::square(head, 6.0 * width), palette(canvas.theme).starlight);
}
