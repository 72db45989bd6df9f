//! A board that plays a record again, for watching.

use std::collections::BTreeMap;

use super::board::{Board, ShowsView};
use super::hint::read_turn;
use super::search::{Advice, Answer, Question, SearchHandle, Searches};
use crate::bots::Reason;
use crate::play::record::Record;
use crate::play::session::{AnySession, Session};
use crate::rules::{Events, Rules, Status, Step};
use crate::ui::{Regions, Ui};
use crate::views::common::markers;
use crate::views::{EventOf, MoveOf, View};

/// Where a record has no time of its own: the rest before a turn, and between the moves of one.
const BEFORE_TURN_MS: f32 = 350.0;
const BETWEEN_MOVES_MS: f32 = 45.0;
/// What is watched to learn from rests this many times as long, and on a clock too.
const SLOW_PACE: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It has a cross.
    Fault,
    /// It has a tick.
    Sound,
}

pub trait ReplayBoard: Board {
    /// The whole game.
    fn session(&self) -> &dyn AnySession;

    fn turn(&self) -> usize;

    /// As [`AnySession::moves_made`] counts them, up to the position on show.
    fn moves_shown(&self) -> usize;

    fn is_within_turn(&self) -> bool;

    fn is_over(&self) -> bool;

    /// Whether the picture has yet to catch up with the rules.
    fn is_busy(&self) -> bool;

    /// Moves the animation on and, if `running`, the game too.
    fn advance(&mut self, seconds: f32, running: bool, ui: &mut Ui);

    /// Has the strong bot add a turn whenever the picture nears the record's end.
    fn let_bot_play_on(&mut self, searches: &mut Searches);

    /// Why the bot chose the turn that is under way, or while `running` is false the one just made.
    fn bot_reason(&self, running: bool) -> Option<&Reason>;

    fn slow_down(&mut self);

    /// Plays the rest of the present turn at once, or as soon as the bot has chosen it.
    fn step(&mut self, ui: &mut Ui);

    fn seek(&mut self, turn: usize);

    /// Plays on until the game's own clock shows this time.
    fn run_to_clock(&mut self, clock_ms: u64, ui: &mut Ui);

    /// The game as far as the last whole turn shown.
    fn record_so_far(&self) -> Record;

    /// Marks a turn from the position on show, until that changes. Without moves, the one that was played.
    fn mark(&mut self, moves: Option<&[String]>, mark: Mark);
}

enum BotState {
    Absent,
    Resting,
    Thinking(SearchHandle),
    /// It found no turn to add.
    Stuck,
}

pub struct ReplayedGame<V: View> {
    view: V,
    session: Session<V::Rules>,
    /// The position on show.
    rules: V::Rules,
    turn: usize,
    /// How many of the present turn's steps are done, and how many milliseconds of the next, if that is a wait.
    steps_done: usize,
    waited: u32,
    /// Milliseconds that have passed and not yet been spent.
    credit: f32,
    events: Vec<EventOf<V>>,
    bot: BotState,
    /// By turn, for those that the bot has chosen here.
    reasons: BTreeMap<usize, Reason>,
    /// The search for one that it chose before a reload.
    recalling: Option<(usize, SearchHandle)>,
    /// Steps forward that were asked for before the bot had its turn ready.
    steps_owed: usize,
    is_slow: bool,
    marked: Option<(Vec<Step<MoveOf<V>>>, Mark)>,
}

impl<V: View> ReplayedGame<V> {
    pub fn new(session: Session<V::Rules>) -> Self {
        let rules = session.rules_at(0);
        Self {
            view: V::new(&rules),
            session,
            rules,
            turn: 0,
            steps_done: 0,
            waited: 0,
            credit: 0.0,
            events: Vec::new(),
            bot: BotState::Absent,
            reasons: BTreeMap::new(),
            recalling: None,
            steps_owed: 0,
            is_slow: false,
            marked: None,
        }
    }

    fn bot_plays_on(&self) -> bool {
        matches!(self.bot, BotState::Resting | BotState::Thinking(_)) && self.session.status() == Status::Playing
    }

    fn add_bot_turn(&mut self, Advice { moves, reason }: Advice) {
        let before = self.session.last_turn();
        self.reasons.insert(before, reason);
        for step in read_turn::<V::Rules>(&moves) {
            // A clock can end the game in the middle of a turn.
            _ = self.session.step(step, &mut Events::ignored());
        }
        self.bot = if self.session.last_turn() > before { BotState::Resting } else { BotState::Stuck };
    }

    /// A search repeats, so asking again gives the reason for the last turn on show.
    fn recall_reason(&mut self, searches: &mut Searches) {
        if let Some((turn, search)) = &self.recalling
            && let Some(Answer::Turn(advice)) = search.take_answer()
        {
            self.reasons.insert(*turn, advice.reason);
        }
        let missing = self.turn.checked_sub(1).filter(|turn| !self.reasons.contains_key(turn));
        if self.recalling.as_ref().map(|(turn, _)| *turn) != missing {
            self.recalling = missing.map(|turn| (turn, searches.ask(Question::BotTurn, self.record_until(turn))));
        }
    }

    fn record_until(&self, turn: usize) -> Record {
        let mut session = self.session.clone();
        session.seek(turn);
        session.record()
    }

    fn next_step(&self) -> Option<Step<MoveOf<V>>> {
        self.session.steps_after(self.turn).get(self.steps_done).cloned()
    }

    /// Makes `step`, or for a wait up to `most` milliseconds of it.
    fn make(&mut self, mut step: Step<MoveOf<V>>, most: u32, ui: &mut Ui) {
        let mut is_whole = true;
        if let Step::Wait(whole) = step {
            let part = most.min(whole - self.waited);
            self.waited += part;
            self.credit = (self.credit - part as f32).max(0.0);
            is_whole = self.waited == whole;
            step = Step::Wait(part);
        }
        // The tail of a wait in which the game ended is rejected, and rightly changes nothing.
        _ = self.rules.step(&step, &mut Events::collected_in(&mut self.events));
        for event in self.events.drain(..) {
            self.view.show(event, &self.rules, ui);
        }
        if !is_whole {
            return;
        }
        self.steps_done += 1;
        self.waited = 0;
        if self.next_step().is_none() && self.turn < self.session.last_turn() {
            self.turn += 1;
            self.steps_done = 0;
        }
    }

    /// The milliseconds to let pass before `step`.
    fn rest_before(&self, step: &Step<MoveOf<V>>) -> f32 {
        let is_wait = |step: &Step<MoveOf<V>>| matches!(step, Step::Wait(_));
        let usual = if self.steps_done == 0 { BEFORE_TURN_MS } else { BETWEEN_MOVES_MS };
        if is_wait(step) {
            0.0
        } else if self.is_slow {
            SLOW_PACE * usual
        } else if self.session.steps_after(self.turn).iter().any(is_wait) {
            0.0
        } else {
            usual
        }
    }
}

impl<V: View> ShowsView for ReplayedGame<V> {
    type View = V;
    const HAS_CONTROLS: bool = false;

    fn view(&self) -> (&V, &V::Rules) {
        (&self.view, &self.rules)
    }

    fn view_mut(&mut self) -> (&mut V, &V::Rules) {
        (&mut self.view, &self.rules)
    }

    fn mark_turns(&self, regions: &Regions, ui: &mut Ui) {
        if let Some((turn, mark)) = &self.marked {
            mark_played_turn(&self.view, &self.rules, turn, *mark, regions, ui);
        }
    }

    fn shows_only_marks(&self) -> bool {
        self.marked.is_some()
    }
}

pub(super) fn mark_played_turn<V: View>(
    view: &V,
    rules: &V::Rules,
    turn: &[Step<MoveOf<V>>],
    mark: Mark,
    regions: &Regions,
    ui: &mut Ui,
) {
    let color = if mark == Mark::Sound { ui.theme().better_move } else { ui.theme().worse_move };
    let end = view.mark_turn(rules, turn, color, regions, ui).map(|[_, end]| end);
    if let Some(at) = view.bounds_of_turn(rules, turn).map(|bounds| bounds.at(1.0, 0.0)).or(end) {
        markers::badge(at, mark == Mark::Sound, ui);
    }
}

impl<V: View> ReplayBoard for ReplayedGame<V> {
    fn session(&self) -> &dyn AnySession {
        &self.session
    }

    fn turn(&self) -> usize {
        self.turn
    }

    fn moves_shown(&self) -> usize {
        self.rules.turns()
    }

    fn is_within_turn(&self) -> bool {
        self.steps_done > 0 || self.waited > 0
    }

    fn is_over(&self) -> bool {
        self.next_step().is_none() && !self.bot_plays_on()
    }

    fn is_busy(&self) -> bool {
        self.view.is_busy()
    }

    fn advance(&mut self, seconds: f32, running: bool, ui: &mut Ui) {
        self.view.advance(seconds, ui);
        if self.steps_owed > 0 && self.next_step().is_some() {
            self.steps_owed -= 1;
            self.step(ui);
        }
        if !running || self.view.is_busy() || self.next_step().is_none() {
            return;
        }
        self.marked = None;
        self.credit += seconds * 1000.0;
        while let Some(step) = self.next_step() {
            let rest = self.rest_before(&step);
            if self.view.is_busy() || self.credit < rest.max(1.0) {
                break;
            }
            self.credit -= rest;
            self.make(step, self.credit as u32, ui);
        }
    }

    fn let_bot_play_on(&mut self, searches: &mut Searches) {
        match &self.bot {
            BotState::Absent => {
                self.bot = BotState::Resting;
                self.slow_down();
            }
            BotState::Thinking(search) => {
                if let Some(Answer::Turn(advice)) = search.take_answer() {
                    self.add_bot_turn(advice);
                }
            }
            BotState::Resting | BotState::Stuck => {}
        }
        self.recall_reason(searches);
        let is_near_end = self.session.last_turn() <= self.turn + self.steps_owed + 1;
        if matches!(self.bot, BotState::Resting) && self.bot_plays_on() && is_near_end {
            self.bot = BotState::Thinking(searches.ask(Question::BotTurn, self.session.record()));
        }
    }

    fn bot_reason(&self, running: bool) -> Option<&Reason> {
        let is_under_way = self.is_within_turn() || (running && !self.view.is_busy() && self.next_step().is_some());
        self.reasons.get(&if is_under_way { self.turn } else { self.turn.checked_sub(1)? })
    }

    fn slow_down(&mut self) {
        self.is_slow = true;
    }

    fn step(&mut self, ui: &mut Ui) {
        if self.next_step().is_none() {
            self.steps_owed += usize::from(self.bot_plays_on());
            return;
        }
        if self.view.is_busy() {
            self.view.jump_to(&self.rules);
        }
        self.marked = None;
        let turn = self.turn;
        while self.turn == turn
            && let Some(step) = self.next_step()
        {
            self.make(step, u32::MAX, ui);
        }
    }

    fn seek(&mut self, turn: usize) {
        self.turn = turn.min(self.session.last_turn());
        self.steps_done = 0;
        self.waited = 0;
        self.credit = 0.0;
        self.steps_owed = 0;
        self.rules = self.session.rules_at(self.turn);
        self.view.jump_to(&self.rules);
        self.marked = None;
    }

    fn run_to_clock(&mut self, clock_ms: u64, ui: &mut Ui) {
        while let Some(step) = self.next_step().filter(|_| self.rules.clock_ms() < clock_ms) {
            self.make(step, (clock_ms - self.rules.clock_ms()).try_into().unwrap_or(u32::MAX), ui);
        }
    }

    fn record_so_far(&self) -> Record {
        self.record_until(self.turn)
    }

    fn mark(&mut self, moves: Option<&[String]>, mark: Mark) {
        let turn = moves.map_or_else(|| self.session.steps_after(self.turn).to_vec(), read_turn::<V::Rules>);
        self.marked = Some((turn, mark));
    }
}
