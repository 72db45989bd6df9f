//! Herd: slide animals sideways so that they fall and fill rows, while the herd keeps rising from below.

mod board;
mod daily_challenges;
mod deal;
mod feats;
mod goals;
mod level;
mod meter;
mod notation;
mod skills;
mod state;

use std::fmt;

use serde_json::json;

pub use board::{Animal, Board, HEIGHT, Id, Kind, WIDTH};
pub use goals::{Goals, Tally};
pub use meter::{MOST_GRANTED, Meter};
pub use notation::{read_board, write_board};
pub use skills::SKILLED;
pub use state::{Change, Counts, Event, State};

use super::daily_challenge::DailyChallenges;
use super::{Events, FeatRule, FeatTally, Mode, MoveWords, Rejected, Rules, Source, Start, StartError, Status, quoted};
use deal::{Dealer, Mix};
use level::Level;

/// Tenths by which a move's first, second and later rows count.
pub const COMBO_TENTHS: [u64; 5] = [10, 12, 15, 20, 30];
/// How many rows leave in zen where classic would be lost.
pub const ZEN_RELIEF: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Slide {
        x: i32,
        y: i32,
        to: i32,
    },
    /// `None` stands for a name that is no animal's, which is well-formed and always rejected.
    Skill(Option<Kind>),
}

impl Move {
    pub fn slide(animal: &Animal, to: u8) -> Self {
        Self::Slide { x: animal.x.into(), y: animal.y.into(), to: to.into() }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Slide { x, y, to } => write!(f, "slide {x} {y} {to}"),
            Self::Skill(kind) => write!(f, "skill {}", kind.map_or("none", Kind::name)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Herd {
    state: State,
    counts: Counts,
    dealer: Dealer,
    zen: bool,
    lost: bool,
    turns: usize,
    starting_height: u8,
    /// Rows cleared so far by the move under way.
    combo: u32,
}

impl Herd {
    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// The pen is to be emptied, and nothing rises.
    pub fn is_puzzle(&self) -> bool {
        self.state.moves_left.is_some() && self.state.goals.is_none()
    }

    /// In a puzzle, the most rows that will ever be in use.
    pub fn puzzle_height(&self) -> Option<u8> {
        self.is_puzzle().then_some(self.starting_height)
    }

    pub fn is_zen(&self) -> bool {
        self.zen
    }

    /// Whether it ended because the herd could rise no further.
    pub fn has_overflowed(&self) -> bool {
        self.lost
    }

    /// Whether buffalo come with the rows. It stays the same throughout a game.
    pub fn deals_buffalo(&self) -> bool {
        !self.is_puzzle() && self.dealer.deals_buffalo()
    }

    /// The same game with the rows that are not on show replaced, so that a bot can learn nothing from them.
    pub fn without_future(&self) -> Self {
        Self { dealer: Dealer::new(0, self.dealer.mix), ..self.clone() }
    }

    /// A guess, numbered `guess`, at the rows that will follow the one on show.
    pub fn guessed_rows(&self, guess: u64) -> impl Iterator<Item = Board> + use<> {
        let mut dealer = Dealer::new(guess, self.dealer.mix);
        (self.state.round + 2..).map(move |round| dealer.deal(round))
    }

    /// The board as a skill would leave it before anything falls, and the freeze gained; `None` if it would do nothing.
    pub fn skill_effect(&self, kind: Kind) -> Option<(Board, u64)> {
        let mut board = self.state.board.clone();
        let wanted = Kind::ALL.into_iter().filter(|kind| self.state.wants(*kind));
        let freeze = skills::act(&mut board, kind, wanted.map(Kind::bit).sum());
        (freeze > 0 || board != self.state.board).then_some((board, freeze))
    }

    pub fn can_use_skill(&self) -> bool {
        self.state.meter.charges() > 0 && self.state.freeze == 0
    }

    fn set_up(&mut self, position: notation::Position, start: &Start<ModeId>) -> Result<(), StartError> {
        let position = position.check()?;
        let level = match start.added::<level::Written>()? {
            Some(written) => written.check(&position)?,
            None => None,
        };
        let notation::Checked { board, queue, score, round, meter, freeze, moves } = position;
        self.state = State { board, score, round, meter, freeze, ..State::default() };
        match (level, start.mode_id == ModeId::Puzzle) {
            (Some(Level { goals, mix, river }), true) => {
                self.state.goals = Some(goals);
                self.state.river = river;
                self.state.moves_left = moves;
                self.dealer.mix = mix;
            }
            (Some(_), false) => return Err("goals are only for the mode puzzle".into()),
            (None, true) => self.state.moves_left = Some(moves.ok_or("a puzzle needs a number of moves")?),
            (None, false) => {}
        }
        self.dealer.script(queue, round + 1);
        Ok(())
    }

    /// The herd stands still in a puzzle, and once the last goal is met.
    fn keeps_rising(&self) -> bool {
        !self.is_puzzle() && !self.state.are_goals_met()
    }

    fn deal_opening(&mut self) {
        loop {
            let mut board = self.dealer.deal(1);
            board.push_up(&self.dealer.deal(2));
            board.fall();
            if board.full_rows() == 0 {
                self.state = State { board, round: 2, ..State::default() };
                return;
            }
        }
    }

    fn show_next_row(&mut self) {
        let round = self.state.round;
        self.state.next_row = self.dealer.deal(round + 1);
        self.state.buffalo_in = self.dealer.next_buffalo(round + 1).map(|buffalo| buffalo - round);
    }

    fn slide(&mut self, x: i32, y: i32, to: i32, events: &mut Events<Event>) -> Result<(), Rejected> {
        let board = &mut self.state.board;
        let animal = *board.at(x, y).ok_or(Rejected)?;
        let to = u8::try_from(to).ok().filter(|to| *to != animal.x && board.reach(&animal).contains(to));
        board.get_mut(animal.id).ok_or(Rejected)?.x = to.ok_or(Rejected)?;
        self.count_move();
        self.announce(Change::Slid(animal.id), events);
        self.settle(events);
        if self.state.freeze > 0 {
            self.state.freeze -= 1;
            self.announce(Change::Thawed, events);
        } else if self.keeps_rising() {
            self.rise(events);
        }
        Ok(())
    }

    fn use_skill(&mut self, kind: Option<Kind>, events: &mut Events<Event>) -> Result<(), Rejected> {
        let kind = kind.filter(|_| self.can_use_skill()).ok_or(Rejected)?;
        (self.state.board, self.state.freeze) = self.skill_effect(kind).ok_or(Rejected)?;
        self.state.meter.spend_charge();
        self.counts.skills_used += 1;
        self.count_move();
        self.announce(Change::UsedSkill(kind), events);
        self.settle(events);
        Ok(())
    }

    fn count_move(&mut self) {
        self.state.moves_left.iter_mut().for_each(|left| *left -= 1);
    }

    fn rise(&mut self, events: &mut Events<Event>) {
        if self.state.rows_free() == 0 {
            if !self.zen {
                self.lost = true;
                return self.announce(Change::Lost, events);
            }
            self.state.board.animals.retain(|animal| animal.y >= ZEN_RELIEF);
            self.announce(Change::RanOff, events);
            self.settle(events);
        }
        self.state.board.push_up(&self.state.next_row);
        self.state.round += 1;
        self.counts.rows_risen += 1;
        self.state.goals.iter_mut().for_each(Goals::count_rise);
        self.show_next_row();
        self.announce(Change::Rose, events);
        self.settle(events);
    }

    fn settle(&mut self, events: &mut Events<Event>) {
        loop {
            if self.state.board.fall() {
                self.announce(Change::Fell, events);
            }
            let rows = self.state.board.full_rows();
            if rows == 0 {
                return;
            }
            for y in (0..HEIGHT).rev().filter(|y| rows >> y & 1 == 1) {
                let State { board, goals, .. } = &mut self.state;
                let worth = board.clear_row(y, |kind| goals.iter_mut().for_each(|goals| goals.count_animal(kind)));
                self.state.meter.add(if self.state.is_level() { 0 } else { worth });
                self.state.score += worth * COMBO_TENTHS[(self.combo as usize).min(COMBO_TENTHS.len() - 1)] / 10;
                self.combo += 1;
                self.counts.rows_cleared += 1;
            }
            self.announce(Change::Cleared { rows, combo: self.combo }, events);
        }
    }

    fn announce(&self, change: Change, events: &mut Events<Event>) {
        events.push(|| Event { change, after: self.state.clone() });
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeId {
    Classic,
    Zen,
    Puzzle,
    Free,
}

impl Rules for Herd {
    const NAME: &'static str = "herd";
    const POSITION_KEYS: &'static [&'static str] = notation::KEYS;
    const ADDED_KEYS: &'static [&'static str] = level::KEYS;
    const DAILY_CHALLENGES: &'static DailyChallenges = &daily_challenges::DAILY_CHALLENGES;
    const FEATS: &'static [FeatRule] = feats::FEATS;
    const MODES: &'static [(ModeId, Mode)] = &[
        (ModeId::Classic, Mode::untimed("classic")),
        (ModeId::Zen, Mode::ZEN),
        (ModeId::Puzzle, Mode::PUZZLE),
        (ModeId::Free, Mode { source: Source::Sandbox, ..Mode::untimed("free") }),
        (ModeId::Puzzle, Mode::RATED),
        (ModeId::Puzzle, Mode::TODAY),
    ];

    type ModeId = ModeId;
    type Move = Move;
    type Event = Event;

    fn start(start: &Start<ModeId>) -> Result<Self, StartError> {
        let zen = start.mode_id == ModeId::Zen;
        let dealer = Dealer::new(start.seed, if zen { Mix::GENTLE } else { Mix::CLASSIC });
        let mut herd = Self {
            state: State::default(),
            counts: Counts::default(),
            dealer,
            zen,
            lost: false,
            turns: 0,
            starting_height: 0,
            combo: 0,
        };
        match start.written::<notation::Position>()? {
            Some(position) => herd.set_up(position, start)?,
            None => herd.deal_opening(),
        }
        herd.starting_height = herd.state.board.height();
        if !herd.is_puzzle() {
            herd.show_next_row();
        }
        Ok(herd)
    }

    fn parse_move(verb: &str, words: &mut MoveWords) -> Result<Move, String> {
        match verb {
            "slide" => Ok(Move::Slide { x: words.integer()?, y: words.integer()?, to: words.integer()? }),
            "skill" => words.word().map(|name| Move::Skill(Kind::ALL.into_iter().find(|kind| kind.name() == name))),
            _ => Err(format!("unknown verb {}: Herd has slide, skill and wait", quoted(verb))),
        }
    }

    fn play(&mut self, chosen: &Move, events: &mut Events<Event>) -> Result<(), Rejected> {
        match *chosen {
            Move::Slide { x, y, to } => self.slide(x, y, to, events)?,
            Move::Skill(kind) => self.use_skill(kind, events)?,
        }
        while self.state.board.animals.is_empty() && self.keeps_rising() {
            self.rise(events);
        }
        self.combo = 0;
        self.turns += 1;
        Ok(())
    }

    fn legal_moves(&self) -> Vec<Move> {
        if self.status() != Status::Playing {
            return Vec::new();
        }
        let board = &self.state.board;
        let slides = board
            .animals
            .iter()
            .flat_map(|animal| board.reach(animal).filter(|to| *to != animal.x).map(|to| Move::slide(animal, to)));
        let skills = SKILLED.into_iter().filter(|&kind| self.can_use_skill() && self.skill_effect(kind).is_some());
        slides.chain(skills.map(|kind| Move::Skill(Some(kind)))).collect()
    }

    fn status(&self) -> Status {
        if self.state.board.animals.is_empty() || self.state.are_goals_met() {
            Status::Won
        } else if self.lost || self.state.moves_left == Some(0) {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn score(&self) -> u64 {
        self.state.score
    }

    fn turns(&self) -> usize {
        self.turns
    }

    fn count_feats(&self, events: &[Event], tally: &mut FeatTally) {
        feats::count(self, events, tally);
    }

    fn report(&self) -> serde_json::Value {
        let State { board, next_row, score, round, meter, freeze, buffalo_in, moves_left, .. } = &self.state;
        let mut report = json!({
            "board": write_board(board),
            "queue": write_board(next_row),
            "score": score,
            "round": round,
            "meter": meter.points,
            "skills_used": meter.skills_used,
            "freeze": freeze,
            "charges": meter.charges(),
            "buffalo_in": buffalo_in,
            "granted": meter.granted,
            "moves": moves_left,
        });
        level::report(&self.state, self.dealer.mix, &mut report);
        report
    }
}
