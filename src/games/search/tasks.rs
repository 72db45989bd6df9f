//! How a game's bot answers each question, a slice at a time.

use super::{Advice, Answer, Question, Rescue, TurnNote};
use crate::bots::medal_bots::{MedalBot, Skill};
use crate::bots::puzzle_maker::{PuzzleMaker, RatedPuzzle};
use crate::bots::{
    Bot, Effort, Finding, MoveOf, Search, Solver, Strength, Study, Turn, Verdict, rehearse, with_own_opponent,
};
use crate::play::session::{AnySession, Session};
use crate::rules::{Events, Rules, Status, Step};

/// The turns of a line that shows what a move leads to, its own included.
const LINE_TURNS: usize = 3;

pub trait Task {
    fn work(&mut self) -> TaskState;
}

pub enum TaskState {
    Working,
    /// There is more to come.
    Found(Answer),
    Finished(Option<Answer>),
}

pub fn begin<B: Bot>(question: Question, session: Session<B::Rules>, effort: Effort) -> Box<dyn Task> {
    match question {
        Question::Hint => Box::new(Study::<B>::new(session.rules(), None, effort).hurried()),
        Question::BotTurn => Box::new(BotTurnTask::<B> { study: Study::new(session.rules(), None, effort), session }),
        Question::Review { first_turn, step } => {
            Box::new(ReviewTask::<B> { session, effort, turn: first_turn, step, study: None })
        }
        Question::Rescue => Box::new(RescueTask::<B> { solver: B::solver(session.rules()), session }),
        Question::MedalBotGame { medal } => {
            let skill = Skill::of(B::Rules::NAME, session.mode().name, medal.into());
            Box::new(skill.map(|skill| MedalBot::<B>::new(skill, session.rules().clone(), session.header().seed)))
        }
        Question::RatedPuzzle { rating } => Box::new(PuzzleMaker::<B>::new(rating, session.header().seed)),
        Question::OpponentTurn => Box::new(OpponentTask::<B>(B::opponent_search(session.rules()))),
    }
}

fn written<'a, M: std::fmt::Display + 'a>(steps: impl IntoIterator<Item = &'a Step<M>>) -> Vec<String> {
    steps.into_iter().map(ToString::to_string).collect()
}

fn advice<M: std::fmt::Display>(found: &Finding<M>) -> Advice {
    Advice { moves: written(&found.best), reason: found.reason.clone() }
}

impl<B: Bot> Task for Study<B> {
    fn work(&mut self) -> TaskState {
        Study::work(self).map_or(TaskState::Working, |found| TaskState::Finished(Some(Answer::Turn(advice(&found)))))
    }
}

/// The turn is to be played, so it holds the moves that any opponent makes meanwhile.
struct BotTurnTask<B: Bot> {
    study: Study<B>,
    session: Session<B::Rules>,
}

impl<B: Bot> Task for BotTurnTask<B> {
    fn work(&mut self) -> TaskState {
        let Some(mut found) = self.study.work() else { return TaskState::Working };
        found.best = with_own_opponent::<B>(self.session.rules(), found.best);
        TaskState::Finished(Some(Answer::Turn(advice(&found))))
    }
}

struct OpponentTask<B: Bot>(Option<Box<dyn Search<MoveOf<B>>>>);

impl<B: Bot> Task for OpponentTask<B> {
    fn work(&mut self) -> TaskState {
        let Some(search) = &mut self.0 else { return TaskState::Finished(None) };
        let Some(found) = search.work() else { return TaskState::Working };
        TaskState::Finished(Some(Answer::OpponentTurn(written(found.best.iter().flatten()))))
    }
}

/// A question that a game has no answer to ends at once.
impl<T: Task> Task for Option<T> {
    fn work(&mut self) -> TaskState {
        self.as_mut().map_or(TaskState::Finished(None), T::work)
    }
}

impl<B: Bot> Task for MedalBot<B> {
    fn work(&mut self) -> TaskState {
        if self.play_turn() {
            TaskState::Working
        } else {
            TaskState::Finished(Some(Answer::Game(written(&self.steps))))
        }
    }
}

impl<B: Bot> Task for PuzzleMaker<B> {
    fn work(&mut self) -> TaskState {
        let Some(RatedPuzzle { position, win, rating }) = PuzzleMaker::work(self) else { return TaskState::Working };
        let solution = win.iter().map(ToString::to_string).collect();
        TaskState::Finished(Some(Answer::Puzzle { position, solution, rating }))
    }
}

struct ReviewTask<B: Bot> {
    session: Session<B::Rules>,
    effort: Effort,
    turn: usize,
    step: usize,
    study: Option<Study<B>>,
}

impl<B: Bot> Task for ReviewTask<B> {
    fn work(&mut self) -> TaskState {
        let Self { session, effort, turn, study, .. } = self;
        // A clock that runs out ends a turn in which no move was made.
        if *turn >= session.moves_made().min(session.turn()) {
            return TaskState::Finished(None);
        }
        let begin = || {
            let played = session.steps_after(*turn).to_vec();
            Study::new(&session.rules_at(*turn), Some(played), *effort).in_game_that_ended(session.status())
        };
        let Some(found) = study.get_or_insert_with(begin).work() else { return TaskState::Working };
        let note = self.note(found);
        self.study = None;
        self.turn += self.step;
        note.map_or(TaskState::Finished(None), |note| TaskState::Found(Answer::TurnNote(note)))
    }
}

impl<B: Bot> ReviewTask<B> {
    fn note(&self, found: Finding<MoveOf<B>>) -> Option<TurnNote> {
        let best = advice(&found).helpful_moves().to_vec();
        let judgement = found.judgement?;
        let line = |first: &[Step<MoveOf<B>>], known: Vec<Turn<B>>| match judgement.grade.is_fault() {
            true => play_on::<B>(self.session.rules_at(self.turn), first, known),
            false => Vec::new(),
        };
        Some(TurnNote {
            turn: self.turn,
            grade: judgement.grade,
            cost: judgement.cost,
            outcome: judgement.outcome,
            merit: judgement.merit,
            best,
            best_line: line(&found.best, found.after_best),
            played_line: line(self.session.steps_after(self.turn), judgement.after_played),
            reason: judgement.reason,
        })
    }
}

/// A turn, those that are `known` to follow it, and as many more as make a line.
fn play_on<B: Bot>(mut rules: B::Rules, first: &[Step<MoveOf<B>>], known: Vec<Turn<B>>) -> Vec<String> {
    let (mut known, mut line) = ([first.to_vec()].into_iter().chain(known), Vec::new());
    // A solver that has found no win would only take long to fail again.
    let strength = if B::has_solver(&rules) || B::SEES_EVERYTHING { Strength::Weak } else { Strength::QUICK };
    for _ in 0..LINE_TURNS {
        if rules.status() != Status::Playing {
            break;
        }
        let turn = known.next().unwrap_or_else(|| B::default().turn(&rules, strength));
        rules = rehearse(&rules, &turn).0;
        line.extend(written(&turn));
    }
    line
}

/// Goes back a turn at a time until the solver finds a win.
struct RescueTask<B: Bot> {
    session: Session<B::Rules>,
    solver: Option<Box<dyn Solver<MoveOf<B>>>>,
}

impl<B: Bot> Task for RescueTask<B> {
    fn work(&mut self) -> TaskState {
        let Some(solver) = &mut self.solver else { return TaskState::Finished(Some(Answer::Rescue(None))) };
        let turn = self.session.turn();
        match solver.work() {
            None => {}
            Some(Verdict::Winnable(line)) => {
                for chosen in line {
                    _ = self.session.step(Step::Move(chosen), &mut Events::ignored());
                }
                let rescue = Rescue { turn, moves: self.session.record().moves };
                return TaskState::Finished(Some(Answer::Rescue(Some(rescue))));
            }
            Some(_) if turn == 0 => self.solver = None,
            Some(_) => {
                self.session.seek(turn - 1);
                self.solver = B::solver(self.session.rules());
            }
        }
        TaskState::Working
    }
}
