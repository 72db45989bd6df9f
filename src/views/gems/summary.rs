//! How a game stands, for the scoreboard, the result sheet, the tips and the music.

use std::rc::Rc;

use arrayvec::ArrayVec;

use super::GemsView;
use super::gem::{CRATES, PICTURES};
use super::input::LOW_TIME_MS;
use crate::rules::Rules;
use crate::rules::gems::{self, COLORS, Gem, Gems, Power, State};
use crate::scene::atlas as art;
use crate::scene::tween::span;
use crate::ui::format::{clock, number};
use crate::ui::{Argument, Ui};
use crate::views::{Emblem, Ending, Goal, GoalIcon, Headline, Stat, Summarise, Tips};

/// With this many swaps left or fewer, they are running out.
pub const FEW_SWAPS: u32 = 5;
/// For the music's tension, this much time counts as one swap.
const SWAP_MS: u32 = 3000;

pub fn is_running_out(state: &State, gems: &Gems) -> bool {
    let has_few_swaps = state.swaps_left.is_some_and(|left| left <= FEW_SWAPS);
    !state.goals_met() && (has_few_swaps || gems.time_left_ms.is_some_and(|left| left <= LOW_TIME_MS))
}

/// The time or the swaps that are left.
fn limit_of(state: &State, gems: &Gems) -> Option<Goal> {
    let (key, value, icon) = match gems.time_left_ms {
        Some(left) => ("time", clock(left.next_multiple_of(1000).into(), 0), Emblem::TIMED.icon),
        None => ("gems-swaps-left", number(state.swaps_left?.into()), art::TRIO_ICONS_SHUFFLE),
    };
    Some(Goal { key, value, icon: Some(GoalIcon::Shape(icon)), is_met: false })
}

fn shown_goal((goal, left): (gems::Goal, u64)) -> Goal {
    let (key, icon) = match goal {
        gems::Goal::Score => ("gems-goal-score", GoalIcon::Shape(art::ICONS_TROPHY)),
        gems::Goal::Color(color) => ("gems-goal-color", GoalIcon::Picture(PICTURES[usize::from(color)])),
        gems::Goal::Ice => ("gems-goal-ice", GoalIcon::Picture(art::GEMS_ICE_2)),
        gems::Goal::Stones => ("gems-goal-stones", GoalIcon::Picture(art::GEMS_STONE)),
        gems::Goal::Chains => ("gems-goal-chains", GoalIcon::Picture(art::GEMS_CHAIN)),
        gems::Goal::Crates => ("gems-goal-crates", GoalIcon::Picture(CRATES[0])),
        gems::Goal::Moss => ("gems-goal-moss", GoalIcon::Picture(art::GEMS_MOSS)),
        gems::Goal::Fossils => ("gems-goal-fossils", GoalIcon::Picture(art::GEMS_FOSSIL)),
    };
    Goal { key, value: number(left), icon: Some(icon), is_met: left == 0 }
}

/// "18 red gems, all the ice and every stone". `None` if only points or fossils are wanted.
fn list_things_to_clear(state: &State, ui: &mut Ui) -> Option<Rc<str>> {
    let mut things = ArrayVec::<_, { COLORS + 5 }>::new();
    for (goal, left) in state.goals_left().filter(|(_, left)| *left > 0) {
        things.push(match goal {
            gems::Goal::Color(color) => {
                let arguments = [("count", Argument::Count(left)), ("color", Argument::Count(color.into()))];
                ui.translate_with("gems-aim-color", &arguments)
            }
            gems::Goal::Ice => ui.translate("gems-aim-ice"),
            gems::Goal::Stones => ui.translate("gems-aim-stones"),
            gems::Goal::Chains => ui.translate("gems-aim-chains"),
            gems::Goal::Crates => ui.translate("gems-aim-crates"),
            gems::Goal::Moss => ui.translate("gems-aim-moss"),
            gems::Goal::Score | gems::Goal::Fossils => continue,
        });
    }
    let mut list = things.pop()?;
    let mut joint = "gems-aim-and";
    while let Some(thing) = things.pop() {
        list = ui.translate_with(joint, &[("first", Argument::Text(&thing)), ("rest", Argument::Text(&list))]);
        joint = "gems-aim-comma";
    }
    Some(list)
}

impl Summarise for GemsView {
    fn ending(gems: &Gems) -> Ending {
        if gems.state.goals_met() {
            Ending::Won
        } else if gems.time_left_ms == Some(0) {
            Ending::OutOfTime
        } else {
            Ending::LostBy("gems-out-of-swaps")
        }
    }

    fn headline(&self, gems: &Gems) -> Headline {
        let state = self.animations.current();
        let limit = limit_of(state, gems);
        let mut headline = Headline { is_urgent: is_running_out(state, gems), ..Headline::default() };
        if state.goals.are_set() {
            headline.figure = limit.map(|limit| (limit.key, limit.value));
            // A written position can have more goals than there is room for. Those that are met make way.
            let mut surplus = state.goals_left().count().saturating_sub(headline.goals.capacity());
            for goal in state.goals_left().map(shown_goal) {
                if goal.is_met && surplus > 0 {
                    surplus -= 1;
                } else {
                    _ = headline.goals.try_push(goal);
                }
            }
        } else {
            headline.goals.push(limit.unwrap_or_else(|| {
                let left = self.mood.stage.points_to_go(state.score);
                let icon = GoalIcon::Picture(PICTURES[usize::from(self.mood.stage.next().cave().gem)]);
                Goal { key: "gems-next-cave", value: number(left), icon: Some(icon), is_met: left == 0 }
            }));
        }
        headline
    }

    fn level_goal(gems: &Gems, ui: &mut Ui) -> Rc<str> {
        let state = &gems.state;
        let things = list_things_to_clear(state, ui);
        let key = match (state.goals.fossils, &things, state.goals.score) {
            (false, Some(_), Some(_)) => "gems-aim-both",
            (false, Some(_), None) => "gems-aim-clear",
            (false, None, Some(_)) => "gems-aim-score",
            (false, None, None) => return ui.translate("goal"),
            (true, Some(_), Some(_)) => "gems-aim-fossils-both",
            (true, Some(_), None) => "gems-aim-fossils-clear",
            (true, None, Some(_)) => "gems-aim-fossils-score",
            (true, None, None) => "gems-aim-fossils",
        };
        let points = number(state.goals.score.unwrap_or(0));
        let things = Argument::Text(things.as_deref().unwrap_or_default());
        let aim = ui.translate_with(key, &[("things", things), ("points", Argument::Text(&points))]);
        let Some(swaps) = state.swaps_left else { return aim };
        ui.translate_with("gems-aim-in", &[("aim", Argument::Text(&aim)), ("count", Argument::Count(swaps.into()))])
    }

    fn tension(gems: &Gems) -> f32 {
        let swaps_left = gems.time_left_ms.map(|left| left / SWAP_MS).or(gems.state.swaps_left);
        swaps_left.map_or(0.0, |left| span(left as f32, 7.0, 2.0))
    }

    fn stats(&self, gems: &Gems) -> [Stat; 3] {
        [
            ("moves", number(gems.turns() as u64)),
            ("gems-cascade", number(gems.longest_cascade.into())),
            ("gems-specials", number(gems.specials_made)),
        ]
    }

    fn tips(&self, gems: &Gems) -> Tips {
        let board = &gems.state.board;
        let has = |wanted: fn(Gem) -> bool| !board.holding(wanted).is_empty();
        // A level's own idea comes before the specials that it may hold.
        let tips = [
            (board.has_portals(), "tip-portal"),
            (board.dispensers().next().is_some(), "tip-dispenser"),
            (has(|gem| gem == Gem::Moss), "tip-moss"),
            (has(|gem| gem == Gem::Fossil), "tip-fossil"),
            (has(Gem::is_crate), "tip-crate"),
            (!board.chained.is_empty(), "tip-gem-chain"),
            (board.matches_squares, "tip-square"),
            (has(|gem| gem.power() == Some(Power::Moth)), "tip-moth"),
            (has(|gem| matches!(gem.power(), Some(Power::Row | Power::Column))), "tip-blaster"),
            (has(|gem| gem.power() == Some(Power::Bomb)), "tip-bomb"),
            (has(|gem| gem == Gem::Prism), "tip-prism"),
            (has(|gem| gem == Gem::Stone), "tip-stone"),
            (board.ice_layers() > 0, "tip-ice"),
        ];
        tips.into_iter().filter(|(is_on_show, _)| *is_on_show).map(|(_, tip)| tip).collect()
    }
}
