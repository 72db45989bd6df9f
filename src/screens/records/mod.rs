//! Records: a page for each game, with the bests of all its modes, and one mode's totals, trend and games.

mod card;
mod lists;
mod pickers;
mod thumbnails;
mod totals;
mod trend;

use crate::app::{Action, Actions, AfterLesson, App, Go, Place, RecordsList, RecordsPage};
use crate::games::medals::Ladder;
use crate::games::{GAMES, GameDefinition, GameSlot};
use crate::play::slot::Slot;
use crate::scene::{Rect, atlas as art};
use crate::screens::parts::medal::Track;
use crate::screens::screen::Screen;
use crate::ui::{BUTTON, Button, Column, Ui};
use lists::Lists;

const GAP: f32 = 6.0;
const SECTION_GAP: f32 = 12.0;
const WIDEST: f32 = 940.0;

pub struct RecordsSheet {
    page: RecordsPage,
    lists: Lists,
}

impl Screen for RecordsSheet {
    fn place(&self, _: &App) -> Place {
        Place::Records(Some(self.page))
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate("records");
        let before = self.page;
        if ui.sheet(&title, WIDEST, |column, ui| self.draw_page(column, app, ui, actions)) {
            actions.go(Go::Back);
        }
        // The tabs were drawn before they were found to be pressed.
        ui.frame.is_out_of_date |= self.page != before;
    }
}

impl RecordsSheet {
    pub fn new(page: Option<RecordsPage>, app: &App) -> Self {
        Self { page: page.unwrap_or_else(|| page_of_last_game(GAMES, app)), lists: Lists::default() }
    }

    fn draw_page(&mut self, column: &mut Column, app: &App, ui: &mut Ui, actions: &mut Actions) {
        column.gap(2.0);
        if let Some(game) = pickers::draw_games(column, self.page.slot.game, ui) {
            self.page = page_of_last_game(std::slice::from_ref(game), app);
        }
        column.gap(SECTION_GAP);
        if let Some(slot) = pickers::draw_modes(column, self.page.slot, app, ui) {
            self.page = RecordsPage { slot, list: lists::with_games(self.page.list, slot, app) };
        }
        column.gap(SECTION_GAP);
        let slot = self.page.slot;
        draw_medals(column, slot, app, ui);
        if totals::games(slot, app) == 0 && app.unfinished(slot).is_empty() {
            return draw_unplayed(column.rest_of_screen(170.0), slot, app, ui, actions);
        }
        totals::draw(column, slot, app, ui);
        column.gap(SECTION_GAP);
        self.lists.draw(column, &mut self.page, app, ui, actions);
        column.rest_of_screen(0.0);
    }
}

/// The mode of these games in which one last ended or was displaced, and the list that shows it.
fn page_of_last_game(games: &'static [GameDefinition], app: &App) -> RecordsPage {
    let first = GameSlot { game: &games[0], slot: Slot::Mode(games[0].first_mode()) };
    let mut page = RecordsPage { slot: first, list: RecordsList::Recent };
    let mut latest = None;
    for slot in games.iter().flat_map(|game| game.slots().map(move |slot| GameSlot { game, slot })) {
        let ended = app.history(slot).latest().map(|entry| entry.played);
        let displaced = app.unfinished(slot).first().and_then(|save| Some(save.info.displaced?.at));
        if ended.max(displaced) > latest {
            latest = ended.max(displaced);
            page = RecordsPage {
                slot,
                list: if displaced > ended { RecordsList::Unfinished } else { RecordsList::Recent },
            };
        }
    }
    page
}

fn draw_medals(column: &mut Column, slot: GameSlot, app: &App, ui: &mut Ui) {
    let Some(ladder) = Ladder::of(slot) else { return };
    let mode = slot.mode();
    let mut panel = column.row(if mode.endless { 86.0 } else { 68.0 });
    column.gap(GAP);
    ui.canvas.panel(panel, 16.0, ui.theme().inset);
    if mode.endless {
        let note = ui.translate("medal-endless");
        ui.canvas.text(&note, panel.cut_bottom(18.0).inset_by(8.0, 0.0).moved(0.0, -4.0), ui.theme().soft_style(13.0));
    }
    let track = Track { ladder, mode, held: app.medal(slot), rank: app.best_rank(slot) };
    track.draw(panel.inset_by(10.0, 6.0).at_most(520.0, f32::MAX), 1.0, ui);
}

fn draw_unplayed(room: Rect, slot: GameSlot, app: &App, ui: &mut Ui, actions: &mut Actions) {
    let mut block = if ui.is_wide() { room.at_most(620.0, 200.0) } else { room.at_most(300.0, 310.0) };
    let picture = if ui.is_wide() { block.cut_left(300.0) } else { block.cut_top(block.height() - 120.0) };
    (slot.game.menu_art.card)(picture.fit(1.6), ui);
    let mut block = block.at_most(280.0, 120.0);
    let button = block.cut_bottom(BUTTON).at_most(180.0, BUTTON);
    let words = ui.translate("no-games");
    ui.canvas.paragraph(&words, block, ui.theme().soft_style(16.0));
    let pressed = ui.button(button, Button::new("play").with(art::ICONS_PLAY).primary(true));
    if pressed && app.has_seen(slot.game.name) {
        actions.push(Action::Choose(slot));
    } else if pressed {
        actions.go(Go::Instead(Place::Lesson { game: slot.game, turns_done: 0, then: AfterLesson::Modes }));
    }
}
