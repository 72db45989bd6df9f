//! The cells and the tray's slots, for the semantic tree.

use std::rc::Rc;

use super::HexView;
use super::speech::describe_piece;
use crate::rules::hex::{Hex, State};
use crate::scene::{NodeId, NodeState};
use crate::ui::{Argument, Ui};
use crate::views::common::cells::Cell;

impl HexView {
    pub(super) fn describe_cells(&self, hex: &Hex, board: NodeId, ui: &mut Ui) {
        let state = &hex.state;
        let radius = state.hexagon.radius;
        let aimed_at = self.input.snapped(state, &self.layout).map_or(0, |placement| placement.cells);
        for (index, [q, r]) in state.hexagon.each(!state.ground.gaps) {
            let [row, column] = row_and_column([q, r], radius);
            let mut cell = Cell::of_grid([q, r], row, column, self.layout.cell_at([q, r], 1.0), ui);
            cell.content = Some(content_of(state, index, ui));
            cell.state.selected = aimed_at >> index & 1 == 1;
            cell.add_to(board, ui);
        }
    }

    pub(super) fn describe_tray(&self, hex: &Hex, board: NodeId, ui: &mut Ui) {
        for (slot, piece) in hex.state.tray.iter().enumerate() {
            let name = ui.translate_count("cell-tray", slot as u64 + 1);
            let mut cell = Cell::named(NodeId::new("slot").nth(slot), name, self.layout.slots[slot]);
            cell.content = piece.as_ref().map(|piece| describe_piece(piece, ui));
            cell.state = NodeState {
                disabled: piece.as_ref().is_none_or(|piece| !piece.fits(hex.state.filled)),
                selected: self.input.held_slot() == Some(slot),
                focused: self.input.cursor == slot,
            };
            cell.add_to(board, ui);
        }
    }
}

/// From 0 at the top, and at the left end of the row.
pub fn row_and_column([q, r]: [i32; 2], radius: i32) -> [usize; 2] {
    [(r + radius) as usize, (q + radius + r.min(0)) as usize]
}

/// What fills a cell, and then what lies or stands on it.
fn content_of(state: &State, index: usize, ui: &mut Ui) -> Rc<str> {
    let marks = &state.marks;
    let fillings = [
        (state.ground.thorns, "hex-cell-thorn"),
        (marks.bees, "hex-cell-bee"),
        (marks.whole_wax, "hex-cell-wax"),
        (marks.wax, "hex-cell-cracked-wax"),
        (state.filled, "cell-filled"),
    ];
    let filling = fillings.iter().find(|(cells, _)| cells >> index & 1 == 1);
    let mut content = ui.translate(filling.map_or("cell-empty", |(_, key)| key));
    let next = state.ground.walk_at(marks.queen + 1);
    for (cells, key) in [(marks.honey, "hex-cell-honey"), (state.queen(), "hex-cell-queen"), (next, "hex-cell-next")] {
        if cells >> index & 1 == 1 {
            content = ui.translate_with(key, &[("cell", Argument::Text(&content))]);
        }
    }
    content
}
