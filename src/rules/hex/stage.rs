//! What version 2 adds to a written puzzle: pieces dealt by luck, goals, and the queen's walk.

use serde::Deserialize;

use super::board::{Cells, Hexagon};
use super::goals::{Goal, Goals};
use super::ground::Marks;
use super::piece::{Odds, USUAL_ODDS};

/// Of pieces to deal, of any goal, and of steps in a walk.
const MOST: u32 = 999;
/// The scoreboard has room for no more.
const MOST_GOALS: usize = 4;

/// Those of [`Stage`].
pub const KEYS: &[&str] = &[
    "position.deal",
    "position.odds",
    "position.walk",
    "position.goals",
    "position.goals.lines",
    "position.goals.honey",
    "position.goals.wax",
    "position.goals.bees",
    "position.goals.queen",
];

#[derive(Default, Deserialize, PartialEq)]
#[serde(default)]
pub struct Stage {
    deal: u32,
    odds: Option<Odds>,
    walk: Vec<[i32; 2]>,
    goals: WrittenGoals,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default)]
struct WrittenGoals {
    lines: u32,
    honey: u32,
    wax: u32,
    bees: u32,
    queen: u32,
}

impl Stage {
    /// How many pieces the seed deals, and at what odds.
    pub fn deal(&self) -> Result<(u32, Odds), String> {
        let odds = self.odds.unwrap_or(USUAL_ODDS);
        if self.deal > MOST {
            Err(format!("deal is over the limit of {MOST}"))
        } else if odds.iter().map(|share| u64::from(*share)).sum::<u64>() != 100 {
            Err("the four odds are percentages, and must add up to 100".into())
        } else {
            Ok((self.deal, odds))
        }
    }

    pub fn walk(&self, hexagon: &Hexagon, gaps: Cells) -> Result<Vec<Cells>, String> {
        if self.walk.len() > MOST as usize {
            return Err(format!("the walk is over the limit of {MOST} cells"));
        }
        let mut walk = Vec::new();
        for &[q, r] in &self.walk {
            let cell = hexagon.bit([q, r]).filter(|cell| cell & gaps == 0);
            walk.push(cell.ok_or_else(|| format!("the walk has [{q}, {r}], which is not on the comb"))?);
        }
        for (index, [q, r]) in self.walk.iter().enumerate() {
            if hexagon.neighbours[walk[index].ilog2() as usize] & walk[(index + 1) % walk.len()] == 0 {
                return Err(format!("the walk is a loop, and the cell after [{q}, {r}] must be its neighbour"));
            }
        }
        Ok(walk)
    }

    pub fn goals(&self, marks: &Marks) -> Result<Goals, String> {
        let WrittenGoals { lines, honey, wax, bees, queen } = self.goals;
        let goals = Goals::new([lines, honey, wax, bees, queen]);
        for goal in goals.each() {
            let (name, wanted) = (goal.name(), goals.wanted(goal));
            let lack = match goal {
                _ if wanted > MOST => return Err(format!("the goal {name} is over the limit of {MOST}")),
                Goal::Honey if marks.honey == 0 => "the board has no honey",
                Goal::Wax if marks.wax.count_ones() < wanted => "the board has less wax",
                Goal::Bees if marks.bees.count_ones() < wanted => "the board has fewer bees",
                Goal::Queen if self.walk.is_empty() => "the queen has no walk",
                _ => continue,
            };
            return Err(format!("the goal {name} is {wanted}, but {lack}"));
        }
        if goals.each().count() > MOST_GOALS {
            return Err(format!("a stage has at most {MOST_GOALS} goals"));
        }
        Ok(goals)
    }
}
