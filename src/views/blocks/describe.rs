//! The well's cells, the held piece, the previews and the on-screen buttons, for the semantic tree.

use std::rc::Rc;

use super::BlocksView;
use super::layout::DRAWN_ROWS;
use crate::rules::blocks::{self as rules, Blocks, COLUMNS, Shape};
use crate::scene::{NewNode, NodeId, NodeState, Role};
use crate::ui::format::short;
use crate::ui::{Argument, Ui};
use crate::views::common::cells::Cell;

impl BlocksView {
    /// From the top down. The rows above the well count, because a piece enters there.
    pub(super) fn describe_cells(&self, blocks: &Blocks, board: NodeId, ui: &mut Ui) {
        let falling = blocks.falling.map(|falling| falling.piece);
        let ghost = falling.map(|piece| blocks.well.landing(piece));
        for (row, y) in (0..DRAWN_ROWS).rev().enumerate() {
            for (column, x) in (0..COLUMNS as i8).enumerate() {
                let mut cell = Cell::of_grid([x.into(), y.into()], row, column, self.layout.cell_at([x, y]), ui);
                if let Some(piece) = falling.filter(|piece| piece.cells().contains(&[x, y])) {
                    cell.content = Some(translate_shape("blocks-cell-falling", piece.shape, ui));
                    cell.state.selected = true;
                } else if ghost.is_some_and(|piece| piece.cells().contains(&[x, y])) {
                    cell.content = Some(ui.translate("blocks-cell-ghost"));
                } else {
                    cell.content = blocks.rows[y as usize][column].map(|locked| translate_locked(locked, ui));
                }
                cell.add_to(board, ui);
            }
        }
    }

    pub(super) fn describe_hold(&self, blocks: &Blocks, board: NodeId, ui: &mut Ui) {
        let Some(hold) = self.layout.hold else { return };
        let mut cell = Cell::named(NodeId::new("hold"), ui.translate("blocks-hold"), hold);
        cell.content = blocks.hold.map(|shape| translate_shape("blocks-piece", shape, ui));
        cell.state.disabled = !blocks.can_hold();
        cell.add_to(board, ui);
    }

    pub(super) fn describe_previews(&self, blocks: &Blocks, board: NodeId, ui: &mut Ui) {
        let Some(previews) = self.layout.previews else { return };
        for (index, &shape) in blocks.coming().iter().enumerate() {
            let name = ui.translate_count("blocks-preview", index as u64 + 1);
            let mut cell = Cell::named(NodeId::new("preview").nth(index), name, self.layout.preview(previews, index));
            cell.content = Some(translate_shape("blocks-piece", shape, ui));
            cell.add_to(board, ui);
        }
    }

    pub(super) fn describe_touch_buttons(&self, ui: &mut Ui) {
        for button in &self.layout.buttons {
            let verb = button.action.verb();
            let name = ui.translate_name("tuning", verb);
            let state = NodeState { selected: self.input.buttons.is_held(button.action), ..NodeState::default() };
            let node = NewNode::new(NodeId::new("pad").named(verb), Role::GameButton, button.bounds);
            ui.canvas.add_node(node.name(&name).state(state));
        }
    }
}

pub fn translate_locked(cell: rules::Cell, ui: &mut Ui) -> Rc<str> {
    match cell {
        rules::Cell::Locked(shape) => translate_shape("blocks-piece", shape, ui),
        rules::Cell::Garbage => ui.translate("blocks-cell-garbage"),
    }
}

/// For a message whose one argument is `$shape`, a letter.
pub fn translate_shape(key: &str, shape: Shape, ui: &mut Ui) -> Rc<str> {
    let letter = short(format_args!("{}", shape.letter()));
    ui.translate_with(key, &[("shape", Argument::Text(&letter))])
}
