//! How hard a level is: by how often the weak bot wins it or, for a puzzle, by how rare its shortest wins are.

use std::collections::HashMap;
use std::ops::Range;

use clearing::internal::bots::blocks::BlocksBot;
use clearing::internal::bots::{self, Bot, HINT_PATIENCE, Strength, Verdict, rehearse};
use clearing::internal::games;
use clearing::internal::play::record::Record;
use clearing::internal::play::session::Session;
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Rules, Status};
use serde_json::Value;

use crate::plan::Plan;
use crate::{Outcome, gems, trio};

/// Levels are tuned on seeds below these.
pub const GRADING_SEEDS: Range<u64> = 1000..1200;
const CANDIDATES: usize = 40;
const MOST_ATTEMPTS: usize = 60_000;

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

/// The height to plot it at, and its figures in words.
pub fn of(record: Record) -> Outcome<(f64, String)> {
    let won = games::open(record.clone())?;
    if won.status() != Status::Won {
        return Err("its moves do not win".into());
    }
    let rare = |bits: Option<f64>| bits.map(|bits| (bits, format!("{} turns, {bits:.1} bits", won.turn())));
    let grade = match record.game.as_str() {
        "herd" => rare(bots::herd::HerdBot::rarity(&record)),
        "hex" => rare(bots::hex::HexBot::rarity(&record)),
        "blocks" => rare(BlocksBot::rarity(&record)),
        "trio" => start(&record)
            .map(|heap| trio::weak_rate(&heap, GRADING_SEEDS))
            .map(|rate| (100.0 * (1.0 - rate), format!("{} tiles, weak {:.0}%", won.turn(), 100.0 * rate))),
        _ => {
            let weak = gems::win_rate(&record, Strength::Weak, GRADING_SEEDS);
            let strong = gems::win_rate(&record, Strength::Strong, GRADING_SEEDS.start..GRADING_SEEDS.start + 30);
            let swaps = start::<clearing::internal::rules::gems::Gems>(&record)
                .and_then(|gems| gems.state.swaps_left)
                .unwrap_or(0);
            Some((
                100.0 * (1.0 - weak),
                format!("{swaps} swaps, weak {:.0}%, strong {:.0}%", 100.0 * weak, 100.0 * strong),
            ))
        }
    };
    Ok(grade.ok_or("it cannot be graded")?)
}
