//! Hex's daily challenges: stages whose marks are laid out with both sides alike.

use serde_json::{Value, json};

use super::piece::NEIGHBOURS;
use crate::rules::daily_challenge::{DailyChallenges, Measure, among, shuffled_half};
use crate::rules::random::Random;

pub const DAILY_CHALLENGES: DailyChallenges = DailyChallenges {
    tasks: ["busy-hive", "spring-clean", "honey-pots", "candle-wax", "brambles", "sleepyheads", "royal-walk"],
    write,
    measure: Measure::Turns,
    deals: include_str!("../../../assets/today/hex.txt"),
};

const PIECES: u32 = 32;
/// Kinder than those of `classic`, so that a comb seldom chokes.
const ODDS: [u32; 4] = [20, 35, 25, 20];

fn write(weekday: usize, random: &mut Random) -> Value {
    let mut count = |counts| among(counts, random);
    let (radius, marks, goals) = match weekday {
        0 => (4, "hwb#", json!({"honey": count(3..=6), "wax": 2, "bees": 2})),
        1 => (3, "####", json!({"lines": count(10..=14)})),
        2 => (4, "hhH#", json!({"honey": count(9..=14)})),
        3 => (4, "WWww", json!({"wax": 8})),
        4 => (4, "xxx##", json!({"lines": count(8..=11)})),
        5 => (4, "bbb#", json!({"bees": 6})),
        _ => (4, "###", json!({"queen": count(3..=5)})),
    };
    let mut position = json!({"board": comb(radius, marks, random), "deal": PIECES, "odds": ODDS, "goals": goals});
    if weekday == 6 {
        position["walk"] = json!(NEIGHBOURS);
    }
    position
}

/// Each of the marks is there twice.
fn comb(radius: usize, marks: &str, random: &mut Random) -> Vec<String> {
    let mut rows: Vec<_> = (0..=2 * radius).map(|y| vec!['.'; 2 * radius + 1 - y.abs_diff(radius)]).collect();
    for (mark, [x, y]) in marks.chars().zip(shuffled_half(rows.iter().map(Vec::len), random)) {
        let mirrored = rows[y].len() - 1 - x;
        rows[y][x] = mark;
        rows[y][mirrored] = mark;
    }
    rows.into_iter().map(String::from_iter).collect()
}
