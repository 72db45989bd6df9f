//! How a game's bot answers each question, a slice at a time.

use super::{Advice, Answer, Question, Rescue, TurnNote};
use crate::bots::{Bot, HINT_PATIENCE, MoveOf, Solver, Study, Verdict};
use crate::games::review::turns_to_review;
use crate::play::session::{AnySession, Session};
use crate::rules::{Events, Rules, Step};

pub trait Task {
    fn work(&mut self) -> TaskState;
}

pub enum TaskState {
    Working,
    /// There is more to come.
    Found(Answer),
    Finished(Option<Answer>),
}

pub fn begin<B: Bot>(question: Question, session: Session<B::Rules>) -> Box<dyn Task> {
    match question {
        Question::Hint => Box::new(Study::<B>::new(session.rules(), Vec::new(), HINT_PATIENCE)),
        Question::BotTurn => Box::new(Study::<B>::new(session.rules(), Vec::new(), usize::MAX)),
        Question::Review { first_turn } => {
            Box::new(ReviewTask::<B> { turns: turns_to_review(&session), session, turn: first_turn, study: None })
        }
        Question::Rescue => Box::new(RescueTask::<B> { solver: B::solver(session.rules()), session }),
    }
}

impl<B: Bot> Task for Study<B> {
    fn work(&mut self) -> TaskState {
        match Study::work(self) {
            Some(found) => TaskState::Finished(Some(Answer::Turn(Advice::new(&found.best, found.reason)))),
            None => TaskState::Working,
        }
    }
}

struct ReviewTask<B: Bot> {
    session: Session<B::Rules>,
    turns: usize,
    turn: usize,
    study: Option<Study<B>>,
}

impl<B: Bot> Task for ReviewTask<B> {
    fn work(&mut self) -> TaskState {
        let Self { session, turns, turn, study } = self;
        if turn >= turns {
            return TaskState::Finished(None);
        }
        let begin = || Study::new(&session.rules_at(*turn), session.steps_after(*turn).to_vec(), usize::MAX);
        let Some(found) = study.get_or_insert_with(begin).work() else { return TaskState::Working };
        *study = None;
        let move_number = session.rules_at(*turn).turns() as u64 + 1;
        *turn += 1;
        TaskState::Found(Answer::TurnNote(TurnNote {
            move_number,
            standing: found.fate.map_or(found.standing, |fate| fate as i64),
            cost: if found.fate.is_some() { 0 } else { found.cost },
            fate: found.fate,
            best: Advice::new(&found.best, found.reason),
        }))
    }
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
