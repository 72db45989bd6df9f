//! The generator for a low stack. A whole well is one vector: a lane for each column, and a bit for each row.
//!
//! Each shape has code of its own, in which every offset of a cell or a kick is a constant.

use fearless_simd::i16x16;
use fearless_simd::prelude::*;

use crate::rules::blocks::{COLUMNS, Piece, Shape, Well, quarter_turn_tries};

/// A kick lowers a piece by four rows at most, so no position above a lane's 16 leads into a stack this high.
pub const HIGHEST: u32 = 12;

/// The lanes past the last column are walls. Shifting a lane down repeats its top bit, so walls and sky go on upwards.
pub type Columns<S> = i16x16<S>;

/// For each state, the positions of a piece's bottom left corner.
pub struct Positions<S: Simd> {
    pub reached: [Columns<S>; 4],
    /// Those with the same cells are all in the first state that has them.
    pub resting: [Columns<S>; 4],
}

#[inline(always)]
pub fn columns_of<S: Simd>(simd: S, well: &Well) -> Columns<S> {
    let mut lanes = [-1; 16];
    (0..COLUMNS).for_each(|x| lanes[x] = well.0[x] as i16);
    Columns::simd_from(simd, lanes)
}

/// The piece must lie within the lanes' rows.
#[inline(always)]
pub fn cells_of<S: Simd>(simd: S, piece: Piece) -> Columns<S> {
    /// Each form on the floor, in the middle of enough lanes to take it from any column.
    static FORMS: [[i16; 32]; 28] = {
        let (mut forms, mut cell) = ([[0; 32]; 28], 0);
        while cell < 4 * 28 {
            let [x, y] = Shape::ALL[cell / 16].form(cell / 4 % 4).cells[cell % 4];
            forms[cell / 4][16 + x as usize] |= 1 << y;
            cell += 1;
        }
        forms
    };
    let form = &FORMS[4 * piece.shape as usize + piece.state];
    Columns::from_slice(simd, &form[16 - piece.x as usize..][..16]) << piece.y as u32
}

#[inline(always)]
pub fn has_full_row<S: Simd>(columns: Columns<S>) -> bool {
    let [a, b, c, _] = *columns.bitcast::<fearless_simd::u64x4<S>>();
    let halves = (a & b & c) >> 32 & a & b & c;
    halves >> 16 & halves != 0
}

/// Each lane as it is `dx` columns to its right. Beyond the edges is `outside`.
#[inline(always)]
fn beside<S: Simd>(columns: Columns<S>, dx: i8, outside: i16) -> Columns<S> {
    let outside = Columns::splat(columns.simd, outside);
    match dx {
        0 => columns,
        1 => columns.slide::<1>(outside),
        2 => columns.slide::<2>(outside),
        3 => columns.slide::<3>(outside),
        4 => columns.slide::<4>(outside),
        -1 => outside.slide::<15>(columns),
        -2 => outside.slide::<14>(columns),
        -3 => outside.slide::<13>(columns),
        _ => outside.slide::<12>(columns),
    }
}

#[inline(always)]
fn has_any<S: Simd>(columns: Columns<S>) -> bool {
    !columns.simd_eq(0).all_true()
}

/// A loop that is sure to be written out, so that its variable is a constant in each round.
macro_rules! unrolled {
    ($variable:ident in $($value:literal)* => $act:expr) => {$({
        let $variable: usize = $value;
        $act;
    })*};
}

/// The positions at which a piece would overlap something.
#[inline(always)]
fn blocked<S: Simd>(shape: Shape, state: usize, columns: Columns<S>) -> Columns<S> {
    let mut blocked = Columns::splat(columns.simd, 0);
    unrolled!(cell in 0 1 2 3 => {
        let [dx, dy] = shape.form(state).cells[cell];
        blocked |= beside(columns, dx, -1) >> dy as u32;
    });
    blocked
}

/// Where the positions in `from` come to by a turn. Each try is made only where those before are blocked.
#[inline(always)]
fn turned<S: Simd>(mut from: Columns<S>, blocked: Columns<S>, tries: [[i8; 2]; 5], kicks: bool) -> Columns<S> {
    let mut arrivals = Columns::splat(from.simd, 0);
    unrolled!(attempt in 0 1 2 3 4 => if kicks || attempt == 0 {
        let [dx, dy] = tries[attempt];
        let (rows, there) = (u32::from(dy.unsigned_abs()), beside(blocked, dx, -1));
        arrivals |= beside(if dy < 0 { from >> rows } else { from << rows }, -dx, 0);
        from &= if dy < 0 { there << rows | ((1 << rows) - 1) } else { there >> rows };
    });
    arrivals
}

/// `SHAPE` is an index of [`Shape::ALL`]. The piece has just entered, over a stack no higher than [`HIGHEST`].
#[inline(always)]
pub fn positions<S: Simd, const SHAPE: usize>(columns: Columns<S>, kicks: bool) -> Positions<S> {
    let shape = Shape::ALL[SHAPE];
    let states = if shape == Shape::O { 1 } else { 4 };
    let none = Columns::splat(columns.simd, 0);
    let mut filled_in = columns | columns >> 1;
    filled_in |= filled_in >> 2;
    filled_in |= filled_in >> 4;
    filled_in |= filled_in >> 8;

    // A straight drop reaches all that is open to the sky. A nook is a free position that has yet to be reached.
    let (mut walls, mut reached, mut nooks) = ([none; 4], [none; 4], [none; 4]);
    unrolled!(state in 0 1 2 3 => if state < states {
        let covered = blocked(shape, state, filled_in);
        walls[state] = blocked(shape, state, columns);
        (reached[state], nooks[state]) = (!covered, covered & !walls[state]);
    });
    while has_any(nooks[0] | nooks[1] | nooks[2] | nooks[3]) {
        // Shifts go first, since they are cheap and reach most nooks.
        unrolled!(state in 0 1 2 3 => if state < states {
            let mut found = (beside(reached[state], 1, 0) | beside(reached[state], -1, 0) | reached[state] >> 1) & nooks[state];
            found |= found >> 1 & nooks[state];
            found |= (beside(found, 1, 0) | beside(found, -1, 0)) & nooks[state];
            reached[state] |= found;
        });
        let mut grown = none;
        unrolled!(state in 0 1 2 3 => {
            grown |= nooks[state] & reached[state];
            nooks[state] &= !reached[state];
        });
        if has_any(grown) {
            continue;
        }
        unrolled!(to in 0 1 2 3 => if states > 1 && has_any(nooks[to]) {
            let (tries, before, after) = (const { quarter_turn_tries(Shape::ALL[SHAPE]) }, (to + 3) % 4, (to + 1) % 4);
            let clockwise = turned(reached[before], walls[to], tries[before][0], kicks);
            let found = (clockwise | turned(reached[after], walls[to], tries[after][1], kicks)) & nooks[to];
            (reached[to], nooks[to], grown) = (reached[to] | found, nooks[to] ^ found, grown | found);
        });
        if !has_any(grown) {
            break;
        }
    }

    let mut resting = [none; 4];
    unrolled!(state in 0 1 2 3 => resting[state % shape.distinct_states()] |= reached[state] & (walls[state] << 1 | 1));
    Positions { reached, resting }
}
