//! How a game stands, for the result sheet and the music.

use super::HexView;
use crate::rules::hex::{Hex, State};
use crate::rules::{Rules, Status};
use crate::scene::tween::span;
use crate::ui::format::number;
use crate::views::{Ending, Stat, Summarise};

/// Why a position with no move is lost.
pub fn loss(state: &State) -> Ending {
    if state.pieces().count() == 0 { Ending::OutOfPieces } else { Ending::LostBy("hex-nothing-fits") }
}

impl Summarise for HexView {
    fn ending(hex: &Hex) -> Ending {
        if hex.status() == Status::Won { Ending::Won } else { loss(&hex.state) }
    }

    fn tension(hex: &Hex) -> f32 {
        span(hex.state.filled.count_ones() as f32 / hex.state.hexagon.spots.len() as f32, 0.4, 0.7)
    }

    fn stats(&self, hex: &Hex) -> [Stat; 3] {
        [
            ("moves", number(hex.turns() as u64)),
            ("hex-lines", number(hex.state.lines)),
            ("hex-at-once", number(hex.most_at_once.into())),
        ]
    }
}
