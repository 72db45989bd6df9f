//! Boards and positions as records write them.

use std::sync::Arc;

use serde::Deserialize;

use super::board::{Cells, Hexagon, RADII};
use super::piece::Piece;
use super::{MOST_CELLS, SLOTS, State};
use crate::rules::{quoted, within_limit};

const FARTHEST_OFFSET: u32 = 1_000_000;

pub type Queue = Arc<[Arc<Piece>]>;
type Offsets = Vec<[i32; 2]>;

/// Those of [`Position`].
pub const KEYS: &[&str] = &["position.board", "position.tray", "position.queue", "position.score"];

#[derive(Deserialize)]
pub struct Position {
    board: Vec<String>,
    #[serde(default)]
    tray: Vec<Offsets>,
    #[serde(default)]
    queue: Vec<Offsets>,
    #[serde(default)]
    score: u64,
}

impl Position {
    /// Returns the state and the queue. Only where the supply is fixed may the tray be short.
    pub fn check(self, fixed_supply: bool) -> Result<(State, Queue), String> {
        within_limit([("score", self.score)])?;
        let (hexagon, filled) = read_board(&self.board)?;
        if self.tray.len() > SLOTS || self.tray.len() < SLOTS && !fixed_supply {
            return Err(format!("the tray holds {SLOTS} pieces, not {}", self.tray.len()));
        }
        let read = |pieces: Vec<Offsets>| {
            pieces.into_iter().map(|offsets| read_piece(offsets, hexagon)).collect::<Result<Vec<_>, _>>()
        };
        let mut pieces = read(self.tray)?.into_iter();
        let tray = std::array::from_fn(|_| pieces.next());
        Ok((State { filled, tray, score: self.score, ..State::empty(hexagon) }, read(self.queue)?.into()))
    }
}

fn read_piece(offsets: Offsets, hexagon: &'static Hexagon) -> Result<Arc<Piece>, String> {
    if !(1..=MOST_CELLS).contains(&offsets.len()) {
        Err(format!("a piece has 1 to {MOST_CELLS} cells, not {}", offsets.len()))
    } else if offsets.iter().flatten().any(|number| number.unsigned_abs() > FARTHEST_OFFSET) {
        Err(format!("a piece has an offset over the limit of {FARTHEST_OFFSET}"))
    } else if let Some((_, twice)) =
        offsets.iter().enumerate().find(|(index, offset)| offsets[..*index].contains(offset))
    {
        Err(format!("a piece has the offset {twice:?} twice"))
    } else {
        Ok(Piece::new(offsets, hexagon))
    }
}

fn read_board(rows: &[String]) -> Result<(&'static Hexagon, Cells), String> {
    let hexagon = i32::try_from(rows.len() / 2).ok().and_then(Hexagon::of_radius).filter(|_| rows.len() % 2 == 1);
    let [fewest, most] = [RADII.start(), RADII.end()].map(|radius| 2 * radius + 1);
    let hexagon =
        hexagon.ok_or(format!("the board has {} rows, and needs an odd number from {fewest} to {most}", rows.len()))?;
    for (row, empty) in rows.iter().zip(write_board(hexagon, 0)) {
        if row.len() != empty.len() || row.contains(|cell| !matches!(cell, '#' | '.')) {
            return Err(format!("the row {} must be {} cells, each # or .", quoted(row), empty.len()));
        }
    }
    let filled = rows.concat().bytes().enumerate().map(|(index, cell)| Cells::from(cell == b'#') << index).sum();
    if hexagon.cleared(filled) == 0 { Ok((hexagon, filled)) } else { Err("the board has a full line".into()) }
}

pub fn write_board(hexagon: &Hexagon, filled: Cells) -> Vec<String> {
    let mut cells = (0..).map(|index| if filled >> index & 1 == 1 { '#' } else { '.' });
    hexagon
        .spots
        .chunk_by(|first, second| first[1] == second[1])
        .map(|row| cells.by_ref().take(row.len()).collect())
        .collect()
}
