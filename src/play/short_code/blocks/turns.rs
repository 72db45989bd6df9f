//! A game of Blocks as it was played, a piece at a time.

use super::script::{Pace, Script};
use crate::rules::blocks::{Blocks, Event, Move, Piece};
use crate::rules::{Events, Rules, Step};

/// No game with more pieces fits in a message, however it is smoothed.
const MOST_TURNS: usize = 2000;

/// What was done with one piece, or with two if the first was held.
#[derive(Clone, Default)]
pub struct Handling {
    pub steps: Vec<Step<Move>>,
    /// If a piece was held, how far it had gone down by then.
    pub rows_before_hold: Option<i32>,
    pub rows_fallen: i32,
    pub rows_dropped: i32,
    rows_down: i32,
}

pub struct Turn {
    pub before: Blocks,
    pub after: Blocks,
    pub locked: Piece,
    /// The points for soft and hard drops.
    pub drop_points: i32,
    pub handling: Handling,
}

impl Turn {
    pub fn milliseconds(&self) -> u64 {
        self.after.elapsed_ms - self.before.elapsed_ms
    }

    /// The game after a script, with only that script's time on the clock.
    pub fn played_by(&self, script: &Script, pace: Pace) -> Option<Blocks> {
        let mut game = self.before.clone();
        game.elapsed_ms = 0;
        script.play(pace, &mut game)?;
        Some(game)
    }

    /// Whether `game` is as this turn left it, but for the clock.
    pub fn ends_in(&self, game: &Blocks) -> bool {
        let mut game = game.clone();
        game.elapsed_ms = self.after.elapsed_ms;
        game == self.after
    }
}

pub struct Turns {
    pub start: Blocks,
    pub whole: Vec<Turn>,
    /// What was done since the last lock.
    pub unfinished: Handling,
    pub end: Blocks,
}

impl Turns {
    /// `None` unless every move is legal.
    pub fn of(start: Blocks, moves: &[String]) -> Option<Self> {
        let mut turns = Self { end: start.clone(), start, whole: Vec::new(), unfinished: Handling::default() };
        for written in moves {
            match Step::parse::<Blocks>(written).ok()? {
                Step::Wait(milliseconds) => turns.wait(milliseconds)?,
                step => turns.step(step)?,
            }
        }
        Some(turns)
    }

    /// Goes from event to event, since one wait can span several pieces.
    fn wait(&mut self, mut milliseconds: u32) -> Option<()> {
        while let Some(falling) = self.end.falling.filter(|_| milliseconds > 0 && self.end.mode.timed) {
            let part = milliseconds.min(falling.until_event(self.end.level, &self.end.well));
            self.step(Step::Wait(part))?;
            milliseconds -= part;
        }
        Some(())
    }

    fn step(&mut self, step: Step<Move>) -> Option<()> {
        let row = self.end.falling?.piece.y;
        let mut events = Vec::new();
        self.end.step(&step, &mut Events::collected_in(&mut events)).ok()?;
        let handling = &mut self.unfinished;
        if events.is_empty() && self.end.falling.is_some_and(|falling| falling.piece.y < row) {
            handling.rows_fallen += 1;
        }
        super::append(&mut handling.steps, step);
        for event in events {
            let handling = &mut self.unfinished;
            match event {
                Event::Moved(Move::Down) => handling.rows_down += 1,
                Event::Moved(Move::Hold) => handling.rows_before_hold = Some(handling.rows_fallen + handling.rows_down),
                Event::Dropped { from, to } => handling.rows_dropped = (from.y - to.y).into(),
                Event::Locked(lock) => self.end_turn(lock.piece, lock.points),
                _ => {}
            }
        }
        (self.whole.len() <= MOST_TURNS).then_some(())
    }

    fn end_turn(&mut self, locked: Piece, lock_points: u64) {
        let before = self.whole.last().map_or(&self.start, |last| &last.after).clone();
        let drop_points = (self.end.score() - before.score()).saturating_sub(lock_points) as i32;
        let handling = std::mem::take(&mut self.unfinished);
        self.whole.push(Turn { before, after: self.end.clone(), locked, drop_points, handling });
    }
}
