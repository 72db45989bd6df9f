//! Deals gems onto a plan's picture, and gives it the swaps that suit its place.

mod casual;
mod picture;

use std::ops::Range;

use clearing::internal::bots::Strength;
use clearing::internal::games;
use clearing::internal::play::record::Record;
use clearing::internal::play::session::AnySession;
use clearing::internal::rules::Status;
use clearing::internal::rules::gems::Gems;

use crate::Designer;
use crate::grade::{Grade, start, written};
use crate::plan::Plan;

pub const DESIGNER: Designer = Designer { game: "gems", find, grade };

const MOST_SWAPS: usize = 36;
const DEALS: usize = 2;
const TUNING_SEEDS: Range<u64> = 0..700;
const CASUAL_GRADING_SEEDS: Range<u64> = 1000..4000;
const STRONG_GRADING_SEEDS: Range<u64> = 1000..1020;

/// The strong bot's game, if it wins. It cannot see what the seed will bring.
fn strong_win(record: &Record, seed: u64) -> Option<Box<dyn AnySession>> {
    let start = Record { seed, moves: Vec::new(), ..record.clone() };
    games::autoplay(start, Strength::QUICK, MOST_SWAPS).ok().filter(|game| game.status() == Status::Won)
}

fn rate_over(seeds: Range<u64>, wins: impl Fn(u64) -> bool) -> f64 {
    seeds.clone().filter(|seed| wins(*seed)).count() as f64 / seeds.count() as f64
}

fn grade(record: &Record) -> Option<Grade> {
    let gems: Gems = start(record)?;
    let casual = rate_over(CASUAL_GRADING_SEEDS, |seed| casual::swaps_to_win(&gems, seed).is_some());
    let strong = rate_over(STRONG_GRADING_SEEDS, |seed| strong_win(record, seed).is_some());
    let swaps = gems.state.swaps_left?;
    let figures = format!("{swaps} swaps, casual {:.1}%, strong {:.0}%", 100.0 * casual, 100.0 * strong);
    Some(Grade { height: 1.0 - casual, figures })
}

/// One deal with the swaps that bring the casual bot nearest to the plan's rate, and how far off that is.
fn tuned(plan: &Plan, deal: u64) -> Option<(f64, Record)> {
    let mut position = picture::position(plan, plan.count("colors") as u8, deal);
    let mut record_with = |swaps: usize| {
        position["swaps"] = swaps.into();
        let first_version = written("gems", "levels", &position);
        // A level that version 1 plays alike stays in it.
        let second_version = Record { version: Some(2), ..first_version.clone() };
        if start::<Gems>(&first_version) == start(&second_version) { first_version } else { second_version }
    };
    let gems: Gems = start(&record_with(MOST_SWAPS))?;
    let needed: Vec<_> = TUNING_SEEDS.filter_map(|seed| casual::swaps_to_win(&gems, seed)).collect();
    let miss = |swaps: usize| {
        let rate = needed.iter().filter(|needed| **needed <= swaps).count() as f64 / TUNING_SEEDS.count() as f64;
        (100.0 * rate - plan.count("rate") as f64).abs()
    };
    let swaps = (1..=MOST_SWAPS).min_by(|first, second| miss(*first).total_cmp(&miss(*second)))?;
    Some((miss(swaps), record_with(swaps)))
}

fn find(plan: &Plan) -> Option<Record> {
    // A released level has no picture, and is never made again.
    plan.picture.first()?;
    let deals = (0..40).filter_map(|deal| tuned(plan, deal)).take(DEALS);
    let (_, record) = deals.min_by(|(first, _), (second, _)| first.total_cmp(second))?;
    // The level keeps a seed that is neither lucky nor cruel.
    let mut wins: Vec<_> = (1..=5).filter_map(|seed| strong_win(&record, seed)).collect();
    wins.sort_by_key(|game| game.score());
    Some(wins.get(wins.len() / 2)?.record())
}
