//! Places on a board of up to 12 by 12, sets of them, and a value for each.

use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

pub const LONGEST_SIDE: i8 = 12;
const SIDE: usize = LONGEST_SIDE as usize;

/// From the bottom left. The order is the one that breaks ties: lowest, then leftmost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub y: i8,
    pub x: i8,
}

impl Spot {
    pub fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }

    pub fn moved(self, x: i8, y: i8) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    pub fn neighbours(self) -> [Self; 4] {
        [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| self.moved(x, y))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grid<T>([[T; SIDE]; SIDE]);

impl<T> Index<Spot> for Grid<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.0[spot.y as usize][spot.x as usize]
    }
}

impl<T> IndexMut<Spot> for Grid<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot.y as usize][spot.x as usize]
    }
}

/// A bit for each spot, a row to a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u16; SIDE]);

impl Cells {
    /// False for a spot off the board.
    pub fn has(&self, spot: Spot) -> bool {
        (0..LONGEST_SIDE).contains(&spot.x) && self.0.get(spot.y as usize).is_some_and(|row| row >> spot.x & 1 == 1)
    }

    pub fn add(&mut self, spot: Spot) {
        self.0[spot.y as usize] |= 1 << spot.x;
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; SIDE]
    }

    /// Lowest first, then leftmost.
    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        (0..).zip(self.0).flat_map(|(y, row)| {
            let rests = std::iter::successors(Some(row), |rest| Some(rest & rest.wrapping_sub(1)));
            rests.take_while(|rest| *rest != 0).map(move |rest| Spot::new(rest.trailing_zeros() as i8, y))
        })
    }

    pub fn keeping(self, wanted: impl Fn(Spot) -> bool) -> Self {
        self.spots().filter(|spot| wanted(*spot)).collect()
    }

    fn merged(self, other: Self, merge: impl Fn(u16, u16) -> u16) -> Self {
        Self(std::array::from_fn(|y| merge(self.0[y], other.0[y])))
    }
}

impl FromIterator<Spot> for Cells {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut cells = Self::default();
        spots.into_iter().for_each(|spot| cells.add(spot));
        cells
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.merged(other, |ours, theirs| ours | theirs)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.merged(other, |ours, theirs| ours & theirs)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.merged(other, |ours, theirs| ours & !theirs)
    }
}
