//! How a game stands, for the scoreboard, the result sheet, the tips and the music.

use std::rc::Rc;

use super::HerdView;
use super::animal::art_of;
use crate::rules::herd::{Goals, Herd, Kind, State};
use crate::rules::{Rules, Status};
use crate::scene::atlas::{self as art, Picture};
use crate::scene::tween::span;
use crate::ui::format::{number, short};
use crate::ui::{Argument, Ui};
use crate::views::{Ending, Goal, GoalIcon, Headline, Stat, Summarise, Tips};

const FEW_ROWS: u8 = 2;
const FEW_MOVES: u32 = 3;

impl Summarise for HerdView {
    fn ending(herd: &Herd) -> Ending {
        let state = herd.state();
        match herd.status() {
            Status::Lost if !herd.has_overflowed() => Ending::OutOfMoves,
            Status::Lost if state.river > 0 => Ending::LostBy("herd-lost-river"),
            Status::Lost if state.is_level() => Ending::LostBy("herd-lost-rope"),
            status => Ending::of(status),
        }
    }

    fn headline(&self, _: &Herd) -> Headline {
        let state = self.animations.queue.current();
        if let Some(goals) = state.goals {
            return headline_of_goals(goals, state);
        }
        let mut headline = Headline::default();
        let Some(moves) = state.moves_left else {
            headline.goals.push(rows_free(state));
            headline.is_urgent = state.rows_free() <= FEW_ROWS;
            return headline;
        };
        let animals = state.board.animals.len() as u64;
        headline.figure = Some(("herd-moves-left", number(moves.into())));
        headline.is_urgent = moves <= 1 && animals > 0;
        headline.goals.push(still_to_do("herd-animals-left", animals, art::ZEBRA_SHORT));
        headline
    }

    fn level_goal(herd: &Herd, ui: &mut Ui) -> Rc<str> {
        let state = herd.state();
        let Some(goals) = state.goals else {
            return ui.translate_count("herd-goal", state.moves_left.unwrap_or(0).into());
        };
        let Some(tasks) = list_tasks(goals, ui) else { return ui.translate("goal") };
        let key = if state.moves_left.is_some() { "herd-aim-in" } else { "herd-aim" };
        let moves = Argument::Count(state.moves_left.unwrap_or(0).into());
        ui.translate_with(key, &[("tasks", Argument::Text(&tasks)), ("count", moves)])
    }

    fn tension(herd: &Herd) -> f32 {
        let state = herd.state();
        let moves_left = state.moves_left.filter(|_| !herd.is_puzzle());
        let by_moves = moves_left.map_or(0.0, |left| span(left as f32, 6.0, 1.0));
        span(state.rows_free().into(), 5.0, 1.0).max(by_moves)
    }

    fn stats(&self, herd: &Herd) -> [Stat; 3] {
        let counts = herd.counts();
        // In a level the rises are none, or follow from the moves.
        let rows = if herd.state().is_level() {
            ("herd-cleared", number(counts.rows_cleared))
        } else {
            ("herd-rounds", number(counts.rows_risen))
        };
        [("moves", number(herd.turns() as u64)), rows, ("herd-skills", number(counts.skills_used))]
    }

    fn tips(&self, herd: &Herd) -> Tips {
        let (state, mut tips) = (herd.state(), Tips::new());
        if state.river > 0 {
            tips.push("tip-herd-river");
        }
        if state.goals.is_some_and(|goals| goals.rises.left > 0) {
            tips.push("tip-herd-lanterns");
        }
        if Kind::ALL.into_iter().any(|kind| kind != Kind::Buffalo && state.wants(kind)) {
            tips.push("tip-herd-wanted");
        }
        if state.board.animals.iter().any(|animal| animal.kind == Kind::Buffalo) {
            tips.push(if state.wants(Kind::Buffalo) { "tip-herd-ropes" } else { "tip-buffalo" });
        }
        if herd.can_use_skill() {
            tips.push("tip-skill");
        }
        tips
    }
}

fn rows_free(state: &State) -> Goal {
    let icon = Some(GoalIcon::Picture(art::PEN_PENNANT));
    Goal { key: "herd-rows-free", value: number(state.rows_free().into()), icon, is_met: false }
}

fn still_to_do(key: &'static str, left: u64, picture: Picture) -> Goal {
    Goal { key, value: number(left), icon: Some(GoalIcon::Picture(picture)), is_met: left == 0 }
}

/// The figure is the rises if they are all that is asked, and otherwise the limit that is likelier to end the level.
/// The captions are single words, since a small screen has room for no more.
fn headline_of_goals(goals: Goals, state: &State) -> Headline {
    let mut headline = Headline::default();
    let rises = still_to_do("herd-rises", goals.rises.left.into(), art::DRIVE_LANTERN_LIT);
    let room = Goal { key: "herd-room", ..rows_free(state) };
    for (kind, left) in goals.animals() {
        let key = if kind == Kind::Buffalo { "herd-to-free" } else { "herd-to-catch" };
        headline.goals.push(still_to_do(key, left.into(), art_of(kind).short));
    }
    if headline.goals.is_empty() && state.moves_left.is_none() {
        headline.figure = Some(("herd-rises-left", rises.value));
        // The stars of such a level go by its score.
        headline.goals.extend([("score", number(state.score)).into(), room]);
        return headline;
    }
    if goals.rises.asked > 0 {
        headline.goals.push(rises);
    }
    if let Some(moves) = state.moves_left {
        let key = if headline.goals.len() > 2 { "moves" } else { "herd-moves-left" };
        headline.figure = Some((key, number(moves.into())));
        headline.is_urgent = moves <= FEW_MOVES && !goals.are_met();
        // The pen shows it too, so it gives way to a second goal.
        if headline.goals.len() == 1 {
            headline.goals.push(room);
        }
    } else {
        headline.figure = Some((room.key, room.value));
        headline.is_urgent = state.rows_free() <= FEW_ROWS && !goals.are_met();
    }
    headline
}

/// What is left to do, as in "survive 5 rises, clear 3 zebras". `None` if nothing is.
fn list_tasks(goals: Goals, ui: &mut Ui) -> Option<Rc<str>> {
    let (mut tasks, mut animals) = (None, None);
    let mut wanted = goals.animals().filter(|(kind, left)| *left > 0 && *kind != Kind::Buffalo).peekable();
    while let Some((kind, left)) = wanted.next() {
        let these = ui.translate_count(&short(format_args!("herd-many-{}", kind.name())), left.into());
        animals = join(animals, if wanted.peek().is_some() { "herd-list" } else { "herd-list-last" }, these, ui);
    }
    for (key, left) in [("herd-task-rises", goals.rises.left), ("herd-task-buffalo", goals.left(Kind::Buffalo))] {
        if left > 0 {
            tasks = join(tasks, "herd-list", ui.translate_count(key, left.into()), ui);
        }
    }
    let Some(animals) = animals else { return tasks };
    join(tasks, "herd-list", ui.translate_with("herd-task-animals", &[("animals", Argument::Text(&animals))]), ui)
}

fn join(first: Option<Rc<str>>, key: &str, second: Rc<str>, ui: &mut Ui) -> Option<Rc<str>> {
    let Some(first) = first else { return Some(second) };
    Some(ui.translate_with(key, &[("first", Argument::Text(&first)), ("second", Argument::Text(&second))]))
}
