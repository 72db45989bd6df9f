//! Blocks: falling tetrominoes, by the modern rules.

mod daily_challenges;
mod deal;
mod falling;
mod feats;
mod goal;
mod incoming;
mod moves;
mod notation;
mod opponents;
mod piece;
mod route;
mod scoring;
mod versus;
mod well;

pub use deal::PREVIEWS;
pub use falling::{Falling, LOCK_MS};
pub use goal::Goal;
pub use incoming::{Incoming, MOST_RISING};
pub use moves::Move;
pub use notation::{read_queue, read_shape, write_row};
pub use opponents::{Opponent, Style, Victory};
pub use piece::{Piece, Shape, quarter_turn_tries, tries};
pub use route::route;
pub use scoring::{Feat, Streaks};
pub use versus::{ROUNDS_TO_WIN, RoundEnd, Versus};
pub use well::{COLUMNS, ROWS, Spin, Well};

use super::daily_challenge::DailyChallenges;
use super::{
    Events, FeatRule, FeatTally, Mode, MoveWords, OpponentTurn, Progress, Rejected, Rules, Start, StartError, Status,
};
use deal::{Garbage, Queue};
use goal::{Added, Terms};

pub const VISIBLE_ROWS: i8 = 20;
const DIG_ROWS: u32 = 18;
/// The rest of the garbage waits below, so that there is room to work.
const DIG_ROWS_ON_SHOW: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Locked(Shape),
    Garbage,
}

pub type Row = [Option<Cell>; COLUMNS];

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A shift, a turn, `down` or `hold`.
    Moved(Move),
    /// A `drop`, just before its lock.
    Dropped {
        from: Piece,
        to: Piece,
    },
    Locked(Lock),
    LevelUp(u64),
    /// Rows of garbage came up from below.
    Raised(u32),
    /// The rows of a clear's attack that went to the other side, and those that took rows off its own meter.
    Attacked {
        sent: u32,
        cancelled: u32,
    },
    /// What happened in the opponent's well.
    Opponent(Box<Event>),
    /// Unless the match has ended too, the next round has begun.
    RoundEnded(Box<RoundEnd>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lock {
    pub piece: Piece,
    /// Each cleared row and where it was, lowest first.
    pub cleared: arrayvec::ArrayVec<(i8, Row), 4>,
    pub feat: Feat,
    pub points: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Blocks {
    pub well: Well,
    /// What each taken cell was, from the bottom row up.
    pub rows: [Row; ROWS],
    /// `None` once the game is over.
    pub falling: Option<Falling>,
    pub hold: Option<Shape>,
    pub lines: u64,
    pub level: u64,
    pub elapsed_ms: u64,
    pub streaks: Streaks,
    pub goal: Goal,
    /// In a puzzle, with the falling one and any that a hold could bring back.
    pub pieces_left: Option<usize>,
    pub most_previews: usize,
    pub mode: &'static Mode,
    /// In `versus`, on the player's side.
    pub versus: Option<Box<Versus>>,
    pub incoming: Incoming,
    /// The rows of all its attacks, those that cancelled included.
    pub sent: u32,
    /// Rows on their way to the other side, within one move.
    outgoing: u32,
    mode_id: ModeId,
    has_hold: bool,
    held: bool,
    queue: Queue,
    garbage: Garbage,
    score: u64,
    pieces: usize,
    won: bool,
}

impl Blocks {
    pub fn previews(&self) -> [Shape; PREVIEWS] {
        self.queue.on_show
    }

    /// The previews, as far as there are pieces to come.
    pub fn coming(&self) -> &[Shape] {
        let Some(rest) = self.rest_of_queue() else { return &self.queue.on_show };
        &rest[..rest.len().min(self.most_previews)]
    }

    /// A puzzle's pieces after the falling one and the held one, whether they are on show or not.
    pub fn rest_of_queue(&self) -> Option<&[Shape]> {
        let in_hand = 1 + usize::from(self.has_hold && self.hold.is_some());
        Some(&self.queue.rest_of_script()[..self.pieces_left?.saturating_sub(in_hand)])
    }

    pub fn has_hold(&self) -> bool {
        self.has_hold
    }

    /// The bare old game has no kicks, hold or bonuses.
    pub fn is_modern(&self) -> bool {
        self.mode_id != ModeId::Plain
    }

    pub fn can_hold(&self) -> bool {
        self.has_hold && !self.held && self.pieces_left != Some(1)
    }

    /// Whether a puzzle has too few pieces left for the combo that it asks.
    pub fn is_combo_out_of_reach(&self) -> bool {
        self.pieces_left.is_some_and(|left| left < self.goal.clears_left(self.streaks) as usize)
    }

    /// In the well and still to come.
    pub fn garbage_left(&self) -> u32 {
        self.garbage.waiting + self.rows.iter().filter(|row| row.contains(&Some(Cell::Garbage))).count() as u32
    }

    fn enter(&mut self, shape: Shape) {
        self.falling = self.well.enter(shape).map(Falling::new);
    }

    fn enter_next(&mut self) {
        // Once a puzzle's queue has run out, the held piece comes by itself.
        let last = self.hold.take_if(|_| self.has_hold && self.pieces_left == Some(1));
        let next = last.unwrap_or_else(|| self.queue.take());
        self.enter(next);
    }

    fn add_bonus(&mut self, points: u64) {
        self.score = self.score.saturating_add(if self.is_modern() { points } else { 0 });
    }

    fn lock(&mut self, Falling { piece, turned_by, .. }: Falling, events: &mut Events<Event>) {
        let spin = turned_by.filter(|_| self.is_modern()).and_then(|attempt| self.well.spin(piece, attempt));
        for [x, y] in piece.cells() {
            self.rows[y as usize][x as usize] = Some(Cell::Locked(piece.shape));
        }
        let full = self.well.lock(piece);
        let cleared =
            (piece.y..piece.y + 4).filter(|y| full >> y & 1 == 1).map(|y| (y, self.rows[y as usize])).collect();
        for y in (0..ROWS).rev().filter(|y| full >> y & 1 == 1) {
            self.rows.copy_within(y + 1.., y);
            self.rows[ROWS - 1] = [None; COLUMNS];
        }
        let feat = self.streaks.judge(full.count_ones(), spin, self.well.height() == 0);
        let points =
            if self.is_modern() { feat.points().saturating_mul(self.level) } else { 10 * u64::from(feat.rows) };
        self.score = self.score.saturating_add(points);
        (self.lines, self.pieces, self.held) = (self.lines + u64::from(feat.rows), self.pieces + 1, false);
        events.push(|| Event::Locked(Lock { piece, cleared, feat, points }));
        if 1 + self.lines / 10 > self.level && !self.mode.has_opponent {
            self.level = 1 + self.lines / 10;
            events.push(|| Event::LevelUp(self.level));
        }
        self.raise_garbage(events);
        let overflows = self.mode.has_opponent && self.trade_rows(&feat, events);
        self.won = match self.goal {
            Goal::Lines(lines) => self.lines >= lines,
            Goal::Dig => self.garbage_left() == 0,
            Goal::EmptyWell => feat.emptied,
            Goal::Spin(rows) => feat.spin == Some(Spin::Full) && feat.rows >= rows,
            Goal::Combo(combo) => feat.combo >= combo,
            Goal::Endless | Goal::Score(_) => false,
        };
        self.pieces_left.iter_mut().for_each(|left| *left -= 1);
        let is_out_of_pieces = self.pieces_left == Some(0) || self.is_combo_out_of_reach();
        if self.won || is_out_of_pieces || overflows || (full == 0 && piece.y >= VISIBLE_ROWS) {
            self.falling = None;
        } else {
            self.enter_next();
        }
        self.settle_match(events);
    }

    fn raise_garbage(&mut self, events: &mut Events<Event>) {
        if self.garbage.waiting == 0 {
            return;
        }
        let wanted = DIG_ROWS_ON_SHOW - (self.garbage_left() - self.garbage.waiting);
        let mut raised = 0;
        while raised < wanted
            && let Some(hole) = self.garbage.next_hole()
        {
            self.rows.rotate_right(1);
            self.rows[0] = std::array::from_fn(|x| (x != hole).then_some(Cell::Garbage));
            raised += 1;
        }
        if raised > 0 {
            self.well = well_of(&self.rows);
            events.push(|| Event::Raised(raised));
        }
    }
}

fn well_of(rows: &[Row; ROWS]) -> Well {
    Well(std::array::from_fn(|x| (0..ROWS).filter(|&y| rows[y][x].is_some()).map(|y| 1 << y).sum()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeId {
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Zen,
    Plain,
    Versus,
    Puzzle,
}

impl Rules for Blocks {
    const NAME: &'static str = "blocks";
    const POSITION_KEYS: &'static [&'static str] = notation::KEYS;
    const ADDED_KEYS: &'static [&'static str] = goal::ADDED_KEYS;
    const DAILY_CHALLENGES: &'static DailyChallenges = &daily_challenges::DAILY_CHALLENGES;
    const FEATS: &'static [FeatRule] = feats::FEATS;
    const MODES: &'static [(ModeId, Mode)] = &[
        (ModeId::Marathon, Mode { has_goal: true, start_levels: &[1, 3, 5, 8, 10, 12, 15], ..Mode::timed("marathon") }),
        (ModeId::Sprint, Mode::race("sprint")),
        (ModeId::Ultra, Mode::timed("ultra")),
        (ModeId::Dig, Mode::race("dig")),
        (ModeId::Zen, Mode::ZEN),
        (ModeId::Plain, Mode::timed("plain")),
        (ModeId::Versus, Mode { has_goal: true, has_opponent: true, ..Mode::timed("versus") }),
        (ModeId::Puzzle, Mode::PUZZLE),
        (ModeId::Puzzle, Mode::RATED),
        (ModeId::Puzzle, Mode::TODAY),
    ];

    type ModeId = ModeId;
    type Move = Move;
    type Event = Event;

    fn start(start: &Start<ModeId>) -> Result<Self, StartError> {
        let written = start.written::<notation::Position>()?;
        let is_written = written.is_some();
        let added = start.added::<Added>()?.unwrap_or_default();
        let garbage_rows = if start.mode_id == ModeId::Dig && written.is_none() { DIG_ROWS } else { 0 };
        let options = if start.mode_id == ModeId::Puzzle { Default::default() } else { start.options()? };
        let position = written.unwrap_or_default().check(&options)?;
        let of_mode = |goal| Terms::of_mode(goal, start.mode_id != ModeId::Plain, &added);
        let Terms { goal, has_hold, previews, pieces: pieces_left } = match start.mode_id {
            ModeId::Marathon => of_mode(Goal::Lines(150)),
            ModeId::Sprint => of_mode(Goal::Lines(40)),
            ModeId::Ultra => of_mode(Goal::Score(120_000)),
            ModeId::Dig => of_mode(Goal::Dig),
            ModeId::Zen | ModeId::Plain | ModeId::Versus => of_mode(Goal::Endless),
            ModeId::Puzzle => Terms::of_puzzle(&position, &added),
        }?;
        let notation::Checked { rows, queue, hold, score, lines, level, .. } = position;
        let mut blocks = Self {
            pieces_left,
            most_previews: previews,
            well: well_of(&rows),
            rows,
            falling: None,
            hold,
            lines,
            level,
            elapsed_ms: 0,
            streaks: Streaks::default(),
            goal,
            mode: start.mode,
            versus: None,
            incoming: Incoming::new(start.seed),
            sent: 0,
            outgoing: 0,
            mode_id: start.mode_id,
            has_hold,
            held: false,
            queue: Queue::new(queue, start.seed, start.mode_id != ModeId::Plain),
            garbage: Garbage::new(garbage_rows, start.seed),
            score,
            pieces: 0,
            won: false,
        };
        blocks.raise_garbage(&mut Events::ignored());
        blocks.enter_next();
        if start.mode.has_opponent {
            blocks.versus = Some(Box::new(Versus::new(start.options()?, blocks.clone(), start.seed, is_written)?));
        }
        Ok(blocks)
    }

    fn parse_move(verb: &str, words: &mut MoveWords) -> Result<Move, String> {
        Move::parse(verb, words)
    }

    fn play(&mut self, chosen: &Move, events: &mut Events<Event>) -> Result<(), Rejected> {
        let mut falling = self.falling.ok_or(Rejected)?;
        match chosen {
            Move::Opponent(target) => return self.place_for_opponent(*target, events),
            Move::Forfeit => return self.accept_forfeit(),
            Move::Hold if !self.can_hold() => return Err(Rejected),
            Move::Hold => {
                self.held = true;
                match self.hold.replace(falling.piece.shape) {
                    Some(shape) => self.enter(shape),
                    None => self.enter_next(),
                }
            }
            Move::Drop => {
                let (from, to) = (falling.piece, self.well.landing(falling.piece));
                falling.sink(to);
                self.add_bonus(2 * (from.y - to.y) as u64);
                events.push(|| Event::Dropped { from, to });
                self.lock(falling, events);
                return Ok(());
            }
            _ => {
                let (to, turned_by) = chosen.applied(falling.piece, &self.well, self.is_modern()).ok_or(Rejected)?;
                match chosen {
                    Move::Down => self.add_bonus(falling.sink(to).into()),
                    _ => falling.steer(to, turned_by, &self.well),
                }
                self.falling = Some(falling);
            }
        }
        events.push(|| Event::Moved(*chosen));
        // A hold can bring a piece that has no room.
        if self.falling.is_none() {
            self.pieces += usize::from(self.versus.is_some());
            self.settle_match(events);
        }
        Ok(())
    }

    fn wait(&mut self, mut milliseconds: u32, events: &mut Events<Event>) {
        let limit = if let Goal::Score(limit) = self.goal { limit } else { u64::MAX };
        while let Some(falling) = self.falling.as_mut().filter(|_| milliseconds > 0 && self.mode.timed) {
            let most = u64::from(milliseconds).min(limit - self.elapsed_ms) as u32;
            let (passed, locks) = falling.wait(most, self.level, &self.well);
            (milliseconds, self.elapsed_ms) = (milliseconds - passed, self.elapsed_ms + u64::from(passed));
            if locks {
                let falling = *falling;
                self.lock(falling, events);
            }
            if self.elapsed_ms == limit {
                self.won = self.falling.take().is_some();
            }
        }
    }

    fn legal_moves(&self) -> Vec<Move> {
        let Some(Falling { piece, .. }) = self.falling else { return Vec::new() };
        let is_legal = |chosen: &Move| match chosen {
            Move::Drop => true,
            Move::Hold => self.can_hold(),
            _ => chosen.applied(piece, &self.well, self.is_modern()).is_some(),
        };
        Move::ALL.into_iter().filter(is_legal).collect()
    }

    fn status(&self) -> Status {
        match self.falling {
            Some(_) => Status::Playing,
            None if self.won => Status::Won,
            None => Status::Lost,
        }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn rank(&self) -> Option<i64> {
        if let Some(versus) = &self.versus {
            return versus.rank();
        }
        if self.mode.race { self.won.then(|| -(self.elapsed_ms as i64)) } else { self.score.try_into().ok() }
    }

    fn turns(&self) -> usize {
        self.pieces
    }

    fn clock_ms(&self) -> u64 {
        self.elapsed_ms
    }

    fn progress(&self) -> Option<Progress> {
        let (done, whole) = match self.goal {
            Goal::Lines(lines) => (self.lines.min(lines) as u32, lines as u32),
            Goal::Dig => (DIG_ROWS.saturating_sub(self.garbage_left()), DIG_ROWS),
            _ => return None,
        };
        self.mode.race.then_some(Progress { done, whole })
    }

    fn opponent_turn(&self) -> Option<OpponentTurn> {
        self.falling?;
        Some(self.versus.as_ref()?.next_turn(self.elapsed_ms))
    }

    fn count_feats(&self, events: &[Event], tally: &mut FeatTally) {
        feats::count(events, tally);
    }

    fn report(&self) -> serde_json::Value {
        notation::report(self)
    }
}
