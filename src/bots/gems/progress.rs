//! How far along a game is, in points. A step towards a goal is worth about as much as it is hard to take.

use crate::rules::gems::{Board, Gem, Goals, Spot, State};

pub const COLOR_VALUE: i64 = 45;
/// Of each gem that goes from under a fossil, and of its leaving the board.
pub const FOSSIL_STEP_VALUE: i64 = 70;
const FOSSIL_VALUE: i64 = 200;
/// What a fossil loses for each column that lies between it and an exit.
const DETOUR_VALUE: i64 = 400;
/// Of bringing out of a dispenser something that a goal wants.
pub const DISPENSED_VALUE: i64 = 120;

/// What one hit on each is worth. An obstacle that no goal wants is still in the way.
pub struct HitValues {
    pub ice: i64,
    pub chain: i64,
    pub moss: i64,
    stone: i64,
    crate_hit: i64,
}

impl HitValues {
    pub fn of(goals: &Goals) -> Self {
        Self {
            ice: if goals.ice { 110 } else { 0 },
            chain: if goals.chains { 140 } else { 40 },
            moss: if goals.moss { 130 } else { 60 },
            stone: if goals.stones { 200 } else { 0 },
            crate_hit: if goals.crates { 130 } else { 40 },
        }
    }

    pub fn of_obstacle(&self, gem: Option<Gem>) -> i64 {
        match gem {
            Some(Gem::Stone) => self.stone,
            Some(Gem::Crate(_)) => self.crate_hit,
            Some(Gem::Moss) => self.moss,
            _ => 0,
        }
    }
}

pub fn progress(state: &State) -> i64 {
    let State { board, goals, score, .. } = state;
    if !goals.are_set() {
        return *score as i64;
    }
    let values = HitValues::of(goals);
    let mut owed = goals.score.map_or(0, |wanted| wanted.saturating_sub(*score) as i64);
    owed += goals.colors.iter().flatten().map(|left| COLOR_VALUE * i64::from(*left)).sum::<i64>();
    owed += values.chain * i64::from(board.chained.count());
    for spot in board.open.spots() {
        owed += values.ice * i64::from(board.ice[spot]);
        owed += match board.gems[spot] {
            Some(Gem::Crate(hits)) => values.crate_hit * i64::from(hits),
            Some(Gem::Fossil) if goals.fossils => way_out(board, spot),
            gem => values.of_obstacle(gem),
        };
    }
    for (x, dispenser) in board.dispensers() {
        let each = match dispenser.gives {
            Gem::Stone if goals.stones => values.stone,
            Gem::Fossil if goals.fossils => longest_way_out(board, x),
            _ => continue,
        };
        owed += (each + DISPENSED_VALUE) * i64::from(dispenser.left);
    }
    *score as i64 / 8 - owed
}

/// What is left to do for the fossil at `start`. It is the same before the gems have fallen as after.
fn way_out(board: &Board, start: Spot) -> i64 {
    let is_in_the_way = |spot: &Spot| !board.is_fixed(*spot) && board.gems[*spot].is_some_and(|gem| gem != Gem::Fossil);
    FOSSIL_STEP_VALUE * board.cells_downstream(start).filter(is_in_the_way).count() as i64 + at_the_end(board, start)
}

/// The same for one that has yet to enter a column.
fn longest_way_out(board: &Board, x: i8) -> i64 {
    let above = Spot::new(x, board.height);
    FOSSIL_STEP_VALUE * board.cells_downstream(above).count() as i64 + at_the_end(board, above)
}

fn at_the_end(board: &Board, start: Spot) -> i64 {
    let end = board.cells_downstream(start).last().unwrap_or(start);
    let exits = (0..board.width).filter(|x| board.column(*x).has_exit);
    let detour = exits.map(|x| i64::from((x - end.x).abs())).min().unwrap_or(0);
    FOSSIL_VALUE * (1 + i64::from(board.is_fixed(end))) + DETOUR_VALUE * detour
}
