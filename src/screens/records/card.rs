//! One game in a list of Records.

use glam::vec2;

use super::thumbnails::{Listed, Thumbnails};
use crate::app::{App, RecordsList, RecordsPage};
use crate::games::levels;
use crate::games::medals::Ladder;
use crate::play::origin::ChallengeResult;
use crate::rules::Status;
use crate::scene::{Hue, Rect, atlas as art};
use crate::screens::parts::dates;
use crate::screens::parts::{medal, stars, text};
use crate::ui::format::{Short, number, short};
use crate::ui::{Argument, Button, Ui};

pub const HEIGHT: f32 = 96.0;

pub struct Card<'a> {
    /// Its place in the list, from 0.
    pub index: usize,
    pub game: Listed<'a>,
    pub page: RecordsPage,
}

impl Card<'_> {
    /// Returns whether it was pressed.
    pub fn draw(&self, rect: Rect, thumbnails: &mut Thumbnails, app: &App, ui: &mut Ui) -> bool {
        let theme = ui.theme();
        let entry = self.game.entry;
        let result = self.result(ui);
        let can_be_opened = self.game.save.is_some() || entry.replay.is_some();
        let button = Button::new("record").nth(self.index).labelled(&result).enabled(can_be_opened);
        let (face, pressed) = ui.blank_button(rect, button);
        let mut inside = face.inset(6.0);
        thumbnails.draw(self.game, self.page.slot, inside.cut_left(inside.height()), ui);
        inside.cut_left(10.0);

        let date = dates::of(entry, app, ui);
        let is_helped = entry.origin.is_helped();
        let date = if is_helped { ui.translate_with("day-assisted", &[("day", Argument::Text(&date))]) } else { date };
        let date_line = inside.cut_bottom(24.0).cut_top(18.0);
        let action = inside.cut_right(48.0);
        self.draw_result(&result, inside.cut_top(36.0).moved(0.0, 2.0), app, ui);
        self.draw_outcome(inside, ui);
        ui.canvas.text(&date, date_line, theme.soft_style(13.0).left());
        if can_be_opened {
            self.draw_action(action, ui);
        }
        pressed
    }

    /// The score or time, or for a level its number.
    fn result(&self, ui: &mut Ui) -> Short {
        let entry = self.game.entry;
        if let Some(rank) = entry.rank {
            return text::result(self.page.slot.mode(), rank, ui);
        }
        if let Some(rating) = entry.origin.rating() {
            return short(format_args!("{}", ui.translate_count("rated-puzzle", rating.into())));
        }
        match levels::of(self.page.slot.game.name).iter().position(|level| entry.origin.level() == Some(level.id)) {
            Some(index) => short(format_args!("{}", text::level_number(index, ui))),
            None => short(format_args!("{}", ui.translate_name("mode", self.page.slot.slot.name()))),
        }
    }

    /// After its place in the list, and before any stars or medal.
    fn draw_result(&self, result: &str, mut line: Rect, app: &App, ui: &mut Ui) {
        let theme = ui.theme();
        let entry = self.game.entry;
        let is_best = app.best(self.page.slot).is_some_and(|best| std::ptr::eq(best, entry));
        if is_best || matches!(self.page.list, RecordsList::Best | RecordsList::Assisted) {
            let badge = Rect::square(line.cut_left(30.0).at(0.4, 0.5), 24.0);
            ui.canvas.panel(badge, 12.0, if is_best { theme.selected_button.base } else { theme.border });
            ui.canvas.panel(badge.inset(1.5), 12.0, if is_best { theme.star } else { theme.inset.into() });
            if is_best {
                ui.canvas.shape(art::ICONS_CROWN, badge.inset(4.0), theme.icon_on_star);
            } else {
                ui.canvas.text(&number(self.index as u64 + 1), badge, theme.text_style(14.0));
            }
        }
        let style = theme.text_style(if entry.rank.is_some() { 25.0 } else { 20.0 }).left();
        let won = entry.stars();
        if won > 0 {
            line = line.cut_left(line.width().min(style.width_of(result) + 61.0));
            stars::draw(line.cut_right(60.0).at(0.55, 0.44), 17.0, |star| f32::from(star < won), ui);
        }
        let ladder = Ladder::of(self.page.slot).filter(|_| self.game.save.is_none() && !entry.origin.is_helped());
        if let Some(earned) = ladder.and_then(|ladder| ladder.earned_by(entry.rank?)) {
            line = line.cut_left(line.width().min(style.width_of(result) + 33.0));
            medal::draw(earned, Rect::square(line.cut_right(32.0).at(0.58, 0.5), 28.0), true, ui);
        }
        ui.canvas.text(result, line, style);
    }

    /// How it ended, and after how many moves.
    fn draw_outcome(&self, mut line: Rect, ui: &mut Ui) {
        let theme = ui.theme();
        let entry = self.game.entry;
        let won = ("turns-won", Some((art::ICONS_CHECK, Hue::Green)));
        let lost = ("turns-lost", Some((art::ICONS_CLOSE, Hue::Red)));
        // A game that is only played for points is neither won nor lost.
        let has_goal = self.page.slot.mode().has_goal;
        let (key, mark) = match (entry.status, entry.rank.and(entry.origin.challenge_result(entry.rank))) {
            (Status::Playing, _) => ("turn-count", None),
            (_, Some(ChallengeResult::Won)) => won,
            (_, Some(ChallengeResult::Tied)) => ("turns-tied", None),
            (_, Some(ChallengeResult::Lost)) => lost,
            (Status::Won, _) if has_goal => won,
            (Status::Lost, _) if has_goal => lost,
            _ => ("turn-count", None),
        };
        if let Some((icon, hue)) = mark {
            ui.canvas.shape(icon, Rect::square(line.cut_left(17.0).at(0.38, 0.5), 14.0), theme.badge(hue));
        }
        let words = ui.translate_count(key, entry.turns);
        ui.canvas.text(&words, line, theme.text_style(14.0).left());
    }

    /// What pressing it does.
    fn draw_action(&self, place: Rect, ui: &mut Ui) {
        let theme = ui.theme();
        let (key, icon) =
            if self.game.save.is_some() { ("resume", art::ICONS_PLAY) } else { ("watch", art::ICONS_WATCH) };
        let center = place.at(0.5, 0.0) + vec2(0.0, 26.0);
        ui.canvas.disc(center, 15.0, theme.inset);
        ui.canvas.shape(icon, Rect::square(center, 20.0), theme.icon);
        let label = ui.translate(key);
        let line = Rect::around(center + vec2(0.0, 22.0), vec2(place.width(), 0.0));
        ui.canvas.text(&label, line, theme.soft_style(11.0));
    }
}
