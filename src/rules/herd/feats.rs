//! Herd's feats.

use super::{Change, Event, Herd};
use crate::rules::{FeatRule, FeatTally};

pub const FEATS: &[FeatRule] = &[
    FeatRule { name: "hat-trick", least: 3 },
    FeatRule { name: "stampede", least: 5 },
    FeatRule { name: "steady-stream", least: 8 },
    FeatRule { name: "empty-pen", least: 1 },
    FeatRule { name: "close-call", least: 7 },
    FeatRule { name: "bare-hands", least: 5000 },
];
const HAT_TRICK: usize = 0;
const STAMPEDE: usize = 1;
const STEADY_STREAM: usize = 2;
const EMPTY_PEN: usize = 3;
const CLOSE_CALL: usize = 4;
const BARE_HANDS: usize = 5;

/// The memo is 1 if the pen has been full since the last skill.
pub fn count(herd: &Herd, events: &[Event], tally: &mut FeatTally) {
    let is_slide = events.iter().any(|event| matches!(event.change, Change::Slid(_)));
    let mut rows = 0;
    for event in events {
        if let Change::Cleared { combo, .. } = event.change
            && is_slide
        {
            rows = combo.into();
            tally.add(EMPTY_PEN, event.after.board.animals.is_empty().into());
        }
    }
    tally.set(HAT_TRICK, rows);
    tally.set(STAMPEDE, rows);
    tally.extend_run(STEADY_STREAM, rows > 0);

    let rows_free = herd.state.rows_free();
    tally.memo = u32::from(rows_free == 0 || (is_slide && tally.memo == 1));
    if tally.memo == 1 {
        tally.set(CLOSE_CALL, rows_free.into());
    }
    if herd.counts.skills_used == 0 {
        tally.set(BARE_HANDS, herd.state.score);
    }
}
