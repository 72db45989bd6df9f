//! The slides and skills, and what came of one, in words.

use std::rc::Rc;

use super::HerdView;
use crate::rules::Rules;
use crate::rules::herd::{Animal, Herd, Move};
use crate::scene::NodeId;
use crate::ui::{Argument, Ui};
use crate::views::speech::translate_counts;
use crate::views::{Choice, Speak};

impl Speak for HerdView {
    fn choices(&self, herd: &Herd, ui: &mut Ui) -> Vec<Choice<Move>> {
        let choice_of = |chosen: Move| {
            let choice = match chosen {
                Move::Slide { x, y, to } => self.slide(herd.state().board.at(x, y)?, to as u8, ui),
                Move::Skill(kind) => {
                    let [skill, animal] =
                        ["herd-skill", "animal"].map(|prefix| Some(ui.translate_name(prefix, kind?.name())));
                    let arguments = [("skill", Argument::Text(&skill?)), ("animal", Argument::Text(&animal?))];
                    Choice::new(ui.translate_with("herd-say-skill", &arguments), [chosen])
                }
            };
            let cleared = choice.played_in(herd).counts().rows_cleared - herd.counts().rows_cleared;
            Some(choice.and("say-clears-rows", cleared, ui))
        };
        herd.legal_moves().into_iter().filter_map(choice_of).collect()
    }

    fn outcome(before: &Herd, after: &Herd, ui: &mut Ui) -> Rc<str> {
        let cleared = after.counts().rows_cleared - before.counts().rows_cleared;
        let (key, left) = match after.state().moves_left {
            Some(moves) => ("herd-say-moves-left", moves.into()),
            None => ("herd-say-rows-free", after.state().rows_free().into()),
        };
        let [cleared, left] = [("say-rows-cleared", cleared), (key, left)]
            .map(|(key, count)| translate_counts(key, [("count", count)], ui));
        ui.translate_with("say-both", &[("first", Argument::Text(&cleared)), ("second", Argument::Text(&left))])
    }

    fn takes_taps(&self) -> bool {
        self.skill_picker.is_some()
    }
}

impl HerdView {
    /// It is made by pressing the cell where the animal's leading end will be.
    fn slide(&self, animal: &Animal, to: u8, ui: &mut Ui) -> Choice<Move> {
        let cell = |x: u8| NodeId::new("cell").at([x.into(), animal.y.into()]);
        let name = ui.translate_name("animal", animal.kind.name());
        let arguments = [
            ("animal", Argument::Text(&name)),
            ("row", Argument::Count((self.layout.rows() - animal.y).into())),
            ("column", Argument::Count(u64::from(animal.x) + 1)),
            ("count", Argument::Count(to.abs_diff(animal.x).into())),
        ];
        let (key, end) = if to < animal.x { ("herd-say-left", to) } else { ("herd-say-right", to + animal.length - 1) };
        Choice {
            from: (animal.x..animal.x + animal.length).map(cell).collect(),
            to: vec![cell(end)],
            ..Choice::new(ui.translate_with(key, &arguments), [Move::slide(animal, to)])
        }
    }
}
