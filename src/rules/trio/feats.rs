//! Trio's feats.

use super::{Event, TRAY, Trio};
use crate::rules::{FeatRule, FeatTally, Rules, Status};

pub const FEATS: &[FeatRule] = &[
    FeatRule { name: "no-tools", least: 1 },
    FeatRule { name: "full-bloom", least: 16 },
    FeatRule { name: "tidy-tray", least: 10 },
    FeatRule { name: "light-touch", least: 25 },
    FeatRule { name: "knife-edge", least: 3 },
    FeatRule { name: "free-climb", least: 84 },
];
const NO_TOOLS: usize = 0;
const FULL_BLOOM: usize = 1;
const TIDY_TRAY: usize = 2;
const LIGHT_TOUCH: usize = 3;
const KNIFE_EDGE: usize = 4;
const FREE_CLIMB: usize = 5;

/// A combo ends when this many tiles in a row have made no triple. It counts tiles, not seconds, so thinking is free.
pub const COMBO_TILES: u32 = 3;
/// The most that the tray of a light touch holds after a move.
const LIGHT_LOAD: usize = 4;

/// The memo is how many tiles have been taken since the last triple.
pub fn count(trio: &Trio, events: &[Event], tally: &mut FeatTally) {
    if events.iter().any(|event| matches!(event, Event::Matched { .. })) {
        tally.memo = 0;
        tally.add(FULL_BLOOM, 1);
        tally.add(LIGHT_TOUCH, 1);
        tally.add(TIDY_TRAY, (trio.tray.is_empty() && trio.shelf.is_empty()).into());
        tally.extend_run(KNIFE_EDGE, trio.tray.len() + 3 == TRAY);
    } else if events.iter().any(|event| matches!(event, Event::Entered(_))) {
        tally.memo += 1;
    }
    if tally.memo >= COMBO_TILES {
        tally.set(FULL_BLOOM, 0);
    }
    if trio.tray.len() > LIGHT_LOAD {
        tally.set(LIGHT_TOUCH, 0);
    }
    if trio.tools_used == 0 && trio.status() == Status::Won {
        tally.set(NO_TOOLS, 1);
        // Only a peak has so many triples.
        tally.set(FREE_CLIMB, trio.triples);
    }
}
