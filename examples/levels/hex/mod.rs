//! Hex's stages. A plan gives the comb and the goals, and the search fits one number and the seed to a rate of wins.

mod casual;

use std::ops::{Range, RangeInclusive};

use clearing::internal::bots::{Effort, Strength};
use clearing::internal::games;
use clearing::internal::play::record::Record;
use clearing::internal::rules::Status;
use clearing::internal::rules::hex::piece::{self, NEIGHBOURS};
use clearing::internal::rules::hex::{Goal, Hex, Hexagon};
use serde_json::{Value, json};

use crate::Designer;
use crate::grade::{Grade, start, written};
use crate::plan::Plan;

pub const DESIGNER: Designer = Designer { game: "hex", find, grade };

const PLACEMENTS: RangeInclusive<usize> = 15..=40;
const LARGEST_GOAL: usize = 64;
/// The casual bot's games, by their seeds. Those that grade a level have had no part in making it.
const FITTING: Range<u64> = 0..80;
const SIFTING: Range<u64> = 100..160;
const CHOOSING: Range<u64> = 200..600;
const GRADING: Range<u64> = 10_000..12_000;
/// The deals that a level may have, and the others on which the strong bot is tried.
const DEALS: Range<u64> = 1..17;
const OTHER_DEALS: Range<u64> = 1000..1020;
/// The strong bot with a quarter of its usual work.
const HURRIED: Strength = Strength::At(Effort(-2));
const FINALISTS: usize = 3;

/// From `Q,R,STEPS`: a cell, and then a digit for each step, clockwise from 0 for right.
fn walk_of(text: &str) -> Option<Vec<[i32; 2]>> {
    let mut words = text.split(',');
    let mut walk = vec![[words.next()?.parse().ok()?, words.next()?.parse().ok()?]];
    for step in words.next()?.chars() {
        let ([q, r], [dq, dr]) = (*walk.last()?, *NEIGHBOURS.get(step.to_digit(6)? as usize)?);
        walk.push([q + dq, r + dr]);
    }
    // The last step comes back to the first cell.
    (walk.pop()? == walk[0]).then_some(walk)
}

/// With `fitted` as the setting that the plan's `fit` names.
fn stage_of(plan: &Plan, fitted: usize) -> Option<Record> {
    let count = |key: &str| if plan.word("fit") == Some(key) { fitted } else { plan.count(key) };
    let board: Vec<_> = plan.picture.iter().map(|row| row.replace(' ', "")).collect();
    let mut position = json!({"board": board, "deal": count("deal")});
    for goal in Goal::ALL {
        let wanted = match goal {
            Goal::Wax => board.concat().matches(['W', 'w']).count(),
            Goal::Bees => board.concat().matches('b').count(),
            _ => count(goal.name()),
        };
        if wanted > 0 {
            position["goals"][goal.name()] = json!(wanted);
        }
    }
    if let Some(odds) = plan.word("odds") {
        position["odds"] = odds.split(',').map(|word| word.parse::<u32>().ok()).collect::<Option<Value>>()?;
    }
    if let Some(tray) = plan.word("tray") {
        let families = piece::families(Hexagon::of_radius(board.len() as i32 / 2)?);
        let first_of = |word: &str| Some(json!(families.get(word.parse::<usize>().ok()?)?[0].offsets));
        position["tray"] = tray.split(',').map(first_of).collect::<Option<Value>>()?;
    }
    if let Some(walk) = plan.word("walk") {
        position["walk"] = json!(walk_of(walk)?);
    }
    let record = Record { version: Some(2), ..written("hex", "puzzle", &position) };
    games::open(record.clone()).inspect_err(|error| eprintln!("{}: {error}", plan.id)).ok().map(|_| record)
}

fn dealt_by(seed: u64, record: &Record) -> Record {
    Record { seed, moves: Vec::new(), ..record.clone() }
}

/// The lengths of the casual bot's wins, shortest first.
fn wins(record: &Record, games: Range<u64>) -> Vec<usize> {
    let Some(hex) = start::<Hex>(record) else { return Vec::new() };
    let mut wins: Vec<_> = games.filter_map(|seed| casual::play(&hex, seed)).collect();
    wins.sort_unstable();
    wins
}

fn percent(count: usize, games: &Range<u64>) -> f64 {
    100.0 * count as f64 / (games.end - games.start) as f64
}

fn strong_win(record: &Record, strength: Strength) -> Option<Record> {
    let game = games::autoplay(record.clone(), strength, *PLACEMENTS.end()).ok()?;
    (game.status() == Status::Won).then(|| game.record())
}

/// The stage with the fewest pieces, or the largest goal, that is won often enough over many deals.
fn fit(plan: &Plan, wanted: f64) -> Option<Record> {
    let (mut easy, mut hard) = match plan.word("fit") {
        None => return stage_of(plan, 0),
        Some("deal") => (*PLACEMENTS.end(), *PLACEMENTS.start()),
        Some(_) => (1, LARGEST_GOAL),
    };
    while easy.abs_diff(hard) > 1 {
        let middle = easy.midpoint(hard);
        let stage = stage_of(plan, middle)?;
        let won = FITTING.map(|seed| wins(&dealt_by(DEALS.end + seed, &stage), seed..seed + 1).len()).sum();
        if percent(won, &FITTING) >= wanted {
            easy = middle;
        } else {
            hard = middle;
        }
    }
    stage_of(plan, easy)
}

/// Three stars are a piece more than the strong bot took, or the casual bot's best tenth if that is more. Two are
/// its middling win.
fn with_stars(record: Record, careless: &[usize]) -> Option<Record> {
    let pieces = start::<Hex>(&record)?.pieces_left();
    let three = (record.moves.len() + 1).max(*careless.get(careless.len() / 10)?).min(pieces - 2);
    let two = careless[careless.len() / 2].max(three + 2).min(pieces - 1);
    let stars = serde_json::value::to_raw_value(&json!({"turns": [two, three]})).ok();
    (record.moves.len() <= three).then_some(Record { stars, ..record })
}

/// A plan with no picture is a released puzzle's, and is never made again.
fn find(plan: &Plan) -> Option<Record> {
    plan.picture.first()?;
    let wanted = plan.count("wins") as f64;
    let stage = fit(plan, wanted)?;
    let miss = |wins: &[usize], games| (percent(wins.len(), &games) - wanted).abs();
    let mut deals: Vec<_> = DEALS.map(|seed| dealt_by(seed, &stage)).collect();
    deals.sort_by_cached_key(|deal| miss(&wins(deal, SIFTING), SIFTING) as u64);

    let mut finalists = Vec::new();
    for deal in &deals {
        // Hints and the bot that is watched must both win it, and neither sees what will be dealt.
        let is_long = |win: &Record| PLACEMENTS.contains(&win.moves.len());
        let Some(quick) = strong_win(deal, Strength::QUICK).filter(is_long) else { continue };
        let Some(full) = strong_win(deal, Strength::Strong).filter(is_long) else { continue };
        let best = if quick.moves.len() < full.moves.len() { quick } else { full };
        let wins = wins(deal, CHOOSING);
        finalists.extend(with_stars(best, &wins).map(|level| (miss(&wins, CHOOSING), level)));
        if finalists.len() == FINALISTS || finalists.iter().any(|(miss, _)| *miss < 1.5) {
            break;
        }
    }
    finalists.into_iter().min_by(|first, second| first.0.total_cmp(&second.0)).map(|(_, level)| level)
}

fn grade(record: &Record) -> Option<Grade> {
    let hex = start::<Hex>(record)?;
    let rate = percent(wins(record, GRADING).len(), &GRADING);
    let error = (rate * (100.0 - rate) / GRADING.count() as f64).sqrt();
    let (turns, pieces) = (record.moves.len(), hex.pieces_left());
    let mut figures = format!("{turns:2} of {pieces:2} pieces, casual {rate:4.1}% ± {error:.1}");
    if hex.has_luck() {
        let won = OTHER_DEALS.filter_map(|seed| strong_win(&dealt_by(seed, record), HURRIED)).count();
        figures += &format!(", strong {:.0}% of other deals", percent(won, &OTHER_DEALS));
    }
    Some(Grade { height: 1.0 - rate / 100.0, figures })
}
