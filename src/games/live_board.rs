//! A board that is being played: a session and its view.

use std::time::Duration;

use serde_json::Value;

use super::board::{Board, ShowsView};
use super::hint::{Hint, HintStage};
use super::opponent::LiveOpponent;
use super::replay_board::{Mark, mark_played_turn};
use super::search::{Advice, Question, Searches};
use super::spoken_play::SpokenPlay;
use crate::bots::Bot;
use crate::play::session::{AnySession, Session};
use crate::rules::{Events, Rules, Status, Step};
use crate::scene::NodeId;
use crate::ui::{Command, Input, Regions, Ui};
use crate::views::common::markers;
use crate::views::{Ending, GameHandle, Stat, Tips, View};

/// For whatever saves the game, undoes its moves or sums it up.
pub trait LiveBoard: Board + Playable + Coached {
    fn session(&self) -> &dyn AnySession;

    /// Changes the session other than by a move, as undo does, and lets the picture follow.
    fn revise(&mut self, change: &dyn Fn(&mut dyn AnySession));

    /// Whether there is something new to save since this was last asked.
    fn take_changed(&mut self) -> bool;

    fn mark_assisted(&mut self);

    fn ending(&self) -> Ending;

    fn stats(&self) -> [Stat; 3];

    /// What the view has counted that the record does not hold, to be saved with the game.
    fn tally(&self) -> Option<Value>;

    fn restore_tally(&mut self, tally: &Value);
}

/// For the screen that passes on time and input.
pub trait Playable {
    /// `is_on_top` is false while a sheet covers the game: animation goes on, but no clock does.
    fn advance(&mut self, time: Duration, is_on_top: bool, ui: &mut Ui);

    /// Returns whether it used the input.
    fn input(&mut self, input: &Input, ui: &mut Ui) -> bool;

    /// Acts on the button that [`Board::draw`] reported.
    fn press(&mut self, command: Command, ui: &mut Ui);

    /// Lets go of whatever is held.
    fn interrupt(&mut self);

    /// Whether the picture has yet to catch up with the rules.
    fn is_busy(&self) -> bool;

    /// Keeps any opponent thinking about its next turn. Unless this is called each tick, it makes no move.
    fn ask_for_opponent(&mut self, searches: &mut Searches);

    /// Whether the game stands still, because its opponent's search is long overdue.
    fn is_waiting_for_opponent(&self) -> bool;
}

/// For the coach and the lessons.
pub trait Coached {
    /// Sets the coach looking for the best turn, and marks the game assisted. The next turn cancels the search.
    /// Asked again, the coach tells more.
    fn ask_for_hint(&mut self, searches: &mut Searches);

    /// The coach's answer, once it has come, and how much of it is to be told.
    fn hint(&self) -> Option<(&Advice, HintStage)>;

    fn hide_hint(&mut self);

    fn mark_turn(&mut self, moves: &[String]);

    /// Stops any clock for good, and marks a turn as the one to improve on while this position is on the board.
    fn set_exercise(&mut self, played: &[String]);

    fn tips(&self) -> Tips;

    /// Whether a search can tell if the game could have been won.
    fn has_solver(&self) -> bool;
}

pub struct LiveGame<V: View, B> {
    view: V,
    game: Recorder<V::Rules>,
    hint: Option<Hint<V::Rules>>,
    to_improve_on: Option<Hint<V::Rules>>,
    /// Only while a screen reader listens, and there is no clock.
    spoken: Option<SpokenPlay<V::Rules>>,
    bot: std::marker::PhantomData<B>,
}

/// Makes the view's steps, and collects their events.
struct Recorder<R: Rules> {
    session: Session<R>,
    events: Vec<R::Event>,
    wants_saving: bool,
    /// Steps have been made since the last save, though perhaps not a whole turn.
    has_unsaved_steps: bool,
    is_clock_stopped: bool,
    opponent: LiveOpponent<R>,
}

impl<R: Rules> Recorder<R> {
    fn record(&mut self, step: Step<R::Move>) -> bool {
        let turn = self.session.turn();
        let outcome = self.session.step(step, &mut Events::collected_in(&mut self.events));
        self.wants_saving |= self.session.turn() != turn;
        self.has_unsaved_steps |= outcome.is_ok();
        outcome.is_ok()
    }
}

impl<R: Rules> GameHandle<R> for Recorder<R> {
    fn rules(&self) -> &R {
        self.session.rules()
    }

    fn is_clock_stopped(&self) -> bool {
        self.is_clock_stopped
    }

    fn step(&mut self, step: Step<R::Move>) -> bool {
        let is_wait = matches!(step, Step::Wait(_));
        if (self.is_clock_stopped && is_wait) || self.opponent.is_overdue(self.session.rules()) {
            return false;
        }
        let was_made = self.record(step);
        if is_wait {
            for step in self.opponent.take_due_turn(self.session.rules()) {
                self.record(step);
            }
        }
        was_made
    }
}

impl<V: View, B> LiveGame<V, B> {
    /// Redo will make the `undone` moves.
    pub fn new(mut session: Session<V::Rules>, undone: &[String]) -> Self {
        session.restore_undone(undone);
        Self {
            view: V::new(session.rules()),
            game: Recorder {
                session,
                events: Vec::new(),
                wants_saving: false,
                has_unsaved_steps: false,
                is_clock_stopped: false,
                opponent: LiveOpponent::default(),
            },
            hint: None,
            to_improve_on: None,
            spoken: None,
            bot: std::marker::PhantomData,
        }
    }

    fn is_playing(&self) -> bool {
        self.game.session.status() == Status::Playing
    }

    /// Returns false if the view would rather have a tap there.
    fn press_node(&mut self, id: NodeId, ui: &mut Ui) -> bool {
        if self.view.takes_taps() && id.is_placed() {
            return false;
        }
        if let Some(turn) = self.spoken.as_mut().and_then(|spoken| spoken.press(id, ui)) {
            self.view.interrupt();
            turn.into_iter().for_each(|step| _ = self.game.step(step));
        }
        true
    }

    fn show_events(&mut self, ui: &mut Ui) {
        let rules = self.game.session.rules();
        self.hint.take_if(|hint| hint.rules.turns() != rules.turns() || rules.status() != Status::Playing);
        for event in self.game.events.drain(..) {
            self.view.show(event, rules, ui);
            ui.canvas.animate();
        }
    }
}

impl<V: View, B> ShowsView for LiveGame<V, B> {
    type View = V;
    const HAS_CONTROLS: bool = true;

    fn view(&self) -> (&V, &V::Rules) {
        (&self.view, self.game.rules())
    }

    fn view_mut(&mut self) -> (&mut V, &V::Rules) {
        (&mut self.view, self.game.rules())
    }

    fn prepare_moves(&mut self, ui: &mut Ui) {
        let has_clock = self.game.session.mode().timed && !self.game.is_clock_stopped;
        let last = self.spoken.take();
        if ui.has_screen_reader() && !has_clock {
            self.spoken = Some(SpokenPlay::follow(last, &self.view, self.game.rules(), self.hint.as_ref(), ui));
        }
    }

    fn describe_moves(&self, ui: &mut Ui) {
        if let Some(spoken) = &self.spoken {
            ui.frame.board_can_be_read = true;
            spoken.describe(self.view.board_bounds(), ui);
        }
    }

    fn mark_turns(&self, regions: &Regions, ui: &mut Ui) {
        let Some(Hint { rules, turn, stage, .. }) = self.hint.as_ref().filter(|hint| !hint.turn.is_empty()) else {
            let unchanged = self.to_improve_on.as_ref().filter(|played| played.rules == *self.game.rules());
            if let Some(Hint { rules, turn, .. }) = unchanged {
                mark_played_turn(&self.view, rules, turn, Mark::Fault, regions, ui);
            }
            return;
        };
        if let Some(bounds) = self.view.bounds_of_turn(rules, turn).filter(|_| *stage == HintStage::Where) {
            markers::area(bounds, self.view.board_bounds(), ui);
        } else if let Some(path) = self.view.mark_turn(rules, turn, ui.theme().better_move, regions, ui) {
            markers::hand(path, ui);
        }
    }
}

impl<V: View, B: Bot<Rules = V::Rules>> LiveBoard for LiveGame<V, B> {
    fn session(&self) -> &dyn AnySession {
        &self.game.session
    }

    fn revise(&mut self, change: &dyn Fn(&mut dyn AnySession)) {
        change(&mut self.game.session);
        self.view.jump_to(self.game.rules());
        self.game.wants_saving = true;
        self.game.opponent = LiveOpponent::default();
        self.hint = None;
    }

    fn take_changed(&mut self) -> bool {
        if self.game.wants_saving {
            self.game.has_unsaved_steps = false;
        }
        std::mem::take(&mut self.game.wants_saving)
    }

    fn mark_assisted(&mut self) {
        self.game.session.mark_assisted();
        self.game.wants_saving = true;
    }

    fn ending(&self) -> Ending {
        V::ending(self.game.rules())
    }

    fn stats(&self) -> [Stat; 3] {
        self.view.stats(self.game.rules())
    }

    fn tally(&self) -> Option<Value> {
        self.view.tally()
    }

    fn restore_tally(&mut self, tally: &Value) {
        self.view.restore_tally(tally);
    }
}

impl<V: View, B> Playable for LiveGame<V, B> {
    fn advance(&mut self, time: Duration, is_on_top: bool, ui: &mut Ui) {
        if let Some(hint) = &mut self.hint {
            hint.take_answer();
            // A tool has no place on the board to point vaguely at.
            if hint.advice.is_some() && self.view.bounds_of_turn(&hint.rules, &hint.turn).is_none() {
                hint.stage = hint.stage.max(HintStage::What);
            }
        }
        self.view.advance(time.as_secs_f32(), ui);
        if is_on_top && self.is_playing() {
            self.view.pass_time(time, &mut self.game, ui);
            self.show_events(ui);
        }
    }

    fn input(&mut self, input: &Input, ui: &mut Ui) -> bool {
        let used = match (input, input.command()) {
            _ if !self.is_playing() => false,
            (Input::Node(id), _) => self.press_node(*id, ui),
            (_, Some(Command::Back)) if self.spoken.as_mut().is_some_and(|spoken| spoken.put_back(ui)) => true,
            _ => self.view.input(input, &mut self.game, ui),
        };
        self.show_events(ui);
        used
    }

    fn press(&mut self, command: Command, ui: &mut Ui) {
        self.view.press(command, &mut self.game, ui);
        self.show_events(ui);
    }

    fn interrupt(&mut self) {
        self.view.interrupt();
        self.game.wants_saving |= self.game.has_unsaved_steps;
    }

    fn is_busy(&self) -> bool {
        self.view.is_busy()
    }

    fn ask_for_opponent(&mut self, searches: &mut Searches) {
        self.game.opponent.keep_thinking(&self.game.session, searches);
    }

    fn is_waiting_for_opponent(&self) -> bool {
        self.game.opponent.is_overdue(self.game.rules())
    }
}

impl<V: View, B: Bot<Rules = V::Rules>> Coached for LiveGame<V, B> {
    fn ask_for_hint(&mut self, searches: &mut Searches) {
        if let Some(hint) = &mut self.hint {
            hint.stage = if hint.stage == HintStage::Where { HintStage::What } else { HintStage::Why };
            return;
        }
        self.mark_assisted();
        // An exercise is judged without hurry, so its answer must be found that way too.
        let question = if self.to_improve_on.is_some() { Question::BotTurn } else { Question::Hint };
        let search = searches.ask(question, self.game.session.record());
        self.hint = Some(Hint::awaited(self.game.rules(), search));
    }

    fn hint(&self) -> Option<(&Advice, HintStage)> {
        let hint = self.hint.as_ref()?;
        Some((hint.advice.as_ref()?, hint.stage))
    }

    fn hide_hint(&mut self) {
        self.hint = None;
    }

    fn mark_turn(&mut self, moves: &[String]) {
        self.hint = Some(Hint::given(self.game.rules(), moves));
    }

    fn set_exercise(&mut self, played: &[String]) {
        self.game.is_clock_stopped = true;
        self.to_improve_on = Some(Hint::given(self.game.rules(), played));
    }

    fn tips(&self) -> Tips {
        self.view.tips(self.game.rules())
    }

    fn has_solver(&self) -> bool {
        B::has_solver(self.game.rules())
    }
}
