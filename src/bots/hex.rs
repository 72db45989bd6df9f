//! Hex's bots. They know the three pieces in the tray and the odds of the rest.

use super::{Bot, Strength, best};
use crate::rules::hex::{Cells, Hex, Hexagon, Move, piece};
use crate::rules::{Rules, Step};

const NO_ROOM: i64 = -40_000;

#[derive(Default)]
pub struct HexBot;

impl Bot for HexBot {
    type Rules = Hex;

    fn turn(&mut self, hex: &Hex, strength: Strength) -> Vec<Step<Move>> {
        let value = |chosen: &Move| {
            let filled = hex.table.filled | hex.table.covered_by(*chosen).map_or(0, |(_, cells)| cells);
            let (points, _) = hex.points_for(hex.table.hexagon.full_lines(filled));
            match strength {
                Strength::Weak => points as i64,
                Strength::Strong => {
                    points as i64 / 2 + outlook(hex, chosen.slot as usize, settled(hex.table.hexagon, filled))
                }
            }
        };
        best(hex.legal_moves(), value).map(Step::Move).into_iter().collect()
    }
}

fn settled(hexagon: &Hexagon, filled: Cells) -> Cells {
    filled & !hexagon.cleared(filled)
}

/// The board as it is, and the best that either of the other two pieces could make of it.
fn outlook(hex: &Hex, spent: usize, filled: Cells) -> i64 {
    let (hexagon, others) = (hex.table.hexagon, hex.table.pieces().filter(|(slot, _)| *slot != spent));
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
