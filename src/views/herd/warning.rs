//! Warns that the animals have reached the top row.

use super::layout::Layout;
use super::palette::palette;
use crate::rules::herd::Herd;
use crate::rules::{Rules, Status};
use crate::scene::{NewNode, NodeId, Rect, Role, TextStyle, atlas as art};
use crate::ui::{Regions, Ui};

/// A full pen is a danger only if a row rises after the next move.
pub fn is_due(herd: &Herd) -> bool {
    let will_rise = !herd.is_puzzle() && herd.state().freeze == 0;
    will_rise && herd.state().rows_free() == 0 && herd.status() == Status::Playing
}

/// Zen cannot be lost, so its warning is milder.
pub fn draw(layout: &Layout, is_zen: bool, regions: &Regions, ui: &mut Ui) {
    let theme = ui.theme();
    let cell = layout.cell;
    let row = layout.top_row();
    let full_color = if is_zen { theme.highlight } else { theme.danger };
    let color = full_color.faded(0.5 + 0.5 * ui.pulse(0.9));
    ui.canvas.panel(row, 0.2 * cell, color.faded(0.2));
    ui.canvas.outline(row.inset(-0.09 * cell), 0.29 * cell, 0.18 * cell, theme.light);
    ui.canvas.outline(row.inset(-0.05 * cell), 0.25 * cell, 0.1 * cell, color);
    if regions.has_message() {
        draw_sign(is_zen, regions, ui);
    }
}

fn draw_sign(is_zen: bool, regions: &Regions, ui: &mut Ui) {
    let theme = ui.theme();
    let palette = palette(theme);
    let words = ui.translate(if is_zen { "herd-full-zen" } else { "herd-full" });
    let style = TextStyle::new(17.0, theme.light);
    let mut room = regions.message;
    let mut sign = if regions.wide { room.cut_top(72.0) } else { room.at_most(style.width_of(&words) + 70.0, 44.0) };
    ui.frame.is_message_area_used = true;
    if ui.canvas.tree.is_described {
        ui.canvas.add_node(NewNode::new(NodeId::new("herd-warning"), Role::Notice, sign).name(&words));
    }
    ui.canvas.panel(sign, 12.0, if is_zen { palette.plank } else { palette.warning_sign });
    ui.canvas.outline(sign, 12.0, 2.5, theme.highlight);
    ui.canvas.shape(art::ICONS_WARNING, Rect::square(sign.cut_left(40.0).at(0.6, 0.48), 26.0), theme.highlight);
    ui.canvas.paragraph(&words, sign.inset_by(8.0, 3.0), style);
}
