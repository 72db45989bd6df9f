//! Finds the best placement, and weighs a played one against it.

use super::beam::{Beam, Plan};
use super::situation::{Placement, Situation};
use super::weights::Weights;
use super::{BlocksBot, has_lost, line_of_turns, locked};
use crate::bots::{Bot, Comparison, Effort, Search, rehearse};
use crate::rules::Step;
use crate::rules::blocks::{Blocks, Move};

const WIDTH: usize = 512;
pub const PLANS_A_SLICE: usize = 160;

pub fn width(effort: Effort) -> usize {
    effort.of(WIDTH)
}

/// The first beam is free to choose. To compare, the best placement and the played one then get a beam each, since
/// in a shared one the leader would crowd the other out.
pub struct BlocksSearch {
    blocks: Blocks,
    situation: Situation,
    width: usize,
    played: Option<Placement>,
    beam: Beam,
    /// For each beam that has ended: the free one, and those of the best and the played placement.
    finished: Vec<Plan>,
    mean_values: Vec<i32>,
}

impl BlocksSearch {
    pub fn new(blocks: &Blocks, situation: Situation, played: Option<&[Step<Move>]>, effort: Effort) -> Self {
        let played = played.and_then(|turn| locked(blocks, turn));
        Self {
            blocks: blocks.clone(),
            width: width(effort),
            played: played.map(|(lock, _)| Placement { piece: lock.piece.canonical(), spin: lock.feat.spin }),
            beam: Beam::new(&situation, Weights::of(situation.aim), width(effort), None),
            situation,
            finished: Vec::new(),
            mean_values: Vec::new(),
        }
    }

    fn comparison(&self, best: &Plan) -> Comparison<Move> {
        let line = line_of_turns(&self.blocks, &best.placements);
        let loses = |turn: &Vec<_>| has_lost(&self.blocks, &rehearse(&self.blocks, turn).0);
        let is_hopeless = best.tops_out_at_once && BlocksBot::options(&self.blocks).iter().all(loses);
        Comparison { best: line, is_hopeless, ..Comparison::of_one(Vec::new()) }
    }
}

impl Search<Move> for BlocksSearch {
    fn work(&mut self) -> Option<Comparison<Move>> {
        self.finished.push(self.beam.work(PLANS_A_SLICE)?.clone());
        self.mean_values.push(self.beam.mean_value());
        let free = &self.finished[0];
        let Some(played) = self.played.filter(|played| *played != free.placements[0]) else {
            return Some(self.comparison(free));
        };
        let first = match &self.finished[1..] {
            [] => free.placements[0],
            [_] => played,
            [best, played, ..] => {
                // A deep enough search mends almost anything, which a player cannot count on. So all depths are weighed.
                let loss =
                    if best.value > played.value { (self.mean_values[1] - self.mean_values[2]).max(1) } else { 0 };
                return Some(Comparison {
                    after_played: line_of_turns(&self.blocks, &played.placements).into_iter().skip(1).collect(),
                    loss: loss.into(),
                    noise: i64::from(best.value - free.value).abs(),
                    ..self.comparison(best)
                });
            }
        };
        self.beam = Beam::new(&self.situation, Weights::of(self.situation.aim), self.width.div_ceil(2), Some(first));
        None
    }
}
