//! Blocks' rated puzzles: pieces are lifted out of a few full rows, and must be put back to empty the well.

use serde_json::json;

use super::{BlocksBot, moves_to};
use crate::bots::puzzle_maker::{Draft, Recipe, any_of, start_of};
use crate::rules::blocks::{COLUMNS, Piece, Shape, Well};
use crate::rules::random::Random;

pub const RECIPE: Recipe<BlocksBot> = Recipe { draft, most_turns: 8, points_a_doubling: 60, limit: None };

/// Of this many pieces, one may be lifted out from under something, and so must be tucked or spun back in.
const PIECES_A_TUCK: u32 = 3;

fn draft(turns: usize, random: &mut Random) -> Option<Draft<BlocksBot>> {
    let height = (2 + turns as u32 / 4 + random.below(2)) as i8;
    let full = Well([(1 << height) - 1; COLUMNS]);
    let mut well = full;
    let mut places: Vec<Piece> = Vec::new();
    for _ in 0..turns {
        let may_be_covered = turns > 3 && random.below(PIECES_A_TUCK) == 0;
        let shape = any_of(Shape::ALL, random)?;
        let can_go = |piece: &Piece| can_be_lifted(*piece, &well, may_be_covered);
        // Those that touch a gap are likelier, so that the gaps make one hollow and not several shaped like pieces.
        let touches = |piece: &Piece| places.iter().any(|other| are_side_by_side(*piece, *other));
        let lifted = any_of(everywhere(shape, height).filter(can_go).filter(touches), random)
            .or_else(|| any_of(everywhere(shape, height).filter(can_go), random))?;
        well = without(&well, lifted);
        places.insert(0, lifted);
    }
    let has_empty_row = (0..height).any(|y| well.0.iter().all(|column| column >> y & 1 == 0));
    if well.full_rows() != 0 || has_empty_row {
        return None;
    }
    let row = |y| String::from_iter(well.0.map(|column| if column >> y & 1 == 1 { 'G' } else { '.' }));
    let queue = String::from_iter(places.iter().map(|piece| piece.shape.letter()));
    let position =
        json!({"board": Vec::from_iter((0..height).rev().map(row)), "queue": queue, "previews": turns.max(5)});
    let win = moves_to(&start_of(&position)?, &as_rows_clear(well, &places))?;
    Some(Draft { position, win })
}

fn everywhere(shape: Shape, height: i8) -> impl Iterator<Item = Piece> {
    let corners = (0..COLUMNS as i8).flat_map(move |x| (0..height).map(move |y| (x, y)));
    corners.flat_map(move |(x, y)| (0..shape.distinct_states()).map(move |state| Piece { shape, state, x, y }))
}

fn without(well: &Well, piece: Piece) -> Well {
    let mut rest = *well;
    piece.cells().into_iter().for_each(|[x, y]| rest.0[x as usize] &= !(1 << y));
    rest
}

fn can_be_lifted(piece: Piece, well: &Well, may_be_covered: bool) -> bool {
    let cells = piece.cells();
    if !cells.iter().all(|&[x, y]| x < COLUMNS as i8 && well.is_solid([x, y])) {
        return false;
    }
    let rest = without(well, piece);
    let covered = cells.iter().filter(|&&[x, y]| rest.0[x as usize] >> y != 0).count();
    covered <= usize::from(may_be_covered) && !rest.fits(piece.moved(0, -1))
}

fn are_side_by_side(first: Piece, second: Piece) -> bool {
    first.cells().iter().any(|[x, y]| second.cells().iter().any(|[u, v]| x.abs_diff(*u) + y.abs_diff(*v) == 1))
}

/// The same places, each lowered by the rows under it that have cleared by its turn.
fn as_rows_clear(mut well: Well, places: &[Piece]) -> Vec<Piece> {
    let lowered = |piece: &Piece| {
        let cleared_below = (well.full_rows() & ((1 << piece.y) - 1)).count_ones();
        piece.cells().into_iter().for_each(|[x, y]| well.0[x as usize] |= 1 << y);
        piece.moved(0, -(cleared_below as i8))
    };
    places.iter().map(lowered).collect()
}
