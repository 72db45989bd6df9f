//! How a game stands, for the scoreboard, the result sheet and the music.

use std::rc::Rc;

use super::HexView;
use crate::rules::hex::{Hex, ModeId, State};
use crate::rules::{Rules, Status};
use crate::scene::atlas as art;
use crate::scene::tween::span;
use crate::ui::Ui;
use crate::ui::format::number;
use crate::views::{Ending, Goal, GoalIcon, Headline, Stat, Summarise};

/// Why a position with no move is lost.
pub fn loss(state: &State) -> Ending {
    if state.pieces().count() == 0 { Ending::OutOfPieces } else { Ending::LostBy("hex-nothing-fits") }
}

/// The comb is crowded, or two of the pieces fit nowhere. Zen cannot be lost, and a puzzle begins crowded.
pub fn is_in_danger(mode: ModeId, state: &State) -> bool {
    let stuck = state.pieces().filter(|(_, piece)| !piece.fits(state.filled)).count();
    matches!(mode, ModeId::Classic | ModeId::Wide) && (stuck >= 2 || fullness(state) >= 0.62)
}

fn fullness(state: &State) -> f32 {
    state.filled.count_ones() as f32 / state.hexagon.spots.len() as f32
}

/// A puzzle's, in the tray and still to come.
pub fn pieces_left(hex: &Hex) -> usize {
    hex.state.pieces().count() + hex.supply().len()
}

impl Summarise for HexView {
    fn ending(hex: &Hex) -> Ending {
        if hex.status() == Status::Won { Ending::Won } else { loss(&hex.state) }
    }

    fn headline(&self, hex: &Hex) -> Headline {
        if hex.mode_id != ModeId::Puzzle {
            return Headline::default();
        }
        let pieces = pieces_left(hex);
        let cells = self.animations.current().filled.count_ones();
        let goal = Goal {
            key: "hex-cells-left",
            value: number(cells.into()),
            icon: Some(GoalIcon::Shape(art::HONEYCOMB_CELL)),
            is_met: cells == 0 && hex.status() == Status::Won,
        };
        Headline {
            figure: Some(("hex-pieces-left", number(pieces as u64))),
            is_urgent: pieces <= 1 && hex.turns() > 0 && hex.status() != Status::Won,
            goals: [goal].into_iter().collect(),
        }
    }

    fn level_goal(hex: &Hex, ui: &mut Ui) -> Rc<str> {
        match hex.mode_id {
            ModeId::Puzzle => ui.translate_count("hex-goal", (pieces_left(hex) + hex.turns()) as u64),
            ModeId::Classic => ui.translate("hex-classic"),
            ModeId::Wide => ui.translate("hex-wide"),
            ModeId::Zen => ui.translate("hex-zen"),
        }
    }

    fn tension(hex: &Hex) -> f32 {
        span(fullness(&hex.state), 0.4, 0.7)
    }

    fn stats(&self, hex: &Hex) -> [Stat; 3] {
        [
            ("moves", number(hex.turns() as u64)),
            ("hex-lines", number(hex.state.lines)),
            ("hex-at-once", number(hex.most_at_once.into())),
        ]
    }
}
