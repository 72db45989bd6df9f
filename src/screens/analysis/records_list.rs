//! One game in a list of Records.

use std::rc::Rc;

use time::OffsetDateTime;

use crate::app::App;
use crate::games::{GameSlot, levels};
use crate::play::daily::Day;
use crate::play::history::Entry;
use crate::play::origin::ChallengeResult;
use crate::rules::Status;
use crate::scene::{Rect, atlas as art};
use crate::screens::parts::{stars, text};
use crate::ui::format::{Short, number, short};
use crate::ui::{Argument, Button, Ui};

pub struct Row<'a> {
    /// Its place in the list, from 0.
    pub index: usize,
    pub entry: &'a Entry,
    pub slot: GameSlot,
    /// Pressing it plays on, rather than watching.
    pub is_unfinished: bool,
}

impl Row<'_> {
    /// Returns whether it was pressed.
    pub fn draw(&self, rect: Rect, app: &App, ui: &mut Ui) -> bool {
        let theme = ui.theme();
        let result = self.result(ui);
        let can_be_opened = self.is_unfinished || self.entry.replay.is_some();
        let button = Button::new("record").nth(self.index).labelled(&result).enabled(can_be_opened);
        let (face, pressed) = ui.blank_button(rect, button);
        let mut inside = face.inset_by(10.0, 3.0);
        let icon = if self.is_unfinished { art::ICONS_PLAY } else { art::ICONS_WATCH };
        ui.canvas.shape(icon, Rect::square(inside.cut_right(30.0).at(0.65, 0.5), 22.0), theme.icon);
        if !self.is_unfinished {
            ui.canvas.text(&number(self.index as u64 + 1), inside.cut_left(24.0), theme.soft_style(15.0).left());
        }
        let mut left = inside.cut_left(inside.width() * 0.36);
        let won = self.entry.stars();
        if won > 0 {
            stars::draw(
                left.cut_bottom(14.0).at(0.0, 0.4) + glam::vec2(20.0, 0.0),
                13.0,
                |star| f32::from(star < won),
                ui,
            );
        }
        ui.canvas.text(&result, left, theme.text_style(if won > 0 { 16.0 } else { 20.0 }).left());
        let [upper, lower] = inside.rows(0.0);
        let outcome = self.outcome(ui);
        ui.canvas.text(&outcome, upper, theme.text_style(13.0).right());
        let day = self.day(app).map(|day| short(format_args!("{day}"))).unwrap_or_default();
        if self.entry.origin.is_helped() {
            let words = ui.translate_with("day-assisted", &[("day", Argument::Text(&day))]);
            ui.canvas.text(&words, lower, theme.soft_style(12.0).right());
        } else {
            ui.canvas.text(&day, lower, theme.soft_style(12.0).right());
        }
        pressed
    }

    /// The score or time, or for a level its number.
    fn result(&self, ui: &mut Ui) -> Short {
        if let Some(rank) = self.entry.rank {
            return text::result(self.slot.mode(), rank);
        }
        match levels::of(self.slot.game.name).iter().position(|level| self.entry.origin.level() == Some(level.id)) {
            Some(index) => short(format_args!("{}", text::level_number(index, ui))),
            None => short(format_args!("–")),
        }
    }

    /// How it ended, and after how many moves.
    fn outcome(&self, ui: &mut Ui) -> Rc<str> {
        let entry = self.entry;
        // A game that is only played for points is neither won nor lost.
        let has_goal = self.slot.mode().has_goal;
        let key = match (entry.status, entry.rank.and(entry.origin.challenge_result(entry.rank))) {
            (Status::Playing, _) => "turn-count",
            (_, Some(ChallengeResult::Won)) => "turns-won",
            (_, Some(ChallengeResult::Tied)) => "turns-tied",
            (_, Some(ChallengeResult::Lost)) => "turns-lost",
            (Status::Won, _) if has_goal => "turns-won",
            (Status::Lost, _) if has_goal => "turns-lost",
            _ => "turn-count",
        };
        ui.translate_count(key, entry.turns)
    }

    fn day(&self, app: &App) -> Option<Day> {
        if let Some(day) = self.entry.origin.daily() {
            return Some(day);
        }
        let played = OffsetDateTime::from_unix_timestamp(self.entry.played).ok()?;
        Some(Day(played.checked_to_offset(app.system.date.offset())?.date()))
    }
}
