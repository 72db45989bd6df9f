//! Trio's bots. The weak one sees only the free tiles. The strong one is the solver, and sees the whole heap.

mod search;

pub use search::Search;

use super::{Bot, Reason, Solver, Strength, Turn, Verdict, after, alone, best};
use crate::rules::Step;
use crate::rules::trio::{Id, Move, TRAY, Trio};

#[derive(Default)]
pub struct TrioBot {
    /// The rest of a winning line, last move first, and the position that it goes on from.
    plan: Option<(Vec<Move>, Trio)>,
}

impl Bot for TrioBot {
    type Rules = Trio;

    const VALUES_A_SLICE: usize = 64;

    fn greedy(trio: &Trio) -> Turn<Self> {
        let at_hand: Vec<_> = trio.at_hand().filter(|_| !trio.tray.is_full()).collect();
        let taken = best(at_hand.iter().copied(), |id| nearness(trio, *id, at_hand.iter().copied()));
        alone(taken.map(|id| trio.taking(id)).or(trio.can_lift().then_some(Move::Lift)))
    }

    /// For when the solver has found no win, which a shuffle would bring.
    fn value(trio: &Trio, turn: &[Step<Move>]) -> i64 {
        match Step::first_move(turn) {
            Some(Move::Shuffle(_)) => 1 << 48,
            chosen => {
                chosen.and_then(|chosen| trio.taken_by(chosen)).map_or(0, |id| nearness(trio, id, trio.at_hand()))
            }
        }
    }

    fn reason(trio: &Trio, turn: &[Step<Move>]) -> Reason {
        let Some(chosen) = Step::first_move(turn) else { return Reason("why-unknown", 0) };
        let (next, held) = (after(trio, chosen), trio.taken_by(chosen).map(|id| trio.held(trio.kind(id))));
        match (held, next.heap.free(&next.left).filter(|id| !trio.is_free(*id)).count() as u64) {
            (Some(2), _) => Reason("why-triple", 0),
            (_, freed @ 1..) => Reason("why-frees", freed),
            _ => Reason("why-winnable", 0),
        }
    }

    fn turn(&mut self, trio: &Trio, strength: Strength) -> Turn<Self> {
        let planned = (strength == Strength::Strong).then(|| self.planned(trio).or_else(|| trio.offered_shuffle()));
        planned.flatten().map_or_else(|| Self::greedy(trio), |chosen| alone(Some(chosen)))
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

/// How near to hand a tile's triple is. Among equals, a higher tile is better.
fn nearness(trio: &Trio, id: Id, at_hand: impl Iterator<Item = Id>) -> i64 {
    let kind = trio.kind(id);
    let (held, free) = (trio.held(kind), at_hand.filter(|other| trio.kind(*other) == kind).count());
    let completes = held + free >= 3 && trio.tray.len() + 3 - held <= TRAY;
    let layer = trio.heap.places.get(usize::from(id)).map_or(0, |place| place.layer);
    ((100 * usize::from(completes) + 11 * held + 10 * free.min(2)) as i64) << 32 | i64::from(layer)
}
