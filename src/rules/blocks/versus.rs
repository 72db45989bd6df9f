//! The mode `versus`: two wells that send each other rows, until one side has won two rounds.
//!
//! The opponent's moves are in the record, and its piece has no gravity. So only the order of the two sides' locks
//! decides anything, and a game replays alike however late an opponent's search answered.

use serde::Deserialize;

use super::deal::Queue;
use super::incoming::{Incoming, MOST_RISING};
use super::opponents::{Opponent, Victory};
use super::{Blocks, COLUMNS, Cell, Event, Feat, Move, Piece, ROWS, Shape, Streaks, Well, route, well_of};
use crate::rules::{Events, OpponentTurn, Rejected, Rules};

pub const ROUNDS_TO_WIN: u8 = 2;

#[derive(Deserialize, Default)]
#[serde(default)]
pub(super) struct Options {
    opponent: Option<String>,
}

/// All of a match but the player's own well.
#[derive(Clone, Debug, PartialEq)]
pub struct Versus {
    pub opponent: Opponent,
    /// The opponent's well. Its clock stands at the time of its last move.
    pub side: Blocks,
    /// The rounds that the player has won and lost.
    pub wins: u8,
    pub losses: u8,
    pub is_forfeited: bool,
    seed: u64,
    is_ranked: bool,
}

/// Both wells as a round left them.
#[derive(Clone, Debug, PartialEq)]
pub struct RoundEnd {
    pub is_won: bool,
    pub player: Blocks,
    pub opponent: Blocks,
}

impl Versus {
    /// The opponent begins as the player does, in `side`.
    pub(super) fn new(options: Options, side: Blocks, seed: u64, is_written: bool) -> Result<Self, String> {
        let opponent = options.opponent.map_or(Ok(Opponent::LADDER[0]), |name| Opponent::named(&name))?;
        if side.falling.is_none() {
            return Err("the first piece has no room to enter".into());
        }
        let is_ranked = !is_written && opponent != Opponent::Guest;
        Ok(Self { opponent, side, wins: 0, losses: 0, is_forfeited: false, seed, is_ranked })
    }

    /// The one being played, or the last. The first is 1.
    pub fn round(&self) -> u8 {
        self.wins + self.losses + u8::from(self.wins.max(self.losses) < ROUNDS_TO_WIN)
    }

    pub(super) fn rank(&self) -> Option<i64> {
        let victory = Victory { opponent: self.opponent, rounds_lost: self.losses };
        (self.is_ranked && self.wins == ROUNDS_TO_WIN).then(|| victory.rank())
    }

    pub(super) fn next_turn(&self, now_ms: u64) -> OpponentTurn {
        let due = self.side.elapsed_ms + u64::from(self.opponent.time_for_piece(self.side.pieces));
        OpponentTurn { number: self.side.pieces, due_in_ms: due as i64 - now_ms as i64 }
    }
}

impl Blocks {
    /// The moves that lock a piece there, after a hold if it is not the falling one.
    pub fn moves_to(&self, target: Piece) -> Option<Vec<Move>> {
        let falling = self.falling?.piece;
        if !self.well.fits(target) {
            return None;
        }
        if falling.shape == target.shape {
            return route(&self.well, falling, target, self.is_modern());
        }
        if !self.can_hold() || self.hold.or(self.coming().first().copied()) != Some(target.shape) {
            return None;
        }
        let mut moves = route(&self.well, self.well.enter(target.shape)?, target, self.is_modern())?;
        moves.insert(0, Move::Hold);
        Some(moves)
    }

    /// Those on show included, since the round began.
    pub fn pieces_dealt(&self) -> usize {
        self.queue.dealt()
    }

    pub fn left_in_bag(&self) -> impl Iterator<Item = Shape> + use<> {
        self.queue.left_in_bag()
    }

    pub fn without_incoming(&self) -> Self {
        Self { incoming: Incoming::new(0), ..self.clone() }
    }

    pub(super) fn place_for_opponent(&mut self, target: Piece, events: &mut Events<Event>) -> Result<(), Rejected> {
        let side = &mut self.versus.as_mut().ok_or(Rejected)?.side;
        let mut happened = Vec::new();
        for chosen in side.moves_to(target).ok_or(Rejected)? {
            // The record has only the place, so the steering is no part of the game.
            let is_shown = matches!(chosen, Move::Hold | Move::Drop);
            side.play(&chosen, &mut if is_shown { Events::collected_in(&mut happened) } else { Events::ignored() })?;
        }
        side.elapsed_ms = self.elapsed_ms;
        for event in happened {
            events.push(|| Event::Opponent(Box::new(event)));
        }
        self.settle_match(events);
        Ok(())
    }

    pub(super) fn accept_forfeit(&mut self) -> Result<(), Rejected> {
        let versus = self.versus.as_mut().filter(|versus| versus.opponent == Opponent::Guest).ok_or(Rejected)?;
        versus.is_forfeited = true;
        versus.side.falling = None;
        self.falling = None;
        self.won = true;
        Ok(())
    }

    /// A clear attacks, and first cancels what waits. Any other lock lets what waits rise. Returns whether that pushed a
    /// block out of the well.
    pub(super) fn trade_rows(&mut self, feat: &Feat, events: &mut Events<Event>) -> bool {
        if feat.rows > 0 {
            let attack = feat.attack();
            let cancelled = self.incoming.cancel(attack);
            self.sent += attack;
            self.outgoing = attack - cancelled;
            if attack > 0 {
                events.push(|| Event::Attacked { sent: attack - cancelled, cancelled });
            }
            return false;
        }
        let mut raised = 0;
        while raised < MOST_RISING
            && let Some(hole) = self.incoming.next_hole()
        {
            self.rows.rotate_right(1);
            self.rows[0] = std::array::from_fn(|x| (x != hole).then_some(Cell::Garbage));
            raised += 1;
        }
        let overflows = self.well.height() + raised > ROWS as u32;
        if raised > 0 {
            self.well = well_of(&self.rows);
            events.push(|| Event::Raised(raised));
        }
        overflows
    }

    /// Hands over what either side has just sent, and ends the round if one has topped out.
    pub(super) fn settle_match(&mut self, events: &mut Events<Event>) {
        let Some(mut versus) = self.versus.take() else { return };
        versus.side.incoming.add(std::mem::take(&mut self.outgoing));
        self.incoming.add(std::mem::take(&mut versus.side.outgoing));
        if self.falling.is_none() || versus.side.falling.is_none() {
            self.end_round(&mut versus, events);
        }
        self.versus = Some(versus);
    }

    fn end_round(&mut self, versus: &mut Versus, events: &mut Events<Event>) {
        let is_won = self.falling.is_some();
        events.push(|| {
            Event::RoundEnded(Box::new(RoundEnd { is_won, player: self.clone(), opponent: versus.side.clone() }))
        });
        // A turn never spans two rounds, so the piece that the winner has in hand counts as one.
        if is_won {
            versus.wins += 1;
            self.pieces += 1;
        } else {
            versus.losses += 1;
            versus.side.pieces += 1;
        }
        if versus.wins.max(versus.losses) == ROUNDS_TO_WIN {
            self.won = is_won;
            self.falling = None;
            versus.side.falling = None;
            return;
        }
        // No record's own seed has these bits.
        let seed = versus.seed | u64::from(versus.round()) << 56;
        self.begin_round(seed);
        versus.side.begin_round(seed);
        versus.side.elapsed_ms = self.elapsed_ms;
    }

    fn begin_round(&mut self, seed: u64) {
        self.well = Well::default();
        self.rows = [[None; COLUMNS]; ROWS];
        self.hold = None;
        self.held = false;
        self.streaks = Streaks::default();
        self.queue = Queue::new(Vec::new(), seed, true);
        self.incoming = Incoming::new(seed);
        self.enter_next();
    }
}
