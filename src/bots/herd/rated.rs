//! Herd's rated puzzles: rows are put in and animals moved out of place, from the last slide back to the first.

use serde_json::{Value, json};

use super::HerdBot;
use crate::bots::after;
use crate::bots::puzzle_maker::{Draft, Recipe, any_of, start_of};
use crate::rules::Rules;
use crate::rules::herd::{Herd, Move, WIDTH, write_board};
use crate::rules::random::Random;

pub const RECIPE: Recipe<HerdBot> = Recipe { draft, most_turns: 5, points_a_doubling: 65, limit: Some("moves") };

const ANIMALS: [&str; 8] = ["O", "O", "Zz", "Zz", "Dd", "Eee", "Lll", "Pppp"];
const MOST_ROWS: usize = 5;
const COLUMNS: usize = WIDTH as usize;

/// From the top down, as a record writes them.
type Rows = Vec<String>;

fn draft(turns: usize, random: &mut Random) -> Option<Draft<HerdBot>> {
    let mut rows = Rows::new();
    let mut win = Vec::new();
    for _ in 0..turns {
        let (before, slide) = (0..60).find_map(|_| turn_before(&rows, random))?;
        rows = before;
        win.insert(0, slide);
    }
    Some(Draft { position: position_of(&rows, turns), win })
}

fn position_of(rows: &Rows, turns: usize) -> Value {
    json!({"board": rows, "moves": turns})
}

/// A pen from which one slide leads to `wanted`, and that slide.
fn turn_before(wanted: &Rows, random: &mut Random) -> Option<(Rows, Move)> {
    let mut rows = wanted.clone();
    let adds_row = rows.is_empty() || (rows.len() < MOST_ROWS && random.below(2) == 0);
    let mut from = random.below(rows.len() as u32 + u32::from(adds_row)) as usize;
    if adds_row {
        rows.insert(from, full_row(random));
    }
    rows.insert(0, ".".repeat(COLUMNS));
    from += 1;

    let (x, _) = any_of(rows[from].char_indices().filter(|(_, letter)| letter.is_uppercase()), random)?;
    let length = 1 + rows[from][x + 1..].chars().take_while(char::is_ascii_lowercase).count();
    let animal = rows[from][x..x + length].to_owned();
    let gap = ".".repeat(length);
    rows[from].replace_range(x..x + length, &gap);
    let places = (0..=from).flat_map(|y| (0..=COLUMNS - length).map(move |x| (x, y)));
    let (to_x, to_y) = any_of(places.filter(|&(to_x, y)| to_x != x && rows[y][to_x..to_x + length] == gap), random)?;
    rows[to_y].replace_range(to_x..to_x + length, &animal);

    let rows = taken_rows(rows);
    let herd: Herd = start_of(&position_of(&rows, 2))?;
    let leads_there = |slide: &Move| taken_rows(write_board(&after(&herd, slide).state().board)) == *wanted;
    Some((rows, herd.legal_moves().into_iter().find(leads_there)?))
}

fn taken_rows(mut rows: Rows) -> Rows {
    rows.retain(|row| row.contains(char::is_alphabetic));
    rows
}

fn full_row(random: &mut Random) -> String {
    let mut row = String::new();
    while let Some(animal) = any_of(ANIMALS.iter().filter(|animal| row.len() + animal.len() <= COLUMNS), random) {
        row += animal;
    }
    row
}
