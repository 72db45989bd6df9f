//! One round of clearing: what matches, what fires, what it makes and what it scores.

use std::cmp::Reverse;

use super::board::{Board, COLORS, Gem, Power, Run};
use super::cells::{Cells, LONGEST_SIDE, Spot};

const POINTS_A_CELL: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Row,
    Column,
    /// This many cells each way from its centre.
    Square(i8),
    /// Rows and columns, this many to each side of its centre.
    Cross(i8),
    Color(u8),
    Everything,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blast {
    pub at: Spot,
    pub reach: Reach,
    pub cells: Cells,
}

/// A new special, and the cells that came together to make it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Made {
    pub at: Spot,
    pub gem: Gem,
    pub from: Cells,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Round {
    pub number: u32,
    pub matched: Cells,
    pub cleared: Cells,
    /// Each is set off by the match, the swap, or one before it in the list.
    pub blasts: Vec<Blast>,
    pub made: Vec<Made>,
    pub points: u64,
    /// Cells whose special has fired, or must not.
    spent: Cells,
}

impl Round {
    /// `swapped` holds the cells of the swap in the first round, and none after. `None` if the board has no run.
    pub fn of_runs(board: &Board, number: u32, swapped: Cells) -> Option<Self> {
        let mut runs = board.runs();
        let matched = runs.iter().map(|run| run.cells).reduce(|all, cells| all | cells)?;
        let beside = matched.moved_across(1) | matched.moved_across(-1) | matched.moved_up(1) | matched.moved_up(-1);
        let stones = (beside & board.open).keeping(|spot| board.gems[spot] == Some(Gem::Stone));
        let mut round = Self { number, matched, cleared: matched | stones, ..Self::default() };
        while let Some(first) = runs.pop() {
            round.made.extend(made_by(&take_group(first, &mut runs), swapped));
        }
        Some(round.fired(board))
    }

    /// The round of a combination, on the board as it is once the gems have changed places.
    pub fn of_combination(board: &Board, [from, to]: [Spot; 2]) -> Self {
        use Gem::{Colored, Prism};
        let both = Cells::from_iter([from, to]);
        let (at, reach, spent) = match (board.gems[from], board.gems[to]) {
            (Some(Prism), Some(Colored(color, _))) => (from, Reach::Color(color), Cells::from_iter([from])),
            (Some(Colored(color, _)), Some(Prism)) => (to, Reach::Color(color), Cells::from_iter([to])),
            (Some(Prism), _) => (to, Reach::Everything, board.open),
            (Some(Colored(_, Power::Bomb)), Some(Colored(_, Power::Bomb))) => (to, Reach::Square(2), both),
            (Some(Colored(_, Power::Bomb)), _) | (_, Some(Colored(_, Power::Bomb))) => (to, Reach::Cross(1), both),
            _ => (to, Reach::Cross(0), both),
        };
        let mut round = Self { number: 1, cleared: both, spent, ..Self::default() };
        round.blast(board, at, reach);
        round.fired(board)
    }

    /// The specials in `cells` go off with no match.
    pub fn of_firing(board: &Board, cells: Cells) -> Self {
        Self { number: 1, cleared: cells, ..Self::default() }.fired(board)
    }

    fn blast(&mut self, board: &Board, at: Spot, reach: Reach) {
        let within = |across: i8, up: i8| Cells::between(at.moved(-across, -up), at.moved(across, up)) & board.open;
        let cells = match reach {
            Reach::Row => within(LONGEST_SIDE, 0),
            Reach::Column => within(0, LONGEST_SIDE),
            Reach::Square(radius) => within(radius, radius),
            Reach::Cross(radius) => within(LONGEST_SIDE, radius) | within(radius, LONGEST_SIDE),
            Reach::Color(color) => board.holding(|gem| gem.color() == Some(color)),
            Reach::Everything => board.open,
        };
        self.cleared = self.cleared | cells;
        self.blasts.push(Blast { at, reach, cells });
    }

    fn fired(mut self, board: &Board) -> Self {
        loop {
            let fresh = self.cleared - self.spent;
            if fresh.is_empty() {
                break;
            }
            self.spent = self.spent | fresh;
            for spot in fresh.spots() {
                let reach = match board.gems[spot] {
                    Some(Gem::Colored(_, Power::Row)) => Reach::Row,
                    Some(Gem::Colored(_, Power::Column)) => Reach::Column,
                    Some(Gem::Colored(_, Power::Bomb)) => Reach::Square(1),
                    Some(Gem::Prism) => Reach::Color(commonest_color(board)),
                    _ => continue,
                };
                self.blast(board, spot, reach);
            }
        }
        let base = [0, 0, 0, 30, 60, 100][self.matched.count().min(5) as usize];
        let caught = u64::from((self.cleared - self.matched).count());
        self.points = u64::from(self.number) * (base + POINTS_A_CELL * caught);
        self
    }
}

fn commonest_color(board: &Board) -> u8 {
    let by_color = board.by_color();
    (0..COLORS as u8).min_by_key(|color| Reverse(by_color[usize::from(*color)].count())).unwrap_or(0)
}

/// Takes out of `others` every run that shares a cell with `first`, directly or through another.
fn take_group(first: Run, others: &mut Vec<Run>) -> Vec<Run> {
    let (mut cells, mut group) = (first.cells, vec![first]);
    while let Some(index) = others.iter().position(|run| !(run.cells & cells).is_empty()) {
        cells = cells | others[index].cells;
        group.push(others.swap_remove(index));
    }
    group
}

fn made_by(group: &[Run], swapped: Cells) -> Option<Made> {
    let gem = match group {
        _ if group.iter().any(|run| run.cells.count() >= 5) => Gem::Prism,
        [first, _, ..] => Gem::Colored(first.color, Power::Bomb),
        [run] if run.cells.count() == 4 => Gem::Colored(run.color, if run.in_row { Power::Row } else { Power::Column }),
        _ => return None,
    };
    let (mut from, mut shared) = <(Cells, Cells)>::default();
    for run in group {
        (from, shared) = (from | run.cells, shared | (from & run.cells));
    }
    let at = [from & swapped, shared, from].into_iter().find_map(|cells| cells.spots().next())?;
    Some(Made { at, gem, from })
}
