//! Boards and positions as records write them.

mod added;

use std::collections::BTreeMap;

use serde::Deserialize;

pub use added::{ADDED_KEYS, Added, write_dispensers};

use super::board::Board;
use super::cells::{LONGEST_SIDE, Spot};
use super::deal::Supply;
use super::gem::{COLORS, Gem, Power};
use super::goals::Goals;
use super::{DEALT_COLORS, State};
use crate::rules::{quoted, within_limit};

const POWERS: [(&str, Power); 5] =
    [("", Power::Plain), ("-", Power::Row), ("|", Power::Column), ("+", Power::Bomb), ("~", Power::Moth)];
const COLORLESS: [(&str, Gem); 7] = [
    ("*", Gem::Prism),
    ("#", Gem::Stone),
    ("1", Gem::Crate(1)),
    ("2", Gem::Crate(2)),
    ("3", Gem::Crate(3)),
    ("%", Gem::Moss),
    ("@", Gem::Fossil),
];

/// Those of [`Position`].
pub const KEYS: &[&str] = &[
    "position.board",
    "position.queue",
    "position.score",
    "position.ice",
    "position.colors",
    "position.swaps",
    "position.goals",
    "position.goals.score",
    "position.goals.colors",
    "position.goals.ice",
    "position.goals.stones",
];

#[derive(Deserialize)]
pub struct Position {
    board: Vec<String>,
    #[serde(default)]
    queue: String,
    #[serde(default)]
    score: u64,
    #[serde(default)]
    ice: Vec<String>,
    colors: Option<u8>,
    swaps: Option<u32>,
    #[serde(default)]
    goals: WrittenGoals,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct WrittenGoals {
    score: Option<u64>,
    colors: BTreeMap<char, u32>,
    ice: bool,
    stones: bool,
}

impl Position {
    /// `added` is `None` in version 1.
    pub fn check(self, added: Option<Added>, seed: u64) -> Result<(State, Supply), String> {
        let WrittenGoals { score, colors, ice, stones } = self.goals;
        within_limit([("score", self.score), ("the score goal", score.unwrap_or(0))])?;
        let mut goals = Goals { score, ice, stones, ..Goals::default() };
        for (letter, count) in colors {
            goals.colors[usize::from(read_color(letter, "the goals")?)] = Some(count);
        }
        let colors = Some(self.colors.unwrap_or(DEALT_COLORS)).filter(|colors| (1..=COLORS as u8).contains(colors));
        let queue = self.queue.chars().map(|letter| read_color(letter, "the queue")).collect::<Result<_, _>>()?;
        let supply = Supply::new(queue, colors.ok_or(format!("colors is 1 to {COLORS}"))?, seed);
        let mut board = read_board(&self.board, added.is_some())?;
        added.unwrap_or_default().apply(&mut board, &mut goals)?;
        if !board.runs().is_empty() {
            return Err("the board has a run".into());
        }
        if !board.has_swap() {
            return Err("the board has no legal swap".into());
        }
        read_ice(&self.ice, &mut board)?;
        Ok((State { board, score: self.score, swaps_left: self.swaps, goals }, supply))
    }
}

fn read_color(letter: char, place: &str) -> Result<u8, String> {
    let color = ('a'..='g').position(|known| known == letter);
    color.map(|color| color as u8).ok_or_else(|| format!("{letter:?} in {place} is no colour: they are a to g"))
}

/// A gem, and whether it is chained.
fn read_gem(word: &str) -> Option<(Gem, bool)> {
    if let Some((_, gem)) = COLORLESS.into_iter().find(|(known, _)| *known == word) {
        return Some((gem, false));
    }
    let chained = word.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let (letter, mark) = chained.unwrap_or(word).split_at_checked(1)?;
    let (_, power) = POWERS.into_iter().find(|(known, _)| *known == mark)?;
    Some((Gem::Colored(read_color(letter.chars().next()?, "").ok()?, power), chained.is_some()))
}

fn read_board(rows: &[String], is_version_2: bool) -> Result<Board, String> {
    let width = rows.first().map_or(0, |row| row.split_whitespace().count());
    if ![width, rows.len()].iter().all(|side| (4..=LONGEST_SIDE as usize).contains(side)) {
        return Err(format!("the board is {width} by {}, and must be 4 to {LONGEST_SIDE} each way", rows.len()));
    }
    let mut board = Board::empty(width as i8, rows.len() as i8);
    for (y, row) in (0..).zip(rows.iter().rev()) {
        if row.split_whitespace().count() != width {
            return Err(format!("the row {} is not {width} gems wide, as the first is", quoted(row)));
        }
        for (x, word) in (0..).zip(row.split_whitespace()).filter(|(_, word)| *word != ".") {
            let (gem, is_chained) = read_gem(word).ok_or_else(|| format!("{} on the board is no gem", quoted(word)))?;
            let is_added = matches!(gem, Gem::Colored(_, Power::Moth) | Gem::Crate(_) | Gem::Moss | Gem::Fossil);
            if (is_chained || is_added) && !is_version_2 {
                return Err(format!(r#"{} on the board needs "version": 2"#, quoted(word)));
            }
            board.gems[Spot::new(x, y)] = Some(gem);
            if is_chained {
                board.chained.add(Spot::new(x, y));
            }
        }
    }
    board.open = board.holding(|_| true);
    Ok(board)
}

fn read_ice(rows: &[String], board: &mut Board) -> Result<(), String> {
    let fits = |row: &String| row.len() == board.width as usize && row.bytes().all(|layers| b"012".contains(&layers));
    if !(rows.is_empty() || rows.len() == board.height as usize && rows.iter().all(fits)) {
        return Err(format!("ice must be {} rows of {} digits, each 0, 1 or 2", board.height, board.width));
    }
    for (y, row) in (0..).zip(rows.iter().rev()) {
        for (x, digit) in (0..).zip(row.bytes()).filter(|(x, _)| board.open.has(Spot::new(*x, y))) {
            board.ice[Spot::new(x, y)] = digit - b'0';
        }
    }
    Ok(())
}

fn write_rows(board: &Board, separator: &str, write: impl Fn(Spot) -> String) -> Vec<String> {
    let row = |y| (0..board.width).map(|x| write(Spot::new(x, y))).collect::<Vec<_>>().join(separator);
    (0..board.height).rev().map(row).collect()
}

pub fn write_board(board: &Board) -> Vec<String> {
    write_rows(board, " ", |spot| match board.gems[spot] {
        Some(Gem::Colored(color, power)) => {
            let word = format!("{}{}", char::from(b'a' + color), POWERS[power as usize].0);
            if board.chained.has(spot) { format!("[{word}]") } else { word }
        }
        gem => COLORLESS.into_iter().find(|(_, known)| Some(*known) == gem).map_or(".", |(word, _)| word).into(),
    })
}

pub fn write_ice(board: &Board) -> Vec<String> {
    write_rows(board, "", |spot| board.ice[spot].to_string())
}
