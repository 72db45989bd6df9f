//! After a loss: the last position that could still be won, and how.

use std::task::Poll;

use crate::bots::{Bot, Solver, Verdict};
use crate::play::record::Record;
use crate::play::session::{AnySession, Session};
use crate::rules::{Events, Rules, Step};

pub struct Way {
    pub turn: usize,
    /// The game as it was played up to that turn, and won from there.
    pub solution: Record,
}

pub trait Rescue {
    /// Searches on for about a millisecond. It ends with `None` if no position is known to be winnable.
    fn work(&mut self) -> Poll<Option<Way>>;
}

struct Backtrack<B: Bot> {
    session: Session<B::Rules>,
    solver: Box<dyn Solver<<B::Rules as Rules>::Move>>,
}

/// `None` for a game that has no solver.
pub fn begin<B: Bot>(session: Session<B::Rules>) -> Option<Box<dyn Rescue>> {
    Some(Box::new(Backtrack::<B> { solver: B::solver(session.rules())?, session }))
}

impl<B: Bot> Rescue for Backtrack<B> {
    fn work(&mut self) -> Poll<Option<Way>> {
        let turn = self.session.turn();
        match self.solver.work() {
            None => {}
            Some(Verdict::Winnable(line)) => {
                line.into_iter().for_each(|chosen| _ = self.session.step(Step::Move(chosen), &mut Events::ignored()));
                return Poll::Ready(Some(Way { turn, solution: self.session.record() }));
            }
            Some(_) => {
                self.session.seek(turn.saturating_sub(1));
                let Some(solver) = B::solver(self.session.rules()).filter(|_| turn > 0) else {
                    return Poll::Ready(None);
                };
                self.solver = solver;
            }
        }
        Poll::Pending
    }
}
