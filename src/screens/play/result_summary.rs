//! The top of the result sheet: the result, one remark on it, and three figures.

use std::rc::Rc;

use crate::app::{App, CurrentGame};
use crate::scene::Rect;
use crate::scene::atlas::{self as art, Shape};
use crate::scene::tween::Ease;
use crate::screens::parts::{stars, text};
use crate::ui::format::number;
use crate::ui::{Column, Ui};
use crate::views::Ending;

pub fn is_new_best(current: &CurrentGame, app: &App) -> bool {
    let is_this_game = app.best(current.slot()).is_some_and(|best| best.id == current.info.id && best.rank != Some(0));
    is_this_game && !current.session().header().assisted
}

fn has_beaten_rival(current: &CurrentGame) -> bool {
    current.info.rival.is_some() && current.session().rank() > current.info.rival
}

/// Whether there is something to celebrate.
pub fn is_triumph(current: &CurrentGame, app: &App) -> bool {
    is_new_best(current, app) || has_beaten_rival(current) || current.board.ending() == Ending::Won
}

/// Returns the place of the result itself.
pub fn draw(column: &mut Column, current: &CurrentGame, app: &App, ui: &mut Ui) -> Rect {
    let theme = ui.theme();
    let headline = column.row(72.0);
    draw_result(headline, current, ui);

    let (icon, words) = remark(current, app, ui);
    let style = theme.text_style(16.0);
    let mut pill = column.row(30.0).at_most(style.width_of(&words) + 52.0, 30.0);
    ui.canvas.panel(pill, 15.0, if is_triumph(current, app) { theme.highlight } else { theme.inset });
    ui.canvas.shape(icon, Rect::square(pill.cut_left(36.0).at(0.6, 0.5), 21.0), theme.icon);
    pill.cut_right(12.0);
    ui.canvas.text(&words, pill, style);
    column.gap(12.0);

    for (place, (key, value)) in column.row(58.0).columns::<3>(8.0).into_iter().zip(current.board.stats()) {
        let caption = ui.translate(key);
        ui.canvas.panel(place, 14.0, theme.inset);
        ui.figure(place, &caption, &value, 22.0);
    }
    headline
}

/// A level's stars, or the score or time.
fn draw_result(place: Rect, current: &CurrentGame, ui: &mut Ui) {
    let session = current.session();
    let growth = Ease::OVERSHOOT.at(ui.progress(ui.layer_age() - 0.1, 0.3));
    let saved = ui.canvas.zoomed(place.center(), if ui.preferences.reduced_motion { 1.0 } else { growth }, 1.0);
    if let Some(attempt) = &current.info.attempt {
        let progress = ui.progress(ui.layer_age(), 1.0);
        let lit = |star| f32::from(star < attempt.stars) * Ease::OVERSHOOT.at(4.0 * progress - 1.0 - f32::from(star));
        stars::draw(place.at(0.5, 0.38), 58.0, lit, ui);
    } else {
        let result = session.rank().map_or_else(|| number(session.score()), |rank| text::result(session.mode(), rank));
        ui.canvas.text(&result, place.moved(0.0, -6.0).inset_by(8.0, 0.0), ui.theme().banner_style(58.0));
    }
    ui.canvas.restore(saved);
}

/// The one thing most worth saying about the result.
fn remark(current: &CurrentGame, app: &App, ui: &mut Ui) -> (Shape, Rc<str>) {
    let session = current.session();
    let streak = app.streak(current.game);
    if let Some(level) = current.level() {
        (art::ICONS_FLAG, text::level_title(level, ui))
    } else if let Some(rival) = current.info.rival {
        let key = if has_beaten_rival(current) { "beaten" } else { "to-beat" };
        (art::ICONS_FLAG, text::with_result(key, session.mode(), rival, ui))
    } else if session.header().assisted {
        (art::ICONS_UNDO, ui.translate("assisted-result"))
    } else if current.info.daily.is_some() && streak > 0 {
        (art::ICONS_FLAME, ui.translate_count("streak", streak))
    } else if is_new_best(current, app) {
        (art::ICONS_CROWN, ui.translate("new-best"))
    } else if let Some(best) = app.best_rank(current.slot()) {
        (art::ICONS_TROPHY, text::with_result("best", session.mode(), best, ui))
    } else {
        (art::ICONS_FLAG, ui.translate_name("mode", current.slot().slot.name()))
    }
}
