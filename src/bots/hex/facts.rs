//! The ideas of Hex, counted for one turn.

use super::comb::Comb;
use super::room::Neighbours;
use crate::bots::Fact;
use crate::rules::Step;
use crate::rules::hex::{Hex, ModeId, Move, piece};

pub fn of(hex: &Hex, turn: &[Step<Move>]) -> Vec<Fact> {
    let hexagon = hex.state.hexagon;
    let placed =
        Step::first_move(turn).and_then(|chosen| Some((chosen.slot as usize, hex.state.covered_by(*chosen)?.1)));
    let (slot, cells) = placed.unwrap_or_default();
    let comb = Comb::of(hex).after(slot, cells);
    let room = Neighbours::of(hexagon).room(comb.filled);
    let lines = hexagon.full_lines(hex.state.filled | cells);
    let kept = comb.tray.into_iter().flatten();
    let fitting = piece::odds(hexagon).filter(|(piece, _)| piece.fits(comb.filled));
    let nearly_full = hexagon.lines.iter().filter(|line| (*line & room.empty).count_ones() <= 2);
    let is_wide = hex.mode_id == ModeId::Wide;
    vec![
        match is_wide {
            true => Fact::new("hex-points", hex.points_for(lines).0, 1),
            false => Fact::new("hex-lines", lines.count(), 420),
        },
        Fact::new("hex-stranded", kept.clone().filter(|piece| !piece.fits(comb.filled)).count(), -700),
        Fact::new("hex-single", kept.filter(|piece| piece.offsets.len() == 1).count(), 400),
        Fact::new("hex-arcs", room.arcs().iter().map(|places| places.count_ones()).sum::<u32>(), 17),
        Fact::new("hex-odds", fitting.map(|(_, odds)| odds).sum::<u32>() / 10, 22),
        Fact::new("hex-lone", room.cramped()[0].count_ones(), -220),
        Fact::new("hex-near", nearly_full.count(), if is_wide { 170 } else { 100 }),
    ]
}
