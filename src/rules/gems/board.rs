//! The gems on a board: which line up, which can be swapped, and how they fall.

use super::cells::{Cells, Grid, Spot};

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
        self.open.keeping(|spot| self.gems[spot].is_some_and(&wanted))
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

    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        for start in self.open.spots() {
            let Some(color) = self.color_at(start) else { continue };
            for (x, y) in [(1, 0), (0, 1)] {
                let along = |steps: i8| start.moved(steps * x, steps * y);
                let alike = |spot: &Spot| self.color_at(*spot) == Some(color);
                if alike(&along(1)) && alike(&along(2)) && !alike(&along(-1)) {
                    runs.push(Run { cells: (0..).map(along).take_while(alike).collect(), color, in_row: x == 1 });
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

    /// Each legal swap, one way round.
    pub fn swaps(&self) -> impl Iterator<Item = [Spot; 2]> {
        self.neighbouring_pairs().filter(|pair| self.can_swap(*pair))
    }

    pub fn swap(&mut self, [from, to]: [Spot; 2]) {
        (self.gems[from], self.gems[to]) = (self.gems[to], self.gems[from]);
    }

    /// Lets gems fall and fills up from `supply`. Returns how many rows each has dropped, new ones from above the top.
    pub fn fall(&mut self, mut supply: impl FnMut() -> Gem) -> Grid<i8> {
        let (before, mut drops) = (*self, Grid::default());
        for x in 0..self.width {
            let column = (0..self.height).map(|y| Spot::new(x, y)).filter(|spot| before.open.has(*spot));
            let mut remaining = column.clone().filter_map(|spot| Some((spot.y, before.gems[spot]?)));
            let mut above = column.clone().next_back().map_or(0, |top| top.y);
            for spot in column {
                let (y, gem) = remaining.next().unwrap_or_else(|| {
                    above += 1;
                    (above, supply())
                });
                (self.gems[spot], drops[spot]) = (Some(gem), y - spot.y);
            }
        }
        drops
    }
}
