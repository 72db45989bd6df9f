//! What can lie on a tile of the heap, and what takes it off. A mark belongs to its place, so a shuffle leaves it there.

use std::sync::Arc;

use super::{Event, Id, Tiles, Trio};
use crate::rules::Events;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// From one to three layers. Each triple melts one, while the tile is uncovered.
    Ice(u8),
    /// Holds its tile until none lies beside it.
    Chain,
    /// Turns up when it is uncovered.
    FaceDown,
    /// Hides a face until its tile is taken, or a triple is made while that is uncovered.
    Cloud,
    /// Its shape, from 0 to 2. Taking it opens every lock of that shape.
    Key(u8),
    Lock(u8),
}

impl Mark {
    /// As positions write them.
    pub const NAMED: [(&str, Self); 12] = [
        ("ice1", Self::Ice(1)),
        ("ice2", Self::Ice(2)),
        ("ice3", Self::Ice(3)),
        ("chain", Self::Chain),
        ("face-down", Self::FaceDown),
        ("cloud", Self::Cloud),
        ("key1", Self::Key(0)),
        ("key2", Self::Key(1)),
        ("key3", Self::Key(2)),
        ("lock1", Self::Lock(0)),
        ("lock2", Self::Lock(1)),
        ("lock3", Self::Lock(2)),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED.iter().find(|(_, mark)| *mark == self).map_or("", |(name, _)| name)
    }

    pub fn holds_tile(self) -> bool {
        matches!(self, Self::Ice(_) | Self::Chain | Self::Lock(_))
    }

    pub fn hides_face(self) -> bool {
        matches!(self, Self::FaceDown | Self::Cloud)
    }
}

impl Trio {
    pub fn mark(&self, id: Id) -> Option<Mark> {
        self.marks.get(usize::from(id)).copied().flatten()
    }

    /// The tiles that have a mark, in order.
    pub fn marked(&self) -> impl Iterator<Item = (Id, Mark)> {
        (0..).zip(self.marks.iter()).filter_map(|(id, mark)| Some((id, (*mark)?)))
    }

    /// Whether it is face down or under a cloud.
    pub fn is_veiled(&self, id: Id) -> bool {
        self.mark(id).is_some_and(Mark::hides_face)
    }

    pub fn veiled(&self) -> Tiles {
        self.marked().filter(|(_, mark)| mark.hides_face()).map(|(id, _)| id).collect()
    }

    /// The tiles that must be taken for its chain or its lock to come off.
    pub fn holders(&self, id: Id) -> impl Iterator<Item = Id> {
        let (anchors, key) = match self.mark(id) {
            Some(Mark::Chain) => (self.heap.beside(id), None),
            Some(Mark::Lock(shape)) => ([None; 4], self.marked().find(|(_, mark)| *mark == Mark::Key(shape))),
            _ => ([None; 4], None),
        };
        anchors.into_iter().flatten().filter(|anchor| self.left.has(*anchor)).chain(key.map(|(key, _)| key))
    }

    /// Takes off the marks that were waiting for `taken` to leave the heap, and its own.
    pub(super) fn release_marks(&mut self, taken: Id, events: &mut Events<Event>) {
        if self.marks.is_empty() {
            return;
        }
        let own = self.mark(taken);
        self.change_mark(taken, None, events);
        if let Some(Mark::Key(shape)) = own {
            for id in self.left.ids() {
                if self.mark(id) == Some(Mark::Lock(shape)) {
                    self.change_mark(id, None, events);
                }
            }
        }
        let heap = self.heap.clone();
        for id in heap.beside(taken).into_iter().flatten().chain(heap.under[usize::from(taken)].iter().copied()) {
            self.release_if_due(id, events);
        }
    }

    /// For a chain that nothing holds, and a face-down tile that nothing covers.
    pub(super) fn release_if_due(&mut self, id: Id, events: &mut Events<Event>) {
        let is_due = match self.mark(id) {
            Some(Mark::Chain) => self.holders(id).next().is_none(),
            Some(Mark::FaceDown) => self.heap.is_clear(id, &self.left),
            _ => false,
        };
        if is_due {
            self.change_mark(id, None, events);
        }
    }

    /// What a triple does to the ice and the clouds on uncovered tiles.
    pub(super) fn weather_marks(&mut self, events: &mut Events<Event>) {
        for id in 0..self.marks.len() as Id {
            let weathered = match self.mark(id) {
                Some(Mark::Ice(1) | Mark::Cloud) => None,
                Some(Mark::Ice(layers)) => Some(Mark::Ice(layers - 1)),
                _ => continue,
            };
            if self.heap.is_clear(id, &self.left) {
                self.change_mark(id, weathered, events);
            }
        }
    }

    fn change_mark(&mut self, id: Id, to: Option<Mark>, events: &mut Events<Event>) {
        if let Some(mark) = self.mark(id) {
            Arc::make_mut(&mut self.marks)[usize::from(id)] = to;
            events.push(|| Event::Unmarked { id, mark });
        }
    }
}
