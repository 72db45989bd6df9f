//! Trio's bots. The weak one sees only the free tiles. The strong one is the solver, and sees the whole heap.

mod search;

pub use search::Search;

use super::{Bot, Solver, Strength, Verdict, after, best};
use crate::rules::Step;
use crate::rules::trio::{Id, Move, TRAY, Trio};

#[derive(Default)]
pub struct TrioBot {
    /// The rest of a winning line, last move first, and the position that it goes on from.
    plan: Option<(Vec<Move>, Trio)>,
}

impl Bot for TrioBot {
    type Rules = Trio;

    fn turn(&mut self, trio: &Trio, strength: Strength) -> Vec<Step<Move>> {
        let chosen = match strength {
            Strength::Weak => greedy(trio),
            Strength::Strong => self.planned(trio).or_else(|| trio.offered_shuffle()).or_else(|| greedy(trio)),
        };
        chosen.map(Step::Move).into_iter().collect()
    }

    fn solver(trio: &Trio) -> Option<Box<dyn Solver<Move>>> {
        Some(Box::new(Search::new(trio)))
    }
}

impl TrioBot {
    fn planned(&mut self, trio: &Trio) -> Option<Move> {
        let mut line = match self.plan.take() {
            Some((line, expected)) if expected == *trio => line,
            _ => match Search::new(trio).finish() {
                Verdict::Winnable(line) => line.into_iter().rev().collect(),
                _ => return None,
            },
        };
        let next = line.pop()?;
        self.plan = Some((line, after(trio, &next)));
        Some(next)
    }
}

/// Goes for the triple that is nearest to hand, and lifts only when the tray is full.
fn greedy(trio: &Trio) -> Option<Move> {
    let at_hand: Vec<Id> = trio.at_hand().filter(|_| !trio.tray.is_full()).collect();
    let value = |id: &Id| {
        let kind = trio.kind(*id);
        let (held, free) = (trio.held(kind), at_hand.iter().filter(|other| trio.kind(**other) == kind).count());
        let completes = held + free >= 3 && trio.tray.len() + 3 - held <= TRAY;
        let layer = trio.heap.places.get(usize::from(*id)).map_or(0, |place| place.layer);
        ((100 * usize::from(completes) + 11 * held + 10 * free.min(2)) as i64) << 32 | i64::from(layer)
    };
    best(at_hand.iter().copied(), value).map(|id| trio.taking(id)).or(trio.can_lift().then_some(Move::Lift))
}
