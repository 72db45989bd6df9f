//! The tiles that can be taken, and what came of one, in words.

use std::rc::Rc;

use super::TrioView;
use super::describe::name_of_place;
use crate::rules::trio::{Id, Move, TRAY, Trio};
use crate::scene::NodeId;
use crate::ui::{Argument, Ui};
use crate::views::speech::translate_counts;
use crate::views::{Choice, Speak};

impl Speak for TrioView {
    fn choices(&self, trio: &Trio, ui: &mut Ui) -> Vec<Choice<Move>> {
        let mut choices =
            Vec::from_iter(trio.at_hand().filter(|_| !trio.tray.is_full()).map(|id| self.choice_of(id, trio, ui)));
        choices.extend(trio.can_lift().then(|| Choice::new(ui.translate("trio-lift"), [Move::Lift])));
        choices
    }

    fn outcome(before: &Trio, after: &Trio, ui: &mut Ui) -> Rc<str> {
        let key = if after.triples > before.triples { "trio-say-triple" } else { "trio-say-slots" };
        translate_counts(key, [("count", (TRAY - after.tray.len()) as u64)], ui)
    }
}

impl TrioView {
    fn choice_of(&self, id: Id, trio: &Trio, ui: &mut Ui) -> Choice<Move> {
        let (cell, place) = match trio.shelf.iter().position(|shelved| *shelved == id) {
            Some(index) => (NodeId::new("shelf").nth(index), ui.translate_count("trio-shelf-place", index as u64 + 1)),
            None => {
                let place = trio.heap.places[usize::from(id)];
                (NodeId::new("tile").at_layer([place.x, place.y], place.layer), name_of_place(place, ui))
            }
        };
        let name = self.name_of_tile(id, ui);
        let words =
            ui.translate_with("say-both", &[("first", Argument::Text(&name)), ("second", Argument::Text(&place))]);
        let alike = trio.tray.iter().filter(|held| !trio.is_veiled(id) && trio.kind(**held) == trio.kind(id)).count();
        Choice { from: vec![cell], ..Choice::new(words, [trio.taking(id)]) }.and("trio-say-joins", alike as u64, ui)
    }
}
