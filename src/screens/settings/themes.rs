//! The choice of theme.

use crate::app::{Actions, App, Go, Place};
use crate::scene::{Rect, THEMES, Theme};
use crate::screens::screen::Screen;
use crate::ui::{Button, Ui};
use crate::views::common::landscape::Light;

pub struct ThemesSheet;

impl Screen for ThemesSheet {
    fn place(&self, _: &App) -> Place {
        Place::Themes
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate("theme");
        let chosen = app.settings().theme.as_deref().and_then(Theme::named).map(|theme| theme.name);
        let closed = ui.sheet(&title, 316.0, |column, ui| {
            let mut grid = column.grid(2, 104.0, [7.0; 2]);
            for theme in [None].into_iter().chain(THEMES.map(Some)) {
                let name = theme.map(|theme| theme.name);
                let label = ui.translate_name("theme", name.unwrap_or("system"));
                let button = Button::new("theme").named(name.unwrap_or("system")).labelled(&label);
                let (face, pressed) = ui.blank_button(grid.next_cell(), button.selected(name == chosen));
                let mut picture = face.inset(6.0);
                ui.canvas.text(&label, picture.cut_bottom(26.0).moved(0.0, 2.0), ui.theme().text_style(16.0));
                match theme {
                    Some(theme) => draw_sample(picture, theme, ui),
                    None => picture
                        .columns::<2>(3.0)
                        .into_iter()
                        .zip(THEMES)
                        .for_each(|(half, theme)| draw_sample(half, theme, ui)),
                }
                if pressed {
                    actions.change_settings(move |settings| settings.theme = name.map(Into::into));
                }
            }
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}

/// A little sheet with a line of words and a button, under the theme's sky.
fn draw_sample(place: Rect, theme: &Theme, ui: &mut Ui) {
    ui.canvas.panel(place, 10.0, if theme.is_plain() { theme.surface.into() } else { Light::of_home(theme).sky() });
    let sheet = place.inset_by(0.2 * place.width(), 9.0);
    ui.canvas.panel(sheet.inset(-1.5), 8.5, theme.border);
    ui.canvas.panel(sheet, 7.0, theme.surface);
    ui.canvas.line(sheet.at(0.25, 0.3), sheet.at(0.75, 0.3), 5.0, theme.text);
    ui.canvas.line(sheet.at(0.3, 0.68), sheet.at(0.7, 0.68), 12.0, theme.primary_button.face);
}
