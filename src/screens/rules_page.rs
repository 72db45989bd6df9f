//! A game's rules and controls, with pictures.

use glam::vec2;

use super::app::App;
use super::lesson::Lesson;
use super::{Go, Screen};
use crate::games::Game;
use crate::scene::{Rect, atlas as art};
use crate::ui::format::short;
use crate::ui::theme::{self, SAND};
use crate::ui::{BUTTON, Button, Ui};

const GAP: f32 = 8.0;
const COLUMN: f32 = 3.0 * 78.0 + 2.0 * GAP;

pub struct RulesPage(pub &'static Game);

impl Screen for RulesPage {
    fn draw(&mut self, app: &mut App, ui: &mut Ui) {
        let (game, low) = (self.0, ui.is_low());
        let title = ui.say_of("game", game.name);
        let (room, closed) = ui.sheet(if low { vec2(660.0, COLUMN) } else { vec2(340.0, 2.0 * COLUMN + 12.0) }, &title);
        let [rules, mut controls] = if low { room.columns(14.0) } else { room.rows(12.0) };
        for (index, mut row) in rules.rows::<3>(GAP).into_iter().enumerate() {
            (game.illustrate)(index, row.cut_left(110.0).cut_left(100.0), ui);
            let words = ui.say(&short(format_args!("rule-{}-{}", game.name, index + 1)));
            ui.canvas.paragraph(&words, row, theme::ink(15.0).left());
        }
        let lesson = controls.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON);
        for (row, (icon, prefix)) in
            controls.rows::<2>(GAP).into_iter().zip([(art::ICONS_HAND, "by-hand"), (art::ICONS_KEYS, "by-keys")])
        {
            let (words, mut inside) = (ui.say_of(prefix, game.name), row.inset_by(10.0, 5.0));
            ui.canvas.panel(row, 14.0, SAND);
            ui.canvas.shape(icon, Rect::square(inside.cut_left(40.0).at(0.4, 0.5), 30.0), theme::RUST);
            ui.canvas.paragraph(&words, inside, theme::ink(15.0).left());
        }
        if ui.button(lesson, Button::new("lesson").with(art::ICONS_PLAY)) {
            Lesson::open(game, None, app);
        }
        if closed {
            app.go = Some(Go::Back);
        }
    }
}
