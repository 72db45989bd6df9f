//! The search for games of chance. Each turn is played out against the same guesses at what is hidden, and round by
//! round the worse half is dropped. The real future is never used, so luck counts for nothing.

use super::{Comparison, Search};
use crate::rules::Step;

/// The value of a turn if the future is the guess with this number.
type PlayOut<M> = Box<dyn FnMut(&[Step<M>], u64) -> i64>;

/// The fewest guesses from which a difference and its error are worked out.
const FEWEST_TO_COMPARE: usize = 12;

pub struct Playouts<M> {
    play_out: PlayOut<M>,
    /// Each turn that is still in the running, with the sum of its values.
    turns: Vec<(Vec<Step<M>>, i64)>,
    played: Option<Vec<Step<M>>>,
    playouts_a_round: usize,
    playouts_a_slice: usize,
    guess: u64,
    spent_in_round: usize,
    /// The best turn's value less the played one's, for each guess.
    differences: Vec<i64>,
    guesses_to_compare: usize,
}

pub struct Budget {
    pub playouts: usize,
    pub playouts_a_slice: usize,
}

impl Budget {
    /// More turns than this could not be told apart.
    pub fn most_turns(&self) -> usize {
        (2 * self.playouts.isqrt() / 3).max(1)
    }
}

impl<M: Clone + PartialEq + 'static> Playouts<M> {
    /// Of turns that come out equal, the earlier is chosen.
    pub fn boxed(
        turns: Vec<Vec<Step<M>>>,
        played: Option<&Vec<Step<M>>>,
        budget: &Budget,
        play_out: impl FnMut(&[Step<M>], u64) -> i64 + 'static,
    ) -> Box<dyn Search<M>> {
        let rounds = turns.len().next_power_of_two().ilog2().max(1) as usize;
        Box::new(Self {
            play_out: Box::new(play_out),
            turns: turns.into_iter().map(|turn| (turn, 0)).collect(),
            played: played.cloned(),
            playouts_a_round: budget.playouts / rounds,
            playouts_a_slice: budget.playouts_a_slice,
            guess: 0,
            spent_in_round: 0,
            differences: Vec::new(),
            guesses_to_compare: (budget.playouts / 4).max(FEWEST_TO_COMPARE),
        })
    }

    fn try_each_turn(&mut self) {
        for (turn, sum) in &mut self.turns {
            *sum += (self.play_out)(turn, self.guess);
        }
        self.spent_in_round += self.turns.len();
        if self.spent_in_round >= self.playouts_a_round {
            self.spent_in_round = 0;
            self.turns.sort_by_key(|(_, sum)| std::cmp::Reverse(*sum));
            self.turns.truncate(self.turns.len().div_ceil(2));
        }
    }

    /// On fresh guesses, since the winner of the rounds owes something to the guesses that they used.
    fn compare(&mut self) -> Option<Comparison<M>> {
        let best = self.turns.first().map_or(&[][..], |(turn, _)| turn);
        let played = self.played.as_ref().filter(|played| Step::first_move(played) != Step::first_move(best));
        let Some(played) = played else { return Some(Comparison::of_one(best.to_vec())) };
        self.differences.push((self.play_out)(best, self.guess) - (self.play_out)(played, self.guess));
        if self.differences.len() < self.guesses_to_compare {
            return None;
        }
        let count = self.differences.len() as i64;
        let mean = self.differences.iter().sum::<i64>() / count;
        let variance = self.differences.iter().map(|each| (each - mean).pow(2) / (count - 1)).sum::<i64>();
        let standard_error = (variance / count).isqrt();
        Some(Comparison { loss: mean.max(0), noise: 2 * standard_error, ..Comparison::of_one(best.to_vec()) })
    }
}

impl<M: Clone + PartialEq + 'static> Search<M> for Playouts<M> {
    fn work(&mut self) -> Option<Comparison<M>> {
        let mut spent = 0;
        while spent < self.playouts_a_slice {
            self.guess += 1;
            spent += self.turns.len().max(2);
            if self.turns.len() > 1 {
                self.try_each_turn();
            } else if let Some(comparison) = self.compare() {
                return Some(comparison);
            }
        }
        None
    }
}
