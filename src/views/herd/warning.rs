//! Warns that the animals have reached the top row.

use super::layout::{Layout, RowSpan};
use super::palette::palette;
use crate::rules::herd::{HEIGHT, Herd};
use crate::rules::{Rules, Status};
use crate::scene::{Rect, TextStyle, atlas as art};
use crate::ui::Ui;

/// The sign's height over that of its text.
const SIGN_HEIGHT: f32 = 1.9;

/// A full pen is a danger only if a row rises after the next move.
pub fn is_due(herd: &Herd) -> bool {
    let will_rise = !herd.is_puzzle() && herd.state().freeze == 0;
    will_rise && herd.state().board.height() == HEIGHT && herd.status() == Status::Playing
}

/// Zen cannot be lost, so its warning is milder.
pub fn draw(layout: &Layout, is_zen: bool, ui: &mut Ui) {
    let theme = ui.theme();
    let cell = layout.cell;
    let row = layout.rect_of(RowSpan::row(HEIGHT - 1));
    let full_color = if is_zen { theme.highlight } else { theme.danger };
    let color = full_color.faded(0.5 + 0.5 * ui.pulse(0.9));
    ui.canvas.panel(row, 0.2 * cell, color.faded(0.2));
    ui.canvas.outline(row.inset(-0.05 * cell), 0.25 * cell, 0.1 * cell, color);
    draw_sign(layout, is_zen, ui);
}

fn draw_sign(layout: &Layout, is_zen: bool, ui: &mut Ui) {
    let theme = ui.theme();
    let sky = layout.sky();
    let words = ui.translate(if is_zen { "herd-full-zen" } else { "herd-full" });
    // On a very small board, fitting comes before being readable.
    let size = (0.36 * layout.cell).max(13.0).min(sky.height() / SIGN_HEIGHT);
    let style = TextStyle::new(size, theme.light);
    let mut sign = sky.at_most(style.width_of(&words) + 3.0 * size, SIGN_HEIGHT * size);
    ui.canvas.panel(sign, sign.height(), if is_zen { theme.shade } else { palette(theme).warning_sign });
    let icon = sign.cut_left(2.1 * size).at(0.6, 0.47);
    ui.canvas.shape(art::ICONS_WARNING, Rect::square(icon, 1.3 * size), theme.highlight);
    sign.cut_right(0.7 * size);
    ui.canvas.text(&words, sign, style);
}
