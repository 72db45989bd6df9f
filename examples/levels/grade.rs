//! How hard a level is: by how often the weak bot wins it or, for a puzzle, by how rare its shortest wins are.

use std::collections::HashMap;
use std::ops::Range;

use clearing::internal::bots::{self, Bot, HINT_PATIENCE, Verdict, rehearse};
use clearing::internal::games;
use clearing::internal::play::record::Record;
use clearing::internal::play::session::Session;
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Rules, Status};
use serde_json::Value;

use crate::plan::Plan;

/// Levels are tuned on seeds below these.
pub const GRADING_SEEDS: Range<u64> = 1000..1200;
const CANDIDATES: usize = 40;
const MOST_ATTEMPTS: usize = 60_000;

const RAREST: f64 = 24.0;
pub const RARITY_SCALE: &str = "rarity of a shortest win, 0 to 24 bits";

pub struct Grade {
    /// From 0 for the easiest to 1.
    pub height: f64,
    pub figures: String,
}

pub fn written(game: &str, mode: &str, position: &Value) -> Record {
    Record { position: serde_json::value::to_raw_value(position).ok(), ..Record::dealt(game, Some(mode), 0) }
}

pub fn start<R: Rules>(record: &Record) -> Option<R> {
    Some(Session::<R>::open(Record { moves: Vec::new(), ..record.clone() }).ok()?.0.rules().clone())
}

/// A win that a hint would find in time.
pub fn solve<B: Bot>(rules: &B::Rules) -> Option<Vec<bots::MoveOf<B>>> {
    let mut solver = B::solver(rules)?;
    if let Verdict::Winnable(line) = (1..HINT_PATIENCE).find_map(|_| solver.work())? { Some(line) } else { None }
}

pub fn with_line(record: Record, line: &[impl ToString]) -> Record {
    Record { moves: line.iter().map(ToString::to_string).collect(), ..record }
}

/// A game whose puzzles can be graded.
pub trait Puzzles: Bot {
    fn fingerprint(rules: &Self::Rules) -> u64;

    /// How many turns there are, of which the options are those that might win.
    fn breadth(rules: &Self::Rules) -> usize {
        Self::options(rules).len()
    }

    fn chance(rules: &Self::Rules, turns: usize, known: &mut HashMap<(u64, usize), f64>) -> f64 {
        if rules.status() != Status::Playing || turns == 0 {
            return f64::from(rules.status() == Status::Won);
        }
        let key = (Self::fingerprint(rules), turns);
        if let Some(chance) = known.get(&key) {
            return *chance;
        }
        let wins: f64 =
            Self::options(rules).iter().map(|turn| Self::chance(&rehearse(rules, turn).0, turns - 1, known)).sum();
        *known.entry(key).or_insert(wins / Self::breadth(rules).max(1) as f64)
    }

    /// In bits: random play wins in as few turns as the record once in 2 to this power.
    fn rarity(record: &Record) -> Option<f64> {
        let turns = games::open(record.clone()).ok()?.turn();
        Some(-Self::chance(&start(record)?, turns, &mut HashMap::new()).log2())
    }

    fn grade(record: &Record) -> Option<Grade> {
        let (turns, bits) = (games::open(record.clone()).ok()?.turn(), Self::rarity(record)?);
        Some(Grade { height: bits / RAREST, figures: format!("{turns} turns, {bits:.1} bits") })
    }

    /// Of the puzzles that `attempt` makes, the one nearest to the plan's place on a climb between two rarities.
    fn choose(
        plan: &Plan,
        [easiest, hardest]: [f64; 2],
        mut attempt: impl FnMut(&mut Random) -> Option<Record>,
    ) -> Option<Record> {
        let (mut random, wanted) = (plan.random(), easiest + plan.hardness * (hardest - easiest));
        let mut nearest: Option<(f64, Record)> = None;
        for record in (0..MOST_ATTEMPTS).filter_map(|_| attempt(&mut random)).take(CANDIDATES) {
            let miss = (Self::rarity(&record)? - wanted).abs();
            if nearest.as_ref().is_none_or(|(least, _)| miss < *least) {
                nearest = Some((miss, record));
            }
            if miss < 0.6 {
                break;
            }
        }
        nearest.map(|(_, record)| record)
    }
}
