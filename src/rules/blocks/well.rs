//! Which cells of the well are taken, as one word of bits a column.

use super::piece::{Piece, Shape, tries};

pub const COLUMNS: usize = 10;
pub const ROWS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spin {
    Mini,
    Full,
}

/// Bit `y` of a column is row `y`, from the bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Well(pub [u64; COLUMNS]);

impl Well {
    /// Everything outside the well is solid.
    pub fn is_solid(&self, [x, y]: [i8; 2]) -> bool {
        !(0..ROWS as i8).contains(&y) || self.0.get(x as usize).is_none_or(|column| column >> y & 1 == 1)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        !piece.cells().into_iter().any(|cell| self.is_solid(cell))
    }

    /// The number of rows up to the highest block.
    pub fn height(&self) -> u32 {
        u64::BITS - self.0.iter().fold(0, |any, column| any | column).leading_zeros()
    }

    pub fn full_rows(&self) -> u64 {
        self.0.iter().fold(u64::MAX, |all, column| all & column)
    }

    /// Where a piece of this shape stands once it has entered, unless there is no room.
    pub fn enter(&self, shape: Shape) -> Option<Piece> {
        let piece = Piece::entering(shape);
        self.fits(piece).then(|| self.shifted(piece, 0, -1).unwrap_or(piece))
    }

    pub fn shifted(&self, piece: Piece, x: i8, y: i8) -> Option<Piece> {
        Some(piece.moved(x, y)).filter(|&moved| self.fits(moved))
    }

    /// The piece after `quarters` clockwise quarter turns, and which try fitted, from 0.
    pub fn turned(&self, piece: Piece, quarters: usize, kicks: bool) -> Option<(Piece, usize)> {
        let (state, offsets) = tries(piece.shape, piece.state, quarters);
        let tried = offsets.take(if kicks { usize::MAX } else { 1 }).map(|[x, y]| Piece { state, ..piece.moved(x, y) });
        tried.zip(0..).find(|&(turned, _)| self.fits(turned))
    }

    pub fn landing(&self, piece: Piece) -> Piece {
        std::iter::successors(Some(piece), |&piece| self.shifted(piece, 0, -1)).last().unwrap_or(piece)
    }

    /// The spin that `piece` makes if it locks here, having last moved by the turn's `attempt`.
    pub fn spin(&self, piece: Piece, attempt: usize) -> Option<Spin> {
        let solid = piece.box_corners().map(|corner| self.is_solid(corner));
        let spun = piece.shape == Shape::T && solid.iter().filter(|&&solid| solid).count() >= 3;
        spun.then_some(if (solid[0] && solid[1]) || attempt == 4 { Spin::Full } else { Spin::Mini })
    }

    /// Locks a piece and clears what it fills. Returns the rows cleared, as bits.
    #[inline]
    pub fn lock(&mut self, piece: Piece) -> u64 {
        for [x, y] in piece.cells() {
            self.0[x as usize] |= 1 << y;
        }
        let full = self.full_rows();
        let mut left = full;
        while left != 0 {
            let below = (1 << left.ilog2()) - 1;
            self.0 = self.0.map(|column| (column & below) | (column >> 1 & !below));
            left &= below;
        }
        full
    }
}
