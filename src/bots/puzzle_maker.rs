//! Makes a puzzle of about a given rating.
//!
//! Each game builds one backwards from its empty board, so a win is known from the start. The rules then play that win,
//! which proves it, and the solver has a short while to find a shorter one.

use serde_json::Value;
use serde_json::value::to_raw_value;

use super::{Bot, MoveOf, Solver, Turn, Verdict, rehearse};
use crate::rules::random::Random;
use crate::rules::{Events, Rules, Source, Start, Status, Step};

/// The rating of a puzzle with nothing to do, and what a turn adds that anyone would make.
const LEAST_RATING: u32 = 300;
const OBVIOUS_TURN: u32 = 50;
/// A puzzle this near to the rating is taken at once. Otherwise it is the nearest of this many.
const NEAR_ENOUGH: u32 = 50;
const MOST_PUZZLES: usize = 24;
const SOLVER_SLICES: usize = 12;

pub struct Recipe<B: Bot> {
    /// A position that takes this many turns, and the moves that win it. It may fail, and is then tried again.
    pub draft: fn(usize, &mut Random) -> Option<Draft<B>>,
    pub most_turns: usize,
    /// What it adds to the rating when a turn that is not obvious has twice as many others to hide among.
    pub points_a_doubling: u32,
    /// The key of a position that limits its turns, if it has one.
    pub limit: Option<&'static str>,
}

pub struct Draft<B: Bot> {
    pub position: Value,
    pub win: Vec<MoveOf<B>>,
}

pub struct RatedPuzzle<B: Bot> {
    pub position: Value,
    pub win: Vec<MoveOf<B>>,
    pub rating: u32,
}

struct Attempt<B: Bot> {
    draft: Draft<B>,
    solver: Box<dyn Solver<MoveOf<B>>>,
    slices: usize,
}

pub struct PuzzleMaker<B: Bot> {
    recipe: Recipe<B>,
    wanted: u32,
    random: Random,
    turns: usize,
    attempt: Option<Attempt<B>>,
    nearest: Option<RatedPuzzle<B>>,
    made: usize,
}

/// The start of a rated puzzle, if it can be played.
pub fn start_of<R: Rules>(position: &Value) -> Option<R> {
    let (mode_id, mode) = R::MODES.iter().find(|(_, mode)| mode.source == Source::Rated)?;
    let position = to_raw_value(position).ok()?;
    let start = Start { mode_id: *mode_id, mode, version: 2, seed: 0, position: Some(&position), options: None };
    R::start(&start).ok().filter(|rules| rules.status() == Status::Playing)
}

impl<B: Bot> PuzzleMaker<B> {
    /// `None` for a game without rated puzzles.
    pub fn new(wanted: u32, seed: u64) -> Option<Self> {
        let recipe = B::PUZZLES?;
        let turns = (wanted as usize / 300).clamp(2, recipe.most_turns);
        Some(Self { recipe, wanted, random: Random::new(seed), turns, attempt: None, nearest: None, made: 0 })
    }

    /// Does a slice of work.
    pub fn work(&mut self) -> Option<RatedPuzzle<B>> {
        let Some(mut attempt) = self.attempt.take() else {
            let draft = (self.recipe.draft)(self.turns, &mut self.random)?;
            self.attempt = Some(Attempt { solver: B::solver(&start_of(&draft.position)?)?, draft, slices: 0 });
            return None;
        };
        attempt.slices += 1;
        match attempt.solver.work() {
            None if attempt.slices < SOLVER_SLICES => {
                self.attempt = Some(attempt);
                return None;
            }
            Some(Verdict::Winnable(shortest)) => attempt.draft.win = shortest,
            _ => {}
        }
        self.weigh(self.rate(attempt.draft)?)
    }

    /// Keeps the nearer puzzle, and aims the next draft. Returns the one to take, if it is time.
    fn weigh(&mut self, puzzle: RatedPuzzle<B>) -> Option<RatedPuzzle<B>> {
        let turns = if puzzle.rating < self.wanted { self.turns + 1 } else { self.turns - 1 };
        self.turns = turns.clamp(2, self.recipe.most_turns);
        self.made += 1;
        let miss = |puzzle: &RatedPuzzle<B>| puzzle.rating.abs_diff(self.wanted);
        self.nearest = self.nearest.take().into_iter().chain([puzzle]).min_by_key(miss);
        self.nearest.take_if(|nearest| miss(nearest) <= NEAR_ENOUGH || self.made >= MOST_PUZZLES)
    }

    /// `None` unless the rules agree that it is won, and in more than one turn.
    fn rate(&self, Draft { mut position, win }: Draft<B>) -> Option<RatedPuzzle<B>> {
        let steps: Turn<B> = win.iter().cloned().map(Step::Move).collect();
        if let Some(key) = self.recipe.limit {
            position[key] = rehearse(&start_of::<B::Rules>(&position)?, &steps).0.turns().into();
        }
        let mut rules: B::Rules = start_of(&position)?;
        let mut before = rules.clone();
        let mut rating = LEAST_RATING;
        for step in &steps {
            rules.step(step, &mut Events::ignored()).ok()?;
            if rules.turns() > before.turns() {
                rating += self.points_for_turn(&before, &rules);
                before = rules.clone();
            }
        }
        (rules.status() == Status::Won && rules.turns() > 1).then_some(RatedPuzzle { position, win, rating })
    }

    fn points_for_turn(&self, before: &B::Rules, after: &B::Rules) -> u32 {
        let greedy = rehearse(before, &B::greedy(before)).0;
        let is_same = greedy.report()[B::Rules::PIECES] == after.report()[B::Rules::PIECES];
        if is_same || after.status() == Status::Won || is_won_by_greed::<B>(greedy) {
            return OBVIOUS_TURN;
        }
        // The logarithm, in quarters.
        let quarters = (B::options(before).len() as u64 + 1).saturating_pow(4).ilog2();
        OBVIOUS_TURN + self.recipe.points_a_doubling * quarters / 4
    }
}

/// A puzzle has only so many turns, so this ends.
fn is_won_by_greed<B: Bot>(mut rules: B::Rules) -> bool {
    while rules.status() == Status::Playing {
        let turn = B::greedy(&rules);
        if turn.is_empty() {
            return false;
        }
        rules = rehearse(&rules, &turn).0;
    }
    rules.status() == Status::Won
}

/// Any one of these.
pub(super) fn any_of<T>(items: impl IntoIterator<Item = T>, random: &mut Random) -> Option<T> {
    let mut items = Vec::from_iter(items);
    (!items.is_empty()).then(|| items.swap_remove(random.below(items.len() as u32) as usize))
}
