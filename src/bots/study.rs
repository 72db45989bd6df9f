//! The strong bot at work on one position, a slice at a time. Hints, reviews and the bot's own play all come from it.

use serde::{Deserialize, Serialize};

use super::{Bot, MoveOf, Reason, Solver, Turn, Verdict, after, until_done};
use crate::rules::{Rules, Step};

/// The slices that a hint lets its solver take, which leaves time to weigh the moves if it gives up.
pub const HINT_PATIENCE: usize = 84;
/// A win that is this near is itself the reason for a move.
const NEAR_WIN: usize = 6;

/// What the solver made of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Hopeless,
    Unknown,
    Winnable,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding<M> {
    pub best: Vec<Step<M>>,
    pub reason: Reason,
    /// The value of the best turn, and how far short of it the played one fell.
    pub standing: i64,
    pub cost: i64,
    /// `None` in a game that has no solver.
    pub fate: Option<Fate>,
}

pub struct Study<B: Bot> {
    rules: B::Rules,
    played: Turn<B>,
    solver: Option<Box<dyn Solver<MoveOf<B>>>>,
    patience: usize,
    fate: Option<Fate>,
    options: Option<std::vec::IntoIter<Turn<B>>>,
    best: Option<(i64, Turn<B>)>,
}

impl<B: Bot> Study<B> {
    /// `played` is empty if there is no turn to judge. The solver is given up after `patience` slices.
    pub fn new(rules: &B::Rules, played: Turn<B>, patience: usize) -> Self {
        Self { rules: rules.clone(), played, solver: B::solver(rules), patience, fate: None, options: None, best: None }
    }

    pub fn finish(mut self) -> Finding<MoveOf<B>> {
        until_done(|| self.work())
    }

    pub fn work(&mut self) -> Option<Finding<MoveOf<B>>> {
        if let Some(solver) = &mut self.solver {
            self.patience = self.patience.saturating_sub(1);
            self.fate = Some(match solver.work().or((self.patience == 0).then_some(Verdict::Unknown))? {
                Verdict::Winnable(line) => return Some(self.follow(line)),
                Verdict::Hopeless => Fate::Hopeless,
                Verdict::Unknown => Fate::Unknown,
            });
            self.solver = None;
        }
        let options = self.options.get_or_insert_with(|| B::options(&self.rules).into_iter());
        for option in options.take(B::VALUES_A_SLICE) {
            let value = B::value(&self.rules, &option);
            if self.best.as_ref().is_none_or(|(best, _)| value > *best) {
                self.best = Some((value, option));
            }
        }
        (options.len() == 0).then(|| self.conclude())
    }

    fn conclude(&mut self) -> Finding<MoveOf<B>> {
        let (standing, best) = self.best.take().unwrap_or_else(|| (0, B::greedy(&self.rules)));
        let reason = match self.fate {
            Some(Fate::Hopeless) => Reason("why-hopeless", 0),
            Some(_) => Reason("why-unknown", 0),
            None => B::reason(&self.rules, &best),
        };
        let cost =
            Step::first_move(&self.played).map_or(0, |_| (standing - B::value(&self.rules, &self.played)).max(0));
        Finding { best, reason, standing, cost, fate: self.fate }
    }

    fn follow(&self, line: Vec<MoveOf<B>>) -> Finding<MoveOf<B>> {
        let (mut rules, mut best, start) = (self.rules.clone(), Vec::new(), self.rules.turns());
        let mut moves = line.into_iter().peekable();
        while let Some(chosen) = moves.next_if(|_| rules.turns() < start + NEAR_WIN) {
            best.extend((rules.turns() == start).then(|| Step::Move(chosen.clone())));
            rules = after(&rules, &chosen);
        }
        let reason = match moves.peek() {
            Some(_) => B::reason(&self.rules, &best),
            None => Reason("why-wins", (rules.turns() - start) as u64),
        };
        Finding { best, reason, standing: 0, cost: 0, fate: Some(Fate::Winnable) }
    }
}
