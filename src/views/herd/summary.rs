//! How a game stands, for the scoreboard, the result sheet, the tips and the music.

use std::rc::Rc;

use super::HerdView;
use crate::rules::herd::{HEIGHT, Herd, Kind};
use crate::rules::{Rules, Status};
use crate::scene::atlas as art;
use crate::scene::tween::span;
use crate::ui::Ui;
use crate::ui::format::number;
use crate::views::{Ending, Goal, GoalIcon, Headline, Stat, Summarise, Tips};

impl Summarise for HerdView {
    fn ending(herd: &Herd) -> Ending {
        match herd.status() {
            Status::Lost if herd.is_puzzle() => Ending::OutOfMoves,
            status => Ending::of(status),
        }
    }

    fn headline(&self, _: &Herd) -> Headline {
        let state = self.animations.queue.current();
        let mut headline = Headline::default();
        let Some(moves) = state.moves_left else {
            let free = number((HEIGHT - state.board.height()).into());
            let icon = Some(GoalIcon::Picture(art::PEN_PENNANT));
            headline.goals.push(Goal { key: "herd-rows-free", value: free, icon, is_met: false });
            headline.is_urgent = state.board.height() + 2 >= HEIGHT;
            return headline;
        };
        let animals = state.board.animals.len() as u64;
        let icon = Some(GoalIcon::Picture(art::ZEBRA_SHORT));
        headline.figure = Some(("herd-moves-left", number(moves.into())));
        headline.is_urgent = moves <= 1 && animals > 0;
        headline.goals.push(Goal { key: "herd-animals-left", value: number(animals), icon, is_met: animals == 0 });
        headline
    }

    fn level_goal(herd: &Herd, ui: &mut Ui) -> Rc<str> {
        ui.translate_count("herd-goal", herd.state().moves_left.unwrap_or(0).into())
    }

    fn tension(herd: &Herd) -> f32 {
        span(herd.state().board.height().into(), 6.0, 10.0)
    }

    fn stats(&self, herd: &Herd) -> [Stat; 3] {
        let counts = herd.counts();
        // Nothing rises in a puzzle.
        let rows = if herd.is_puzzle() {
            ("herd-cleared", number(counts.rows_cleared))
        } else {
            ("herd-rounds", number(counts.rows_risen))
        };
        [("moves", number(herd.turns() as u64)), rows, ("herd-skills", number(counts.skills_used))]
    }

    fn tips(&self, herd: &Herd) -> Tips {
        let mut tips = Tips::new();
        if herd.state().board.animals.iter().any(|animal| animal.kind == Kind::Buffalo) {
            tips.push("tip-buffalo");
        }
        if herd.can_use_skill() {
            tips.push("tip-skill");
        }
        tips
    }
}
