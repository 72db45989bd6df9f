//! Blocks' feats.

use super::{Event, Lock, Spin};
use crate::rules::{FeatRule, FeatTally};

pub const FEATS: &[FeatRule] = &[
    FeatRule { name: "four-rows", least: 4 },
    FeatRule { name: "twist", least: 2 },
    FeatRule { name: "corkscrew", least: 3 },
    FeatRule { name: "back-to-back", least: 6 },
    FeatRule { name: "chain", least: 6 },
    FeatRule { name: "clean-sweep", least: 1 },
];
const FOUR_ROWS: usize = 0;
const TWIST: usize = 1;
const CORKSCREW: usize = 2;
const BACK_TO_BACK: usize = 3;
const CHAIN: usize = 4;
const CLEAN_SWEEP: usize = 5;

pub fn count(events: &[Event], tally: &mut FeatTally) {
    for event in events {
        let Event::Locked(Lock { feat, .. }) = event else { continue };
        let rows = feat.rows.into();
        tally.set(FOUR_ROWS, rows);
        if feat.spin == Some(Spin::Full) {
            tally.set(TWIST, rows);
            tally.set(CORKSCREW, rows);
        }
        if rows > 0 {
            tally.extend_run(BACK_TO_BACK, rows == 4 || feat.spin.is_some());
        }
        tally.extend_run(CHAIN, rows > 0);
        tally.add(CLEAN_SWEEP, feat.emptied.into());
    }
}
