//! Blocks' panels: panes of night sky in a rim of moonlit silver.

use glam::vec2;

use super::palette::palette;
use crate::scene::{Canvas, Paint, Rect, Theme, atlas as art};
use crate::views::common::material::Material;

/// Small stars, as points inwards from a corner and their size. They keep to the padding, where no figure is.
const STARS: [[f32; 3]; 3] = [[19.0, 6.5, 6.0], [6.5, 19.0, 5.0], [31.0, 5.5, 3.5]];

pub fn material(theme: &Theme) -> Material {
    let palette = palette(theme);
    Material {
        draw: |rect, ui| draw_panel(rect, &mut ui.canvas),
        text: palette.text,
        soft_text: palette.heading,
        urgent: palette.urgent,
    }
    .in_theme(theme)
}

fn draw_panel(rect: Rect, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    let radius = (0.4 * rect.height()).min(15.0);
    canvas.blur(rect.moved(0.0, 2.0), radius, 7.0, palette.shadow);
    draw_pane(rect, radius, 2.0, palette.rim, canvas);
    for [across, down, size] in STARS.into_iter().filter(|_| rect.height() > 60.0) {
        for center in [rect.min + vec2(across, down), rect.max - vec2(across, down)] {
            canvas.shape(art::ICONS_SPARKLE, Rect::square(center, size), palette.heading.faded(0.7));
        }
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
