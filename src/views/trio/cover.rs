//! How much lies on each tile, which decides its shade and whether it needs drawing.

use std::collections::HashMap;

use crate::rules::trio::{Id, Place, Trio};

/// Tiles that lie deeper than this look the same.
const DEEPEST: u8 = 5;

#[derive(Clone, Copy, Default)]
pub struct Cover {
    /// How many tiles deep it lies, as far as that makes a difference to its shade.
    depth: u8,
    /// Other tiles lie on the whole of its face.
    pub hides_face: bool,
    /// Nothing of it shows, not even its edge.
    pub hides_tile: bool,
}

impl Cover {
    /// For each of the game's tiles, wherever it is.
    pub fn of_tiles(trio: &Trio) -> Vec<Self> {
        let mut covers = vec![Self::default(); trio.kinds.len()];
        find_depths(trio, &mut covers);
        find_hidden_tiles(trio, &mut covers);
        covers
    }

    pub fn is_covered(self) -> bool {
        self.depth > 0
    }

    pub fn shade(self) -> f32 {
        f32::from(self.depth) / f32::from(DEEPEST)
    }
}

fn find_depths(trio: &Trio, covers: &mut [Cover]) {
    for (id, over) in trio.heap.over.iter().enumerate().rev() {
        let remaining = over.iter().filter(|high| trio.left.has(**high));
        let depth = remaining.map(|high| covers[usize::from(*high)].depth + 1).max().unwrap_or(0);
        covers[id].depth = depth.min(DEEPEST);
    }
}

/// Goes down from the top of the heap, counting the tiles over each quarter of a tile.
fn find_hidden_tiles(trio: &Trio, covers: &mut [Cover]) {
    let mut counts = HashMap::<[i32; 2], u8>::new();
    for (id, place) in trio.heap.places.iter().enumerate().rev() {
        if !trio.left.has(id as Id) {
            continue;
        }
        let count_at = |quarter: [i32; 2]| counts.get(&quarter).copied().unwrap_or(0);
        covers[id].hides_face = quarters(*place, 2).all(|quarter| count_at(quarter) >= 1);
        // Its edge shows in a third row. It takes two tiles to hide that, since one leaves gaps at its round corners.
        covers[id].hides_tile = quarters(*place, 3).all(|quarter| count_at(quarter) >= 2);
        for quarter in quarters(*place, 2) {
            let count = counts.entry(quarter).or_insert(0);
            *count = count.saturating_add(1);
        }
    }
}

/// Rows of two, from a tile's top left. The first two rows are the tile itself.
fn quarters(place: Place, rows: i32) -> impl Iterator<Item = [i32; 2]> {
    (0..rows).flat_map(move |down| [[place.x, place.y + down], [place.x + 1, place.y + down]])
}
