//! How promising a board is in a level with goals.

use super::pen::Pen;
use super::value::{Weights, value};
use crate::rules::herd::{Goals, Kind, WIDTH};

/// About what a good move gains towards the animals that are wanted.
pub const MOVE_VALUE: i64 = 250;
/// A level's skills are few, but are worth nothing once it is over.
pub const SKILL_USED: i64 = -700;
const WON: i64 = 2000;
const OUT_OF_MOVES: i64 = -6000;
/// For each animal that is still wanted, and each cell of a buffalo that is.
const OWED: i64 = -500;

/// The plain value, if there are no goals. `moves_left` is as of the position that the bot is thinking about.
pub fn value_with_goals(pen: &Pen, moves_left: Option<u32>, weights: &Weights) -> i64 {
    let Some(goals) = pen.goals else { return value(pen, weights) };
    if pen.are_goals_met() {
        // Rises cannot be hurried, so where they are all that is asked, points are what there is to play for.
        return WON + if is_race(goals) { -MOVE_VALUE * i64::from(pen.moves) } else { pen.score as i64 };
    }
    let is_spent = moves_left.is_some_and(|left| pen.moves >= left);
    let owed: i64 = goals.animals().map(|(kind, left)| owed(pen, kind, left)).sum();
    value(pen, weights) + owed + if is_spent { OUT_OF_MOVES } else { 0 }
}

/// Whether better play meets the goals sooner.
pub fn is_race(goals: Goals) -> bool {
    goals.animals().next().is_some()
}

/// An animal in a row that is nearly full is nearly half way out.
fn owed(pen: &Pen, kind: Kind, left: u16) -> i64 {
    if left == 0 {
        return 0;
    }
    let (mut steps, mut nearness) = (i64::from(left), 0);
    for row in &pen.rows[..pen.height()] {
        if kind == Kind::Buffalo {
            steps += i64::from((row.cells_of(kind) & row.bodies()).count_ones());
        }
        nearness += i64::from(row.count(kind) * row.cells().count_ones());
    }
    let nearness = nearness.min(i64::from(left) * i64::from(WIDTH));
    OWED * steps - OWED * nearness / (2 * i64::from(WIDTH))
}
