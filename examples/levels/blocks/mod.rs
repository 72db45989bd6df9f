//! Blocks' puzzles. A plan draws the well, and this looks for the queue that makes its idea work.

mod casual;

use std::ops::Range;

use clearing::internal::bots::blocks::{BlocksBot, Puzzle, Win, moves_to, survey};
use clearing::internal::bots::{Effort, Fate, Study, rehearse};
use clearing::internal::play::record::Record;
use clearing::internal::rules::blocks::{Blocks, PREVIEWS};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Rules, Status};
use serde_json::value::to_raw_value;
use serde_json::{Value, json};

use crate::Designer;
use crate::grade::{Grade, start, with_line, written};
use crate::plan::Plan;

pub const DESIGNER: Designer = Designer { game: "blocks", find, grade };

const QUEUES_TRIED: usize = 600;
const TUNING_SEEDS: Range<u64> = 0..400;
const GRADING_SEEDS: Range<u64> = 10_000..12_000;
/// How far a level's rate of wins may be from its plan's, in percent.
const NEAR_ENOUGH: f64 = 3.0;
/// The widths of the surveys that sift the queues, and that seek the best line of one.
const GLANCE: usize = 48;
const SCRUTINY: usize = 2000;
/// No piece earns more for being dropped. A star must not hang on that.
const DROP_POINTS: u64 = 40;

fn find(plan: &Plan) -> Option<Record> {
    let (pattern, wanted) = (plan.word("queue")?, plan.count("wins") as f64);
    let (mut random, mut tried) = (plan.random(), Vec::new());
    let mut nearest: Option<(f64, Record)> = None;
    for _ in 0..QUEUES_TRIED {
        let queue = deal(pattern, plan.word("bag"), &mut random);
        if tried.contains(&queue) {
            continue;
        }
        let record = record_of(plan, &queue, plan.count("hold") > 0);
        tried.push(queue.clone());
        let blocks = start::<Blocks>(&record)?;
        let puzzle = Puzzle::of(&blocks)?;
        if stars_for(plan, &survey(&puzzle, GLANCE)).is_none() {
            continue;
        }
        // A few games show most queues to be far off.
        let least_miss = nearest.as_ref().map_or(100.0, |(miss, _)| *miss);
        if (win_rate(&puzzle, 0..40) - wanted).abs() > least_miss + 8.0 {
            continue;
        }
        let miss = (win_rate(&puzzle, TUNING_SEEDS) - wanted).abs();
        if miss >= least_miss || !hints_win(blocks.clone()) {
            continue;
        }
        let wins = survey(&puzzle, SCRUTINY);
        let Some((stars, best)) = stars_for(plan, &wins) else { continue };
        if does_without_hold(plan, &queue, best) {
            continue;
        }
        let level = with_line(Record { stars: to_raw_value(&stars).ok(), ..record }, &moves_to(&blocks, &best.places)?);
        nearest = Some((miss, level));
        if miss <= NEAR_ENOUGH {
            break;
        }
    }
    nearest.map(|(_, level)| level)
}

/// Fills each `?` from bags of seven, of which the first may have been partly used.
fn deal(pattern: &str, first_bag: Option<&str>, random: &mut Random) -> String {
    let mut bag: Vec<char> = first_bag.unwrap_or_default().chars().collect();
    let mut draw = || {
        if bag.is_empty() {
            bag.extend("IJLOSTZ".chars());
        }
        bag.swap_remove(random.below(bag.len() as u32) as usize)
    };
    pattern.chars().map(|letter| if letter == '?' { draw() } else { letter }).collect()
}

fn record_of(plan: &Plan, queue: &str, has_hold: bool) -> Record {
    let mut position = json!({"board": plan.picture, "queue": queue});
    if plan.count("spin") > 0 {
        position["spin"] = plan.count("spin").into();
    }
    let as_in_version_1 = position.clone();
    for goal in ["lines", "combo"].into_iter().filter(|goal| plan.count(goal) > 0) {
        position["goals"][goal] = plan.count(goal).into();
    }
    if plan.count("dig") > 0 {
        position["goals"]["dig"] = true.into();
    }
    if has_hold {
        position["has_hold"] = true.into();
    }
    if let Some(held) = plan.word("held") {
        position["hold"] = held.into();
    }
    // The whole queue is always on show.
    if queue.len() > PREVIEWS + 1 {
        position["previews"] = (queue.len() - 1).into();
    }
    Record { version: (position != as_in_version_1).then_some(2), ..written("blocks", "puzzle", &position) }
}

/// The targets and the best win, if the shortest is as long as the plan says and some other win earns fewer stars.
fn stars_for<'a>(plan: &Plan, wins: &'a [Win]) -> Option<(Value, &'a Win)> {
    let fewest = Some(wins.first()?.places.len()).filter(|fewest| *fewest == plan.count("best"))?;
    let best = wins.iter().filter(|win| win.places.len() == fewest).max_by_key(|win| win.points)?;
    if plan.word("stars") != Some("score") {
        let longer: Vec<_> = wins.iter().map(|win| win.places.len()).filter(|pieces| *pieces > fewest).collect();
        let second = *longer.first()?.max(&fewest.midpoint(*longer.last()?));
        return Some((json!({"turns": [second, fewest]}), best));
    }
    let falls_short = |win: &&Win| win.points + DROP_POINTS * (win.places.len() as u64) < best.points;
    let second = wins.iter().filter(falls_short).map(|win| win.points).max()?;
    Some((json!({"score": [second, best.points]}), best))
}

/// Whether a level that is about hold could earn three stars without it.
fn does_without_hold(plan: &Plan, queue: &str, best: &Win) -> bool {
    if plan.count("hold") == 0 {
        return false;
    }
    let least_points = if plan.word("stars") == Some("score") { best.points } else { 0 };
    let does_as_well = |win: &Win| win.places.len() <= best.places.len() && win.points >= least_points;
    let puzzle = start::<Blocks>(&record_of(plan, queue, false)).as_ref().and_then(Puzzle::of);
    puzzle.is_some_and(|puzzle| survey(&puzzle, 8 * GLANCE).iter().any(does_as_well))
}

/// Whether a hint finds a win in time at every turn.
fn hints_win(mut blocks: Blocks) -> bool {
    while blocks.status() == Status::Playing {
        let found = Study::<BlocksBot>::new(&blocks, None, Effort::QUICK).hurried().finish();
        if found.fate != Some(Fate::Winnable) {
            return false;
        }
        blocks = rehearse(&blocks, &found.best).0;
    }
    blocks.status() == Status::Won
}

/// In percent.
fn win_rate(puzzle: &Puzzle, seeds: Range<u64>) -> f64 {
    let games = seeds.end - seeds.start;
    100.0 * seeds.filter_map(|seed| casual::play(puzzle, &mut Random::new(seed))).count() as f64 / games as f64
}

fn grade(record: &Record) -> Option<Grade> {
    let puzzle = Puzzle::of(&start(record)?)?;
    let stars: Value = record.stars.as_ref().map_or(Ok(Value::Null), |text| serde_json::from_str(text.get())).ok()?;
    let most_turns = stars["turns"][1].as_u64().unwrap_or(u64::MAX);
    let least_score = stars["score"][1].as_u64().unwrap_or(0);
    let wins: Vec<_> = GRADING_SEEDS.filter_map(|seed| casual::play(&puzzle, &mut Random::new(seed))).collect();
    let perfect = wins.iter().filter(|win| win.placed as u64 <= most_turns && win.points >= least_score).count();
    let games = (GRADING_SEEDS.end - GRADING_SEEDS.start) as f64;
    let rate = wins.len() as f64 / games;
    let error = (rate * (1.0 - rate) / games).sqrt();
    let [won, error, perfect] = [rate, error, perfect as f64 / games].map(|share| 100.0 * share);
    Some(Grade { height: 1.0 - rate, figures: format!("won {won:.1}% ± {error:.1}, with three stars {perfect:.1}%") })
}
