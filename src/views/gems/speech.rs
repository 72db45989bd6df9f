//! The swaps, and what came of one, in words.

use std::rc::Rc;

use super::GemsView;
use super::describe::name_of;
use crate::rules::Rules;
use crate::rules::gems::{Gems, Spot, Swap};
use crate::scene::NodeId;
use crate::ui::{Argument, Ui};
use crate::views::speech::translate_counts;
use crate::views::{Choice, Speak};

impl Speak for GemsView {
    fn choices(&self, gems: &Gems, ui: &mut Ui) -> Vec<Choice<Swap>> {
        let board = &gems.state.board;
        let mut choice_of = |pair: [Spot; 2]| {
            let [first, second] = pair;
            let (gem, other) = (name_of(board.at(first)?, ui), name_of(board.at(second)?, ui));
            let way = match (second.x - first.x, second.y - first.y) {
                (1, _) => "right",
                (-1, _) => "left",
                (_, 1) => "up",
                _ => "down",
            };
            let arguments = [
                ("gem", Argument::Text(&gem)),
                ("row", Argument::Count((board.height - first.y) as u64)),
                ("column", Argument::Count(first.x as u64 + 1)),
                ("way", Argument::Text(way)),
                ("other", Argument::Text(&other)),
            ];
            let cells = Vec::from(pair.map(|spot| NodeId::new("cell").at([spot.x.into(), spot.y.into()])));
            Some(Choice {
                from: cells.clone(),
                to: cells,
                ..Choice::new(ui.translate_with("gems-say-swap", &arguments), [Swap::of(pair)])
            })
        };
        board.swaps().filter_map(&mut choice_of).collect()
    }

    fn outcome(before: &Gems, after: &Gems, ui: &mut Ui) -> Rc<str> {
        let points = translate_counts("say-points", [("count", after.score() - before.score())], ui);
        let Some(left) = after.state.swaps_left else { return points };
        let left = ui.translate_count("gems-say-swaps-left", left.into());
        ui.translate_with("say-both", &[("first", Argument::Text(&points)), ("second", Argument::Text(&left))])
    }
}
