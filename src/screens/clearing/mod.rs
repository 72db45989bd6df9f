//! What the player has earned: how the clearing grows, the achievements, and the styles to choose from.

mod achievements;
mod growth;
mod styles;

use std::rc::Rc;

use crate::app::{Actions, App, ClearingPage, Go, Need, Place};
use crate::scene::atlas::{self as art, Shape};
use crate::screens::screen::Screen;
use crate::ui::{Button, Column, Ui};

const GAP: f32 = 6.0;

pub struct ClearingSheet(pub ClearingPage);

impl Screen for ClearingSheet {
    fn place(&self, _: &App) -> Place {
        Place::Clearing(self.0)
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate("your-clearing");
        let before = self.0;
        let closed = ui.sheet(&title, if ui.is_wide() { 720.0 } else { 400.0 }, |column, ui| {
            self.draw_tabs(column, ui);
            column.gap(12.0);
            match &mut self.0 {
                ClearingPage::Growth => growth::draw(column, app, ui),
                ClearingPage::Achievements(game) => achievements::draw(column, game, app, ui),
                ClearingPage::Styles => styles::draw(column, app, ui, actions),
            }
            column.rest_of_screen(0.0);
        });
        if closed {
            actions.go(Go::Back);
        }
        // The tabs were drawn before they were found to be pressed.
        ui.frame.is_out_of_date |= self.0 != before;
    }
}

impl ClearingSheet {
    fn draw_tabs(&mut self, column: &mut Column, ui: &mut Ui) {
        let tabs = [
            ("tab-growth", ClearingPage::Growth),
            ("achievements", ClearingPage::Achievements(None)),
            ("tab-styles", ClearingPage::Styles),
        ];
        let mut row = column.row(46.0);
        let narrow = 0.29 * row.width();
        let [first, last] = [row.cut_left(narrow), row.cut_right(narrow)];
        for ((key, page), place) in tabs.into_iter().zip([first, row.inset_by(GAP, 0.0), last]) {
            let is_open = std::mem::discriminant(&page) == std::mem::discriminant(&self.0);
            if ui.button(place, Button::new(key).selected(is_open)) && !is_open {
                self.0 = page;
            }
        }
    }
}

/// The icon of what is needed, and the message that counts it.
fn kind_of(need: Need) -> (Shape, &'static str) {
    match need {
        Need::Nothing | Need::Stars(_) => (art::ICONS_STAR, "star-total"),
        Need::Medals(_) => (art::ICONS_MEDAL, "medal-total"),
        Need::Achievements(_) => (art::ICONS_TROPHY, "achievement-total"),
    }
}

/// Such as "20 stars".
fn needed(need: Need, app: &App, ui: &mut Ui) -> Rc<str> {
    ui.translate_count(kind_of(need).1, app.earned.towards(need)[1].into())
}
