//! What a player can see of a heap, and guesses at the rest.

use std::sync::Arc;

use crate::rules::random::Random;
use crate::rules::trio::{Id, Place, Tiles, Trio};

/// The tiles of the heap that are face down, under a cloud, or wholly covered.
pub fn hidden_tiles(trio: &Trio) -> Vec<Id> {
    trio.left.ids().filter(|id| is_hidden(trio, *id)).collect()
}

pub fn is_hidden(trio: &Trio, id: Id) -> bool {
    if !trio.left.has(id) {
        return false;
    }
    let low = trio.heap.places[usize::from(id)];
    let is_covered = |[dx, dy]: [i32; 2]| {
        let lies_on = |high: Place| (0..2).contains(&(low.x + dx - high.x)) && (0..2).contains(&(low.y + dy - high.y));
        let mut later = (id + 1..).zip(&trio.heap.places[usize::from(id) + 1..]);
        later.any(|(high, place)| lies_on(*place) && trio.left.has(high))
    };
    trio.is_veiled(id) || [[0, 0], [1, 0], [0, 1], [1, 1]].into_iter().all(is_covered)
}

/// The game with the faces of `hidden` dealt again. The result does not depend on how they lay.
pub fn guessed(trio: &Trio, hidden: &[Id], guess: u64) -> Trio {
    let mut faces: Vec<_> = hidden.iter().map(|id| trio.kind(*id)).collect();
    faces.sort_unstable();
    Random::new(guess).shuffle(&mut faces);
    let mut kinds = trio.kinds.to_vec();
    for (id, face) in hidden.iter().zip(faces) {
        kinds[usize::from(*id)] = face;
    }
    let mut guessed = trio.clone();
    guessed.kinds = kinds.into();
    guessed.line = Arc::default();
    guessed
}

/// The `wanted` tiles, and all that must be taken before they can be.
pub fn way_to(trio: &Trio, wanted: impl Iterator<Item = Id>) -> Tiles {
    let mut way = Tiles::default();
    let mut waiting: Vec<Id> = wanted.collect();
    while let Some(id) = waiting.pop() {
        if trio.left.has(id) && !way.has(id) {
            way.add(id);
            waiting.extend(&trio.heap.over[usize::from(id)]);
            waiting.extend(trio.holders(id));
        }
    }
    way
}
