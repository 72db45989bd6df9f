//! How good a swap looks at a glance. `examples/tune` finds the weights by self-play.

use bytemuck::{Pod, Zeroable};

use super::progress::{COLOR_VALUE, DISPENSED_VALUE, FOSSIL_STEP_VALUE, HitValues, progress};
use crate::rules::gems::{Board, Cells, Gem, Power, Spot, State};

/// About what a swap of the strong bot brings.
pub const SWAP_VALUE: i64 = 330;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    /// A blaster, a bomb or a moth, and a prism that is still on the board.
    pub special: [i32; 3],
    /// Two specials that are one, two and three steps apart.
    pub specials_apart: [i32; 3],
    /// For each gem that has to fall, since any may start a cascade.
    pub ten_falling_gems: i32,
    pub match_in_row: i32,
}

pub const WEIGHTS: Weights =
    Weights { special: [25, 51, 51], specials_apart: [23, 13, 12], ten_falling_gems: 35, match_in_row: -33 };

/// What the specials on a board promise. It fades as the swaps run out.
fn specials_value(board: &Board, swaps_left: Option<u32>, weights: &Weights) -> i64 {
    value_of(board.holding(Gem::is_special), board, swaps_left, weights)
}

fn value_of(specials: Cells, board: &Board, swaps_left: Option<u32>, weights: &Weights) -> i64 {
    let each =
        specials.spots().map(|spot| board.gems[spot].map_or(0, |gem| special_value(gem, spot, specials, weights)));
    faded(each.sum(), swaps_left)
}

fn faded(value: i32, swaps_left: Option<u32>) -> i64 {
    i64::from(value) * i64::from(swaps_left.map_or(4, |left| left.min(4))) / 4
}

fn special_value(gem: Gem, at: Spot, specials: Cells, weights: &Weights) -> i32 {
    let own = match gem {
        Gem::Colored(_, Power::Row | Power::Column) => weights.special[0],
        Gem::Colored(..) => weights.special[1],
        _ => weights.special[2],
    };
    let near = specials & Cells::between(at.moved(-3, -3), at.moved(3, 3));
    let steps = near.spots().map(|other| ((other.x - at.x).abs() + (other.y - at.y).abs()) as usize);
    own + steps.filter(|steps| *steps > 0).min().and_then(|steps| weights.specials_apart.get(steps - 1)).unwrap_or(&0)
}

/// Judges the swaps of one board by their first round.
pub struct Glance<'a> {
    state: &'a State,
    weights: &'a Weights,
    specials: Cells,
    specials_value: i64,
    has_goals: bool,
    /// The cells that lie on a fossil's way down, if the goals want fossils.
    under_fossils: Cells,
    swaps_left_after: Option<u32>,
}

impl<'a> Glance<'a> {
    pub fn at(state: &'a State, weights: &'a Weights) -> Self {
        let specials = state.board.holding(Gem::is_special);
        let swaps_left_after = state.swaps_left.map(|left| left.saturating_sub(1));
        let specials_value = value_of(specials, &state.board, swaps_left_after, weights);
        let fossils = if state.goals.fossils { state.board.cells_of(Gem::Fossil) } else { Cells::default() };
        let under_fossils = fossils.spots().flat_map(|fossil| state.board.cells_downstream(fossil)).collect();
        let has_goals = state.goals.are_set();
        Self { state, weights, specials, specials_value, has_goals, under_fossils, swaps_left_after }
    }

    /// What the specials promise, with what the best swap adds to that.
    pub fn outlook(&self) -> i64 {
        self.specials_value + self.state.board.swaps().map(|pair| self.value(pair)).max().unwrap_or(0)
    }

    pub fn value(&self, pair: [Spot; 2]) -> i64 {
        let board = &self.state.board;
        let matches = [(pair[0], pair[1]), (pair[1], pair[0])].map(|(from, to)| Match::made(board, from, to));
        let cells = matches[0].cells | matches[1].cells;
        let moves_more_than_gems =
            pair.iter().any(|spot| self.specials.has(*spot) || board.gems[*spot] == Some(Gem::Fossil));
        let needs_rules = moves_more_than_gems || !(cells & self.specials).is_empty();
        let stirred = self.weights.ten_falling_gems * falling_gems(board, cells) / 10
            + if matches.iter().any(|each| each.lengths[0] >= 3) { self.weights.match_in_row } else { 0 };
        if needs_rules {
            // What a blast reaches, and where a fossil ends up, is left to the rules, which are slower.
            let then = self.state.after_first_round(pair);
            let specials = specials_value(&then.board, self.swaps_left_after, self.weights) - self.specials_value;
            return progress(&then) - progress(self.state) + specials + i64::from(stirred);
        }
        let points = [0, 0, 0, 30, 60, 100][cells.count().min(5) as usize];
        let made = matches
            .iter()
            .filter_map(|each| Some(special_value(each.special()?, each.at, self.specials, self.weights)));
        let gained = if self.has_goals { self.towards_goals(&matches, points) } else { points };
        gained + faded(made.sum(), self.swaps_left_after) + i64::from(stirred)
    }

    fn towards_goals(&self, matches: &[Match; 2], points: i64) -> i64 {
        let State { board, goals, score, .. } = self.state;
        let mut value = points / 8 + if goals.score.is_some_and(|wanted| wanted > *score) { points } else { 0 };
        for each in matches {
            let collected = (each.cells - board.chained).count();
            value += COLOR_VALUE * i64::from(goals.colors[usize::from(each.color)].unwrap_or(0).min(collected));
        }
        let values = HitValues::of(goals);
        let matched = matches[0].cells | matches[1].cells;
        let gone = matched - board.chained;
        value += values.chain * i64::from((matched & board.chained).count());
        value += values.ice * gone.spots().filter(|spot| board.ice[*spot] > 0).count() as i64;
        value += FOSSIL_STEP_VALUE * i64::from((gone & self.under_fossils).count());
        let beside = (matched.beside() & board.open).spots().map(|spot| board.gems[spot]);
        value += beside.clone().map(|gem| values.of_obstacle(gem)).sum::<i64>();
        // Clearing any moss also keeps the rest from spreading.
        if beside.into_iter().any(|gem| gem == Some(Gem::Moss)) {
            value += values.moss;
        }
        for (x, dispenser) in board.dispensers() {
            if dispenser.is_ready() && gone.spots().any(|spot| spot.x == x) {
                value += DISPENSED_VALUE;
            }
        }
        value
    }
}

/// The runs that one gem of a swap comes into.
struct Match {
    at: Spot,
    color: u8,
    cells: Cells,
    /// Along the row and along the column.
    lengths: [i8; 2],
    has_square: bool,
}

impl Match {
    fn made(board: &Board, from: Spot, at: Spot) -> Self {
        let mut made = Self { at, color: 0, cells: Cells::default(), lengths: [0; 2], has_square: false };
        let Some(color) = board.color_at(from) else { return made };
        made.color = color;
        for (axis, (x, y)) in [(1, 0), (0, 1)].into_iter().enumerate() {
            let reach = |sign: i8| {
                let line = (1..).map(|steps| at.moved(sign * steps * x, sign * steps * y));
                line.take_while(|spot| *spot != from && board.color_at(*spot) == Some(color)).count() as i8
            };
            let (back, on) = (reach(-1), reach(1));
            made.lengths[axis] = back + 1 + on;
            if made.lengths[axis] >= 3 {
                (-back..=on).for_each(|steps| made.cells.add(at.moved(steps * x, steps * y)));
            }
        }
        let squares = board.squares_round(at, color, from);
        if !squares.is_empty() {
            made.has_square = true;
            made.cells = made.cells | squares;
            made.cells.add(at);
        }
        made
    }

    fn special(&self) -> Option<Gem> {
        match (self.lengths[0], self.lengths[1]) {
            (5.., _) | (_, 5..) => Some(Gem::Prism),
            (3.., 3..) => Some(Gem::Colored(self.color, Power::Bomb)),
            (4, _) | (_, 4) => Some(Gem::Colored(self.color, Power::Row)),
            _ => self.has_square.then_some(Gem::Colored(self.color, Power::Moth)),
        }
    }
}

/// The gems that will move or be new when these cells clear, holes aside.
fn falling_gems(board: &Board, cleared: Cells) -> i32 {
    let lowest = cleared.spots().filter(|spot| !cleared.has(spot.moved(0, -1)));
    lowest.map(|spot| i32::from(board.height - spot.y)).sum()
}
