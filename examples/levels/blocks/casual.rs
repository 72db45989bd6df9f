//! A bot that errs as people do. It overlooks places, tucks and twists most of all; it plans a few pieces ahead, and
//! judges them roughly; and now and then a piece slips by a column.

use clearing::internal::bots::blocks::{Puzzle, Stage};
use clearing::internal::rules::blocks::{Goal, Piece, Shape, Well};
use clearing::internal::rules::random::Random;

/// The pieces that it plans, and the lines that it keeps in mind.
const FORESIGHT: usize = 3;
const LINES_IN_MIND: usize = 4;
/// The percentages that it notices: of straight drops, of tucks, of twists, and of the chances to hold.
const DROPS: u32 = 90;
const TUCKS: u32 = 60;
const TWISTS: u32 = 40;
const HOLDS: u32 = 80;
/// Its judgement of a stack is out by up to this much: a piece's worth.
const MISJUDGEMENT: u32 = 40;
/// In a thousand pieces.
const SLIPS: u32 = 15;

#[derive(Clone, Copy)]
struct Line {
    first: Option<(Piece, Stage)>,
    end: Stage,
    distance: i32,
}

/// The stage at which it won, if it did.
pub fn play(puzzle: &Puzzle, random: &mut Random) -> Option<Stage> {
    let mut stage = puzzle.start;
    while !stage.is_won {
        // Before it gives up, it looks once more.
        let (piece, next) = think(puzzle, &stage, random).or_else(|| think(puzzle, &stage, random))?;
        stage = if random.below(1000) < SLIPS { slip(puzzle, &stage, piece, random).unwrap_or(next) } else { next };
    }
    Some(stage)
}

fn think(puzzle: &Puzzle, stage: &Stage, random: &mut Random) -> Option<(Piece, Stage)> {
    let mut lines = vec![Line { first: None, end: *stage, distance: 0 }];
    for _ in 0..FORESIGHT {
        let mut longer = Vec::new();
        for line in &lines {
            extend(puzzle, line, &mut longer, random);
        }
        let wins = longer.iter().filter(|line| line.end.is_won);
        if let Some(win) = wins.max_by_key(|line| line.end.points) {
            return win.first;
        }
        if longer.is_empty() {
            break;
        }
        longer.sort_by_cached_key(|line| line.distance);
        longer.truncate(LINES_IN_MIND);
        lines = longer;
    }
    lines[0].first
}

fn extend(puzzle: &Puzzle, line: &Line, longer: &mut Vec<Line>, random: &mut Random) {
    let (thinks_of_hold, mut in_hand) = (random.below(100) < HOLDS, None);
    puzzle.each_placement(&line.end, |piece, end| {
        let takes_hold = *in_hand.get_or_insert(piece.shape) != piece.shape;
        if (thinks_of_hold || !takes_hold)
            && puzzle.may_win(&end)
            && random.below(100) < noticed(puzzle.goal, &line.end.well, piece)
        {
            let distance = puzzle.distance(&end) + random.below(MISJUDGEMENT) as i32;
            longer.push(Line { first: line.first.or(Some((piece, end))), end, distance });
        }
    });
}

fn noticed(goal: Goal, well: &Well, piece: Piece) -> u32 {
    let is_roofed = piece.cells().iter().any(|&[x, y]| well.0[x as usize] >> y != 0);
    let slides_in = well.fits(piece.moved(-1, 0)) || well.fits(piece.moved(1, 0));
    // Someone who is asked for a spin is looking for one.
    let is_asked = matches!(goal, Goal::Spin(_)) && piece.shape == Shape::T;
    match is_roofed {
        false => DROPS,
        true if slides_in || is_asked => TUCKS,
        true => TWISTS,
    }
}

/// The stage after the piece has fallen one column to a side of where it was meant to.
fn slip(puzzle: &Puzzle, stage: &Stage, meant: Piece, random: &mut Random) -> Option<Stage> {
    let x = meant.x + if random.below(2) == 0 { -1 } else { 1 };
    let mut slipped = None;
    puzzle.each_placement(stage, |piece, next| {
        if piece == (Piece { x, y: piece.y, ..meant }) {
            slipped = Some(next);
        }
    });
    slipped
}
