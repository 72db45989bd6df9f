//! Trio's daily challenges: a small heap, with one kind of mark a day. Every win takes as many turns, so they go by score.

use serde_json::{Value, json};

use super::deal::{self, Recipe};
use super::{Heap, Place};
use crate::rules::daily_challenge::{DailyChallenges, Measure};
use crate::rules::random::Random;

pub const DAILY_CHALLENGES: DailyChallenges = DailyChallenges {
    tasks: ["haystack", "picnic", "cold-snap", "ivy", "morning-mist", "lucky-clover", "lock-and-key"],
    write,
    measure: Measure::Score,
    deals: include_str!("../../../assets/today/trio.txt"),
};

/// From the bottom up: the columns and rows of each layer, and the fewest tiles in it.
type Layers = &'static [[i32; 3]];
const MOUND: Layers = &[[6, 6, 22], [5, 5, 17], [4, 4, 12], [3, 3, 7]];
const STACK: Layers = &[[4, 5, 14], [5, 4, 13], [4, 5, 12], [3, 4, 9], [4, 3, 8], [3, 2, 4]];
const SPREAD: Layers = &[[7, 6, 28], [6, 5, 20], [5, 4, 11]];
/// The `x` and `y` of a tile in the very middle.
const MIDDLE: i32 = 6;
const FACES: u16 = 20;
const WILD: u16 = 99;

fn write(weekday: usize, random: &mut Random) -> Value {
    let (layers, kinds, marks): (_, _, &[&str]) = match weekday {
        0 => (STACK, 10, &[]),
        1 => (SPREAD, 14, &[]),
        2 => (MOUND, 10, &["ice1", "ice1", "ice1", "ice2", "ice2", "ice3"]),
        3 => (SPREAD, 12, &["chain"; 5]),
        4 => (MOUND, 11, &["face-down"; 18]),
        5 => (MOUND, 14, &[]),
        _ => (SPREAD, 11, &["key1", "lock1", "lock1", "lock1", "key2", "lock2", "lock2"]),
    };
    let heap = Heap::new(places(layers, random));
    let (dealt, _) = deal::deal(&heap, Recipe { kinds, digging: 40, load: 5 }, random);
    let mut faces: Vec<_> = (0..FACES).collect();
    random.shuffle(&mut faces);
    let mut position = json!({});
    if weekday == 5 {
        faces[usize::from(kinds) - 1] = WILD;
        position["wild"] = WILD.into();
    }
    let tile = |(place, kind): (&Place, _)| json!([place.x, place.y, place.layer, faces[usize::from(kind)]]);
    position["tiles"] = heap.places.iter().zip(dealt).map(tile).collect();

    // The bottom layer is left bare, so that the marks are met early.
    let mut marked: Vec<_> = heap.places.iter().filter(|place| place.layer > 0).collect();
    random.shuffle(&mut marked);
    let mark = |(Place { x, y, layer }, name): (&Place, &&str)| format!("{x} {y} {layer} {name}");
    position["marks"] = marked.into_iter().zip(marks).map(mark).collect();
    position
}

/// A heap with both sides alike, and a multiple of three tiles.
fn places(layers: Layers, random: &mut Random) -> Vec<Place> {
    loop {
        let mut places = Vec::new();
        for (layer, &[columns, rows, fewest]) in (0..).zip(layers) {
            let along = |count: i32| (MIDDLE + 1 - count..MIDDLE + count).step_by(2);
            let left = |y| along(columns).filter(|x| *x <= MIDDLE).map(move |x| Place { layer, x, y });
            let mut half: Vec<_> = along(rows).flat_map(left).collect();
            random.shuffle(&mut half);
            let wanted = places.len() + fewest as usize;
            while let Some(place) = half.pop().filter(|_| places.len() < wanted) {
                places.push(place);
                places.extend((place.x != MIDDLE).then_some(Place { x: 2 * MIDDLE - place.x, ..place }));
            }
        }
        if places.len().is_multiple_of(3) {
            places.sort_unstable();
            return places;
        }
    }
}
