//! Builds a heap from a plan's two pictures. The head of `plans/trio.txt` says how they are written.

use clearing::internal::rules::random::Random;
use clearing::internal::rules::trio::{Heap, Id, Mark, Place};
use serde_json::{Value, json};

use crate::plan::{Plan, pick};

const WILD: u8 = b'*';
const WILD_KIND: usize = 99;
const SIDE: i32 = 9;

fn mark_of(letter: u8) -> Option<Mark> {
    match letter {
        b'1'..=b'3' => Some(Mark::Ice(letter - b'0')),
        b'c' => Some(Mark::Chain),
        b'?' => Some(Mark::FaceDown),
        b'~' => Some(Mark::Cloud),
        b'x'..=b'z' => Some(Mark::Key(letter - b'x')),
        b'X'..=b'Z' => Some(Mark::Lock(letter - b'X')),
        _ => None,
    }
}

/// In the first picture or the second.
fn letter_at(plan: &Plan, picture: usize, x: i32, y: i32) -> u8 {
    let row = plan.picture.get(y as usize).and_then(|row| row.split_whitespace().nth(picture));
    row.and_then(|row| row.as_bytes().get(x as usize)).copied().unwrap_or(b'.')
}

/// Even layers lie on the picture's cells. Odd ones straddle them.
fn places(plan: &Plan) -> Vec<Place> {
    let height = |x, y| i32::from(letter_at(plan, 0, x, y).saturating_sub(b'0'));
    let mut places = Vec::new();
    for layer in 0..SIDE {
        let [right, down] = match plan.word("straddle") {
            _ if layer % 2 == 0 => [0, 0],
            Some("across") => [1, 0],
            Some("down") => [0, 1],
            _ => [1, 1],
        };
        for (x, y) in (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y))) {
            let is_held =
                [[0, 0], [right, 0], [0, down], [right, down]].iter().all(|[dx, dy]| height(x + dx, y + dy) > layer);
            let is_skipped = layer % 2 == 1 && plan.word("straddle") == Some("sparse") && (x + y) % 2 == 1;
            if is_held && !is_skipped {
                places.push(Place { layer, x: 2 * x + right, y: 2 * y + down });
            }
        }
    }
    places
}

/// The letter of each tile: from the second picture, from `mist`, and from `buried`.
fn letters(plan: &Plan, heap: &Heap, random: &mut Random) -> Vec<u8> {
    let mut letters = vec![b'.'; heap.places.len()];
    for ((letter, place), over) in letters.iter_mut().zip(&heap.places).zip(&heap.over) {
        let is_top = heap.at(Place { layer: place.layer + 2, ..*place }).is_none();
        if place.layer % 2 == 0 && is_top {
            *letter = letter_at(plan, 1, place.x / 2, place.y / 2);
        }
        if *letter == b'.' && !over.is_empty() && plan.word("mist") == Some(&place.layer.to_string()) {
            *letter = b'?';
        }
    }
    for letter in plan.word("buried").unwrap_or_default().bytes() {
        let is_bare = |id: &Id| letters[usize::from(*id)] == b'.' && !heap.over[usize::from(*id)].is_empty();
        let bare: Vec<Id> = heap.all().ids().filter(is_bare).collect();
        if let Some(id) = pick(&bare, random) {
            letters[usize::from(*id)] = letter;
        }
    }
    letters
}

/// A position whose faces have yet to be laid. `face` gives that of each triple.
pub fn position(plan: &Plan, face: impl Fn(usize) -> usize, random: &mut Random) -> Value {
    let mut places = places(plan);
    let pictured = plan.picture.iter().map(String::as_str).chain(plan.word("buried"));
    let wilds = pictured.flat_map(str::bytes).filter(|letter| *letter == WILD).count();
    // What is over a multiple of three comes out of the second layer, where the outline does not need it.
    for _ in 0..(places.len() - wilds) % 3 {
        let second: Vec<usize> = (0..places.len()).filter(|index| places[*index].layer == 1).collect();
        if let Some(index) = second.get(second.len() / 2) {
            places.remove(*index);
        }
    }
    let heap = Heap::new(places);
    let (mut tiles, mut marks, mut faces) = (Vec::new(), Vec::new(), 0);
    for (Place { x, y, layer }, letter) in heap.places.iter().zip(letters(plan, &heap, random)) {
        tiles.push(json!([x, y, layer, if letter == WILD { WILD_KIND } else { face(faces / 3) }]));
        faces += usize::from(letter != WILD);
        marks.extend(mark_of(letter).map(|mark| format!("{x} {y} {layer} {}", mark.name())));
    }
    let mut position = json!({"tiles": tiles, "shuffles": 1});
    if !marks.is_empty() {
        position["marks"] = marks.into();
    }
    if wilds > 0 {
        position["wild"] = WILD_KIND.into();
    }
    position
}
