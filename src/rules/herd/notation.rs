//! Boards and positions as records write them.

use serde::Deserialize;

use super::board::{Board, HEIGHT, Kind, WIDTH};
use super::meter::Meter;
use crate::rules::{quoted, within_limit};

/// Those of [`Position`].
pub const KEYS: &[&str] = &[
    "position.board",
    "position.queue",
    "position.score",
    "position.round",
    "position.meter",
    "position.skills_used",
    "position.freeze",
    "position.granted",
    "position.moves",
];

#[derive(Deserialize)]
pub struct Position {
    board: Vec<String>,
    #[serde(default)]
    queue: Vec<String>,
    #[serde(default)]
    score: u64,
    #[serde(default)]
    round: u64,
    #[serde(default)]
    meter: u64,
    #[serde(default)]
    skills_used: u32,
    #[serde(default)]
    freeze: u64,
    #[serde(default)]
    granted: u8,
    moves: Option<u32>,
}

/// A written position that is known to be possible.
pub struct Checked {
    pub board: Board,
    pub queue: Vec<Board>,
    pub score: u64,
    pub round: u64,
    pub meter: Meter,
    pub freeze: u64,
    pub moves: Option<u32>,
}

impl Position {
    pub fn check(self) -> Result<Checked, String> {
        let Self { score, round, freeze, .. } = self;
        within_limit([("score", score), ("round", round), ("freeze", freeze)])?;
        let queue = self.queue.iter().map(|text| read_coming_row(text)).collect::<Result<_, _>>()?;
        let meter = Meter::written(self.meter, self.skills_used, self.granted)?;
        Ok(Checked { board: read_board(&self.board)?, queue, score, round, meter, freeze, moves: self.moves })
    }
}

pub fn read_board(rows: &[impl AsRef<str>]) -> Result<Board, String> {
    if rows.len() > usize::from(HEIGHT) {
        return Err(format!("the board has {} rows, and at most {HEIGHT} fit", rows.len()));
    }
    let mut board = Board::default();
    for (y, text) in (0..).zip(rows.iter().rev()) {
        read_row(text.as_ref(), y, &mut board)?;
    }
    if board.animals.is_empty() {
        Err("the board is empty".into())
    } else if board.full_rows() != 0 {
        Err("the board has a full row".into())
    } else if board.fall() {
        Err("the board is not at rest: an animal can fall".into())
    } else {
        Ok(board)
    }
}

fn read_coming_row(text: &str) -> Result<Board, String> {
    let mut row = Board::default();
    read_row(text, 0, &mut row)?;
    if row.animals.is_empty() || row.full_rows() != 0 {
        return Err(format!("the queue's row {} must fill 1 to {} cells", quoted(text), WIDTH - 1));
    }
    Ok(row)
}

fn read_row(text: &str, y: u8, board: &mut Board) -> Result<(), String> {
    if text.chars().count() != usize::from(WIDTH) {
        return Err(format!("the row {} is not {WIDTH} cells wide", quoted(text)));
    }
    for (x, letter) in (0..).zip(text.chars()).filter(|(_, letter)| *letter != '.') {
        let kind = Kind::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase());
        let kind = kind.ok_or_else(|| format!("{letter:?} in the row {} is no animal", quoted(text)))?;
        match board.animals.last_mut() {
            _ if letter.is_ascii_uppercase() => board.add(kind, x, y, 1),
            Some(last) if (last.kind, last.end(), last.y) == (kind, x, y) => last.length += 1,
            _ => return Err(format!("{letter:?} in the row {} continues no {}", quoted(text), kind.name())),
        }
    }
    Ok(())
}

/// The rows in use, top first.
pub fn write_board(board: &Board) -> Vec<String> {
    let cell = |x: u8, y: u8| match board.at(x.into(), y.into()) {
        Some(animal) if animal.x == x => animal.kind.letter(),
        Some(animal) => animal.kind.letter().to_ascii_lowercase(),
        None => '.',
    };
    (0..board.height()).rev().map(|y| (0..WIDTH).map(|x| cell(x, y)).collect()).collect()
}
