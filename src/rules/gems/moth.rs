//! Where a moth flies.

use super::board::Board;
use super::cells::{Cells, Spot};
use super::gem::Gem;
use super::goals::Goals;

/// Of the cells that have not been `hit`, one that the goals want most, and of those the one most in a corner.
pub fn target(board: &Board, goals: &Goals, hit: Cells) -> Option<Spot> {
    let fossils = board.cells_of(Gem::Fossil);
    let is_wanted = |color: u8| goals.colors[usize::from(color)].is_some_and(|left| left > 0);
    let choices = [
        (goals.moss, board.cells_of(Gem::Moss)),
        (goals.crates, board.holding(Gem::is_crate)),
        (goals.chains, board.chained),
        (goals.stones, board.cells_of(Gem::Stone)),
        (goals.ice, board.open.keeping(|spot| board.ice[spot] > 0)),
        (goals.fossils, fossils.spots().flat_map(|fossil| board.cells_downstream(fossil)).collect()),
        (true, board.holding(|gem| gem.color().is_some_and(is_wanted))),
        (true, board.open),
    ];
    let mut wanted = choices.into_iter().filter(|(is_goal, _)| *is_goal).map(|(_, cells)| cells - hit - fossils);
    let neighbours = |spot: &Spot| spot.neighbours().into_iter().filter(|next| board.open.has(*next)).count();
    wanted.find_map(|cells| cells.spots().min_by_key(neighbours))
}
