//! What a pressed button asks for. Actions are carried out after the picture, so that drawing changes no game.

use super::{AfterLesson, App, Caption, DraftChange, DraftId, Go, HostRequest, Place, Request, Settings};
use crate::games::levels::Level;
use crate::games::{GameDefinition, GameSlot};
use crate::play::daily::Day;
use crate::play::ghost::Racer;
use crate::play::origin::Origin;
use crate::play::record::{ReadError, Record};
use crate::play::save::{Save, SaveInfo};
use crate::scene::{Canvas, Sound};
use crate::ui::{Command, Language};

pub enum Action {
    Go(Go),
    /// Opens a mode's map if it has one, and otherwise its game. A sandbox with no game in progress opens its editor.
    Choose(GameSlot),
    LeaveLesson(&'static GameDefinition, AfterLesson),
    PlayLevel(&'static GameDefinition, &'static Level),
    PlayChallenge(&'static GameDefinition, Day),
    /// Starts the deal of this record, with it as the ghost.
    Race(Racer, Record),
    WatchBot(GameSlot),
    /// Against the opponent on this rung of the ladder.
    PlayOpponent(GameSlot, usize),
    WatchBotAgainst(GameSlot, usize),
    /// Plays on from a record, as the game that the info names.
    Resume(Record, SaveInfo),
    /// Plays on from a record, as a game of its own.
    StartFrom(Record, Origin),
    /// Opens the editor on the board that a game began with.
    EditStartOf(GameSlot, Record),
    ChangeDraft(DraftId, DraftChange),
    DealAgain,
    Retry,
    /// Restores the game that a new one displaced, or that was dropped.
    TakeBack,
    DropUnfinished(Box<Save>),
    Undo,
    Redo,
    /// Undoes as far as this turn.
    Rewind(usize),
    AskForHint,
    HideHint,
    NoteSolutionSeen(Record),
    /// A button of a board's own panel. The core hands it to the screen.
    PressOnBoard(Command),
    /// Offers the ways to share a game, or its position after this many turns.
    Share(Record, Origin, usize),
    SharePicture(Caption),
    DismissWarning,
    ExportProfile,
    CopyProfile,
    ChangeSettings(Box<dyn FnOnce(&mut Settings)>),
    ChooseLanguage(Language),
    Unmute,
    SetFullscreen(bool),
    AskHost(HostRequest),
    CannotOpen(ReadError),
}

/// What the buttons of one picture ask for, in order.
#[derive(Default)]
pub struct Actions(Vec<Action>);

impl Actions {
    pub fn push(&mut self, action: Action) {
        self.0.push(action);
    }

    pub fn go(&mut self, go: Go) {
        self.push(Action::Go(go));
    }

    pub fn open(&mut self, place: Place) {
        self.go(Go::Open(place));
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings) + 'static) {
        self.push(Action::ChangeSettings(Box::new(change)));
    }

    pub fn take(&mut self) -> Vec<Action> {
        std::mem::take(&mut self.0)
    }
}

impl App {
    /// The canvas is for the action's sound.
    pub fn carry_out(&mut self, action: Action, canvas: &mut Canvas) {
        match action {
            Action::Go(go) => self.go(go),
            Action::Choose(slot) => self.choose(slot),
            Action::LeaveLesson(game, then) => self.leave_lesson(game, then),
            Action::PlayLevel(game, level) => self.play_level(game, level),
            Action::PlayChallenge(game, day) => self.choose_challenge(game, day),
            Action::Race(racer, record) => self.race(racer, record),
            Action::WatchBot(slot) => self.watch_bot(slot),
            Action::PlayOpponent(slot, rung) => self.play_opponent(slot, rung),
            Action::WatchBotAgainst(slot, rung) => self.watch_bot_against(slot, rung),
            Action::Resume(record, info) => self.resume(record, info),
            Action::StartFrom(record, origin) => self.start(record, origin),
            Action::EditStartOf(slot, record) => self.edit_start_of(slot, record),
            Action::ChangeDraft(id, change) => self.change_draft(id, change),
            Action::DealAgain => self.deal_again(),
            Action::Retry => self.retry(),
            Action::DropUnfinished(save) => {
                self.save_data.drop_unfinished(&save);
                self.notices.offer_back("dropped", *save);
            }
            Action::TakeBack => self.take_back(),
            Action::Undo => {
                self.revise(&|session| session.undo());
                canvas.play(Sound::Undo, 0);
            }
            Action::Redo => {
                self.revise(&|session| session.redo());
                canvas.play(Sound::Undo, 2);
            }
            Action::Rewind(turn) => {
                self.revise(&|session| {
                    session.mark_assisted();
                    session.seek(turn);
                });
                canvas.play(Sound::Undo, 0);
            }
            Action::HideHint => {
                if let Some(current) = &mut self.current {
                    current.board.hide_hint();
                }
            }
            Action::AskForHint => {
                if let Some(current) = &mut self.current {
                    current.board.ask_for_hint(&mut self.searches);
                }
            }
            Action::NoteSolutionSeen(record) => self.note_solution_seen(&record),
            Action::PressOnBoard(_) => {}
            Action::Share(record, origin, turn) => self.share(record, origin, turn),
            Action::SharePicture(caption) => self.outbox.picture = Some(caption),
            Action::DismissWarning => self.notices.withdraw_warning(),
            Action::ExportProfile => self.export_profile(),
            Action::CopyProfile => self.copy_profile(),
            Action::ChangeSettings(change) => self.save_data.change_settings(change),
            Action::ChooseLanguage(language) => {
                self.overrides.language = None;
                self.save_data.change_settings(|settings| settings.language = Some(language.code().into()));
            }
            Action::Unmute => self.overrides.muted = false,
            Action::SetFullscreen(on) => self.outbox.requests.push(Request::Fullscreen(on)),
            Action::AskHost(request) => self.ask_host(request),
            Action::CannotOpen(error) => self.cannot_open(&error),
        }
    }
}
