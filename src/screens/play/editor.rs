//! Making a position with a game's own editor, to play or to share.

use std::time::Duration;

use serde_json::Value;

use crate::app::{Action, Actions, App, Draft, DraftChange, DraftId, Go, Notice, Place};
use crate::play::origin::Origin;
use crate::scene::{Music, Sound, atlas as art};
use crate::screens::parts::header;
use crate::screens::screen::Screen;
use crate::ui::{BUTTON, Button, Command, GameCommand, Input, PadButton, Regions, Ui};
use crate::views::Editor;

const CAPTION_HEIGHT: f32 = 84.0;
const FOOTER_HEIGHT: f32 = 54.0;
const GAP: f32 = 4.0;
const SHARE: Command = Command::Game(GameCommand { letter: "L", gamepad: PadButton::Y });
const CLEAR: Command = Command::Game(GameCommand { letter: "C", gamepad: PadButton::Select });

pub struct EditorScreen {
    id: DraftId,
    editor: Box<dyn Editor>,
    /// The stored draft's position, as last seen.
    stored: Value,
}

impl Screen for EditorScreen {
    fn place(&self, _: &App) -> Place {
        Place::Editor(self.id)
    }

    fn advance(&mut self, time: Duration, _: bool, _: &mut App, _: &mut Ui) {
        self.editor.advance(time.as_secs_f32());
    }

    fn input(&mut self, input: &Input, app: &mut App, ui: &mut Ui) -> bool {
        self.follow_draft(app);
        let Some(outcome) = self.editor.input(input, ui) else { return false };
        if let Err(refusal) = outcome {
            app.notices.toast(Notice::plain(refusal));
            ui.canvas.play(Sound::Refuse, 0);
        }
        if self.editor.take_changed() {
            app.change_draft(self.id, DraftChange::To(self.editor.position()));
        }
        true
    }

    fn prepare(&mut self, app: &mut App, _: &mut Ui) {
        self.follow_draft(app);
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        ui.controls.shortcuts_only = ui.is_interactive();
        ui.frame.board_can_be_read = ui.is_interactive();
        ui.canvas.buffer.music = Music { track: self.id.slot.game.name, tension: 0.0 };
        let regions = Regions::new(self.editor.proportions(), CAPTION_HEIGHT, FOOTER_HEIGHT, ui);
        ui.frame.message_area = Some(regions.message);
        ui.canvas.use_backdrop(true);
        self.editor.draw_backdrop(&regions, ui);
        ui.canvas.use_backdrop(false);
        self.editor.draw(&regions, ui);
        self.draw_header(app.draft(self.id), &regions, ui, actions);
        self.draw_footer(app, &regions, ui, actions);
        if self.editor.take_changed() {
            actions.push(Action::ChangeDraft(self.id, DraftChange::To(self.editor.position())));
        }
    }
}

impl EditorScreen {
    /// `None` for a game that has no editor.
    pub fn new(id: DraftId, app: &mut App) -> Option<Self> {
        app.begin_draft(id);
        let stored = app.draft(id)?.position.clone();
        Some(Self { id, editor: (id.slot.game.editor()?.open)(&stored), stored })
    }

    /// Shows what undo, redo or another window has made of the draft.
    fn follow_draft(&mut self, app: &mut App) {
        // Another window may have stored settings that lack it.
        app.begin_draft(self.id);
        let Some(draft) = app.draft(self.id).filter(|draft| draft.position != self.stored) else { return };
        self.stored = draft.position.clone();
        if self.editor.position() != self.stored {
            self.editor.show(&self.stored);
        }
    }

    fn draw_header(&self, draft: Option<&Draft>, regions: &Regions, ui: &mut Ui, actions: &mut Actions) {
        let [back, _, undo, redo] = header::button_places(regions, ui);
        let words = ui.translate(if self.id.is_copy { "sandbox-copy" } else { "sandbox-how" });
        header::caption("how", regions.scoreboard, None, &words, regions, ui);
        if ui.button(back, Button::icon("back", art::ICONS_BACK).shortcut(Command::Back)) {
            actions.go(Go::Back);
        }
        let undo_button = Button::icon("undo", art::ICONS_UNDO).enabled(draft.is_some_and(Draft::can_undo));
        if ui.button(undo, undo_button.shortcut(Command::Undo)) {
            actions.push(Action::ChangeDraft(self.id, DraftChange::Undo));
        }
        let redo_button = Button::icon("redo", art::ICONS_REDO).enabled(draft.is_some_and(Draft::can_redo));
        if ui.button(redo, redo_button.shortcut(Command::Redo)) {
            actions.push(Action::ChangeDraft(self.id, DraftChange::Redo));
        }
    }

    /// One row under the board, or two beside it.
    fn draw_footer(&mut self, app: &App, regions: &Regions, ui: &mut Ui, actions: &mut Actions) {
        let mut footer = regions.footer;
        let mut play = footer.cut_bottom(BUTTON);
        let mut clear = if regions.wide { play.moved(0.0, -BUTTON - GAP) } else { play.cut_left(0.44 * play.width()) };
        let share = clear.cut_right(BUTTON + GAP);
        let options = play.cut_left(0.42 * play.width());
        let [clear, share, options, play] = [clear, share, options, play].map(|place| place.inset_by(GAP / 2.0, 0.0));

        let has_pieces = !self.editor.is_empty();
        if ui.button(clear, Button::new("sandbox-clear").enabled(has_pieces).shortcut(CLEAR)) {
            self.editor.clear();
        }
        if ui.button(share, Button::icon("share", art::ICONS_SHARE).enabled(has_pieces).shortcut(SHARE))
            && let Some(record) = app.record_of_draft(self.id)
        {
            actions.push(Action::Share(record, Origin::default(), 0));
        }
        self.editor.draw_options(options, ui);
        if ui.button(play, Button::new("play").primary(true).enabled(has_pieces).shortcut(Command::Pause))
            && let Some(record) = app.record_of_draft(self.id)
        {
            actions.push(Action::StartFrom(record, Origin::default()));
        }
    }
}
