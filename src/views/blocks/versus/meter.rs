//! Draws the rows that wait to rise in a well, a segment for each, level with where they would reach.

use crate::rules::blocks::{Incoming, MOST_RISING, VISIBLE_ROWS};
use crate::scene::{Canvas, Rect};
use crate::ui::Ui;
use crate::views::blocks::layout::Layout;
use crate::views::blocks::palette::palette;

pub fn draw_track(well: &Layout, canvas: &mut Canvas) {
    let (track, palette) = (well.meter(), palette(canvas.theme));
    canvas.panel(track, track.width() / 2.0, palette.inside);
    canvas.outline(track, track.width() / 2.0, 0.04 * well.cell, palette.heading.faded(0.35));
}

/// The rules do not wait for an attack to fly, so its rows show at once, pale. Cancelled rows stay as ghosts until
/// they are struck.
pub fn draw(incoming: &Incoming, [arriving, leaving]: [u32; 2], well: &Layout, ui: &mut Ui) {
    let (theme, palette) = (ui.theme(), palette(ui.theme()));
    let track = well.meter();
    let waiting = incoming.rows();
    let segment = |row: u32| {
        let top = track.max.y - (row + 1) as f32 * well.cell;
        Rect::new(track.min.x, top, track.width(), well.cell).inset_by(0.0, 0.05 * well.cell)
    };
    if waiting > 0 {
        let lit = segment(0).joined(segment(waiting.min(VISIBLE_ROWS as u32) - 1));
        let glow = theme.danger.faded(0.35 + 0.45 * ui.pulse(0.7));
        ui.canvas.blur(lit, track.width() / 2.0, 0.3 * well.cell, glow);
    }
    for row in 0..(waiting + leaving).min(VISIBLE_ROWS as u32) {
        // No more than so many rise after one lock.
        let color = if row < MOST_RISING { theme.danger } else { palette.combo[0] };
        let color = match row {
            _ if row >= waiting => palette.four_rows[0].faded(0.6),
            _ if row + arriving >= waiting => color.mix(theme.light, 0.6),
            _ => color,
        };
        ui.canvas.panel(segment(row), 0.35 * track.width(), color.mix(theme.light, 0.3).to(color));
    }
}
