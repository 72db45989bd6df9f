//! The coach's turn where hidden faces leave no sure win: the one that begins a win under the most guesses at them.

use super::beam::Beam;
use super::sight::guessed;
use super::{last_resort, unaided};
use crate::bots::{Comparison, Search, Solver, Verdict, alone, best};
use crate::rules::Step;
use crate::rules::trio::{Id, Move, Trio};

const GUESSES: u64 = 5;
const SLICES_A_GUESS: usize = 12;
/// A move that this many guesses agree on needs no more.
const AGREED: usize = 2;

pub struct Guessing {
    trio: Trio,
    played: Option<Vec<Step<Move>>>,
    guess: u64,
    solver: Beam,
    slices: usize,
    votes: Vec<Move>,
    comparing: Option<Box<dyn Search<Move>>>,
}

impl Guessing {
    pub fn new(trio: &Trio, played: Option<Vec<Step<Move>>>) -> Self {
        let solver = solver_of(trio, 0);
        Self { trio: trio.clone(), played, guess: 0, solver, slices: 0, votes: Vec::new(), comparing: None }
    }

    fn votes_for(&self, chosen: &Move) -> usize {
        self.votes.iter().filter(|vote| *vote == chosen).count()
    }
}

fn solver_of(trio: &Trio, guess: u64) -> Beam {
    Beam::new(&guessed(trio, &trio.veiled().ids().collect::<Vec<Id>>(), guess))
}

impl Search<Move> for Guessing {
    fn work(&mut self) -> Option<Comparison<Move>> {
        if let Some(comparing) = &mut self.comparing {
            return comparing.work();
        }
        self.slices += 1;
        match self.solver.work() {
            Some(Verdict::Winnable(line)) => self.votes.extend(line.into_iter().next()),
            None if self.slices < SLICES_A_GUESS => return None,
            _ => {}
        }
        self.guess += 1;
        let favourite = best(&self.votes, |vote| self.votes_for(vote) as i64).cloned();
        if self.guess < GUESSES && favourite.as_ref().is_none_or(|chosen| self.votes_for(chosen) < AGREED) {
            self.solver = solver_of(&self.trio, self.guess);
            self.slices = 0;
            return None;
        }
        let turn = if favourite.is_some() { alone(favourite) } else { last_resort(&self.trio) };
        let Some(played) = &self.played else { return Some(Comparison::of_one(turn)) };
        self.comparing = Some(unaided::compare(&self.trio, turn, played));
        None
    }
}
