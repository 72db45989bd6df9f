//! How far a puzzle's stage is from its goal: a bound that is sure, and a guess that orders a search.

use arrayvec::ArrayVec;

use super::puzzle::Stage;
use super::stack::heights;
use crate::rules::blocks::{COLUMNS, Goal, ROWS, Well};

/// More pieces than any search looks ahead.
pub const NEVER: usize = 1000;
const WIDTH: u32 = COLUMNS as u32;
const WHOLE_ROW: u16 = (1 << COLUMNS) - 1;
/// A distance is in tenths of a cell to fill.
const GAP: u32 = 10;
const COVERED_GAP: u32 = 25;
const PIECE: u32 = 4 * GAP;
const SPLIT: u32 = 8;
const STEP: u32 = 2;

/// A place for a spin, from the bottom row up, with a bit for each column from its left.
struct Slot {
    /// The T's own cells, and its way in.
    open: [u16; 5],
    /// The blocks that it needs besides its rows.
    walls: [u16; 5],
    rows: usize,
}

/// For a T that points down, with the roof on either side.
const LOW_SLOTS: [Slot; 2] = [
    Slot { open: [0b010, 0b111, 0b110, 0b110, 0b110], walls: [0b101, 0, 0b001, 0, 0], rows: 2 },
    Slot { open: [0b010, 0b111, 0b011, 0b011, 0b011], walls: [0b101, 0, 0b100, 0, 0], rows: 2 },
];
/// For an upright T.
const TALL_SLOTS: [Slot; 2] = [
    Slot { open: [0b001, 0b011, 0b001, 0b111, 0b110], walls: [0, 0, 0, 0, 0b001], rows: 3 },
    Slot { open: [0b100, 0b110, 0b100, 0b111, 0b011], walls: [0, 0, 0, 0, 0b100], rows: 3 },
];

/// The stack by rows, from the bottom up, with a bit for each column.
struct Rows {
    /// It runs on above the well, so that a slot can be tried at any height.
    gaps: [u16; ROWS + 5],
    /// The gaps that have a block somewhere over them.
    covered: [u16; ROWS + 5],
    height: usize,
}

impl Rows {
    fn of(well: &Well) -> Self {
        let mut rows = Self { gaps: [WHOLE_ROW; ROWS + 5], covered: [0; ROWS + 5], height: well.height() as usize };
        let mut roofs = 0;
        for y in (0..rows.height).rev() {
            let mut blocks = 0;
            for (x, column) in well.0.iter().enumerate() {
                blocks |= ((column >> y & 1) as u16) << x;
            }
            rows.gaps[y] = WHOLE_ROW & !blocks;
            rows.covered[y] = roofs & !blocks;
            roofs |= blocks;
        }
        rows
    }

    /// The cost of filling the `count` cheapest rows.
    fn cheapest(&self, count: u32, a_gap: u32, a_covered_gap: u32) -> u32 {
        let cost = |y: usize| a_gap * self.gaps[y].count_ones() + a_covered_gap * self.covered[y].count_ones();
        let mut costs: ArrayVec<u32, ROWS> = (0..self.height).map(cost).collect();
        costs.sort_unstable();
        costs.truncate(count as usize);
        costs.iter().sum::<u32>() + a_gap * WIDTH * (count - costs.len() as u32)
    }

    /// The cost of the rows of garbage, and of all that lie over their gaps.
    fn digging(&self, garbage: u64) -> u32 {
        let (mut cost, mut shafts) = (0, 0);
        for (y, gaps) in self.gaps[..self.height].iter().enumerate() {
            if garbage >> y & 1 == 1 || shafts & !gaps != 0 {
                // A piece that fills the last of a row seldom has all its cells in it.
                cost += GAP * (gaps.count_ones() + 2);
                shafts |= gaps;
            }
        }
        cost
    }

    /// The cost of finishing the nearest slot in which a spin would clear `count` rows.
    fn slotting(&self, count: u32) -> u32 {
        let mut least = 20 * PIECE;
        for slot in if count < 3 { &LOW_SLOTS } else { &TALL_SLOTS } {
            for y in 0..self.height.clamp(1, ROWS) {
                for x in 0..COLUMNS - 2 {
                    if (0..5).all(|up| slot.open[up] << x & !self.gaps[y + up] == 0) {
                        least = least.min(self.finishing(slot, x, y, count));
                    }
                }
            }
        }
        least
    }

    fn finishing(&self, slot: &Slot, x: usize, y: usize, count: u32) -> u32 {
        let (mut cost, mut dearest_row) = (0, 0);
        for up in 0..5 {
            let (gaps, walls) = (self.gaps[y + up], slot.walls[up] << x);
            cost += 2 * GAP * (gaps & walls).count_ones();
            if up < slot.rows {
                let rest = gaps & !walls & !(slot.open[up] << x);
                let row = GAP * rest.count_ones() + COVERED_GAP * (rest & self.covered[y + up]).count_ones();
                cost += row;
                dearest_row = dearest_row.max(row);
            }
        }
        let over_entrance = self.covered[y + 4] & slot.open[4] << x;
        cost + PIECE * over_entrance.count_ones() - if (count as usize) < slot.rows { dearest_row } else { 0 }
    }

    /// How many more runs of gaps there are than rows.
    fn splits(&self) -> u32 {
        self.gaps[..self.height].iter().map(|gaps| (gaps & !(gaps << 1)).count_ones() - 1).sum()
    }
}

/// No win from this stage takes fewer pieces.
pub fn fewest_pieces(goal: Goal, stage: &Stage) -> usize {
    let to_fill = |count: u32| Rows::of(&stage.well).cheapest(count, 1, 0).div_ceil(4) as usize;
    match goal {
        Goal::EmptyWell => fewest_to_empty(&stage.well),
        Goal::Dig => fewest_to_dig(stage),
        Goal::Lines(lines) => to_fill(lines.saturating_sub(stage.lines) as u32),
        Goal::Spin(rows) => to_fill(rows),
        Goal::Combo(_) => {
            let clears = goal.clears_left(stage.streaks);
            to_fill(clears).max(clears as usize)
        }
        Goal::Endless | Goal::Score(_) => NEVER,
    }
}

fn fewest_to_empty(well: &Well) -> usize {
    let taken_rows = well.0.iter().fold(0, |any, column| any | column);
    let (mut gaps, mut is_divided) = (0, false);
    for x in 0..COLUMNS {
        gaps += (taken_rows & !well.0[x]).count_ones() as usize;
        // No piece can cross a line that has a block beside it in every row.
        let is_walled = well.0.get(x + 1).is_none_or(|next| taken_rows & !well.0[x] & !next == 0);
        is_divided |= is_walled && gaps % 4 != 0;
    }
    match gaps % 4 {
        // Five pieces make two more rows.
        0 if is_divided || gaps == 0 => gaps / 4 + 5,
        0 => gaps / 4,
        2 => (gaps + COLUMNS) / 4,
        _ => NEVER,
    }
}

/// By the cells to fill, and by how far apart they lie: no piece is over four columns wide.
fn fewest_to_dig(stage: &Stage) -> usize {
    let (mut gaps, mut spans, mut reached) = (0, 0, 0);
    for (x, column) in stage.well.0.iter().enumerate() {
        let holes = (stage.garbage & !column).count_ones() as usize;
        gaps += holes;
        if holes > 0 && x >= reached {
            spans += 1;
            reached = x + 4;
        }
    }
    gaps.div_ceil(4).max(spans)
}

/// The cells that it looks to take, with something on top for an awkward stack.
pub fn distance(goal: Goal, stage: &Stage) -> i32 {
    let rows = Rows::of(&stage.well);
    let work = match goal {
        Goal::EmptyWell => {
            let covered: u32 = rows.covered[..rows.height].iter().map(|gaps| gaps.count_ones()).sum();
            PIECE * fewest_to_empty(&stage.well) as u32 + GAP * covered
        }
        Goal::Dig => rows.digging(stage.garbage),
        Goal::Lines(lines) => rows.cheapest(lines.saturating_sub(stage.lines) as u32, GAP, COVERED_GAP),
        Goal::Spin(count) => rows.slotting(count),
        Goal::Combo(_) => {
            let clears = goal.clears_left(stage.streaks);
            PIECE * clears + rows.cheapest(clears, GAP, COVERED_GAP) / 2
        }
        Goal::Endless | Goal::Score(_) => 0,
    };
    let steps: u32 = heights(&stage.well).windows(2).map(|pair| pair[0].abs_diff(pair[1]).min(3)).sum();
    (work + SPLIT * rows.splits() + STEP * steps) as i32
}
