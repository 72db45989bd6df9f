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

impl<T> Grid<T> {
    /// Those of the lowest `height` rows whose values are wanted.
    pub fn cells(&self, height: i8, wanted: impl Fn(&T) -> bool) -> Cells {
        let mut cells = Cells::default();
        for (bits, row) in cells.0.iter_mut().zip(&self.0[..height as usize]) {
            *bits = row.iter().enumerate().fold(0, |bits, (x, value)| bits | u16::from(wanted(value)) << x);
        }
        cells
    }

    /// The same for up to eight classes at once. A row's are gathered in one word, with 16 bits for each class.
    #[inline]
    pub fn cells_by_class<const COUNT: usize>(&self, height: i8, class: impl Fn(&T) -> Option<u8>) -> [Cells; COUNT] {
        const FIRST_BITS: [u128; 8] = [1, 1 << 16, 1 << 32, 1 << 48, 1 << 64, 1 << 80, 1 << 96, 1 << 112];
        let bit_of = |value| class(value).map_or(0, |class| FIRST_BITS[usize::from(class) % 8]);
        let mut classes = [Cells::default(); COUNT];
        for (y, row) in self.0[..height as usize].iter().enumerate() {
            let gathered = row.iter().rev().fold(0, |gathered, value| gathered << 1 | bit_of(value));
            for (index, cells) in classes.iter_mut().enumerate() {
                cells.0[y] = (gathered >> (16 * index)) as u16;
            }
        }
        classes
    }
}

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

    /// Those from `first` to `last` along both axes, as far as a board can go.
    pub fn between(first: Spot, last: Spot) -> Self {
        let row = (1 << (last.x + 1).min(LONGEST_SIDE)) - (1 << first.x.max(0));
        Self(std::array::from_fn(|y| if (first.y..=last.y).contains(&(y as i8)) { row } else { 0 }))
    }

    pub fn add(&mut self, spot: Spot) {
        self.0[spot.y as usize] |= 1 << spot.x;
    }

    pub fn remove(&mut self, spot: Spot) {
        self.0[spot.y as usize] &= !(1 << spot.x);
    }

    /// Every cell that shares an edge with one of these. Some may be off the board.
    pub fn beside(self) -> Self {
        self.moved_across(1) | self.moved_across(-1) | self.moved_up(1) | self.moved_up(-1)
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; SIDE]
    }

    /// Lowest first, then leftmost.
    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        let (mut rows, mut y) = (self.0, 0);
        std::iter::from_fn(move || {
            while *rows.get(y)? == 0 {
                y += 1;
            }
            let x = rows[y].trailing_zeros();
            rows[y] &= rows[y] - 1;
            Some(Spot::new(x as i8, y as i8))
        })
    }

    pub fn keeping(self, wanted: impl Fn(Spot) -> bool) -> Self {
        let mut kept = Self::default();
        for (y, mut rest) in self.0.into_iter().enumerate() {
            let mut row = 0;
            while rest != 0 {
                let x = rest.trailing_zeros();
                row |= u16::from(wanted(Spot::new(x as i8, y as i8))) << x;
                rest &= rest - 1;
            }
            kept.0[y] = row;
        }
        kept
    }

    /// Each cell one step along a row, to the right if `x` is 1. Those that leave the board at the right stay as bits.
    #[inline]
    pub fn moved_across(self, x: i8) -> Self {
        Self(self.0.map(|row| if x > 0 { row << 1 } else { row >> 1 }))
    }

    /// Each cell one step along a column, upward if `y` is 1.
    #[inline]
    pub fn moved_up(self, y: i8) -> Self {
        let mut rows = [0; SIDE];
        if y > 0 {
            rows[1..].copy_from_slice(&self.0[..SIDE - 1]);
        } else {
            rows[..SIDE - 1].copy_from_slice(&self.0[1..]);
        }
        Self(rows)
    }

    #[inline]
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
