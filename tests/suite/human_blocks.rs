//! Games of Blocks with a bot's placements and a person's hands: held keys, soft drops, slips and hesitation.

use clearing::Status;
use clearing::internal::bots::blocks::BlocksBot;
use clearing::internal::bots::{Bot, Strength};
use clearing::internal::play::record::Record;
use clearing::internal::play::session::{AnySession, Session};
use clearing::internal::rules::blocks::{Blocks, Move};
use clearing::internal::rules::random::Random;
use clearing::internal::rules::{Events, Rules, Step};

/// A try that misses the bot's placement is made again, faster.
const TRIES: u32 = 24;

#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// The longest that it thinks, in milliseconds.
    pub thinking: u32,
    /// The percentages of pieces that it soft-drops, and at which it changes its mind.
    pub soft_drops: u32,
    pub dithering: u32,
}

pub const QUICK: Habits = Habits { thinking: 120, soft_drops: 5, dithering: 5 };
pub const STEADY: Habits = Habits { thinking: 900, soft_drops: 30, dithering: 20 };
pub const HESITANT: Habits = Habits { thinking: 4000, soft_drops: 70, dithering: 70 };

pub fn play(start: Record, habits: Habits, turns: usize) -> Record {
    let mut random = Random::new(start.seed);
    let (mut session, _) = Session::<Blocks>::open(start).unwrap();
    let mut bot = BlocksBot;
    while session.status() == Status::Playing && session.turn() < turns {
        let plan = bot.turn(session.rules(), Strength::QUICK);
        let keys: Vec<_> =
            plan.iter().filter_map(|step| Step::first_move(std::slice::from_ref(step)).copied()).collect();
        let mut wanted = session.rules().clone();
        for key in &keys {
            wanted.play(key, &mut Events::ignored()).unwrap();
        }
        let steps = (0..=TRIES).rev().find_map(|leisure| {
            let game = session.rules().clone();
            let mut hands = Hands { turn: game.turns(), game, steps: Vec::new(), random: &mut random, habits, leisure };
            hands.place(&keys);
            let is_placed = hands.game.rows == wanted.rows && hands.game.hold == wanted.hold;
            // The clock may end the game first.
            (is_placed || hands.game.status() == Status::Won).then_some(hands.steps)
        });
        for step in steps.unwrap_or(plan) {
            _ = session.step(step, &mut Events::ignored());
        }
    }
    session.record()
}

struct Hands<'a> {
    game: Blocks,
    turn: usize,
    steps: Vec<Step<Move>>,
    random: &'a mut Random,
    habits: Habits,
    /// From `TRIES` down to 0, which takes no time.
    leisure: u32,
}

impl Hands<'_> {
    fn place(&mut self, keys: &[Move]) {
        self.pause(self.habits.thinking);
        if keys[0] == Move::Hold && self.happens(self.habits.dithering / 3) {
            self.soft_drop(4);
        }
        let mut last = None;
        for key in keys.iter().copied().filter(|key| *key != Move::Drop) {
            if last != Some(key) && key != Move::Hold && self.happens(self.habits.dithering / 2) {
                self.dither();
            }
            if last == Some(key) {
                self.wait(33 * self.leisure / TRIES)
            } else {
                self.pause(self.habits.thinking.min(300))
            }
            self.press(key);
            last = Some(key);
        }
        if self.happens(self.habits.soft_drops) {
            self.pause(self.habits.thinking / 2);
            let rows = self.random.below(40);
            self.soft_drop(rows);
        }
        while self.happens(self.habits.dithering) {
            self.dither();
        }
        self.pause(self.habits.thinking.min(800));
        self.press(Move::Drop);
    }

    fn dither(&mut self) {
        let pairs = [[Move::Left, Move::Right], [Move::Right, Move::Left], [Move::Clockwise, Move::Anticlockwise]];
        let [there, back] = pairs[self.random.below(3) as usize];
        self.pause(400);
        if self.press(there) {
            self.pause(400);
            self.press(back);
        }
    }

    fn soft_drop(&mut self, rows: u32) {
        for _ in 0..rows {
            if !self.press(Move::Down) {
                return;
            }
            self.wait(30);
        }
    }

    fn happens(&mut self, percent: u32) -> bool {
        self.leisure > 0 && self.random.below(100) < percent
    }

    fn pause(&mut self, longest: u32) {
        let milliseconds = self.random.below(longest) * self.leisure * self.leisure / (TRIES * TRIES);
        self.wait(milliseconds);
    }

    fn wait(&mut self, mut milliseconds: u32) {
        while let Some(falling) = self.game.falling.filter(|_| milliseconds > 0) {
            let part = milliseconds.min(falling.until_event(self.game.level, &self.game.well));
            self.step(Step::Wait(part));
            milliseconds -= part;
        }
    }

    fn press(&mut self, key: Move) -> bool {
        self.step(Step::Move(key))
    }

    /// Nothing is done to the next piece.
    fn step(&mut self, step: Step<Move>) -> bool {
        let is_made = self.game.turns() == self.turn && self.game.step(&step, &mut Events::ignored()).is_ok();
        if is_made {
            self.steps.push(step);
        }
        is_made
    }
}
