//! What becomes of a tile in the tray: triples, wild tiles, spares and orders.

use arrayvec::ArrayVec;

use super::{Event, Id, Kind, TRAY, Trio};
use crate::rules::{Events, Rules, Status};

pub const MOST_ORDERS: usize = 3;
const TRIPLE_POINTS: u64 = 30;
const SPARE_POINTS: u64 = 10;
const EMPTY_SLOT_POINTS: u64 = 10;
const UNUSED_TOOL_POINTS: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub kind: Kind,
    /// Still to be made.
    pub triples: u32,
    /// The tiles that may yet be taken from the heap while it is open.
    pub takes: u32,
}

impl Order {
    pub fn is_open(&self) -> bool {
        self.triples > 0
    }
}

impl Trio {
    pub fn held(&self, kind: Kind) -> usize {
        self.tray.iter().filter(|id| self.kind(**id) == kind).count()
    }

    pub fn is_wild(&self, id: Id) -> bool {
        self.wild == Some(self.kind(id))
    }

    pub fn wilds_held(&self) -> usize {
        self.wild.map_or(0, |wild| self.held(wild))
    }

    /// Whether one more tile of the right kind would complete a triple.
    pub fn holds_pair(&self) -> bool {
        (self.wilds_held() > 0 && self.tray.len() > 1) || self.tray.iter().any(|id| self.held(self.kind(*id)) == 2)
    }

    /// The open order that is due first.
    pub fn next_order(&self) -> Option<&Order> {
        self.orders.iter().filter(|order| order.is_open()).min_by_key(|order| order.takes)
    }

    pub fn has_missed_order(&self) -> bool {
        self.next_order().is_some_and(|order| order.takes == 0)
    }

    pub(super) fn enter(&mut self, id: Id, events: &mut Events<Event>) {
        let kind = self.kind(id);
        let slot = self.tray.iter().rposition(|held| self.kind(*held) == kind).map_or(self.tray.len(), |last| last + 1);
        self.tray.insert(slot, id);
        events.push(|| Event::Entered(id));
        if let Some(tiles) = self.triple() {
            self.clear_triple(tiles, events);
        } else if let [first, rest @ ..] = &self.spares()[..] {
            self.tray.retain(|held| held != first && !rest.contains(held));
            let points = SPARE_POINTS * (1 + rest.len() as u64) + self.bonus();
            self.score += points;
            events.push(|| Event::Spared { first: *first, second: rest.first().copied(), points });
        }
    }

    /// Wild tiles make up the largest group of a kind, or the leftmost of those. They come last of the three.
    pub(super) fn triple(&self) -> Option<[Id; 3]> {
        let alike = self.tray.iter().filter(|id| !self.is_wild(**id)).map(|id| self.kind(*id));
        let kind = alike.min_by_key(|kind| TRAY - self.held(*kind));
        let group = self.tray.iter().filter(|id| Some(self.kind(**id)) == kind);
        let wilds = self.tray.iter().filter(|id| self.is_wild(**id));
        group.chain(wilds).copied().take(3).collect::<ArrayVec<Id, 3>>().into_inner().ok()
    }

    /// The tiles in the tray that no other can join. Only a game with wild tiles has any.
    pub(super) fn spares(&self) -> ArrayVec<Id, TRAY> {
        let mut spares = ArrayVec::new();
        if self.wild.is_some() {
            for &id in &self.tray {
                let mut to_come = self.left.ids().chain(self.shelf.iter().copied());
                if !to_come.any(|other| self.is_wild(id) || self.kind(other) == self.kind(id)) {
                    spares.push(id);
                }
            }
        }
        spares
    }

    fn clear_triple(&mut self, tiles: [Id; 3], events: &mut Events<Event>) {
        self.tray.retain(|held| !tiles.contains(held));
        let kind = self.kind(tiles[0]);
        let mut filled = None;
        for (index, order) in self.orders.iter_mut().enumerate() {
            if order.kind == kind && order.is_open() {
                order.triples -= 1;
                filled = (!order.is_open()).then_some(index);
            }
        }
        let points = TRIPLE_POINTS + EMPTY_SLOT_POINTS * (TRAY - self.tray.len()) as u64 + self.bonus();
        self.score += points;
        self.triples += 1;
        events.push(|| Event::Matched { tiles, points });
        if let Some(index) = filled {
            events.push(|| Event::Filled(index));
        }
        self.weather_marks(events);
    }

    /// What a win adds for the tools that were not used.
    fn bonus(&self) -> u64 {
        let is_won = self.tray.is_empty() && self.status() == Status::Won;
        if is_won { UNUSED_TOOL_POINTS * u64::from(self.lifts.min(1) + self.shuffles.min(1)) } else { 0 }
    }
}
