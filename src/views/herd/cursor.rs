//! Finds the animal that the keyboard or the pointer is on.

use glam::Vec2;

use super::layout::RowSpan;
use crate::rules::herd::{Animal, Board};
use crate::ui::Command;

/// How near, in cells, a pointer must be to an animal to count as on it.
const SLACK: f32 = 0.3;

/// A cell. Animals move from under it, so it stands for whichever is nearest.
#[derive(Clone, Copy, Default)]
pub struct KeyboardCursor {
    pub x: u8,
    pub y: u8,
}

impl KeyboardCursor {
    pub fn animal(self, board: &Board) -> Option<&Animal> {
        board.animals.iter().min_by_key(|animal| (animal.y.abs_diff(self.y), self.x.abs_diff(self.column_in(animal))))
    }

    /// The nearest of the animal's columns.
    pub fn column_in(self, animal: &Animal) -> u8 {
        self.x.clamp(animal.x, animal.end() - 1)
    }

    /// Where an arrow takes it from the animal that it is on.
    pub fn stepped(self, from: &Animal, arrow: Command, board: &Board) -> Self {
        let (left, right) = board.neighbours(from);
        match arrow {
            Command::Left => Self { x: left.map_or(from.x, |left| left.end() - 1), y: from.y },
            Command::Right => Self { x: right.map_or(from.end() - 1, |right| right.x), y: from.y },
            Command::Up => Self { x: self.column_in(from), y: (from.y + 1).min(board.height() - 1) },
            _ => Self { x: self.column_in(from), y: from.y.saturating_sub(1) },
        }
    }
}

/// The animal at or just beside `point`, which is in cells from the bottom left.
pub fn animal_near(point: Vec2, board: &Board) -> Option<&Animal> {
    nearest(point, board.animals.iter().map(|animal| (animal, animal.into())))
}

/// Likewise, among animals that may be between cells.
pub fn nearest<'a>(point: Vec2, places: impl Iterator<Item = (&'a Animal, RowSpan)>) -> Option<&'a Animal> {
    let distances = places.map(|(animal, place)| (animal, place.distance_to(point)));
    let near = distances.filter(|(_, distance)| *distance < SLACK);
    let (animal, _) = near.min_by(|(_, first), (_, second)| first.total_cmp(second))?;
    Some(animal)
}
