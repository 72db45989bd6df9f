//! How far along a game is, and how good a swap looks at a glance. `examples/tune` finds the weights by self-play.

use bytemuck::{Pod, Zeroable};

use crate::rules::gems::{Board, Cells, Gem, Goal, Power, Spot, State};

/// About what a swap of the strong bot brings.
pub const SWAP_VALUE: i64 = 330;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Weights {
    /// A blaster, a bomb and a prism that is still on the board.
    pub special: [i32; 3],
    /// Two specials that are one, two and three steps apart.
    pub specials_apart: [i32; 3],
    /// For each gem that has to fall, since any may start a cascade.
    pub ten_falling_gems: i32,
    pub match_in_row: i32,
}

pub const WEIGHTS: Weights =
    Weights { special: [25, 51, 51], specials_apart: [23, 13, 12], ten_falling_gems: 35, match_in_row: -33 };

/// In points. A step towards a goal is worth about as much as it is hard to take.
pub fn progress(state: &State) -> i64 {
    if !state.goals.are_set() {
        return state.score as i64;
    }
    let owed = state.goals_left().map(|(goal, left)| step_value(goal) * left as i64);
    state.score as i64 / 8 - owed.sum::<i64>()
}

fn step_value(goal: Goal) -> i64 {
    match goal {
        Goal::Score => 1,
        Goal::Color(_) => 45,
        Goal::Ice => 110,
        Goal::Stones => 200,
    }
}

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
        Gem::Colored(_, Power::Bomb) => weights.special[1],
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
    swaps_left_after: Option<u32>,
}

impl<'a> Glance<'a> {
    pub fn at(state: &'a State, weights: &'a Weights) -> Self {
        let specials = state.board.holding(Gem::is_special);
        let swaps_left_after = state.swaps_left.map(|left| left.saturating_sub(1));
        let specials_value = value_of(specials, &state.board, swaps_left_after, weights);
        Self { state, weights, specials, specials_value, has_goals: state.goals.are_set(), swaps_left_after }
    }

    /// What the specials promise, with what the best swap adds to that.
    pub fn outlook(&self) -> i64 {
        self.specials_value + self.state.board.swaps().map(|pair| self.value(pair)).max().unwrap_or(0)
    }

    pub fn value(&self, pair: [Spot; 2]) -> i64 {
        let board = &self.state.board;
        let matches = [(pair[0], pair[1]), (pair[1], pair[0])].map(|(from, to)| Match::made(board, from, to));
        let cells = matches[0].cells | matches[1].cells;
        let moves_special = pair.iter().any(|spot| self.specials.has(*spot));
        let fires = moves_special || !(cells & self.specials).is_empty();
        let stirred = self.weights.ten_falling_gems * falling_gems(board, cells) / 10
            + if matches.iter().any(|each| each.lengths[0] >= 3) { self.weights.match_in_row } else { 0 };
        if fires {
            // What a blast reaches is left to the rules, which are slower.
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
            let wanted = goals.colors[usize::from(each.color)].unwrap_or(0).min(each.cells.count());
            value += step_value(Goal::Color(each.color)) * i64::from(wanted);
            for spot in each.cells.spots() {
                let stones = spot.neighbours().into_iter().filter(|beside| board.at(*beside) == Some(Gem::Stone));
                value += if goals.ice && board.ice[spot] > 0 { step_value(Goal::Ice) } else { 0 };
                value += if goals.stones { step_value(Goal::Stones) * stones.count() as i64 } else { 0 };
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
}

impl Match {
    fn made(board: &Board, from: Spot, at: Spot) -> Self {
        let mut made = Self { at, color: 0, cells: Cells::default(), lengths: [0; 2] };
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
        made
    }

    fn special(&self) -> Option<Gem> {
        match (self.lengths[0], self.lengths[1]) {
            (5.., _) | (_, 5..) => Some(Gem::Prism),
            (3.., 3..) => Some(Gem::Colored(self.color, Power::Bomb)),
            (4, _) | (_, 4) => Some(Gem::Colored(self.color, Power::Row)),
            _ => None,
        }
    }
}

/// The gems that will move or be new when these cells clear, holes aside.
fn falling_gems(board: &Board, cleared: Cells) -> i32 {
    let lowest = cleared.spots().filter(|spot| !cleared.has(spot.moved(0, -1)));
    lowest.map(|spot| i32::from(board.height - spot.y)).sum()
}
