//! Every place where a piece can lock, found for all the positions of one state at a time.

mod perft;
mod plain;
mod vector;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::rules::blocks::{COLUMNS, Piece, Shape, Spin, Well, tries};
pub use perft::perft;

/// Calls a function that is generic over the vector instructions and the index of a shape.
macro_rules! for_shape {
    ($shape:expr, $function:ident($($argument:expr),*)) => {
        match $shape {
            Shape::I => $function::<_, { Shape::I as usize }>($($argument),*),
            Shape::J => $function::<_, { Shape::J as usize }>($($argument),*),
            Shape::L => $function::<_, { Shape::L as usize }>($($argument),*),
            Shape::O => $function::<_, { Shape::O as usize }>($($argument),*),
            Shape::S => $function::<_, { Shape::S as usize }>($($argument),*),
            Shape::T => $function::<_, { Shape::T as usize }>($($argument),*),
            Shape::Z => $function::<_, { Shape::Z as usize }>($($argument),*),
        }
    };
}
use for_shape;

/// The positions of one state: for each leftmost column, a bit for each height of a piece's lowest cell.
#[derive(Clone, Copy)]
struct Heights {
    words: [u64; COLUMNS],
    /// A column has two to this power of the bits.
    column_bits: u32,
}

impl Heights {
    fn wide(words: [u64; COLUMNS]) -> Self {
        Self { words, column_bits: 6 }
    }

    #[inline(always)]
    fn narrow<S: Simd>(columns: vector::Columns<S>) -> Self {
        let [a, b, c, _] = *columns.bitcast::<fearless_simd::u64x4<S>>();
        Self { words: [a, b, c, 0, 0, 0, 0, 0, 0, 0], column_bits: 4 }
    }

    fn has(&self, x: i8, y: i8) -> bool {
        let bit = ((x as usize) << self.column_bits).wrapping_add(y as usize);
        (0..COLUMNS as i8).contains(&x)
            && y >= 0
            && y >> self.column_bits == 0
            && self.words[bit / 64] >> (bit % 64) & 1 == 1
    }
}

/// Every position that `left`, `right`, `cw`, `ccw` and `down` can take a piece to.
pub struct Reach {
    shape: Shape,
    reached: [Heights; 4],
    resting: [Heights; 4],
}

impl Reach {
    /// With the best vector instructions that this processor has.
    pub fn of(well: &Well, start: Piece, kicks: bool) -> Self {
        dispatch!(Level::new(), simd => Self::using(simd, well, start, kicks))
    }

    #[inline(always)]
    pub fn using<S: Simd>(simd: S, well: &Well, start: Piece, kicks: bool) -> Self {
        if well.height() > vector::HIGHEST || start != Piece::entering(start.shape).moved(0, -1) {
            return Self::without_vectors(well, start, kicks);
        }
        for_shape!(start.shape, in_low_well(simd, well, kicks))
    }

    pub fn without_vectors(well: &Well, start: Piece, kicks: bool) -> Self {
        plain::reach(well, start, kicks)
    }

    #[inline(always)]
    pub fn placements(&self) -> Placements {
        Placements { shape: self.shape, resting: self.resting }
    }

    /// The best spin with which a piece can lock here, where there are kicks.
    #[inline]
    pub fn spin(&self, well: &Well, piece: Piece) -> Option<Spin> {
        if piece.shape != Shape::T || well.spin(piece, 0).is_none() {
            return None;
        }
        let mut best = None;
        for quarters in [1, 3] {
            let state = (piece.state + 4 - quarters) % 4;
            for (attempt, [dx, dy]) in tries(Shape::T, state, quarters).1.enumerate() {
                let before = Piece { state, ..piece.moved(-dx, -dy) };
                if self.reached[state].has(before.x, before.y)
                    && well.turned(before, quarters, true) == Some((piece, attempt))
                {
                    best = best.max(well.spin(piece, attempt));
                }
            }
        }
        best
    }
}

#[inline(always)]
fn narrow<S: Simd>([a, b, c, d]: [vector::Columns<S>; 4]) -> [Heights; 4] {
    [Heights::narrow(a), Heights::narrow(b), Heights::narrow(c), Heights::narrow(d)]
}

#[inline(always)]
fn in_low_well<S: Simd, const SHAPE: usize>(simd: S, well: &Well, kicks: bool) -> Reach {
    simd.vectorize(
        #[inline(always)]
        || {
            let found = vector::positions::<S, SHAPE>(vector::columns_of(simd, well), kicks);
            Reach { shape: Shape::ALL[SHAPE], reached: narrow(found.reached), resting: narrow(found.resting) }
        },
    )
}

/// Where a piece can lock. Those with the same cells count once.
pub struct Placements {
    shape: Shape,
    resting: [Heights; 4],
}

impl Placements {
    pub fn of(well: &Well, start: Piece, kicks: bool) -> Self {
        Reach::of(well, start, kicks).placements()
    }

    pub fn count(&self) -> u64 {
        self.resting.iter().flat_map(|heights| heights.words).map(|word| u64::from(word.count_ones())).sum()
    }

    /// By state, column and height.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Piece> {
        let (shape, column_bits) = (self.shape, self.resting[0].column_bits);
        let words = (COLUMNS << column_bits).div_ceil(64);
        let (mut state, mut word, mut left) = (0, 0, self.resting[0].words[0]);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while left == 0 {
                    (state, word) = if word + 1 < words { (state, word + 1) } else { (state + 1, 0) };
                    left = self.resting[..shape.distinct_states()].get(state)?.words[word];
                }
                let bit = 64 * word as u32 + left.trailing_zeros();
                left &= left - 1;
                Some(Piece { shape, state, x: (bit >> column_bits) as i8, y: (bit % (1 << column_bits)) as i8 })
            },
        )
    }
}
