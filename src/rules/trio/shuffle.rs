//! The shuffle: the one that the game offers, and those that it accepts.

use super::{Id, Kind, Move, TRAY, Trio, deal, lay};
use crate::rules::random::Random;

impl Trio {
    /// Whether a shuffle is allowed: the tray must be able to complete a triple. In a plain game one is then offered.
    pub fn can_shuffle(&self) -> bool {
        self.shuffles > 0 && self.left.count() > 0 && self.tray.len() + usize::from(!self.holds_pair()) < TRAY
    }

    /// A shuffle after which the game can be won without another tool.
    pub fn offered_shuffle(&self) -> Option<Move> {
        let (kinds, _) = self.redeal()?;
        Some(Move::Shuffle(self.left.ids().map(|id| self.names[usize::from(kinds[usize::from(id)])] as i32).collect()))
    }

    pub(super) fn census(&self, ids: impl Iterator<Item = Id>) -> Vec<u32> {
        let mut counts = vec![0; self.names.len()];
        ids.for_each(|id| counts[usize::from(self.kind(id))] += 1);
        counts
    }

    /// New kinds for all the tiles, and the line that wins with them.
    fn redeal(&self) -> Option<(Vec<Kind>, Vec<Id>)> {
        let mut random = self.can_shuffle().then(|| Random::new(self.seed ^ self.left.count() as u64))?;
        if !self.is_plain() {
            return lay::for_shuffle(self, &mut random);
        }
        let (held, stock) =
            (self.census(self.tray.iter().copied()), self.census(self.left.ids().chain(self.shelf.clone())));
        let run = deal::winning_run(held, stock, deal::SHUFFLE_LOAD, &mut random)?;
        let mut order = deal::removal_order(&self.heap, self.left, 0, &mut random).into_iter();
        let (mut kinds, mut shelf, mut line) = (self.kinds.to_vec(), self.shelf.clone(), Vec::new());
        for kind in run {
            let shelved = shelf.iter().position(|id| self.kind(*id) == kind).map(|index| shelf.remove(index));
            let id = shelved.or_else(|| order.next())?;
            kinds[usize::from(id)] = kind;
            line.push(id);
        }
        Some((kinds, line))
    }

    /// Accepts any rearrangement of the heap's kinds that leaves wild tiles in place, so that a record does not depend
    /// on how shuffles are found.
    pub(super) fn shuffle(&mut self, names: &[i32]) -> Option<()> {
        let mut next = self.clone();
        let mut kinds = self.kinds.to_vec();
        for (id, name) in self.left.ids().zip(names) {
            kinds[usize::from(id)] = self.names.binary_search(&u32::try_from(*name).ok()?).ok()? as Kind;
        }
        next.kinds = kinds.into();
        let is_fair = names.len() == self.left.count() && next.census(self.left.ids()) == self.census(self.left.ids());
        let keeps_wilds = self.left.ids().all(|id| next.is_wild(id) == self.is_wild(id));
        (next.shuffles, next.tools_used) = (self.shuffles.checked_sub(1)?, self.tools_used + 1);
        if !(is_fair && keeps_wilds && self.can_shuffle()) {
            return None;
        }
        let offered = self.redeal().filter(|(ours, _)| ours[..] == next.kinds[..]);
        next.line = offered.map(|(_, line)| line).unwrap_or_default().into();
        *self = next;
        Some(())
    }
}
