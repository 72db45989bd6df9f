//! A game's rules and controls, with pictures.

use glam::vec2;

use super::app::App;
use super::lesson::Lesson;
use super::{Go, Screen};
use crate::games::GameDefinition;
use crate::scene::{Rect, atlas as art};
use crate::ui::format::short;
use crate::ui::theme::{self, SAND};
use crate::ui::{BUTTON, Button, Ui};

const GAP: f32 = 8.0;
const CONTROLS: f32 = 2.0 * (64.0 + GAP) + BUTTON;

pub struct RulesPage(pub &'static GameDefinition);

impl Screen for RulesPage {
    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        let (game, wide) = (self.0, ui.is_wide());
        let title = ui.translate_name("game", game.name);
        let height = if ui.is_low() { 250.0 } else { 300.0 };
        let (mut rules, closed) =
            ui.sheet(if wide { vec2(700.0, height) } else { vec2(340.0, height + CONTROLS) }, &title);
        let mut controls = match wide {
            true => rules.cut_right(252.0).cut_right(236.0),
            false => rules.cut_bottom(CONTROLS + 14.0).cut_bottom(CONTROLS),
        };
        for (index, mut row) in rules.rows::<3>(GAP).into_iter().enumerate() {
            let width = 1.4 * row.height().min(90.0);
            (game.menu_art.rule)(index, row.cut_left(width + 12.0).cut_left(width), ui);
            let words = ui.translate(&short(format_args!("rule-{}-{}", game.name, index + 1)));
            ui.canvas.paragraph(&words, row, theme::ink(16.0).left());
        }
        let upright = wide && !ui.is_low();
        let lesson = controls.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON);
        for (row, (icon, prefix)) in
            controls.rows::<2>(GAP).into_iter().zip([(art::ICONS_HAND, "by-hand"), (art::ICONS_KEYS, "by-keys")])
        {
            let (words, mut inside) = (ui.translate_name(prefix, game.name), row.inset_by(10.0, 5.0));
            ui.canvas.panel(row, 14.0, SAND);
            let corner = if upright { inside.cut_top(40.0).at(0.5, 0.6) } else { inside.cut_left(40.0).at(0.4, 0.5) };
            ui.canvas.shape(icon, Rect::square(corner, 30.0), theme::RUST);
            ui.canvas.paragraph(&words, inside, if upright { theme::ink(15.0) } else { theme::ink(15.0).left() });
        }
        if ui.button(lesson, Button::new("lesson").with(art::ICONS_PLAY)) {
            Lesson::open(game, None, app);
        }
        if closed {
            app.go = Some(Go::Back);
        }
    }
}
