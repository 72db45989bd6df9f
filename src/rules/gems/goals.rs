//! What a written position asks for.

use super::board::Board;
use super::gem::{COLORS, Gem};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Goals {
    pub score: Option<u64>,
    /// How many more of each colour are wanted, for those that ever were.
    pub colors: [Option<u32>; COLORS],
    pub ice: bool,
    pub stones: bool,
    pub chains: bool,
    pub crates: bool,
    pub moss: bool,
    pub fossils: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Score,
    Color(u8),
    Ice,
    Stones,
    Chains,
    Crates,
    Moss,
    Fossils,
}

impl Goals {
    /// Each goal, and how much of it is left.
    pub fn left(&self, board: &Board, score: u64) -> impl Iterator<Item = (Goal, u64)> + Clone + use<> {
        let colors = (0..).zip(self.colors).map(|(color, left)| left.map(|left| (Goal::Color(color), left.into())));
        let others = [
            self.ice.then(|| (Goal::Ice, board.ice_layers().into())),
            self.stones.then(|| (Goal::Stones, board.count_with_dispensers(Gem::Stone).into())),
            self.chains.then(|| (Goal::Chains, board.chained.count().into())),
            self.crates.then(|| (Goal::Crates, board.holding(Gem::is_crate).count().into())),
            self.moss.then(|| (Goal::Moss, board.cells_of(Gem::Moss).count().into())),
            self.fossils.then(|| (Goal::Fossils, board.count_with_dispensers(Gem::Fossil).into())),
            self.score.map(|wanted| (Goal::Score, wanted.saturating_sub(score))),
        ];
        colors.chain(others).flatten()
    }

    pub fn are_set(&self) -> bool {
        *self != Self::default()
    }

    pub fn collect(&mut self, color: u8) {
        self.colors[usize::from(color)].iter_mut().for_each(|left| *left = left.saturating_sub(1));
    }
}
