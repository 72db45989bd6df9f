//! Records: totals, a chart, and the best and recent games of each mode, any of which can be watched.

use super::records_chart;
use super::records_list::Row;
use crate::app::{Action, Actions, App, Go, Place, RecordsList, RecordsPage, ReplayKind};
use crate::games::{GAMES, GameSlot};
use crate::play::history::Entry;
use crate::play::save::{Save, SaveInfo};
use crate::play::share;
use crate::play::slot::Slot;
use crate::scene::{Rect, TextStyle, atlas as art};
use crate::screens::parts::text;
use crate::screens::screen::Screen;
use crate::ui::format::{number, short};
use crate::ui::{Button, Ui};

const ROW: f32 = 44.0;
const GAP: f32 = 5.0;
const LISTS: [(RecordsList, &str); 4] = [
    (RecordsList::Best, "list-best"),
    (RecordsList::Assisted, "assisted"),
    (RecordsList::Recent, "list-recent"),
    (RecordsList::Unfinished, "list-unfinished"),
];

pub struct RecordsSheet(RecordsPage);

impl Screen for RecordsSheet {
    fn place(&self, _: &App) -> Place {
        Place::Records(Some(self.0))
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate("records");
        let closed = if ui.is_wide() {
            ui.sheet(&title, 660.0, |column, ui| {
                let [overview, games] = column.flexible_row(200.0, 338.0).columns(16.0);
                self.draw_overview(overview, app, ui);
                self.draw_games(games, app, ui, actions);
            })
        } else {
            ui.sheet(&title, 360.0, |column, ui| {
                self.draw_overview(column.row(242.0), app, ui);
                column.gap(10.0);
                self.draw_games(column.flexible_row(200.0, 388.0), app, ui, actions);
            })
        };
        if closed {
            actions.go(Go::Back);
        }
    }
}

impl RecordsSheet {
    pub fn new(page: Option<RecordsPage>, app: &App) -> Self {
        Self(page.unwrap_or_else(|| page_of_last_game(app)))
    }

    fn draw_overview(&mut self, mut room: Rect, app: &App, ui: &mut Ui) {
        let theme = ui.theme();
        let slot = self.0.slot;
        self.draw_steppers(&mut room, ui);
        let standing = app.standing(slot);
        let third = if slot.slot == Slot::Daily {
            ("streak-days", number(app.streak(slot.game)))
        } else if slot.mode().has_levels() {
            ("stars", number(app.stars_won(slot.game)))
        } else {
            ("list-best", app.best_rank(slot).map_or(short(format_args!("–")), |rank| text::result(slot.mode(), rank)))
        };
        let games = standing.games + app.uncounted(slot).count() as u64;
        let turns = app.uncounted(slot).fold(standing.turns, |sum, save| sum.saturating_add(save.turns));
        let totals = [("games", number(games)), ("moves", number(turns)), third];
        for (place, (key, value)) in room.cut_top(52.0 + GAP).cut_top(52.0).columns::<3>(GAP).into_iter().zip(totals) {
            let caption = ui.translate(key);
            ui.canvas.panel(place, 14.0, theme.inset);
            ui.figure(place, &caption, &value, 20.0);
        }
        records_chart::draw(room, standing, app.history(slot).entries(), ui);
    }

    /// One for the game, and one for its mode.
    fn draw_steppers(&mut self, room: &mut Rect, ui: &mut Ui) {
        let GameSlot { game, slot } = self.0.slot;
        let games = Stepper {
            name: "game",
            label: &ui.translate_name("game", game.name),
            style: ui.theme().text_style(22.0),
            choice: GAMES.iter().position(|other| other == game).unwrap_or(0),
            count: GAMES.len(),
        };
        if let Some(index) = games.draw(cut_row(room), ui) {
            self.show(GameSlot { game: &GAMES[index], slot: Slot::Mode(GAMES[index].first_mode()) });
        }
        let modes = Stepper {
            name: "mode",
            label: &ui.translate_name("mode", slot.name()),
            style: ui.theme().text_style(18.0),
            choice: game.slots().position(|other| other == slot).unwrap_or(0),
            count: game.slots().count(),
        };
        if let Some(slot) = modes.draw(cut_row(room), ui).and_then(|index| game.slots().nth(index)) {
            self.show(GameSlot { game, slot });
        }
    }

    fn show(&mut self, slot: GameSlot) {
        self.0.slot = slot;
        self.0.page = 0;
    }

    fn draw_tabs(&mut self, mut row: Rect, has_unfinished: bool, ui: &mut Ui) {
        let is_shown = has_unfinished || self.0.list == RecordsList::Unfinished;
        let lists = &LISTS[..LISTS.len() - usize::from(!is_shown)];
        // Each is as wide as its name needs, and they share the rest.
        let style = ui.theme().text_style(17.0);
        let widths = LISTS.map(|(_, key)| style.width_of(&ui.translate(key)) + 16.0);
        let gaps = GAP * (lists.len() - 1) as f32;
        let stretch = (row.width() - gaps) / widths[..lists.len()].iter().sum::<f32>();
        for (&(list, key), width) in lists.iter().zip(widths) {
            let place = row.cut_left(width * stretch);
            row.cut_left(GAP);
            if ui.button(place, Button::new(key).selected(list == self.0.list)) {
                self.0.list = list;
                self.0.page = 0;
            }
        }
    }

    fn draw_games(&mut self, mut room: Rect, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let slot = self.0.slot;
        let unfinished = app.unfinished(slot);
        self.draw_tabs(cut_row(&mut room), !unfinished.is_empty(), ui);
        let standing = app.standing(slot);
        let results = match self.0.list {
            RecordsList::Best => Some(&standing.best),
            RecordsList::Assisted => Some(&standing.best_assisted),
            RecordsList::Recent => Some(&standing.recent),
            RecordsList::Unfinished => None,
        };
        let count = results.map_or(unfinished.len(), Vec::len);
        if count == 0 {
            return draw_no_games(room, slot, if results.is_some() { "no-games" } else { "no-unfinished" }, ui);
        }
        let fitting = ((room.height() + GAP) / (ROW + GAP)).max(2.0) as usize;
        let per_page = if count > fitting { fitting - 1 } else { fitting };
        let pages = count.div_ceil(per_page);
        let page = self.0.page.min(pages - 1);
        for index in (page * per_page..count).take(per_page) {
            let place = cut_row(&mut room);
            let Some(results) = results else {
                draw_unfinished(place, index, unfinished[index], slot, app, ui, actions);
                continue;
            };
            let entry = &app.history(slot).entries()[results[index]];
            if (Row { index, entry, slot, is_unfinished: false }).draw(place, app, ui) {
                actions.push(watch(entry));
            }
        }
        for _ in count..fitting {
            ui.canvas.panel(cut_row(&mut room), 14.0, ui.theme().inset.faded(0.45));
        }
        if pages > 1 {
            let label = short(format_args!("{} / {pages}", page + 1));
            let stepper =
                Stepper { name: "page", label: &label, style: ui.theme().text_style(18.0), choice: page, count: pages };
            self.0.page = stepper.draw(room.cut_bottom(ROW), ui).unwrap_or(page);
        }
    }
}

fn draw_unfinished(
    mut place: Rect,
    index: usize,
    save: &Save,
    slot: GameSlot,
    app: &App,
    ui: &mut Ui,
    actions: &mut Actions,
) {
    let drop = place.cut_right(ROW + 4.0);
    place.cut_right(GAP);
    let entry = &Entry { rank: save.rank, ..save.entry_without_replay() };
    if (Row { index, entry, slot, is_unfinished: true }).draw(place, app, ui) {
        actions.push(Action::Resume(save.record(), save.info.clone()));
    }
    if ui.button(drop, Button::icon("drop", art::ICONS_CLOSE).nth(index)) {
        actions.push(Action::DropUnfinished(Box::new(save.clone())));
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

/// The mode in which a game last ended or was displaced, and the list that shows it best.
fn page_of_last_game(app: &App) -> RecordsPage {
    let first = GameSlot { game: &GAMES[0], slot: Slot::Mode(GAMES[0].first_mode()) };
    let mut latest = (None, RecordsPage { slot: first, list: RecordsList::Best, page: 0 });
    for slot in GAMES.iter().flat_map(|game| game.slots().map(move |slot| GameSlot { game, slot })) {
        let ended = app.history(slot).latest().map(|entry| entry.played);
        let displaced = app.unfinished(slot).first().and_then(|save| Some(save.info.displaced?.at));
        let list = if displaced > ended {
            RecordsList::Unfinished
        } else if app.best(slot).is_some() {
            RecordsList::Best
        } else {
            RecordsList::Recent
        };
        if ended.max(displaced) > latest.0 {
            latest = (ended.max(displaced), RecordsPage { slot, list, page: 0 });
        }
    }
    latest.1
}

fn cut_row(room: &mut Rect) -> Rect {
    room.cut_top(ROW + GAP).cut_top(ROW)
}

fn draw_no_games(room: Rect, slot: GameSlot, key: &str, ui: &mut Ui) {
    let words = ui.translate(key);
    let mut block = room.at_most(280.0, 190.0);
    (slot.game.menu_art.card)(block.cut_top(block.height() - 76.0).fit(1.5), ui);
    ui.canvas.paragraph(&words, block, ui.theme().soft_style(16.0));
}

/// A label between two arrows, which step through `count` choices and round again.
struct Stepper<'a> {
    /// What it steps through, for the arrows' ids.
    name: &'static str,
    label: &'a str,
    style: TextStyle,
    choice: usize,
    count: usize,
}

impl Stepper<'_> {
    /// Returns the choice that an arrow led to.
    fn draw(&self, mut rect: Rect, ui: &mut Ui) -> Option<usize> {
        let goes_back = ui.button(rect.cut_left(ROW + 4.0), Button::icon("previous", art::ICONS_BACK).named(self.name));
        let goes_on = ui.button(rect.cut_right(ROW + 4.0), Button::icon("next", art::ICONS_NEXT).named(self.name));
        ui.canvas.text(self.label, rect, self.style);
        if goes_on {
            return Some((self.choice + 1) % self.count);
        }
        goes_back.then_some((self.choice + self.count - 1) % self.count)
    }
}
