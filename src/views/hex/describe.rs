//! The cells and the tray's slots, for the semantic tree.

use super::HexView;
use crate::rules::hex::Hex;
use crate::scene::{NodeId, NodeState};
use crate::ui::Ui;
use crate::views::common::cells::Cell;

impl HexView {
    pub(super) fn describe_cells(&self, hex: &Hex, board: NodeId, ui: &mut Ui) {
        let state = &hex.state;
        let radius = state.hexagon.radius;
        let aimed_at = self.input.snapped(state, &self.layout).map_or(0, |placement| placement.cells);
        for (index, &[q, r]) in state.hexagon.spots.iter().enumerate() {
            let row = (r + radius) as usize;
            let column = (q + radius + r.min(0)) as usize;
            let mut cell = Cell::of_grid([q, r], row, column, self.layout.cell_at([q, r], 1.0), ui);
            if state.filled >> index & 1 == 1 {
                cell.content = Some(ui.translate("cell-filled"));
            }
            cell.state.selected = aimed_at >> index & 1 == 1;
            cell.add_to(board, ui);
        }
    }

    pub(super) fn describe_tray(&self, hex: &Hex, board: NodeId, ui: &mut Ui) {
        for (slot, piece) in hex.state.tray.iter().enumerate() {
            let name = ui.translate_count("cell-tray", slot as u64 + 1);
            let mut cell = Cell::named(NodeId::new("slot").nth(slot), name, self.layout.slots[slot]);
            cell.content = piece.as_ref().map(|piece| ui.translate_count("hex-piece", piece.offsets.len() as u64));
            cell.state = NodeState {
                disabled: piece.as_ref().is_none_or(|piece| !piece.fits(hex.state.filled)),
                selected: self.input.held_slot() == Some(slot),
                focused: self.input.cursor == slot,
            };
            cell.add_to(board, ui);
        }
    }
}
