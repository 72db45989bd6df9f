//! Fumen, the notation in which players of Blocks trade positions: `v115@` and then pages, each a field and a piece.

use fumen::{CellColor, Fumen, Page, PieceType, RotationState};
use serde_json::json;
use serde_json::value::to_raw_value;

use super::pasted::unescaped;
use super::record::{ReadError, Record};
use super::session::{AnySession, Session};
use super::stable_hash;
use crate::rules::blocks::{Blocks, COLUMNS, Cell, Event, Piece, Row, Shape, write_row};
use crate::rules::{Events, MAX_NUMBER, Rules};

/// A letter comes first: `v`, or in the addresses of some viewers `m` or `d`.
const MARK: &str = "115@";
const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Text past this many bytes is not searched.
const LONGEST_TEXT: usize = 200_000;
const FIELD_ROWS: i8 = 23;
/// In the order of [`Shape::ALL`].
const KINDS: [PieceType; 7] =
    [PieceType::I, PieceType::J, PieceType::L, PieceType::O, PieceType::S, PieceType::T, PieceType::Z];
const ROTATIONS: [RotationState; 4] =
    [RotationState::North, RotationState::East, RotationState::South, RotationState::West];

pub fn can_write(record: &Record) -> bool {
    record.game == Blocks::NAME
}

/// One page, with the hold and the previews as a quiz.
pub fn write_position(record: Record, turn: usize) -> Result<String, ReadError> {
    let (session, _) = Session::<Blocks>::open(record)?;
    let blocks = if turn < session.turn() { &session.rules_at(turn) } else { session.rules() };
    let quiz = blocks.falling.map(|falling| {
        let letters = |shapes: &[Shape]| shapes.iter().map(|shape| shape.letter()).collect::<String>();
        format!(
            "#Q=[{}]({}){}",
            letters(blocks.hold.as_slice()),
            falling.piece.shape.letter(),
            letters(blocks.coming())
        )
    });
    Ok(Fumen { pages: vec![Page { comment: quiz, ..page_of(blocks) }], guideline: true }.encode())
}

/// A page for each piece, as it locks. A last piece that lies above the notation's field is left out.
pub fn write_game(record: Record) -> Result<String, ReadError> {
    let (session, _) = Session::<Blocks>::open(record)?;
    let (mut blocks, mut pages, mut events) = (session.rules_at(0), Vec::new(), Vec::new());
    for turn in 0..session.turn() {
        let page = page_of(&blocks);
        for step in session.steps_after(turn) {
            _ = blocks.step(step, &mut Events::collected_in(&mut events));
        }
        let locked =
            events.drain(..).find_map(|event| if let Event::Locked(lock) = event { Some(lock.piece) } else { None });
        pages.extend(locked.filter(is_in_field).map(|piece| Page { piece: Some(written_piece(piece)), ..page }));
    }
    if pages.is_empty() {
        pages.push(page_of(&blocks));
    }
    Ok(Fumen { pages, guideline: true }.encode())
}

fn page_of(blocks: &Blocks) -> Page {
    let color = |cell: Option<Cell>| match cell {
        None => CellColor::Empty,
        Some(Cell::Garbage) => CellColor::Grey,
        Some(Cell::Locked(shape)) => KINDS[shape as usize].into(),
    };
    Page { field: std::array::from_fn(|y| blocks.rows[y].map(color)), ..Page::default() }
}

fn written_piece(piece: Piece) -> fumen::Piece {
    let [x, y] = piece.centre();
    fumen::Piece { kind: KINDS[piece.shape as usize], rotation: ROTATIONS[piece.state], x: x as u32, y: y as u32 }
}

fn is_in_field(piece: &Piece) -> bool {
    piece.cells().iter().all(|[x, y]| (0..COLUMNS as i8).contains(x) && (0..FIELD_ROWS).contains(y))
}

pub fn is_in(text: &[u8]) -> bool {
    after_mark(text).is_some()
}

fn after_mark(text: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(&unescaped(&text[..text.len().min(LONGEST_TEXT)])).into_owned();
    let (start, _) = text.match_indices(MARK).find(|(at, _)| text[..*at].ends_with(['v', 'm', 'd', 'D']))?;
    Some(text[start + MARK.len()..].into())
}

/// A game of zen from the first page's field. Its first pieces are those of a quiz, or else of the pages in order.
pub fn read(text: &[u8]) -> Result<Record, ReadError> {
    let rest = after_mark(text).ok_or(ReadError::Foreign)?;
    let is_code = |character: char| character == '?' || DIGITS.contains(character);
    let code = &rest[..rest.find(|character| !is_code(character) && !"\r\n".contains(character)).unwrap_or(rest.len())];
    // A line break is either where a long code was wrapped, or its end.
    let mut readings =
        [code, code.lines().next().unwrap_or_default()].into_iter().filter(|_| text.len() <= LONGEST_TEXT);
    let pages =
        readings.find_map(|code| decode(&code.replace(['?', '\r', '\n'], ""))).ok_or(ReadError::DamagedFumen)?;

    let rows = pages[0].field.iter().map(|row| row.map(cell_of)).filter(|row: &Row| row.contains(&None));
    let mut board: Vec<_> = rows.map(|row| write_row(&row)).collect();
    board.truncate(board.iter().rposition(|row| row.contains(|cell| cell != '.')).map_or(0, |top| top + 1));
    board.reverse();
    let pieces = pages.iter().filter_map(|page| page.piece).map(|piece| shape_of(piece.kind).letter());
    let (hold, queue) = pages[0].comment.as_deref().and_then(read_quiz).unwrap_or_else(|| (None, pieces.collect()));
    let position = json!({"board": board, "queue": queue, "hold": hold});
    let seed = stable_hash(position.to_string().as_bytes()) & MAX_NUMBER;
    Ok(Record { position: Some(to_raw_value(&position)?), ..Record::dealt(Blocks::NAME, Some("zen"), seed) })
}

/// The hold and the queue of `#Q=[HOLD](FALLING)PREVIEWS`.
fn read_quiz(comment: &str) -> Option<(Option<char>, String)> {
    let (hold, rest) = comment.strip_prefix("#Q=[")?.split_once("](")?;
    let is_letter = |letter: &char| Shape::of_letter(*letter).is_some();
    let queue = rest.to_ascii_uppercase().replacen(')', "", 1).chars().take_while(is_letter).collect();
    Some((hold.to_ascii_uppercase().chars().find(is_letter), queue))
}

fn shape_of(kind: PieceType) -> Shape {
    Shape::ALL[KINDS.iter().position(|known| *known == kind).unwrap_or(0)]
}

fn cell_of(color: CellColor) -> Option<Cell> {
    let kind = KINDS.into_iter().find(|kind| CellColor::from(*kind) == color);
    (color != CellColor::Empty).then(|| kind.map_or(Cell::Garbage, |kind| Cell::Locked(shape_of(kind))))
}

/// There is at least one page.
fn decode(code: &str) -> Option<Vec<Page>> {
    let pages_of = |code: &str| Fumen::decode(&format!("v{MARK}{code}")).ok().map(|fumen| fumen.pages);
    // The crate panics when it locks a piece that is off the field, so each is first read on a page by itself.
    for action in actions(code)? {
        // A page that has a comment needs one, if only an empty one.
        let alone = pages_of(&format!("vhA{action}")).or_else(|| pages_of(&format!("vhA{action}AA")))?;
        if let Some(fumen::Piece { kind, rotation, x, y }) = alone.first()?.piece {
            let state = ROTATIONS.iter().position(|known| *known == rotation)?;
            Some(Piece::centred(shape_of(kind), state, [x.try_into().ok()?, y.try_into().ok()?]))
                .filter(is_in_field)?;
        }
    }
    pages_of(code).filter(|pages| !pages.is_empty())
}

/// The three digits of each page that give its piece.
fn actions(mut code: &str) -> Option<Vec<&str>> {
    const CELLS: usize = 240;
    /// A run of cells says how their colours differ from the page before, plus this.
    const NO_CHANGE: usize = 8;
    const HAS_COMMENT: usize = 8 * 32 * CELLS;
    fn take<'a>(code: &mut &'a str, count: usize) -> Option<(&'a str, usize)> {
        let digits;
        (digits, *code) = code.split_at_checked(count)?;
        Some((digits, digits.chars().rev().try_fold(0, |number, digit| Some(64 * number + DIGITS.find(digit)?))?))
    }
    let (mut actions, mut unchanged_pages) = (Vec::new(), 0);
    while !code.is_empty() {
        let mut cells = if unchanged_pages > 0 { CELLS } else { 0 };
        unchanged_pages -= usize::from(unchanged_pages > 0);
        let mut is_unchanged = cells == 0;
        while cells < CELLS {
            let (_, run) = take(&mut code, 2)?;
            is_unchanged &= run / CELLS == NO_CHANGE;
            cells += run % CELLS + 1;
        }
        if is_unchanged {
            unchanged_pages = take(&mut code, 1)?.1;
        }
        let (action, number) = take(&mut code, 3)?;
        actions.push(action);
        if number / HAS_COMMENT % 2 == 1 {
            let (_, length) = take(&mut code, 2)?;
            code = code.get(5 * length.div_ceil(4)..)?;
        }
    }
    Some(actions)
}
