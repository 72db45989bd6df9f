//! What the programs that measure the bots share.

#![allow(dead_code, reason = "each program uses a part")]

use std::sync::atomic::{AtomicUsize, Ordering};

use clearing::internal::rules::{Events, Rules, Start, Status, Step};
use serde_json::value::RawValue;

pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

pub fn deal<R: Rules>(mode: &str, seed: u64) -> R {
    deal_with(mode, seed, None)
}

pub fn deal_with<R: Rules>(mode: &str, seed: u64, options: Option<&RawValue>) -> R {
    let (mode_id, mode) = R::MODES.iter().find(|(_, known)| known.name == mode).expect("the mode is the game's");
    let start = Start { mode_id: *mode_id, mode, version: 1, seed, position: None, options };
    R::start(&start).expect("a deal can be played")
}

pub fn make<R: Rules>(rules: &mut R, turn: &[Step<R::Move>]) {
    for step in turn {
        // A clock can end the game in the middle of a turn.
        _ = rules.step(step, &mut Events::ignored());
    }
}

/// Until the game ends or has had `most_turns`.
pub fn play_on<R: Rules>(mut rules: R, most_turns: usize, mut choose: impl FnMut(&R) -> Vec<Step<R::Move>>) -> R {
    while rules.status() == Status::Playing && rules.turns() < most_turns {
        let turn = choose(&rules);
        if turn.is_empty() {
            break;
        }
        make(&mut rules, &turn);
    }
    rules
}

/// Works on every core, or on as many as `THREADS` says, and keeps the order.
pub fn in_parallel<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let asked = std::env::var("THREADS").ok().and_then(|count| count.parse().ok());
    let threads = asked.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from));
    let next = AtomicUsize::new(0);
    let share = || {
        let indexes =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|index| *index < count);
        indexes.map(|index| (index, work(index))).collect::<Vec<_>>()
    };
    let mut results: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(share)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a worker finishes")).collect()
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// The mean, and its standard error.
pub fn mean(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
    (mean, (variance / count).sqrt())
}

pub fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    (sorted[sorted.len() / 2] + sorted[(sorted.len() - 1) / 2]) / 2.0
}
