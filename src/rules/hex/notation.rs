//! Boards and positions as records write them.

use std::sync::Arc;

use serde::Deserialize;

use super::board::{Cells, Hexagon, RADII};
use super::ground::{Ground, Marks, SHORTEST_LINE};
use super::piece::Piece;
use super::stage::Stage;
use super::{MOST_CELLS, SLOTS, State};
use crate::rules::{quoted, within_limit};

const FARTHEST_OFFSET: u32 = 1_000_000;
/// Honey in an empty cell and in a filled one, whole and cracked wax, a bee, a thorn and a gap.
const STAGE_MARKS: &str = "hHWwbx-";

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
    /// Returns the state and the queue. Only where the supply is fixed may the tray be short, and only a `stage` may
    /// have marks.
    pub fn check(self, fixed_supply: bool, stage: Option<&Stage>) -> Result<(State, Queue), String> {
        within_limit([("score", self.score)])?;
        let state = read_board(&self.board, stage)?;
        let hexagon = state.hexagon;
        if self.tray.len() > SLOTS || self.tray.len() < SLOTS && !fixed_supply {
            return Err(format!("the tray holds {SLOTS} pieces, not {}", self.tray.len()));
        }
        let read = |pieces: Vec<Offsets>| {
            pieces.into_iter().map(|offsets| read_piece(offsets, hexagon)).collect::<Result<Vec<_>, _>>()
        };
        let mut pieces = read(self.tray)?.into_iter();
        let tray = std::array::from_fn(|_| pieces.next());
        Ok((State { tray, score: self.score, ..state }, read(self.queue)?.into()))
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

fn read_hexagon(rows: &[String], allows_marks: bool) -> Result<&'static Hexagon, String> {
    let hexagon = i32::try_from(rows.len() / 2).ok().and_then(Hexagon::of_radius).filter(|_| rows.len() % 2 == 1);
    let [fewest, most] = [RADII.start(), RADII.end()].map(|radius| 2 * radius + 1);
    let hexagon =
        hexagon.ok_or(format!("the board has {} rows, and needs an odd number from {fewest} to {most}", rows.len()))?;
    for (row, spots) in rows.iter().zip(hexagon.spots.chunk_by(|first, second| first[1] == second[1])) {
        if row.len() != spots.len() || row.contains(|cell| !matches!(cell, '#' | '.') && !STAGE_MARKS.contains(cell)) {
            let marks = if allows_marks { "one of . # h H W w b x -" } else { "# or ." };
            return Err(format!("the row {} must be {} cells, each {marks}", quoted(row), spots.len()));
        }
        if let Some(mark) = row.chars().find(|mark| !allows_marks && STAGE_MARKS.contains(*mark)) {
            return Err(format!(r#"the row {} has {mark}, which needs "version": 2 and the mode puzzle"#, quoted(row)));
        }
    }
    Ok(hexagon)
}

fn read_board(rows: &[String], stage: Option<&Stage>) -> Result<State, String> {
    let hexagon = read_hexagon(rows, stage.is_some())?;
    let text = rows.concat();
    let marked = |marks: &str| -> Cells {
        text.chars().enumerate().map(|(index, mark)| Cells::from(marks.contains(mark)) << index).sum()
    };
    let (filled, gaps) = (marked("#HWwbx-"), marked("-"));
    let marks = Marks { honey: marked("hH"), wax: marked("Ww"), whole_wax: marked("W"), bees: marked("b"), queen: 0 };
    let plain = Stage::default();
    let stage = stage.unwrap_or(&plain);
    let ground = Ground::new(hexagon, gaps, marked("x"), stage.walk(hexagon, gaps)?);

    let in_lines = ground.lines.iter().fold(0, |all, line| all | line);
    if let Some((_, [q, r])) = hexagon.each(!(in_lines | gaps)).next() {
        return Err(format!("the cell [{q}, {r}] is in no line of {SHORTEST_LINE} cells or more"));
    } else if in_lines == 0 {
        return Err("the board is all gaps".into());
    } else if ground.full_lines(filled).next().is_some() {
        return Err("the board has a full line".into());
    } else if let Some((_, [q, r])) = hexagon.each(ground.sweep(filled, &marks).freed).next() {
        return Err(format!("the bee at [{q}, {r}] has no empty cell beside it"));
    }
    Ok(State { filled, marks, goals: stage.goals(&marks)?, ..State::empty(ground) })
}

pub fn write_board(state: &State) -> Vec<String> {
    let State { ground, marks, filled, .. } = state;
    let layers = [
        (ground.gaps, '-'),
        (ground.thorns, 'x'),
        (marks.bees, 'b'),
        (marks.whole_wax, 'W'),
        (marks.wax, 'w'),
        (marks.honey & filled, 'H'),
        (marks.honey, 'h'),
        (*filled, '#'),
    ];
    let mark_of = |index: usize| layers.iter().find(|(cells, _)| cells >> index & 1 == 1).map_or('.', |layer| layer.1);
    let mut cells = (0..).map(mark_of);
    let rows = state.hexagon.spots.chunk_by(|first, second| first[1] == second[1]);
    rows.map(|row| cells.by_ref().take(row.len()).collect()).collect()
}
