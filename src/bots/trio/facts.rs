//! The ideas of Trio, counted for one turn.

use crate::bots::{Fact, rehearse};
use crate::rules::Step;
use crate::rules::trio::{Id, Kind, Move, TRAY, Trio};

pub fn of(trio: &Trio, turn: &[Step<Move>]) -> Vec<Fact> {
    let (next, _) = rehearse(trio, turn);
    let taken = Step::first_move(turn).and_then(|chosen| trio.taken_by(chosen));
    let about = |kind: Option<Kind>, fact: Fact| Fact { subject: kind.map(u32::from), ..fact };
    let freed: Vec<Id> = next.heap.free(&next.left).filter(|id| !trio.is_free(*id)).collect();
    let is_third = |kind: &Kind| in_reach(trio, *kind) < 3 && in_reach(&next, *kind) >= 3;
    let third = freed.iter().map(|id| next.kind(*id)).find(is_third);
    let waiting = next.tray.iter().filter(|id| in_reach(&next, next.kind(**id)) < 3).count();
    let kind = taken.map(|id| trio.kind(id));
    let beneath = taken.and_then(|id| trio.heap.buried.get(usize::from(id)).filter(|_| trio.left.has(id)));
    vec![
        about(kind, Fact::new("trio-triple", next.triples - trio.triples, 700)),
        about(third, Fact::new("trio-third", third.is_some(), 600)),
        about(kind, Fact::new("trio-pair", kind.is_some_and(|kind| next.held(kind) == 2), 330)),
        Fact::new("trio-slots", TRAY - next.tray.len(), 100),
        Fact::new("trio-waiting", waiting, -300),
        Fact::new("trio-frees", freed.len(), 130),
        Fact::new("trio-digs", beneath.copied().unwrap_or(0), 8),
    ]
}

/// The tiles of a kind that are in the tray or could go there.
fn in_reach(trio: &Trio, kind: Kind) -> usize {
    trio.held(kind) + trio.at_hand().filter(|id| trio.kind(*id) == kind).count()
}
