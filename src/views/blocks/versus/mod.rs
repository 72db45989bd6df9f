//! What a match adds to the player's well: the opponent's well and face, the meters, the attacks and the rounds.

mod animation;
mod attacks;
mod describe;
mod draw;
mod face;
mod layout;
mod meter;
mod rounds;

use serde::Deserialize;
use serde_json::value::RawValue;

pub use layout::{METER_ROOM, VersusLayout, width_beside};
pub use rounds::WithinRound;

use super::BlocksView;
use crate::rules::blocks::{Opponent, ROUNDS_TO_WIN, Versus, Victory};
use crate::views::{GameView, MatchScore, Mood, Opponents};
use attacks::Flights;
use rounds::Interlude;

pub static OPPONENTS: Opponents = Opponents {
    top_rung: Opponent::LADDER.len(),
    name: |rung| on_rung(rung).name(),
    pace_ms: |rung| on_rung(rung).pace_ms(),
    options: |rung| on_rung(rung).options(),
    rung_of_options,
    victory_of_rank: |rank| {
        let Victory { opponent, rounds_lost } = Victory::of_rank(rank)?;
        Some(MatchScore { rung: opponent.rung(), wins: ROUNDS_TO_WIN, losses: rounds_lost })
    },
    draw_face: |rung, mood, place, ui| face::draw(on_rung(rung), mood, false, place, ui),
};

pub struct VersusView {
    /// Of the opponent's well. It makes no sound, and takes no input.
    side: BlocksView,
    flights: Flights,
    /// A passing mood, and when it began on the effects' clock.
    reaction: Option<(Mood, f64)>,
    interlude: Option<Interlude>,
}

impl VersusView {
    pub fn new(versus: &Versus) -> Self {
        Self { side: BlocksView::new(&versus.side), flights: Flights::default(), reaction: None, interlude: None }
    }
}

/// One of the two who play.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Player,
    Opponent,
}

impl Side {
    fn other(self) -> Self {
        if self == Self::Player { Self::Opponent } else { Self::Player }
    }

    fn name(self) -> &'static str {
        if self == Self::Player { "player" } else { "opponent" }
    }
}

fn on_rung(rung: usize) -> Opponent {
    Opponent::LADDER.into_iter().find(|opponent| opponent.rung() == rung).unwrap_or(Opponent::Guest)
}

fn rung_of_options(options: Option<&RawValue>) -> Option<usize> {
    #[derive(Deserialize)]
    struct Named<'a> {
        opponent: Option<&'a str>,
    }
    let named: Named = serde_json::from_str(options.map_or("{}", RawValue::get)).ok()?;
    named.opponent.map_or(Some(1), |name| Opponent::named(name).ok().map(Opponent::rung))
}
