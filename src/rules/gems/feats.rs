//! Gems' feats.

use super::{Change, Event, Gem, Gems};
use crate::rules::{FeatRule, FeatTally};

pub const FEATS: &[FeatRule] = &[
    FeatRule { name: "jeweller", least: 4 },
    FeatRule { name: "matchmaker", least: 3 },
    FeatRule { name: "light-show", least: 1 },
    FeatRule { name: "double-rainbow", least: 2 },
    FeatRule { name: "hoard", least: 5 },
    FeatRule { name: "prism-cutter", least: 3 },
];
const JEWELLER: usize = 0;
const MATCHMAKER: usize = 1;
const LIGHT_SHOW: usize = 2;
const DOUBLE_RAINBOW: usize = 3;
const HOARD: usize = 4;
const PRISM_CUTTER: usize = 5;

/// What a cascade makes is luck, so only the swap's own round counts.
pub fn count(gems: &Gems, events: &[Event], tally: &mut FeatTally) {
    for Event { change, after } in events {
        match change {
            Change::Swapped(pair) => {
                let swapped = pair.map(|spot| after.board.gems[spot]);
                if swapped.iter().all(|gem| gem.is_some_and(Gem::is_special)) {
                    let prisms = swapped.iter().filter(|gem| **gem == Some(Gem::Prism)).count() as u64;
                    tally.add(MATCHMAKER, 1);
                    tally.set(LIGHT_SHOW, prisms);
                    tally.set(DOUBLE_RAINBOW, prisms);
                }
            }
            Change::Cleared(round) if round.number == 1 => {
                tally.extend_run(JEWELLER, !round.made.is_empty());
                tally.add(PRISM_CUTTER, round.made.iter().filter(|made| made.gem == Gem::Prism).count() as u64);
            }
            _ => {}
        }
    }
    if !events.is_empty() {
        tally.set(HOARD, gems.state.board.holding(Gem::is_special).count().into());
    }
}
