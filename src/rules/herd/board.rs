//! Animals on the grid, and the ways in which they move together.

use std::ops::RangeInclusive;

pub const WIDTH: u8 = 9;
pub const HEIGHT: u8 = 11;
const FULL_ROW: u16 = (1 << WIDTH) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ostrich,
    Zebra,
    Deer,
    Elephant,
    Lion,
    Bear,
    Buffalo,
    Egg,
}

impl Kind {
    pub const ALL: [Self; 8] =
        [Self::Ostrich, Self::Zebra, Self::Deer, Self::Elephant, Self::Lion, Self::Bear, Self::Buffalo, Self::Egg];

    pub fn name(self) -> &'static str {
        ["ostrich", "zebra", "deer", "elephant", "lion", "bear", "buffalo", "egg"][self as usize]
    }

    pub fn letter(self) -> char {
        char::from(b"OZDELPBG"[self as usize])
    }

    /// For sets of kinds.
    pub fn bit(self) -> u8 {
        1 << self as u8
    }

    pub fn dealt_length(self) -> u8 {
        [1, 2, 2, 3, 3, 4, 5, 1][self as usize]
    }
}

/// Lets a view follow an animal from one board to the next.
pub type Id = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Animal {
    pub id: Id,
    pub kind: Kind,
    pub x: u8,
    pub y: u8,
    pub length: u8,
}

impl Animal {
    /// The column just past its right end.
    pub fn end(&self) -> u8 {
        self.x + self.length
    }

    fn cells(&self) -> u16 {
        ((1 << self.length) - 1) << self.x
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// Bottom row first and left to right, once the board is at rest.
    pub animals: Vec<Animal>,
    next_id: Id,
}

impl Board {
    pub fn add(&mut self, kind: Kind, x: u8, y: u8, length: u8) {
        self.animals.push(Animal { id: self.next_id, kind, x, y, length });
        self.next_id = self.next_id.wrapping_add(1);
    }

    pub fn get(&self, id: Id) -> Option<&Animal> {
        self.animals.iter().find(|animal| animal.id == id)
    }

    pub(super) fn get_mut(&mut self, id: Id) -> Option<&mut Animal> {
        self.animals.iter_mut().find(|animal| animal.id == id)
    }

    pub fn at(&self, x: i32, y: i32) -> Option<&Animal> {
        let covers = |animal: &&Animal| i32::from(animal.y) == y && (animal.x.into()..animal.end().into()).contains(&x);
        self.animals.iter().find(covers)
    }

    /// The number of rows in use.
    pub fn height(&self) -> u8 {
        self.animals.iter().map(|animal| animal.y + 1).max().unwrap_or(0)
    }

    /// The nearest animal along its row to the left and to the right.
    pub fn neighbours(&self, animal: &Animal) -> (Option<Animal>, Option<Animal>) {
        let row = self.animals.iter().copied().filter(|other| other.y == animal.y);
        let left = row.clone().filter(|other| other.x < animal.x).max_by_key(|other| other.x);
        (left, row.filter(|other| other.x > animal.x).min_by_key(|other| other.x))
    }

    /// The columns that its left end can reach, its own included.
    pub fn reach(&self, animal: &Animal) -> RangeInclusive<u8> {
        let (left, right) = self.neighbours(animal);
        left.map_or(0, |left| left.end())..=right.map_or(WIDTH, |right| right.x) - animal.length
    }

    /// Bit `y` is set for each full row.
    pub fn full_rows(&self) -> u16 {
        let mut taken = [0; HEIGHT as usize];
        for animal in &self.animals {
            taken[usize::from(animal.y)] |= animal.cells();
        }
        (0..HEIGHT).filter(|&y| taken[usize::from(y)] == FULL_ROW).map(|y| 1 << y).sum()
    }

    /// Lets every animal fall as far as it can, and says whether any did.
    pub fn fall(&mut self) -> bool {
        self.sort();
        let mut taken = [0; HEIGHT as usize];
        let mut fell = false;
        for animal in &mut self.animals {
            while animal.y > 0 && taken[usize::from(animal.y) - 1] & animal.cells() == 0 {
                animal.y -= 1;
                fell = true;
            }
            taken[usize::from(animal.y)] |= animal.cells();
        }
        if fell {
            self.sort();
        }
        fell
    }

    /// Clears a full row and returns its worth. `on_leaving` is told of each animal that goes.
    pub(super) fn clear_row(&mut self, y: u8, mut on_leaving: impl FnMut(Kind)) -> u64 {
        let mut worth = 0;
        self.animals.retain_mut(|animal| {
            match animal.kind {
                _ if animal.y != y => return true,
                Kind::Buffalo if animal.length > 1 => {
                    animal.length -= 1;
                    return true;
                }
                Kind::Buffalo => worth += 200,
                _ => worth += 10 * u64::from(animal.length),
            }
            on_leaving(animal.kind);
            false
        });
        worth
    }

    /// Moves everything up one row and puts `row` under it.
    pub(super) fn push_up(&mut self, row: &Board) {
        for animal in &mut self.animals {
            if animal.kind == Kind::Lion && animal.length > Kind::Lion.dealt_length() {
                animal.length -= 1;
            }
            animal.y += 1;
        }
        for animal in &row.animals {
            self.add(animal.kind, animal.x, 0, animal.length);
        }
        self.sort();
    }

    pub(super) fn sort(&mut self) {
        self.animals.sort_unstable_by_key(|animal| (animal.y, animal.x));
    }
}
