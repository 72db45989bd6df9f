//! The landscape in the morning, and the empty tray.

use super::layout::Layout;
use super::palette::palette;
use crate::rules::trio::TRAY;
use crate::scene::Canvas;
use crate::views::common::landscape;

pub fn draw(canvas: &mut Canvas) {
    let horizon = landscape::natural_horizon(canvas.screen());
    landscape::draw(canvas, &palette(canvas.theme).landscape, horizon);
}

pub fn draw_frame(layout: &Layout, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    let Layout { tray, cell, .. } = *layout;
    canvas.blur(tray.moved(0.0, 0.1 * cell), 0.34 * cell, 0.12 * cell, canvas.theme.shade.faded(0.3));
    canvas.panel(tray, 0.34 * cell, palette.tray_edge);
    canvas.panel(tray.inset(0.04 * cell), 0.3 * cell, palette.tray);
    for slot in 0..TRAY {
        canvas.panel(layout.tray_slot(slot).inset_by(0.03 * cell, -0.03 * cell), 0.18 * cell, palette.tray_slot);
    }
}
