//! A recorded game, played again for watching.

use super::hint::Hint;
use crate::bots::{Bot, Study};
use crate::play::record::Record;
use crate::play::session::{AnySession, Session};
use crate::rules::{Events, Rules, Status, Step};
use crate::ui::{Proportions, Regions, Ui};
use crate::views::{MoveOf, View, markers};

/// Where a record has no time of its own: the rest before a turn, and between the moves of one.
const BEFORE_TURN_MS: f32 = 350.0;
const BETWEEN_MOVES_MS: f32 = 45.0;
/// The bot is watched to learn from, so it rests this many times as long, and on a clock too.
const BOT_PACE: f32 = 2.0;

pub trait Replay {
    /// The whole game.
    fn session(&self) -> &dyn AnySession;
    fn turn(&self) -> usize;
    fn is_over(&self) -> bool;
    /// Moves the animation on and, if `running`, the game too.
    fn advance(&mut self, seconds: f32, running: bool, ui: &mut Ui);
    /// Plays the rest of the present turn at once.
    fn step(&mut self, ui: &mut Ui);
    fn seek(&mut self, turn: usize);
    /// The game as far as the last whole turn shown.
    fn record_so_far(&self) -> Record;
    fn proportions(&self, ui: &Ui) -> Proportions;
    fn draw(&mut self, regions: &Regions, ui: &mut Ui);
    /// Marks the turn that was played from the position on show, and this one beside it.
    fn compare(&mut self, better: &[String]);
    fn shown_score(&self) -> u64;
    /// The position on show, as `clearing sim` would report it.
    fn report(&self) -> serde_json::Value;
}

pub struct Playback<V: View, B: Bot> {
    /// The bot adds turns to the session as they are needed.
    by_bot: bool,
    study: Option<Study<B>>,
    better: Option<Hint<B>>,
    session: Session<V::Rules>,
    rules: V::Rules,
    view: V,
    turn: usize,
    /// How many of the present turn's steps are done, and how many milliseconds of the next, if that is a wait.
    steps_done: usize,
    waited: u32,
    /// Milliseconds that have passed and not yet been spent.
    credit: f32,
    events: Vec<<V::Rules as Rules>::Event>,
}

impl<V: View, B: Bot<Rules = V::Rules>> Playback<V, B> {
    pub fn new(session: Session<V::Rules>, by_bot: bool) -> Self {
        let rules = session.rules_at(0);
        Self {
            by_bot,
            study: None,
            better: None,
            view: V::new(&rules),
            session,
            rules,
            turn: 0,
            steps_done: 0,
            waited: 0,
            credit: 0.0,
            events: Vec::new(),
        }
    }

    fn bot_plays_on(&self) -> bool {
        self.by_bot && self.session.status() == Status::Playing
    }

    fn let_bot_think(&mut self) {
        let study = self.study.get_or_insert_with(|| Study::new(self.session.rules(), Vec::new(), usize::MAX));
        if let Some(found) = study.work_for_a_frame() {
            let before = self.session.last_turn();
            found.best.into_iter().for_each(|step| _ = self.session.step(step, &mut Events::ignored()));
            (self.study, self.by_bot) = (None, self.session.last_turn() > before);
        }
    }

    fn next_step(&self) -> Option<Step<MoveOf<V>>> {
        self.session.steps_after(self.turn).get(self.steps_done).cloned()
    }

    /// Makes `step`, or for a wait up to `most` milliseconds of it.
    fn make(&mut self, step: Step<MoveOf<V>>, most: u32, ui: &mut Ui) {
        let (part, finished) = match step {
            Step::Wait(whole) => {
                let part = most.min(whole - self.waited);
                self.waited += part;
                self.credit = (self.credit - part as f32).max(0.0);
                (Step::Wait(part), self.waited == whole)
            }
            chosen @ Step::Move(_) => (chosen, true),
        };
        // The tail of a wait in which the game ended is rejected, and rightly changes nothing.
        _ = self.rules.step(&part, &mut Events::collected_in(&mut self.events));
        self.events.drain(..).for_each(|event| self.view.show(event, &self.rules, ui));
        if finished {
            (self.steps_done, self.waited) = (self.steps_done + 1, 0);
            if self.next_step().is_none() && self.turn < self.session.last_turn() {
                (self.turn, self.steps_done) = (self.turn + 1, 0);
            }
        }
    }

    /// The milliseconds to let pass before `step`.
    fn rest_before(&self, step: &Step<MoveOf<V>>) -> f32 {
        match step {
            Step::Wait(_) => 0.0,
            _ if self.by_bot => BOT_PACE * if self.steps_done == 0 { BEFORE_TURN_MS } else { BETWEEN_MOVES_MS },
            _ if self.session.steps_after(self.turn).iter().any(|step| matches!(step, Step::Wait(_))) => 0.0,
            _ if self.steps_done == 0 => BEFORE_TURN_MS,
            _ => BETWEEN_MOVES_MS,
        }
    }
}

impl<V: View, B: Bot<Rules = V::Rules>> Replay for Playback<V, B> {
    fn session(&self) -> &dyn AnySession {
        &self.session
    }

    fn turn(&self) -> usize {
        self.turn
    }

    fn is_over(&self) -> bool {
        self.next_step().is_none() && !self.bot_plays_on()
    }

    fn advance(&mut self, seconds: f32, running: bool, ui: &mut Ui) {
        self.view.animate(seconds, ui);
        if running && self.bot_plays_on() && self.session.last_turn() <= self.turn + 1 {
            self.let_bot_think();
        }
        if !running || self.view.is_busy() || self.next_step().is_none() {
            return;
        }
        self.credit += seconds * 1000.0;
        while let Some(step) =
            self.next_step().filter(|step| !self.view.is_busy() && self.credit >= self.rest_before(step).max(1.0))
        {
            self.credit -= self.rest_before(&step);
            self.make(step, self.credit as u32, ui);
        }
    }

    fn step(&mut self, ui: &mut Ui) {
        if self.view.is_busy() {
            self.view.jump_to(&self.rules);
        }
        let turn = self.turn;
        while let Some(step) = self.next_step().filter(|_| self.turn == turn) {
            self.make(step, u32::MAX, ui);
        }
    }

    fn seek(&mut self, turn: usize) {
        (self.turn, self.steps_done, self.waited, self.credit) = (turn.min(self.session.last_turn()), 0, 0, 0.0);
        self.rules = self.session.rules_at(self.turn);
        self.view.jump_to(&self.rules);
        self.better = None;
    }

    fn compare(&mut self, better: &[String]) {
        self.better = Some(Hint::given(&self.rules, better));
    }

    fn record_so_far(&self) -> Record {
        let mut session = self.session.clone();
        session.seek(self.turn);
        session.record()
    }

    fn proportions(&self, ui: &Ui) -> Proportions {
        V::proportions(&self.rules, false, ui)
    }

    fn draw(&mut self, regions: &Regions, ui: &mut Ui) {
        ui.canvas.buffer.music = super::music_for::<V>(&self.rules);
        let inert = std::mem::replace(&mut ui.controls.inert, true);
        self.view.draw(&self.rules, regions, ui);
        ui.controls.inert = inert;
        let Some(better) = self.better.as_ref().filter(|_| !self.view.is_busy()) else { return };
        let played = Some((self.session.steps_after(self.turn), false)).filter(|(played, _)| *played != better.turn);
        for (turn, is_better) in played.into_iter().chain([(&better.turn[..], true)]) {
            let color = if is_better { markers::BETTER } else { markers::WORSE };
            let path = self.view.point_out(&self.rules, turn, color, regions, ui);
            path.into_iter().for_each(|[_, end]| markers::badge(end, is_better, ui));
        }
    }

    fn shown_score(&self) -> u64 {
        self.view.shown_score(&self.rules)
    }

    fn report(&self) -> serde_json::Value {
        self.rules.report()
    }
}
