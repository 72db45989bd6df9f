//! How often Trio's weak bot wins, and how many of the positions that it passes through the solver decides.
//!
//! `cargo run --release --example solver -- [DEALS]`

use std::time::Instant;

use clearing::internal::bots::trio::{Search, TrioBot};
use clearing::internal::bots::{Bot, Solver, Strength, Verdict};
use clearing::internal::play::record::Record;
use clearing::internal::play::session::Session;
use clearing::internal::rules::trio::Trio;
use clearing::internal::rules::{Events, Rules, Status};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let deals: u64 = std::env::args().nth(1).map_or(Ok(100), |word| word.parse())?;
    for mode in ["classic", "peak"] {
        let (mut verdicts, mut won, mut times) = ([0; 3], 0, Vec::new());
        for seed in 1000..1000 + deals {
            let mut trio = Session::<Trio>::open(Record::dealt("trio", Some(mode), seed))?.0.rules().clone();
            while trio.status() == Status::Playing {
                let start = Instant::now();
                verdicts[match Search::new(&trio).finish() {
                    Verdict::Winnable(_) => 0,
                    Verdict::Hopeless => 1,
                    Verdict::Unknown => 2,
                }] += 1;
                times.push(start.elapsed());
                TrioBot::default()
                    .turn(&trio, Strength::Weak)
                    .iter()
                    .for_each(|step| _ = trio.step(step, &mut Events::ignored()));
            }
            won += u64::from(trio.status() == Status::Won);
        }
        times.sort();
        let ([winnable, hopeless, unknown], count) = (verdicts, times.len());
        println!(
            "{mode}: {won} of {deals} won; {count} positions: {winnable} winnable, {hopeless} hopeless, {unknown} unknown \
             ({:.1}% decided); median {:.1?}, 95th percentile {:.1?}, slowest {:.1?}",
            100.0 - 100.0 * f64::from(unknown) / count as f64,
            times[count / 2],
            times[count * 95 / 100],
            times[count - 1],
        );
    }
    Ok(())
}
