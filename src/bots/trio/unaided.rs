//! Judges a turn by the faces that a player could see, by trying it against guesses at the rest.

use std::sync::Arc;

use super::Search;
use crate::bots::{Solver, Verdict, rehearse};
use crate::rules::random::Random;
use crate::rules::trio::{Id, Move, Place, Trio};
use crate::rules::{Rules, Status, Step};

/// The tiles of the heap whose faces are wholly covered.
pub fn hidden_tiles(trio: &Trio) -> Vec<Id> {
    let place = |id: Id| trio.heap.places[usize::from(id)];
    let is_hidden = |id: &Id| {
        let low = place(*id);
        let over: Vec<Place> = trio.left.ids().map(place).filter(|high| high.layer > low.layer).collect();
        [[0, 0], [1, 0], [0, 1], [1, 1]].iter().all(|[dx, dy]| {
            over.iter().any(|high| (0..2).contains(&(low.x + dx - high.x)) && (0..2).contains(&(low.y + dy - high.y)))
        })
    };
    trio.left.ids().filter(is_hidden).collect()
}

/// 100 unless the turn soon proves to be a dead end, when the hidden faces are dealt again by `guess`.
pub fn play_out(trio: &Trio, hidden: &[Id], turn: &[Step<Move>], guess: u64) -> i64 {
    let mut faces: Vec<_> = hidden.iter().map(|id| trio.kind(*id)).collect();
    faces.sort_unstable();
    Random::new(guess).shuffle(&mut faces);
    let mut kinds = trio.kinds.to_vec();
    for (id, face) in hidden.iter().zip(faces) {
        kinds[usize::from(*id)] = face;
    }
    let mut guessed = trio.clone();
    (guessed.kinds, guessed.line) = (kinds.into(), Arc::default());
    let (next, _) = rehearse(&guessed, turn);
    let is_dead_end = next.status() == Status::Lost || Search::new(&next).work() == Some(Verdict::Hopeless);
    if is_dead_end { 0 } else { 100 }
}
