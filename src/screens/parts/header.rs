//! The buttons over or beside a board, and a card of words.

use crate::scene::{NewNode, NodeId, Rect, Role, atlas::Shape};
use crate::ui::{BUTTON, HEADER_BUTTON, HEADER_GAP, Regions, Ui};

/// The places of four buttons, two before the middle and two after. They stay put, whichever of them are drawn.
pub fn button_places(regions: &Regions, ui: &Ui) -> [Rect; 4] {
    let row = regions.header;
    if regions.wide {
        let grid = if row.height() > 1.5 * BUTTON { [2, 2] } else { [4, 1] };
        return std::array::from_fn(|index| row.cell(index, grid, HEADER_GAP));
    }
    let step = HEADER_BUTTON + HEADER_GAP;
    let last = row.width() - HEADER_BUTTON;
    [0.0, step, last - step, last].map(|x| {
        let place = Rect::new(row.min.x + x, row.min.y, HEADER_BUTTON, row.height());
        ui.handed(place.at_most(HEADER_BUTTON, BUTTON), row)
    })
}

/// A card of words that is no larger than they need, at the top of a column or in the middle of a strip.
pub fn caption(id: &'static str, mut room: Rect, icon: Option<Shape>, words: &str, regions: &Regions, ui: &mut Ui) {
    let style = ui.theme().text_style(16.0);
    let icon_width = if icon.is_some() { 26.0 } else { 0.0 };
    let height = (style.height_of(words, room.width() - 24.0 - icon_width) + 24.0).min(room.height());
    let width = style.width_of(words) + 2.0 * icon_width + 40.0;
    let card = if regions.wide { room.cut_top(height) } else { room.at_most(width, height) };
    ui.card(card);
    if ui.canvas.tree.is_described {
        ui.canvas.add_node(NewNode::new(NodeId::new(id), Role::Notice, card).name(words));
    }
    let mut inside = card.inset_by(8.0, 3.0);
    if let Some(icon) = icon {
        ui.canvas.shape(icon, Rect::square(inside.cut_left(icon_width).center(), 23.0), ui.theme().icon);
    }
    ui.canvas.paragraph(words, inside, style);
}
