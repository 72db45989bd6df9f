//! Finds a shortest win of a puzzle, breadth first.

use std::collections::HashSet;

use super::{Bot, MoveOf, Solver, Turn, Verdict};
use crate::rules::{Events, Rules, Status, Step};

/// In positions kept.
const BUDGET: usize = 60_000;

pub struct Breadth<B: Bot> {
    start: B::Rules,
    /// How much of `trail` has been tried. Each position is played again from the start when its time comes, since
    /// whole positions would take tens of megabytes.
    tried: usize,
    /// Each turn kept, and the place of the one before.
    trail: Vec<(usize, Turn<B>)>,
    seen: HashSet<u64>,
    fingerprint: fn(&B::Rules) -> u64,
    turns_a_slice: usize,
    /// What it means to find no win: less than `Hopeless` where the options leave some moves out.
    exhausted: Verdict<MoveOf<B>>,
}

impl<B: Bot> Breadth<B> {
    pub fn boxed(
        rules: &B::Rules,
        fingerprint: fn(&B::Rules) -> u64,
        turns_a_slice: usize,
        exhausted: Verdict<MoveOf<B>>,
    ) -> Box<dyn Solver<MoveOf<B>>> {
        let (start, trail) = (rules.clone(), vec![(0, Vec::new())]);
        Box::new(Self { start, tried: 0, trail, seen: HashSet::new(), fingerprint, turns_a_slice, exhausted })
    }

    fn steps_to(&self, place: usize) -> impl Iterator<Item = &Step<MoveOf<B>>> {
        let places: Vec<_> =
            std::iter::successors(Some(place), |place| (*place > 0).then(|| self.trail[*place].0)).collect();
        places.into_iter().rev().flat_map(|place| &self.trail[place].1)
    }
}

fn played<'a, R: Rules>(rules: &R, steps: impl IntoIterator<Item = &'a Step<R::Move>>) -> R {
    let mut next = rules.clone();
    steps.into_iter().for_each(|step| _ = next.step(step, &mut Events::ignored()));
    next
}

impl<B: Bot> Solver<MoveOf<B>> for Breadth<B> {
    fn finds_shortest(&self) -> bool {
        true
    }

    fn work(&mut self) -> Option<Verdict<MoveOf<B>>> {
        let mut spent = 0;
        while spent < self.turns_a_slice {
            let place = self.tried;
            if place == self.trail.len() {
                return Some(self.exhausted.clone());
            }
            self.tried += 1;
            let rules = played(&self.start, self.steps_to(place));
            let options = if rules.status() == Status::Playing { B::options(&rules) } else { Vec::new() };
            spent += 2 + options.len();
            for turn in options {
                let next = played(&rules, &turn);
                if next.status() == Status::Won {
                    let moves = self
                        .steps_to(place)
                        .chain(&turn)
                        .filter_map(|step| Step::first_move(std::slice::from_ref(step)));
                    return Some(Verdict::Winnable(moves.cloned().collect()));
                } else if next.status() == Status::Playing && self.seen.insert((self.fingerprint)(&next)) {
                    self.trail.push((place, turn));
                }
            }
        }
        (self.trail.len() > BUDGET).then_some(Verdict::Unknown)
    }
}

pub fn hashed(value: impl std::hash::Hash) -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default(), value)
}
