//! Where the tiles of a heap lie, and which cover which.

pub const MOST_TILES: usize = 1000;

/// A tile's number. Those of the heap come first, from the bottom layer up.
pub type Id = u16;

/// The top left corner of a tile that is 2 by 2. The order is that of `sim`'s report, and of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub layer: i32,
    pub y: i32,
    pub x: i32,
}

impl Place {
    pub fn overlaps(self, other: Self) -> bool {
        self.x.abs_diff(other.x) < 2 && self.y.abs_diff(other.y) < 2
    }
}

/// A set of a heap's tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tiles([u64; MOST_TILES.div_ceil(64)]);

impl Tiles {
    pub fn has(&self, id: Id) -> bool {
        self.0.get(usize::from(id / 64)).is_some_and(|word| word >> (id % 64) & 1 == 1)
    }

    pub fn add(&mut self, id: Id) {
        self.0[usize::from(id / 64)] |= 1 << (id % 64);
    }

    pub fn remove(&mut self, id: Id) {
        self.0[usize::from(id / 64)] &= !(1 << (id % 64));
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// In rising order.
    pub fn ids(self) -> impl Iterator<Item = Id> + Clone {
        (0..).zip(self.0).flat_map(|(index, word): (Id, u64)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests.take_while(|rest| *rest != 0).map(move |rest| 64 * index + rest.trailing_zeros() as Id)
        })
    }
}

impl FromIterator<Id> for Tiles {
    fn from_iter<I: IntoIterator<Item = Id>>(ids: I) -> Self {
        let mut tiles = Self::default();
        ids.into_iter().for_each(|id| tiles.add(id));
        tiles
    }
}

#[derive(Debug, PartialEq)]
pub struct Heap {
    pub places: Vec<Place>,
    /// The tiles that lie on each, leaving out any that must go before one of those can.
    pub over: Vec<Vec<Id>>,
    pub under: Vec<Vec<Id>>,
    /// How many tiles must wait for each to go.
    pub buried: Vec<u16>,
}

impl Heap {
    /// `places` are in order.
    pub fn new(places: Vec<Place>) -> Self {
        let count = places.len();
        let (mut over, mut under, mut buried) = (vec![Vec::new(); count], vec![Vec::new(); count], vec![0; count]);
        let mut above = vec![Tiles::default(); count];
        for low in (0..count).rev() {
            let mut all = Tiles::default();
            for high in low + 1..count {
                if places[high].overlaps(places[low]) && !all.has(high as Id) {
                    over[low].push(high as Id);
                    under[high].push(low as Id);
                    all.add(high as Id);
                    all.0.iter_mut().zip(above[high].0).for_each(|(word, more)| *word |= more);
                }
            }
            all.ids().for_each(|high| buried[usize::from(high)] += 1);
            above[low] = all;
        }
        Self { places, over, under, buried }
    }

    pub fn all(&self) -> Tiles {
        (0..self.places.len() as Id).collect()
    }

    pub fn at(&self, place: Place) -> Option<Id> {
        self.places.binary_search(&place).ok().map(|index| index as Id)
    }

    /// The tiles of its layer that share a whole side with it: above, to the left, to the right and below.
    pub fn beside(&self, id: Id) -> [Option<Id>; 4] {
        let Place { layer, y, x } = self.places[usize::from(id)];
        [[x, y - 2], [x - 2, y], [x + 2, y], [x, y + 2]].map(|[x, y]| self.at(Place { layer, y, x }))
    }

    /// Whether none of the tiles that are `left` lies on it.
    pub fn is_clear(&self, id: Id, left: &Tiles) -> bool {
        !self.over[usize::from(id)].iter().any(|high| left.has(*high))
    }

    pub fn free(&self, left: &Tiles) -> impl Iterator<Item = Id> + Clone {
        left.ids().filter(|id| self.is_clear(*id, left))
    }

    /// The tiles that come free as `taken` goes, which leaves `left`.
    pub fn freed_by(&self, taken: Id, left: &Tiles) -> impl Iterator<Item = Id> {
        self.under[usize::from(taken)].iter().copied().filter(|low| self.is_clear(*low, left))
    }
}
