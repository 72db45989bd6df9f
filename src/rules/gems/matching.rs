//! Which gems line up, and which can be swapped.

use super::board::Board;
use super::cells::{Cells, Spot};
use super::gem::Gem;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunShape {
    Row,
    Column,
    Square,
}

pub struct Run {
    pub cells: Cells,
    pub color: u8,
    pub shape: RunShape,
}

impl Board {
    /// By where they start, and then in the order of their shapes.
    pub fn runs(&self) -> Vec<Run> {
        let by_color = self.by_color();
        let (mut in_rows, mut in_columns, mut in_squares) = <(Cells, Cells, Cells)>::default();
        for cells in by_color {
            let (pairs_across, pairs_up) = (cells & cells.moved_across(-1), cells & cells.moved_up(-1));
            in_rows = in_rows | ((pairs_across & pairs_across.moved_across(-1)) - cells.moved_across(1));
            in_columns = in_columns | ((pairs_up & pairs_up.moved_up(-1)) - cells.moved_up(1));
            if self.matches_squares {
                in_squares = in_squares | (pairs_up & pairs_up.moved_across(-1));
            }
        }
        let mut runs = Vec::new();
        for start in (in_rows | in_columns | in_squares).spots() {
            let Some(color) = self.color_at(start) else { continue };
            for (starts, shape, x, y) in [(in_rows, RunShape::Row, 1, 0), (in_columns, RunShape::Column, 0, 1)] {
                if starts.has(start) {
                    let along = (0..).map(|steps| start.moved(steps * x, steps * y));
                    let cells = along.take_while(|spot| by_color[usize::from(color)].has(*spot)).collect();
                    runs.push(Run { cells, color, shape });
                }
            }
            if in_squares.has(start) {
                runs.push(Run { cells: Cells::between(start, start.moved(1, 1)), color, shape: RunShape::Square });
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
        alike(1, 0) + alike(-1, 0) >= 2
            || alike(0, 1) + alike(0, -1) >= 2
            || !self.squares_round(spot, color, vacated).is_empty()
    }

    /// The other cells of the squares that such a gem would complete.
    pub fn squares_round(&self, spot: Spot, color: u8, vacated: Spot) -> Cells {
        let mut cells = Cells::default();
        if self.matches_squares {
            for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                let others = [spot.moved(x, 0), spot.moved(0, y), spot.moved(x, y)];
                if others.iter().all(|other| *other != vacated && self.color_at(*other) == Some(color)) {
                    cells = cells | Cells::from_iter(others);
                }
            }
        }
        cells
    }

    pub fn is_combination(&self, [from, to]: [Spot; 2]) -> bool {
        let pair = [self.at(from), self.at(to)];
        let has_prism = pair.contains(&Some(Gem::Prism)) && !pair.contains(&Some(Gem::Fossil));
        has_prism || pair.iter().all(|gem| gem.is_some_and(Gem::is_special))
    }

    /// For a board that has no run.
    pub fn can_swap(&self, [from, to]: [Spot; 2]) -> bool {
        let runs_at = |from, to| self.color_at(from).is_some_and(|color| self.would_run(to, color, from));
        self.is_movable(from)
            && self.is_movable(to)
            && from.neighbours().contains(&to)
            && (runs_at(from, to) || runs_at(to, from) || self.is_combination([from, to]))
    }

    pub fn has_swap(&self) -> bool {
        self.swaps().next().is_some()
    }

    /// The pairs that [`Self::can_swap`] accepts, one way round.
    pub fn swaps(&self) -> impl Iterator<Item = [Spot; 2]> + use<> {
        let mut pairs = Pairs::default();
        let mut colored = Cells::default();
        for cells in self.by_color() {
            pairs = pairs.or(Pairs::making_lines(cells));
            if self.matches_squares {
                pairs = pairs.or(Pairs::making_squares(cells));
            }
            colored = colored | cells;
        }
        let specials = self.holding(Gem::is_special);
        let gems = (specials | colored) - self.chained;
        let fossils = if self.has_exits() { self.cells_of(Gem::Fossil) } else { Cells::default() };
        let combinations = Pairs::touching(specials - colored).or(Pairs::within(specials));
        let Pairs { across, up } = pairs.and(Pairs::within(gems | fossils)).or(combinations.and(Pairs::within(gems)));
        (across | up).spots().flat_map(move |spot| {
            let sideways = across.has(spot).then(|| [spot, spot.moved(1, 0)]);
            sideways.into_iter().chain(up.has(spot).then(|| [spot, spot.moved(0, 1)]))
        })
    }
}

/// Pairs of neighbours, each marked at its left or lower cell.
#[derive(Clone, Copy, Default)]
struct Pairs {
    across: Cells,
    up: Cells,
}

impl Pairs {
    fn within(cells: Cells) -> Self {
        Self { across: cells & cells.moved_across(-1), up: cells & cells.moved_up(-1) }
    }

    fn touching(cells: Cells) -> Self {
        Self { across: cells | cells.moved_across(-1), up: cells | cells.moved_up(-1) }
    }

    /// Those whose swap makes a line of the colour that is in `cells`.
    fn making_lines(cells: Cells) -> Self {
        let [right, left] = [1, -1].map(|x| cells.moved_across(-x));
        let [above, below] = [1, -1].map(|y| cells.moved_up(-y));
        let (two_right, two_left) = (right & right.moved_across(-1), left & left.moved_across(1));
        let (two_above, two_below) = (above & above.moved_up(-1), below & below.moved_up(1));
        let in_row = two_right | two_left | (left & right);
        let in_column = two_above | two_below | (above & below);
        Self::moving(cells, [two_right | in_column, two_left | in_column, two_above | in_row, two_below | in_row])
    }

    fn making_squares(cells: Cells) -> Self {
        let corner = |x: i8, y: i8| cells.moved_across(-x) & (cells & cells.moved_across(-x)).moved_up(-y);
        let [up_right, down_right] = [corner(1, 1), corner(1, -1)];
        let [up_left, down_left] = [corner(-1, 1), corner(-1, -1)];
        Self::moving(cells, [up_right | down_right, up_left | down_left, up_right | up_left, down_right | down_left])
    }

    /// Those that move one of `cells` to the right, to the left, up or down, into the cells given for that way.
    #[inline]
    fn moving(cells: Cells, [rightward, leftward, upward, downward]: [Cells; 4]) -> Self {
        Self {
            across: (cells & rightward.moved_across(-1)) | (cells.moved_across(-1) & leftward),
            up: (cells & upward.moved_up(-1)) | (cells.moved_up(-1) & downward),
        }
    }

    fn or(self, other: Self) -> Self {
        Self { across: self.across | other.across, up: self.up | other.up }
    }

    fn and(self, other: Self) -> Self {
        Self { across: self.across & other.across, up: self.up & other.up }
    }
}
