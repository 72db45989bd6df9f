//! Where new gems come from, and how a board is dealt and shuffled.

use std::sync::Arc;

use super::board::Board;
use super::cells::{Grid, Spot};
use super::gem::{COLORS, Gem};
use crate::rules::random::Random;

/// Of each way to make a board playable, before the next and more forceful.
const TRIES: usize = 24;
/// With fewer, a board with a legal swap and no run is hard to find.
const FEWEST_DEALT_COLORS: u8 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Supply {
    queue: Arc<[u8]>,
    taken: usize,
    colors: u8,
    random: Random,
}

impl Supply {
    pub fn new(queue: Vec<u8>, colors: u8, seed: u64) -> Self {
        Self { queue: queue.into(), taken: 0, colors, random: Random::new(seed) }
    }

    /// Gems of the same colours that owe nothing to this supply's.
    pub fn guessed(&self, seed: u64) -> Self {
        Self::new(Vec::new(), self.colors, seed)
    }

    pub fn draw(&mut self) -> Gem {
        self.taken += 1;
        let queued = self.queue.get(self.taken - 1).copied();
        Gem::plain(queued.unwrap_or_else(|| self.random.below(self.colors.into()) as u8))
    }

    pub fn pick(&mut self, spots: &mut Vec<Spot>, count: usize) {
        self.random.shuffle(spots);
        spots.truncate(count);
    }

    /// Fills the empty cells so that there is no run and a legal swap.
    pub fn deal(&mut self, board: &mut Board) {
        let empty = *board;
        for _ in 0..TRIES {
            *board = empty;
            for spot in empty.open.spots().filter(|spot| empty.gems[*spot].is_none()) {
                board.gems[spot] = Some(Gem::plain(self.color_without_run(board, spot)));
            }
            if board.has_swap() {
                return;
            }
        }
        // Obstacles or holes leave no room for a run. A prism can be swapped with any gem.
        let loss = |spot: &Spot| match board.gems[*spot] {
            _ if board.is_fixed(*spot) => 8,
            Some(Gem::Fossil) => 3,
            gem => u8::from(gem == Some(Gem::Stone)),
        };
        if let Some([first, second]) = board.neighbouring_pairs().min_by_key(|pair| pair.iter().map(loss).sum::<u8>()) {
            board.gems[first] = Some(Gem::Prism);
            board.gems[second] = Some(Gem::plain(self.color_without_run(board, second)));
        }
    }

    fn color_without_run(&mut self, board: &Board, spot: Spot) -> u8 {
        let mut palette: [u8; COLORS] = std::array::from_fn(|color| color as u8);
        self.random.shuffle(&mut palette[..self.colors.max(FEWEST_DEALT_COLORS).into()]);
        // Neighbours on four sides rule out at most four of the seven.
        palette.into_iter().find(|color| !board.would_run(spot, *color, spot)).unwrap_or(0)
    }

    /// Rearranges the unchained gems so that there is no run and a legal swap; where they allow none, deals new
    /// ones. Returns the cell that each came from.
    pub fn shuffle(&mut self, board: &mut Board) -> Grid<Spot> {
        let before = *board;
        let movable = board.open.keeping(|spot| board.is_movable(spot) && board.gems[spot] != Some(Gem::Fossil));
        let mut origins = Grid::default();
        board.open.spots().for_each(|spot| origins[spot] = spot);
        for _ in 0..TRIES {
            movable.spots().for_each(|spot| board.gems[spot] = None);
            let mut loose: Vec<Spot> = movable.spots().collect();
            self.random.shuffle(&mut loose);
            for spot in movable.spots() {
                let fits = |from: &Spot| before.color_at(*from).is_none_or(|color| !board.would_run(spot, color, spot));
                let Some(index) = loose.iter().rposition(fits) else { break };
                origins[spot] = loose.swap_remove(index);
                board.gems[spot] = before.gems[origins[spot]];
            }
            if loose.is_empty() && board.has_swap() {
                return origins;
            }
        }
        for spot in movable.spots() {
            (board.gems[spot], origins[spot]) = (None, spot);
        }
        self.deal(board);
        origins
    }
}
