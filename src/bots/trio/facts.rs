//! The ideas of Trio, counted for one turn. A count that depends on a hidden face is left unknown.

use super::sight::is_hidden;
use crate::bots::{Fact, rehearse};
use crate::rules::Step;
use crate::rules::trio::{Event, Id, Kind, Mark, Move, TRAY, Trio};

pub fn of(trio: &Trio, turn: &[Step<Move>]) -> Vec<Fact> {
    let (next, events) = rehearse(trio, turn);
    let taken = Step::first_move(turn).and_then(|chosen| trio.taken_by(chosen));
    let kind = taken.map(|id| trio.kind(id));
    let freed: Vec<Id> = next.left.ids().filter(|id| next.is_free(*id) && !trio.is_free(*id)).collect();
    let unseen: Vec<Id> = next.at_hand().filter(|id| is_hidden(trio, *id)).collect();
    let in_reach = |trio: &Trio, kind: Kind| {
        trio.held(kind) + trio.at_hand().filter(|id| trio.kind(*id) == kind && !unseen.contains(id)).count()
    };
    let is_third = |kind: &Kind| in_reach(trio, *kind) < 3 && in_reach(&next, *kind) >= 3;
    let third = freed.iter().filter(|id| !unseen.contains(id)).map(|id| next.kind(*id)).find(is_third);
    let waiting = next.tray.iter().filter(|id| !next.is_wild(**id) && in_reach(&next, next.kind(**id)) < 3).count();
    let matched = events.iter().find_map(|event| match event {
        Event::Matched { tiles, .. } => Some(trio.kind(tiles[0])),
        _ => None,
    });
    let is_ordered = |kind: &Kind| trio.orders.iter().any(|order| order.is_open() && order.kind == *kind);
    let ordered = matched.or(kind).filter(is_ordered);
    let unmarked = |wanted: fn(Mark) -> bool| {
        events.iter().filter(|event| matches!(event, Event::Unmarked { mark, .. } if wanted(*mark))).count()
    };
    let chains =
        trio.marked().filter(|(id, mark)| *mark == Mark::Chain && trio.holders(*id).any(|by| Some(by) == taken));
    let wilds_kept = trio.at_hand().filter(|id| trio.is_wild(*id) && !trio.is_veiled(*id) && Some(*id) != taken);
    let beneath = taken.and_then(|id| trio.heap.buried.get(usize::from(id)).filter(|_| trio.left.has(id)));

    let about = |kind: Option<Kind>, fact: Fact| Fact { subject: kind.map(u32::from), ..fact };
    let known_if = |is_known: bool, fact: Fact| if is_known { fact } else { Fact::new(fact.idea, 0, 0) };
    let mut facts = vec![
        about(matched.or(kind), Fact::new("trio-triple", matched.is_some(), 700)),
        known_if(third.is_some() || unseen.is_empty(), about(third, Fact::new("trio-third", third.is_some(), 600))),
        about(kind, Fact::new("trio-pair", kind.is_some_and(|kind| next.held(kind) == 2), 330)),
        Fact::new("trio-slots", TRAY - next.tray.len(), 100),
        known_if(unseen.is_empty(), Fact::new("trio-waiting", waiting, -300)),
        Fact::new("trio-frees", freed.len(), 130),
        about(ordered, Fact::new("trio-order", ordered.is_some(), 800)),
        Fact::new("trio-melts", unmarked(|mark| matches!(mark, Mark::Ice(_))), 380),
        Fact::new("trio-reveals", unmarked(Mark::hides_face), 200),
    ];
    // What a tile from under a cloud will do in the tray is anyone's guess.
    let is_blind = taken.is_some_and(|id| trio.is_veiled(id));
    for fact in &mut facts {
        *fact = known_if(!is_blind, *fact);
    }
    facts.extend([
        Fact::new("trio-digs", beneath.copied().unwrap_or(0), 8),
        Fact::new("trio-chains", chains.count(), 280),
        Fact::new("trio-unlocks", unmarked(|mark| matches!(mark, Mark::Lock(_))), 400),
        Fact::new("trio-keeps-wild", wilds_kept.count(), 250),
    ]);
    facts
}
