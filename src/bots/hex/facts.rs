//! The ideas of Hex, counted for one turn.

use super::comb::Comb;
use super::room::Neighbours;
use crate::bots::Fact;
use crate::rules::Step;
use crate::rules::hex::{Cells, Goal, Hex, ModeId, Move, piece};

pub fn of(hex: &Hex, turn: &[Step<Move>]) -> Vec<Fact> {
    let hexagon = hex.state.hexagon;
    let placed =
        Step::first_move(turn).and_then(|chosen| Some((chosen.slot as usize, hex.state.covered_by(*chosen)?.1)));
    let (slot, cells) = placed.unwrap_or_default();
    let comb = Comb::of(hex).after(slot, cells);
    let room = Neighbours::of(hexagon).room(comb.filled);
    let lines = comb.ground.full_lines(hex.state.filled | cells);
    let kept = comb.tray.into_iter().flatten();
    let fitting = piece::chances(hexagon, hex.odds).filter(|(piece, _)| piece.fits(comb.filled));
    let nearly_full = comb.ground.lines.iter().filter(|line| (*line & room.empty).count_ones() <= 2);
    let is_wide = hex.mode_id == ModeId::Wide;
    // Room for pieces that will not be dealt is no reason.
    let is_all_dealt = hex.undealt() == Some(0);
    let odds_weight = if is_all_dealt { 0 } else { 22 };
    let arcs_weight = if is_all_dealt { 0 } else { 17 * i64::from(hex.odds[3]) / i64::from(piece::USUAL_ODDS[3]) };
    let mut facts = vec![
        match is_wide {
            true => Fact::new("hex-points", hex.points_for(lines).0, 1),
            false => Fact::new("hex-lines", lines.count(), 420),
        },
        Fact::new("hex-stranded", kept.clone().filter(|piece| !piece.fits(comb.filled)).count(), -700),
        Fact::new("hex-single", kept.filter(|piece| piece.offsets.len() == 1).count(), 400),
        Fact::new("hex-arcs", room.arcs().iter().map(|places| places.count_ones()).sum::<u32>(), arcs_weight),
        Fact::new("hex-odds", fitting.map(|(_, odds)| odds).sum::<u32>() / piece::PERCENT, odds_weight),
        Fact::new("hex-lone", room.cramped()[0].count_ones(), -220),
        Fact::new("hex-near", nearly_full.clone().count(), if is_wide { 170 } else { 100 }),
    ];
    if hex.state.goals.are_set() {
        facts.extend(of_goals(hex, &comb, nearly_full.fold(0, |all, line| all | line)));
    }
    facts
}

/// `near` is the cells of the lines that are nearly full in `comb`, which is as the turn leaves it.
fn of_goals(hex: &Hex, comb: &Comb, near: Cells) -> Vec<Fact> {
    let (before, after) = (&hex.state.marks, &comb.marks);
    let paid = |goal| hex.state.goals.owed(goal) - comb.goals.owed(goal);
    let mut facts = vec![Fact::new("hex-wins", comb.is_won(), 20_000)];
    for goal in Goal::ALL.into_iter().filter(|goal| hex.state.goals.owed(*goal) > 0) {
        match goal {
            Goal::Lines => {}
            Goal::Honey => facts.extend([
                Fact::new("hex-honey", paid(goal), 1200),
                Fact::new("hex-near-honey", (near & after.honey).count_ones(), 300),
            ]),
            Goal::Wax => facts.extend([
                Fact::new("hex-wax", (before.wax ^ after.wax | before.whole_wax ^ after.whole_wax).count_ones(), 1200),
                Fact::new("hex-near-wax", (near & after.wax).count_ones(), 300),
            ]),
            Goal::Bees => {
                let rings = comb.ground.hexagon.rings(after.bees);
                let nearly_free = rings.filter(|(_, ring)| (ring & !comb.filled).count_ones() <= 3);
                facts.push(Fact::new("hex-bees", paid(goal), 3000));
                facts.push(Fact::new("hex-near-bees", nearly_free.count(), 900));
            }
            Goal::Queen => facts.extend([
                Fact::new("hex-queen", paid(goal), 3000),
                Fact::new("hex-near-queen", near & comb.ground.walk_at(after.queen) != 0, 900),
            ]),
        }
    }
    facts
}
