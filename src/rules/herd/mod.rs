//! Herd: slide animals sideways so that they fall and fill rows, while the herd keeps rising from below.

mod board;
mod deal;
mod meter;
mod notation;
mod skills;

use std::fmt;

use serde_json::json;

pub use board::{Animal, Board, HEIGHT, Id, Kind, WIDTH};
pub use meter::{MOST_GRANTED, Meter};
pub use notation::{read_board, write_board};
pub use skills::SKILLED;

use super::{Events, Mode, MoveWords, Rejected, Rules, Source, Start, StartError, Status, quoted};
use deal::Dealer;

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

/// Everything that the player can see.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub board: Board,
    pub next_row: Board,
    pub score: u64,
    pub round: u64,
    pub meter: Meter,
    pub freeze: u64,
    /// Rises until a buffalo enters: 1 when it is the next row.
    pub buffalo_in: Option<u64>,
    /// In a puzzle, where nothing rises and the meter does not fill.
    pub moves_left: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Slid(Id),
    Fell,
    /// `rows` has bit `y` set for each row, and `combo` counts the move's rows up to and with these.
    Cleared {
        rows: u16,
        combo: u32,
    },
    Rose,
    Thawed,
    UsedSkill(Kind),
    /// Zen's bottom rows left to make room.
    RanOff,
    Lost,
}

/// One step of a move, with the state as that step left it.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub change: Change,
    pub after: State,
}

/// What has happened since the game began. The state's `round` and `skills_used` are no such counts: they set the
/// rows to come and the price of a skill, and need not begin at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub rows_risen: u64,
    pub rows_cleared: u64,
    pub skills_used: u64,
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

    pub fn is_puzzle(&self) -> bool {
        self.state.moves_left.is_some()
    }

    /// In a puzzle, the most rows that will ever be in use.
    pub fn puzzle_height(&self) -> Option<u8> {
        self.is_puzzle().then_some(self.starting_height)
    }

    pub fn is_zen(&self) -> bool {
        self.zen
    }

    /// The same game with the rows that are not on show replaced, so that a bot can learn nothing from them.
    pub fn without_future(&self) -> Self {
        Self { dealer: Dealer::new(0, self.zen), ..self.clone() }
    }

    /// A guess, numbered `guess`, at the rows that will follow the one on show.
    pub fn guessed_rows(&self, guess: u64) -> impl Iterator<Item = Board> + use<> {
        let mut dealer = Dealer::new(guess, self.zen);
        (self.state.round + 2..).map(move |round| dealer.deal(round))
    }

    /// The board as a skill would leave it before anything falls, and the freeze gained; `None` if it would do nothing.
    pub fn skill_effect(&self, kind: Kind) -> Option<(Board, u64)> {
        let mut board = self.state.board.clone();
        let freeze = skills::act(&mut board, kind);
        (freeze > 0 || board != self.state.board).then_some((board, freeze))
    }

    pub fn can_use_skill(&self) -> bool {
        self.state.meter.charges() > 0 && self.state.freeze == 0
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
        } else if !self.is_puzzle() {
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
        if self.state.board.height() == HEIGHT {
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
                let worth = self.state.board.clear_row(y);
                self.state.meter.add(if self.is_puzzle() { 0 } else { worth });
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
    const MODES: &'static [(ModeId, Mode)] = &[
        (ModeId::Classic, Mode::untimed("classic")),
        (ModeId::Zen, Mode::ZEN),
        (ModeId::Puzzle, Mode::PUZZLE),
        (ModeId::Free, Mode { source: Source::Sandbox, ..Mode::untimed("free") }),
    ];

    type ModeId = ModeId;
    type Move = Move;
    type Event = Event;

    fn start(start: &Start<ModeId>) -> Result<Self, StartError> {
        let zen = start.mode_id == ModeId::Zen;
        let dealer = Dealer::new(start.seed, zen);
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
            Some(position) => {
                let notation::Checked { board, queue, score, round, meter, freeze, moves } = position.check()?;
                herd.state.moves_left = (start.mode.source == Source::Puzzle)
                    .then(|| moves.ok_or("a puzzle needs a number of moves"))
                    .transpose()?;
                herd.dealer = herd.dealer.scripted(queue, round + 1);
                herd.state = State { board, score, round, meter, freeze, ..herd.state };
            }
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
        while self.state.board.animals.is_empty() && !self.is_puzzle() {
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
        if self.state.board.animals.is_empty() {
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

    fn report(&self) -> serde_json::Value {
        let State { board, next_row, score, round, meter, freeze, buffalo_in, moves_left } = &self.state;
        json!({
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
        })
    }
}
