//! The ideas of Gems, counted for one swap. Only the gems on show are counted on.

use crate::bots::Fact;
use crate::rules::Step;
use crate::rules::gems::{Board, Cells, Gem, Gems, Goal, Power, Round, State, Swap};

pub fn of(gems: &Gems, turn: &[Step<Swap>]) -> Vec<Fact> {
    let before = &gems.state;
    let pair = Step::first_move(turn).map(|swap| swap.spots()).filter(|pair| before.board.can_swap(*pair));
    let round = pair.map(|pair| Gems::first_round(&before.board, pair)).unwrap_or_default();
    let after = pair.map_or(*before, |pair| before.after_first_round(pair));
    let made = |wanted: fn(Gem) -> bool| round.made.iter().filter(|made| wanted(made.gem)).count();
    let taken = |wanted: fn(Goal) -> bool| owed(before, wanted) - owed(&after, wanted);
    let (fallen, falling) = fallen(after.board);
    let next_round = Round::of_runs(&fallen, 2, Cells::default());
    // A cascade would move the gems again, by what is not on show.
    let at_rest = next_round.is_none().then_some(&fallen);
    let has_future = before.swaps_left != Some(1);
    let later = |weight| if has_future { weight } else { 0 };
    let if_at_rest = |weight| if at_rest.is_some() { later(weight) } else { 0 };
    vec![
        Fact::new("gems-wins", after.goals_met(), 3000),
        Fact::new("gems-points", round.points, if before.goals.are_set() { 1 } else { 2 }),
        Fact::new("gems-prism", made(|gem| gem == Gem::Prism), later(1200)),
        Fact::new("gems-bomb", made(|gem| matches!(gem, Gem::Colored(_, Power::Bomb))), later(450)),
        Fact::new("gems-blaster", made(|gem| matches!(gem, Gem::Colored(_, Power::Row | Power::Column))), later(350)),
        Fact::new("gems-cascade", next_round.map_or(0, |round| round.matched.count()), 50),
        Fact::new("gems-falling", falling, 12),
        Fact::new("gems-keeps", after.board.holding(Gem::is_special).count() - round.made.len() as u32, later(250)),
        Fact::new("gems-pairs", at_rest.map_or(0, pairs_of_specials), if_at_rest(500)),
        Fact::new("gems-sets-up", at_rest.map_or(0, swaps_that_make_specials), if_at_rest(200)),
        Fact::new("gems-colors", taken(|goal| matches!(goal, Goal::Color(_))), 90),
        Fact::new("gems-ice", taken(|goal| goal == Goal::Ice), 220),
        Fact::new("gems-stones", taken(|goal| goal == Goal::Stones), 400),
    ]
}

fn owed(state: &State, wanted: fn(Goal) -> bool) -> u64 {
    state.goals_left().filter(|(goal, _)| wanted(*goal)).map(|(_, left)| left).sum()
}

/// The board once its gems have fallen, with stones for the unknown new ones, and how many of its own moved.
fn fallen(mut board: Board) -> (Board, u32) {
    let gaps = board.open.keeping(|spot| board.gems[spot].is_none()).count();
    let drops = board.fall(|| Gem::Stone);
    (board, board.open.keeping(|spot| drops[spot] > 0).count() - gaps)
}

fn pairs_of_specials(board: &Board) -> usize {
    board.swaps().filter(|pair| pair.iter().all(|spot| board.at(*spot).is_some_and(Gem::is_special))).count()
}

fn swaps_that_make_specials(board: &Board) -> usize {
    board.swaps().filter(|pair| !Gems::first_round(board, *pair).made.is_empty()).count()
}
