//! Trio's bots. The weak one sees only the free tiles. The strong one is the solver, and sees the whole heap. The coach
//! is the solver too, but is never shown a face that is face down or under a cloud.

mod beam;
mod casual;
mod facts;
mod guessing;
mod search;
mod sight;
mod unaided;

pub use casual::CasualBot;
pub use search::Search;
pub use sight::{guessed, hidden_tiles};

use super::{Bot, Comparison, Effort, Fact, Scale, Solver, Strength, Turn, Verdict, after, alone, best, ranked};
use crate::rules::Step;
use crate::rules::trio::{Id, Mist, Move, TRAY, Trio};
use beam::Beam;
use guessing::Guessing;

const RIVALS: usize = 8;

#[derive(Default)]
pub struct TrioBot {
    /// The rest of a winning line, last move first, and the position that it goes on from.
    plan: Option<(Vec<Move>, Trio)>,
}

impl Bot for TrioBot {
    type Rules = Trio;
    const SEES_EVERYTHING: bool = true;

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

    /// For when the solver has found no sure win.
    fn search(trio: &Trio, played: Option<&Turn<Self>>, _: Effort) -> Box<dyn super::Search<Move>> {
        if trio.veiled().count() > 0 {
            Box::new(Guessing::new(trio, played.cloned()))
        } else {
            Box::new(Comparison::of_one(last_resort(trio)))
        }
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
        Some(unaided::compare(trio, best.clone(), played))
    }

    fn turn(&mut self, trio: &Trio, strength: Strength) -> Turn<Self> {
        let planned = (strength != Strength::Weak).then(|| self.planned(trio).or_else(|| trio.offered_shuffle()));
        planned.flatten().map_or_else(|| Self::greedy(trio), |chosen| alone(Some(chosen)))
    }

    fn has_solver(trio: &Trio) -> bool {
        Mist::of(trio).is_some()
    }

    fn solver(trio: &Trio) -> Option<Box<dyn Solver<Move>>> {
        let mist = Mist::of(trio)?;
        Some(if mist.face_down.count() > 0 { Box::new(Beam::wary(trio, mist)) } else { open_solver(trio) })
    }
}

/// One that sees every face.
pub fn open_solver(trio: &Trio) -> Box<dyn Solver<Move>> {
    if trio.is_plain() { Box::new(Search::new(trio)) } else { Box::new(Beam::new(trio)) }
}

/// A shuffle, which brings a win back, or else the weak bot's turn.
fn last_resort(trio: &Trio) -> Turn<TrioBot> {
    trio.offered_shuffle().map_or_else(|| TrioBot::greedy(trio), |tool| alone(Some(tool)))
}

impl TrioBot {
    fn planned(&mut self, trio: &Trio) -> Option<Move> {
        let mut line = match self.plan.take() {
            Some((line, expected)) if expected == *trio => line,
            _ => match open_solver(trio).finish() {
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
    let free = at_hand.filter(|other| trio.kind(*other) == kind && !trio.is_veiled(*other)).count();
    let layer = trio.heap.places.get(usize::from(id)).map_or(0, |place| place.layer);
    appeal(trio, id, free) << 32 | i64::from(layer)
}

/// How good a tile looks at a glance, when `free` of its kind are seen to be at hand. A sure triple is over 100.
fn appeal(trio: &Trio, id: Id, free: usize) -> i64 {
    if trio.is_veiled(id) {
        return 12;
    } else if trio.is_wild(id) {
        // It is best kept until the tray is crowded.
        return if trio.holds_pair() && trio.tray.len() >= TRAY - 3 { 90 } else { 0 };
    }
    let held = trio.held(trio.kind(id));
    let missing = 3_usize.saturating_sub(held + trio.wilds_held());
    let completes = free >= missing && trio.tray.len() + missing <= TRAY;
    let is_ordered = trio.next_order().is_some_and(|order| order.kind == trio.kind(id));
    (100 * usize::from(completes) + 11 * held + 10 * free.min(2) + 15 * usize::from(is_ordered)) as i64
}
