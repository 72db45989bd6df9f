//! A game's rules and controls, with pictures.

use crate::app::{Actions, AfterLesson, App, Go, Place};
use crate::games::GameDefinition;
use crate::scene::{Rect, atlas as art};
use crate::screens::screen::Screen;
use crate::ui::format::short;
use crate::ui::{BUTTON, Button, Column, Ui};

const GAP: f32 = 8.0;
const RULES: usize = 3;

pub struct RulesSheet(pub &'static GameDefinition);

impl Screen for RulesSheet {
    fn place(&self, _: &App) -> Place {
        Place::Rules(self.0)
    }

    fn draw(&mut self, _: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate_name("game", self.0.name);
        let closed = if ui.is_wide() {
            ui.sheet(&title, 700.0, |column, ui| self.draw_side_by_side(column, ui, actions))
        } else {
            ui.sheet(&title, 340.0, |column, ui| self.draw_in_one_column(column, ui, actions))
        };
        if closed {
            actions.go(Go::Back);
        }
    }
}

impl RulesSheet {
    fn draw_in_one_column(&self, column: &mut Column, ui: &mut Ui, actions: &mut Actions) {
        for index in 0..RULES {
            self.draw_rule(index, column.flexible_row(70.0, 90.0), ui);
            column.gap(GAP);
        }
        column.gap(6.0);
        for played_by in [PlayedBy::Hand, PlayedBy::Keys] {
            self.draw_controls(played_by, column.row(64.0), false, ui);
            column.gap(GAP);
        }
        self.draw_lesson_button(column.row(BUTTON), ui, actions);
    }

    fn draw_side_by_side(&self, column: &mut Column, ui: &mut Ui, actions: &mut Actions) {
        let mut rules = column.row(if ui.is_low() { 250.0 } else { 300.0 });
        let mut controls = rules.cut_right(236.0);
        rules.cut_right(16.0);
        for (index, row) in rules.rows::<RULES>(GAP).into_iter().enumerate() {
            self.draw_rule(index, row, ui);
        }
        let lesson = controls.cut_bottom(BUTTON);
        controls.cut_bottom(GAP);
        for (played_by, row) in [PlayedBy::Hand, PlayedBy::Keys].into_iter().zip(controls.rows::<2>(GAP)) {
            self.draw_controls(played_by, row, !ui.is_low(), ui);
        }
        self.draw_lesson_button(lesson, ui, actions);
    }

    fn draw_rule(&self, index: usize, mut row: Rect, ui: &mut Ui) {
        (self.0.menu_art.rule)(index, row.cut_left(1.4 * row.height().min(90.0)), ui);
        row.cut_left(12.0);
        let words = ui.translate(&short(format_args!("rule-{}-{}", self.0.name, index + 1)));
        ui.canvas.paragraph(&words, row, ui.theme().text_style(16.0).left());
    }

    fn draw_controls(&self, played_by: PlayedBy, row: Rect, icon_on_top: bool, ui: &mut Ui) {
        let theme = ui.theme();
        let (icon, prefix, device) = match played_by {
            PlayedBy::Hand => (art::ICONS_HAND, "by-hand", "touch"),
            PlayedBy::Keys => (art::ICONS_KEYS, "by-keys", if ui.controls.on_gamepad { "pad" } else { "keys" }),
        };
        let words = ui.translate_controls(&short(format_args!("{prefix}-{}", self.0.name)), device, self.0.controls);
        ui.canvas.panel(row, 14.0, theme.inset);
        let mut inside = row.inset_by(10.0, 5.0);
        let center = if icon_on_top { inside.cut_top(40.0).at(0.5, 0.6) } else { inside.cut_left(40.0).at(0.4, 0.5) };
        ui.canvas.shape(icon, Rect::square(center, 30.0), theme.icon);
        let style = theme.text_style(15.0);
        ui.canvas.paragraph(&words, inside, if icon_on_top { style } else { style.left() });
    }

    fn draw_lesson_button(&self, place: Rect, ui: &mut Ui, actions: &mut Actions) {
        if ui.button(place, Button::new("lesson").with(art::ICONS_PLAY)) {
            actions.open(Place::Lesson { game: self.0, turns_done: 0, then: AfterLesson::Back });
        }
    }
}

#[derive(Clone, Copy)]
enum PlayedBy {
    Hand,
    Keys,
}
