//! Stacks layers on a plan's picture, and deals it with as many kinds as suit its place.

use std::ops::Range;

use clearing::internal::bots::trio::TrioBot;
use clearing::internal::bots::{Bot, rehearse};
use clearing::internal::play::record::Record;
use clearing::internal::rules::random::Random;
use clearing::internal::rules::trio::deal::Recipe;
use clearing::internal::rules::trio::{Move, Place, Trio};
use clearing::internal::rules::{Events, Rules, Status, Step};
use serde_json::json;

use crate::Designer;
use crate::grade::{GRADING_SEEDS, Grade};
use crate::grade::{solve, start, with_line, written};
use crate::plan::{Plan, pick};

pub const DESIGNER: Designer =
    Designer { game: "trio", find, grade, scale: "games that the weak bot loses, 0 to 100%" };

fn grade(record: &Record) -> Option<Grade> {
    let rate = weak_rate(&crate::grade::start(record)?, GRADING_SEEDS);
    Some(Grade { height: 1.0 - rate, figures: format!("weak {:.0}%", 100.0 * rate) })
}

/// The weak bot would play one deal the same way every time, so it takes a tile at random once in this many.
const SLIP: u32 = 16;

fn weak_game(mut trio: Trio, seed: u64) -> Option<(u64, Vec<Move>)> {
    let (mut random, mut line) = (Random::new(seed), Vec::new());
    while trio.status() == Status::Playing {
        let slips = random.below(SLIP) == 0 && trio.tray.len() < 4;
        let slip =
            slips.then(|| pick(&trio.at_hand().collect::<Vec<_>>(), &mut random).map(|id| trio.taking(*id))).flatten();
        let chosen = slip.or_else(|| Step::first_move(&TrioBot::greedy(&trio)).cloned())?;
        trio.play(&chosen, &mut Events::ignored()).ok()?;
        line.push(chosen);
    }
    (trio.status() == Status::Won).then(|| (trio.score(), line))
}

pub fn weak_rate(trio: &Trio, seeds: Range<u64>) -> f64 {
    seeds.clone().filter_map(|seed| weak_game(trio.clone(), seed)).count() as f64 / seeds.count() as f64
}

/// Even layers repeat the picture. Odd ones straddle its cells: by fours, side by side, or one above another.
fn places(plan: &Plan) -> Vec<Place> {
    let is_set =
        |x: i32, y: i32| plan.picture.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)) == Some(&b'#');
    let mut places = Vec::new();
    for layer in 0..plan.count("layers") as i32 {
        let [right, down] = if layer % 2 == 0 { [0, 0] } else { [[1, 1], [1, 0], [0, 1]][layer as usize / 2 % 3] };
        let cells = (0..9).flat_map(|y| (0..9).map(move |x| (x, y)));
        let held = cells.filter(|&(x, y)| {
            is_set(x, y) && is_set(x + right, y) && is_set(x, y + down) && is_set(x + right, y + down)
        });
        places.extend(held.map(|(x, y)| Place { layer, x: 2 * x + right, y: 2 * y + down }));
    }
    // What is over a multiple of three comes out of the second layer, where the outline does not need it.
    for _ in 0..places.len() % 3 {
        places.iter().position(|place| place.layer == 1).map(|index| places.remove(index));
    }
    places
}

fn find(plan: &Plan) -> Option<Record> {
    let (places, mut random, wanted) = (places(plan), plan.random(), 1.0 - 0.95 * plan.hardness);
    let most_kinds = (places.len() as u16 / 3).min(20);
    let (mut kinds, mut nearest) = ((3 + plan.number as u16 / 2).min(most_kinds), None::<(f64, Record)>);
    for _ in 0..40 {
        let dealt = Trio::dealt(places.clone(), Recipe { kinds, digging: 60, load: 6 }, &mut random);
        // Each level begins at another face, so that neighbours look different.
        let mut tiles = dealt.report()["tiles"].take();
        for tile in tiles.as_array_mut()? {
            tile[3] = ((tile[3].as_u64()? + 7 * (plan.number as u64 - 1)) % 20).into();
        }
        let record = written("trio", "levels", &json!({"tiles": tiles, "shuffles": 1}));
        let trio: Trio = start(&record)?;
        let miss = weak_rate(&trio, 0..50) - wanted;
        if nearest.as_ref().is_none_or(|(least, _)| miss.abs() < *least) && solve::<TrioBot>(&trio).is_some() {
            let line: Vec<_> = dealt.line.iter().map(|id| trio.taking(*id)).collect();
            let score = rehearse(&trio, &line.iter().cloned().map(Step::Move).collect::<Vec<_>>()).0.score();
            let toolless = (0..50)
                .filter_map(|seed| weak_game(trio.clone(), seed))
                .filter(|(_, line)| !line.contains(&Move::Lift));
            let (_, best) = toolless.chain([(score, line)]).max_by_key(|(score, _)| *score)?;
            nearest = Some((miss.abs(), with_line(record, &best)));
        }
        if nearest.as_ref().is_some_and(|(least, _)| *least < 0.045) {
            break;
        }
        kinds = if miss > 0.0 { (kinds + 1).min(most_kinds) } else { (kinds - 1).max(3) };
    }
    nearest.map(|(_, record)| record)
}
