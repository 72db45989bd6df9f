//! A session and its view, being played.

use std::time::Duration;

use super::replay::{Playback, Replay};
use crate::play::session::{AnySession, Session};
use crate::rules::{Events, Rules, Status, Step};
use crate::ui::{Input, Proportions, Stage, Ui};
use crate::views::{Fact, Seat, View};

pub trait Table {
    fn session(&self) -> &dyn AnySession;
    /// Changes the session other than by a move, as undo does, and lets the picture follow.
    fn revise(&mut self, change: &dyn Fn(&mut dyn AnySession));
    /// Lets redo make these moves.
    fn restore_undone(&mut self, moves: &[String]);
    /// Whether a turn has ended or been revised since this was last asked.
    fn take_changed(&mut self) -> bool;
    /// `at_controls` is false while a sheet covers the game: animation goes on, but no clock does.
    fn advance(&mut self, time: Duration, at_controls: bool, ui: &mut Ui);
    fn input(&mut self, input: &Input, ui: &mut Ui) -> bool;
    fn interrupt(&mut self);
    fn proportions(&self, ui: &Ui) -> Proportions;
    fn draw(&mut self, stage: &Stage, ui: &mut Ui);
    fn is_busy(&self) -> bool;
    fn shown_score(&self) -> u64;
    fn covers_header(&self, stage: &Stage) -> bool;
    /// The message that says how the game ended.
    fn ending(&self) -> &'static str;
    fn facts(&self) -> [Fact; 3];
    fn replay(&self) -> Box<dyn Replay>;
}

pub struct Live<V: View> {
    seat: Recorder<V::Rules>,
    view: V,
}

struct Recorder<R: Rules> {
    session: Session<R>,
    events: Vec<R::Event>,
    changed: bool,
    /// Steps have been made since the last save, though perhaps not a whole turn.
    unsaved: bool,
}

impl<R: Rules> Seat<R> for Recorder<R> {
    fn rules(&self) -> &R {
        self.session.rules()
    }

    fn step(&mut self, step: Step<R::Move>) -> bool {
        let turn = self.session.turn();
        let outcome = self.session.step(step, &mut Events::collected_in(&mut self.events));
        self.changed |= self.session.turn() != turn;
        self.unsaved |= outcome.is_ok();
        outcome.is_ok()
    }
}

impl<V: View> Live<V> {
    pub fn new(session: Session<V::Rules>) -> Self {
        Self {
            view: V::new(session.rules()),
            seat: Recorder { session, events: Vec::new(), changed: false, unsaved: false },
        }
    }

    fn show_events(&mut self, ui: &mut Ui) {
        if !self.seat.events.is_empty() {
            self.seat.events.drain(..).for_each(|event| self.view.show(event, self.seat.session.rules(), ui));
            ui.canvas.animate();
        }
    }
}

impl<V: View> Table for Live<V> {
    fn session(&self) -> &dyn AnySession {
        &self.seat.session
    }

    fn revise(&mut self, change: &dyn Fn(&mut dyn AnySession)) {
        change(&mut self.seat.session);
        self.view.jump_to(self.seat.rules());
        self.seat.changed = true;
    }

    fn restore_undone(&mut self, moves: &[String]) {
        let session = &mut self.seat.session;
        let turn = session.turn();
        if moves.iter().take_while(|text| session.play_written(text) == Ok(Ok(()))).count() > 0 {
            session.seek(turn);
        }
    }

    fn take_changed(&mut self) -> bool {
        self.seat.unsaved &= !self.seat.changed;
        std::mem::take(&mut self.seat.changed)
    }

    fn advance(&mut self, time: Duration, at_controls: bool, ui: &mut Ui) {
        self.view.animate(time.as_secs_f32(), ui);
        if at_controls && self.seat.session.status() == Status::Playing {
            self.view.pass_time(time, &mut self.seat, ui);
            self.show_events(ui);
        }
    }

    fn input(&mut self, input: &Input, ui: &mut Ui) -> bool {
        let used = self.seat.session.status() == Status::Playing && self.view.input(input, &mut self.seat, ui);
        self.show_events(ui);
        used
    }

    fn interrupt(&mut self) {
        self.view.interrupt();
        self.seat.changed |= self.seat.unsaved;
    }

    fn proportions(&self, ui: &Ui) -> Proportions {
        V::proportions(self.seat.rules(), ui)
    }

    fn draw(&mut self, stage: &Stage, ui: &mut Ui) {
        ui.canvas.buffer.music = super::music_for::<V>(self.seat.rules());
        if let Some(chosen) = self.view.draw(self.seat.rules(), stage, ui) {
            self.seat.play(chosen);
            self.show_events(ui);
        }
    }

    fn is_busy(&self) -> bool {
        self.view.is_busy()
    }

    fn shown_score(&self) -> u64 {
        self.view.shown_score(self.seat.rules())
    }

    fn covers_header(&self, stage: &Stage) -> bool {
        self.view.covers_header(stage)
    }

    fn ending(&self) -> &'static str {
        V::ending(self.seat.rules()).unwrap_or(if self.session().status() == Status::Won { "won" } else { "game-over" })
    }

    fn facts(&self) -> [Fact; 3] {
        self.view.facts(self.seat.rules())
    }

    fn replay(&self) -> Box<dyn Replay> {
        let mut session = self.seat.session.clone();
        session.forget_undone();
        Box::new(Playback::<V>::new(session))
    }
}
