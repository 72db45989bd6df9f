//! Records: totals, a chart, and the best and recent games of each mode, any of which can be watched.

use glam::vec2;
use time::OffsetDateTime;

use super::app::App;
use super::replay::ReplayScreen;
use super::{Go, Screen, result_text};
use crate::games::levels::{self, Level};
use crate::games::{self, GAMES, GameDefinition};
use crate::play::daily::{self, Day};
use crate::play::profile::{Entry, RECENT, Standing};
use crate::play::record::ReadError;
use crate::play::save::SaveInfo;
use crate::play::share::Shared;
use crate::play::slot::Slot;
use crate::rules::Status;
use crate::scene::{Paint, Rect, atlas as art};
use crate::ui::format::{number, short};
use crate::ui::theme::{self, EDGE, SAND};
use crate::ui::{Argument, Button, Ui};

const ROW: f32 = 44.0;
const GAP: f32 = 5.0;
const LISTS: [&str; 3] = ["list-best", "assisted", "list-recent"];

pub struct Records {
    game: usize,
    /// An index into the game's modes; one past them is the daily deal.
    slot: usize,
    list: usize,
    page: usize,
}

impl Records {
    /// Opens at what was played last.
    pub fn new(app: &App) -> Self {
        let last = app.save_data.profile().history().last();
        let game = last.and_then(|entry| GAMES.iter().position(|game| game.name == entry.game)).unwrap_or(0);
        let slot = last.and_then(|entry| GAMES[game].slots().position(|slot| slot.name() == entry.mode)).unwrap_or(0);
        let has_best = last.is_none()
            || app
                .save_data
                .profile()
                .best(GAMES[game].name, GAMES[game].slots().nth(slot).unwrap_or(Slot::Daily))
                .is_some();
        Self { game, slot, list: if has_best { 0 } else { LISTS.len() - 1 }, page: 0 }
    }

    fn chosen(&self) -> (&'static GameDefinition, Slot) {
        (&GAMES[self.game], GAMES[self.game].slots().nth(self.slot).unwrap_or(Slot::Daily))
    }

    fn overview(&mut self, mut room: Rect, app: &App, ui: &mut Ui) {
        let (game, slot) = self.chosen();
        let (game_name, slot_name) = (ui.translate_name("game", game.name), ui.translate_name("mode", slot.name()));
        if let Some(next) = stepper(room.cut_top(ROW + GAP).cut_top(ROW), 0, &game_name, self.game, GAMES.len(), ui) {
            *self = Self { game: next, slot: 0, page: 0, ..*self };
        }
        if let Some(next) =
            stepper(room.cut_top(ROW + GAP).cut_top(ROW), 1, &slot_name, self.slot, game.slots().count(), ui)
        {
            (self.slot, self.page) = (next, 0);
        }
        let profile = app.save_data.profile();
        let standing = profile.standing(game.name, slot);
        let best = profile
            .best(game.name, slot)
            .and_then(|entry| entry.rank)
            .map(|rank| result_text(game.mode_of(slot), rank));
        let third = match slot {
            Slot::Daily => ("streak-days", number(daily::streak(&standing.days, app.today()))),
            _ if game.mode_of(slot).has_levels() => ("stars", number(super::map::stars_won(game, app))),
            _ => ("list-best", best.unwrap_or_else(|| short(format_args!("–")))),
        };
        let totals = [("games", number(standing.games)), ("moves", number(standing.turns)), third];
        for (place, (key, value)) in room.cut_top(52.0 + GAP).cut_top(52.0).columns::<3>(GAP).into_iter().zip(totals) {
            let caption = ui.translate(key);
            ui.canvas.panel(place, 14.0, SAND);
            ui.figure(place, &caption, &value, 20.0);
        }
        chart(room, standing, profile.history(), ui);
    }

    fn games(&mut self, mut room: Rect, app: &mut App, ui: &mut Ui) {
        for (index, place) in room.cut_top(ROW + GAP).cut_top(ROW).columns::<3>(GAP).into_iter().enumerate() {
            if ui.button(place, Button::new(LISTS[index]).selected(index == self.list)) {
                (self.list, self.page) = (index, 0);
            }
        }
        let ((game, slot), profile) = (self.chosen(), app.save_data.profile());
        let Standing { best, best_assisted, recent, .. } = profile.standing(game.name, slot);
        let list = [best, best_assisted, recent][self.list];
        if list.is_empty() {
            let words = ui.translate("no-games");
            let mut block = room.at_most(280.0, 190.0);
            (game.menu_art.card)(block.cut_top(block.height() - 76.0).fit(1.5), ui);
            return ui.canvas.paragraph(&words, block, theme::soft(16.0));
        }
        let fitting = ((room.height() + GAP) / (ROW + GAP)).max(2.0) as usize;
        let per_page = if list.len() > fitting { fitting - 1 } else { fitting };
        let pages = list.len().div_ceil(per_page);
        self.page = self.page.min(pages - 1);
        let mut watched = None;
        for (number, &index) in list.iter().enumerate().skip(self.page * per_page).take(per_page) {
            let entry = &profile.history()[index];
            if row(room.cut_top(ROW + GAP).cut_top(ROW), number, entry, game, app, ui) {
                watched = Some(watch(entry));
            }
        }
        for _ in list.len()..fitting {
            ui.canvas.panel(room.cut_top(ROW + GAP).cut_top(ROW), 14.0, SAND.faded(0.45));
        }
        if pages > 1 {
            let label = short(format_args!("{} / {pages}", self.page + 1));
            self.page = stepper(room.cut_bottom(ROW), 2, &label, self.page, pages, ui).unwrap_or(self.page);
        }
        match watched {
            Some(Ok(screen)) => app.open(screen),
            Some(Err(error)) => app.cannot_open(&error),
            None => {}
        }
    }
}

impl Screen for Records {
    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        let (title, wide) = (ui.translate("records"), ui.is_wide());
        let (mut room, closed) = ui.sheet(if wide { vec2(660.0, 338.0) } else { vec2(360.0, 640.0) }, &title);
        let [overview, games] = if wide { room.columns(16.0) } else { [room.cut_top(252.0).cut_top(242.0), room] };
        self.overview(overview, app, ui);
        self.games(games, app, ui);
        if closed {
            app.go = Some(Go::Back);
        }
    }
}

/// A label between two arrows. Returns the choice that an arrow led to.
fn stepper(mut rect: Rect, index: usize, label: &str, choice: usize, count: usize, ui: &mut Ui) -> Option<usize> {
    let back =
        ui.button(rect.cut_left(ROW + 4.0), Button::icon("previous", art::ICONS_BACK).nth(index).enabled(count > 1));
    let next =
        ui.button(rect.cut_right(ROW + 4.0), Button::icon("next", art::ICONS_NEXT).nth(index).enabled(count > 1));
    ui.canvas.text(label, rect, theme::ink(if index == 0 { 22.0 } else { 18.0 }));
    (back || next).then(|| (choice + if next { 1 } else { count - 1 }) % count)
}

/// The latest results as bars, oldest first. Assisted ones are hollow.
fn chart(rect: Rect, standing: &Standing, history: &[Entry], ui: &mut Ui) {
    let (caption, mut inside) = (ui.translate("recent-results"), rect.inset_by(10.0, 7.0));
    ui.canvas.panel(rect, 14.0, SAND);
    ui.canvas.text(&caption, inside.cut_top(21.0).cut_top(17.0), theme::soft(13.0));
    let size = |entry: &Entry| match &entry.attempt {
        Some(attempt) => attempt.stars.into(),
        None => entry.rank.map_or(0.0, |rank| rank.unsigned_abs() as f32),
    };
    let highest = standing.recent.iter().map(|&index| size(&history[index])).fold(1.0, f32::max);
    for column in 0..RECENT {
        let mut bar = inside.cell(column, [RECENT, 1], 5.0);
        let Some(entry) = standing.recent.iter().rev().nth(column).map(|&index| &history[index]) else {
            ui.canvas.panel(bar.cut_bottom(4.0), 2.0, EDGE);
            continue;
        };
        let (bar, paint) =
            (bar.cut_bottom((bar.height() * size(entry) / highest).max(5.0)), Paint::hex(0xffa06e, 0xee6140));
        if entry.assisted { ui.canvas.outline(bar, 5.0, 2.5, paint) } else { _ = ui.canvas.panel(bar, 5.0, paint) }
    }
}

/// Returns whether it was pressed.
fn row(rect: Rect, number: usize, entry: &Entry, game: &GameDefinition, app: &App, ui: &mut Ui) -> bool {
    let is_its = |level: &Level| entry.attempt.as_ref().is_some_and(|attempt| attempt.level == level.id);
    let result = match (entry.rank, levels::of(game.name).iter().position(is_its)) {
        (Some(rank), _) => result_text(game.mode_of(game.slot_named(Some(&entry.mode)).unwrap_or(Slot::Daily)), rank),
        (_, Some(index)) => short(format_args!(
            "{}",
            ui.translate_with("level-number", &[("count", Argument::Count(index as u64 + 1))])
        )),
        _ => short(format_args!("–")),
    };
    let (face, pressed) =
        ui.blank_button(rect, Button::new("watch").nth(number).labelled(&result).enabled(entry.replay.is_some()));
    let mut inside = face.inset_by(10.0, 3.0);
    let icon = if entry.status == Status::Playing { art::ICONS_PAUSE } else { art::ICONS_WATCH };
    ui.canvas.shape(icon, Rect::square(inside.cut_right(30.0).at(0.65, 0.5), 22.0), theme::RUST);
    ui.canvas.text(&short(format_args!("{}", number + 1)), inside.cut_left(24.0), theme::soft(15.0).left());
    ui.canvas.text(&result, inside.cut_left(inside.width() * 0.42), theme::ink(20.0).left());
    let played = OffsetDateTime::from_unix_timestamp(entry.played)
        .ok()
        .and_then(|time| time.checked_to_offset(app.date.offset()));
    let day =
        entry.daily.or(played.map(|time| Day(time.date()))).map(|day| short(format_args!("{day}"))).unwrap_or_default();
    let key = if entry.status == Status::Playing {
        "turns-unfinished"
    } else if entry.assisted {
        "turns-assisted"
    } else {
        "turn-count"
    };
    let turns = ui.translate_with(key, &[("count", Argument::Count(entry.turns))]);
    let [upper, lower] = inside.rows(0.0);
    ui.canvas.text(&turns, upper, theme::ink(13.0).right());
    ui.canvas.text(&day, lower, theme::soft(12.0).right());
    pressed
}

fn watch(entry: &Entry) -> Result<ReplayScreen, ReadError> {
    let Shared::Link(record) = Shared::read(entry.replay.as_deref().unwrap_or_default().as_bytes())? else {
        return Err(ReadError::Invalid("the replay is not a game's code".into()));
    };
    let info = SaveInfo { id: entry.id, daily: entry.daily, ..SaveInfo::default() };
    Ok(ReplayScreen::new(games::open_board(record)?.replay(), info, true))
}
