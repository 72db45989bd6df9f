//! A player that errs as people do. It overlooks moves, often forgets the row that is about to rise, judges a board
//! roughly, follows only a few lines, and now and then slips. It sees nothing that is not on show.

use clearing::internal::bots::herd::{Pen, Start};
use clearing::internal::rules::herd::{Herd, Kind, Move, WIDTH};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Events, Rules, Status};

/// Each happens once in this many.
const OVERLOOKS_A_MOVE: u32 = 4;
const FORGETS_THE_NEXT_ROW: u32 = 3;
const SLIPS: u32 = 20;
/// Where nothing is hidden it looks this many moves ahead, along this many lines from each board.
const DEPTH: usize = 3;
const LINES: usize = 4;
/// How far its judgement of a board can be out. A cleared row is worth about 100.
const DOUBT: u32 = 30;
const WON: i64 = 100_000;
/// It gives up a level that has no limit after this many moves.
const PATIENCE: usize = 200;

/// Plays to the end. `seed` decides its errors, and not the rows.
pub fn play(mut herd: Herd, seed: u64) -> Herd {
    let mut random = Random::new(seed);
    while herd.status() == Status::Playing && herd.turns() < PATIENCE {
        let depth = if herd.is_puzzle() { DEPTH } else { 1 };
        let noticed = think(&herd, depth, &mut random);
        let place = if random.below(SLIPS) == 0 { random.below(noticed.len().max(1) as u32) } else { 0 };
        if let Some((chosen, _)) = noticed.get(place as usize) {
            herd = after(herd, chosen);
        }
    }
    herd
}

fn after(mut herd: Herd, chosen: &Move) -> Herd {
    herd.play(chosen, &mut Events::ignored()).expect("a bot lists only legal moves");
    herd
}

/// The moves that it notices with what it makes of them, the best first.
fn think(herd: &Herd, depth: usize, random: &mut Random) -> Vec<(Move, i64)> {
    let mut start = Start::of(herd);
    if random.below(FORGETS_THE_NEXT_ROW) == 0 {
        start.pen.freeze += 1;
    }
    let mut noticed = Vec::new();
    for chosen in start.moves(herd) {
        if random.below(OVERLOOKS_A_MOVE) > 0 {
            let value = judge(&start.after(herd, &chosen)) - reluctance(herd, &chosen);
            noticed.push((chosen, value + i64::from(random.below(DOUBT))));
        }
    }
    noticed.sort_by_key(|(_, value)| -value);
    if depth > 1 {
        // One line is followed out of curiosity.
        if noticed.len() > LINES {
            let curious = LINES - 1 + random.below((noticed.len() - LINES + 1) as u32) as usize;
            noticed.swap(LINES - 1, curious);
        }
        noticed.truncate(LINES);
        for (chosen, value) in &mut noticed {
            let next = after(herd.clone(), chosen);
            if next.status() == Status::Playing {
                // Of two lines that end alike, the shorter is better.
                *value = think(&next, depth - 1, random).first().map_or(*value, |(_, best)| best - i64::from(DOUBT));
            }
        }
        noticed.sort_by_key(|(_, value)| -value);
    }
    noticed
}

/// People keep a skill until it does a lot, or until they are in trouble.
fn reluctance(herd: &Herd, chosen: &Move) -> i64 {
    match chosen {
        Move::Slide { .. } => 0,
        Move::Skill(_) if herd.is_puzzle() => 10,
        Move::Skill(_) => 50 * i64::from(herd.state().rows_free().min(5)),
    }
}

/// Few animals, low down, in rows that are nearly full, and little left to do.
fn judge(pen: &Pen) -> i64 {
    let height = pen.height();
    if pen.are_goals_met() || (pen.goals.is_none() && height == 0) {
        return WON;
    } else if pen.has_overflowed {
        return -WON;
    }
    let mut value = -30 * height as i64;
    let mut all_cells = 0;
    for (y, row) in (0..).zip(&pen.rows[..height]) {
        let cells = row.cells().count_ones();
        all_cells += cells;
        value +=
            i64::from(cells * cells / 2) - i64::from(2 * y * cells + 50 * row.cells_of(Kind::Buffalo).count_ones());
    }
    // In a puzzle only whole rows count, so a skill that adds cells can cost nothing.
    value -= 14 * i64::from(if pen.goals.is_none() { all_cells.next_multiple_of(WIDTH.into()) } else { all_cells });
    for (kind, left) in pen.goals.iter().flat_map(|goals| goals.animals()) {
        value -= 120 * i64::from(left);
        // It likes to see what is wanted in the pen, low down and in a row that is nearly full.
        let mut to_find = u32::from(left);
        for (y, row) in (0..).zip(&pen.rows[..height]) {
            let found = row.count(kind).min(to_find);
            value += i64::from(found) * (30 + 6 * i64::from(row.cells().count_ones()) - 8 * y);
            to_find -= found;
        }
    }
    value
}
