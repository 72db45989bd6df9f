//! Choosing a ghost to race: the player's own best, or the bot that sets a medal.

use crate::app::{Action, Actions, App, Go, Place, Preparation};
use crate::games::medals::{Ladder, Medal};
use crate::games::{GameDefinition, GameSlot};
use crate::play::ghost::Racer;
use crate::play::slot::Slot;
use crate::scene::{Rect, atlas as art};
use crate::screens::parts::{medal, text};
use crate::screens::screen::Screen;
use crate::ui::{Argument, Button, Column, Ui};

const GAP: f32 = 6.0;

pub struct RaceSheet(GameSlot);

/// Those that have medals, and an end.
pub fn modes_of(game: &'static GameDefinition) -> impl Iterator<Item = GameSlot> {
    let slots = game.modes().filter(|mode| !mode.endless).map(move |mode| GameSlot { game, slot: Slot::Mode(mode) });
    slots.filter(|slot| Ladder::of(*slot).is_some())
}

impl Screen for RaceSheet {
    fn place(&self, _: &App) -> Place {
        Place::Race(self.0)
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate("race-title");
        let columns = if ui.is_low() { 2 } else { 1 };
        let closed = ui.sheet(&title, columns as f32 * 320.0, |column, ui| {
            self.draw_modes(column, ui);
            let slot = self.0;
            let mut grid = column.grid(columns, 58.0, [GAP; 2]);
            if draw_best(grid.next_cell(), slot, app, ui)
                && let Some(record) = app.best_replay(slot, None)
            {
                actions.push(Action::Race(Racer::Own, record));
            }
            for medal in Medal::ALL {
                if draw_bot(grid.next_cell(), slot, medal, Medal::after(app.medal(slot)) == Some(medal), ui) {
                    actions.open(Place::Preparing(Preparation::Race(slot, medal as u8)));
                }
            }
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}

impl RaceSheet {
    /// `None` for a mode that cannot be raced.
    pub fn new(slot: GameSlot) -> Option<Self> {
        modes_of(slot.game).find(|raced| *raced == slot).map(Self)
    }

    fn draw_modes(&mut self, column: &mut Column, ui: &mut Ui) {
        let count = modes_of(self.0.game).count();
        let mut grid = column.grid(if ui.is_low() { count } else { count.min(3) }, 44.0, [GAP; 2]);
        for slot in modes_of(self.0.game) {
            let name = ui.translate_name("mode", slot.slot.name());
            let button = Button::new("mode").named(slot.slot.name()).labelled(&name).selected(slot == self.0);
            if ui.button(grid.next_cell(), button) {
                self.0 = slot;
                ui.frame.is_out_of_date = true;
            }
        }
        column.gap(14.0);
    }
}

fn draw_best(place: Rect, slot: GameSlot, app: &App, ui: &mut Ui) -> bool {
    let history = app.history(slot);
    let mut bests = history.standing().best.iter().map(|index| &history.entries()[*index]);
    let best = bests.find(|entry| entry.replay.is_some()).and_then(|entry| entry.rank);
    let about = match best {
        Some(rank) => text::with_result("race-best-about", slot.mode(), rank, ui),
        None => ui.translate("race-no-best"),
    };
    let name = ui.translate("race-best");
    let (icon, pressed) = draw_racer(place, Button::new("race-best").enabled(best.is_some()), [&name, &about], ui);
    ui.canvas.shape(art::ICONS_GHOST, icon.inset(5.0), ui.theme().icon);
    pressed
}

fn draw_bot(place: Rect, slot: GameSlot, medal: Medal, is_next: bool, ui: &mut Ui) -> bool {
    let Some(ladder) = Ladder::of(slot) else { return false };
    let name = medal::bot_name(medal, ui);
    let about =
        ui.translate_with("race-bot-about", &[("result", Argument::Text(&medal::needs(medal, ladder, slot.mode())))]);
    let (icon, pressed) =
        draw_racer(place, Button::new("race-bot").named(medal.name()).selected(is_next), [&name, &about], ui);
    medal::draw(medal, icon, true, ui);
    pressed
}

/// Returns the place for its icon, and whether it was pressed.
fn draw_racer(place: Rect, button: Button, [name, about]: [&str; 2], ui: &mut Ui) -> (Rect, bool) {
    let theme = ui.theme();
    let (face, pressed) = ui.blank_button(place, button.labelled(name));
    let mut inside = face.inset_by(8.0, 0.0).at_most(f32::MAX, 42.0);
    let icon = inside.cut_left(50.0).cut_left(42.0);
    ui.canvas.text(name, inside.cut_top(24.0), theme.text_style(19.0).left());
    ui.canvas.text(about, inside, theme.text_style(13.0).left());
    (icon, pressed)
}
