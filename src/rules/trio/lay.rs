//! Deals a heap that has marks, wild tiles or orders. Which tile comes free then depends on the triples made so far, so
//! the game is played through by the rules, and each tile gets its kind as it is taken.

use std::sync::Arc;

use super::deal::{self, SHUFFLE_LOAD};
use super::{Id, Kind, Mist, Trio};
use crate::rules::random::Random;
use crate::rules::{Events, Rules, Status};

const SHUFFLE_TRIES: u32 = 16;

/// `digging` and `load` are those of a [`deal::Recipe`].
#[derive(Clone, Copy)]
pub struct Laying {
    pub digging: u32,
    pub load: usize,
    /// Makes the line a wary one.
    pub mist: Option<Mist>,
}

/// The first tries are for a line that needs no guess.
pub(super) fn for_shuffle(trio: &Trio, random: &mut Random) -> Option<(Vec<Kind>, Vec<Id>)> {
    let mist = Mist::of(trio);
    (0..SHUFFLE_TRIES).find_map(|tried| {
        let mist = mist.filter(|_| tried < SHUFFLE_TRIES / 2);
        Laying { digging: 30 * (tried % 4), load: SHUFFLE_LOAD, mist }.lay(trio, random)
    })
}

impl Laying {
    /// The heap's kinds rearranged, but for wild tiles, and the order that wins. `None` if this try came to a dead end.
    pub fn lay(&self, trio: &Trio, random: &mut Random) -> Option<(Vec<Kind>, Vec<Id>)> {
        let mut game = Trio { lifts: 0, ..trio.clone() };
        let mut line = Vec::new();
        let mut was_open = vec![false; trio.kinds.len()];
        while game.status() == Status::Playing {
            let is_allowed = |id: &Id| self.mist.as_ref().is_none_or(|mist| mist.allows(*id, &game));
            let open: Vec<Id> =
                game.at_hand().filter(|id| game.left.has(*id) || game.is_wild(*id)).filter(is_allowed).collect();
            let fresh: Vec<Id> = open.iter().copied().filter(|id| !was_open[usize::from(*id)]).collect();
            let among = if !fresh.is_empty() && random.below(100) < self.digging { &fresh } else { &open };
            let place = among.get(random.below(among.len().max(1) as u32) as usize).copied();
            let id = match place {
                Some(id) if game.is_wild(id) => id,
                _ => self.give_kind(&mut game, place, random)?,
            };
            game.take(id, &mut Events::ignored());
            line.push(id);
            was_open.fill(false);
            open.iter().for_each(|id| was_open[usize::from(*id)] = true);
        }
        (game.status() == Status::Won).then(|| (game.kinds.to_vec(), line))
    }

    /// Chooses the next kind, and returns a tile of it: one on the shelf, or else `place`.
    fn give_kind(&self, game: &mut Trio, place: Option<Id>, random: &mut Random) -> Option<Id> {
        let in_heap = game.left.ids().filter(|_| place.is_some());
        let stock = game.census(in_heap.chain(game.shelf.iter().copied()).filter(|id| !game.is_wild(*id)));
        let (has_pair, wilds) = (game.holds_pair(), game.wilds_held() as u32);
        let mut weights = game.census(game.tray.iter().copied());
        for (weight, stock) in weights.iter_mut().zip(stock) {
            let held = (*weight + wilds).min(2);
            *weight = if deal::has_room(held, game.tray.len(), has_pair, self.load) { stock } else { 0 };
        }
        let kind = match game.next_order() {
            Some(order) if weights[usize::from(order.kind)] > 0 => order.kind,
            _ if weights.iter().any(|weight| *weight > 0) => random.weighted(&weights) as Kind,
            _ => return None,
        };
        if let Some(shelved) = game.shelf.iter().find(|id| game.kind(**id) == kind) {
            return Some(*shelved);
        }
        let giver = game.left.ids().find(|id| game.kind(*id) == kind)?;
        Arc::make_mut(&mut game.kinds).swap(giver.into(), place?.into());
        place
    }
}
