//! What Herd's panels are made of: planks bound with rope, and stitched hide.

use glam::vec2;

use super::palette::palette;
use crate::scene::{Paint, Rect, Theme, atlas as art};
use crate::ui::Ui;
use crate::views::common::material::Material;
use crate::views::common::scatter;

const RADIUS: f32 = 10.0;
const PLANK_HEIGHT: f32 = 34.0;
const STITCH_PITCH: f32 = 9.0;

pub fn material(theme: &Theme) -> Material {
    let palette = palette(theme);
    Material { draw: draw_planks, text: theme.light, soft_text: palette.soft_on_wood, urgent: palette.urgent_on_wood }
        .in_theme(theme)
}

pub fn draw_planks(rect: Rect, ui: &mut Ui) {
    let theme = ui.theme();
    let palette = palette(theme);
    let canvas = &mut ui.canvas;
    canvas.blur(rect.moved(0.0, 3.0), RADIUS, 4.0, theme.shade.faded(0.3));
    canvas.panel(rect, RADIUS, palette.wood_edge);
    canvas.panel(rect.inset(1.5), RADIUS - 1.5, palette.wood_rim);
    let face = rect.inset(4.0);
    canvas.panel(face, RADIUS - 4.0, palette.plank.bottom.mix(palette.wood_edge, 0.4));
    let count = (face.height() / PLANK_HEIGHT).round().max(1.0) as usize;
    for index in 0..count {
        let plank = face.inset(1.0).cell(index, [1, count], 1.0);
        canvas.panel(plank, 4.0, palette.plank);
        for [across, down, length] in (0..4).map(|line| scatter(4 * index as u32 + line + 1)) {
            let start = plank.at(0.04 + 0.62 * across, 0.15 + 0.7 * down);
            let end = start + vec2((0.1 + 0.2 * length) * plank.width(), 0.0);
            canvas.line(start, end, 1.2, palette.wood_edge.faded(0.2));
        }
    }
    // A low panel has room for one lashing at each end.
    let is_low = rect.height() < 64.0;
    let middles = rect.inset_by(2.5, if is_low { rect.height() / 2.0 } else { 17.0 });
    for corner in 0..if is_low { 2u8 } else { 4 } {
        let middle = middles.at(f32::from(corner % 2), f32::from(corner / 2));
        canvas.picture(art::PEN_LASHING, Rect::around(middle, vec2(11.0, 14.0)));
    }
}

/// Covers a button's face, and lets a little of its shine through.
pub fn draw_hide(face: Rect, paint: Paint, ui: &mut Ui) {
    let palette = palette(ui.theme());
    ui.canvas.panel(face, 15.0, paint.faded(0.88));
    ui.canvas.outline(face, 15.0, 1.5, palette.wood_edge);
    let seam = face.inset_by(12.0, 4.5);
    let count = (seam.width() / STITCH_PITCH).max(1.0) as usize;
    for index in 0..count {
        let stitch = seam.cell(index, [count, 1], 4.5);
        for down in [0.0, 1.0] {
            ui.canvas.line(stitch.at(0.0, down), stitch.at(1.0, down), 1.3, palette.stitch);
        }
    }
}
