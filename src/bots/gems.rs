//! Gems' bots. Neither knows the gems to come: the strong one tries each swap against guesses of its own.

use super::{Bot, Reason, Turn, after, best};
use crate::rules::gems::{Board, Gem, Gems, Goal, Power, State, Swap};
use crate::rules::{Rules, Status, Step};

const GUESSES: u64 = 8;
/// What a swap costs the bot on a clock, about a quick player's time.
const THINKING_MS: u32 = 1000;
const WON: i64 = 3_000;

#[derive(Default)]
pub struct GemsBot;

impl Bot for GemsBot {
    type Rules = Gems;

    const VALUES_A_SLICE: usize = 1;

    fn greedy(gems: &Gems) -> Turn<Self> {
        let gain = |turn: &Turn<Self>| Step::first_move(turn).map_or(0, |swap| immediate_gain(&gems.state, swap));
        best(Self::options(gems), gain).unwrap_or_default()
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

    fn value(gems: &Gems, turn: &[Step<Swap>]) -> i64 {
        let over_guesses = |swap| (0..GUESSES).map(|guess| outlook(&gems.with_guessed_future(guess), swap)).sum();
        Step::first_move(turn).map_or(0, over_guesses)
    }

    fn reason(gems: &Gems, turn: &[Step<Swap>]) -> Reason {
        let (state, pair) = (&gems.state, Step::first_move(turn).map(|swap| swap.spots()).unwrap_or_default());
        let (round, after) = (Gems::first_round(&state.board, pair), state.after_first_round(pair));
        let owed = |state: &State| {
            state.goals_left().filter(|(goal, _)| *goal != Goal::Score).map(|(_, left)| left).sum::<u64>()
        };
        match round.made.first().map(|made| made.gem) {
            _ if state.goals.are_set() && after.goals_met() => Reason("why-wins", 1),
            Some(Gem::Prism) => Reason("why-prism", 0),
            Some(Gem::Colored(_, Power::Bomb)) => Reason("why-bomb", 0),
            Some(_) => Reason("why-blaster", 0),
            None if owed(&after) < owed(state) => Reason("why-goals", owed(state) - owed(&after)),
            None if cascades(after.board) => Reason("why-cascade", 0),
            None => {
                Reason(if round.blasts.is_empty() { "why-gems" } else { "why-blast" }, round.cleared.count().into())
            }
        }
    }
}

/// Whether the gems that are left will fall into a run, whatever drops in.
fn cascades(mut board: Board) -> bool {
    board.fall(|| Gem::Stone);
    !board.runs().is_empty()
}

/// How far along a state is, in points. A step towards a goal is worth about as much as it is hard to take.
fn progress(state: &State) -> i64 {
    let owed = state.goals_left().map(|(goal, left)| match goal {
        Goal::Score => left as i64,
        Goal::Color(_) => 45 * left as i64,
        Goal::Ice => 110 * left as i64,
        Goal::Stones => 200 * left as i64,
    });
    state.score as i64 / if state.goals.are_set() { 8 } else { 1 } - owed.sum::<i64>()
}

/// What the first round of a swap brings.
fn immediate_gain(state: &State, swap: &Swap) -> i64 {
    progress(&state.after_first_round(swap.spots())) - progress(state)
}

fn outlook(gems: &Gems, swap: &Swap) -> i64 {
    let next = after(gems, swap);
    let (state, gained) = (&next.state, progress(&next.state) - progress(&gems.state));
    if next.status() != Status::Playing {
        return gained + if state.goals_met() { WON } else { 0 };
    }
    let in_hand = |board| specials_worth(board) * i64::from(state.swaps_left.map_or(4, |left| left.min(4))) / 4;
    let follow_up = |pair| {
        let then = state.after_first_round(pair);
        progress(&then) - progress(state) + specials_worth(&then.board) - specials_worth(&state.board)
    };
    gained + in_hand(&state.board) + 2 * state.board.swaps().map(follow_up).max().unwrap_or(0) / 3
}

fn specials_worth(board: &Board) -> i64 {
    let worth = |gem| match gem {
        Gem::Prism => 330,
        Gem::Colored(_, Power::Bomb) => 170,
        Gem::Colored(_, Power::Row | Power::Column) => 130,
        _ => 0,
    };
    board.open.spots().filter_map(|spot| board.gems[spot]).map(worth).sum()
}
