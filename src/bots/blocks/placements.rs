//! Every place where a piece can lock, found for a whole column of positions at a time.

use crate::rules::blocks::{COLUMNS, Piece, ROWS, Shape, Well, tries};

/// Under a stack no higher than this, a piece that has just entered can take any state and column, and then drop.
const OPEN_SKY: u32 = 17;

/// For each state and leftmost column, the heights of a piece's lowest cell, as bits.
type Positions = [[u64; COLUMNS]; 4];

pub struct Placements {
    shape: Shape,
    resting: Positions,
}

impl Placements {
    /// What `left`, `right`, `cw`, `ccw` and `down` can reach from `start`. Those with the same cells count once.
    pub fn of(well: &Well, start: Piece, kicks: bool) -> Self {
        // A copy for each shape turns its cells and kicks into constants.
        let search = match start.shape {
            Shape::I => search::<0>,
            Shape::J => search::<1>,
            Shape::L => search::<2>,
            Shape::O => search::<3>,
            Shape::S => search::<4>,
            Shape::T => search::<5>,
            Shape::Z => search::<6>,
        };
        Self { shape: start.shape, resting: search(well, start, kicks) }
    }

    pub fn count(&self) -> u64 {
        // Columns seldom hold more than one or two, and not every processor counts bits in one instruction.
        let count = |mut heights: u64| {
            let mut count = u64::from(heights != 0);
            while {
                heights &= heights.wrapping_sub(1);
                heights != 0
            } {
                count += 1;
            }
            count
        };
        self.resting[..self.shape.distinct_states()].as_flattened().iter().map(|&heights| count(heights)).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = Piece> {
        self.resting[..self.shape.distinct_states()].as_flattened().iter().enumerate().flat_map(|(index, &heights)| {
            let remaining = std::iter::successors(Some(heights), |heights| Some(heights & heights.wrapping_sub(1)));
            let (shape, state, x) = (self.shape, index / COLUMNS, (index % COLUMNS) as i8);
            remaining.take_while(|heights| *heights != 0).map(move |heights| Piece {
                shape,
                state,
                x,
                y: heights.trailing_zeros() as i8,
            })
        })
    }
}

fn search<const SHAPE: usize>(well: &Well, start: Piece, kicks: bool) -> Positions {
    let shape = Shape::ALL[SHAPE];
    let states = if shape == Shape::O { 1 } else { 4 };
    let mut free: Positions = [[0; COLUMNS]; 4];
    for (state, free) in free.iter_mut().enumerate().take(states) {
        let form = shape.form(state);
        for (x, free) in free.iter_mut().enumerate().take(COLUMNS + 1 - form.width as usize) {
            let blocked = form.cells.iter().fold(0, |blocked, &[dx, dy]| blocked | well.0[x + dx as usize] >> dy);
            *free = !blocked & ((1 << (ROWS as i8 + 1 - form.height)) - 1);
        }
    }

    let mut reached: Positions = [[0; COLUMNS]; 4];
    if well.height() <= OPEN_SKY && start == Piece::entering(shape).moved(0, -1) {
        let above_stack = |free: u64| free & u64::MAX << (2 * (!free & ((1 << OPEN_SKY) - 1)) + 1).ilog2();
        reached = free.map(|columns| columns.map(above_stack));
    } else {
        reached[start.state % states][start.x as usize] =
            sunk(1 << start.y, free[start.state % states][start.x as usize]);
    }
    // Most wells have few nooks, so each nook looks for a way in, rather than each position for a way out.
    while reached != free && spread(shape, states, if kicks { 5 } else { 1 }, &free, &mut reached) {}

    let mut resting: Positions = [[0; COLUMNS]; 4];
    for state in 0..states {
        for x in 0..COLUMNS {
            resting[state % shape.distinct_states()][x] |= reached[state][x] & !(free[state][x] << 1);
        }
    }
    resting
}

/// Adds what one more shift or turn reaches, and says whether that was anything.
#[inline(always)]
fn spread(shape: Shape, states: usize, attempts: usize, free: &Positions, reached: &mut Positions) -> bool {
    let at = |positions: &[u64; COLUMNS], x: i8| positions.get(x as usize).copied().unwrap_or(0);
    let raised = |heights: u64, by: i8| heights.rotate_left(by as u32) & ((1 << ROWS) - 1);
    let mut grew = false;
    for state in 0..states {
        for x in 0..COLUMNS as i8 {
            let unreached = free[state][x as usize] & !reached[state][x as usize];
            if unreached == 0 {
                continue;
            }
            let mut arrivals = at(&reached[state], x - 1) | at(&reached[state], x + 1);
            for quarters in [1, 3].into_iter().filter(|_| states > 1) {
                let from = (state + 4 - quarters) % 4;
                let offsets = || tries(shape, from, quarters).1;
                for (attempt, [dx, dy]) in offsets().enumerate().take(attempts) {
                    let mut turning = at(&reached[from], x - dx) & raised(unreached, -dy);
                    if turning != 0 {
                        // A try is made only where every earlier one is blocked.
                        offsets()
                            .take(attempt)
                            .for_each(|[ex, ey]| turning &= !raised(at(&free[state], x - dx + ex), -ey));
                        arrivals |= raised(turning, dy);
                    }
                }
            }
            if arrivals & unreached != 0 {
                reached[state][x as usize] |= sunk(arrivals & unreached, unreached);
                grew = true;
            }
        }
    }
    grew
}

/// These heights, and all that they can move down to.
fn sunk(mut heights: u64, free: u64) -> u64 {
    while heights >> 1 & free & !heights != 0 {
        heights |= heights >> 1 & free;
    }
    heights
}

/// The number of ways to lock these pieces in order.
pub fn perft(well: &Well, queue: &[Shape]) -> u64 {
    let Some((&shape, rest)) = queue.split_first() else { return 1 };
    let entered = if well.height() <= OPEN_SKY { Some(Piece::entering(shape).moved(0, -1)) } else { well.enter(shape) };
    let Some(placements) = entered.map(|start| Placements::of(well, start, true)) else { return 0 };
    if rest.is_empty() {
        return placements.count();
    }
    let count_after = |piece| {
        let mut next = *well;
        next.lock(piece);
        perft(&next, rest)
    };
    placements.iter().map(count_after).sum()
}
