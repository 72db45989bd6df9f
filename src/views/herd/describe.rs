//! The cells and the next row, for the semantic tree.

use std::rc::Rc;

use super::HerdView;
use super::held_animal::HeldBy;
use super::layout::{Layout, NEXT_ROW_Y, RowSpan};
use crate::rules::herd::{Animal, Board, Goals, Herd, Kind, State, WIDTH};
use crate::scene::{NewNode, NodeId, Role};
use crate::ui::format::number;
use crate::ui::{Argument, Ui};
use crate::views::common::cells::Cell;

impl HerdView {
    pub(super) fn describe_cells(&self, herd: &Herd, parent: NodeId, ui: &mut Ui) {
        let board = &herd.state().board;
        let focus = self.focused_cell(board);
        for [x, y] in places(&self.layout) {
            let mut cell = board_cell([x, y], board, &self.layout, ui);
            cell.state.focused = focus == Some([x, y]);
            if let Some(animal) = board.at(x.into(), y.into()) {
                cell.state.selected = self.is_selected(animal);
                cell.state.disabled = !self.is_playable(animal, board);
                say_if_wanted(&mut cell, animal, herd.state(), ui);
            } else if y >= herd.state().ceiling() {
                cell.content = Some(ui.translate("herd-cell-river"));
                cell.state.disabled = true;
            }
            cell.add_to(parent, ui);
        }
    }

    pub(super) fn describe_next_row(&self, herd: &Herd, parent: NodeId, ui: &mut Ui) {
        if !self.layout.has_next_row() {
            return;
        }
        for x in 0..WIDTH {
            let name = ui.translate_count("herd-cell-next", u64::from(x) + 1);
            let bounds = self.layout.rect_of(RowSpan { y: NEXT_ROW_Y, ..RowSpan::cell(x, 0) });
            let mut cell = Cell::named(NodeId::new("next-row").nth(x.into()), name, bounds);
            cell.content = content_at([x, 0], &herd.state().next_row, ui);
            cell.state.disabled = true;
            if let Some(animal) = herd.state().next_row.at(x.into(), 0) {
                say_if_wanted(&mut cell, animal, herd.state(), ui);
            }
            cell.add_to(parent, ui);
        }
    }

    /// The scoreboard tells the wanted animals apart only by their pictures.
    pub(super) fn describe_goals(&self, state: &State, ui: &mut Ui) {
        for (kind, left) in state.goals.into_iter().flat_map(Goals::animals) {
            let (name, value) = (ui.translate_name("animal", kind.name()), number(left.into()));
            let node = NewNode::new(NodeId::new("herd-wanted").named(kind.name()), Role::Figure, self.layout.sky());
            ui.canvas.add_node(node.name(&name).value(&value));
        }
    }

    /// While the keyboard slides an animal, the focus is where its left end would go.
    fn focused_cell(&self, board: &Board) -> Option<[u8; 2]> {
        if self.skill_picker.is_some() {
            return None;
        }
        match &self.input.held {
            Some(held) if held.by == HeldBy::Keyboard => Some([held.to, held.animal.y]),
            _ => {
                let animal = self.input.cursor.animal(board)?;
                Some([self.input.cursor.column_in(animal), animal.y])
            }
        }
    }

    fn is_selected(&self, animal: &Animal) -> bool {
        match &self.skill_picker {
            Some(picker) => picker.chosen() == Some(animal.kind),
            None => self.input.held_id() == Some(animal.id),
        }
    }

    fn is_playable(&self, animal: &Animal, board: &Board) -> bool {
        match &self.skill_picker {
            Some(picker) => picker.offers(animal.kind),
            None => board.reach(animal).len() > 1,
        }
    }
}

/// The cells on show, in reading order.
pub fn places(layout: &Layout) -> impl Iterator<Item = [u8; 2]> {
    (0..layout.rows()).rev().flat_map(|y| (0..WIDTH).map(move |x| [x, y]))
}

pub fn board_cell([x, y]: [u8; 2], board: &Board, layout: &Layout, ui: &mut Ui) -> Cell {
    let row = layout.rows() - 1 - y;
    let mut cell = Cell::of_grid([x.into(), y.into()], row.into(), x.into(), layout.rect_of(RowSpan::cell(x, y)), ui);
    cell.content = content_at([x, y], board, ui);
    cell
}

fn say_if_wanted(cell: &mut Cell, animal: &Animal, state: &State, ui: &mut Ui) {
    if let Some(content) = cell.content.as_mut().filter(|_| state.wants(animal.kind)) {
        let key = if animal.kind == Kind::Buffalo { "herd-cell-roped" } else { "herd-cell-wanted" };
        *content = ui.translate_with(key, &[("animal", Argument::Text(content))]);
    }
}

/// It says which of a long animal's cells this is, so that two of a kind side by side can be told apart.
fn content_at([x, y]: [u8; 2], board: &Board, ui: &mut Ui) -> Option<Rc<str>> {
    let animal = board.at(x.into(), y.into())?;
    let name = ui.translate_name("animal", animal.kind.name());
    if animal.length == 1 {
        return Some(name);
    }
    let arguments = [
        ("animal", Argument::Text(&name)),
        ("part", Argument::Count(u64::from(x - animal.x) + 1)),
        ("length", Argument::Count(animal.length.into())),
    ];
    Some(ui.translate_with("herd-cell-part", &arguments))
}
