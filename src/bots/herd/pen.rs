//! The board as bits, on which a slide is many times cheaper than by the rules. It knows no skills.

use arrayvec::ArrayVec;

use crate::rules::herd::{Board, COMBO_TENTHS, Goals, HEIGHT, Kind, Move, State, WIDTH};

pub const ROWS: usize = HEIGHT as usize;
pub const FULL: u64 = (1 << WIDTH) - 1;
/// The bits from one lane of a row to the next.
const LANE: u32 = 12;
/// Multiplies a set of cells into all five of a row's lanes.
const LANES: u64 = 0x0001_0010_0100_1001;

/// Five lanes: the cells taken, each animal's leftmost cell, and the three bits of each cell's kind.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Row(u64);

impl Row {
    pub fn of(board: &Board, y: u8) -> Self {
        let animals = board.animals.iter().filter(|animal| animal.y == y).map(|animal| {
            let cells = ((1 << animal.length) - 1) << animal.x;
            let kind = [0, 1, 2].map(|bit| (cells * (animal.kind as u64 >> bit & 1)) << ((2 + bit) * LANE));
            cells | 1 << (LANE + u32::from(animal.x)) | kind[0] | kind[1] | kind[2]
        });
        Self(animals.sum())
    }

    pub fn cells(self) -> u64 {
        self.0 & FULL
    }

    /// Each animal's leftmost cell.
    fn heads(self) -> u64 {
        self.0 >> LANE & FULL
    }

    /// The cells that are not an animal's leftmost.
    pub fn bodies(self) -> u64 {
        self.cells() & !(self.0 >> LANE)
    }

    pub fn cells_of(self, kind: Kind) -> u64 {
        let matching = |bit: u32| {
            let lane = self.0 >> ((2 + bit) * LANE);
            if kind as u8 >> bit & 1 == 1 { lane } else { !lane }
        };
        self.cells() & matching(0) & matching(1) & matching(2)
    }

    /// How many animals of a kind it has.
    pub fn count(self, kind: Kind) -> u32 {
        (self.cells_of(kind) & !self.bodies()).count_ones()
    }

    /// The cells of each animal, from the left.
    fn animals(self) -> impl Iterator<Item = u64> {
        let (mut heads, bodies) = (self.heads(), self.bodies());
        std::iter::from_fn(move || {
            let head = heads & heads.wrapping_neg();
            heads ^= head;
            (head != 0).then(|| head | ((bodies + (head << 1)) ^ bodies) & bodies)
        })
    }

    fn has_animal_that_falls(self, below: Self) -> bool {
        // A carry runs from each head through the cells with nothing under them, and may come out past the animal's end.
        let (loose, bodies) = (!below.cells(), self.bodies());
        let carried = ((self.heads() & loose) << 1) + (bodies & loose);
        carried & !bodies != 0
    }

    fn take(&mut self, cells: u64) -> u64 {
        let taken = self.0 & (cells * LANES);
        self.0 ^= taken;
        taken
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Slide {
    y: usize,
    from: u64,
    to: u64,
}

impl Slide {
    /// `None` for a skill.
    pub fn of(chosen: &Move, pen: &Pen) -> Option<Self> {
        let Move::Slide { x, y, to } = *chosen else { return None };
        let from = pen.rows[y as usize].animals().find(|cells| cells >> x & 1 == 1)?;
        Some(Self { y: y as usize, from, to: from >> from.trailing_zeros() << to })
    }

    pub fn to_move(self) -> Move {
        Move::Slide { x: self.from.trailing_zeros() as i32, y: self.y as i32, to: self.to.trailing_zeros() as i32 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub rows: [Row; ROWS],
    pub score: u64,
    pub freeze: u64,
    /// In zen too, though there the game goes on.
    pub has_overflowed: bool,
    pub rises: usize,
    /// Made since the position that the bot is thinking about.
    pub moves: u32,
    pub goals: Option<Goals>,
    /// The most rows that the herd may have.
    pub ceiling: usize,
    combo: usize,
}

impl Pen {
    pub fn of(state: &State) -> Self {
        let rows = std::array::from_fn(|y| Row::of(&state.board, y as u8));
        let State { score, freeze, goals, .. } = *state;
        let ceiling = state.ceiling().into();
        Self { rows, score, freeze, has_overflowed: false, rises: 0, moves: 0, goals, ceiling, combo: 0 }
    }

    pub fn are_goals_met(&self) -> bool {
        let Some(mut goals) = self.goals else { return false };
        // An empty pen brings a row at once.
        if self.rows[0].0 == 0 {
            goals.count_rise();
        }
        goals.are_met()
    }

    /// At rest, no row lies over an empty one.
    pub fn height(&self) -> usize {
        self.rows.iter().take_while(|row| row.0 != 0).count()
    }

    pub fn slides(&self) -> ArrayVec<Slide, { ROWS * 16 }> {
        let mut slides = ArrayVec::new();
        for (y, row) in self.rows[..self.height()].iter().enumerate() {
            for from in row.animals() {
                let blocked = (row.cells() ^ from) | !FULL;
                let mut to = from;
                while to & 1 == 0 && to >> 1 & blocked == 0 {
                    to >>= 1;
                    slides.push(Slide { y, from, to });
                }
                to = from;
                while to << 1 & blocked == 0 {
                    to <<= 1;
                    slides.push(Slide { y, from, to });
                }
            }
        }
        slides
    }

    /// A whole move, after which `next` rises unless the herd is frozen or the last goal is met.
    pub fn slide(&mut self, Slide { y, from, to }: Slide, next: Row) {
        let animal = self.rows[y].take(from);
        self.rows[y].0 |= animal >> from.trailing_zeros() << to.trailing_zeros();
        self.combo = 0;
        self.moves += 1;
        self.settle(y, y);
        match self.freeze.checked_sub(1) {
            Some(left) => self.freeze = left,
            None if self.goals.is_some_and(|goals| goals.are_met()) => {}
            None => self.rise(next),
        }
    }

    pub fn after(mut self, slide: Slide, next: Row) -> Self {
        self.slide(slide, next);
        self
    }

    pub fn rise(&mut self, next: Row) {
        if self.rows[self.ceiling - 1].0 != 0 {
            self.has_overflowed = true;
            return;
        }
        for y in (1..ROWS).rev() {
            let mut row = self.rows[y - 1];
            let bodies = row.bodies() & row.cells_of(Kind::Lion);
            // A lion that has grown past three cells loses its last.
            row.take(bodies & bodies << 1 & bodies << 2 & !(bodies >> 1));
            self.rows[y] = row;
        }
        self.rows[0] = next;
        self.rises += 1;
        self.goals.iter_mut().for_each(Goals::count_rise);
        self.settle(0, ROWS);
    }

    /// Cells have gone from rows `lowest` to `highest`.
    fn settle(&mut self, mut lowest: usize, mut highest: usize) {
        loop {
            self.fall(lowest, highest);
            let Some(top) = self.rows.iter().rposition(|row| row.cells() == FULL) else { return };
            highest = top;
            for y in (0..=top).rev() {
                if self.rows[y].cells() == FULL {
                    self.clear_row(y);
                    lowest = y;
                }
            }
        }
    }

    fn fall(&mut self, lowest: usize, highest: usize) {
        for y in lowest.max(1)..ROWS {
            let before = self.rows[y];
            if before.has_animal_that_falls(self.rows[y - 1]) {
                for cells in before.animals() {
                    let drop = self.rows[..y].iter().rev().take_while(|row| row.0 & cells == 0).count();
                    let animal = self.rows[y].take(cells);
                    self.rows[y - drop].0 |= animal;
                }
            }
            if y > highest && self.rows[y] == before {
                return;
            }
        }
    }

    fn clear_row(&mut self, y: usize) {
        let (row, mut worth) = (self.rows[y], 0);
        for cells in row.animals() {
            let length = u64::from(cells.count_ones());
            let (gone, points) = match (cells & row.cells_of(Kind::Buffalo) != 0, length) {
                (true, 1) => (cells, 200),
                (true, _) => (1 << cells.ilog2(), 0),
                (false, _) => (cells, 10 * length),
            };
            self.rows[y].take(gone);
            worth += points;
            if let Some(goals) = self.goals.as_mut().filter(|_| gone == cells) {
                Kind::ALL
                    .into_iter()
                    .filter(|kind| row.cells_of(*kind) & cells != 0)
                    .for_each(|kind| goals.count_animal(kind));
            }
        }
        self.score += worth * COMBO_TENTHS[self.combo.min(COMBO_TENTHS.len() - 1)] / 10;
        self.combo += 1;
    }
}
