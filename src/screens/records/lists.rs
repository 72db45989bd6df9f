//! One mode's games: the latest, the best, the best assisted and the unfinished, with a tab for each that has any.

use super::GAP;
use super::card::{self, Card};
use super::thumbnails::{Listed, Thumbnails};
use crate::app::{Action, Actions, App, Go, Place, RecordsList, RecordsPage, ReplayKind};
use crate::games::GameSlot;
use crate::play::history::Entry;
use crate::play::save::SaveInfo;
use crate::play::share;
use crate::scene::{Rect, atlas as art};
use crate::ui::{BUTTON, Button, Column, Ui};

const NARROWEST_CARD: f32 = 290.0;
/// The next game takes a dropped one's place, and must not fall to the second half of a double tap.
const SECONDS_BETWEEN_DROPS: f64 = 0.35;
const TABS: [(RecordsList, &str); 4] = [
    (RecordsList::Recent, "list-recent"),
    (RecordsList::Best, "list-best"),
    (RecordsList::Assisted, "assisted"),
    (RecordsList::Unfinished, "list-unfinished"),
];

#[derive(Default)]
pub struct Lists {
    thumbnails: Thumbnails,
    may_drop_at: f64,
}

impl Lists {
    pub fn draw(&mut self, column: &mut Column, page: &mut RecordsPage, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let row = column.row(44.0);
        draw_tabs(row, page, app, ui);
        column.gap(GAP + 2.0);
        let RecordsPage { slot, list } = *page;
        if !has_games(list, slot, app) {
            let words = ui.translate(if list == RecordsList::Unfinished { "no-unfinished" } else { "no-games" });
            return column.paragraph(&words, ui.theme().soft_style(16.0), 32.0, ui);
        }
        let mut grid = column.grid((row.width() / NARROWEST_CARD).max(1.0) as usize, card::HEIGHT, [GAP; 2]);
        for (index, entry) in results(list, slot, app).iter().enumerate() {
            let entry = &app.history(slot).entries()[*entry];
            let card = Card { index, game: Listed { entry, save: None }, page: *page };
            if card.draw(grid.next_cell(), &mut self.thumbnails, app, ui) {
                actions.push(watch(entry));
            }
        }
        if list != RecordsList::Unfinished {
            return;
        }
        for (index, save) in app.unfinished(slot).into_iter().enumerate() {
            let mut place = grid.next_cell();
            let drop = place.cut_right(BUTTON + 3.0).cut_right(BUTTON).at_most(BUTTON, 54.0);
            let entry = &Entry { rank: save.rank, ..save.entry_without_replay() };
            let card = Card { index, game: Listed { entry, save: Some(save) }, page: *page };
            if card.draw(place, &mut self.thumbnails, app, ui) {
                actions.push(Action::Resume(save.record(), save.info.clone()));
            }
            if ui.button(drop, Button::icon("drop", art::ICONS_CLOSE).nth(index)) && ui.clock.now >= self.may_drop_at {
                self.may_drop_at = ui.clock.now + SECONDS_BETWEEN_DROPS;
                actions.push(Action::DropUnfinished(Box::new(save.clone())));
            }
        }
    }
}

/// `wanted`, or if that is empty in this mode, the first list that is not.
pub fn with_games(wanted: RecordsList, slot: GameSlot, app: &App) -> RecordsList {
    let mut lists = std::iter::once(wanted).chain(TABS.map(|(list, _)| list));
    lists.find(|list| has_games(*list, slot, app)).unwrap_or(RecordsList::Recent)
}

fn has_games(list: RecordsList, slot: GameSlot, app: &App) -> bool {
    match list {
        RecordsList::Unfinished => !app.unfinished(slot).is_empty(),
        _ => !results(list, slot, app).is_empty(),
    }
}

/// Indexes in the mode's history.
fn results(list: RecordsList, slot: GameSlot, app: &App) -> &[usize] {
    let standing = app.standing(slot);
    match list {
        RecordsList::Recent => &standing.recent,
        RecordsList::Best => &standing.best,
        RecordsList::Assisted => &standing.best_assisted,
        RecordsList::Unfinished => &[],
    }
}

/// Each is as wide as its name needs, and they share some of the rest.
fn draw_tabs(mut row: Rect, page: &mut RecordsPage, app: &App, ui: &mut Ui) {
    let style = ui.theme().text_style(17.0);
    let widths = TABS.map(|(list, key)| {
        let is_shown = list == page.list || has_games(list, page.slot, app);
        if is_shown { style.width_of(&ui.translate(key)) + 16.0 + GAP } else { 0.0 }
    });
    let stretch = ((row.width() + GAP) / widths.iter().sum::<f32>()).min(if ui.is_wide() { 1.5 } else { 2.2 });
    for ((list, key), width) in TABS.into_iter().zip(widths).filter(|(_, width)| *width > 0.0) {
        let place = row.cut_left(width * stretch).cut_left(width * stretch - GAP);
        if ui.button(place, Button::new(key).selected(list == page.list)) {
            page.list = list;
        }
    }
}

fn watch(entry: &Entry) -> Action {
    // Playing on from its end would make a further entry.
    let earlier_entries = entry.earlier_entries.saturating_add(1);
    let info = SaveInfo { id: entry.id, origin: entry.origin.clone(), earlier_entries, ..SaveInfo::default() };
    match share::read_game_code(entry.replay.as_deref().unwrap_or_default()) {
        Ok(record) => Action::Go(Go::Open(Place::replay(record, &info, ReplayKind::Own))),
        Err(error) => Action::CannotOpen(error),
    }
}
