//! Finds a short script that ends as a turn did, and that some pace makes last as long. Only writing uses it.

use std::collections::HashSet;

use super::script::{MOST_ROCKS, Pace, ROCKINGS, Script, Stroke};
use super::turns::Turn;
use crate::rules::Rules;
use crate::rules::blocks::{LOCK_MS, Move, Piece, Well};

/// No pause can be longer than the slowest fall.
pub const SLOWEST: Pace = Pace { milliseconds: 1000, longer: 0 };
/// Most pieces need only a turn and a shift, so that is tried from every opening before anything longer.
const STROKE_LIMITS: [usize; 2] = [2, 8];
/// These bound the work for a turn that has no script.
const MOST_PATHS: usize = 6000;
const MOST_TRIES: usize = 120;
const MOST_DELAYS: u64 = 15;

#[derive(Clone)]
struct Path {
    strokes: Vec<Stroke>,
    piece: Piece,
    lowest: i8,
    /// Rows gone down by gravity or soft drop.
    rows: i32,
    /// Keys pressed on the ground, each of which puts off the lock.
    delays: u64,
}

pub fn script_for(turn: &Turn) -> Option<Script> {
    let openings = openings(turn)?;
    let mut tries = STROKE_LIMITS.iter().flat_map(|limit| openings.iter().map(move |opening| (opening, *limit)));
    let script = tries.find_map(|(opening, limit)| search(turn, opening, limit))?;
    Some(with_least_rocking(turn, script))
}

/// The ways to have the piece that was locked in play.
fn openings(turn: &Turn) -> Option<Vec<Path>> {
    let game = &turn.before;
    let first = game.falling?.piece;
    let opening = |piece: Piece, strokes, rows| Path { strokes, piece, lowest: piece.y, rows, delays: 0 };
    let Some(rows) = turn.handling.rows_before_hold else { return Some(vec![opening(first, Vec::new(), 0)]) };

    let second = game.well.enter(turn.locked.shape)?;
    let hold = Stroke::Press(Move::Hold);
    let mut openings = vec![opening(second, vec![hold], 0)];
    let room = rows_to_fall(&game.well, first);
    let rows = rows.min(room);
    if let Some(descent) = descent(rows, room) {
        openings.push(opening(second, vec![descent, hold], rows));
    }
    Some(openings)
}

/// Breadth first, so that the fewest strokes are found.
fn search(turn: &Turn, opening: &Path, most_strokes: usize) -> Option<Script> {
    let delays_needed = (turn.milliseconds() / u64::from(LOCK_MS - 1)).min(MOST_DELAYS);
    let mut seen = HashSet::new();
    let mut tries = 0;
    let mut paths = vec![opening.clone()];
    if let Some(script) = finish(turn, opening) {
        return Some(script);
    }
    for _ in 0..most_strokes {
        let mut longer_paths = Vec::new();
        for path in paths.iter().flat_map(|path| continuations(turn, path)) {
            let Piece { state, x, y, .. } = path.piece;
            let is_new = seen.insert((state, x, y, path.lowest, path.delays.min(delays_needed)));
            let last = path.strokes.last().copied();
            // A spin depends on the last turn, and not only on where the piece is.
            let may_spin = matches!(last, Some(Stroke::Press(_))) && path.piece == turn.locked;
            let ends_in_descent = matches!(last, Some(Stroke::Sink(_) | Stroke::Land));
            if (is_new || may_spin) && !ends_in_descent && is_over_target(turn, path.piece) {
                tries += 1;
                if let Some(script) = finish(turn, &path) {
                    return Some(script);
                }
            }
            if tries > MOST_TRIES || seen.len() > MOST_PATHS {
                return None;
            }
            if is_new {
                longer_paths.push(path);
            }
        }
        paths = longer_paths;
    }
    None
}

/// The paths that are one stroke longer, with the commonest strokes first.
fn continuations(turn: &Turn, path: &Path) -> Vec<Path> {
    let well = &turn.before.well;
    let press = |path: &mut Path, chosen: Move| {
        let (moved, _) = chosen.applied(path.piece, well, turn.before.is_modern())?;
        path.delays += u64::from(well.shifted(path.piece, 0, -1).is_none());
        path.piece = moved;
        path.lowest = path.lowest.min(moved.y);
        Some(())
    };
    let place = Path { strokes: Vec::new(), ..*path };
    let mut found = Vec::new();
    let mut add =
        |stroke, moved: &Path| found.push(Path { strokes: [&path.strokes[..], &[stroke]].concat(), ..*moved });

    for chosen in [Move::Clockwise, Move::Anticlockwise, Move::Flip] {
        let mut turned = place.clone();
        if press(&mut turned, chosen).is_some() {
            add(Stroke::Press(chosen), &turned);
        }
    }
    for chosen in [Move::Left, Move::Right] {
        let mut shifted = place.clone();
        while press(&mut shifted, chosen).is_some() {
            add(Stroke::Shift((shifted.piece.x - path.piece.x).into()), &shifted);
        }
    }
    let room = rows_to_fall(well, path.piece);
    if room == 0 && turn.before.mode.timed {
        for (rocking, [there, back]) in ROCKINGS.into_iter().enumerate() {
            let mut rocked = place.clone();
            if press(&mut rocked, there).and_then(|()| press(&mut rocked, back)).is_some() && rocked.piece == path.piece
            {
                add(Stroke::Rock { rocking, times: MOST_ROCKS }, &Path { delays: MOST_DELAYS, ..rocked });
            }
        }
    }
    if !matches!(path.strokes.last(), Some(Stroke::Sink(_))) {
        for rows in (1..=room).rev() {
            let piece = path.piece.moved(0, -rows as i8);
            let sunk = Path { piece, lowest: path.lowest.min(piece.y), rows: path.rows + rows, ..place.clone() };
            add(if rows == room { Stroke::Land } else { Stroke::Sink(rows) }, &sunk);
        }
    }
    found
}

/// Shares the last rows among gravity, soft drop and hard drop, so that the points and the time come right.
fn finish(turn: &Turn, path: &Path) -> Option<Script> {
    if !is_over_target(turn, path.piece) {
        return None;
    }
    let room = i32::from(path.piece.y - turn.locked.y);
    let as_played = turn.handling.rows_dropped.min(room);
    let others = (0..=room).rev().filter(|rows| *rows != as_played);
    [as_played].into_iter().chain(others).find_map(|rows_dropped| {
        let rows = path.rows + room - rows_dropped;
        let rows_fallen = match turn.before.is_modern() {
            true if turn.drop_points < 2 * rows_dropped => return None,
            true => rows - (turn.drop_points - 2 * rows_dropped),
            false => turn.handling.rows_fallen,
        };
        let strokes: Vec<_> = path.strokes.iter().copied().chain(descent(room - rows_dropped, room)).collect();
        let falling = |rows_fallen: i32| {
            let soft_after = (rows_fallen < rows && turn.before.mode.timed).then_some(rows_fallen.max(0));
            Script { strokes: strokes.clone(), soft_after }
        };
        // A soft drop to a row where the piece has been before earns nothing, so one or two more may be needed.
        let earned = turn.played_by(&falling(rows_fallen), Pace::default())?.score();
        let missing = turn.after.score().saturating_sub(earned).min(4) as i32;
        Some(falling(rows_fallen - missing)).filter(|script| fits(turn, script))
    })
}

fn fits(turn: &Turn, script: &Script) -> bool {
    let time_at = |pace| turn.played_by(script, pace).filter(|game| turn.ends_in(game)).map(|game| game.elapsed_ms);
    time_at(Pace::default()).is_some_and(|least| least <= turn.milliseconds())
        && time_at(SLOWEST).is_some_and(|most| most >= turn.milliseconds())
}

fn with_least_rocking(turn: &Turn, script: Script) -> Script {
    let Some(index) = script.strokes.iter().rposition(|stroke| matches!(stroke, Stroke::Rock { .. })) else {
        return script;
    };
    let rocking = |fewer| {
        let mut script = script.clone();
        if let Stroke::Rock { times, .. } = &mut script.strokes[index] {
            *times = fewer;
        }
        script
    };
    (1..MOST_ROCKS).map(rocking).find(|calmer| fits(turn, calmer)).unwrap_or(script)
}

fn is_over_target(turn: &Turn, piece: Piece) -> bool {
    piece.x == turn.locked.x && turn.before.well.landing(piece).canonical() == turn.locked.canonical()
}

fn rows_to_fall(well: &Well, piece: Piece) -> i32 {
    (piece.y - well.landing(piece).y).into()
}

/// The stroke, if any is needed, that goes down `rows` where there is `room` for that many or more.
fn descent(rows: i32, room: i32) -> Option<Stroke> {
    (rows > 0).then_some(if rows == room { Stroke::Land } else { Stroke::Sink(rows) })
}
