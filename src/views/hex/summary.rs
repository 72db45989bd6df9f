//! How a game stands, for the scoreboard, the result sheet, the tips and the music.

use std::rc::Rc;

use super::HexView;
use crate::rules::hex::{self, Hex, ModeId, State};
use crate::rules::{Rules, Status};
use crate::scene::atlas as art;
use crate::scene::tween::span;
use crate::ui::format::{number, short};
use crate::ui::{Argument, Ui};
use crate::views::{Ending, Goal, GoalIcon, Headline, Stat, Summarise, Tips};

/// With this many left or fewer, a stage is running out of pieces.
const FEW_PIECES: usize = 3;

/// Why a position with no move is lost.
pub fn loss(state: &State) -> Ending {
    if state.pieces().count() == 0 { Ending::OutOfPieces } else { Ending::LostBy("hex-nothing-fits") }
}

/// The comb is crowded, or two of the pieces fit nowhere. Zen cannot be lost, and a comb to empty begins crowded.
pub fn is_in_danger(mode: ModeId, state: &State) -> bool {
    let stuck = state.pieces().filter(|(_, piece)| !piece.fits(state.filled)).count();
    (matches!(mode, ModeId::Classic | ModeId::Wide) || state.goals.are_set()) && (stuck >= 2 || fullness(state) >= 0.62)
}

fn fullness(state: &State) -> f32 {
    state.loose().count_ones() as f32 / (state.hexagon.all() & !state.ground.fixed()).count_ones() as f32
}

fn shown_goal(goal: hex::Goal, owed: u32) -> Goal {
    let (key, icon) = match goal {
        hex::Goal::Lines => ("hex-lines-left", GoalIcon::Shape(art::HONEYCOMB_CELL)),
        hex::Goal::Honey => ("hex-honey-left", GoalIcon::Picture(art::HEX_JAR)),
        hex::Goal::Wax => ("hex-wax-left", GoalIcon::Picture(art::HEX_WAX)),
        hex::Goal::Bees => ("hex-bees-left", GoalIcon::Picture(art::HEX_SLEEPER)),
        hex::Goal::Queen => ("hex-queen-left", GoalIcon::Picture(art::HEX_QUEEN)),
    };
    Goal { key, value: number(owed.into()), icon: Some(icon), is_met: owed == 0 }
}

/// "With 30 pieces, collect 12 pots and free 3 bees". It is the whole task, however much has been done.
fn stage_goal(hex: &Hex, pieces: u64, ui: &mut Ui) -> Rc<str> {
    let goals = &hex.state.goals;
    let mut list = Rc::default();
    for (index, goal) in goals.each().enumerate() {
        let aim = ui.translate_count(&short(format_args!("hex-aim-{}", goal.name())), goals.wanted(goal).into());
        let joint = if index + 1 == goals.each().count() { "hex-aim-and" } else { "hex-aim-comma" };
        let parts = [("first", Argument::Text(&list)), ("rest", Argument::Text(&aim))];
        list = if index == 0 { aim.clone() } else { ui.translate_with(joint, &parts) };
    }
    ui.translate_with("hex-aim", &[("aim", Argument::Text(&list)), ("count", Argument::Count(pieces))])
}

impl Summarise for HexView {
    fn ending(hex: &Hex) -> Ending {
        if hex.status() == Status::Won { Ending::Won } else { loss(&hex.state) }
    }

    fn headline(&self, hex: &Hex) -> Headline {
        if hex.mode_id != ModeId::Puzzle {
            return Headline::default();
        }
        let (state, pieces) = (self.animations.current(), hex.pieces_left());
        let is_running_out = pieces <= if state.goals.are_set() { FEW_PIECES } else { 1 };
        let mut headline = Headline {
            figure: Some(("hex-pieces-left", number(pieces as u64))),
            is_urgent: is_running_out && hex.turns() > 0 && hex.status() != Status::Won,
            goals: state.goals.each().map(|goal| shown_goal(goal, state.goals.owed(goal))).collect(),
        };
        if !state.goals.are_set() {
            headline.goals.push(Goal {
                key: "hex-cells-left",
                value: number(state.loose().count_ones().into()),
                icon: Some(GoalIcon::Shape(art::HONEYCOMB_CELL)),
                is_met: state.loose() == 0 && hex.status() == Status::Won,
            });
        }
        headline
    }

    fn level_goal(hex: &Hex, ui: &mut Ui) -> Rc<str> {
        let pieces = (hex.pieces_left() + hex.turns()) as u64;
        match hex.mode_id {
            ModeId::Puzzle if hex.state.goals.are_set() => stage_goal(hex, pieces, ui),
            ModeId::Puzzle => ui.translate_count("hex-goal", pieces),
            ModeId::Classic => ui.translate("hex-classic"),
            ModeId::Wide => ui.translate("hex-wide"),
            ModeId::Zen => ui.translate("hex-zen"),
        }
    }

    fn tension(hex: &Hex) -> f32 {
        let shortage = if hex.state.goals.are_set() { span(hex.pieces_left() as f32, 7.0, 2.0) } else { 0.0 };
        span(fullness(&hex.state), 0.4, 0.7).max(shortage)
    }

    fn stats(&self, hex: &Hex) -> [Stat; 3] {
        [
            ("moves", number(hex.turns() as u64)),
            ("hex-lines", number(hex.state.lines)),
            ("hex-at-once", number(hex.most_at_once.into())),
        ]
    }

    fn tips(&self, hex: &Hex) -> Tips {
        let State { ground, marks, .. } = &hex.state;
        let mechanics = [
            (hex.state.queen(), "tip-hex-queen"),
            (marks.bees, "tip-hex-bee"),
            (ground.gaps, "tip-hex-gap"),
            (marks.wax, "tip-hex-wax"),
            (ground.thorns, "tip-hex-thorn"),
            (marks.honey, "tip-hex-honey"),
        ];
        mechanics.into_iter().filter(|(cells, _)| *cells != 0).map(|(_, tip)| tip).collect()
    }
}
