//! A bot that errs as people do, by which levels are graded. It goes only by the faces that are on show.

use super::appeal;
use super::sight::{is_hidden, way_to};
use crate::rules::random::Random;
use crate::rules::trio::{Id, Mark, Move, Tiles, Trio};
use crate::rules::{Events, Rules, Status};

/// It overlooks one tile in this many, until the tray is crowded.
const OVERLOOKS: u32 = 8;
const CROWDED: usize = 5;
/// It takes a tile at random once in this many, while the tray holds fewer than `ROOMY`.
const SLIPS: u32 = 16;
const ROOMY: usize = 4;
/// Its liking for a tile wavers by this much, where a tile of that kind in the tray adds 11.
const WHIM: u32 = 8;

pub struct CasualBot {
    start: Trio,
    /// What lies on the keys, and on the tiles of each order, as far as those were on show at the start.
    way_to_keys: Tiles,
    ways_to_orders: Vec<Tiles>,
}

impl CasualBot {
    pub fn new(trio: &Trio) -> Self {
        let on_show = || trio.left.ids().filter(|id| !is_hidden(trio, *id));
        let way_to_kind = |kind| way_to(trio, on_show().filter(|id| trio.kind(*id) == kind));
        let mut start = trio.clone();
        start.lifts = 0;
        Self {
            start,
            way_to_keys: way_to(trio, on_show().filter(|id| matches!(trio.mark(*id), Some(Mark::Key(_))))),
            ways_to_orders: trio.orders.iter().map(|order| way_to_kind(order.kind)).collect(),
        }
    }

    /// The end of a game, and its moves. It uses no tool.
    pub fn play(&self, seed: u64) -> (Trio, Vec<Move>) {
        let (mut trio, mut random, mut line) = (self.start.clone(), Random::new(seed), Vec::new());
        while trio.status() == Status::Playing {
            let Some(chosen) = self.choose(&trio, &mut random).map(|id| trio.taking(id)) else { break };
            if trio.play(&chosen, &mut Events::ignored()).is_err() {
                break;
            }
            line.push(chosen);
        }
        (trio, line)
    }

    fn choose(&self, trio: &Trio, random: &mut Random) -> Option<Id> {
        let mut seen: Vec<Id> = trio.at_hand().collect();
        let any = *seen.get(random.below(seen.len().max(1) as u32) as usize)?;
        if trio.tray.len() < ROOMY && random.below(SLIPS) == 0 {
            return Some(any);
        }
        seen.retain(|id| *id == any || trio.tray.len() >= CROWDED || random.below(OVERLOOKS) > 0);
        let mut free = vec![0; trio.names.len()];
        for id in seen.iter().filter(|id| !trio.is_veiled(**id)) {
            free[usize::from(trio.kind(*id))] += 1;
        }
        crate::bots::best(seen, |id| self.liking(trio, *id, &free) + i64::from(random.below(WHIM)))
    }

    /// It looks one tile ahead, at the faces that peep from under this one.
    fn liking(&self, trio: &Trio, id: Id, free: &[usize]) -> i64 {
        let mut liking = appeal(trio, id, free[usize::from(trio.kind(id))]);
        if !trio.left.has(id) {
            return liking;
        }
        let place = trio.heap.places[usize::from(id)];
        let mut left = trio.left;
        left.remove(id);
        for low in trio.heap.freed_by(id, &left) {
            let below = trio.heap.places[usize::from(low)];
            let peeps = [below.x, below.y] != [place.x, place.y];
            liking += 2;
            if peeps && trio.mark(low).is_none() {
                let held = trio.held(trio.kind(low));
                liking += if held + free[usize::from(trio.kind(low))] == 2 { 4 + 4 * held as i64 } else { 0 };
            }
        }
        for (order, way) in trio.orders.iter().zip(&self.ways_to_orders) {
            if trio.next_order() == Some(order) && way.has(id) {
                // It sets about an order in earnest only when that is nearly due.
                let steps = way.ids().filter(|step| trio.left.has(*step)).count() as u32;
                liking += if order.takes <= steps + 5 && trio.tray.len() < CROWDED { 125 } else { 14 };
            }
        }
        liking + 6 * i64::from(self.way_to_keys.has(id)) + i64::from(place.layer)
    }
}
