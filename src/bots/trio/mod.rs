//! Trio's bots. The weak one sees only the free tiles. The strong one is the solver, and sees the whole heap.

mod facts;
mod search;
mod unaided;

pub use search::Search;

use super::playouts::{Budget, Playouts};
use super::{Bot, Comparison, Effort, Fact, Scale, Solver, Strength, Turn, Verdict, after, alone, best, ranked};
use crate::rules::Step;
use crate::rules::trio::{Id, Move, TRAY, Trio};

const RIVALS: usize = 8;
const UNAIDED: Budget = Budget { playouts: 160, playouts_a_slice: 1 };

#[derive(Default)]
pub struct TrioBot {
    /// The rest of a winning line, last move first, and the position that it goes on from.
    plan: Option<(Vec<Move>, Trio)>,
}

impl Bot for TrioBot {
    type Rules = Trio;

    fn greedy(trio: &Trio) -> Turn<Self> {
        let at_hand: Vec<_> = trio.at_hand().filter(|_| !trio.tray.is_full()).collect();
        let taken = best(at_hand.iter().copied(), |id| nearness(trio, *id, at_hand.iter().copied()));
        alone(taken.map(|id| trio.taking(id)).or(trio.can_lift().then_some(Move::Lift)))
    }

    fn rivals(trio: &Trio) -> Vec<Turn<Self>> {
        let at_hand: Vec<_> = trio.at_hand().filter(|_| !trio.tray.is_full()).collect();
        let nearest = ranked(at_hand.iter().copied(), RIVALS, |id| nearness(trio, *id, at_hand.iter().copied()));
        nearest.into_iter().map(|id| alone(Some(trio.taking(id)))).collect()
    }

    /// For when the solver has found no win, which a shuffle would bring.
    fn search(trio: &Trio, _: Option<&Turn<Self>>, _: Effort) -> Box<dyn super::Search<Move>> {
        Box::new(Comparison::of_one(
            trio.offered_shuffle().map_or_else(|| Self::greedy(trio), |tool| alone(Some(tool))),
        ))
    }

    fn scale(_: &Trio) -> Scale {
        Scale::CHANCE
    }

    fn facts(trio: &Trio, turn: &[Step<Move>]) -> Vec<Fact> {
        facts::of(trio, turn)
    }

    fn deals_afresh(turn: &[Step<Move>]) -> bool {
        matches!(Step::first_move(turn), Some(Move::Shuffle(_)))
    }

    fn compare_unaided(trio: &Trio, best: &Turn<Self>, played: &Turn<Self>) -> Option<Box<dyn super::Search<Move>>> {
        let (trio, hidden) = (trio.clone(), unaided::hidden_tiles(trio));
        let play_out = move |turn: &[Step<Move>], guess| unaided::play_out(&trio, &hidden, turn, guess);
        Some(Playouts::boxed(vec![best.clone()], Some(played), &UNAIDED, play_out))
    }

    fn turn(&mut self, trio: &Trio, strength: Strength) -> Turn<Self> {
        let planned = (strength != Strength::Weak).then(|| self.planned(trio).or_else(|| trio.offered_shuffle()));
        planned.flatten().map_or_else(|| Self::greedy(trio), |chosen| alone(Some(chosen)))
    }

    fn has_solver(_: &Trio) -> bool {
        true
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
