//! Deals a plan's heap again and again, until the bot that errs loses it about as often as the plan asks.

mod heap;

use std::ops::Range;

use clearing::internal::bots::trio::{CasualBot, TrioBot, hidden_tiles, open_solver};
use clearing::internal::bots::{Effort, Fate, HINT_PATIENCE, Study, Verdict, rehearse};
use clearing::internal::play::record::Record;
use clearing::internal::rules::random::Random;
use clearing::internal::rules::trio::{Event, Id, Laying, Mist, Move, Trio};
use clearing::internal::rules::{Rules, Status, Step};
use serde_json::{Value, json};

use crate::Designer;
use crate::grade::{Grade, solve, start, with_line, written};
use crate::plan::Plan;

pub const DESIGNER: Designer = Designer { game: "trio", find, grade };

/// A first look at a deal, a second at one that comes near, and the grade. They share no seed.
const GLANCE: Range<u64> = 0..60;
const TUNING: Range<u64> = 100..900;
const GRADING: Range<u64> = 1000..3000;
const DEALS: usize = 100;
const TRIES_A_DEAL: usize = 3000;
const NEAR_ENOUGH: f64 = 0.015;
const FACES: usize = 20;

fn grade(record: &Record) -> Option<Grade> {
    let trio: Trio = start(record)?;
    let lost = loss_rate(&trio, GRADING);
    let error = (lost * (1.0 - lost) / GRADING.count() as f64).sqrt();
    let kinds = trio.names.len() - usize::from(trio.wild.is_some());
    let figures =
        format!("lost {:.1}% ± {:.1}, {} tiles of {kinds} kinds", 100.0 * lost, 100.0 * error, trio.kinds.len());
    Some(Grade { height: lost, figures })
}

fn loss_rate(trio: &Trio, seeds: Range<u64>) -> f64 {
    let casual = CasualBot::new(trio);
    seeds.clone().filter(|seed| casual.play(*seed).0.status() != Status::Won).count() as f64 / seeds.count() as f64
}

/// A released level has no picture, and is never made again.
fn find(plan: &Plan) -> Option<Record> {
    if plan.picture.is_empty() {
        return None;
    }
    let (mut random, wanted) = (plan.random(), plan.count("loses") as f64 / 100.0);
    let fewest = plan.count("kinds");
    let most = if plan.word("exactly").is_some() { fewest } else { FACES - orders_of(plan).count() };
    let (mut kinds, mut nearest) = (fewest, None::<(f64, Record)>);
    for _ in 0..DEALS {
        let Some((record, line)) = (0..TRIES_A_DEAL).find_map(|_| deal(plan, kinds, &mut random)) else { break };
        let trio: Trio = start(&record)?;
        let least = nearest.as_ref().map_or(1.0, |(least, _)| *least);
        let glance = loss_rate(&trio, GLANCE) - wanted;
        kinds = if glance < 0.0 { (kinds + 1).min(most) } else { (kinds - 1).max(fewest) };
        if glance.abs() > least.min(0.2) + 0.04 {
            continue;
        }
        let miss = (loss_rate(&trio, TUNING) - wanted).abs();
        if miss < least && is_won_by_hints(&trio) {
            nearest = Some((miss, with_line(record, &best_line(&trio, line))));
            if miss < NEAR_ENOUGH {
                break;
            }
        }
    }
    nearest.map(|(_, record)| record)
}

fn record_of(position: &Value) -> Record {
    let is_new = ["marks", "wild", "goals"].iter().any(|key| position.get(key).is_some());
    Record { version: is_new.then_some(2), ..written("trio", "levels", position) }
}

fn steps(line: &[Move]) -> Vec<Step<Move>> {
    line.iter().cloned().map(Step::Move).collect()
}

/// One try at a deal, with the line that it was laid along.
fn deal(plan: &Plan, kinds: usize, random: &mut Random) -> Option<(Record, Vec<Move>)> {
    // Each level begins at another face, so that neighbours look different.
    let face = |kind: usize| (plan.count("face") + kind) % FACES;
    let mut position = heap::position(plan, |triple| face(triple % kinds), random);
    let unlaid: Trio = start(&record_of(&position))?;
    let load = if plan.word("exactly").is_some() { 4 } else { 6 };
    let (laid, order) = Laying { digging: 50, load, mist: Mist::of(&unlaid) }.lay(&unlaid, random)?;
    for (id, kind) in laid.iter().enumerate() {
        position["tiles"][id][3] = unlaid.names[usize::from(*kind)].into();
    }
    let line: Vec<Move> = order.iter().map(|id| unlaid.taking(*id)).collect();
    if plan.word("orders").is_some() {
        add_orders(plan, &mut position, &line, |index| face(FACES - 1 - index))?;
    }
    let record = record_of(&position);
    let (end, _) = rehearse(&start::<Trio>(&record)?, &steps(&line));
    (end.status() == Status::Won).then_some((record, line))
}

/// The triples and the takes of each.
fn orders_of(plan: &Plan) -> impl Iterator<Item = (usize, usize)> {
    plan.word("orders").unwrap_or_default().split(',').filter_map(|order| {
        let (triples, takes) = order.split_once('/')?;
        Some((triples.parse().ok()?, takes.parse().ok()?))
    })
}

/// Gives each order a face of its own, on the last triples that the line makes in time and that are wholly on show.
fn add_orders(plan: &Plan, position: &mut Value, line: &[Move], face: impl Fn(usize) -> usize) -> Option<()> {
    let trio: Trio = start(&record_of(position))?;
    let hidden = hidden_tiles(&trio);
    // A triple that is free from the start would be no errand.
    let could_be_ordered = |tiles: &[Id; 3]| {
        tiles.iter().all(|id| !hidden.contains(id) && !trio.is_wild(*id)) && tiles.iter().any(|id| !trio.is_free(*id))
    };
    let mut triples: Vec<(usize, [Id; 3])> = Vec::new();
    let mut takes = 0;
    for event in rehearse(&trio, &steps(line)).1 {
        match event {
            Event::Entered(_) => takes += 1,
            Event::Matched { tiles, .. } if could_be_ordered(&tiles) => triples.push((takes, tiles)),
            _ => {}
        }
    }
    let mut orders = Vec::new();
    for (index, (count, due)) in orders_of(plan).enumerate() {
        for _ in 0..count {
            let (_, tiles) = triples.remove(triples.iter().rposition(|(made, _)| *made <= due)?);
            for id in tiles {
                position["tiles"][usize::from(id)][3] = face(index).into();
            }
        }
        orders.push(json!([face(index), count, due]));
    }
    position["goals"] = json!({"orders": orders});
    Some(())
}

/// Whether a player who asks for a hint at every move wins, without a tool.
fn is_won_by_hints(start: &Trio) -> bool {
    let mut solver = open_solver(start);
    if !matches!((1..HINT_PATIENCE).find_map(|_| solver.work()), Some(Verdict::Winnable(_))) {
        return false;
    }
    let mut trio = start.clone();
    while trio.status() == Status::Playing && trio.tools_used == 0 {
        let hint = Study::<TrioBot>::new(&trio, None, Effort::FULL).hurried().finish();
        if hint.fate.is_some_and(|fate| fate != Fate::Winnable) {
            return false;
        }
        trio = rehearse(&trio, &hint.best).0;
    }
    trio.status() == Status::Won && trio.tools_used == 0
}

/// The line that sets the stars. Round face-down tiles it must be a wary one, as the laid line and the coach's are.
fn best_line(trio: &Trio, laid: Vec<Move>) -> Vec<Move> {
    let mut lines = vec![laid];
    lines.extend(solve::<TrioBot>(trio));
    if trio.veiled().count() == 0 || Mist::of(trio).is_none() {
        let casual = CasualBot::new(trio);
        lines.extend(GLANCE.map(|seed| casual.play(seed).1));
    }
    let score = |line: &Vec<Move>| {
        let (end, _) = rehearse(trio, &steps(line));
        if end.status() == Status::Won && end.tools_used == 0 { end.score() } else { 0 }
    };
    lines.into_iter().max_by_key(score).unwrap_or_default()
}
