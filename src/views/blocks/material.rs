//! Blocks' panels: panes of night sky in a rim of moonlit silver.

use glam::vec2;

use super::palette::palette;
use crate::scene::{Canvas, Paint, Rect, Theme, atlas as art};
use crate::views::common::material::Material;
use crate::views::common::scatter;

/// Square points of pane for each star.
const SKY_A_STAR: f32 = 900.0;

pub fn material(theme: &Theme) -> Material {
    let palette = palette(theme);
    Material {
        draw: |rect, ui| draw_panel(rect, &mut ui.canvas),
        text: palette.text,
        soft_text: palette.heading,
        urgent: palette.urgent,
    }
}

fn draw_panel(rect: Rect, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    let radius = (0.4 * rect.height()).min(15.0);
    canvas.blur(rect.moved(0.0, 2.0), radius, 7.0, palette.shadow);
    draw_pane(rect, radius, 2.0, palette.rim, canvas);
    let sky = rect.inset(7.0);
    for [across, down, size] in (1..=(rect.width() * rect.height() / SKY_A_STAR).min(40.0) as u32).map(scatter) {
        // They keep to the sides, where no figure is.
        let across = if across < 0.5 { 0.14 * across } else { 0.86 + 0.14 * across };
        canvas.disc(sky.at(across, down), 0.5 + 0.6 * size, palette.heading.faded(0.15 + 0.3 * size));
    }
    let inward = vec2(0.3, 0.3) * radius;
    let size = (0.3 * rect.height()).clamp(11.0, 18.0);
    canvas.shape(art::ICONS_SPARKLE, Rect::square(rect.min + inward, size), palette.starlight);
    canvas.shape(art::ICONS_SPARKLE, Rect::square(rect.max - inward, 0.7 * size), palette.starlight);
}

/// Dark glass with a sheen at its top, in a rim `edge` wide.
pub fn draw_pane(rect: Rect, radius: f32, edge: f32, rim: Paint, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    canvas.panel(rect, radius, rim);
    let mut glass = rect.inset(edge);
    canvas.panel(glass, radius - edge, palette.pane);
    let sheen = glass.cut_top((2.4 * radius).min(0.6 * glass.height()));
    canvas.panel(sheen, radius - edge, palette.sheen.to(palette.sheen.faded(0.0)));
}
