//! The solver of plain heaps: ever wider beams. One that never had to drop a position has tried them all, which proves
//! a loss.
//!
//! It judges the heap as it lies: it may lift, but a shuffle would be another deal.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use arrayvec::ArrayVec;

use crate::bots::{Solver, Verdict, after};
use crate::rules::trio::{Id, Kind, LIFTED, Move, TRAY, Tiles, Trio};

/// In moves tried.
const BUDGET: usize = 3_000_000;
const SLICE: usize = 8_000;
const NARROWEST: usize = 4;
pub(super) const LIFT: Id = Id::MAX;

#[derive(Clone)]
struct Node {
    left: Tiles,
    free: Tiles,
    tray: ArrayVec<Kind, TRAY>,
    /// By kind alone, since tiles of a kind are alike once they have left the heap.
    shelf: Vec<Kind>,
    lifts: u32,
    heap_key: u64,
    progress: i32,
    /// Where in the trail its last move is.
    trail: u32,
}

#[derive(Clone, Copy)]
struct Child {
    value: i32,
    parent: u32,
    /// A tile of the heap, [`LIFT`], or past the heap's tiles a kind on the shelf.
    step: Id,
}

#[derive(Clone, Copy)]
struct Pass {
    width: usize,
    /// Whether it favours the deal's own order over digging.
    guided: bool,
    lifting: bool,
}

pub struct Search {
    trio: Trio,
    /// How far along the deal's line each tile is, and the heaps that the line passes through.
    ranks: Vec<i32>,
    line_keys: Keys,
    passes: Vec<Pass>,
    beam: Vec<Node>,
    expanded: usize,
    children: Vec<Child>,
    seen: Keys,
    /// Each kept move, with the one before it.
    trail: Vec<(u32, Id)>,
    dropped_any: bool,
    spent: usize,
}

/// Keys are already well mixed.
#[derive(Default)]
pub(super) struct Unhashed(u64);
pub(super) type Keys = HashSet<u64, BuildHasherDefault<Unhashed>>;

impl Hasher for Unhashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.try_into().map_or(0, u64::from_ne_bytes);
    }
}

/// SplitMix64's finaliser. Two positions share a key about once in 2^64.
pub(super) fn mixed(number: u64) -> u64 {
    let mut bits = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

fn key_of(ids: impl Iterator<Item = Id>) -> u64 {
    ids.fold(0, |key, id| key ^ mixed(id.into()))
}

pub(super) fn enter(tray: &mut ArrayVec<Kind, TRAY>, kind: Kind) {
    let last = tray.iter().rposition(|held| *held == kind);
    if last.is_some_and(|last| tray[..last].contains(&kind)) {
        tray.retain(|held| *held != kind);
    } else {
        tray.insert(last.map_or(tray.len(), |last| last + 1), kind);
    }
}

impl Search {
    pub fn new(trio: &Trio) -> Self {
        let (mut ranks, mut line_keys, mut key) = (vec![0; trio.kinds.len()], Keys::default(), 0);
        line_keys.insert(key);
        for (rank, id) in trio.line.iter().enumerate().rev().filter(|(_, id)| trio.left.has(**id)) {
            (ranks[usize::from(*id)], key) = (rank as i32, key ^ mixed((*id).into()));
            line_keys.insert(key);
        }
        let ways = [(true, false), (false, false), (true, true), (false, true)];
        let ways = ways
            .into_iter()
            .filter(|(guided, lifting)| !(*guided && trio.line.is_empty() || *lifting && trio.lifts == 0));
        let at_width = |level| {
            ways.clone().map(move |(guided, lifting)| Pass { width: NARROWEST << (2 * level), guided, lifting })
        };
        let mut passes: Vec<_> = (0..10).flat_map(at_width).collect();
        passes.reverse();
        let (beam, expanded, children, seen, trail, dropped_any, spent) = Default::default();
        let trio = trio.clone();
        let mut search =
            Self { trio, ranks, line_keys, passes, beam, expanded, children, seen, trail, dropped_any, spent };
        search.begin_pass();
        search
    }

    fn pass(&self) -> Pass {
        self.passes[self.passes.len() - 1]
    }

    fn begin_pass(&mut self) {
        let trio = &self.trio;
        self.beam = vec![Node {
            left: trio.left,
            free: trio.heap.free(&trio.left).collect(),
            tray: trio.tray.iter().map(|id| trio.kind(*id)).collect(),
            shelf: trio.shelf.iter().map(|id| trio.kind(*id)).collect(),
            lifts: if self.pass().lifting { trio.lifts } else { 0 },
            heap_key: key_of(trio.left.ids()),
            progress: 0,
            trail: 0,
        }];
        (self.trail, self.dropped_any) = (vec![(0, LIFT)], false);
    }

    fn worth(&self, id: Id) -> i32 {
        let id = usize::from(id);
        if self.pass().guided { -self.ranks[id] } else { 3 * i32::from(self.trio.heap.buried[id]).isqrt() }
    }

    /// The tiles that a tray holds, and the more for each that it needs and cannot reach.
    pub(super) fn strain(tray: &[Kind], at_hand: impl Fn(Kind) -> i32) -> i32 {
        let groups = tray.chunk_by(Kind::eq).map(|alike| (alike.len() as i32, at_hand(alike[0])));
        groups.map(|(held, at_hand)| 3 * held + 7 * (3 - held - at_hand).max(0)).sum()
    }

    fn expand(&mut self, parent: usize, counts: &mut [i32]) {
        let (node, trio, first_shelved) = (&self.beam[parent], &self.trio, self.trio.heap.places.len() as Id);
        counts.fill(0);
        node.free
            .ids()
            .map(|id| trio.kind(id))
            .chain(node.shelf.iter().copied())
            .for_each(|kind| counts[usize::from(kind)] += 1);
        let shelf_key = |kind: &Kind| mixed(1 << 20 | u64::from(*kind));
        let rest_key = node.shelf.iter().map(shelf_key).fold(u64::from(node.lifts), u64::wrapping_add);
        // The tray's order matters only while a lift is left. Its kinds follow from the rest.
        let order_key = |tray: &[Kind]| {
            tray.iter().take_while(|_| node.lifts > 0).fold(0, |key, kind| mixed(key ^ u64::from(*kind)))
        };
        let (mut left, free_count) = (node.left, node.free.count());
        let steps = node.free.ids().chain(node.shelf.iter().map(|kind| first_shelved + kind));
        for step in steps.take_while(|_| !node.tray.is_full()) {
            self.spent += 1;
            let in_heap = step < first_shelved;
            let (kind, mut tray) = (if in_heap { trio.kind(step) } else { step - first_shelved }, node.tray.clone());
            enter(&mut tray, kind);
            let key = match in_heap {
                true => (node.heap_key ^ mixed(step.into())).wrapping_add(rest_key),
                false => node.heap_key.wrapping_add(rest_key).wrapping_sub(shelf_key(&kind)),
            };
            if tray.is_full() && node.lifts == 0 || !self.seen.insert(key ^ order_key(&tray)) {
                continue;
            }
            let (mut freed, mut progress) = (ArrayVec::<Kind, 4>::new(), node.progress);
            if in_heap {
                left.remove(step);
                freed.extend(trio.heap.freed_by(step, &left).map(|id| trio.kind(id)).take(4));
                left.add(step);
                progress += self.worth(step);
            }
            let at_hand = |wanted| {
                counts[usize::from(wanted)] - i32::from(wanted == kind)
                    + freed.iter().filter(|new| **new == wanted).count() as i32
            };
            let openness = 2 * (free_count + freed.len()) as i32;
            let scale = if self.pass().guided { 3 } else { 1 };
            let value = progress + scale * (openness - Self::strain(&tray, at_hand));
            self.children.push(Child { value, parent: parent as u32, step });
        }
        if node.lifts > 0 && !node.tray.is_empty() {
            // Ranked first when the tray is nearly full, and otherwise kept only where there is room for everything.
            let value = if node.tray.len() >= TRAY - 1 { node.progress + 2 * free_count as i32 - 10 } else { i32::MIN };
            self.children.push(Child { value, parent: parent as u32, step: LIFT });
        }
    }

    fn grown(&mut self, Child { parent, step, .. }: Child) -> Node {
        let (mut node, first_shelved) = (self.beam[parent as usize].clone(), self.trio.heap.places.len() as Id);
        if step == LIFT {
            node.shelf.extend(node.tray.drain(..LIFTED.min(node.tray.len())));
            node.lifts -= 1;
        } else if let Some(kind) = step.checked_sub(first_shelved) {
            node.shelf.iter().position(|shelved| *shelved == kind).map(|index| node.shelf.remove(index));
            enter(&mut node.tray, kind);
        } else {
            node.left.remove(step);
            node.free.remove(step);
            self.trio.heap.freed_by(step, &node.left).for_each(|id| node.free.add(id));
            enter(&mut node.tray, self.trio.kind(step));
            (node.heap_key, node.progress) = (node.heap_key ^ mixed(step.into()), node.progress + self.worth(step));
        }
        self.trail.push((node.trail, step));
        Node { trail: self.trail.len() as u32 - 1, ..node }
    }

    /// The moves to `node` and on along the deal's line, if it has joined that line and they win.
    fn win_through(&self, node: &Node) -> Option<Vec<Move>> {
        if !node.shelf.is_empty() && node.trail > 0 || !self.line_keys.contains(&node.heap_key) {
            return None;
        }
        let rest =
            self.trio.line.iter().filter(|id| node.left.has(**id) || node.trail == 0 && self.trio.shelf.contains(id));
        let mut tray = node.tray.clone();
        for id in rest.clone() {
            (!tray.is_full()).then(|| enter(&mut tray, self.trio.kind(*id)))?;
        }
        let links =
            std::iter::successors(Some(node.trail), |at| Some(self.trail[*at as usize].0)).take_while(|at| *at > 0);
        let steps: Vec<_> = links.map(|at| self.trail[at as usize].1).collect();
        let (mut trio, mut moves, first_shelved) = (self.trio.clone(), Vec::new(), self.trio.heap.places.len() as Id);
        let found = steps.into_iter().rev().map(|step| (step, true));
        for (step, is_found) in found.chain(rest.map(|id| (*id, false))) {
            let chosen = match step.checked_sub(first_shelved).filter(|_| is_found) {
                _ if step == LIFT => Move::Lift,
                Some(kind) => trio.taking(*trio.shelf.iter().find(|id| trio.kind(**id) == kind)?),
                None => trio.taking(step),
            };
            trio = after(&trio, &chosen);
            moves.push(chosen);
        }
        (trio.tray.is_empty() && trio.shelf.is_empty()).then_some(moves)
    }

    /// Keeps the best children as the next beam. When there are none, goes on to the next pass.
    fn descend(&mut self) -> Option<Verdict<Move>> {
        let (Pass { width, lifting, .. }, mut children) = (self.pass(), std::mem::take(&mut self.children));
        if children.len() > width {
            children
                .select_nth_unstable_by_key(width, |child| (std::cmp::Reverse(child.value), child.parent, child.step));
            children.truncate(width);
            self.dropped_any = true;
        }
        self.beam = children.drain(..).map(|child| self.grown(child)).collect();
        (self.children, self.expanded) = (children, 0);
        self.seen.clear();
        if self.beam.is_empty() {
            self.passes.pop();
            if !self.dropped_any && (lifting || self.trio.lifts == 0) {
                return Some(Verdict::Hopeless);
            }
            self.passes.retain(|pass| self.dropped_any || pass.lifting);
            if self.passes.is_empty() {
                return Some(Verdict::Unknown);
            }
            self.begin_pass();
        }
        None
    }
}

impl Solver<Move> for Search {
    fn finds_shortest(&self) -> bool {
        false
    }

    fn work(&mut self) -> Option<Verdict<Move>> {
        let (until, mut counts) = (self.spent + SLICE, vec![0; self.trio.names.len()]);
        while self.spent < until {
            self.spent += 1;
            if let Some(node) = self.beam.get(self.expanded) {
                if let Some(line) = self.win_through(node) {
                    return Some(Verdict::Winnable(line));
                }
                self.expand(self.expanded, &mut counts);
                self.expanded += 1;
            } else if let Some(verdict) = self.descend() {
                return Some(verdict);
            }
        }
        (self.spent >= BUDGET).then_some(Verdict::Unknown)
    }
}
