//! A session and its view, being played.

use std::time::Duration;

use super::hint::Hint;
use super::replay::{Playback, Replay};
use super::{Rescue, Review};
use crate::bots::{Bot, Reason};
use crate::play::session::{AnySession, Session};
use crate::rules::{Events, Rules, Status, Step};
use crate::ui::{Input, Proportions, Regions, Ui};
use crate::views::{GameHandle, Stat, Tips, View, markers};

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
    fn draw(&mut self, regions: &Regions, ui: &mut Ui);
    fn is_busy(&self) -> bool;
    fn shown_score(&self) -> u64;
    fn covers_header(&self, regions: &Regions) -> bool;
    /// The message that says how the game ended.
    fn ending(&self) -> &'static str;
    fn stats(&self) -> [Stat; 3];
    fn tips(&self) -> Tips;
    /// Sets the coach looking for the best turn, and marks the game assisted.
    fn ask_for_hint(&mut self);
    /// Why the turn that is pointed out is good, once the coach has found it.
    fn hint(&self) -> Option<Reason>;
    fn point_out(&mut self, turn: &[String]);
    fn replay(&self) -> Box<dyn Replay>;
    /// The strong bot plays on from here.
    fn bot_play(&self) -> Box<dyn Replay>;
    fn review(&self) -> Review;
    /// `None` for a game that has no solver.
    fn rescue(&self) -> Option<Box<dyn Rescue>>;
}

pub struct Live<V: View, B: Bot> {
    hint: Option<Hint<B>>,
    game: Recorder<V::Rules>,
    view: V,
}

struct Recorder<R: Rules> {
    session: Session<R>,
    events: Vec<R::Event>,
    changed: bool,
    /// Steps have been made since the last save, though perhaps not a whole turn.
    unsaved: bool,
}

impl<R: Rules> GameHandle<R> for Recorder<R> {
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

impl<V: View, B: Bot<Rules = V::Rules>> Live<V, B> {
    pub fn new(session: Session<V::Rules>) -> Self {
        Self {
            hint: None,
            view: V::new(session.rules()),
            game: Recorder { session, events: Vec::new(), changed: false, unsaved: false },
        }
    }

    fn as_played(&self) -> Session<V::Rules> {
        let mut session = self.game.session.clone();
        session.forget_undone();
        session
    }

    fn show_events(&mut self, ui: &mut Ui) {
        let rules = self.game.rules();
        self.hint.take_if(|hint| hint.rules.turns() != rules.turns() || rules.status() != Status::Playing);
        if !self.game.events.is_empty() {
            self.game.events.drain(..).for_each(|event| self.view.show(event, self.game.session.rules(), ui));
            ui.canvas.animate();
        }
    }
}

impl<V: View, B: Bot<Rules = V::Rules>> Table for Live<V, B> {
    fn session(&self) -> &dyn AnySession {
        &self.game.session
    }

    fn revise(&mut self, change: &dyn Fn(&mut dyn AnySession)) {
        change(&mut self.game.session);
        self.view.jump_to(self.game.rules());
        (self.game.changed, self.hint) = (true, None);
    }

    fn restore_undone(&mut self, moves: &[String]) {
        let session = &mut self.game.session;
        let turn = session.turn();
        if moves.iter().take_while(|text| session.play_written(text) == Ok(Ok(()))).count() > 0 {
            session.seek(turn);
        }
    }

    fn take_changed(&mut self) -> bool {
        self.game.unsaved &= !self.game.changed;
        std::mem::take(&mut self.game.changed)
    }

    fn advance(&mut self, time: Duration, at_controls: bool, ui: &mut Ui) {
        self.view.animate(time.as_secs_f32(), ui);
        if at_controls && self.game.session.status() == Status::Playing {
            self.view.pass_time(time, &mut self.game, ui);
            self.show_events(ui);
        }
    }

    fn input(&mut self, input: &Input, ui: &mut Ui) -> bool {
        let used = self.game.session.status() == Status::Playing && self.view.input(input, &mut self.game, ui);
        self.show_events(ui);
        used
    }

    fn interrupt(&mut self) {
        self.view.interrupt();
        self.game.changed |= self.game.unsaved;
    }

    fn proportions(&self, ui: &Ui) -> Proportions {
        V::proportions(self.game.rules(), true, ui)
    }

    fn draw(&mut self, regions: &Regions, ui: &mut Ui) {
        ui.canvas.buffer.music = super::music_for::<V>(self.game.rules());
        if let Some(chosen) = self.view.draw(self.game.rules(), regions, ui) {
            self.game.play(chosen);
            self.show_events(ui);
        }
        let Some(hint) = &mut self.hint else { return };
        if hint.think(ui.time) {
            ui.canvas.animate();
        }
        if !self.view.is_busy()
            && let Some(path) = self.view.point_out(&hint.rules, &hint.turn, markers::BETTER, regions, ui)
        {
            markers::hand(path, ui);
        }
    }

    fn is_busy(&self) -> bool {
        self.view.is_busy()
    }

    fn shown_score(&self) -> u64 {
        self.view.shown_score(self.game.rules())
    }

    fn covers_header(&self, regions: &Regions) -> bool {
        self.view.covers_header(regions)
    }

    fn ending(&self) -> &'static str {
        V::ending(self.game.rules()).unwrap_or(if self.session().status() == Status::Won { "won" } else { "game-over" })
    }

    fn stats(&self) -> [Stat; 3] {
        self.view.stats(self.game.rules())
    }

    fn tips(&self) -> Tips {
        self.view.tips(self.game.rules())
    }

    fn ask_for_hint(&mut self) {
        self.game.session.mark_assisted();
        (self.game.changed, self.hint) = (true, Some(Hint::asked(self.game.rules())));
    }

    fn hint(&self) -> Option<Reason> {
        self.hint.as_ref()?.reason
    }

    fn point_out(&mut self, turn: &[String]) {
        self.hint = Some(Hint::given(self.game.rules(), turn));
    }

    fn replay(&self) -> Box<dyn Replay> {
        Box::new(Playback::<V, B>::new(self.as_played(), false))
    }

    fn bot_play(&self) -> Box<dyn Replay> {
        Box::new(Playback::<V, B>::new(self.as_played(), true))
    }

    fn review(&self) -> Review {
        Review::new::<B>(self.as_played())
    }

    fn rescue(&self) -> Option<Box<dyn Rescue>> {
        super::rescue::begin::<B>(self.as_played())
    }
}
