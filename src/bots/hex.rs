//! Hex's bots. They know the three pieces in the tray and the odds of the rest.

use super::puzzle::{Breadth, hashed};
use super::{Bot, Reason, Solver, Turn, Verdict, alone, best};
use crate::rules::hex::{Cells, Hex, Hexagon, ModeId, Move, piece};
use crate::rules::{Rules, Step};

const NO_ROOM: i64 = -40_000;

#[derive(Default)]
pub struct HexBot;

impl Bot for HexBot {
    type Rules = Hex;

    const VALUES_A_SLICE: usize = 6;

    fn greedy(hex: &Hex) -> Turn<Self> {
        alone(best(hex.legal_moves(), |chosen| points(hex, covered(hex, chosen))))
    }

    fn value(hex: &Hex, turn: &[Step<Move>]) -> i64 {
        let Some(chosen) = Step::first_move(turn) else { return NO_ROOM };
        let filled = covered(hex, chosen);
        points(hex, filled) / 2 + outlook(hex, chosen.slot as usize, settled(hex.state.hexagon, filled))
    }

    fn reason(hex: &Hex, turn: &[Step<Move>]) -> Reason {
        let (chosen, hexagon) = (Step::first_move(turn), hex.state.hexagon);
        let filled = chosen.map_or(hex.state.filled, |chosen| covered(hex, chosen));
        let mut others = hex.state.pieces().filter(|(slot, _)| chosen.is_none_or(|chosen| chosen.slot != *slot as i32));
        let completes = |piece: &piece::Piece| {
            piece.fitting(filled).any(|placement| hexagon.cleared(filled | placement.cells) != 0)
        };
        match hexagon.full_lines(filled).count() as u64 {
            lines @ 1.. => Reason("why-lines", lines),
            0 if others.clone().any(|(_, piece)| completes(piece)) => Reason("why-sets-up", 0),
            0 if others.all(|(_, piece)| piece.fits(filled)) => Reason("why-room", 0),
            0 => Reason(
                "why-odds",
                piece::odds(hexagon)
                    .filter(|(piece, _)| piece.fits(filled))
                    .map(|(_, odds)| u64::from(odds))
                    .sum::<u64>()
                    / 10,
            ),
        }
    }

    fn solver(hex: &Hex) -> Option<Box<dyn Solver<Move>>> {
        (hex.mode_id == ModeId::Puzzle).then(|| Breadth::<Self>::boxed(hex, fingerprint, 2000, Verdict::Hopeless))
    }
}

pub fn fingerprint(hex: &Hex) -> u64 {
    let tray = hex.state.pieces().map(|(_, piece)| hashed(&piece.offsets));
    tray.fold(hashed((hex.state.filled, hex.supply().len())), u64::wrapping_add)
}

/// The board with the piece down, before anything clears.
fn covered(hex: &Hex, chosen: &Move) -> Cells {
    hex.state.filled | hex.state.covered_by(*chosen).map_or(0, |(_, cells)| cells)
}

fn points(hex: &Hex, filled: Cells) -> i64 {
    hex.points_for(hex.state.hexagon.full_lines(filled)).0 as i64
}

fn settled(hexagon: &Hexagon, filled: Cells) -> Cells {
    filled & !hexagon.cleared(filled)
}

/// The board as it is, and the best that either of the other two pieces could make of it.
fn outlook(hex: &Hex, spent: usize, filled: Cells) -> i64 {
    let (hexagon, others) = (hex.state.hexagon, hex.state.pieces().filter(|(slot, _)| *slot != spent));
    let follow_ups = others.clone().flat_map(|(slot, piece)| {
        let last = others.clone().find(|(other, _)| *other != slot);
        piece.fitting(filled).map(move |placement| {
            let then = settled(hexagon, filled | placement.cells);
            health(hexagon, then) - if last.is_some_and(|(_, last)| !last.fits(then)) { 4000 } else { 0 }
        })
    });
    health(hexagon, filled) / 4 + follow_ups.max().unwrap_or(NO_ROOM)
}

/// Room for the pieces that may come, few cells taken, and those in lines that are nearly full.
fn health(hexagon: &'static Hexagon, filled: Cells) -> i64 {
    const BY_PLACES: [i64; 4] = [0, 5, 7, 8];
    let room =
        piece::odds(hexagon).map(|(piece, odds)| i64::from(odds) * BY_PLACES[piece.fitting(filled).take(3).count()]);
    let fullness =
        hexagon.lines.iter().map(|line| i64::from(90 * (line & filled).count_ones().pow(2) / line.count_ones()));
    room.sum::<i64>() + fullness.sum::<i64>() - 400 * i64::from(filled.count_ones())
}
