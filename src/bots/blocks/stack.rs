//! How promising a stack is.

use super::weights::Weights;
use crate::rules::blocks::{COLUMNS, Piece, Shape, Well};

pub type Heights = [i32; COLUMNS];

/// Slots that lie one over another are counted this far down.
const MOST_SLOTS: usize = 2;

#[inline(always)]
pub fn heights(well: &Well) -> Heights {
    well.0.map(|column| (u64::BITS - column.leading_zeros()) as i32)
}

/// A column's empty cells that have a block over them.
#[inline(always)]
fn holes(column: u64, height: i32) -> u64 {
    !column & ((1 << height) - 1)
}

pub fn covered_cells(well: &Well) -> u32 {
    well.0.iter().zip(heights(well)).map(|(column, height)| holes(*column, height).count_ones()).sum()
}

/// A bit for each column that has a hole. Most have none, and are then passed over without a branch.
#[inline(always)]
fn holed_columns(well: &Well) -> u32 {
    (0..COLUMNS).map(|x| u32::from(well.0[x] & (well.0[x] + 1) != 0) << x).sum()
}

fn columns_in(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let x = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(x)
    })
}

/// The lowest column, and how many rows a long piece dropped there would find full.
#[inline(always)]
pub fn shaft(well: &Well, heights: &Heights) -> (usize, i32) {
    let x = (0..COLUMNS).map(|x| heights[x] << 4 | x as i32).min().unwrap_or(0) as usize & 15;
    let mut columns = well.0;
    columns[x] = u64::MAX;
    let others = Well(columns).full_rows();
    (x, (others >> heights[x]).trailing_ones() as i32)
}

/// `garbage` has a bit for each row to dig out. `lift` is how many rows will come up from below.
#[inline(always)]
pub fn value(well: &Well, garbage: u64, lift: u32, spare: Option<Shape>, weights: &Weights) -> i32 {
    let (mut well, mut heights) = (*well, heights(well));
    let top = heights.into_iter().max().unwrap_or(0) + lift as i32;
    let mut value = weights.over_ten * (top - 10).max(0) + weights.over_fifteen * (top - 15).max(0).pow(2);
    // A slot's overhang is no hole, so the rest is judged as the spin would leave it.
    for _ in (0..MOST_SLOTS).filter(|_| weights.slot[2] != 0) {
        let Some((rows, spun)) = best_slot(&well, &heights) else { break };
        value += weights.slot[rows];
        if rows < 2 {
            break;
        }
        value += if spare == Some(Shape::T) { weights.slot_with_spare_t } else { 0 };
        (well, heights) = (spun, self::heights(&spun));
    }
    value + surface_value(&well, &heights, weights) + holes_value(&well, &heights, garbage, weights)
}

#[inline(always)]
fn surface_value(well: &Well, heights: &Heights, weights: &Weights) -> i32 {
    let (shaft, ready) = shaft(well, heights);
    let mut value = weights.height * heights.iter().copied().max().unwrap_or(0)
        + weights.shaft_row * ready.min(4)
        + weights.shaft_row_past_four * (ready - 4).clamp(0, 6)
        + if ready > 0 { weights.shaft_column[shaft.min(COLUMNS - 1 - shaft)] } else { 0 };
    // The shaft is left out, so that its neighbours count as side by side.
    let beside_shaft = |index: usize| heights[index + usize::from(index >= shaft)];
    for index in 0..COLUMNS - 2 {
        let step = (beside_shaft(index) - beside_shaft(index + 1)).abs();
        value += weights.step[step.min(4) as usize] + weights.step_cell * step;
    }
    value
}

#[inline(always)]
fn holes_value(well: &Well, heights: &Heights, garbage: u64, weights: &Weights) -> i32 {
    let (mut value, mut rows) = (0, 0);
    let top_garbage = garbage.checked_ilog2().map_or(0, |y| 1 << y);
    let next_garbage = (garbage ^ top_garbage).checked_ilog2().map_or(0, |y| 1 << y);
    for x in columns_in(holed_columns(well)) {
        let all = holes(well.0[x], heights[x]);
        for (row, weight) in [top_garbage, next_garbage].into_iter().zip(weights.over_garbage) {
            if all & row != 0 {
                value += weight * (heights[x] - row.ilog2() as i32);
            }
        }
        let own = all & !garbage;
        let Some(highest) = own.checked_ilog2().map(|y| y as i32) else { continue };
        let is_open = |side: usize| heights.get(side).is_some_and(|height| *height <= highest);
        rows |= own;
        value += weights.hole * own.count_ones() as i32
            + weights.over_hole * (heights[x] - highest - 1).min(5)
            + if is_open(x.wrapping_sub(1)) || is_open(x + 1) { weights.hole_open_at_side } else { 0 };
    }
    if rows == 0 { value } else { value + weights.row_with_hole * rows.count_ones() as i32 }
}

/// The rows that the best slot for a T would clear, and the well after that. It knows slots by their outline.
#[inline(always)]
fn best_slot(well: &Well, heights: &Heights) -> Option<(usize, Well)> {
    let holed = holed_columns(well);
    let mut best: Option<(usize, Well)> = None;
    let mut try_slot = |state: usize, x: usize, y: i32| {
        let mut spun = *well;
        let rows = spun.lock(Piece { shape: Shape::T, state, x: x as i8, y: y as i8 }).count_ones() as usize;
        if best.is_none_or(|(most, _)| rows > most) {
            best = Some((rows, spun));
        }
    };
    for roofed in columns_in(holed) {
        for x in [roofed.wrapping_sub(1), roofed + 1].into_iter().filter(|x| (1..COLUMNS - 1).contains(x)) {
            let open = 2 * x - roofed;
            // Pointing down in column `x`, under a roof on one side.
            let y = heights[open] - 1;
            if heights[x] <= y && well.0[roofed] >> y & 0b111 == 0b101 {
                try_slot(2, x - 1, y);
            }
            // Upright in the roofed column, with its point in a notch of column `x`.
            let y = heights[x] - 3;
            if y >= 0 && well.0[x] >> y == 0b101 && well.0[roofed] >> y & 0b11111 == 0b10000 {
                let wall = well.0.get((2 * roofed).wrapping_sub(x)).map_or(u64::MAX, |column| column >> y);
                if heights[open] <= heights[x] && wall & 0b1101 == 0b1101 {
                    try_slot(if roofed < x { 1 } else { 3 }, x.min(roofed), y);
                }
            }
        }
    }
    best
}
