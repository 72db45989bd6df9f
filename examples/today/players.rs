//! The casual bots that grade the levels, here on a challenge's own deal. None sees what is to come.

#[path = "../levels/blocks/casual.rs"]
mod blocks;
#[path = "../levels/gems/casual.rs"]
#[allow(dead_code, reason = "the levels are also played on other deals")]
mod gems;
#[path = "../levels/herd/casual.rs"]
mod herd;
#[path = "../levels/hex/casual.rs"]
mod hex;

use clearing::internal::bots::blocks::{BlocksBot, Puzzle};
use clearing::internal::bots::gems::GemsBot;
use clearing::internal::bots::herd::HerdBot;
use clearing::internal::bots::hex::HexBot;
use clearing::internal::bots::trio::{CasualBot, TrioBot};
use clearing::internal::bots::{Bot, rehearse};
use clearing::internal::rules::Step;
use clearing::internal::rules::daily_challenge::Measure;
use clearing::internal::rules::random::Random;

pub trait Casual: Bot {
    /// The rank of its win, if it wins. `seed` decides only its errors.
    fn casual(start: &Self::Rules, seed: u64) -> Option<i64>;
}

fn in_turns(turns: usize) -> i64 {
    Measure::Turns.rank(turns as u32)
}

impl Casual for HerdBot {
    fn casual(start: &Self::Rules, seed: u64) -> Option<i64> {
        Measure::Turns.rank_of(&herd::play(start.clone(), seed))
    }
}

impl Casual for BlocksBot {
    fn casual(start: &Self::Rules, seed: u64) -> Option<i64> {
        blocks::play(&Puzzle::of(start)?, &mut Random::new(seed)).map(|end| in_turns(end.placed))
    }
}

impl Casual for GemsBot {
    fn casual(start: &Self::Rules, seed: u64) -> Option<i64> {
        gems::play(start.clone(), seed).map(in_turns)
    }
}

impl Casual for TrioBot {
    fn casual(start: &Self::Rules, seed: u64) -> Option<i64> {
        // It plays with the tools put away, and a win scores for having them.
        let line: Vec<_> = CasualBot::new(start).play(seed).1.into_iter().map(Step::Move).collect();
        Measure::Score.rank_of(&rehearse(start, &line).0)
    }
}

impl Casual for HexBot {
    fn casual(start: &Self::Rules, seed: u64) -> Option<i64> {
        hex::play(start, seed).map(in_turns)
    }
}
