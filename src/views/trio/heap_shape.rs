//! Where the heap's tiles lie in relation to each other. It never changes in a game.

use glam::{Vec2, vec2};

use super::tile::THICKNESS;
use crate::rules::trio::{Heap, Id};
use crate::scene::Rect;

/// A lone pile of at least this many tiles is spread out, face down.
const SMALLEST_PILE: usize = 4;
/// How far such a pile is spread, in tiles.
const PILE_SPREAD: f32 = 2.0;
/// How far up the screen the top of the heap is moved at most, in tiles.
const HIGHEST_RISE: f32 = 0.5;

/// Lengths are in tiles.
pub struct HeapShape {
    /// The top left of each tile's upper side.
    corners: Vec<Vec2>,
    in_pile: Vec<bool>,
    pub size: Vec2,
}

impl HeapShape {
    pub fn new(heap: &Heap) -> Self {
        let mut corners = flat_corners(heap);
        let mut levels = levels(heap);
        let in_pile = spread_piles(heap, &mut corners, &mut levels);
        raise(&mut corners, &levels);
        let size = corners.iter().copied().fold(Vec2::ZERO, Vec2::max) + vec2(1.0, 1.0 + THICKNESS);
        Self { corners, in_pile, size }
    }

    pub fn corner_of(&self, id: Id) -> Vec2 {
        self.corners[usize::from(id)]
    }

    /// Whether it is in a pile that has been spread out. False for a tile that was never in the heap.
    pub fn is_in_pile(&self, id: Id) -> bool {
        self.in_pile.get(usize::from(id)) == Some(&true)
    }
}

/// As seen from straight above. The rules count in half tiles.
fn flat_corners(heap: &Heap) -> Vec<Vec2> {
    let left = heap.places.iter().map(|place| place.x).min().unwrap_or(0);
    let top = heap.places.iter().map(|place| place.y).min().unwrap_or(0);
    heap.places.iter().map(|place| vec2((place.x - left) as f32, (place.y - top) as f32) / 2.0).collect()
}

/// How many tiles high each one rests. That can be less than its layer.
fn levels(heap: &Heap) -> Vec<f32> {
    let mut levels = vec![0.0_f32; heap.places.len()];
    for (id, under) in heap.under.iter().enumerate() {
        levels[id] = under.iter().map(|low| levels[usize::from(*low)] + 1.0).fold(0.0, f32::max);
    }
    levels
}

/// Lays each lone pile flat, towards the middle, where there is room. Returns which tiles are in such a pile.
fn spread_piles(heap: &Heap, corners: &mut [Vec2], levels: &mut [f32]) -> Vec<bool> {
    let middle = corners.iter().map(|corner| corner.x).fold(0.0, f32::max) / 2.0;
    let mut in_pile = vec![false; corners.len()];
    for base in (0..corners.len()).filter(|id| heap.under[*id].is_empty()) {
        let start = corners[base];
        let direction = (middle - start.x).signum();
        let room = Rect::around(start + vec2(direction * PILE_SPREAD / 2.0, 0.0), vec2(PILE_SPREAD + 1.9, 1.9));
        let pile: Vec<usize> = (0..corners.len()).filter(|id| room.contains(corners[*id])).collect();
        let is_alone = pile.iter().all(|id| corners[*id] == start);
        let is_far_from_middle = (middle - start.x).abs() >= PILE_SPREAD + 1.0;
        if pile.len() >= SMALLEST_PILE && is_alone && is_far_from_middle {
            for &id in &pile {
                corners[id].x += direction * PILE_SPREAD * levels[id] / pile.len() as f32;
                levels[id] = 0.0;
                in_pile[id] = true;
            }
        }
    }
    in_pile
}

/// Moves each tile up the screen by its level, and then all of them down so that the highest is at 0.
fn raise(corners: &mut [Vec2], levels: &[f32]) {
    let top_level = levels.iter().copied().fold(0.0, f32::max);
    let rise = (HIGHEST_RISE / top_level).min(THICKNESS);
    for (corner, level) in corners.iter_mut().zip(levels) {
        corner.y -= rise * level;
    }
    let highest = corners.iter().map(|corner| corner.y).fold(0.0, f32::min);
    for corner in corners {
        corner.y -= highest;
    }
}
