//! Hex: drag pieces onto a hexagonal board and fill lines in three directions.

mod board;
mod daily_challenges;
mod feats;
mod goals;
mod ground;
mod notation;
pub mod piece;
mod stage;
mod state;

use std::fmt;
use std::sync::Arc;

use serde_json::json;

pub use board::{Cells, Hexagon, RADII};
pub use goals::{Goal, Goals};
pub use ground::{Ground, Marks, Sweep};
pub use piece::{Odds, Piece, Placement};
pub use state::State;

use super::daily_challenge::DailyChallenges;
use super::random::Random;
use super::{Events, FeatRule, FeatTally, Mode, MoveWords, Rejected, Rules, Start, StartError, Status, quoted};

pub const SLOTS: usize = 3;
pub const MOST_CELLS: usize = 127;
const LINE_POINTS: u64 = 50;
const PLACING_POINTS: u64 = 10;
const BEE_POINTS: u64 = 300;
pub const LONGEST_STREAK: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub slot: i32,
    pub at: [i32; 2],
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "place {} {} {}", self.slot, self.at[0], self.at[1])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Placed {
        slot: usize,
        cells: Cells,
    },
    /// `from` is where the piece went down. A bee's ring clears with no line.
    Cleared {
        from: Cells,
        lines: u32,
        multiplier: u32,
    },
    /// The queen has taken her step, or new honey has come.
    Stirred,
    NoRoom,
}

/// One step of a move, with the state as that step left it.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub change: Change,
    pub after: State,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hex {
    pub state: State,
    pub mode_id: ModeId,
    pub most_at_once: u32,
    pub odds: Odds,
    queue: notation::Queue,
    /// How many pieces the seed deals to a puzzle, after the queue.
    deal: usize,
    drawn: usize,
    random: Random,
    /// How many pots there were at first, if the goal needs more.
    honey_flow: u32,
    /// Apart from `random`, so that the pieces are the same however a stage is played.
    honey_random: Random,
    turns: usize,
}

impl Hex {
    /// The pieces to come, where the supply is fixed and so on show.
    pub fn supply(&self) -> &[Arc<Piece>] {
        if self.mode_id == ModeId::Puzzle { &self.queue[self.drawn.min(self.queue.len())..] } else { &[] }
    }

    /// How many pieces have yet to be dealt by luck. `None` where they never end.
    pub fn undealt(&self) -> Option<usize> {
        let dealt = self.drawn.saturating_sub(self.queue.len());
        (self.mode_id == ModeId::Puzzle).then(|| self.deal.saturating_sub(dealt))
    }

    /// A puzzle's, in the tray and still to come.
    pub fn pieces_left(&self) -> usize {
        self.state.pieces().count() + self.supply().len() + self.undealt().unwrap_or(0)
    }

    /// Whether any part of the game, past or to come, is left to the seed.
    pub fn has_luck(&self) -> bool {
        self.mode_id != ModeId::Puzzle || self.deal > 0 || self.honey_flow > 0
    }

    /// What these full lines score, and the multiplier in that.
    pub fn points_for(&self, lines: impl Iterator<Item = Cells> + Clone) -> (u64, u32) {
        self.mode_id.points_for(lines, self.state.streak)
    }

    /// The next piece for an empty slot, when the board will be `filled`.
    fn next_piece(&mut self, filled: Cells) -> Option<Arc<Piece>> {
        let (queued, is_all_dealt) = (self.queue.get(self.drawn).cloned(), self.undealt() == Some(0));
        self.drawn += 1;
        if queued.is_some() || is_all_dealt {
            return queued;
        }
        let must_fit = self.mode_id == ModeId::Zen && !self.state.pieces().any(|(_, piece)| piece.fits(filled));
        // No line is full, so the piece of one cell always fits.
        std::iter::repeat_with(|| piece::draw(self.state.hexagon, self.odds, &mut self.random))
            .find(|piece| !must_fit || piece.fits(filled))
    }

    /// The queen steps on, and pots come to empty cells until there are as many as at first, or as are still wanted.
    fn stir(&mut self) {
        let State { hexagon, ground, filled, marks, goals, .. } = &mut self.state;
        marks.queen = (marks.queen + 1) % ground.walk.len().max(1);
        while marks.honey.count_ones() < self.honey_flow.min(goals.owed(Goal::Honey)) {
            let free = hexagon.all() & !(*filled | marks.honey);
            let chosen = self.honey_random.below(free.count_ones().max(1));
            let Some((index, _)) = hexagon.each(free).nth(chosen as usize) else { break };
            marks.honey |= 1 << index;
        }
    }

    fn announce(&self, change: Change, events: &mut Events<Event>) {
        events.push(|| Event { change, after: self.state.clone() });
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeId {
    Classic,
    Wide,
    Zen,
    Puzzle,
}

impl ModeId {
    /// What these full lines score after a streak, and the multiplier in that.
    pub fn points_for(self, lines: impl Iterator<Item = Cells>, streak: u32) -> (u64, u32) {
        let (count, cells) = lines.fold((0, 0), |(count, cells), line| (count + 1, cells + line.count_ones()));
        let multiplier = if self == Self::Wide { count * (streak + 1).min(LONGEST_STREAK) } else { 1 };
        (LINE_POINTS * u64::from(cells * multiplier), multiplier)
    }
}

impl Rules for Hex {
    const NAME: &'static str = "hex";
    const POSITION_KEYS: &'static [&'static str] = notation::KEYS;
    const ADDED_KEYS: &'static [&'static str] = stage::KEYS;
    const DAILY_CHALLENGES: &'static DailyChallenges = &daily_challenges::DAILY_CHALLENGES;
    const FEATS: &'static [FeatRule] = feats::FEATS;
    const MODES: &'static [(ModeId, Mode)] = &[
        (ModeId::Classic, Mode::untimed("classic")),
        (ModeId::Wide, Mode::untimed("wide")),
        (ModeId::Zen, Mode::ZEN),
        (ModeId::Puzzle, Mode::PUZZLE),
        (ModeId::Puzzle, Mode::RATED),
        (ModeId::Puzzle, Mode::TODAY),
    ];

    type ModeId = ModeId;
    type Move = Move;
    type Event = Event;

    fn start(start: &Start<ModeId>) -> Result<Self, StartError> {
        let radius = match start.mode_id {
            ModeId::Classic | ModeId::Puzzle => 3,
            ModeId::Wide | ModeId::Zen => 4,
        };
        let is_puzzle = start.mode_id == ModeId::Puzzle;
        let mut stage = start.added::<stage::Stage>()?;
        if !is_puzzle && stage.take().is_some_and(|stage| stage != stage::Stage::default()) {
            return Err("deal, odds, walk and goals are only for the mode puzzle".into());
        }
        let (state, queue) = match start.written::<notation::Position>()? {
            Some(position) => position.check(is_puzzle, stage.as_ref())?,
            None => {
                let hexagon = Hexagon::of_radius(radius).ok_or("no such board")?;
                (State::empty(Ground::new(hexagon, 0, 0, Vec::new())), Arc::default())
            }
        };
        let (deal, odds) = stage.unwrap_or_default().deal()?;
        let pots = state.marks.honey.count_ones();
        let mut hex = Self {
            honey_flow: if state.goals.wanted(Goal::Honey) > pots { pots } else { 0 },
            honey_random: Random::new(!start.seed),
            state,
            mode_id: start.mode_id,
            most_at_once: 0,
            odds,
            queue,
            deal: deal as usize,
            drawn: 0,
            random: Random::new(start.seed),
            turns: 0,
        };
        for slot in 0..SLOTS {
            if hex.state.tray[slot].is_none() {
                hex.state.tray[slot] = hex.next_piece(hex.state.filled);
            }
        }
        Ok(hex)
    }

    fn parse_move(verb: &str, words: &mut MoveWords) -> Result<Move, String> {
        match verb {
            "place" => Ok(Move { slot: words.integer()?, at: [words.integer()?, words.integer()?] }),
            _ => Err(format!("unknown verb {}: Hex has place and wait", quoted(verb))),
        }
    }

    fn play(&mut self, chosen: &Move, events: &mut Events<Event>) -> Result<(), Rejected> {
        let (piece, cells) = self.state.covered_by(*chosen).ok_or(Rejected)?;
        let (hexagon, slot, color, filled) =
            (self.state.hexagon, chosen.slot as usize, piece.color(), self.state.filled | cells);
        let sweep = self.state.sweep(cells);
        let (count, remaining) = (sweep.gains[Goal::Lines as usize], filled & !sweep.emptied);
        let (points, multiplier) = self.points_for(self.state.ground.full_lines(filled));

        hexagon.each(cells).for_each(|(index, _)| self.state.colors[index] = color);
        (self.state.filled, self.state.tray[slot]) = (filled, None);
        self.state.tray[slot] = self.next_piece(remaining);
        self.state.score +=
            if self.mode_id == ModeId::Wide { PLACING_POINTS * u64::from(cells.count_ones()) } else { 0 };
        self.state.streak = if count > 0 { self.state.streak + 1 } else { 0 };
        self.announce(Change::Placed { slot, cells }, events);
        if sweep.reached != 0 {
            let state = &mut self.state;
            state.filled = remaining;
            state.marks.take(&sweep);
            state.goals.pay(sweep.gains);
            state.score += points + BEE_POINTS * u64::from(sweep.freed.count_ones());
            state.lines += u64::from(count);
            self.most_at_once = self.most_at_once.max(count);
            self.announce(Change::Cleared { from: cells, lines: count, multiplier }, events);
        }
        self.turns += 1;
        let marks = self.state.marks;
        if self.status() == Status::Playing {
            self.stir();
        }
        if self.state.marks != marks {
            self.announce(Change::Stirred, events);
        }
        if self.status() == Status::Lost {
            self.announce(Change::NoRoom, events);
        }
        Ok(())
    }

    fn legal_moves(&self) -> Vec<Move> {
        let pieces = self.state.pieces().filter(|_| self.status() == Status::Playing);
        let moves = pieces.map(|(slot, piece)| {
            piece.fitting(self.state.filled).map(move |Placement { at, .. }| Move { slot: slot as i32, at })
        });
        moves.flatten().collect()
    }

    fn status(&self) -> Status {
        if self.mode_id == ModeId::Puzzle && self.state.is_solved() && self.turns > 0 {
            Status::Won
        } else if self.state.has_room() {
            Status::Playing
        } else {
            Status::Lost
        }
    }

    fn score(&self) -> u64 {
        self.state.score
    }

    fn turns(&self) -> usize {
        self.turns
    }

    fn most_turns(&self) -> Option<usize> {
        (self.mode_id == ModeId::Puzzle).then(|| self.turns + self.pieces_left())
    }

    fn count_feats(&self, events: &[Event], tally: &mut FeatTally) {
        feats::count(self, events, tally);
    }

    fn report(&self) -> serde_json::Value {
        let State { hexagon, goals, tray, score, lines, .. } = &self.state;
        let tray: Vec<_> = tray.iter().map(|piece| piece.as_ref().map(|piece| &piece.offsets)).collect();
        let mut report =
            json!({"board": notation::write_board(&self.state), "tray": tray, "score": score, "lines": lines});
        if self.deal > 0 {
            report["deal"] = json!(self.undealt());
        }
        for goal in goals.each() {
            report["goals"][goal.name()] = json!(goals.owed(goal));
        }
        if let Some((_, spot)) = hexagon.each(self.state.queen()).next() {
            report["queen"] = json!(spot);
        }
        report
    }
}
