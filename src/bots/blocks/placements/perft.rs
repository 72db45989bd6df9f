//! Counts the ways to lock some pieces in order, which tests and times the generator.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::vector::{self, Columns};
use super::{Placements, Reach, for_shape};
use crate::rules::blocks::{Piece, Shape, Well};

pub fn perft(well: &Well, queue: &[Shape]) -> u64 {
    dispatch!(Level::new(), simd => count(simd, well, queue))
}

fn count<S: Simd>(simd: S, well: &Well, queue: &[Shape]) -> u64 {
    let Some((&shape, rest)) = queue.split_first() else { return 1 };
    let Some(start) = well.enter(shape) else { return 0 };
    let placements = Reach::using(simd, well, start, true).placements();
    match rest {
        [] => placements.count(),
        [last] => for_shape!(last, count_last(simd, well, &placements)),
        _ => placements.iter().map(|piece| count_after(simd, well, piece, rest)).sum(),
    }
}

fn count_after<S: Simd>(simd: S, well: &Well, piece: Piece, rest: &[Shape]) -> u64 {
    let mut next = *well;
    next.lock(piece);
    count(simd, &next, rest)
}

/// The places for one more piece, after each of these. Nearly all the work is here, so the well stays in its vector.
#[inline(always)]
fn count_last<S: Simd, const SHAPE: usize>(simd: S, well: &Well, placements: &Placements) -> u64 {
    simd.vectorize(
        #[inline(always)]
        || {
            let (columns, is_low) = (vector::columns_of(simd, well), well.height() <= vector::HIGHEST);
            let mut total = 0;
            for piece in placements.iter() {
                let stays_low = is_low && piece.y + piece.shape.form(piece.state).height <= vector::HIGHEST as i8;
                let next = if stays_low { Some(columns | vector::cells_of(simd, piece)) } else { None };
                let Some(next) = next.filter(
                    #[inline(always)]
                    |next| !vector::has_full_row(*next),
                ) else {
                    total += count_after(simd, well, piece, &[Shape::ALL[SHAPE]]);
                    continue;
                };
                let [a, b, c, d] = vector::positions::<S, SHAPE>(next, true).resting;
                total += bits_in(a) + bits_in(b) + bits_in(c) + bits_in(d);
            }
            total
        },
    )
}

#[inline(always)]
fn bits_in<S: Simd>(columns: Columns<S>) -> u64 {
    let [a, b, c, _] = *columns.bitcast::<fearless_simd::u64x4<S>>();
    u64::from(a.count_ones() + b.count_ones() + c.count_ones())
}
