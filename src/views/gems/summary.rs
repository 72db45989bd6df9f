//! How a game stands, for the result sheet, the tips and the music.

use super::GemsView;
use crate::rules::Rules;
use crate::rules::gems::{Gem, Gems, Power};
use crate::scene::tween::span;
use crate::ui::format::number;
use crate::views::{Ending, Stat, Summarise, Tips};

/// For the music's tension, this much time counts as one swap.
const SWAP_MS: u32 = 3000;

pub fn stats_of(gems: &Gems) -> [Stat; 3] {
    [
        ("moves", number(gems.turns() as u64)),
        ("gems-cascade", number(gems.longest_cascade.into())),
        ("gems-specials", number(gems.specials_made)),
    ]
}

impl Summarise for GemsView {
    fn ending(gems: &Gems) -> Ending {
        if gems.state.goals_met() {
            Ending::Won
        } else if gems.time_left_ms == Some(0) {
            Ending::OutOfTime
        } else {
            Ending::LostBy("gems-out-of-swaps")
        }
    }

    fn tension(gems: &Gems) -> f32 {
        let swaps_left = gems.time_left_ms.map(|left| left / SWAP_MS).or(gems.state.swaps_left);
        swaps_left.map_or(0.0, |left| span(left as f32, 7.0, 2.0))
    }

    fn stats(&self, gems: &Gems) -> [Stat; 3] {
        stats_of(gems)
    }

    fn tips(&self, gems: &Gems) -> Tips {
        let board = &gems.state.board;
        let has = |wanted: fn(Gem) -> bool| !board.holding(wanted).is_empty();
        let mut tips = Tips::new();
        if has(|gem| matches!(gem, Gem::Colored(_, Power::Row | Power::Column))) {
            tips.push("tip-blaster");
        }
        if has(|gem| matches!(gem, Gem::Colored(_, Power::Bomb))) {
            tips.push("tip-bomb");
        }
        if has(|gem| gem == Gem::Prism) {
            tips.push("tip-prism");
        }
        if has(|gem| gem == Gem::Stone) {
            tips.push("tip-stone");
        }
        if board.ice_layers() > 0 {
            tips.push("tip-ice");
        }
        tips
    }
}
