//! Herd's levels. A plan draws the pen and sets the goals, and the deal is chosen that makes it as hard as the plan says.

mod casual;

use std::ops::Range;

use clearing::internal::bots::Strength;
use clearing::internal::games;
use clearing::internal::play::record::Record;
use clearing::internal::rules::herd::{Herd, Kind};
use clearing::internal::rules::{Rules, Status};
use serde_json::{Value, json};

use crate::Designer;
use crate::grade::{Grade, start, written};
use crate::plan::Plan;

pub const DESIGNER: Designer = Designer { game: "herd", find, grade };

const DEALS: Range<u64> = 1..37;
/// Of the casual bot: for a first look at every deal, for a closer one at the likeliest, and for the grade.
const GLANCE_SEEDS: Range<u64> = 0..50;
const TUNING_SEEDS: Range<u64> = 100..1300;
const GRADING_SEEDS: Range<u64> = 10_000..12_500;
const LIKELIEST: usize = 6;
/// In points of percentage, from the plan's rate.
const TOLERANCE: f64 = 2.5;
/// The strong bot plays a level on these deals as well, to show that it needs no foresight.
const OTHER_DEALS: Range<u64> = 1000..1030;
/// The least by which the scores for two stars and for three differ.
const ROW_WORTH: u64 = 80;
const MOST_TURNS: usize = 200;

fn position(plan: &Plan) -> Value {
    let mut position = json!({"board": plan.picture});
    for goal in Kind::ALL.map(Kind::name).into_iter().chain(["rises"]).filter(|goal| plan.count(goal) > 0) {
        position["goals"][goal] = plan.count(goal).into();
    }
    for key in ["moves", "granted", "round", "river"].into_iter().filter(|key| plan.count(key) > 0) {
        position[key] = plan.count(key).into();
    }
    if let Some(kinds) = plan.word("kinds") {
        position["kinds"] = kinds.into();
    }
    if let Some(rows) = plan.word("queue") {
        position["queue"] = rows.split(',').collect();
    }
    position
}

fn wins(herd: &Herd, seeds: Range<u64>) -> Vec<Herd> {
    seeds.map(|seed| casual::play(herd.clone(), seed)).filter(|end| end.status() == Status::Won).collect()
}

fn percent_won(herd: &Herd, seeds: Range<u64>) -> f64 {
    100.0 * wins(herd, seeds.clone()).len() as f64 / seeds.count() as f64
}

fn strong_win(record: &Record, strength: Strength) -> Option<Record> {
    let game = games::autoplay(Record { moves: Vec::new(), ..record.clone() }, strength, MOST_TURNS).ok()?;
    (game.status() == Status::Won).then(|| game.record())
}

/// Up to `most` of the records, each with its rate, from the nearest to `wanted`.
fn nearest(records: Vec<Record>, wanted: f64, seeds: Range<u64>, most: usize) -> Option<Vec<(f64, Record)>> {
    let mut rated = Vec::new();
    for record in records {
        rated.push((percent_won(&start(&record)?, seeds.clone()), record));
    }
    rated.sort_by(|(first, _), (second, _)| (first - wanted).abs().total_cmp(&(second - wanted).abs()));
    rated.truncate(most);
    Some(rated)
}

/// A released puzzle's plan has no picture, and so nothing is found for it.
fn find(plan: &Plan) -> Option<Record> {
    let level = Record { version: Some(2), ..written("herd", "puzzle", &position(plan)) };
    if let Err(error) = games::open(level.clone()) {
        eprintln!("{}: {error}", plan.id);
        return None;
    }
    let wanted = plan.count("wins") as f64;
    let deals = DEALS.map(|seed| Record { seed, ..level.clone() }).collect();
    let likely = nearest(deals, wanted, GLANCE_SEEDS, LIKELIEST)?.into_iter().map(|(_, record)| record).collect();
    for (rate, record) in nearest(likely, wanted, TUNING_SEEDS, LIKELIEST)? {
        if (rate - wanted).abs() > TOLERANCE {
            eprintln!("{}: the nearest deal left is won {rate:.0}% of the time, and not {wanted}%", plan.id);
            return None;
        }
        // Whoever follows the hints must win, and so must the quick bot of the tests.
        if let Some(line) = strong_win(&record, Strength::QUICK).and_then(|_| strong_win(&record, Strength::Strong)) {
            return with_stars(line);
        }
        eprintln!("{}: the strong bot loses deal {}", plan.id, record.seed);
    }
    None
}

/// Half of the casual bot's wins earn two stars, and a fifth three. So does the line, which took no foresight.
fn with_stars(line: Record) -> Option<Record> {
    let (herd, end): (Herd, _) = (start(&line)?, games::open(line.clone()).ok()?);
    let wins = wins(&herd, TUNING_SEEDS);
    let stars = if herd.state().goals?.animals().next().is_some() {
        let mut turns: Vec<_> = wins.iter().map(Rules::turns).collect();
        turns.sort_unstable();
        let third = end.turn().max(*turns.get(turns.len() / 5)?);
        json!({"turns": [turns[turns.len() / 2].max(third + 1), third]})
    } else {
        let mut scores: Vec<_> = wins.iter().map(Rules::score).collect();
        scores.sort_unstable();
        let third = end.score().min(*scores.get(scores.len() * 4 / 5)?) / 10 * 10;
        json!({"score": [(scores[scores.len() / 2] / 10 * 10).min(third.saturating_sub(ROW_WORTH)), third]})
    };
    Some(Record { stars: serde_json::value::to_raw_value(&stars).ok(), ..line })
}

fn grade(record: &Record) -> Option<Grade> {
    let herd: Herd = start(record)?;
    let rate = percent_won(&herd, GRADING_SEEDS);
    let error = (rate * (100.0 - rate) / GRADING_SEEDS.count() as f64).sqrt();
    let mut figures = format!("{:2} turns, casual bot wins {rate:5.1}% ± {error:.1}", record.moves.len());
    if !herd.is_puzzle() {
        let is_won = |seed: &u64| strong_win(&Record { seed: *seed, ..record.clone() }, Strength::QUICK).is_some();
        figures += &format!(
            ", quick strong bot {} of {} other deals",
            OTHER_DEALS.filter(is_won).count(),
            OTHER_DEALS.count()
        );
    }
    Some(Grade { height: 1.0 - rate / 100.0, figures })
}
