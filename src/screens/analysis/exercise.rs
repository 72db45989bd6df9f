//! Find the better move: a position in which the player went wrong, with no clock, and the coach to judge each try.

use std::rc::Rc;
use std::time::Duration;

use crate::app::{Action, Actions, App, Exercise, Go, Place};
use crate::bots::{Outcome, Reason};
use crate::games::search::TurnNote;
use crate::games::{self, Board, HintStage, LiveBoard, Review};
use crate::play::practice::Card;
use crate::play::record::{ReadError, Record};
use crate::play::share;
use crate::scene::{Sound, atlas as art};
use crate::screens::parts::coach::{self, HintPress};
use crate::screens::parts::scoreboard::{Aim, Scoreboard};
use crate::screens::parts::{board, header};
use crate::screens::screen::Screen;
use crate::ui::{Argument, Button, Command, Input, Regions, Ui};

enum Stage {
    /// With the note on the last wrong try, if any.
    Asking(Option<TurnNote>),
    Judging(Review),
    Solved(TurnNote),
}

/// What a button has asked for. It is done at the next tick, since drawing changes no game.
enum Wish {
    Hint(HintPress),
    Answer,
    Next,
}

pub struct ExerciseScreen {
    exercise: Exercise,
    board: Box<dyn LiveBoard>,
    /// The turn to find.
    turn: usize,
    stage: Stage,
    /// As it was drawn, or as the first answer left it.
    card: Option<Card>,
    is_answered: bool,
    wish: Option<Wish>,
    regions: Regions,
    score: Scoreboard,
}

impl Screen for ExerciseScreen {
    fn place(&self, _: &App) -> Place {
        Place::Exercise(self.exercise.clone())
    }

    fn advance(&mut self, time: Duration, is_on_top: bool, app: &mut App, ui: &mut Ui) {
        // A key that is still held must not steer the next piece.
        self.board.advance(time, is_on_top && self.awaits_turn(), ui);
        if let Some(wish) = self.wish.take() {
            self.grant(wish, app);
        }
        match &mut self.stage {
            Stage::Asking(_)
                if self.board.session().turn() > self.turn && self.board.session().moves_made() == self.turn =>
            {
                // The game has ended without a move to judge, as by a hold that tops out.
                self.answer_card(false, app);
                self.take_back(None, ui);
            }
            Stage::Asking(_) if self.board.session().turn() > self.turn => {
                self.board.interrupt();
                self.stage = Stage::Judging(Review::of_last_turns(1, self.board.session(), &mut app.searches));
            }
            Stage::Judging(review) => {
                review.take_new_notes();
                if let Some(note) = review.note(self.turn).filter(|_| !self.board.is_busy()).cloned() {
                    self.judge(note, app, ui);
                }
            }
            _ => {}
        }
    }

    fn input(&mut self, input: &Input, _: &mut App, ui: &mut Ui) -> bool {
        self.awaits_turn() && self.board.input(input, ui)
    }

    fn press(&mut self, command: Command, _: &mut App, ui: &mut Ui) {
        if self.awaits_turn() {
            self.board.press(command, ui);
        }
    }

    fn interrupt(&mut self, _: &mut App) {
        self.board.interrupt();
    }

    fn prepare(&mut self, _: &mut App, ui: &mut Ui) {
        self.regions = board::prepare(&mut *self.board, &Aim::Nothing, 0.0, ui);
        self.score.follow(self.board.shown_score(), ui.clock.now);
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let regions = self.regions.without_message();
        ui.controls.shortcuts_only = self.awaits_turn() && ui.is_interactive();
        if !self.awaits_turn() {
            ui.without_controls(|ui| board::draw(&*self.board, &regions, ui));
        } else if let Some(command) = board::draw(&*self.board, &regions, ui) {
            actions.push(Action::PressOnBoard(command));
        }
        let title = ui.translate("practice");
        self.score.draw(&*self.board, &title, &Aim::Nothing, &self.regions, ui);
        self.draw_buttons(app, ui, actions);
        let icon = if matches!(self.stage, Stage::Solved(_)) { art::ICONS_CHECK } else { art::ICONS_BULB };
        let words = self.words(app, ui);
        header::caption("exercise", self.regions.message, Some(icon), &words, &self.regions, ui);
        ui.frame.is_message_area_used = true;
        if self.wish.is_some() || (!self.awaits_turn() && matches!(self.stage, Stage::Asking(_))) {
            ui.canvas.animate();
        }
    }

    fn own_board(&self) -> Option<&dyn Board> {
        Some(&*self.board)
    }
}

impl ExerciseScreen {
    /// `None` if no card of the deck is due.
    pub fn new(exercise: Exercise, app: &mut App) -> Result<Option<Self>, ReadError> {
        let game = match &exercise {
            Exercise::LastTurn(code) => return Self::of_last_turn(code.open()?.0, exercise, None).map(Some),
            Exercise::Deck(game) => *game,
        };
        while let Some(card) = app.next_card(game).cloned() {
            let (id, record) = (card.id, share::read_game_code(&card.code));
            match record.and_then(|record| Self::of_last_turn(record, exercise.clone(), Some(card))) {
                Ok(screen) => return Ok(Some(screen)),
                Err(_) => app.give_up_card(id),
            }
        }
        Ok(None)
    }

    fn of_last_turn(record: Record, exercise: Exercise, card: Option<Card>) -> Result<Self, ReadError> {
        let mut session = games::open(record)?;
        let turn = session.moves_made().min(session.turn()).checked_sub(1).ok_or(ReadError::Damaged)?;
        let played = session.moves_of_turn(turn);
        session.seek(turn);
        let mut board = games::open_board(session.record(), &[])?;
        board.set_exercise(&played);
        let (regions, score) = Default::default();
        Ok(Self {
            exercise,
            board,
            turn,
            stage: Stage::Asking(None),
            card,
            is_answered: false,
            wish: None,
            regions,
            score,
        })
    }

    fn awaits_turn(&self) -> bool {
        matches!(self.stage, Stage::Asking(_)) && self.board.session().turn() == self.turn
    }

    fn grant(&mut self, wish: Wish, app: &mut App) {
        match wish {
            Wish::Hint(HintPress::Hide) => self.board.hide_hint(),
            Wish::Hint(HintPress::Ask) => self.ask_for_hint(app),
            Wish::Answer => {
                // Each asking tells one stage more.
                for _ in [HintStage::Where, HintStage::What, HintStage::Why] {
                    self.ask_for_hint(app);
                }
            }
            Wish::Next => match self.card.as_ref().map(|_| Self::new(self.exercise.clone(), app)) {
                Some(Ok(Some(next))) => *self = next,
                _ => app.go(Go::Back),
            },
        }
    }

    fn judge(&mut self, note: TurnNote, app: &mut App, ui: &mut Ui) {
        let is_right = !note.grade.is_fault() && !matches!(note.outcome, Outcome::Unlucky | Outcome::NoWinFound);
        // A try that failed by what could not be seen is no wrong answer.
        if note.outcome != Outcome::Unlucky {
            self.answer_card(is_right, app);
        }
        if is_right {
            ui.canvas.play(Sound::Win, 0);
            self.stage = Stage::Solved(note);
        } else {
            self.take_back(Some(note), ui);
        }
    }

    fn take_back(&mut self, note: Option<TurnNote>, ui: &mut Ui) {
        ui.canvas.play(Sound::Undo, 0);
        self.board.revise(&|session| session.seek(self.turn));
        self.stage = Stage::Asking(note);
    }

    fn ask_for_hint(&mut self, app: &mut App) {
        self.answer_card(false, app);
        let session = self.board.session();
        if session.mode().sets_tasks() && self.board.has_solver() {
            app.note_solution_seen(session.header());
        }
        self.board.ask_for_hint(&mut app.searches);
    }

    fn answer_card(&mut self, is_right: bool, app: &mut App) {
        if let Some(card) = self.card.as_mut().filter(|_| !self.is_answered) {
            app.answer_card(card.id, is_right);
            // Another window may have answered it first.
            *card = app.save_data.deck().card(card.id).unwrap_or(card).clone();
        }
        self.is_answered = true;
    }

    fn words(&self, app: &App, ui: &mut Ui) -> Rc<str> {
        if let Some(hint) = self.board.hint() {
            return coach::hint_words(hint, &*self.board, ui);
        }
        let note = match &self.stage {
            Stage::Asking(None) => return ui.translate("exercise-ask"),
            Stage::Judging(_) => return ui.translate("exercise-working"),
            Stage::Asking(Some(note)) if matches!(note.outcome, Outcome::Weighed | Outcome::KeptWin) => {
                return coach::about_note("exercise-wrong", note, "", ui);
            }
            Stage::Asking(Some(_)) => return ui.translate("exercise-wrong-plain"),
            Stage::Solved(note) => note,
        };
        let key = if note.reason == Reason::OUTLOOK { "exercise-right-plain" } else { "exercise-right" };
        let praise = coach::about_note(key, note, &coach::reason(&note.reason, &*self.board, ui), ui);
        let then = match &self.card {
            None => return praise,
            Some(card) if card.is_learnt() => ui.translate("exercise-learnt"),
            Some(card) => ui.translate_count("exercise-again", (card.due.0 - app.today().0).whole_days().max(1) as u64),
        };
        ui.translate_with("exercise-then", &[("first", Argument::Text(&praise)), ("second", Argument::Text(&then))])
    }

    fn draw_buttons(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let [back, ask, answer, next] = header::button_places(&self.regions, ui);
        if ui.button(back, Button::icon("back", art::ICONS_BACK).shortcut(Command::Back)) {
            actions.go(Go::Back);
        }
        let stage = self.board.hint().map(|(_, stage)| stage);
        if let Some(press) = coach::hint_button(ask, stage, self.awaits_turn(), ui) {
            self.wish = Some(Wish::Hint(press));
        }
        let can_answer = self.awaits_turn() && stage != Some(HintStage::Why);
        if ui.button(answer, Button::icon("exercise-answer", art::ICONS_WATCH).enabled(can_answer)) {
            self.wish = Some(Wish::Answer);
        }
        // A card that has had no answer is still due, and would only come straight back.
        let is_answered = self.is_answered || self.card.is_none();
        let has_more = matches!(self.exercise, Exercise::Deck(game) if app.cards_due(game) > usize::from(!is_answered));
        let label = ui.translate(if has_more { "next" } else { "exercise-done" });
        let button = Button::icon("next", if has_more { art::ICONS_STEP_FORWARD } else { art::ICONS_CHECK });
        let is_solved = matches!(self.stage, Stage::Solved(_));
        if ui.button(next, button.labelled(&label).primary(is_solved).enabled(is_answered).shortcut(Command::Pause)) {
            self.wish = Some(Wish::Next);
        }
    }
}
