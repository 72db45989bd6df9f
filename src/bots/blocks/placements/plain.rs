//! The generator for any well, in plain words of bits. It is also what the vector one is tested against.
//!
//! A column of positions is a word, upside down, so that the carry of an addition does the falling.

use super::{Heights, Reach};
use crate::rules::blocks::{COLUMNS, Piece, ROWS, Shape, Well, tries};

/// Under a stack no higher than this, a piece that has just entered can take any state and column, and then drop.
const OPEN_SKY: u32 = 17;
/// The furthest that one try of a turn moves a piece's corner, along either axis.
const REACH: i8 = 4;
/// The bit for row 0. Higher rows have lower bits.
const FLOOR: u32 = 63 - REACH as u32;

/// For each leftmost column, the heights of a piece's lowest cell.
type Positions = [u64; COLUMNS];

/// Positions with empty columns on both sides, so that moving them sideways is only another slice.
#[derive(Clone, Copy, Default)]
struct Padded([u64; COLUMNS + 2 * REACH as usize]);

impl Padded {
    fn at(&self, dx: i8) -> &[u64] {
        &self.0[(REACH + dx) as usize..][..COLUMNS]
    }

    fn at_mut(&mut self, dx: i8) -> &mut [u64] {
        &mut self.0[(REACH + dx) as usize..][..COLUMNS]
    }
}

/// The positions of one state.
#[derive(Default)]
struct State {
    free: Padded,
    reached: Padded,
    /// Free, and not yet reached.
    nooks: Positions,
}

impl State {
    fn fit(&mut self, cells: [[i8; 2]; 4], empty: &Padded) {
        self.nooks = [u64::MAX; COLUMNS];
        for [dx, dy] in cells {
            self.nooks.iter_mut().zip(empty.at(dx)).for_each(|(free, empty)| *free &= empty << dy);
        }
        self.free.at_mut(0).copy_from_slice(&self.nooks);
    }

    /// Takes in the nooks among `arrivals`, and those that they fall to. Says whether there were any, and any are left.
    #[inline(always)]
    fn admit(&mut self, arrivals: Positions) -> [bool; 2] {
        let (mut taken, mut left) = (0, 0);
        for ((nooks, reached), arrivals) in self.nooks.iter_mut().zip(self.reached.at_mut(0)).zip(arrivals) {
            let fallen = (nooks.wrapping_add(arrivals & *nooks) ^ *nooks | arrivals) & *nooks;
            (*nooks, *reached) = (*nooks & !fallen, *reached | fallen);
            (taken, left) = (taken | fallen, left | *nooks);
        }
        [taken != 0, left != 0]
    }

    fn shifted(&self) -> Positions {
        let mut arrivals = [0; COLUMNS];
        (0..COLUMNS).for_each(|x| arrivals[x] = self.reached.at(-1)[x] | self.reached.at(1)[x]);
        arrivals
    }

    /// Where the positions reached in `from` come to by these tries. Each is made only where those before are blocked.
    fn turned_from(&self, from: &Self, tries: impl Iterator<Item = [i8; 2]>) -> Positions {
        let (mut turning, mut arrivals) = ([0; COLUMNS], Padded::default());
        (0..COLUMNS).for_each(|x| turning[x] = from.reached.at(0)[x] << REACH);
        for [dx, dy] in tries {
            for ((turning, arrivals), free) in turning.iter_mut().zip(arrivals.at_mut(dx)).zip(self.free.at(dx)) {
                *arrivals |= *turning >> (REACH + dy);
                *turning &= !(free << (REACH + dy));
            }
        }
        turning.copy_from_slice(arrivals.at(0));
        turning
    }
}

pub fn reach(well: &Well, start: Piece, kicks: bool) -> Reach {
    // A way in is a bit: a state, plus 0 by a shift, 4 by a clockwise turn, or 8 by the other. Shifts go first,
    // since they are cheap and reach most nooks.
    const WAYS_IN: u32 = 0x111;
    let (shape, mut empty, mut states) = (start.shape, Padded::default(), <[State; 4]>::default());
    let count = if shape == Shape::O { 1 } else { 4 };
    for (empty, column) in empty.at_mut(0).iter_mut().zip(well.0) {
        *empty = (!column & ((1 << ROWS) - 1)).reverse_bits() >> REACH;
    }
    let is_open = well.height() <= OPEN_SKY && start == Piece::entering(shape).moved(0, -1);
    let mut worth_trying = 0;
    for (index, state) in states.iter_mut().enumerate().take(count) {
        state.fit(shape.form(index).cells, &empty);
        let mut entry = [0; COLUMNS];
        if is_open {
            (0..COLUMNS).for_each(|x| entry[x] = state.nooks[x] & state.nooks[x].wrapping_neg());
        } else if index == start.state % count {
            entry[start.x as usize] = 1 << (FLOOR - start.y as u32);
        }
        worth_trying |= (u32::from(state.admit(entry)[1]) * if count > 1 { WAYS_IN } else { 1 }) << index;
    }
    let mut untried = worth_trying;
    while untried != 0 {
        let way = untried.trailing_zeros() as usize;
        let (to, quarters) = (way % 4, [0, 1, 3][way / 4]);
        let from = (to + 4 - quarters) % 4;
        let arrivals = match quarters {
            0 => states[to].shifted(),
            _ => states[to].turned_from(&states[from], tries(shape, from, quarters).1.take(if kicks { 5 } else { 1 })),
        };
        let [grew, has_nooks] = states[to].admit(arrivals);
        let onward = 1 << to | 1 << (4 + (to + 1) % 4) | 1 << (8 + (to + 3) % 4);
        worth_trying &= !((u32::from(!has_nooks) * WAYS_IN) << to);
        untried = (untried & (untried - 1) | (u32::from(grew) * onward)) & worth_trying;
    }
    let upright = |positions: &[u64]| Heights::wide(std::array::from_fn(|x| (positions[x] << REACH).reverse_bits()));
    let mut resting = [[0; COLUMNS]; 4];
    for (index, State { free, reached, .. }) in states.iter().enumerate() {
        let alike = &mut resting[index % shape.distinct_states()];
        (0..COLUMNS).for_each(|x| alike[x] |= reached.at(0)[x] & !(free.at(0)[x] >> 1));
    }
    Reach {
        shape,
        reached: states.map(|state| upright(state.reached.at(0))),
        resting: resting.map(|resting| upright(&resting)),
    }
}
