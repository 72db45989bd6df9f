//! Gems: swap neighbours to line up three or more of a colour, and set off cascades.

mod board;
mod cells;
mod columns;
mod daily_challenges;
mod deal;
mod feats;
mod gem;
mod goals;
mod matching;
mod moth;
mod notation;
mod round;

use std::fmt;

use serde_json::json;

pub use board::Board;
pub use cells::{Cells, Grid, Spot};
pub use columns::{Dispenser, Drops};
pub use deal::Supply;
pub use gem::{COLORS, Gem, Power};
pub use goals::{Goal, Goals};
pub use notation::{write_board, write_ice};
pub use round::{Blast, Reach, Round};

use super::daily_challenge::DailyChallenges;
use super::{Events, FeatRule, FeatTally, Mode, MoveWords, Rejected, Rules, Start, StartError, Status, quoted};

const DEALT_SIDE: i8 = 8;
const DEALT_COLORS: u8 = 6;
const SWAPS: u32 = 30;
pub const TIME_MS: u32 = 90_000;
const MOST_ROUNDS: u32 = 20;
pub const FOSSIL_POINTS: u64 = 100;
/// Once the goals are met, spare swaps go off as blasters: this many at a time, and no more than `MOST_SPARES`.
const SPARES_AT_ONCE: u32 = 4;
const MOST_SPARES: u32 = 40;

/// x and y of the gem that is moved, then of where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swap(pub [i32; 4]);

impl Swap {
    pub fn of([from, to]: [Spot; 2]) -> Self {
        Self([from.x, from.y, to.x, to.y].map(Into::into))
    }

    /// A place far off the board becomes one just off it.
    pub fn spots(self) -> [Spot; 2] {
        let [x1, y1, x2, y2] = self.0.map(|number| number.clamp(-1, cells::LONGEST_SIDE.into()) as i8);
        [Spot::new(x1, y1), Spot::new(x2, y2)]
    }
}

impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [x1, y1, x2, y2] = self.0;
        write!(f, "swap {x1} {y1} {x2} {y2}")
    }
}

/// Everything that the player can see, but the clock.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct State {
    pub board: Board,
    pub score: u64,
    pub swaps_left: Option<u32>,
    pub goals: Goals,
}

impl State {
    pub fn goals_left(&self) -> impl Iterator<Item = (Goal, u64)> + Clone + use<> {
        self.goals.left(&self.board, self.score)
    }

    pub fn goals_met(&self) -> bool {
        self.goals.are_set() && self.goals_left().all(|(_, left)| left == 0)
    }

    /// The first round that a legal swap brings, which depends on nothing unseen.
    pub fn first_round(&self, pair: [Spot; 2]) -> Round {
        let mut board = self.board;
        board.swap(pair);
        copy_special(&mut board, pair);
        opening_round(&board, &self.goals, pair)
    }

    /// As that round leaves it, before anything falls.
    pub fn after_first_round(mut self, pair: [Spot; 2]) -> Self {
        let round = self.first_round(pair);
        self.board.swap(pair);
        self.clear(&round);
        self
    }

    fn clear(&mut self, round: &Round) {
        let Self { board, score, goals, .. } = self;
        for spot in round.cleared.spots() {
            if let Some(color) = board.hit(spot).and_then(Gem::color) {
                goals.collect(color);
            }
        }
        round.made.iter().for_each(|made| board.gems[made.at] = Some(made.gem));
        *score += round.points;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Swapped([Spot; 2]),
    /// Plain gems became specials: copies made by the prism at this spot, or spare swaps.
    Charged(Cells, Option<Spot>),
    Cleared(Round),
    Fell(Box<Drops>),
    /// Fossils left by the exits under these cells.
    Delivered(Cells),
    /// Moss grew from the first cell over the second.
    Spread([Spot; 2]),
    /// Those that were waiting are a swap nearer to being ready.
    DispensersAdvanced,
    /// Where the gem now in each cell was.
    Shuffled(Box<Grid<Spot>>),
}

/// One step of a move, with the state as that step left it.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub change: Change,
    pub after: State,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gems {
    pub state: State,
    pub time_left_ms: Option<u32>,
    pub longest_cascade: u32,
    pub specials_made: u64,
    supply: Supply,
    turns: usize,
}

impl Gems {
    /// The same game with a guess, numbered `guess`, in place of the gems to come.
    pub fn with_guessed_future(&self, guess: u64) -> Self {
        Self { supply: self.supply.guessed(guess), ..self.clone() }
    }

    fn cascade(&mut self, first: Round, events: &mut Events<Event>) {
        let mut next = Some(first);
        while let Some(round) = next.take_if(|round| round.number <= MOST_ROUNDS) {
            let number = round.number;
            self.longest_cascade = self.longest_cascade.max(number);
            self.specials_made += round.made.len() as u64;
            self.state.clear(&round);
            self.announce(|| Change::Cleared(round), events);
            self.fall(events);
            next = Round::of_runs(&self.state.board, &self.state.goals, number + 1, Cells::default());
        }
        if next.is_some() || !self.state.board.has_swap() {
            let origins = self.supply.shuffle(&mut self.state.board);
            self.announce(|| Change::Shuffled(origins.into()), events);
        }
    }

    /// Until the board is full, with no fossil at an exit.
    fn fall(&mut self, events: &mut Events<Event>) {
        loop {
            let drops = self.state.board.fall(|| self.supply.draw());
            self.announce(|| Change::Fell(drops.into()), events);
            let arrived = self.state.board.fossils_at_exits();
            if arrived.is_empty() {
                break;
            }
            arrived.spots().for_each(|spot| self.state.board.gems[spot] = None);
            self.state.score += FOSSIL_POINTS * u64::from(arrived.count());
            self.announce(|| Change::Delivered(arrived), events);
        }
    }

    /// Over one plain, loose gem, and never so as to take the last swap.
    fn spread_moss(&mut self, moss: Cells, events: &mut Events<Event>) {
        let board = self.state.board;
        let mut spots: Vec<_> = (moss.beside() & board.loose_plain_gems()).spots().collect();
        self.supply.pick(&mut spots, usize::MAX);
        for to in spots {
            let mut overgrown = board;
            overgrown.gems[to] = Some(Gem::Moss);
            if let Some(from) = to.neighbours().into_iter().find(|spot| moss.has(*spot))
                && overgrown.has_swap()
            {
                self.state.board = overgrown;
                return self.announce(|| Change::Spread([from, to]), events);
            }
        }
    }

    fn spend_spare_swaps(&mut self, events: &mut Events<Event>) {
        let mut spares = self.state.swaps_left.unwrap_or(0).min(MOST_SPARES);
        while spares > 0 {
            let (board, count) = (&mut self.state.board, spares.min(SPARES_AT_ONCE));
            let mut spots = board.loose_plain_gems().spots().collect();
            self.supply.pick(&mut spots, count as usize);
            for (spot, power) in spots.iter().zip([Power::Row, Power::Column].into_iter().cycle()) {
                board.gems[*spot] = board.color_at(*spot).map(|color| Gem::Colored(color, power));
            }
            spares -= count;
            self.state.swaps_left = Some(spares);
            let cells = spots.into_iter().collect();
            self.announce(|| Change::Charged(cells, None), events);
            self.cascade(Round::of_firing(&self.state.board, &self.state.goals, cells), events);
        }
    }

    fn announce(&self, change: impl FnOnce() -> Change, events: &mut Events<Event>) {
        events.push(|| Event { change: change(), after: self.state });
    }
}

/// If a prism was swapped with a coloured special, makes the copies. Returns them, and where the prism is.
fn copy_special(board: &mut Board, [from, to]: [Spot; 2]) -> Option<(Cells, Spot)> {
    let (prism, other) = if board.gems[from] == Some(Gem::Prism) { (from, to) } else { (to, from) };
    let special = board.gems[other].filter(|gem| gem.is_special() && board.gems[prism] == Some(Gem::Prism))?;
    let plain = Gem::plain(special.color()?);
    let copies = board.cells_of(plain) - board.chained;
    copies.spots().for_each(|spot| board.gems[spot] = Some(special));
    Some((copies, prism))
}

fn opening_round(board: &Board, goals: &Goals, pair: [Spot; 2]) -> Round {
    if board.is_combination(pair) {
        Round::of_combination(board, goals, pair)
    } else {
        Round::of_runs(board, goals, 1, Cells::from_iter(pair)).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeId {
    Zen,
    Moves,
    Timed,
    Levels,
}

impl Rules for Gems {
    const NAME: &'static str = "gems";
    const POSITION_KEYS: &'static [&'static str] = notation::KEYS;
    const ADDED_KEYS: &'static [&'static str] = notation::ADDED_KEYS;
    const DAILY_CHALLENGES: &'static DailyChallenges = &daily_challenges::DAILY_CHALLENGES;
    const FEATS: &'static [FeatRule] = feats::FEATS;
    const MODES: &'static [(ModeId, Mode)] = &[
        (ModeId::Zen, Mode::ZEN),
        (ModeId::Moves, Mode::untimed("moves")),
        (ModeId::Timed, Mode::timed("timed")),
        (ModeId::Levels, Mode::LEVELS),
        (ModeId::Levels, Mode::TODAY),
    ];
    /// Zen never ends, so it would give no result for the day.
    const DAILY_MODE: usize = 1;

    type ModeId = ModeId;
    type Move = Swap;
    type Event = Event;

    fn start(start: &Start<ModeId>) -> Result<Self, StartError> {
        let (mut state, supply) = match start.written::<notation::Position>()? {
            Some(position) => position.check(start.added()?, start.seed)?,
            None => {
                let mut supply = Supply::new(Vec::new(), DEALT_COLORS, start.seed);
                let mut board = Board::empty(DEALT_SIDE, DEALT_SIDE);
                supply.deal(&mut board);
                (State { board, ..State::default() }, supply)
            }
        };
        state.swaps_left = state.swaps_left.or((start.mode_id == ModeId::Moves).then_some(SWAPS));
        let time_left_ms = start.mode.timed.then_some(TIME_MS);
        Ok(Self { state, time_left_ms, longest_cascade: 0, specials_made: 0, supply, turns: 0 })
    }

    fn parse_move(verb: &str, words: &mut MoveWords) -> Result<Swap, String> {
        match verb {
            "swap" => Ok(Swap([words.integer()?, words.integer()?, words.integer()?, words.integer()?])),
            _ => Err(format!("unknown verb {}: Gems has swap and wait", quoted(verb))),
        }
    }

    fn play(&mut self, chosen: &Swap, events: &mut Events<Event>) -> Result<(), Rejected> {
        let pair = Some(chosen.spots()).filter(|pair| self.state.board.can_swap(*pair)).ok_or(Rejected)?;
        self.state.board.swap(pair);
        self.state.swaps_left.iter_mut().for_each(|left| *left -= 1);
        self.announce(|| Change::Swapped(pair), events);
        if let Some((copies, prism)) = copy_special(&mut self.state.board, pair) {
            self.announce(|| Change::Charged(copies, Some(prism)), events);
        }
        let moss = self.state.board.cells_of(Gem::Moss);
        self.cascade(opening_round(&self.state.board, &self.state.goals, pair), events);
        if self.state.goals_met() {
            self.spend_spare_swaps(events);
        }
        if !moss.is_empty() && self.state.board.cells_of(Gem::Moss) == moss && self.status() == Status::Playing {
            self.spread_moss(moss, events);
        }
        if self.state.board.advance_dispensers() {
            self.announce(|| Change::DispensersAdvanced, events);
        }
        self.turns += 1;
        Ok(())
    }

    fn wait(&mut self, milliseconds: u32, _: &mut Events<Event>) {
        self.time_left_ms.iter_mut().for_each(|left| *left = left.saturating_sub(milliseconds));
    }

    fn legal_moves(&self) -> Vec<Swap> {
        let swaps = self.state.board.swaps().filter(|_| self.status() == Status::Playing);
        swaps.flat_map(|[from, to]| [[from, to], [to, from]]).map(Swap::of).collect()
    }

    fn status(&self) -> Status {
        if self.state.goals_met() {
            Status::Won
        } else if self.state.swaps_left != Some(0) && self.time_left_ms != Some(0) {
            Status::Playing
        } else if self.state.goals.are_set() {
            Status::Lost
        } else {
            Status::Won
        }
    }

    fn score(&self) -> u64 {
        self.state.score
    }

    fn turns(&self) -> usize {
        self.turns
    }

    fn clock_ms(&self) -> u64 {
        self.time_left_ms.map_or(0, |left| (TIME_MS - left).into())
    }

    fn count_feats(&self, events: &[Event], tally: &mut FeatTally) {
        feats::count(self, events, tally);
    }

    fn report(&self) -> serde_json::Value {
        let State { board, score, swaps_left, .. } = &self.state;
        let mut report = json!({
            "board": write_board(board),
            "score": score,
            "ice": if board.ice_layers() > 0 { notation::write_ice(board) } else { Vec::new() },
            "swaps": swaps_left,
            "time_left": self.time_left_ms,
        });
        if board.dispensers().next().is_some() {
            report["dispensers"] = notation::write_dispensers(board).into();
        }
        report
    }
}
