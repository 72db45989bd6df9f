//! An evolution strategy: each generation tries changes to the weights, and moves towards those that played best.

use std::fmt::Debug;

use bytemuck::Pod;
use clearing::internal::rules::random::Random;

use crate::common::{in_parallel, mean};

/// Each change is tried both ways, on the same deals.
const PAIRS: usize = 16;
/// Far from the seeds that strength is measured on.
const FIRST_SEED: u64 = 1_000_000;

pub struct Run {
    pub generations: usize,
    pub games: usize,
}

/// `play` gives the result of one game, of which more is better. Weights of zero are not in use, and stay so.
pub fn evolve<W: Pod + Debug + Send + Sync>(start: &W, run: &Run, play: impl Fn(&W, u64) -> f64 + Sync) -> W {
    let first: &[i32] = bytemuck::cast_slice(std::slice::from_ref(start));
    let mut centre: Vec<f64> = first.iter().map(|weight| f64::from(*weight)).collect();
    let mut random = Random::new(first.iter().map(|weight| u64::from(weight.unsigned_abs())).sum());
    let floor = 0.1
        * crate::common::median(&Vec::from_iter(centre.iter().map(|weight| weight.abs()).filter(|size| *size > 0.0)));
    for generation in 0..run.generations {
        // Steps shrink, so that the last generations settle.
        let boldness = 0.3 - 0.17 * generation as f64 / run.generations as f64;
        let mut changes = Vec::new();
        for _ in 0..PAIRS {
            let size =
                |index: usize| if first[index] == 0 { 0.0 } else { boldness * (centre[index].abs() + 2.0 * floor) };
            let change: Vec<f64> = (0..centre.len()).map(|index| size(index) * normal(&mut random)).collect();
            changes.push(change.iter().map(|part| -part).collect());
            changes.push(change);
        }
        let seeds = FIRST_SEED + u64::from(random.below(1 << 30));
        let results = in_parallel(changes.len(), |index| {
            let weights = rounded(centre.iter().zip(&changes[index]).map(|(weight, change)| weight + change));
            mean(&Vec::from_iter((seeds..).take(run.games).map(|seed| play(&weights, seed)))).0
        });
        move_towards_best(&mut centre, &changes, &results);
        if generation % 5 == 0 || generation + 1 == run.generations {
            eprintln!("generation {generation}: mean result {:.1}", mean(&results).0);
        }
    }
    rounded(centre.into_iter())
}

fn move_towards_best(centre: &mut [f64], changes: &[Vec<f64>], results: &[f64]) {
    let mut order: Vec<usize> = (0..changes.len()).collect();
    order.sort_by(|first, second| results[*second].total_cmp(&results[*first]));
    let shares: Vec<f64> = (1..=PAIRS).map(|rank| (PAIRS as f64 + 0.5).ln() - (rank as f64).ln()).collect();
    let total: f64 = shares.iter().sum();
    for (share, index) in shares.iter().zip(order) {
        for (weight, change) in centre.iter_mut().zip(&changes[index]) {
            *weight += change * share / total;
        }
    }
}

fn rounded<W: Pod>(weights: impl Iterator<Item = f64>) -> W {
    bytemuck::pod_read_unaligned(bytemuck::cast_slice(&Vec::from_iter(weights.map(|weight| weight.round() as i32))))
}

/// The sum of twelve even draws is near enough to a normal one.
fn normal(random: &mut Random) -> f64 {
    (0..12).map(|_| f64::from(random.below(1000)) / 999.0).sum::<f64>() - 6.0
}
