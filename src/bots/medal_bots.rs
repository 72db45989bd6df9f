//! The bots that set the medals, and that can be raced. Each thinks on some turns, plays at a glance on the others,
//! slips, and takes a person's time.

use super::{Bot, MoveOf, Strength, Turn};
use crate::rules::random::Random;
use crate::rules::{Events, Rules, Status, Step};

/// Time passes in steps of this many milliseconds, so that a piece which locks by itself is noticed.
const TICK: u32 = 10;

#[derive(Clone, Copy)]
pub struct Skill {
    /// The percentage of turns that it gives to the strong bot. The others are the weak bot's.
    thought: u32,
    /// The percentage of turns in which it plays any of those that look good; or, if it never thinks and has no clock,
    /// any at all.
    slips: u32,
    /// On a clock, the mean milliseconds that a turn takes.
    pace: u32,
    most_turns: u32,
}

/// For each game and mode, from bronze up: the fields of [`Skill`], in order.
#[rustfmt::skip]
pub const SKILLS: &[(&str, &str, [[u32; 4]; 4])] = &[
    ("herd", "classic", [[0, 25, 0, 600], [15, 5, 0, 600], [50, 5, 0, 600], [90, 2, 0, 600]]),
    ("herd", "zen", [[0, 25, 0, 100], [15, 5, 0, 200], [50, 5, 0, 400], [90, 2, 0, 800]]),
    ("blocks", "marathon", FALLING),
    ("blocks", "sprint", FALLING),
    ("blocks", "ultra", FALLING),
    ("blocks", "dig", [[75, 8, 3000, 1000], [85, 5, 1800, 1000], [92, 3, 1100, 1000], [97, 1, 650, 1000]]),
    ("blocks", "zen", [[10, 10, 0, 100], [50, 5, 0, 200], [70, 3, 0, 400], [95, 1, 0, 800]]),
    ("blocks", "plain", [[0, 10, 2000, 1000], [35, 5, 1200, 1000], [55, 4, 700, 1000], [85, 2, 430, 1000]]),
    ("gems", "zen", [[0, 60, 0, 50], [15, 10, 0, 100], [60, 5, 0, 200], [100, 0, 0, 400]]),
    ("gems", "moves", [[0, 90, 0, 30], [15, 10, 0, 30], [50, 5, 0, 30], [100, 0, 0, 30]]),
    ("gems", "timed", [[0, 90, 4000, 200], [15, 10, 2800, 200], [50, 5, 1900, 200], [80, 2, 1300, 200]]),
    ("trio", "classic", [[0, 25, 0, 400], [0, 12, 0, 400], [0, 5, 0, 400], [0, 0, 0, 400]]),
    ("trio", "peak", [[0, 25, 0, 400], [0, 0, 0, 400], [100, 0, 0, 400], [40, 0, 0, 400]]),
    ("hex", "classic", HEX),
    ("hex", "wide", HEX),
    ("hex", "zen", [[0, 25, 0, 100], [15, 5, 0, 200], [50, 5, 0, 400], [90, 2, 0, 800]]),
];
const FALLING: [[u32; 4]; 4] = [[0, 10, 2000, 1000], [50, 5, 1200, 1000], [70, 3, 700, 1000], [85, 2, 430, 1000]];
const HEX: [[u32; 4]; 4] = [[0, 25, 0, 400], [15, 5, 0, 400], [50, 5, 0, 400], [90, 2, 0, 400]];

impl Skill {
    /// `medal` is 0 for bronze.
    pub fn of(game: &str, mode: &str, medal: usize) -> Option<Self> {
        let (.., skills) = SKILLS.iter().find(|row| (row.0, row.1) == (game, mode))?;
        let [thought, slips, pace, most_turns] = *skills.get(medal)?;
        Some(Self { thought, slips, pace, most_turns })
    }
}

/// One game of such a bot.
pub struct MedalBot<B: Bot> {
    skill: Skill,
    bot: B,
    random: Random,
    pub rules: B::Rules,
    pub steps: Turn<B>,
}

impl<B: Bot> MedalBot<B> {
    /// `seed` decides its slips and its rhythm.
    pub fn new(skill: Skill, rules: B::Rules, seed: u64) -> Self {
        Self { skill, bot: B::default(), random: Random::new(!seed), rules, steps: Vec::new() }
    }

    /// Returns false, and does nothing, once it has finished.
    pub fn play_turn(&mut self) -> bool {
        if self.rules.status() != Status::Playing || self.rules.turns() >= self.skill.most_turns as usize {
            return false;
        }
        // A piece falls while the player looks at it, and again while it is steered.
        let time = self.skill.pace * (70 + self.random.below(61)) / 100;
        if !self.wait_within_turn(time / 2) {
            return true;
        }
        let mut turn = self.choose();
        turn.retain(|step| matches!(step, Step::Move(_)));
        let Some(last) = turn.pop() else { return false };
        turn.into_iter().for_each(|step| self.make(step));
        if self.wait_within_turn(time - time / 2) {
            self.make(last);
        }
        true
    }

    fn choose(&mut self) -> Turn<B> {
        if self.random.below(100) < self.skill.slips {
            let is_beginner = self.skill.thought == 0 && self.skill.pace == 0;
            let mut turns = if is_beginner { B::options(&self.rules) } else { B::rivals(&self.rules) };
            self.random.shuffle(&mut turns);
            if let Some(turn) = turns.pop() {
                return turn;
            }
        }
        let thinks = self.random.below(100) < self.skill.thought;
        self.bot.turn(&self.rules, if thinks { Strength::QUICK } else { Strength::Weak })
    }

    fn make(&mut self, step: Step<MoveOf<B>>) {
        if self.rules.step(&step, &mut Events::ignored()).is_ok()
            && !self.steps.last_mut().is_some_and(|last| last.absorb(&step))
        {
            self.steps.push(step);
        }
    }

    /// Returns whether the turn is still to be made.
    fn wait_within_turn(&mut self, milliseconds: u32) -> bool {
        let turns = self.rules.turns();
        (0..milliseconds / TICK).all(|_| {
            self.make(Step::Wait(TICK));
            self.rules.turns() == turns && self.rules.status() == Status::Playing
        })
    }
}
