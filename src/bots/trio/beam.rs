//! The solver of heaps with marks, wild tiles or orders. Its beams widen as the plain solver's do. Moves are ranked by
//! a rough guess at the tray, and those that it keeps are then played by the rules themselves.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::search::{Keys, LIFT, Search, enter, mixed};
use super::sight::{guessed, way_to};
use crate::bots::{Solver, Verdict, after};
use crate::rules::trio::{Id, Kind, Mark, Mist, Move, TRAY, Tiles, Trio};
use crate::rules::{Rules, Status};

/// In moves ranked. One that is played counts as `PLAYED` of them.
const BUDGET: usize = 2_400_000;
const SLICE: usize = 12_000;
const PLAYED: usize = 8;
/// Each width, and whether it may lift. A lift costs points, so the first passes do without.
const PASSES: [(usize, bool); 9] = [
    (6, false),
    (24, false),
    (12, true),
    (96, false),
    (96, true),
    (768, false),
    (768, true),
    (12_288, false),
    (12_288, true),
];

struct Node {
    trio: Trio,
    heap_key: u64,
    progress: i32,
    /// Where in the trail its last move is.
    trail: u32,
}

#[derive(Clone, Copy)]
struct Child {
    value: i32,
    parent: u32,
    /// A tile, or [`LIFT`].
    step: Id,
}

pub struct Beam {
    /// What is searched, and the game that the win is for. They differ only in how the faces of the mist lie.
    start: Trio,
    truth: Trio,
    mist: Option<Mist>,
    /// What it is worth to have taken each tile.
    worth: Vec<i32>,
    /// For each order that needs every tile of its kind: those, and all that are in their way.
    needs: Vec<Tiles>,
    frozen: Vec<Id>,
    /// The present one is last.
    passes: Vec<(usize, bool)>,
    beam: Vec<Node>,
    expanded: usize,
    /// Once the whole beam is expanded, the best is last.
    children: Vec<Child>,
    next: Vec<Node>,
    seen: Keys,
    /// Each kept move, with the one before it.
    trail: Vec<(u32, Id)>,
    dropped_any: bool,
    spent: usize,
}

fn move_of(step: Id, trio: &Trio) -> Move {
    if step == LIFT { Move::Lift } else { trio.taking(step) }
}

impl Beam {
    pub fn new(trio: &Trio) -> Self {
        Self::of(trio.clone(), trio, None)
    }

    /// Looks only for a wary line, and is not shown how the face-down faces lie.
    pub fn wary(trio: &Trio, mist: Mist) -> Self {
        Self::of(guessed(trio, &mist.face_down.ids().collect::<Vec<_>>(), 0), trio, Some(mist))
    }

    fn of(start: Trio, truth: &Trio, mist: Option<Mist>) -> Self {
        let mut worth: Vec<i32> = start.heap.buried.iter().map(|buried| 3 * i32::from(*buried).isqrt()).collect();
        worth.resize(start.kinds.len(), 0);
        let mut favour = |way: Tiles, amount: i32| way.ids().for_each(|id| worth[usize::from(id)] += amount);
        let marked = |wanted: fn(Mark) -> bool| start.marked().filter(move |(_, mark)| wanted(*mark)).map(|(id, _)| id);
        favour(way_to(&start, marked(|mark| matches!(mark, Mark::Key(_)))), 5);
        favour(way_to(&start, marked(|mark| matches!(mark, Mark::Ice(_) | Mark::Chain))), 2);
        let mut needs = Vec::new();
        for order in &start.orders {
            let tiles = || start.left.ids().filter(|id| start.kind(*id) == order.kind && order.is_open());
            let way = way_to(&start, tiles());
            favour(way, (16 * way.count() as u32 / order.takes.max(1)).clamp(3, 16) as i32);
            let shelved = start.shelf.iter().filter(|id| start.kind(**id) == order.kind).count();
            let stock = tiles().count() + start.held(order.kind) + shelved;
            let needs_all = start.wild.is_none() && stock <= 3 * order.triples as usize;
            needs.push(if needs_all { way } else { Tiles::default() });
        }
        let mut beam = Self {
            frozen: marked(|mark| matches!(mark, Mark::Ice(_))).collect(),
            passes: PASSES.into_iter().rev().filter(|(_, lifting)| !lifting || start.lifts > 0).collect(),
            truth: truth.clone(),
            start,
            mist,
            worth,
            needs,
            beam: Vec::new(),
            expanded: 0,
            children: Vec::new(),
            next: Vec::new(),
            seen: Keys::default(),
            trail: Vec::new(),
            dropped_any: false,
            spent: 0,
        };
        beam.begin_pass();
        beam
    }

    fn pass(&self) -> (usize, bool) {
        self.passes[self.passes.len() - 1]
    }

    fn begin_pass(&mut self) {
        let mut trio = self.start.clone();
        if !self.pass().1 {
            trio.lifts = 0;
        }
        self.beam = vec![Node { trio, heap_key: 0, progress: 0, trail: 0 }];
        self.trail = vec![(0, LIFT)];
        self.dropped_any = false;
    }

    /// The rest of the line that a shuffle was dealt along, if that still wins.
    fn dealt_win(&self) -> Option<Vec<Move>> {
        let (mut trio, mut moves) = (self.start.clone(), Vec::new());
        for &id in self.start.line.iter().filter(|id| self.start.left.has(**id) || self.start.shelf.contains(id)) {
            let chosen = trio.taking(id);
            if trio.status() != Status::Playing || trio.tray.is_full() || (trio.left.has(id) && !trio.is_free(id)) {
                return None;
            }
            trio = after(&trio, &chosen);
            moves.push(chosen);
        }
        (trio.status() == Status::Won).then_some(moves)
    }

    fn expand(&mut self, parent: usize) {
        let Node { trio, progress, .. } = &self.beam[parent];
        let is_allowed = |id: &Id| self.mist.as_ref().is_none_or(|mist| mist.allows(*id, trio));
        let open: Vec<Id> = trio.at_hand().filter(is_allowed).collect();
        let mut counts = vec![0; trio.names.len()];
        for id in &open {
            counts[usize::from(trio.kind(*id))] += 1;
        }
        let openness = 2 * open.len() as i32;
        self.spent += PLAYED + open.len();
        for &step in open.iter().filter(|_| !trio.tray.is_full()) {
            let value = progress + self.worth[usize::from(step)] + openness + promise(trio, step, &counts);
            self.children.push(Child { value, parent: parent as u32, step });
        }
        if trio.can_lift() {
            // Ranked first when the tray is nearly full, and otherwise kept only where there is room for everything.
            let value = if trio.tray.len() >= TRAY - 1 { progress + openness - 10 } else { i32::MIN };
            self.children.push(Child { value, parent: parent as u32, step: LIFT });
        }
    }

    fn key_of(&self, trio: &Trio, heap_key: u64) -> u64 {
        // The tray's order matters only to a lift and to a wild tile.
        let is_ordered = trio.lifts > 0 || trio.wild.is_some();
        let mut key = heap_key ^ mixed(1 << 60 | u64::from(trio.lifts));
        let mut add = |sort: u64, number: u64| key = key.wrapping_add(mixed(sort << 48 | number));
        for (slot, id) in (0..).zip(&trio.tray) {
            add(if is_ordered { 16 + slot } else { 1 }, trio.kind(*id).into());
        }
        for id in &trio.shelf {
            add(2, trio.kind(*id).into());
        }
        for &id in &self.frozen {
            if let Some(Mark::Ice(layers)) = trio.mark(id) {
                add(2 + u64::from(layers), id.into());
            }
        }
        for (index, order) in (0..).zip(&trio.orders) {
            add(8 + index, order.triples.into());
        }
        key
    }

    fn is_too_late(&self, trio: &Trio) -> bool {
        let takes_for = |need: &Tiles| need.ids().filter(|id| trio.left.has(*id)).count();
        trio.orders
            .iter()
            .zip(&self.needs)
            .any(|(order, need)| order.is_open() && takes_for(need) > order.takes as usize)
    }

    /// Plays a child, and keeps it unless it has lost or is known. Returns the moves if it has won.
    fn grow(&mut self, Child { parent, step, .. }: Child) -> Option<Vec<Move>> {
        self.spent += PLAYED;
        let parent = &self.beam[parent as usize];
        let trio = after(&parent.trio, &move_of(step, &parent.trio));
        let (mut heap_key, mut progress, before) = (parent.heap_key, parent.progress, parent.trail);
        if parent.trio.left.has(step) {
            heap_key ^= mixed(step.into());
            progress += self.worth[usize::from(step)] - blind_cost(&parent.trio, step);
        }
        let status = trio.status();
        if status == Status::Lost || !self.seen.insert(self.key_of(&trio, heap_key)) || self.is_too_late(&trio) {
            return None;
        }
        self.trail.push((before, step));
        self.next.push(Node { trio, heap_key, progress, trail: self.trail.len() as u32 - 1 });
        (status == Status::Won).then(|| self.latest_line())
    }

    /// In the true game, where each face-down tile is exchanged for the one that has its guessed face.
    fn latest_line(&self) -> Vec<Move> {
        let mut steps = Vec::new();
        let mut at = self.trail.len() - 1;
        while at > 0 {
            steps.push(self.trail[at].1);
            at = self.trail[at].0 as usize;
        }
        let mut in_guess: Vec<Id> = self.mist.iter().flat_map(|mist| mist.face_down.ids()).collect();
        let mut in_truth = in_guess.clone();
        in_guess.sort_by_key(|id| self.start.kind(*id));
        in_truth.sort_by_key(|id| self.truth.kind(*id));
        let (mut trio, mut moves) = (self.truth.clone(), Vec::new());
        for step in steps.into_iter().rev() {
            let step = in_guess.iter().position(|id| *id == step).map_or(step, |index| in_truth[index]);
            let chosen = move_of(step, &trio);
            trio = after(&trio, &chosen);
            moves.push(chosen);
        }
        moves
    }

    /// Makes the grown children the beam. When there are none, goes on to the next pass.
    fn descend(&mut self) -> Option<Verdict<Move>> {
        self.dropped_any |= !self.children.is_empty();
        self.children.clear();
        self.seen.clear();
        self.beam = std::mem::take(&mut self.next);
        self.expanded = 0;
        if !self.beam.is_empty() {
            return None;
        }
        if !self.dropped_any && (self.pass().1 || self.start.lifts == 0) {
            // With no wary line, a guess might still win.
            return Some(if self.mist.is_some() { Verdict::Unknown } else { Verdict::Hopeless });
        }
        self.passes.pop();
        self.passes.retain(|(_, lifting)| self.dropped_any || *lifting);
        if self.passes.is_empty() {
            return Some(Verdict::Unknown);
        }
        self.begin_pass();
        None
    }
}

/// A line is better for not taking a tile from under a cloud.
fn blind_cost(trio: &Trio, id: Id) -> i32 {
    if trio.is_veiled(id) { 30 } else { 0 }
}

/// Roughly how well the tray would stand after a take. `counts` are the tiles at hand, by kind.
fn promise(trio: &Trio, id: Id, counts: &[i32]) -> i32 {
    const WILD_COST: i32 = 8;
    let kind = trio.kind(id);
    let mut tray: ArrayVec<Kind, TRAY> =
        trio.tray.iter().filter(|held| !trio.is_wild(**held)).map(|held| trio.kind(*held)).collect();
    let mut cost = blind_cost(trio, id);
    if trio.is_wild(id) {
        cost += WILD_COST;
    } else {
        enter(&mut tray, kind);
    }
    if trio.is_wild(id) || trio.wilds_held() > 0 {
        let pair = tray.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0]);
        tray.retain(|held| Some(*held) != pair);
    }
    let mut freed = ArrayVec::<Kind, 4>::new();
    if trio.left.has(id) {
        let mut left = trio.left;
        left.remove(id);
        let uncovered = trio.heap.freed_by(id, &left).filter(|low| !trio.mark(*low).is_some_and(Mark::holds_tile));
        freed.extend(uncovered.map(|low| trio.kind(low)).take(4));
    }
    let at_hand = |wanted: Kind| {
        counts[usize::from(wanted)] - i32::from(wanted == kind)
            + freed.iter().filter(|new| **new == wanted).count() as i32
    };
    2 * freed.len() as i32 - Search::strain(&tray, at_hand) - cost
}

impl Solver<Move> for Beam {
    fn finds_shortest(&self) -> bool {
        false
    }

    fn work(&mut self) -> Option<Verdict<Move>> {
        if self.spent == 0 {
            if let Some(line) = self.dealt_win() {
                return Some(Verdict::Winnable(line));
            } else if self.start.status() == Status::Lost {
                return Some(Verdict::Hopeless);
            }
        }
        let until = self.spent + SLICE;
        while self.spent < until {
            if self.expanded < self.beam.len() {
                self.expand(self.expanded);
                self.expanded += 1;
                if self.expanded == self.beam.len() {
                    self.children.sort_unstable_by_key(|child| (child.value, Reverse((child.parent, child.step))));
                }
            } else if self.next.len() < self.pass().0
                && let Some(child) = self.children.pop()
            {
                if let Some(line) = self.grow(child) {
                    return Some(Verdict::Winnable(line));
                }
            } else if let Some(verdict) = self.descend() {
                return Some(verdict);
            }
        }
        (self.spent >= BUDGET).then_some(Verdict::Unknown)
    }
}
