//! Gems' bots. Neither knows the gems to come: the strong one plays each swap out against guesses of its own.

mod facts;
mod progress;
mod value;

pub use progress::progress;
pub use value::{WEIGHTS, Weights};

use super::playouts::{Budget, Playouts};
use super::{Bot, Effort, Fact, Scale, Search, Turn, Unit, best, ranked};
use crate::rules::gems::{Gems, Swap};
use crate::rules::{Events, Rules, Status, Step};
use value::{Glance, SWAP_VALUE};

const PLAYOUTS: usize = 1024;
/// The swaps of a playout after its first.
const HORIZON: usize = 3;
const RIVALS: usize = 8;
/// What a swap costs the bot on a clock, about a quick player's time.
const THINKING_MS: u32 = 1000;

#[derive(Default)]
pub struct GemsBot;

impl Bot for GemsBot {
    type Rules = Gems;

    fn greedy(gems: &Gems) -> Turn<Self> {
        let state = &gems.state;
        let gain = |swap: &Swap| progress(&state.after_first_round(swap.spots()));
        best(Self::options(gems), |turn| Step::first_move(turn).map_or(0, gain)).unwrap_or_default()
    }

    fn options(gems: &Gems) -> Vec<Turn<Self>> {
        let (board, thinking) = (&gems.state.board, gems.time_left_ms.map(|_| Step::Wait(THINKING_MS)));
        // Which gem is the one that moves matters only to a combination, which is centred on it.
        let reversed = board.swaps().filter(|pair| board.is_combination(*pair)).map(|[from, to]| [to, from]);
        board
            .swaps()
            .chain(reversed)
            .map(|pair| [Step::Move(Swap::of(pair))].into_iter().chain(thinking.clone()).collect())
            .collect()
    }

    fn rivals(gems: &Gems) -> Vec<Turn<Self>> {
        promising(gems, RIVALS, &WEIGHTS)
    }

    fn search(gems: &Gems, played: Option<&Turn<Self>>, effort: Effort) -> Box<dyn Search<Swap>> {
        let budget = Budget { playouts: effort.of(PLAYOUTS), playouts_a_slice: 48 };
        let turns = promising(gems, budget.most_turns(), &WEIGHTS);
        let gems = gems.clone();
        Playouts::boxed(turns, played, &budget, move |turn, guess| {
            Step::first_move(turn).map_or(0, |swap| play_out(gems.with_guessed_future(guess), *swap))
        })
    }

    fn scale(gems: &Gems) -> Scale {
        let (unit, value_a_unit) =
            if gems.state.goals.are_set() { (Unit::Moves, SWAP_VALUE) } else { (Unit::Points, 1) };
        Scale { unit, value_a_unit: value_a_unit as f32, thresholds: [50, 110, 300] }
    }

    fn facts(gems: &Gems, turn: &[Step<Swap>]) -> Vec<Fact> {
        facts::of(gems, turn)
    }
}

/// The swaps that look best, without a search.
pub fn promising(gems: &Gems, most: usize, weights: &Weights) -> Vec<Turn<GemsBot>> {
    let glance = Glance::at(&gems.state, weights);
    ranked(GemsBot::options(gems), most, |turn| Step::first_move(turn).map_or(0, |swap| glance.value(swap.spots())))
}

/// Follows a swap with those that look best. A level that is won is worth the more for each swap to spare.
fn play_out(mut gems: Gems, mut swap: Swap) -> i64 {
    // On a clock, the bot counts on as many swaps as its pace allows.
    let by_clock = gems.time_left_ms.map(|left| left.div_ceil(THINKING_MS));
    gems.state.swaps_left = gems.state.swaps_left.or(by_clock);
    let start = progress(&gems.state);
    let mut to_come = HORIZON;
    loop {
        let if_won = gems.state.score as i64 / 8 - start + SWAP_VALUE * (to_come as i64 + 3);
        _ = gems.play(&swap, &mut Events::ignored());
        let gained = progress(&gems.state) - start;
        if gems.status() != Status::Playing {
            return if gems.state.goals_met() { if_won } else { gained };
        }
        let glance = Glance::at(&gems.state, &WEIGHTS);
        // The last swap is only glanced at, since its cascade would add more noise than knowledge.
        let next = (to_come > 0).then(|| best(gems.state.board.swaps(), |pair| glance.value(*pair))).flatten();
        let Some(pair) = next else { return gained + glance.outlook() };
        (swap, to_come) = (Swap::of(pair), to_come - 1);
    }
}
