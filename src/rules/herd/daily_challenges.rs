//! Herd's daily challenges: round-ups from a pen that is dealt afresh.

use serde_json::{Value, json};

use super::WIDTH;
use crate::rules::daily_challenge::{DailyChallenges, Measure, among};
use crate::rules::random::Random;

pub const DAILY_CHALLENGES: DailyChallenges = DailyChallenges {
    tasks: ["great-trek", "stripes", "heavyweights", "ford", "old-bull", "party-tricks", "small-fry"],
    write,
    measure: Measure::Turns,
    deals: include_str!("../../../assets/today/herd.txt"),
};

const MOVES: u32 = 30;
const EVERY_KIND: &[&str] = &["O", "Zz", "Dd", "Eee", "Lll", "Pppp"];
const BUFFALO: &str = "Bbbbb";

fn write(weekday: usize, random: &mut Random) -> Value {
    let mut count = |counts| among(counts, random);
    let (kinds, rows, mut position) = match weekday {
        0 => (EVERY_KIND, 4, json!({"goals": {"zebra": count(4..=6), "deer": count(4..=6), "lion": count(3..=4)}})),
        1 => (&["O", "Zz", "Eee", "Lll"][..], 4, json!({"goals": {"zebra": count(12..=16)}})),
        2 => (&["O", "Dd", "Eee", "Pppp"][..], 4, json!({"goals": {"elephant": count(7..=9), "bear": count(3..=5)}})),
        3 => (&["O", "Zz", "Dd", "Eee"][..], 2, json!({"goals": {"deer": count(6..=9)}, "river": 4})),
        4 => (&["O", "Zz", "Dd"][..], 3, json!({"goals": {"buffalo": 1, "ostrich": count(7..=13)}, "granted": 1})),
        5 => (EVERY_KIND, 5, json!({"goals": {"lion": count(5..=7), "ostrich": count(10..=14)}, "granted": 2})),
        _ => (&["O", "Zz", "Dd"][..], 5, json!({"goals": {"ostrich": count(20..=28), "deer": count(10..=13)}})),
    };
    let has_buffalo = position["goals"].get("buffalo").is_some();
    position["board"] = pen(kinds, rows, has_buffalo, random).into();
    position["kinds"] = kinds.iter().map(|animal| &animal[..1]).collect::<String>().into();
    position["moves"] = MOVES.into();
    position["round"] = (20 * among(0..=7, random)).into();
    position
}

/// Rows from the top down, at rest and with none full. A buffalo lies at the bottom.
fn pen(kinds: &[&str], rows: usize, has_buffalo: bool, random: &mut Random) -> Vec<String> {
    let width = usize::from(WIDTH);
    let mut pen: Vec<String> = Vec::new();
    for y in 0..rows {
        let mut parts = if has_buffalo && y == 0 { vec![BUFFALO] } else { Vec::new() };
        let cells = among(6..=8, random) as usize;
        for _ in 0..width {
            let animal = kinds[random.below(kinds.len() as u32) as usize];
            if parts.concat().len() + animal.len() <= cells {
                parts.push(animal);
            }
        }
        parts.extend(std::iter::repeat_n(".", width - parts.concat().len()));
        random.shuffle(&mut parts);
        let mut row = String::new();
        for part in parts {
            let span = row.len()..row.len() + part.len();
            let is_held = pen.first().is_none_or(|below| below[span].contains(|cell| cell != '.'));
            row += &if is_held { part.into() } else { ".".repeat(part.len()) };
        }
        pen.insert(0, row);
    }
    pen
}
