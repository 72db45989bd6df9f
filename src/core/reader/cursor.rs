//! A screen reader's place on a board. Arrows move it over the cells or along the moves, and Tab among those and the buttons.

use crate::games::BOARD;
use crate::scene::{Node, NodeId, Role, Tree};
use crate::ui::Command;

#[derive(Default)]
pub struct Cursor {
    on: Option<(NodeId, Role)>,
    /// The cell that it was last on.
    last_cell: Option<NodeId>,
}

/// The main board's cells, row by row. Each tray is a row too.
pub fn rows_of(tree: &Tree) -> Vec<Vec<&Node>> {
    let mut rows: Vec<Vec<&Node>> = Vec::new();
    for cell in tree.nodes().iter().filter(|node| node.role == Role::Cell && node.parent == Some(BOARD)) {
        match rows.iter_mut().find(|row| row[0].id.row() == cell.id.row()) {
            Some(row) => row.push(cell),
            None => rows.push(vec![cell]),
        }
    }
    rows
}

pub fn moves_of(tree: &Tree) -> impl Iterator<Item = &Node> {
    tree.nodes().iter().filter(|node| node.role == Role::Move)
}

impl Cursor {
    pub fn put_on(&mut self, node: &Node) {
        self.on = Some((node.id, node.role));
        if node.role == Role::Cell {
            self.last_cell = Some(node.id);
        }
    }

    /// The one that it was last on, or else the one where the game's own keys would begin, or the last of the board proper.
    pub fn cell<'a>(&self, tree: &'a Tree) -> Option<&'a Node> {
        let cells = rows_of(tree).concat();
        let find = |is_it: &dyn Fn(&Node) -> bool| cells.iter().copied().rfind(|cell| is_it(cell));
        find(&|cell| Some(cell.id) == self.last_cell)
            .or_else(|| find(&|cell| cell.state.focused))
            .or_else(|| find(&|cell| cell.id.is_placed()))
    }

    pub fn node<'a>(&self, tree: &'a Tree) -> Option<&'a Node> {
        let found = match self.on {
            Some((id, Role::Move)) => moves_of(tree).find(|node| node.id == id).or_else(|| moves_of(tree).next()),
            Some((id, _)) => tree.control(id),
            None => None,
        };
        found.or_else(|| self.cell(tree))
    }

    /// Returns whether the command is one that moves it.
    pub fn step(&mut self, command: Command, tree: &Tree) -> bool {
        let Some(from) = self.node(tree) else { return false };
        let next = match (command, command.direction(), from.role) {
            (Command::Next, ..) => self.tab_stop_from(from, 1, tree),
            (Command::Previous, ..) => self.tab_stop_from(from, -1, tree),
            (_, Some(way), Role::Cell) => cell_toward(from, way, tree),
            (_, Some([right, down]), Role::Move) => {
                beside(from, (right + down).into(), &Vec::from_iter(moves_of(tree)))
            }
            (_, Some([right, down]), _) => beside(from, (right + down).into(), &Vec::from_iter(tree.controls())),
            _ => return false,
        };
        self.put_on(next.unwrap_or(from));
        true
    }

    /// The board and the list of moves are one stop each.
    fn tab_stop_from<'a>(&self, from: &Node, by: isize, tree: &'a Tree) -> Option<&'a Node> {
        let stops = Vec::from_iter(self.cell(tree).into_iter().chain(moves_of(tree).next()).chain(tree.controls()));
        let index =
            stops.iter().position(|stop| stop.id == from.id || (stop.role == Role::Move && from.role == Role::Move))?;
        Some(stops[(index as isize + by).rem_euclid(stops.len() as isize) as usize])
    }
}

fn beside<'a>(from: &Node, by: isize, nodes: &[&'a Node]) -> Option<&'a Node> {
    nodes.get(nodes.iter().position(|node| node.id == from.id)?.checked_add_signed(by)?).copied()
}

fn cell_toward<'a>(from: &Node, [right, down]: [i8; 2], tree: &'a Tree) -> Option<&'a Node> {
    let rows = rows_of(tree);
    let index = rows.iter().position(|row| row[0].id.row() == from.id.row())?;
    if down == 0 {
        return beside(from, right.into(), &rows[index]);
    }
    // On a honeycomb two cells are as near, and a step down and a step up must undo each other.
    let x = from.bounds.center().x + 0.1 * f32::from(down) * from.bounds.width();
    let row = rows.get(index.checked_add_signed(down.into())?)?;
    row.iter().copied().min_by_key(|cell| (cell.bounds.center().x - x).abs() as u32)
}
