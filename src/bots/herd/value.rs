//! How promising a board is. `examples/tune` finds the weights by self-play.

use bytemuck::{Pod, Zeroable};

use super::pen::{FULL, Pen};
use crate::rules::herd::Kind;

pub const LOST: i64 = -40_000;
/// Multiplies a number into four lanes of 16 bits.
const LANES: u64 = 0x0001_0001_0001_0001;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    pub hundred_points: i32,
    /// Cells; those past an animal's first and past its second; and buffalo's.
    pub animals: [i32; 4],
    /// The same, for each row of their height.
    pub animals_height: [i32; 4],
    /// Runs of empty cells, empty cells with an animal above, lone empty cells, and animals that can slide left or right.
    pub gaps: [i32; 4],
    pub gaps_height: [i32; 4],
    /// By the empty cells of a row, from one.
    pub row: [i32; 4],
    /// By the rows that are free, from none.
    pub rows_free: [i32; 6],
    pub height: i32,
    pub frozen_move: i32,
    pub skill_used: i32,
}

pub const WEIGHTS: Weights = Weights {
    hundred_points: 32,
    animals: [-19, -12, -25, -81],
    animals_height: [-13, -1, -6, 0],
    gaps: [-235, 21, -71, 148],
    gaps_height: [-2, 0, 0, -3],
    row: [62, 7, 28, -4],
    rows_free: [-1065, -1159, -833, -194, -162, -57],
    height: -11,
    frozen_move: 569,
    skill_used: -19000,
};

pub fn value(pen: &Pen, weights: &Weights) -> i64 {
    let earned = pen.score as i64 * i64::from(weights.hundred_points) / 100;
    if pen.has_overflowed {
        return earned + LOST;
    }
    let height = pen.height();
    let mut value = weights.height * height as i32
        + weights.rows_free.get(pen.ceiling - height).unwrap_or(&0)
        + weights.frozen_move * pen.freeze.min(20) as i32;
    // Going down, each row's counts are added to the second sum once for every row beneath it.
    let (mut animals, mut gaps, mut above) = ([0; 2], [0; 2], 0);
    for row in pen.rows[..height].iter().rev() {
        let (bodies, empty) = (row.bodies(), row.cells() ^ FULL);
        let counts = count_lanes([row.cells(), bodies, bodies & bodies >> 1, row.cells_of(Kind::Buffalo)]);
        let (gap_starts, beside_gap) = (empty & !(empty << 1), row.cells() & (empty << 1 | empty >> 1));
        let gap_counts = count_lanes([gap_starts, empty & above, gap_starts & !(empty >> 1), beside_gap]);
        animals = [animals[0] + counts, animals[1] + animals[0]];
        gaps = [gaps[0] + gap_counts, gaps[1] + gaps[0]];
        value += weights.row.get(8 - (counts & 0xff) as usize).unwrap_or(&0);
        above |= row.cells();
    }
    value += weigh(animals[0], &weights.animals) + weigh(animals[1], &weights.animals_height);
    value += weigh(gaps[0], &weights.gaps) + weigh(gaps[1], &weights.gaps_height);
    earned + i64::from(value)
}

/// Counts the bits of four sets at once, into a lane of 16 bits each.
fn count_lanes([first, second, third, fourth]: [u64; 4]) -> u64 {
    let bits = first | second << 16 | third << 32 | fourth << 48;
    let pairs = bits - (bits >> 1 & (0x5555 * LANES));
    let fours = (pairs & (0x3333 * LANES)) + (pairs >> 2 & (0x3333 * LANES));
    let eights = (fours + (fours >> 4)) & (0x0f0f * LANES);
    (eights + (eights >> 8)) & (0xff * LANES)
}

fn weigh(lanes: u64, weights: &[i32; 4]) -> i32 {
    (0..4).map(|lane| weights[lane] * i32::from((lanes >> (16 * lane)) as u16)).sum()
}
