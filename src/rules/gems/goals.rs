//! What a written position asks for.

use super::board::{Board, COLORS};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Goals {
    pub score: Option<u64>,
    /// How many more of each colour are wanted, for those that ever were.
    pub colors: [Option<u32>; COLORS],
    pub ice: bool,
    pub stones: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Score,
    Color(u8),
    Ice,
    Stones,
}

impl Goals {
    /// Each goal, and how much of it is left.
    pub fn left(&self, board: &Board, score: u64) -> impl Iterator<Item = (Goal, u64)> + Clone + use<> {
        let colors = (0..).zip(self.colors).map(|(color, left)| left.map(|left| (Goal::Color(color), left.into())));
        let others = [
            self.ice.then(|| (Goal::Ice, board.ice_layers().into())),
            self.stones.then(|| (Goal::Stones, board.stones().count().into())),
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
