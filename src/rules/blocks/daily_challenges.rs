//! Blocks' daily challenges: rubble to dig out, or lines to clear, with few pieces and no gravity.

use serde_json::{Value, json};

use super::well::COLUMNS;
use crate::rules::daily_challenge::{DailyChallenges, Measure, among};
use crate::rules::random::Random;

pub const DAILY_CHALLENGES: DailyChallenges = DailyChallenges {
    tasks: ["deep-dig", "burrow", "shafts", "sponge", "empty-handed", "skyline", "crooked-bag"],
    write,
    measure: Measure::Turns,
    deals: include_str!("../../../assets/today/blocks.txt"),
};

/// The coach's solver looks no further.
const PIECES: usize = 24;
const BAG: &[u8] = b"IJLOSTZ";

fn write(weekday: usize, random: &mut Random) -> Value {
    let mut rubble = |rows, run, holes| rubble(among(rows, random), run, holes, random);
    let board = match weekday {
        0 => rubble(8..=11, 2, 1),
        1 => rubble(5..=7, 1, 1),
        4 => rubble(6..=9, 2, 1),
        6 => rubble(6..=9, 3, 1),
        2 => rubble(10..=13, 3, 1),
        3 => rubble(5..=7, 2, 2),
        _ => skyline(random),
    };
    let goals = if weekday == 5 { json!({"lines": among(8..=9, random)}) } else { json!({"dig": true}) };
    let bag = if weekday == 6 { b"IJLSSTZZ" } else { BAG };
    json!({"board": board, "queue": queue(bag, random), "has_hold": weekday != 4, "goals": goals})
}

fn queue(bag: &[u8], random: &mut Random) -> String {
    let bags = std::iter::repeat_with(|| {
        let mut bag = bag.to_vec();
        random.shuffle(&mut bag);
        bag
    });
    bags.flatten().take(PIECES).map(char::from).collect()
}

/// The holes move to other columns after every `run` rows.
fn rubble(rows: u32, run: u32, holes: usize, random: &mut Random) -> Vec<String> {
    let mut open = Vec::new();
    let mut board = Vec::new();
    for y in 0..rows {
        if y % run == 0 {
            let mut columns: Vec<_> = (0..COLUMNS).filter(|x| !open.contains(x)).collect();
            random.shuffle(&mut columns);
            open = columns[..holes].to_vec();
        }
        board.push((0..COLUMNS).map(|x| if open.contains(&x) { '.' } else { 'G' }).collect());
    }
    board
}

/// Towers of many heights and colours, with one street between them.
fn skyline(random: &mut Random) -> Vec<String> {
    const TALLEST: u32 = 7;
    let street = random.below(COLUMNS as u32) as usize;
    let tower = |x| (if x == street { 0 } else { among(1..=TALLEST, random) }, BAG[(x + street) % BAG.len()]);
    let towers: Vec<_> = (0..COLUMNS).map(tower).collect();
    let row = |y| towers.iter().map(|(height, color)| if y < *height { char::from(*color) } else { '.' }).collect();
    (0..TALLEST).rev().map(row).collect()
}
