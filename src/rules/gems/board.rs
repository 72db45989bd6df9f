//! The gems on a board: which line up, which can be swapped, and how they fall.

use arrayvec::ArrayVec;

use super::cells::{Cells, Grid, LONGEST_SIDE, Spot};

pub const COLORS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Plain,
    Row,
    Column,
    Bomb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gem {
    Colored(u8, Power),
    Prism,
    Stone,
}

impl Gem {
    pub fn plain(color: u8) -> Self {
        Self::Colored(color, Power::Plain)
    }

    pub fn color(self) -> Option<u8> {
        if let Self::Colored(color, _) = self { Some(color) } else { None }
    }

    pub fn is_special(self) -> bool {
        !matches!(self, Self::Colored(_, Power::Plain) | Self::Stone)
    }
}

pub struct Run {
    pub cells: Cells,
    pub color: u8,
    pub in_row: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Board {
    pub width: i8,
    pub height: i8,
    /// Every cell that is not a hole.
    pub open: Cells,
    pub gems: Grid<Option<Gem>>,
    /// Layers of ice under each cell.
    pub ice: Grid<u8>,
}

impl Board {
    pub fn empty(width: i8, height: i8) -> Self {
        let open = (0..height).flat_map(|y| (0..width).map(move |x| Spot::new(x, y))).collect();
        Self { width, height, open, ..Self::default() }
    }

    /// `None` off the board too.
    pub fn at(&self, spot: Spot) -> Option<Gem> {
        if self.open.has(spot) { self.gems[spot] } else { None }
    }

    pub fn color_at(&self, spot: Spot) -> Option<u8> {
        self.at(spot)?.color()
    }

    pub fn holding(&self, wanted: impl Fn(Gem) -> bool) -> Cells {
        self.open & self.gems.cells(self.height, |gem| gem.is_some_and(&wanted))
    }

    pub fn stones(&self) -> Cells {
        self.holding(|gem| gem == Gem::Stone)
    }

    pub fn ice_layers(&self) -> u32 {
        self.open.spots().map(|spot| u32::from(self.ice[spot])).sum()
    }

    pub fn is_movable(&self, spot: Spot) -> bool {
        self.at(spot).is_some_and(|gem| gem != Gem::Stone)
    }

    /// The cells of each colour.
    pub fn by_color(&self) -> [Cells; COLORS] {
        let mut cells = [Cells::default(); COLORS];
        for spot in self.open.spots() {
            if let Some(Gem::Colored(color, _)) = self.gems[spot] {
                cells[usize::from(color)].add(spot);
            }
        }
        cells
    }

    /// By where they start, a row's before a column's.
    pub fn runs(&self) -> Vec<Run> {
        let by_color = self.by_color();
        let (mut in_rows, mut in_columns) = <(Cells, Cells)>::default();
        for cells in by_color {
            let (pairs_across, pairs_up) = (cells & cells.moved_across(-1), cells & cells.moved_up(-1));
            in_rows = in_rows | ((pairs_across & pairs_across.moved_across(-1)) - cells.moved_across(1));
            in_columns = in_columns | ((pairs_up & pairs_up.moved_up(-1)) - cells.moved_up(1));
        }
        let mut runs = Vec::new();
        for start in (in_rows | in_columns).spots() {
            let Some(color) = self.color_at(start) else { continue };
            for (starts, x, y) in [(in_rows, 1, 0), (in_columns, 0, 1)] {
                if starts.has(start) {
                    let along = (0..).map(|steps| start.moved(steps * x, steps * y));
                    let cells = along.take_while(|spot| by_color[usize::from(color)].has(*spot)).collect();
                    runs.push(Run { cells, color, in_row: x == 1 });
                }
            }
        }
        runs
    }

    /// Whether a gem of `color` at `spot` would be in a run that does not pass through `vacated`.
    pub fn would_run(&self, spot: Spot, color: u8, vacated: Spot) -> bool {
        let alike = |x: i8, y: i8| {
            let line = (1..=2).map(|steps| spot.moved(steps * x, steps * y));
            line.take_while(|next| *next != vacated && self.color_at(*next) == Some(color)).count()
        };
        alike(1, 0) + alike(-1, 0) >= 2 || alike(0, 1) + alike(0, -1) >= 2
    }

    pub fn is_combination(&self, [from, to]: [Spot; 2]) -> bool {
        let pair = [self.at(from), self.at(to)];
        pair.contains(&Some(Gem::Prism)) || pair.iter().all(|gem| gem.is_some_and(Gem::is_special))
    }

    /// For a board that has no run.
    pub fn can_swap(&self, [from, to]: [Spot; 2]) -> bool {
        let runs_at = |from, to| self.color_at(from).is_some_and(|color| self.would_run(to, color, from));
        self.is_movable(from)
            && self.is_movable(to)
            && from.neighbours().contains(&to)
            && (runs_at(from, to) || runs_at(to, from) || self.is_combination([from, to]))
    }

    pub fn neighbouring_pairs(&self) -> impl Iterator<Item = [Spot; 2]> {
        let pairs = self.open.spots().flat_map(|spot| [[spot, spot.moved(1, 0)], [spot, spot.moved(0, 1)]]);
        pairs.filter(|[_, to]| self.open.has(*to))
    }

    /// The pairs that [`Self::can_swap`] accepts, one way round.
    pub fn swaps(&self) -> impl Iterator<Item = [Spot; 2]> + use<> {
        // Each pair is marked at its left or lower cell.
        let (mut across, mut up, mut colored) = <(Cells, Cells, Cells)>::default();
        for cells in self.by_color() {
            let [right, left] = [1, -1].map(|x| cells.moved_across(-x));
            let [above, below] = [1, -1].map(|y| cells.moved_up(-y));
            let (two_right, two_left) = (right & right.moved_across(-1), left & left.moved_across(1));
            let (two_above, two_below) = (above & above.moved_up(-1), below & below.moved_up(1));
            let in_row = two_right | two_left | (left & right);
            let in_column = two_above | two_below | (above & below);
            across = across | (cells & (two_right | in_column).moved_across(-1)) | (right & (two_left | in_column));
            up = up | (cells & (two_above | in_row).moved_up(-1)) | (above & (two_below | in_row));
            colored = colored | cells;
        }
        let specials = self.holding(Gem::is_special);
        let (prisms, movable) = (specials - colored, specials | colored);
        across = across | prisms | prisms.moved_across(-1) | (specials & specials.moved_across(-1));
        up = up | prisms | prisms.moved_up(-1) | (specials & specials.moved_up(-1));
        let (across, up) = (across & movable & movable.moved_across(-1), up & movable & movable.moved_up(-1));
        (across | up).spots().flat_map(move |spot| {
            let sideways = across.has(spot).then(|| [spot, spot.moved(1, 0)]);
            sideways.into_iter().chain(up.has(spot).then(|| [spot, spot.moved(0, 1)]))
        })
    }

    pub fn swap(&mut self, [from, to]: [Spot; 2]) {
        (self.gems[from], self.gems[to]) = (self.gems[to], self.gems[from]);
    }

    /// Lets gems fall and fills up from `supply`. Returns how many rows each has dropped, new ones from above the top.
    pub fn fall(&mut self, mut supply: impl FnMut() -> Gem) -> Grid<i8> {
        let mut drops = Grid::default();
        for x in 0..self.width {
            let column = (0..self.height).map(|y| Spot::new(x, y)).filter(|spot| self.open.has(*spot));
            let column: ArrayVec<Spot, { LONGEST_SIDE as usize }> = column.collect();
            let mut filled = 0;
            for &from in &column {
                if let Some(gem) = self.gems[from] {
                    let to = column[filled];
                    (self.gems[to], drops[to]) = (Some(gem), from.y - to.y);
                    filled += 1;
                }
            }
            for (steps_above, &to) in (1..).zip(&column[filled..]) {
                (self.gems[to], drops[to]) = (Some(supply()), column[column.len() - 1].y + steps_above - to.y);
            }
        }
        drops
    }
}
