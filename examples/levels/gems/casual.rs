//! A bot that errs as people do: it overlooks swaps, misjudges those that it sees, and never looks past the first clear.

use clearing::internal::bots::best;
use clearing::internal::bots::gems::progress;
use clearing::internal::rules::gems::{Gems, Spot, State, Swap};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Events, Rules, Status};

/// Percentages of swaps that it notices. Two specials side by side catch the eye.
const SEEN: u32 = 60;
const COMBINATIONS_SEEN: u32 = 90;
/// The percentage of turns in which it takes the first swap that it sees.
const HASTY: u32 = 10;
/// In the points of [`progress`], of which a layer of ice is 110.
const SPECIAL_VALUE: i64 = 150;
const MISJUDGEMENT: u32 = 100;

/// The swaps that it takes to win, if it does. Each seed is another run of falling gems, and other mistakes.
pub fn swaps_to_win(start: &Gems, seed: u64) -> Option<usize> {
    play(start.with_guessed_future(seed), seed)
}

/// The same, with the gems that are really to fall.
pub fn play(mut gems: Gems, seed: u64) -> Option<usize> {
    let mut random = Random::new(!seed);
    while gems.status() == Status::Playing {
        let pair = choose(&gems.state, &mut random)?;
        gems.play(&Swap::of(pair), &mut Events::ignored()).ok()?;
    }
    (gems.status() == Status::Won).then(|| gems.turns())
}

fn choose(state: &State, random: &mut Random) -> Option<[Spot; 2]> {
    let mut swaps: Vec<_> = state.board.swaps().collect();
    random.shuffle(&mut swaps);
    // It looks until it has found one.
    let first = swaps.pop()?;
    if random.below(100) < HASTY {
        return Some(first);
    }
    swaps.retain(|pair| random.below(100) < if state.board.is_combination(*pair) { COMBINATIONS_SEEN } else { SEEN });
    swaps.push(first);
    best(swaps, |pair| {
        let made = state.first_round(*pair).made.len() as i64;
        progress(&state.after_first_round(*pair)) + SPECIAL_VALUE * made + i64::from(random.below(MISJUDGEMENT))
    })
}
