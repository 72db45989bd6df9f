//! The cells, for the semantic tree.

use std::rc::Rc;

use super::GemsView;
use crate::rules::gems::{COLORS, Gem, Gems, Power};
use crate::scene::{NodeId, NodeState};
use crate::ui::{Argument, Ui};
use crate::views::common::cells::Cell;

const COLOR_MESSAGES: [&str; COLORS] =
    ["gems-red", "gems-orange", "gems-yellow", "gems-green", "gems-blue", "gems-purple", "gems-white"];

impl GemsView {
    /// Holes in the board are left out.
    pub(super) fn describe_cells(&self, gems: &Gems, parent: NodeId, ui: &mut Ui) {
        let board = &gems.state.board;
        let cursor = self.input.cursor(board);
        for spot in board.open.spots() {
            let row = (board.height - 1 - spot.y) as usize;
            let place = [spot.x.into(), spot.y.into()];
            let mut cell = Cell::of_grid(place, row, spot.x as usize, self.layout.cell_at(spot), ui);
            cell.content = board.at(spot).map(|gem| describe_content(gem, board.ice[spot], ui));
            cell.state = NodeState {
                disabled: !board.is_movable(spot),
                selected: self.input.held() == Some(spot),
                focused: cursor == Some(spot),
            };
            cell.add_to(parent, ui);
        }
    }
}

fn describe_content(gem: Gem, ice_layers: u8, ui: &mut Ui) -> Rc<str> {
    let name = name_of(gem, ui);
    match ice_layers {
        0 => name,
        1 => ui.translate_with("gems-on-ice", &[("gem", Argument::Text(&name))]),
        _ => ui.translate_with("gems-on-thick-ice", &[("gem", Argument::Text(&name))]),
    }
}

fn name_of(gem: Gem, ui: &mut Ui) -> Rc<str> {
    match gem {
        Gem::Prism => ui.translate("gems-prism"),
        Gem::Stone => ui.translate("gems-stone"),
        Gem::Colored(color, power) => {
            let color = ui.translate(COLOR_MESSAGES[usize::from(color)]);
            let message = match power {
                Power::Plain => "gems-gem",
                Power::Row => "gems-row-blaster",
                Power::Column => "gems-column-blaster",
                Power::Bomb => "gems-bomb",
            };
            ui.translate_with(message, &[("color", Argument::Text(&color))])
        }
    }
}
