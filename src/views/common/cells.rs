//! A board's cells as nodes of the semantic tree.

use std::rc::Rc;

use crate::scene::{NewNode, NodeId, NodeState, Rect, Role};
use crate::ui::{Argument, Ui};

pub struct Cell {
    pub id: NodeId,
    pub bounds: Rect,
    /// Where it is, in words.
    pub name: Rc<str>,
    /// What it holds, or `None` if it is empty.
    pub content: Option<Rc<str>>,
    pub state: NodeState,
}

impl Cell {
    /// An empty cell of a grid. `place` is as moves write it; the row and the column count from 0 at the top left.
    pub fn of_grid(place: [i32; 2], row: usize, column: usize, bounds: Rect, ui: &mut Ui) -> Self {
        let numbers = [("row", Argument::Count(row as u64 + 1)), ("column", Argument::Count(column as u64 + 1))];
        Self::named(NodeId::new("cell").at(place), ui.translate_with("cell-place", &numbers), bounds)
    }

    /// An empty cell that is not on a grid.
    pub fn named(id: NodeId, name: Rc<str>, bounds: Rect) -> Self {
        Self { id, bounds, name, content: None, state: NodeState::default() }
    }

    pub fn add_to(self, board: NodeId, ui: &mut Ui) {
        let value = self.content.unwrap_or_else(|| ui.translate("cell-empty"));
        let node = NewNode::new(self.id, Role::Cell, self.bounds).name(&self.name).value(&value);
        ui.canvas.add_node(node.state(self.state).child_of(board));
    }
}
