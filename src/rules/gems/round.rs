//! One round of clearing: what matches, what fires, what it makes and what it scores.

use std::cmp::Reverse;

use super::board::Board;
use super::cells::{Cells, LONGEST_SIDE, Spot};
use super::gem::{COLORS, Gem, Power};
use super::goals::Goals;
use super::matching::{Run, RunShape};
use super::moth;

const POINTS_A_CELL: u64 = 10;
/// How many fly when two moths are swapped.
const SWARM: usize = 3;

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
    /// Its centre, and the four cells beside that.
    Beside,
    /// A moth flies to this cell, carrying this power.
    Flight(Spot, Power),
}

impl Reach {
    /// For a moth, this comes before its flight.
    fn of(power: Power) -> Option<Self> {
        match power {
            Power::Plain => None,
            Power::Row => Some(Self::Row),
            Power::Column => Some(Self::Column),
            Power::Bomb => Some(Self::Square(1)),
            Power::Moth => Some(Self::Beside),
        }
    }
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
    /// Every cell that is hit, once each. A chain or a thick crate takes the hit, and leaves its cell filled.
    pub cleared: Cells,
    /// Each is set off by the match, the swap, or one before it in the list.
    pub blasts: Vec<Blast>,
    pub made: Vec<Made>,
    pub points: u64,
    /// Cells whose special has fired, or must not.
    spent: Cells,
    /// Where each moth that has fired starts from, and what it carries.
    moths: Vec<(Spot, Power)>,
}

impl Round {
    /// `swapped` holds the cells of the swap in the first round, and none after. `None` if the board has no run.
    pub fn of_runs(board: &Board, goals: &Goals, number: u32, swapped: Cells) -> Option<Self> {
        let mut runs = board.runs();
        let matched = runs.iter().map(|run| run.cells).reduce(|all, cells| all | cells)?;
        let obstacles = (matched.beside() & board.open).keeping(|spot| board.gems[spot].is_some_and(Gem::is_obstacle));
        let mut round = Self { number, matched, cleared: matched | obstacles, ..Self::default() };
        while let Some(first) = runs.pop() {
            round.made.extend(made_by(&take_group(first, &mut runs), swapped, board.chained));
        }
        Some(round.fired(board, goals))
    }

    /// The round of a combination, on the board as it is once the gems have changed places.
    pub fn of_combination(board: &Board, goals: &Goals, [from, to]: [Spot; 2]) -> Self {
        use Gem::{Colored, Prism};
        use Power::{Bomb, Moth, Plain};
        let both = Cells::from_iter([from, to]);
        let mut moths = Vec::new();
        let (at, reach, spent) = match (board.gems[from], board.gems[to]) {
            (Some(Prism), Some(Colored(color, _))) => (from, Reach::Color(color), Cells::from_iter([from])),
            (Some(Colored(color, _)), Some(Prism)) => (to, Reach::Color(color), Cells::from_iter([to])),
            (Some(Prism), _) => (to, Reach::Everything, board.open),
            (Some(Colored(_, Moth)), Some(Colored(_, other))) | (Some(Colored(_, other)), Some(Colored(_, Moth))) => {
                moths = if other == Moth { vec![(to, Plain); SWARM] } else { vec![(to, other)] };
                (to, Reach::Beside, both)
            }
            (Some(Colored(_, Bomb)), Some(Colored(_, Bomb))) => (to, Reach::Square(2), both),
            (Some(Colored(_, Bomb)), _) | (_, Some(Colored(_, Bomb))) => (to, Reach::Cross(1), both),
            _ => (to, Reach::Cross(0), both),
        };
        let mut round = Self { number: 1, cleared: both, spent, moths, ..Self::default() };
        round.blast(board, at, reach);
        round.fired(board, goals)
    }

    /// The specials in `cells` go off with no match.
    pub fn of_firing(board: &Board, goals: &Goals, cells: Cells) -> Self {
        Self { number: 1, cleared: cells, ..Self::default() }.fired(board, goals)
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
            Reach::Beside => within(1, 0) | within(0, 1),
            Reach::Flight(target, _) => Cells::from_iter([target]),
        };
        let cells = if board.has_exits() { cells - board.cells_of(Gem::Fossil) } else { cells };
        self.cleared = self.cleared | cells;
        self.blasts.push(Blast { at, reach, cells });
    }

    /// Until none that has been hit is left to fire.
    fn fire_specials(&mut self, board: &Board) {
        loop {
            let fresh = self.cleared - self.spent - board.chained;
            if fresh.is_empty() {
                break;
            }
            self.spent = self.spent | fresh;
            for spot in fresh.spots() {
                let reach = match board.gems[spot] {
                    Some(Gem::Colored(_, power)) => Reach::of(power),
                    Some(Gem::Prism) => Some(Reach::Color(commonest_color(board))),
                    _ => None,
                };
                let Some(reach) = reach else { continue };
                self.blast(board, spot, reach);
                if reach == Reach::Beside {
                    self.moths.push((spot, Power::Plain));
                }
            }
        }
    }

    fn fired(mut self, board: &Board, goals: &Goals) -> Self {
        self.fire_specials(board);
        // Moths fly last and one by one, so that none is wasted on a cell that is hit anyway.
        let mut flown = 0;
        while let Some(&(start, load)) = self.moths.get(flown)
            && let Some(target) = moth::target(board, goals, self.cleared)
        {
            self.blast(board, start, Reach::Flight(target, load));
            if let Some(reach) = Reach::of(load) {
                self.blast(board, target, reach);
            }
            self.fire_specials(board);
            flown += 1;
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

fn made_by(group: &[Run], swapped: Cells, chained: Cells) -> Option<Made> {
    let color = group.first()?.color;
    let lines = || group.iter().filter(|run| run.shape != RunShape::Square);
    let gem = match lines().next() {
        _ if lines().any(|run| run.cells.count() >= 5) => Gem::Prism,
        _ if lines().count() > 1 => Gem::Colored(color, Power::Bomb),
        Some(run) if run.cells.count() == 4 => {
            Gem::Colored(color, if run.shape == RunShape::Row { Power::Row } else { Power::Column })
        }
        _ if group.iter().any(|run| run.shape == RunShape::Square) => Gem::Colored(color, Power::Moth),
        _ => return None,
    };
    let (mut from, mut shared) = <(Cells, Cells)>::default();
    for run in group {
        (from, shared) = (from | run.cells, shared | (from & run.cells));
    }
    let at = [from & swapped, shared, from].into_iter().find_map(|cells| (cells - chained).spots().next())?;
    Some(Made { at, gem, from })
}
