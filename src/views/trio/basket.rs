//! The tray, which is a wicker basket, and its warning when it is nearly full.

use super::layout::Layout;
use super::material::{draw_hollow, draw_rim};
use super::palette::palette;
use super::summary::CROWDED_TRAY;
use crate::rules::trio::TRAY;
use crate::scene::{Canvas, Color, Rect, atlas as art};
use crate::ui::Ui;

/// In cells.
const RADIUS: f32 = 0.42;
const RIM: f32 = 0.2;
/// Of the basket's side, which shows below its rim.
pub const SIDE_HEIGHT: f32 = 0.26;

pub fn draw(layout: &Layout, canvas: &mut Canvas) {
    let palette = palette(canvas.theme);
    let Layout { tray, cell, .. } = *layout;
    let opening = layout.tray_opening();
    canvas.blur(
        tray.moved(0.0, 0.08 * cell).inset(0.06 * cell),
        RADIUS * cell,
        0.12 * cell,
        palette.shadow.faded(0.45),
    );
    draw_side(tray.inset_by(0.07 * cell, 0.0), cell, canvas);
    canvas.panel(opening.inset(0.04 * cell), RADIUS * cell, palette.lining);
    for slot in 0..TRAY {
        // The last slot loses the game, and looks it.
        let color = if slot + 1 == TRAY { palette.last_slot } else { palette.slot };
        draw_hollow(layout.tray_slot(slot).inset(0.02 * cell), color, canvas);
    }
    draw_rim(opening, RADIUS * cell, RIM * cell, canvas);
}

/// Rows of weave, whose strands lean each way in turn.
fn draw_side(side: Rect, cell: f32, canvas: &mut Canvas) {
    const STRANDS: usize = 26;
    let palette = palette(canvas.theme);
    canvas.panel(side, RADIUS * cell, palette.wicker_shade);
    let mut weave = side.inset_by(0.0, 0.035 * cell);
    for (row, margin) in [0.26, 0.1, 0.04].into_iter().enumerate() {
        let strip = weave.cut_bottom(0.115 * cell).inset_by(margin * cell, 0.01 * cell);
        for strand in 0..STRANDS {
            let paint = palette.wicker.mix(palette.wicker_shade.into(), 0.2);
            let lean = if (strand + row) % 2 == 0 { 0.16 } else { -0.16 };
            canvas
                .panel(strip.cell(strand, [STRANDS, 1], 0.0).inset_by(0.005 * cell, 0.0), 0.05 * cell, paint)
                .turned(lean);
        }
    }
}

pub fn draw_glow(layout: &Layout, color: Color, canvas: &mut Canvas) {
    let rim = layout.tray_opening().inset(-0.05 * layout.cell);
    canvas.outline(rim, (RADIUS + 0.05) * layout.cell, (RIM + 0.08) * layout.cell, color.faded(0.5));
    canvas.outline(rim, (RADIUS + 0.05) * layout.cell, 0.07 * layout.cell, color);
}

/// The rim and the last free slots light up when the tray is crowded, and turn red with one tile more.
pub fn draw_warning(layout: &Layout, held: usize, ui: &mut Ui) {
    let color = match held {
        ..CROWDED_TRAY => return,
        CROWDED_TRAY => palette(ui.theme()).caution,
        _ => ui.theme().danger.faded(0.65 + 0.35 * ui.pulse(0.8)),
    };
    draw_glow(layout, color, &mut ui.canvas);
    for slot in held..TRAY {
        let place = layout.tray_slot(slot).inset(0.02 * layout.cell);
        ui.canvas.panel(place, 0.18 * place.width(), color);
        ui.canvas.shape(art::ICONS_WARNING, place.scaled(0.6), ui.theme().light);
    }
}
