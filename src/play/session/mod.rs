//! A game in progress: its record, and any turn of it on demand.

mod redo;

use std::sync::{Arc, OnceLock};

use serde_json::Value;

use super::moves::{MOVES_A_PIECE, Moves};
use super::record::{MAX_MOVES, ReadError, Record};
use super::storage::Piece;
use super::timeline::Moment;
use crate::rules::{Events, FeatTally, Feats, Mode, Progress, Rejected, Rules, Source, Start, Status, Step};

/// A seek replays at most this many turns.
const TURNS_BETWEEN_CHECKPOINTS: usize = 64;
/// No game ends two turns by itself in fewer milliseconds.
const SHORTEST_WAIT_TO_CUT: u32 = 500;

#[derive(Clone)]
pub struct Session<R: Rules> {
    /// The record without its moves.
    header: Record,
    mode: &'static Mode,
    /// Every step made, those undone included.
    steps: Vec<Step<R::Move>>,
    /// How many steps lead to the end of each turn; the first is the start's, 0.
    turn_ends: Vec<usize>,
    checkpoints: Vec<R>,
    /// The earlier steps as they are saved, each written out when it is first wanted.
    pieces: Vec<OnceLock<Arc<Piece>>>,
    /// How many of `steps` have been applied to `rules`.
    cursor: usize,
    /// The steps of an unfinished turn that follows an undo. They are kept apart so that redo can still be chosen.
    tentative: Vec<Step<R::Move>>,
    turn: usize,
    rules: R,
}

impl<R: Rules> Session<R> {
    /// Plays a record to its end. Also returns the indexes of the moves that were rejected and left out.
    pub fn open(mut record: Record) -> Result<(Self, Vec<usize>), ReadError> {
        let (mode_id, mode) = find_mode::<R>(record.mode.as_deref())?;
        if mode.needs_version_2() {
            record.version = record.version.max(Some(2));
        }
        let rules = start::<R>(&record, *mode_id, mode)?;
        let read = |(index, written): (usize, String)| {
            Step::parse::<R>(&written).map_err(|cause| ReadError::UnreadableMove { index, written, cause })
        };
        let steps =
            std::mem::take(&mut record.moves).into_iter().enumerate().map(read).collect::<Result<Vec<_>, _>>()?;
        let header = Record {
            mode: Some(mode.name.into()),
            stars: None,
            save: None,
            written_keys: Vec::new(),
            ..record.tidied()
        };
        let checkpoints = vec![rules.clone()];
        let mut session = Self {
            header,
            mode,
            steps: Vec::new(),
            turn_ends: vec![0],
            checkpoints,
            pieces: Vec::new(),
            cursor: 0,
            tentative: Vec::new(),
            turn: 0,
            rules,
        };
        let mut spare_steps = MAX_MOVES.saturating_sub(steps.len());
        let outcomes = steps.into_iter().map(|step| session.step_turn_by_turn(step, &mut spare_steps));
        let rejected = outcomes.enumerate().filter(|(_, outcome)| outcome.is_err()).map(|(index, _)| index).collect();
        Ok((session, rejected))
    }

    /// A record joins waits, so one of its waits can hold several turns. It is cut where each ends, as in play.
    fn step_turn_by_turn(&mut self, mut step: Step<R::Move>, spare_steps: &mut usize) -> Result<(), Rejected> {
        while let Step::Wait(whole @ SHORTEST_WAIT_TO_CUT..) = step
            && *spare_steps > 0
            && self.turns_within(whole) > 1
        {
            let (mut too_short, mut enough) = (0, whole);
            while enough - too_short > 1 {
                let middle = too_short.midpoint(enough);
                *(if self.turns_within(middle) > 0 { &mut enough } else { &mut too_short }) = middle;
            }
            self.step(Step::Wait(enough), &mut Events::ignored())?;
            step = Step::Wait(whole - enough);
            *spare_steps -= 1;
        }
        self.step(step, &mut Events::ignored())
    }

    fn turns_within(&self, milliseconds: u32) -> usize {
        let mut rules = self.rules.clone();
        _ = rules.step(&Step::Wait(milliseconds), &mut Events::ignored());
        rules.turns() - self.rules.turns()
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// The steps of the turn after `turn`. Past the last whole turn, those of the unfinished one.
    pub fn steps_after(&self, turn: usize) -> &[Step<R::Move>] {
        &self.steps[self.turn_ends[turn]..self.turn_ends.get(turn + 1).copied().unwrap_or(self.steps.len())]
    }

    /// The position as `turn` ended.
    pub fn rules_at(&self, turn: usize) -> R {
        let checkpoint = turn / TURNS_BETWEEN_CHECKPOINTS;
        let mut rules = self.checkpoints[checkpoint].clone();
        replay(&mut rules, &self.steps[self.turn_ends[checkpoint * TURNS_BETWEEN_CHECKPOINTS]..self.turn_ends[turn]]);
        rules
    }

    /// Makes a step. What had been undone is forgotten once a turn ends in another position than it did before.
    pub fn step(&mut self, step: Step<R::Move>, events: &mut Events<R::Event>) -> Result<(), Rejected> {
        // Past the limit, the game could be saved but never opened.
        if self.cursor + self.tentative.len() >= MAX_MOVES {
            return Err(Rejected);
        }
        let turns_before = self.rules.turns();
        self.rules.step(&step, events)?;
        if matches!(step, Step::Wait(milliseconds) if milliseconds == 0 || !self.mode.timed) {
            return Ok(());
        }
        let ends_turn = self.rules.turns() > turns_before || self.rules.status() != Status::Playing;
        if self.can_redo() && !ends_turn {
            self.tentative.push(step);
        } else if self.can_redo() && self.rules == self.rules_at(self.turn + 1) {
            self.follow_undone_turn();
        } else {
            self.forget_undone();
            self.append(step, ends_turn);
        }
        Ok(())
    }

    /// Adds a step that `rules` has made, where nothing is undone.
    fn append(&mut self, step: Step<R::Move>, ends_turn: bool) {
        // A wait that ended a turn stays whole here, or that turn's position would shift.
        let mid_turn = self.cursor > self.turn_ends[self.turn];
        if !(mid_turn && self.steps[self.cursor - 1].absorb(&step)) {
            self.steps.push(step);
            self.cursor += 1;
            self.pieces.resize_with(Moves::piece_count(self.cursor), OnceLock::new);
        }
        if ends_turn {
            self.turn += 1;
            self.turn_ends.push(self.cursor);
            if self.turn.is_multiple_of(TURNS_BETWEEN_CHECKPOINTS) {
                self.checkpoints.push(self.rules.clone());
            }
        }
    }
}

fn start<R: Rules>(record: &Record, mode_id: R::ModeId, mode: &'static Mode) -> Result<R, ReadError> {
    let position = record.position.as_deref();
    let options = record.options.as_deref();
    let start = Start { mode_id, mode, version: record.version(), seed: record.seed, position, options };
    match mode.source {
        Source::Today if position.is_none() => {
            let deal = R::DAILY_CHALLENGES.deal(record.seed);
            let position = R::DAILY_CHALLENGES.position(deal.weekday, deal.seed);
            Ok(R::start(&Start { seed: deal.seed, position: Some(&position), ..start })?)
        }
        Source::Rated if position.is_none() => {
            Err(ReadError::ImpossiblePosition("a rated puzzle has a position, and cannot be dealt from a seed".into()))
        }
        _ => Ok(R::start(&start)?),
    }
}

fn replay<R: Rules>(rules: &mut R, steps: &[Step<R::Move>]) {
    for step in steps {
        let outcome = rules.step(step, &mut Events::ignored());
        debug_assert!(outcome.is_ok(), "{step} was legal when it was first made");
    }
}

fn written<M: Clone + std::fmt::Display>(steps: &[Step<M>]) -> Vec<String> {
    let mut merged = steps.to_vec();
    merged.dedup_by(|next, previous| previous.absorb(next));
    merged.iter().map(Step::to_string).collect()
}

/// The mode of this name, or with none the game's first.
pub fn find_mode<R: Rules>(name: Option<&str>) -> Result<&'static (R::ModeId, Mode), ReadError> {
    let Some(name) = name else { return Ok(&R::MODES[0]) };
    R::MODES.iter().find(|(_, mode)| mode.name == name).ok_or_else(|| {
        let known: Vec<_> = R::MODES.iter().map(|(_, mode)| mode.name).collect();
        ReadError::UnknownMode { name: name.into(), game: R::NAME, known: known.join(", ") }
    })
}

/// A session of any game.
pub trait AnySession: Send + Sync {
    /// The record without its moves.
    fn header(&self) -> &Record;
    fn mode(&self) -> &'static Mode;
    fn status(&self) -> Status;
    fn score(&self) -> u64;
    fn rank(&self) -> Option<i64>;
    fn clock_ms(&self) -> u64;
    fn progress(&self) -> Option<Progress>;
    /// How the game stood at its start, and as each turn up to the present one ended. It plays the game again.
    fn timeline(&self) -> Vec<Moment>;
    /// Those done up to the present position. It plays the game again.
    fn feats(&self) -> Feats;
    fn report(&self) -> Value;
    /// The part of the report that says where the pieces are.
    fn pieces(&self) -> Value;
    fn legal_moves(&self) -> Vec<String>;
    /// The outer error is for a move that cannot be read.
    fn play_written(&mut self, text: &str) -> Result<Result<(), Rejected>, String>;
    /// The count to show a player, as of the present position. It can differ from [`Self::turn`]: a clock that runs
    /// out ends a turn without a move.
    fn moves_made(&self) -> usize;
    /// As [`Rules::most_turns`].
    fn most_turns(&self) -> Option<usize>;
    /// The present position, among those that undo and seeking go to.
    fn turn(&self) -> usize;
    /// The last turn that can be sought, undone ones included.
    fn last_turn(&self) -> usize;
    /// Goes to the end of `turn`. Seeking the last turn also makes the moves of an unfinished one after it.
    fn seek(&mut self, turn: usize);
    fn mark_assisted(&mut self);
    /// The game up to the present position.
    fn record(&self) -> Record;
    /// The same moves, in a time that does not depend on how many there are.
    fn moves(&self) -> Moves;
    /// Those that lead on from the end of `turn`.
    fn moves_of_turn(&self, turn: usize) -> Vec<String>;
    /// The moves that redo would make, from the end of the last whole turn.
    fn undone_moves(&self) -> Vec<String>;
    fn duplicate(&self) -> Box<dyn AnySession>;

    fn can_undo(&self) -> bool {
        !self.mode().timed && self.turn() > 0
    }

    fn can_redo(&self) -> bool {
        !self.mode().timed && self.turn() < self.last_turn()
    }

    fn undo(&mut self) {
        if self.can_undo() {
            self.mark_assisted();
            self.seek(self.turn() - 1);
        }
    }

    fn redo(&mut self) {
        if self.can_redo() {
            self.seek(self.turn() + 1);
        }
    }
}

impl<R: Rules> AnySession for Session<R> {
    fn header(&self) -> &Record {
        &self.header
    }

    fn mode(&self) -> &'static Mode {
        self.mode
    }

    fn status(&self) -> Status {
        self.rules.status()
    }

    fn score(&self) -> u64 {
        self.rules.score()
    }

    fn rank(&self) -> Option<i64> {
        match self.mode.source {
            Source::Today => R::DAILY_CHALLENGES.measure.rank_of(&self.rules),
            _ => self.rules.rank(),
        }
    }

    fn clock_ms(&self) -> u64 {
        self.rules.clock_ms()
    }

    fn progress(&self) -> Option<Progress> {
        self.rules.progress()
    }

    fn timeline(&self) -> Vec<Moment> {
        let mut rules = self.checkpoints[0].clone();
        let mut moments = vec![Moment::of(&rules)];
        for turn in 0..self.turn {
            replay(&mut rules, self.steps_after(turn));
            moments.push(Moment::of(&rules));
        }
        moments
    }

    fn feats(&self) -> Feats {
        let mut rules = self.checkpoints[0].clone();
        let mut tally = FeatTally::default();
        let mut events = Vec::new();
        for step in &self.steps[..self.cursor] {
            events.clear();
            _ = rules.step(step, &mut Events::collected_in(&mut events));
            rules.count_feats(&events, &mut tally);
        }
        tally.done(R::FEATS)
    }

    fn report(&self) -> Value {
        self.rules.report()
    }

    fn pieces(&self) -> Value {
        let pieces = self.rules.report()[R::PIECES].take();
        debug_assert!(!pieces.is_null(), "{} reports no {}", R::NAME, R::PIECES);
        pieces
    }

    fn legal_moves(&self) -> Vec<String> {
        self.rules.legal_moves().iter().map(ToString::to_string).collect()
    }

    fn play_written(&mut self, text: &str) -> Result<Result<(), Rejected>, String> {
        Ok(self.step(Step::parse::<R>(text)?, &mut Events::ignored()))
    }

    fn moves_made(&self) -> usize {
        self.rules.turns()
    }

    fn most_turns(&self) -> Option<usize> {
        self.rules.most_turns()
    }

    fn turn(&self) -> usize {
        self.turn
    }

    fn last_turn(&self) -> usize {
        self.turn_ends.len() - 1
    }

    fn seek(&mut self, turn: usize) {
        self.tentative.clear();
        self.turn = turn.min(self.last_turn());
        self.cursor = self.turn_ends[self.turn];
        self.rules = self.rules_at(self.turn);
        if self.turn == self.last_turn() {
            replay(&mut self.rules, &self.steps[self.cursor..]);
            self.cursor = self.steps.len();
        }
    }

    fn mark_assisted(&mut self) {
        self.header.assisted = true;
    }

    fn record(&self) -> Record {
        let mut moves = written(&self.steps[..self.cursor]);
        moves.extend(written(&self.tentative));
        Record { moves, ..self.header.clone() }
    }

    fn moves(&self) -> Moves {
        let count = Moves::piece_count(self.cursor);
        let mut pieces = Vec::with_capacity(count);
        for (piece, steps) in self.pieces[..count].iter().zip(self.steps.chunks(MOVES_A_PIECE)) {
            pieces.push(piece.get_or_init(|| Moves::piece_of(&written(steps))).clone());
        }
        let mut latest = written(&self.steps[count * MOVES_A_PIECE..self.cursor]);
        latest.extend(written(&self.tentative));
        Moves { pieces, latest }
    }

    fn moves_of_turn(&self, turn: usize) -> Vec<String> {
        written(self.steps_after(turn))
    }

    fn undone_moves(&self) -> Vec<String> {
        written(&self.steps[self.cursor..])
    }

    fn duplicate(&self) -> Box<dyn AnySession> {
        Box::new(self.clone())
    }
}
