//! The ideas of Blocks, counted for one turn.

use super::placements::Reach;
use super::situation::{Aim, ROW_SENT_VALUE};
use super::stack::{covered_cells, heights, shaft};
use super::{has_lost, locked};
use crate::bots::Fact;
use crate::rules::Step;
use crate::rules::blocks::{Blocks, COLUMNS, Cell, Goal, Move, Shape, Spin, Well};

pub fn of(blocks: &Blocks, turn: &[Step<Move>]) -> Vec<Fact> {
    let (lock, next) = locked(blocks, turn).map_or((None, blocks.clone()), |(lock, next)| (Some(lock), next));
    // Garbage that comes up was not on show, so the well is taken without it.
    let mut well = blocks.well;
    let rows = lock.as_ref().map_or(0, |lock| well.lock(lock.piece).count_ones());
    let feat = lock.as_ref().map(|lock| lock.feat);
    let (heights, aim) = (heights(&well), Aim::of(blocks));
    let wants_hard_clears = matches!(aim, Aim::Score | Aim::Attack);
    let (slot_rows, spun) = if wants_hard_clears { best_spin(&well) } else { (0, well) };
    let steps: i32 = heights.windows(2).map(|pair| (pair[0] - pair[1]).abs().min(4)).sum();
    let clean_shapes = Shape::ALL.into_iter().filter(|shape| fits_cleanly(&well, *shape, blocks.is_modern())).count();
    let is_high = well.height() + blocks.incoming.rows() > 15;
    let is_out_of_pieces = next.pieces_left == Some(0) || next.is_combo_out_of_reach();

    let mut facts = vec![
        Fact::new("blocks-top-out", has_lost(blocks, &next) && !is_out_of_pieces, -5000),
        Fact::new("blocks-flat", steps, -24),
        Fact::new("blocks-fit", clean_shapes, 140),
        Fact::new("blocks-low", well.height(), if is_high { -250 } else { -70 }),
    ];
    // In `dig` most gaps are the garbage's own, and what matters is what lies over the next.
    if aim != Aim::Dig {
        facts.push(Fact::new("blocks-gaps", covered_cells(&spun), -110));
    }
    if wants_hard_clears {
        let is_hard = feat.is_some_and(|feat| feat.spin.is_some() || feat.rows == 4 || feat.emptied);
        let spin_rows = if feat.is_some_and(|feat| feat.spin == Some(Spin::Full)) { rows } else { 0 };
        let spends_t = lock.as_ref().is_some_and(|lock| lock.piece.shape == Shape::T && !is_hard);
        facts.extend([
            Fact::new("blocks-spin", spin_rows, 1000),
            Fact::new("blocks-slot", slot_rows, 300),
            Fact::new("blocks-well", shaft(&well, &heights).1, 130),
            Fact::new("blocks-back-to-back", next.streaks.last_clear_was_hard, 500),
            Fact::new("blocks-spends-t", spends_t, -350),
        ]);
    }
    match aim {
        Aim::Score => {
            // Points grow with the level, so the other ideas must too.
            facts.iter_mut().for_each(|fact| fact.weight *= blocks.level.min(1000) as i64);
            facts.push(Fact::new("blocks-points", lock.as_ref().map_or(0, |lock| lock.points), 1));
        }
        Aim::Attack => {
            let attack = feat.map_or(0, |feat| feat.attack());
            facts.extend([
                Fact::new("blocks-attack", attack, ROW_SENT_VALUE.into()),
                Fact::new("blocks-cancel", attack.min(blocks.incoming.rows()), 2 * i64::from(ROW_SENT_VALUE)),
            ]);
        }
        Aim::Lines | Aim::Dig => facts.push(Fact::new("blocks-rows", rows, 200)),
    }
    if matches!(blocks.goal, Goal::Combo(_)) {
        facts.push(Fact::new("blocks-combo", next.streaks.combo, 1000));
    }
    if aim == Aim::Dig {
        let cleared = lock.iter().flat_map(|lock| &lock.cleared);
        let dug = cleared.filter(|(_, row)| row.contains(&Some(Cell::Garbage))).count();
        let buried = over_next_hole(&next);
        facts.extend([
            Fact::new("blocks-dug", dug, 420),
            Fact::new("blocks-buried", buried, -200),
            Fact::new("blocks-digs-on", dug > 0 && buried == 0 && next.garbage_left() > 0, 415),
        ]);
    }
    facts
}

/// The most rows that a full spin could clear now, and the well after it. It must be two or more to count.
fn best_spin(well: &Well) -> (u32, Well) {
    let Some(start) = well.enter(Shape::T) else { return (0, *well) };
    let reach = Reach::of(well, start, true);
    let placements = reach.placements();
    let spins = placements.iter().filter(|piece| reach.spin(well, *piece) == Some(Spin::Full)).map(|piece| {
        let mut spun = *well;
        (spun.lock(piece).count_ones(), spun)
    });
    spins.filter(|(rows, _)| *rows >= 2).max_by_key(|(rows, _)| *rows).unwrap_or((0, *well))
}

/// Whether it has a place that covers no new gap.
fn fits_cleanly(well: &Well, shape: Shape, kicks: bool) -> bool {
    let Some(start) = well.enter(shape) else { return false };
    Reach::of(well, start, kicks).placements().iter().any(|piece| {
        let cells = piece.cells();
        cells.iter().all(|&[x, y]| well.is_solid([x, y - 1]) || cells.contains(&[x, y - 1]))
    })
}

/// The blocks over the hole in the top row of garbage.
fn over_next_hole(blocks: &Blocks) -> u32 {
    let Some(y) = blocks.rows.iter().rposition(|row| row.contains(&Some(Cell::Garbage))) else { return 0 };
    let open = (0..COLUMNS).filter(|x| blocks.rows[y][*x].is_none());
    open.map(|x| (blocks.well.0[x] >> y).count_ones()).sum()
}
