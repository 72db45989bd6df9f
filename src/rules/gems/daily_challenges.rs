//! Gems' daily challenges: one kind of obstacle a day, laid out with both sides alike.

use serde_json::{Value, json};

use super::{Board, Gem, Spot, Supply, write_board, write_ice};
use crate::rules::daily_challenge::{DailyChallenges, Measure, among, shuffled_half};
use crate::rules::random::Random;

pub const DAILY_CHALLENGES: DailyChallenges = DailyChallenges {
    tasks: ["harvest", "thaw", "quarry", "jailbreak", "cargo", "weeding", "relics"],
    write,
    measure: Measure::Turns,
    deals: include_str!("../../../assets/today/gems.txt"),
};

const SIDE: i8 = 8;
const SWAPS: u32 = 30;

fn write(weekday: usize, random: &mut Random) -> Value {
    let (goal, colors, pairs, rows) = match weekday {
        0 => ("colors", 5, 0..=0, 0..0),
        1 => ("ice", 5, 9..=14, 0..7),
        2 => ("stones", 6, 6..=9, 0..5),
        3 => ("chains", 5, 6..=9, 0..6),
        4 => ("crates", 5, 5..=7, 0..5),
        5 => ("moss", 5, 7..=10, 0..3),
        _ => ("fossils", 5, 1..=2, 4..8),
    };
    let mut board = Board::empty(SIDE, SIDE);
    board.matches_squares = matches!(goal, "crates" | "fossils");
    Supply::new(Vec::new(), colors, random.below(u32::MAX).into()).deal(&mut board);

    let pairs = among(pairs, random) as usize;
    let cells = shuffled_half(std::iter::repeat_n(SIDE as usize, SIDE as usize), random);
    for [x, y] in cells.into_iter().filter(|[_, y]| rows.contains(y)).take(pairs) {
        let strength = among(1..=2, random) as u8;
        for spot in [x as i8, SIDE - 1 - x as i8].map(|x| Spot::new(x, y as i8)) {
            match goal {
                "ice" => board.ice[spot] = strength,
                "stones" => board.gems[spot] = Some(Gem::Stone),
                "chains" => board.chained.add(spot),
                "crates" => board.gems[spot] = Some(Gem::Crate(strength + 1)),
                "moss" => board.gems[spot] = Some(Gem::Moss),
                _ => board.gems[spot] = Some(Gem::Fossil),
            }
        }
    }
    let mut position = json!({"board": write_board(&board), "colors": colors, "swaps": SWAPS});
    position["goals"][goal] = if goal == "colors" { harvest(random) } else { true.into() };
    position["squares"] = board.matches_squares.into();
    if goal == "ice" {
        position["ice"] = write_ice(&board).into();
    }
    position
}

fn harvest(random: &mut Random) -> Value {
    let mut colors = ["a", "b", "c", "d", "e"];
    random.shuffle(&mut colors);
    let count = 5 * among(7..=10, random);
    json!({colors[0]: count, colors[1]: count})
}
