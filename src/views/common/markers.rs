//! The marks that show a move: rings, arrows, a hand, and a badge that says which move it is.

use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, vec2};

use crate::scene::tween::{Ease, span};
use crate::scene::{Color, Rect, atlas as art};
use crate::ui::Ui;

const HAND: f32 = 46.0;
const GESTURE_SECONDS: f64 = 1.6;

/// It has a dark edge, to stand out on any board.
pub fn ring(rect: Rect, color: Color, ui: &mut Ui) {
    let radius = 0.22 * rect.size().min_element();
    ui.canvas.outline(rect.inset(-3.0), radius + 3.0, 6.5, ui.theme().shade);
    ui.canvas.outline(rect.inset(-1.5), radius + 1.5, 3.5, color);
}

pub fn arrow(from: Vec2, to: Vec2, color: Color, ui: &mut Ui) {
    let back = (from - to).normalize_or_zero() * 11.0;
    for (width, color) in [(8.0, ui.theme().shade), (4.5, color)] {
        for start in [from, to + Vec2::from_angle(0.7).rotate(back), to + Vec2::from_angle(-0.7).rotate(back)] {
            ui.canvas.line(start, to, width, color);
        }
    }
}

/// Presses, travels and lets go, over and over until idle animation stops.
pub fn hand([from, to]: [Vec2; 2], ui: &mut Ui) {
    let theme = ui.theme();
    let moving = ui.idle_motion() > 0.0;
    if moving {
        ui.canvas.animate();
    }
    let cycle = if moving { (ui.clock.now / GESTURE_SECONDS).fract() as f32 } else { 0.0 };
    let pressed = span(cycle, 0.05, 0.18) - span(cycle, 0.72, 0.85);
    let tip = from.lerp(to, Ease::IN_OUT.at(span(cycle, 0.25, 0.65)));
    let opacity = if from == to { 1.0 } else { span(cycle, 1.0, 0.88) };
    let saved = ui.canvas.zoomed(tip, 1.0 - 0.14 * pressed, opacity);
    ui.canvas.disc(tip, 15.0 * pressed, theme.light.faded(0.55));
    let place = Rect::square(tip + vec2(0.1, 0.42) * HAND, HAND);
    for turn in 0..8 {
        let edge = Vec2::from_angle(turn as f32 * FRAC_PI_4) * 2.0;
        ui.canvas.shape(art::ICONS_HAND, place.moved(edge.x, edge.y), theme.shade);
    }
    ui.canvas.shape(art::ICONS_HAND, place, theme.light);
    ui.canvas.restore(saved);
}

/// Lights a part of the board that holds `bounds`, without giving away where in it they are.
pub fn area(bounds: Rect, board: Rect, ui: &mut Ui) {
    let theme = ui.theme();
    let cell = Vec2::splat(board.width() / 3.0);
    let min = board.min + ((bounds.min + 1.0 - board.min) / cell).floor() * cell;
    let max = board.min + ((bounds.max - 1.0 - board.min) / cell).ceil() * cell;
    // The last row of the grid may be cut short by the board's edge.
    let area =
        Rect { min: min.min(board.max - cell).max(board.min).min(bounds.min), max: max.min(board.max).max(bounds.max) };
    let glow = theme.better_move.faded(0.14 + 0.1 * ui.pulse(1.4));
    ui.canvas.panel(area, 18.0, glow);
    ui.canvas.outline(area.inset(-1.5), 19.5, 6.5, theme.shade);
    ui.canvas.outline(area, 18.0, 3.5, theme.better_move);
}

/// A tick or a cross, so that a sound move and a fault differ in more than colour.
pub fn badge(center: Vec2, is_better: bool, ui: &mut Ui) {
    let theme = ui.theme();
    let icon = if is_better { art::ICONS_CHECK } else { art::ICONS_CLOSE };
    ui.canvas.disc(center, 12.0, theme.shade);
    ui.canvas.disc(center, 10.0, if is_better { theme.better_move } else { theme.worse_move });
    ui.canvas.shape(icon, Rect::square(center, 15.0), theme.shade);
}
