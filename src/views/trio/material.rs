//! Pale wood and twisted wicker, which the scoreboard, the shelf and the tray are made of.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::palette::palette;
use crate::scene::{Canvas, Paint, Rect, Theme, atlas as art};
use crate::ui::Ui;
use crate::views::common::material::Material;
use crate::views::common::scatter;

const RADIUS: f32 = 17.0;

pub fn birch(theme: &Theme) -> Material {
    let palette = palette(theme);
    Material { draw: draw_sign, text: palette.text, soft_text: palette.soft_text, urgent: palette.urgent }
        .in_theme(theme)
}

/// A plank. A large one has a rim of wicker, and daisies at two corners.
fn draw_sign(rect: Rect, ui: &mut Ui) {
    draw_plank(rect, &mut ui.canvas);
    if rect.height() >= 80.0 {
        draw_rim(rect.inset(-2.0), RADIUS + 2.0, 6.5, &mut ui.canvas);
        let side = (0.11 * rect.width()).clamp(32.0, 42.0);
        let inward = Vec2::splat(0.5 * side - 5.0);
        ui.canvas.picture(art::MEADOW_SPRIG, Rect::square(rect.min + inward, side));
        ui.canvas
            .picture(art::MEADOW_SPRIG, Rect::square(rect.at(1.0, 0.0) + inward * vec2(-1.0, 1.0), side))
            .flipped(true);
    }
}

pub fn draw_plank(rect: Rect, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    let radius = (0.36 * rect.height()).min(RADIUS);
    canvas.blur(rect.moved(0.0, 3.0).inset(1.0), radius, 4.0, palette.shadow.faded(0.35));
    canvas.panel(rect, radius, palette.wicker_shade);
    canvas.panel(rect.inset(1.5), radius - 1.5, palette.wicker);
    canvas.panel(rect.moved(0.0, -1.0).inset_by(1.5, 2.5), radius - 1.5, palette.wood);
    let face = rect.inset_by(radius, 7.0);
    let lines = (face.height() / 7.0) as u32;
    for line in 0..lines {
        let [start, length, weight] = scatter(line + 1);
        let down = (line as f32 + 0.5) / lines as f32;
        let ends = [0.6 * start, (0.6 * start + 0.25 + 0.4 * length).min(1.0)].map(|across| face.at(across, down));
        canvas.line(ends[0], ends[1], 1.0 + 1.4 * weight, palette.grain);
    }
}

/// Strands that lie aslant all round the inside of a rounded rectangle.
pub fn draw_rim(rect: Rect, radius: f32, width: f32, canvas: &mut Canvas) {
    if width <= 0.0 {
        return;
    }
    let palette = palette(canvas.theme);
    canvas.outline(rect, radius, width, palette.wicker_shade);
    let bend = (radius - width / 2.0).max(0.0);
    let pivots = rect.inset(width / 2.0 + bend);
    let corners = [pivots.min, pivots.at(1.0, 0.0), pivots.max, pivots.at(0.0, 1.0)];
    for side in 0..4 {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let straight = from.distance(to);
        let length = straight + bend * FRAC_PI_2;
        let count = (length / (1.15 * width)).round();
        for strand in 0..count as u32 {
            let along = length * strand as f32 / count;
            let heading = side as f32 * FRAC_PI_2 + (along - straight).max(0.0) / bend.max(0.01);
            let pivot = from.lerp(to, (along / straight.max(0.01)).min(1.0));
            let center = pivot - Vec2::from_angle(heading).perp() * bend;
            let place = Rect::around(center, vec2(1.45, 0.52) * width);
            canvas.panel(place, 0.26 * width, palette.wicker).turned(heading - 0.55);
        }
    }
}

/// A hollow that holds one tile.
pub fn draw_hollow(rect: Rect, color: Paint, canvas: &mut Canvas) {
    let radius = 0.18 * rect.width();
    canvas.panel(rect.moved(0.0, 0.035 * rect.height()), radius, palette(canvas.theme).hollow_lip);
    canvas.panel(rect, radius, color);
}
