//! Hex: drag pieces onto a hexagonal board and fill lines in three directions.

mod board;
mod notation;
pub mod piece;

use std::fmt;
use std::sync::Arc;

use serde_json::json;

pub use board::{Cells, Hexagon, RADII};
pub use notation::write_board;
pub use piece::{Piece, Placement};

use super::random::Random;
use super::{Events, Mode, MoveWords, Rejected, Rules, Start, StartError, Status, quoted};

pub const SLOTS: usize = 3;
pub const MOST_CELLS: usize = 127;
const LINE_POINTS: u64 = 50;
const PLACING_POINTS: u64 = 10;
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

/// Everything that the player can see.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub hexagon: &'static Hexagon,
    pub filled: Cells,
    /// The colour of the piece that last lay on each cell.
    pub colors: [u8; MOST_CELLS],
    pub tray: [Option<Arc<Piece>>; SLOTS],
    pub score: u64,
    pub lines: u64,
    /// How many moves in a row have cleared a line.
    pub streak: u32,
}

impl State {
    fn empty(hexagon: &'static Hexagon) -> Self {
        // A written board has no colours of its own, so it gets rings.
        let ring = |spot: &[i32; 2]| [1, 5, 0, 3, 4, 2, 1][Hexagon::ring_of(*spot) as usize];
        let colors = std::array::from_fn(|index| hexagon.spots.get(index).map_or(0, ring));
        Self { hexagon, filled: 0, colors, tray: Default::default(), score: 0, lines: 0, streak: 0 }
    }

    pub fn pieces(&self) -> impl Iterator<Item = (usize, &Piece)> + Clone {
        self.tray.iter().enumerate().filter_map(|(slot, piece)| Some((slot, piece.as_deref()?)))
    }

    pub fn has_room(&self) -> bool {
        self.pieces().any(|(_, piece)| piece.fits(self.filled))
    }

    /// The piece that a move puts down and the cells that it covers, if it is legal.
    pub fn covered_by(&self, Move { slot, at }: Move) -> Option<(&Piece, Cells)> {
        let piece = self.tray.get(usize::try_from(slot).ok()?)?.as_deref()?;
        Some((piece, piece.fitting(self.filled).find(|placement| placement.at == at)?.cells))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Placed {
        slot: usize,
        cells: Cells,
    },
    /// `from` is where the piece went down.
    Cleared {
        from: Cells,
        lines: u32,
        multiplier: u32,
    },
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
    queue: notation::Queue,
    drawn: usize,
    random: Random,
    turns: usize,
}

impl Hex {
    /// The pieces to come, where the supply is fixed and so on show.
    pub fn supply(&self) -> &[Arc<Piece>] {
        if self.mode_id == ModeId::Puzzle { &self.queue[self.drawn.min(self.queue.len())..] } else { &[] }
    }

    /// What these full lines score, and the multiplier in that.
    pub fn points_for(&self, lines: impl Iterator<Item = Cells> + Clone) -> (u64, u32) {
        self.mode_id.points_for(lines, self.state.streak)
    }

    /// The next piece for an empty slot, when the board will be `filled`.
    fn next_piece(&mut self, filled: Cells) -> Option<Arc<Piece>> {
        self.drawn += 1;
        let queued = self.queue.get(self.drawn - 1).cloned();
        if queued.is_some() || self.mode_id == ModeId::Puzzle {
            return queued;
        }
        let must_fit = self.mode_id == ModeId::Zen && !self.state.pieces().any(|(_, piece)| piece.fits(filled));
        // No line is full, so the piece of one cell always fits.
        std::iter::repeat_with(|| piece::draw(self.state.hexagon, &mut self.random))
            .find(|piece| !must_fit || piece.fits(filled))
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
    const MODES: &'static [(ModeId, Mode)] = &[
        (ModeId::Classic, Mode::untimed("classic")),
        (ModeId::Wide, Mode::untimed("wide")),
        (ModeId::Zen, Mode::ZEN),
        (ModeId::Puzzle, Mode::PUZZLE),
    ];

    type ModeId = ModeId;
    type Move = Move;
    type Event = Event;

    fn start(start: &Start<ModeId>) -> Result<Self, StartError> {
        let radius = match start.mode_id {
            ModeId::Classic | ModeId::Puzzle => 3,
            ModeId::Wide | ModeId::Zen => 4,
        };
        let written =
            start.written::<notation::Position>()?.map(|position| position.check(start.mode_id == ModeId::Puzzle));
        let dealt = || Ok((State::empty(Hexagon::of_radius(radius).ok_or("no such board")?), Arc::default()));
        let (state, queue) = written.unwrap_or_else(dealt)?;
        let mut hex = Self {
            state,
            mode_id: start.mode_id,
            most_at_once: 0,
            queue,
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
        let (lines, remaining) = (hexagon.full_lines(filled), filled & !hexagon.cleared(filled));
        let (count, (points, multiplier)) = (lines.clone().count() as u32, self.points_for(lines));

        hexagon.each(cells).for_each(|(index, _)| self.state.colors[index] = color);
        (self.state.filled, self.state.tray[slot]) = (filled, None);
        self.state.tray[slot] = self.next_piece(remaining);
        self.state.score +=
            if self.mode_id == ModeId::Wide { PLACING_POINTS * u64::from(cells.count_ones()) } else { 0 };
        self.state.streak = if count > 0 { self.state.streak + 1 } else { 0 };
        self.announce(Change::Placed { slot, cells }, events);
        if count > 0 {
            let State { filled, score, lines, .. } = &mut self.state;
            (*filled, *score, *lines) = (remaining, *score + points, *lines + u64::from(count));
            self.most_at_once = self.most_at_once.max(count);
            self.announce(Change::Cleared { from: cells, lines: count, multiplier }, events);
        }
        self.turns += 1;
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
        if self.mode_id == ModeId::Puzzle && self.state.filled == 0 && self.turns > 0 {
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

    fn report(&self) -> serde_json::Value {
        let State { hexagon, filled, tray, score, lines, .. } = &self.state;
        let tray: Vec<_> = tray.iter().map(|piece| piece.as_ref().map(|piece| &piece.offsets)).collect();
        json!({"board": write_board(hexagon, *filled), "tray": tray, "score": score, "lines": lines})
    }
}
