//! Judges a turn by the faces that a player could see, by trying it against guesses at the rest.

use super::sight::{guessed, hidden_tiles};
use super::{TrioBot, open_solver};
use crate::bots::playouts::{Budget, Playouts};
use crate::bots::{Bot, Search, Verdict, rehearse};
use crate::rules::trio::{Id, Move, Trio};
use crate::rules::{Rules, Status, Step};

const BUDGET: Budget = Budget { playouts: 160, playouts_a_slice: 1 };

pub fn compare(trio: &Trio, best: Vec<Step<Move>>, played: &[Step<Move>]) -> Box<dyn Search<Move>> {
    let (trio, hidden) = (trio.clone(), hidden_tiles(trio));
    Playouts::boxed(vec![best], Some(&played.to_vec()), &BUDGET, move |turn, guess| {
        play_out(&trio, &hidden, turn, guess)
    })
}

/// 100 unless the turn soon proves to be a dead end, when the hidden faces are dealt again by `guess`.
fn play_out(trio: &Trio, hidden: &[Id], turn: &[Step<Move>], guess: u64) -> i64 {
    // A shuffle names every face, and would be refused where a guess has moved a wild tile.
    let start = if TrioBot::deals_afresh(turn) { trio.clone() } else { guessed(trio, hidden, guess) };
    let (next, _) = rehearse(&start, turn);
    let is_dead_end = next.status() == Status::Lost || open_solver(&next).work() == Some(Verdict::Hopeless);
    if is_dead_end { 0 } else { 100 }
}
