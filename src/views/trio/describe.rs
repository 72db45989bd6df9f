//! The tiles of the heap and the shelf, and the tray's slots, for the semantic tree.

use std::rc::Rc;

use glam::vec2;

use super::TrioView;
use super::tile::{self, TileFace};
use crate::rules::trio::{Id, Mark, Place, TRAY};
use crate::scene::{NodeId, NodeState, Rect};
use crate::ui::{Argument, Ui};
use crate::views::common::cells::Cell;

impl TrioView {
    pub(super) fn describe_heap(&self, board: NodeId, ui: &mut Ui) {
        let focused = self.focused_tile();
        for id in self.trio.left.ids() {
            let is_free = self.trio.is_free(id);
            let place = self.trio.heap.places[usize::from(id)];
            let name = name_of_place(place, ui);
            let bounds = if is_free { self.exposed_part(id) } else { self.place_of(id) };
            let mut cell = Cell::named(NodeId::new("tile").at_layer([place.x, place.y], place.layer), name, bounds);
            cell.content = Some(self.name_of_tile(id, ui));
            cell.state = NodeState {
                disabled: !is_free,
                selected: self.input.pressed == Some(id),
                focused: focused == Some(id),
            };
            cell.add_to(board, ui);
        }
    }

    pub(super) fn describe_shelf(&self, board: NodeId, ui: &mut Ui) {
        let focused = self.focused_tile();
        for (index, &id) in self.trio.shelf.iter().enumerate() {
            let name = ui.translate_count("trio-shelf-place", index as u64 + 1);
            let mut cell = Cell::named(NodeId::new("shelf").nth(index), name, self.exposed_part(id));
            cell.content = Some(self.name_of_tile(id, ui));
            cell.state.selected = self.input.pressed == Some(id);
            cell.state.focused = focused == Some(id);
            cell.add_to(board, ui);
        }
    }

    /// Nothing in the tray can be played.
    pub(super) fn describe_tray(&self, board: NodeId, ui: &mut Ui) {
        for slot in 0..TRAY {
            let name = ui.translate_count("cell-tray", slot as u64 + 1);
            let mut cell = Cell::named(NodeId::new("tray").nth(slot), name, self.layout.in_tray(slot, TRAY));
            cell.content = self.trio.tray.get(slot).map(|id| self.name_of_tile(*id, ui));
            cell.state.disabled = true;
            cell.add_to(board, ui);
        }
    }

    /// It gives away no face that the picture hides.
    pub(super) fn name_of_tile(&self, id: Id, ui: &mut Ui) -> Rc<str> {
        let animation = self.animations.tile(id);
        if animation.cover.hides_face {
            return ui.translate("trio-hidden");
        }
        let face = match animation.flip.to {
            Some(face) if !self.trio.is_veiled(id) => name_of_face(face, ui),
            _ => ui.translate("trio-hidden"),
        };
        let (key, count) = match self.trio.mark(id) {
            None => return face,
            Some(Mark::Ice(layers)) => ("trio-mark-ice", layers.into()),
            Some(Mark::Chain) => ("trio-mark-chain", self.trio.holders(id).count() as u64),
            Some(Mark::FaceDown) => ("trio-mark-face-down", 0),
            Some(Mark::Cloud) => ("trio-mark-cloud", 0),
            Some(Mark::Key(shape)) => ("trio-mark-key", shape.into()),
            Some(Mark::Lock(shape)) => ("trio-mark-lock", shape.into()),
        };
        ui.translate_with(key, &[("subject", Argument::Text(&face)), ("count", Argument::Count(count))])
    }

    /// A part of a free tile in which every point takes it. Higher tiles beside it can reach as far as its middle.
    fn exposed_part(&self, id: Id) -> Rect {
        let mut exposed = self.place_of(id);
        for later in self.tappable_tiles().skip_while(|other| *other != id).skip(1) {
            let obstacle = tile::with_edge(self.place_of(later));
            if exposed.overlaps(obstacle) {
                exposed = largest_part_outside(exposed, obstacle);
            }
        }
        exposed
    }
}

/// Of the parts of `rect` that lie to the left of, to the right of, above and below `obstacle`.
fn largest_part_outside(rect: Rect, obstacle: Rect) -> Rect {
    let parts = [
        Rect { max: vec2(obstacle.min.x, rect.max.y), ..rect },
        Rect { min: vec2(obstacle.max.x, rect.min.y), ..rect },
        Rect { max: vec2(rect.max.x, obstacle.min.y), ..rect },
        Rect { min: vec2(rect.min.x, obstacle.max.y), ..rect },
    ];
    let area = |part: &Rect| part.width() * part.height();
    parts.into_iter().max_by(|first, second| area(first).total_cmp(&area(second))).unwrap_or(rect)
}

/// Rows and columns are half a tile apart, as in written moves, and count from 1.
pub fn name_of_place(place: Place, ui: &mut Ui) -> Rc<str> {
    let from_one = |number: i32| Argument::Count(number as u64 + 1);
    let numbers = [("layer", from_one(place.layer)), ("row", from_one(place.y)), ("column", from_one(place.x))];
    ui.translate_with("trio-heap-place", &numbers)
}

pub fn name_of_face(face: TileFace, ui: &mut Ui) -> Rc<str> {
    let drawing = ui.translate(face.drawing().message);
    let Some(number) = face.number() else { return drawing };
    ui.translate_with("trio-numbered", &[("drawing", Argument::Text(&drawing)), ("count", Argument::Count(number))])
}
