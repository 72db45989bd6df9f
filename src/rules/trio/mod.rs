//! Trio: take uncovered tiles from a layered heap into a tray of seven, which three of a kind leave.

mod additions;
mod daily_challenges;
pub mod deal;
mod feats;
mod heap;
mod lay;
mod marks;
mod mist;
mod notation;
mod shuffle;
mod tray;

use std::fmt;
use std::sync::Arc;

use arrayvec::ArrayVec;
use serde_json::json;

pub use feats::COMBO_TILES;
pub use heap::{Heap, Id, MOST_TILES, Place, Tiles};
pub use lay::Laying;
pub use marks::Mark;
pub use mist::Mist;
pub use tray::{MOST_ORDERS, Order};

use super::daily_challenge::DailyChallenges;
use super::random::Random;
use super::{Events, FeatRule, FeatTally, Mode, MoveWords, Rejected, Rules, Start, StartError, Status, quoted};

pub const TRAY: usize = 7;
pub const LIFTED: usize = 3;

/// An index into [`Trio::names`].
pub type Kind = u16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Take(Place),
    Lift,
    Unshelve(i32),
    /// The new kind of each tile in the heap, by name and in order.
    Shuffle(Vec<i32>),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Take(Place { x, y, layer }) => write!(f, "take {x} {y} {layer}"),
            Self::Lift => f.write_str("lift"),
            Self::Unshelve(index) => write!(f, "unshelve {index}"),
            Self::Shuffle(names) => {
                f.write_str("shuffle").and_then(|()| names.iter().try_for_each(|name| write!(f, " {name}")))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Entered(Id),
    Matched {
        tiles: [Id; 3],
        points: u64,
    },
    /// One or two tiles that no other could join have left the tray.
    Spared {
        first: Id,
        second: Option<Id>,
        points: u64,
    },
    /// The tile has lost this mark, or one layer of it.
    Unmarked {
        id: Id,
        mark: Mark,
    },
    /// The order at this index.
    Filled(usize),
    Lifted,
    Shuffled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trio {
    pub heap: Arc<Heap>,
    /// The kind of every tile, wherever it is.
    pub kinds: Arc<[Kind]>,
    /// The number that records use for each kind, in rising order.
    pub names: Arc<[u32]>,
    /// For each place of the heap. It is empty in a game that began with none.
    pub marks: Arc<[Option<Mark>]>,
    pub wild: Option<Kind>,
    pub orders: ArrayVec<Order, MOST_ORDERS>,
    pub left: Tiles,
    pub tray: ArrayVec<Id, TRAY>,
    pub shelf: Vec<Id>,
    pub lifts: u32,
    pub shuffles: u32,
    /// An order of tiles that wins from the deal or the last shuffle. It is empty for a written position.
    pub line: Arc<[Id]>,
    pub triples: u64,
    pub tools_used: u64,
    score: u64,
    seed: u64,
    turns: usize,
}

impl Trio {
    fn on(heap: Heap, kinds: Vec<Kind>, names: Vec<u32>, seed: u64) -> Self {
        let (tray, shelf, line, triples, tools_used, score, turns) = Default::default();
        let (left, heap, kinds, names) = (heap.all(), heap.into(), kinds.into(), names.into());
        Self {
            heap,
            kinds,
            names,
            marks: Arc::default(),
            wild: None,
            orders: ArrayVec::new(),
            left,
            tray,
            shelf,
            lifts: 1,
            shuffles: 1,
            line,
            triples,
            tools_used,
            score,
            seed,
            turns,
        }
    }

    /// A game on `places`, of which there are a multiple of three, that can be won without a tool.
    pub fn dealt(mut places: Vec<Place>, recipe: deal::Recipe, random: &mut Random) -> Self {
        places.sort();
        let heap = Heap::new(places);
        let (kinds, line) = deal::deal(&heap, recipe, random);
        Self {
            line: line.into(),
            ..Self::on(heap, kinds, (0..recipe.kinds.into()).collect(), random.below(u32::MAX).into())
        }
    }

    pub fn kind(&self, id: Id) -> Kind {
        self.kinds[usize::from(id)]
    }

    /// Whether it began with no marks, wild tiles or orders.
    pub fn is_plain(&self) -> bool {
        self.marks.is_empty() && self.wild.is_none() && self.orders.is_empty()
    }

    /// Whether it is in the heap, uncovered, and not held by ice, a chain or a lock.
    pub fn is_free(&self, id: Id) -> bool {
        self.left.has(id) && self.heap.is_clear(id, &self.left) && !self.mark(id).is_some_and(Mark::holds_tile)
    }

    /// Whether tiles are left, and all that are uncovered are held. No tool can then help.
    pub fn is_stuck(&self) -> bool {
        // The top of the heap is where a free tile is soonest found.
        let mut from_top = (0..self.marks.len() as Id).rev();
        !self.marks.is_empty() && self.shelf.is_empty() && !from_top.any(|id| self.is_free(id)) && self.left.count() > 0
    }

    /// The tiles that could go to the tray, if it has room: from the heap, and then from the shelf.
    pub fn at_hand(&self) -> impl Iterator<Item = Id> + Clone {
        self.left.ids().filter(|id| self.is_free(*id)).chain(self.shelf.iter().copied())
    }

    /// The move that takes a tile from the heap or the shelf.
    pub fn taking(&self, id: Id) -> Move {
        match self.shelf.iter().position(|shelved| *shelved == id) {
            Some(index) => Move::Unshelve(index as i32),
            None => Move::Take(self.heap.places[usize::from(id)]),
        }
    }

    /// The tile that a move would take, whether or not it is free.
    pub fn taken_by(&self, chosen: &Move) -> Option<Id> {
        match chosen {
            Move::Take(place) => self.heap.at(*place),
            Move::Unshelve(index) => self.shelf.get(usize::try_from(*index).ok()?).copied(),
            Move::Lift | Move::Shuffle(_) => None,
        }
    }

    pub fn can_lift(&self) -> bool {
        self.lifts > 0 && !self.tray.is_empty()
    }

    /// For a tile that is at hand, when the tray has room.
    fn take(&mut self, id: Id, events: &mut Events<Event>) {
        if self.left.has(id) {
            self.left.remove(id);
            self.release_marks(id, events);
            for order in self.orders.iter_mut().filter(|order| order.is_open()) {
                order.takes = order.takes.saturating_sub(1);
            }
        } else {
            self.shelf.retain(|shelved| *shelved != id);
        }
        self.enter(id, events);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeId {
    Classic,
    Peak,
    Levels,
}

impl Rules for Trio {
    const NAME: &'static str = "trio";
    const PIECES: &'static str = "tiles";
    const POSITION_KEYS: &'static [&'static str] = notation::KEYS;
    const ADDED_KEYS: &'static [&'static str] = additions::KEYS;
    const DAILY_CHALLENGES: &'static DailyChallenges = &daily_challenges::DAILY_CHALLENGES;
    const FEATS: &'static [FeatRule] = feats::FEATS;
    const MODES: &'static [(ModeId, Mode)] = &[
        (ModeId::Classic, Mode { has_goal: true, ..Mode::untimed("classic") }),
        (ModeId::Peak, Mode { has_goal: true, ..Mode::untimed("peak") }),
        (ModeId::Levels, Mode::LEVELS),
        (ModeId::Levels, Mode::TODAY),
    ];

    type ModeId = ModeId;
    type Move = Move;
    type Event = Event;

    fn start(start: &Start<ModeId>) -> Result<Self, StartError> {
        let random = &mut Random::new(start.seed);
        match (start.written::<notation::Position>()?, start.mode_id) {
            (Some(position), _) => Ok(position.check(start.seed, &start.added()?.unwrap_or_default())?),
            (None, ModeId::Peak) => Ok(Self::dealt(deal::peak_places(random), deal::PEAK, random)),
            (None, ModeId::Classic | ModeId::Levels) => {
                Ok(Self::dealt(deal::classic_places(random), deal::CLASSIC, random))
            }
        }
    }

    fn parse_move(verb: &str, words: &mut MoveWords) -> Result<Move, String> {
        match verb {
            "take" => Ok(Move::Take(Place { x: words.integer()?, y: words.integer()?, layer: words.integer()? })),
            "lift" => Ok(Move::Lift),
            "unshelve" => Ok(Move::Unshelve(words.integer()?)),
            "shuffle" => Ok(Move::Shuffle(words.integers(MOST_TILES)?)),
            _ => Err(format!("unknown verb {}: Trio has take, lift, unshelve, shuffle and wait", quoted(verb))),
        }
    }

    fn play(&mut self, chosen: &Move, events: &mut Events<Event>) -> Result<(), Rejected> {
        match (chosen, self.taken_by(chosen).filter(|_| !self.tray.is_full())) {
            (Move::Take(_), Some(id)) if self.is_free(id) => self.take(id, events),
            (Move::Unshelve(_), Some(id)) => self.take(id, events),
            (Move::Lift, _) if self.can_lift() => {
                self.shelf.extend(self.tray.drain(..LIFTED.min(self.tray.len())));
                (self.lifts, self.tools_used) = (self.lifts - 1, self.tools_used + 1);
                events.push(|| Event::Lifted);
            }
            (Move::Shuffle(names), _) => {
                self.shuffle(names).ok_or(Rejected)?;
                events.push(|| Event::Shuffled);
            }
            _ => return Err(Rejected),
        }
        self.turns += 1;
        Ok(())
    }

    /// Of the many shuffles, only the one that the game offers.
    fn legal_moves(&self) -> Vec<Move> {
        let takes = self.at_hand().filter(|_| !self.tray.is_full()).map(|id| self.taking(id));
        takes.chain(self.can_lift().then_some(Move::Lift)).chain(self.offered_shuffle()).collect()
    }

    fn status(&self) -> Status {
        if (self.tray.is_full() && self.lifts == 0) || self.has_missed_order() || self.is_stuck() {
            Status::Lost
        } else if self.tray.is_empty() && self.shelf.is_empty() && self.left == Tiles::default() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn turns(&self) -> usize {
        self.turns
    }

    fn count_feats(&self, events: &[Event], tally: &mut FeatTally) {
        feats::count(self, events, tally);
    }

    fn report(&self) -> serde_json::Value {
        let name = |id: &Id| self.names[usize::from(self.kind(*id))];
        let tile = |id: Id| {
            let Place { x, y, layer } = self.heap.places[usize::from(id)];
            json!([x, y, layer, name(&id)])
        };
        let mut report = json!({
            "tiles": self.left.ids().map(tile).collect::<Vec<_>>(),
            "tray": self.tray.iter().map(name).collect::<Vec<_>>(),
            "shelf": self.shelf.iter().map(name).collect::<Vec<_>>(),
            "lifts": self.lifts,
            "shuffles": self.shuffles,
            "score": self.score,
        });
        additions::report(self, &mut report);
        report
    }
}
