//! Each strong bot against its weak one, and how long a hint takes.
//!
//! `cargo run --release --example strength -- [GAMES [FIRST_SEED [GAME]]]`

use std::time::{Duration, Instant};

use clearing::internal::bots::{self, Bot, HINT_PATIENCE, Strength, Study};
use clearing::internal::play::record::Record;
use clearing::internal::play::session::Session;
use clearing::internal::rules::{Events, Rules, Status};

const MOST_TURNS: usize = 2000;

fn measure<B: Bot>(
    mode: &str,
    seeds: std::ops::Range<u64>,
    only: Option<&str>,
) -> Result<(), Box<dyn std::error::Error>> {
    let name = B::Rules::NAME;
    let mut slowest_hint = Duration::ZERO;
    let mut slices = Vec::<Duration>::new();
    for strength in [Strength::Weak, Strength::Strong].into_iter().filter(|_| only.is_none_or(|only| only == name)) {
        let mut results = Vec::new();
        for seed in seeds.clone() {
            let (mut rules, mut bot) =
                (Session::<B::Rules>::open(Record::dealt(name, Some(mode), seed))?.0.rules().clone(), B::default());
            while rules.status() == Status::Playing && rules.turns() < MOST_TURNS {
                // Hints are timed where a player would want them: in the weak bot's first games.
                if strength == Strength::Weak && seed < seeds.start + 10 {
                    let (mut study, before) = (Study::<B>::new(&rules, Vec::new(), HINT_PATIENCE), slices.len());
                    let mut timed_slice = || {
                        let (began, found) = (Instant::now(), study.work());
                        slices.push(began.elapsed());
                        found
                    };
                    while timed_slice().is_none() {}
                    slowest_hint = slowest_hint.max(slices[before..].iter().sum());
                }
                bot.turn(&rules, strength).iter().for_each(|step| _ = rules.step(step, &mut Events::ignored()));
            }
            results.push((rules.score(), rules.turns(), rules.status() == Status::Won));
        }
        let median = |mut values: Vec<u64>| *values.select_nth_unstable(results.len() / 2).1;
        let (scores, turns): (_, Vec<_>) = results.iter().map(|(score, turns, _)| (*score, *turns as u64)).unzip();
        let (most, won) = (turns.iter().copied().max().unwrap_or(0), results.iter().filter(|(.., won)| *won).count());
        println!(
            "{name} {mode} {strength:?}: median score {}, median turns {}, most turns {most}, {won} won",
            median(scores),
            median(turns)
        );
    }
    slices.sort();
    if let Some(slow) = slices.get(slices.len() * 99 / 100) {
        println!("{name} hints: the slowest took {slowest_hint:.0?}; 99% of slices within {slow:.2?}");
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let number = |index: usize, default| words.get(index).map_or(Ok(default), |word| word.parse::<u64>());
    let (seeds, only) = (number(1, 1000)?..number(1, 1000)? + number(0, 200)?.max(1), words.get(2).map(String::as_str));
    measure::<bots::herd::HerdBot>("classic", seeds.clone(), only)?;
    measure::<bots::blocks::BlocksBot>("sprint", seeds.clone(), only)?;
    measure::<bots::gems::GemsBot>("moves", seeds.clone(), only)?;
    measure::<bots::trio::TrioBot>("peak", seeds.clone(), only)?;
    measure::<bots::hex::HexBot>("classic", seeds, only)
}
