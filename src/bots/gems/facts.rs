//! The ideas of Gems, counted for one swap. Only the gems on show are counted on.

use crate::bots::Fact;
use crate::rules::Step;
use crate::rules::gems::{Board, Cells, Gem, Gems, Goal, Power, Round, Spot, State, Swap};

pub fn of(gems: &Gems, turn: &[Step<Swap>]) -> Vec<Fact> {
    let before = &gems.state;
    let pair = Step::first_move(turn).map(|swap| swap.spots()).filter(|pair| before.board.can_swap(*pair));
    let round = pair.map(|pair| before.first_round(pair)).unwrap_or_default();
    let after = pair.map_or(*before, |pair| before.after_first_round(pair));
    let made = |wanted: fn(Gem) -> bool| round.made.iter().filter(|made| wanted(made.gem)).count();
    let taken = |wanted: fn(Goal) -> bool| owed(before, wanted) - owed(&after, wanted);
    let (fallen, falling) = fallen(after);
    let settled = without_arrived_fossils(fallen);
    let delivered = fallen.board.cells_of(Gem::Fossil).count() - settled.cells_of(Gem::Fossil).count();
    // A fossil that leaves lets more gems fall before any run counts.
    let next_round = Round::of_runs(&fallen.board, &fallen.goals, 2, Cells::default()).filter(|_| delivered == 0);
    let hits_on = |wanted: fn(Gem) -> bool| (round.cleared & before.board.holding(wanted)).count();
    let moss_cleared = hits_on(|gem| gem == Gem::Moss);
    let may_spread = moss_cleared == 0 && !before.board.cells_of(Gem::Moss).is_empty();
    // Each of these would change the board again, by what is not on show.
    let at_rest = (next_round.is_none() && delivered == 0 && !may_spread).then_some(&fallen);
    let as_goal = |is_goal, weight| if is_goal { weight } else { weight / 4 };
    let has_future = before.swaps_left != Some(1);
    let later = |weight| if has_future { weight } else { 0 };
    let if_at_rest = |weight| if at_rest.is_some() { later(weight) } else { 0 };
    vec![
        Fact::new("gems-wins", after.goals_met(), 3000),
        Fact::new("gems-points", round.points, if before.goals.are_set() { 1 } else { 2 }),
        Fact::new("gems-prism", made(|gem| gem == Gem::Prism), later(1200)),
        Fact::new("gems-bomb", made(|gem| matches!(gem, Gem::Colored(_, Power::Bomb))), later(450)),
        Fact::new("gems-blaster", made(|gem| matches!(gem, Gem::Colored(_, Power::Row | Power::Column))), later(350)),
        Fact::new("gems-moth", made(|gem| gem.power() == Some(Power::Moth)), later(400)),
        Fact::new("gems-cascade", next_round.map_or(0, |round| round.matched.count()), 50),
        Fact::new("gems-falling", falling, 12),
        Fact::new("gems-keeps", after.board.holding(Gem::is_special).count() - round.made.len() as u32, later(250)),
        Fact::new("gems-pairs", at_rest.map_or(0, pairs_of_specials), if_at_rest(500)),
        Fact::new("gems-sets-up", at_rest.map_or(0, swaps_that_make_specials), if_at_rest(200)),
        Fact::new("gems-colors", taken(|goal| matches!(goal, Goal::Color(_))), 90),
        Fact::new("gems-ice", taken(|goal| goal == Goal::Ice), 220),
        Fact::new("gems-stones", taken(|goal| goal == Goal::Stones), 400),
        Fact::new("gems-chains", (round.cleared & before.board.chained).count(), as_goal(before.goals.chains, 280)),
        Fact::new("gems-crates", hits_on(Gem::is_crate), as_goal(before.goals.crates, 260)),
        Fact::new("gems-moss", moss_cleared, if before.goals.moss { 400 } else { 200 }),
        Fact::new("gems-lowers", gaps_under_fossils(&after.board), as_goal(before.goals.fossils, 160)),
        Fact::new("gems-fossils", delivered, as_goal(before.goals.fossils, 600)),
        Fact::new("gems-dispenses", wanted_gifts(&after), later(240)),
    ]
}

fn owed(state: &State, wanted: fn(Goal) -> bool) -> u64 {
    state.goals_left().filter(|(goal, _)| wanted(*goal)).map(|(_, left)| left).sum()
}

/// The game once its gems have fallen, with stones for the new ones, and how many of its own moved.
fn fallen(mut state: State) -> (State, u32) {
    let board = &mut state.board;
    board.columns.iter_mut().for_each(|column| column.dispenser = None);
    let gaps = board.open.keeping(|spot| board.gems[spot].is_none()).count();
    let drops = board.fall(|| Gem::Stone);
    let moved = board.open.keeping(|spot| drops[spot] > 0).count() - gaps;
    (state, moved)
}

/// One that leaves may let another down.
fn without_arrived_fossils(State { mut board, .. }: State) -> Board {
    while let Some(spot) = board.fossils_at_exits().spots().next() {
        board.gems[spot] = None;
        board.fall(|| Gem::Stone);
    }
    board
}

fn gaps_under_fossils(board: &Board) -> u32 {
    let under: Cells = board.cells_of(Gem::Fossil).spots().flat_map(|spot| board.cells_downstream(spot)).collect();
    under.keeping(|spot| board.gems[spot].is_none()).count()
}

/// The dispensers that will now give a special, or something that a goal wants.
fn wanted_gifts(State { board, goals, .. }: &State) -> usize {
    let is_wanted = |gem| match gem {
        Gem::Stone => goals.stones,
        Gem::Fossil => goals.fossils,
        _ => true,
    };
    let has_gap = |x| board.cells_downstream(Spot::new(x, board.height)).any(|spot| board.gems[spot].is_none());
    board
        .dispensers()
        .filter(|(x, dispenser)| dispenser.is_ready() && is_wanted(dispenser.gives) && has_gap(*x))
        .count()
}

fn pairs_of_specials(State { board, .. }: &State) -> usize {
    board.swaps().filter(|pair| pair.iter().all(|spot| board.at(*spot).is_some_and(Gem::is_special))).count()
}

fn swaps_that_make_specials(state: &State) -> usize {
    state.board.swaps().filter(|pair| !state.first_round(*pair).made.is_empty()).count()
}
