//! Hex's feats.

use super::{Change, Event, Hex};
use crate::rules::{FeatRule, FeatTally};

pub const FEATS: &[FeatRule] = &[
    FeatRule { name: "three-ways", least: 3 },
    FeatRule { name: "starburst", least: 5 },
    FeatRule { name: "honey-run", least: 6 },
    FeatRule { name: "double-dip", least: 2 },
    FeatRule { name: "clean-comb", least: 1 },
    FeatRule { name: "second-wind", least: 1 },
];
const THREE_WAYS: usize = 0;
const STARBURST: usize = 1;
const HONEY_RUN: usize = 2;
const DOUBLE_DIP: usize = 3;
const CLEAN_COMB: usize = 4;
const SECOND_WIND: usize = 5;

/// The memo is 1 once the board has been two thirds full.
pub fn count(hex: &Hex, events: &[Event], tally: &mut FeatTally) {
    if events.is_empty() {
        return;
    }
    let mut cleared = 0;
    for event in events {
        if let Change::Cleared { lines, .. } = event.change {
            cleared = lines.into();
        }
    }
    tally.set(THREE_WAYS, cleared);
    tally.set(STARBURST, cleared);
    tally.extend_run(HONEY_RUN, cleared > 0);
    tally.extend_run(DOUBLE_DIP, cleared > 1);

    let filled = hex.state.filled.count_ones();
    let cells = hex.state.hexagon.all().count_ones();
    tally.add(CLEAN_COMB, (filled == 0).into());
    tally.memo |= u32::from(3 * filled >= 2 * cells);
    tally.add(SECOND_WIND, (tally.memo == 1 && 4 * filled <= cells).into());
}
