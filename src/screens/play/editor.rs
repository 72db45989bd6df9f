//! Making a position with a game's own editor, to play or to share.

use std::time::Duration;

use serde_json::Value;

use crate::app::{Action, Actions, App, Go, Notice, Place};
use crate::games::GameSlot;
use crate::scene::{Music, Sound, atlas as art};
use crate::screens::parts::header;
use crate::screens::screen::Screen;
use crate::ui::{BUTTON, Button, Command, GameCommand, Input, PadButton, Regions, Ui};
use crate::views::Editor;

const FOOTER_HEIGHT: f32 = 54.0;
const SHARE: Command = Command::Game(GameCommand { letter: "L", gamepad: PadButton::Y });

pub struct EditorScreen {
    slot: GameSlot,
    /// The name that the draft is kept under.
    setting: &'static str,
    editor: Box<dyn Editor>,
}

impl Screen for EditorScreen {
    fn place(&self, _: &App) -> Place {
        Place::Editor(self.slot)
    }

    fn advance(&mut self, time: Duration, _: bool, _: &mut App, _: &mut Ui) {
        self.editor.advance(time.as_secs_f32());
    }

    fn input(&mut self, input: &Input, app: &mut App, ui: &mut Ui) -> bool {
        let Some(outcome) = self.editor.input(input, ui) else { return false };
        if let Err(refusal) = outcome {
            app.notices.toast(Notice::plain(refusal));
            ui.canvas.play(Sound::Refuse, 0);
        }
        true
    }

    fn draw(&mut self, _: &App, ui: &mut Ui, actions: &mut Actions) {
        ui.controls.shortcuts_only = ui.is_interactive();
        ui.canvas.buffer.music = Music { track: self.slot.game.name, tension: 0.0 };
        let regions = Regions::new(self.editor.proportions(), FOOTER_HEIGHT, ui);
        ui.canvas.use_backdrop(true);
        self.editor.draw_backdrop(&regions, ui);
        ui.canvas.use_backdrop(false);
        self.editor.draw(&regions, ui);
        self.draw_header(&regions, ui, actions);
        self.draw_footer(&regions, ui, actions);
        if self.editor.take_changed() {
            let setting = self.setting.to_owned();
            let draft = self.editor.position();
            actions.change_settings(|settings| _ = settings.drafts.insert(setting, draft));
        }
    }
}

impl EditorScreen {
    /// `None` for a game that has no editor.
    pub fn new(slot: GameSlot, app: &App) -> Option<Self> {
        let definition = slot.game.editor?;
        let draft = app.settings().drafts.get(definition.setting).unwrap_or(&Value::Null);
        Some(Self { slot, setting: definition.setting, editor: (definition.open)(draft) })
    }

    fn draw_header(&mut self, regions: &Regions, ui: &mut Ui, actions: &mut Actions) {
        let has_pieces = !self.editor.is_empty();
        let ([back, clear, share], room) = header::divide(regions, 1, [true; 3], ui);
        let words = ui.translate("sandbox-how");
        header::caption(room, None, &words, regions, ui);
        if ui.button(back, Button::icon("back", art::ICONS_BACK).shortcut(Command::Back)) {
            actions.go(Go::Back);
        }
        let clear_button = Button::icon("sandbox-clear", art::ICONS_RESTART).enabled(has_pieces);
        if ui.button(clear, clear_button.shortcut(Command::Redo)) {
            self.editor.clear();
        }
        if ui.button(share, Button::icon("share", art::ICONS_SHARE).enabled(has_pieces).shortcut(SHARE)) {
            actions.push(Action::SharePosition(self.slot, self.editor.position()));
        }
    }

    fn draw_footer(&mut self, regions: &Regions, ui: &mut Ui, actions: &mut Actions) {
        let mut footer = regions.footer;
        let mut row = footer.cut_bottom(BUTTON);
        self.editor.draw_options(row.cut_left(0.42 * row.width()).inset_by(2.0, 0.0), ui);
        let play = Button::new("play").primary(true).enabled(!self.editor.is_empty()).shortcut(Command::Pause);
        if ui.button(row.inset_by(2.0, 0.0), play) {
            actions.push(Action::PlayPosition(self.slot, self.editor.position()));
        }
    }
}
