//! Deals gems onto a plan's picture, and gives it the colours and swaps that suit its place.

use std::ops::Range;

use clearing::internal::bots::Strength;
use clearing::internal::play::record::Record;
use clearing::internal::play::session::AnySession;
use clearing::internal::rules::Status;
use clearing::internal::rules::gems::{Board, Gem, Power, Spot, Supply, write_board};
use serde_json::{Map, Value, json};

use crate::Designer;
use crate::grade::written;
use crate::grade::{GRADING_SEEDS, Grade};
use crate::plan::Plan;

pub const DESIGNER: Designer =
    Designer { game: "gems", find, grade, scale: "games that the weak bot loses, 0 to 100%" };

fn grade(record: &Record) -> Option<Grade> {
    let rate = win_rate(record, Strength::Weak, GRADING_SEEDS);
    Some(Grade { height: 1.0 - rate, figures: format!("weak {:.0}%", 100.0 * rate) })
}

const MOST_SWAPS: usize = 36;
/// Well over the third that is promised, since it is measured on few games.
const STRONG_RATE: f64 = 0.6;

fn play(record: &Record, strength: Strength, seed: u64) -> Option<Box<dyn AnySession>> {
    let game = clearing::internal::games::autoplay(Record { seed, moves: Vec::new(), ..record.clone() }, strength, 100)
        .ok()?;
    Some(game).filter(|game| game.status() == Status::Won)
}

/// Each seed is another run of falling gems.
pub fn win_rate(record: &Record, strength: Strength, seeds: Range<u64>) -> f64 {
    seeds.clone().filter_map(|seed| play(record, strength, seed)).count() as f64 / seeds.count() as f64
}

fn position(plan: &Plan, colors: u8) -> Value {
    let mut board = Board::empty(plan.picture[0].len() as i8, plan.picture.len() as i8);
    let mut random = plan.random();
    for (y, row) in (0..).zip(plan.picture.iter().rev()) {
        for (x, mark) in (0..).zip(row.chars()) {
            let special = |power| Some(Gem::Colored((x + y) as u8 % colors, power));
            board.gems[Spot::new(x, y)] = match mark {
                '#' | '%' => Some(Gem::Stone),
                '*' => Some(Gem::Prism),
                '-' => special(Power::Row),
                '|' => special(Power::Column),
                '+' => special(Power::Bomb),
                _ => None,
            };
        }
    }
    board.open = board
        .open
        .keeping(|spot| plan.picture[(board.height - 1 - spot.y) as usize].as_bytes()[spot.x as usize] != b'.');
    Supply::new(Vec::new(), colors, random.below(u32::MAX).into()).deal(&mut board);
    let layers = |mark| match mark {
        '1' | '%' => '1',
        '2' => '2',
        _ => '0',
    };
    let ice: Vec<String> = plan.picture.iter().map(|row| row.chars().map(layers).collect()).collect();
    let wanted: Map<_, _> = "abcdef"
        .matches(char::is_alphabetic)
        .filter(|color| plan.count(color) > 0)
        .map(|color| (color.into(), plan.count(color).into()))
        .collect();
    let goals = [
        ("score", plan.word("score").map(|_| plan.count("score").into())),
        ("colors", (!wanted.is_empty()).then(|| wanted.into())),
        ("ice", ice.concat().contains(['1', '2']).then_some(true.into())),
        ("stones", (!board.stones().is_empty()).then_some(true.into())),
    ];
    let goals: Map<_, _> = goals.into_iter().filter_map(|(key, goal)| Some((key.into(), goal?))).collect();
    let ice = if goals.contains_key("ice") { ice } else { Vec::new() };
    json!({"board": write_board(&board), "ice": ice, "colors": colors, "goals": goals, "swaps": 2 * MOST_SWAPS})
}

fn find(plan: &Plan) -> Option<Record> {
    let fewest_colors = if plan.count("f") > 0 {
        6
    } else if plan.count("e") > 0 {
        5
    } else {
        4
    };
    let weak_rate = 0.98 - 0.86 * plan.hardness;
    let with_swaps = |colors| {
        let (position, tries) = (position(plan, colors), 100);
        let mut needed: Vec<_> = (0..tries)
            .filter_map(|seed| Some(play(&written("gems", "levels", &position), Strength::Weak, seed)?.turn()))
            .collect();
        needed.sort_unstable();
        (needed.get((weak_rate * tries as f64) as usize).map_or(usize::MAX, |swaps| *swaps), position)
    };
    // Fewer colours make more cascades, and shorten a level that would drag.
    let (mut swaps, mut position) =
        (fewest_colors..=6).rev().map(with_swaps).min_by_key(|(swaps, _)| swaps.abs_diff(21))?;
    let record = loop {
        position["swaps"] = swaps.min(MOST_SWAPS).into();
        let record = written("gems", "levels", &position);
        if win_rate(&record, Strength::Strong, 0..20) >= STRONG_RATE {
            break record;
        }
        swaps = swaps.checked_add(1).filter(|swaps| *swaps <= MOST_SWAPS)?;
    };
    // The level keeps a seed that is neither lucky nor cruel.
    let mut wins: Vec<_> = (1..=9).filter_map(|seed| play(&record, Strength::Strong, seed)).collect();
    wins.sort_by_key(|game| game.score());
    Some(wins.get(wins.len() / 2)?.record())
}
