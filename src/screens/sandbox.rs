//! Making a board for Herd, to play or to share.

use std::time::Duration;

use serde_json::value::to_raw_value;

use super::app::App;
use super::notices::Notice;
use super::{Go, Screen, header};
use crate::play::record::Record;
use crate::rules::herd::{Board, MOST_GRANTED, read_board, write_board};
use crate::scene::{Sound, atlas as art};
use crate::ui::format::short;
use crate::ui::{Button, Command, Input, Regions, Ui};
use crate::views::herd::sandbox::Sandbox;

const FOOTER: f32 = 54.0;

pub struct SandboxScreen(Sandbox);

impl SandboxScreen {
    pub fn new(app: &App) -> Self {
        Self(Sandbox::new(read_board(&app.save_data.settings().sandbox.board).unwrap_or_default()))
    }

    fn keep(&self, app: &mut App) {
        app.save_data.change_settings(|settings| settings.sandbox.board = write_board(self.0.board()));
    }

    fn record(app: &mut App) -> Record {
        Record {
            position: to_raw_value(&app.save_data.settings().sandbox).ok(),
            ..Record::dealt("herd", Some("free"), app.new_seed())
        }
    }
}

impl Screen for SandboxScreen {
    fn is_sheet(&self) -> bool {
        false
    }

    fn advance(&mut self, time: Duration, _: bool, _: &mut App, _: &mut Ui) {
        self.0.animate(time.as_secs_f32());
    }

    fn input(&mut self, input: &Input, app: &mut App, ui: &mut Ui) -> bool {
        let Some(outcome) = self.0.input(input, ui) else { return false };
        if let Err(refusal) = outcome {
            app.notices.toast(Notice::plain(refusal));
            ui.canvas.play(Sound::Refuse, 0);
        }
        self.keep(app);
        true
    }

    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        ui.controls.shortcuts_only = !ui.controls.inert;
        let regions = Regions::new(Sandbox::proportions(), FOOTER, ui);
        self.0.draw(&regions, ui);
        let ([back, clear, share], room) = header::divide(&regions, 1, [true; 3], ui);
        let (words, has_animals, granted) =
            (ui.translate("sandbox-how"), !self.0.board().animals.is_empty(), app.save_data.settings().sandbox.granted);
        header::caption(room, None, &words, &regions, ui);
        if ui.button(back, Button::icon("back", art::ICONS_BACK).shortcut(Command::Back)) {
            app.go = Some(Go::Back);
        }
        if ui.button(
            clear,
            Button::icon("sandbox-clear", art::ICONS_RESTART).enabled(has_animals).shortcut(Command::Redo),
        ) {
            self.0.replace(Board::default());
            self.keep(app);
        }
        if ui.button(share, Button::icon("share", art::ICONS_SHARE).enabled(has_animals).shortcut(Command::Lift)) {
            let record = Self::record(app);
            app.share(&record);
        }
        let mut footer = regions.footer;
        let mut row = footer.cut_bottom(48.0);
        let (charges, label) =
            (row.cut_left(0.42 * row.width()).inset_by(2.0, 0.0), short(format_args!("× {granted}")));
        if ui.button(
            charges,
            Button::new("sandbox-charges").labelled(&label).with(art::ICONS_BOLT).shortcut(Command::Skill),
        ) {
            app.save_data.change_settings(|settings| {
                settings.sandbox.granted = if granted < MOST_GRANTED { granted + 1 } else { 0 }
            });
        }
        if ui.button(
            row.inset_by(2.0, 0.0),
            Button::new("play").primary(true).enabled(has_animals).shortcut(Command::Pause),
        ) {
            let (record, info) = (Self::record(app), app.new_save_info());
            app.start(record, info);
        }
    }
}
