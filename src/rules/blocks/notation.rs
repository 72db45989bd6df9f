//! Wells and positions as records write them.

use serde::Deserialize;
use serde_json::{Value, json};

use super::piece::Shape;
use super::well::{COLUMNS, ROWS};
use super::{Blocks, Cell, Goal, Row};
use crate::rules::{quoted, within_limit};

/// Those of [`Position`], and the option of `versus`.
pub const KEYS: &[&str] = &[
    "position.board",
    "position.queue",
    "position.hold",
    "position.score",
    "position.lines",
    "position.level",
    "position.spin",
    "options.opponent",
];

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Position {
    board: Vec<String>,
    queue: String,
    hold: Option<char>,
    score: u64,
    lines: u64,
    level: Option<u64>,
    spin: Option<u32>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Options {
    level: Option<u64>,
}

pub struct Checked {
    pub rows: [Row; ROWS],
    pub queue: Vec<Shape>,
    pub hold: Option<Shape>,
    pub score: u64,
    pub lines: u64,
    pub level: u64,
    pub spin: Option<u32>,
}

impl Position {
    pub fn check(self, options: &Options) -> Result<Checked, String> {
        let (score, lines, level) = (self.score, self.lines, self.level.or(options.level).unwrap_or(1));
        within_limit([("score", score), ("lines", lines), ("level", level)])?;
        if level == 0 {
            return Err("level starts at 1".into());
        }
        if self.board.len() > ROWS {
            return Err(format!("the board has {} rows, and at most {ROWS} fit", self.board.len()));
        }
        let mut rows = [[None; COLUMNS]; ROWS];
        for (row, text) in rows.iter_mut().zip(self.board.iter().rev()) {
            *row = read_row(text)?;
        }
        Ok(Checked {
            rows,
            queue: read_queue(&self.queue)?,
            hold: self.hold.map(read_shape).transpose()?,
            score,
            lines,
            level,
            spin: self.spin,
        })
    }
}

pub fn read_shape(letter: char) -> Result<Shape, String> {
    Shape::of_letter(letter).ok_or_else(|| format!("{letter:?} is no piece: they are I, J, L, O, S, T and Z"))
}

pub fn read_queue(letters: &str) -> Result<Vec<Shape>, String> {
    letters.chars().map(read_shape).collect()
}

fn read_row(text: &str) -> Result<Row, String> {
    let read = |letter| match letter {
        '.' => Ok(None),
        'G' => Ok(Some(Cell::Garbage)),
        _ => read_shape(letter).map(|shape| Some(Cell::Locked(shape))),
    };
    let cells = text.chars().take(COLUMNS + 1).map(read).collect::<Result<Vec<_>, _>>()?;
    let row = Row::try_from(cells).map_err(|_| format!("the row {} is not {COLUMNS} cells wide", quoted(text)))?;
    if row.contains(&None) { Ok(row) } else { Err("the board has a full row".into()) }
}

pub fn write_row(row: &Row) -> String {
    let write = |cell: &Option<Cell>| match cell {
        None => '.',
        Some(Cell::Garbage) => 'G',
        Some(Cell::Locked(shape)) => shape.letter(),
    };
    row.iter().map(write).collect()
}

pub fn report(blocks: &Blocks) -> Value {
    let mut active = blocks.falling.map_or_else(Vec::new, |falling| falling.piece.cells().into());
    active.sort_unstable();
    let mut report = json!({
        "board": blocks.rows[..blocks.well.height() as usize].iter().rev().map(write_row).collect::<Vec<_>>(),
        "active": active,
        "hold": blocks.hold.map(Shape::letter),
        "queue": blocks.coming().iter().map(|shape| shape.letter()).collect::<String>(),
        "piece": blocks.falling.map(|falling| falling.piece.shape.letter()),
        "score": blocks.score,
        "lines": blocks.lines,
        "level": blocks.level,
        "pieces": blocks.pieces,
        "time": blocks.elapsed_ms,
    });
    if blocks.mode.has_opponent {
        report["incoming"] = json!(blocks.incoming.rows());
        report["sent"] = json!(blocks.sent);
    }
    if let Some(versus) = &blocks.versus {
        report["rounds"] = json!([versus.wins, versus.losses]);
        report["rival"] = json!({"name": versus.opponent.name()});
        let mut side = self::report(&versus.side);
        for key in ["board", "piece", "hold", "queue", "lines", "pieces", "incoming", "sent"] {
            report["rival"][key] = side[key].take();
        }
    }
    let (goal, left) = match blocks.goal {
        _ if blocks.pieces_left.is_none() => return report,
        Goal::Lines(lines) => ("lines", lines.saturating_sub(blocks.lines)),
        Goal::Dig => ("dig", blocks.garbage_left().into()),
        Goal::Combo(_) => ("combo", blocks.goal.clears_left(blocks.streaks).into()),
        _ => return report,
    };
    report["goals"] = json!({goal: left});
    report
}
