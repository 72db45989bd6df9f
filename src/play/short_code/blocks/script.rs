//! A script says how one piece is played, without saying when each key is pressed. Released links fix its meaning.

use crate::play::short_code::line::Line;
use crate::rules::blocks::{Blocks, Falling, Move};
use crate::rules::{Events, Rules, Step};

/// A move and its opposite. Made on the ground, they put off the lock and leave the piece where it was.
pub const ROCKINGS: [[Move; 2]; 4] = [
    [Move::Left, Move::Right],
    [Move::Right, Move::Left],
    [Move::Clockwise, Move::Anticlockwise],
    [Move::Anticlockwise, Move::Clockwise],
];
/// This many use up all that a piece may put off.
pub const MOST_ROCKS: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    /// A turn, or hold.
    Press(Move),
    /// Columns to the right.
    Shift(i32),
    /// Rows down.
    Sink(i32),
    /// Down until it rests.
    Land,
    Rock {
        rocking: usize,
        times: i32,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Script {
    pub strokes: Vec<Stroke>,
    /// After this many rows of gravity, the piece goes down by soft drop.
    pub soft_after: Option<i32>,
}

/// The pause before each key.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    pub milliseconds: u32,
    /// This many of the first pauses are a millisecond longer, so that any total can be met.
    pub longer: u32,
}

impl Stroke {
    fn line(self) -> Line {
        match self {
            Self::Press(chosen) => Line::new(chosen.verb(), &[]),
            Self::Shift(columns) => Line::new("shift", &[columns]),
            Self::Sink(rows) => Line::new("sink", &[rows]),
            Self::Land => Line::new("land", &[]),
            Self::Rock { rocking, times } => Line::new("rock", &[rocking as i32, times]),
        }
    }

    fn read(line: &Line) -> Option<Self> {
        Some(match line.parts() {
            ("hold", []) => Self::Press(Move::Hold),
            ("cw", []) => Self::Press(Move::Clockwise),
            ("ccw", []) => Self::Press(Move::Anticlockwise),
            ("flip", []) => Self::Press(Move::Flip),
            ("shift", &[columns]) => Self::Shift(columns),
            ("sink", &[rows]) => Self::Sink(rows),
            ("land", []) => Self::Land,
            ("rock", &[rocking @ 0..4, times @ 1..=MOST_ROCKS]) => Self::Rock { rocking: rocking as usize, times },
            _ => return None,
        })
    }
}

impl Script {
    pub fn write(&self, lines: &mut Vec<Line>) {
        lines.extend(self.soft_after.map(|rows| Line::new("soft", &[rows])));
        lines.extend(self.strokes.iter().map(|stroke| stroke.line()));
        lines.push(Line::new("drop", &[]));
    }

    /// Reads up to and including the next `drop`.
    pub fn read<'a>(lines: &mut impl Iterator<Item = &'a Line>) -> Option<Self> {
        let mut script = Self::default();
        loop {
            let line = lines.next()?;
            match line.parts() {
                ("drop", []) => return Some(script),
                ("soft", &[rows]) => script.soft_after = Some(rows),
                _ => script.strokes.push(Stroke::read(line)?),
            }
        }
    }

    /// Plays the piece until it locks, and returns the steps. `None` if the script cannot be followed.
    pub fn play(&self, pace: Pace, game: &mut Blocks) -> Option<Vec<Step<Move>>> {
        let turn = game.turns();
        let mut playing = Playing { game, turn, pace, pauses: 0, soft_after: self.soft_after, steps: Vec::new() };
        for stroke in &self.strokes {
            playing.follow(*stroke)?;
        }
        playing.lock()?;
        Some(playing.steps)
    }
}

struct Playing<'a> {
    game: &'a mut Blocks,
    turn: usize,
    pace: Pace,
    pauses: u32,
    soft_after: Option<i32>,
    steps: Vec<Step<Move>>,
}

impl Playing<'_> {
    fn follow(&mut self, stroke: Stroke) -> Option<()> {
        match stroke {
            Stroke::Press(chosen) => self.press(chosen)?,
            Stroke::Shift(columns) => {
                for _ in 0..columns.unsigned_abs() {
                    self.press(if columns < 0 { Move::Left } else { Move::Right })?;
                }
            }
            Stroke::Sink(rows) => {
                for _ in 0..rows {
                    self.sink_a_row()?;
                }
            }
            Stroke::Land => {
                while !self.rests()? {
                    self.sink_a_row()?;
                }
            }
            Stroke::Rock { rocking, times } => {
                let [there, back] = ROCKINGS[rocking];
                for _ in 0..times {
                    self.press(there)?;
                    self.press(back)?;
                }
            }
        }
        Some(())
    }

    fn sink_a_row(&mut self) -> Option<()> {
        if !self.game.mode.timed || self.soft_after.is_some_and(|rows| rows <= 0) {
            return self.press(Move::Down);
        }
        if self.rests()? {
            return None;
        }
        self.soft_after = self.soft_after.map(|rows| rows - 1);
        self.step(Step::Wait(self.until_event()?))
    }

    fn lock(&mut self) -> Option<()> {
        let until_event = self.until_event()?;
        if self.game.mode.timed && self.rests()? && self.next_pause() >= until_event {
            self.step(Step::Wait(until_event))
        } else {
            self.press(Move::Drop)
        }
    }

    /// A pause stops short of a fall or a lock, so the pace changes only the time that a script takes.
    fn press(&mut self, chosen: Move) -> Option<()> {
        let pause = self.next_pause().min(self.until_event()? - 1);
        self.pauses += 1;
        if pause > 0 && self.game.mode.timed {
            self.step(Step::Wait(pause))?;
        }
        self.step(Step::Move(chosen))
    }

    fn step(&mut self, step: Step<Move>) -> Option<()> {
        self.game.step(&step, &mut Events::ignored()).ok()?;
        super::append(&mut self.steps, step);
        Some(())
    }

    fn next_pause(&self) -> u32 {
        self.pace.milliseconds.saturating_add((self.pauses < self.pace.longer).into())
    }

    /// `None` once the script's own piece has locked.
    fn falling(&self) -> Option<Falling> {
        self.game.falling.filter(|_| self.game.turns() == self.turn)
    }

    fn rests(&self) -> Option<bool> {
        Some(self.falling()?.rests(&self.game.well))
    }

    fn until_event(&self) -> Option<u32> {
        Some(self.falling()?.until_event(self.game.level, &self.game.well))
    }
}
