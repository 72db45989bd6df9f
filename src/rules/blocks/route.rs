//! The moves that take a piece to a placement.

use super::{COLUMNS, Move, Piece, ROWS, Spin, Well};

/// Sideways and turning first, so that a route steers at the top, as a player would.
const STEERING: [Move; 5] = [Move::Left, Move::Right, Move::Clockwise, Move::Anticlockwise, Move::Down];

/// The fewest moves that lock `start` on `target`'s cells, ending with `drop`; by a spin, if one gets there.
pub fn route(well: &Well, start: Piece, target: Piece, kicks: bool) -> Option<Vec<Move>> {
    let index = |piece: Piece| (piece.state * COLUMNS + piece.x as usize) * ROWS + piece.y as usize;
    let is_target = |piece: Piece| piece.canonical() == target.canonical();
    let spin_possible = well.spin(target, 0).is_some();
    let mut came_from = [None; 4 * COLUMNS * ROWS];
    // How the best route so far ends: its spin, the position before its last turn or the drop, and that turn.
    let mut best: Option<(Option<Spin>, Piece, Option<Move>)> = None;
    let (mut found, mut next) = (vec![start], 0);
    while let Some(&piece) = found.get(next).filter(|_| spin_possible || best.is_none()) {
        next += 1;
        if best.is_none() && piece.x == target.x && is_target(well.landing(piece)) {
            best = Some((None, piece, None));
        }
        for chosen in STEERING {
            let Some((moved, turned_by)) = chosen.applied(piece, well, kicks) else { continue };
            let spin = turned_by.filter(|_| is_target(moved)).and_then(|attempt| well.spin(moved, attempt));
            if spin > best.and_then(|(spin, ..)| spin) {
                best = Some((spin, piece, Some(chosen)));
            }
            if moved != start && came_from[index(moved)].is_none() {
                came_from[index(moved)] = Some((piece, chosen));
                found.push(moved);
            }
        }
    }
    let (_, last, turn) = best?;
    let backwards = std::iter::successors(came_from[index(last)], |(before, _)| came_from[index(*before)]);
    let mut moves: Vec<_> = [Move::Drop].into_iter().chain(turn).chain(backwards.map(|(_, chosen)| chosen)).collect();
    moves.reverse();
    Some(moves)
}
