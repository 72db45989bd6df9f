//! One game in a list of Records.

use time::OffsetDateTime;

use crate::app::{Action, Actions, App, Place, ReplayKind};
use crate::games::GameSlot;
use crate::games::levels::{self, Level};
use crate::play::daily::Day;
use crate::play::profile::Entry;
use crate::play::save::SaveInfo;
use crate::play::share;
use crate::rules::Status;
use crate::scene::{Rect, atlas as art};
use crate::screens::parts::text;
use crate::ui::format::{Short, number, short};
use crate::ui::{Button, Ui};

pub struct Row<'a> {
    /// Its place in the list, from 0.
    pub index: usize,
    pub entry: &'a Entry,
    pub slot: GameSlot,
}

impl Row<'_> {
    pub fn draw(&self, rect: Rect, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let theme = ui.theme();
        let entry = self.entry;
        let result = self.result(ui);
        let button = Button::new("record").nth(self.index).labelled(&result).enabled(entry.replay.is_some());
        let (face, pressed) = ui.blank_button(rect, button);
        let mut inside = face.inset_by(10.0, 3.0);
        let icon = if entry.status == Status::Playing { art::ICONS_PAUSE } else { art::ICONS_WATCH };
        ui.canvas.shape(icon, Rect::square(inside.cut_right(30.0).at(0.65, 0.5), 22.0), theme.icon);
        ui.canvas.text(&number(self.index as u64 + 1), inside.cut_left(24.0), theme.soft_style(15.0).left());
        ui.canvas.text(&result, inside.cut_left(inside.width() * 0.42), theme.text_style(20.0).left());
        let key = if entry.status == Status::Playing {
            "turns-unfinished"
        } else if entry.assisted {
            "turns-assisted"
        } else {
            "turn-count"
        };
        let turns = ui.translate_count(key, entry.turns);
        let [upper, lower] = inside.rows(0.0);
        ui.canvas.text(&turns, upper, theme.text_style(13.0).right());
        if let Some(day) = self.day(app) {
            ui.canvas.text(&short(format_args!("{day}")), lower, theme.soft_style(12.0).right());
        }
        if pressed {
            self.watch(actions);
        }
    }

    /// The score or time, or for a level its number.
    fn result(&self, ui: &mut Ui) -> Short {
        if let Some(rank) = self.entry.rank {
            return text::result(self.slot.mode(), rank);
        }
        let is_its_level = |level: &Level| self.entry.attempt.as_ref().is_some_and(|attempt| attempt.level == level.id);
        match levels::of(self.slot.game.name).iter().position(is_its_level) {
            Some(index) => short(format_args!("{}", text::level_number(index, ui))),
            None => short(format_args!("–")),
        }
    }

    fn day(&self, app: &App) -> Option<Day> {
        if self.entry.daily.is_some() {
            return self.entry.daily;
        }
        let played = OffsetDateTime::from_unix_timestamp(self.entry.played).ok()?;
        Some(Day(played.checked_to_offset(app.system.date.offset())?.date()))
    }

    fn watch(&self, actions: &mut Actions) {
        let info = SaveInfo { id: self.entry.id, daily: self.entry.daily, ..SaveInfo::default() };
        match share::read_game_code(self.entry.replay.as_deref().unwrap_or_default()) {
            Ok(record) => actions.open(Place::replay(record, &info, ReplayKind::Own)),
            Err(error) => actions.push(Action::CannotOpen(error)),
        }
    }
}
