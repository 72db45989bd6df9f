//! What a search's loss of value costs an ordinary player. The weak bot stands in for one: at each of
//! its turns it plays on from its own move and from the best, and a line is fitted to the differences in the results.

use clearing::internal::bots::herd::HerdBot;
use clearing::internal::bots::hex::HexBot;
use clearing::internal::bots::{Bot, Effort, rehearse};
use clearing::internal::rules::{Rules, Status};

use crate::common::{deal, in_parallel, make, play_on};

const FIRST_SEED: u64 = 2_000_000;
const MOST_TURNS: usize = 250;
/// A turn that is sure to lose the game has a value far off the line.
const LARGEST_LOSS: i64 = 5000;

pub fn measure_all(games: usize) {
    measure::<HerdBot>("classic", games);
    measure::<HexBot>("classic", 10 * games);
    measure::<HexBot>("wide", 3 * games);
}

fn measure<B: Bot>(mode: &str, games: usize) {
    let result = |game: &B::Rules| game.score() as f64;
    let pairs = in_parallel(games, |index| {
        let mut rules = deal::<B::Rules>(mode, FIRST_SEED + index as u64);
        let own_result = result(&play_on(rules.clone(), MOST_TURNS, B::greedy));
        let mut pairs = Vec::new();
        while rules.status() == Status::Playing && rules.turns() < MOST_TURNS {
            let played = B::greedy(&rules);
            let comparison = B::search(&rules, Some(&played), Effort(-6)).finish();
            if (1..LARGEST_LOSS).contains(&comparison.loss) {
                let other = play_on(rehearse(&rules, &comparison.best[0]).0, MOST_TURNS, B::greedy);
                pairs.push((comparison.loss as f64, result(&other) - own_result));
            }
            make(&mut rules, &played);
        }
        pairs
    })
    .concat();
    let gain: f64 = pairs.iter().map(|(loss, gain)| loss * gain).sum();
    let spread: f64 = pairs.iter().map(|(loss, _)| loss * loss).sum();
    println!("{} {mode}: a value of {:.2} makes one point, over {} turns", B::Rules::NAME, spread / gain, pairs.len());
}
