//! The medals on the result sheet: a new one's arrival, and how far off the next is.

use std::f32::consts::TAU;
use std::rc::Rc;

use glam::Vec2;

use crate::app::{App, CurrentGame};
use crate::games::medals::{Ladder, Medal};
use crate::scene::tween::Ease;
use crate::scene::{Rect, atlas as art};
use crate::screens::parts::medal::{self, Track};
use crate::ui::format::{hundredths, number};
use crate::ui::{Argument, Column, Ui};

/// Seconds from the sheet's opening until a new medal begins to come down, and until it lands.
const DROPS_AT: f64 = 0.2;
const DROP_SECONDS: f32 = 0.35;
const RAYS: u8 = 12;

pub fn title(medal: Medal, ui: &mut Ui) -> Rc<str> {
    let name = medal::name(medal, ui);
    ui.translate_with("medal-new", &[("medal", Argument::Text(&name))])
}

/// It is stamped on the sheet, and rays open behind it.
pub fn draw_new(column: &mut Column, medal: Medal, ui: &mut Ui) {
    let theme = ui.theme();
    let row = column.flexible_row(44.0, 116.0);
    let side = 0.88 * row.height();
    let center = row.at(0.5, 0.44);
    let motion = ui.motion();
    let drop = ui.progress(ui.layer_age() - DROPS_AT, DROP_SECONDS);
    let landed_for = ui.layer_age() - DROPS_AT - f64::from(DROP_SECONDS);
    let opening = Ease::OUT.at(ui.progress(landed_for, 0.7));
    let spread = 1.0 - motion * (1.0 - opening);
    ui.canvas.blur(Rect::square(center, 0.9 * side), side, 0.2 * side, theme.highlight.faded(0.8 * opening));
    for ray in 0..RAYS {
        let angle = TAU * (f32::from(ray) + spread) / f32::from(RAYS);
        // They reach further sideways, where there is room.
        let way = Vec2::from_angle(angle) * Vec2::new(1.0, 0.72) * side * spread;
        let length = if ray % 2 == 0 { 0.74 } else { 0.86 };
        let color = if ray % 2 == 0 { theme.accent } else { theme.highlight };
        ui.canvas.line(center + 0.62 * way, center + length * way, 0.05 * side, color.faded(opening));
    }
    for (across, down, size) in [(-1.1, -0.2, 0.2), (1.08, 0.22, 0.17), (0.98, -0.32, 0.11), (-0.96, 0.34, 0.11)] {
        let place = Rect::square(center + Vec2::new(across, down) * side * spread, size * side);
        ui.canvas.shape(art::ICONS_SPARKLE, place, theme.selected_button.base.faded(opening));
    }
    let bounce = 0.12 * (1.0 - Ease::OVERSHOOT.at(ui.progress(landed_for, 0.3)));
    let zoom = 1.0 + motion * (1.4 * (1.0 - drop * drop) - bounce);
    let saved = ui.canvas.zoomed(center, zoom, drop);
    medal::draw(medal, Rect::square(row.center(), side), true, ui);
    ui.canvas.restore(saved);
}

/// The mode's medals, with this result among them.
pub fn draw_track(column: &mut Column, current: &CurrentGame, app: &App, ui: &mut Ui) {
    let Some(ladder) = current.ladder() else { return };
    let session = current.session();
    let rank = session.rank().filter(|_| !current.origin().is_helped());
    let held = app.medal(current.slot());
    column.gap(8.0);
    let shown = Ease::OUT.at(ui.progress(ui.layer_age() - 0.15, 0.7));
    let shown = if ui.preferences.reduced_motion { 1.0 } else { shown };
    Track { ladder, mode: session.mode(), held, rank }.draw(column.flexible_row(43.0, 55.0), shown, ui);
    let words = about_next(current, ladder, held, ui);
    ui.canvas.text(&words, column.row(22.0).moved(0.0, 3.0), ui.theme().text_style(15.0));
}

fn about_next(current: &CurrentGame, ladder: Ladder, held: Option<Medal>, ui: &mut Ui) -> Rc<str> {
    let Some(next) = Medal::after(held) else { return ui.translate("medal-all-won") };
    if current.origin().is_helped() {
        return ui.translate("medal-needs-no-help");
    }
    let mode = current.session().mode();
    let Some(rank) = current.session().rank() else {
        return medal::with_figure("medal-needs-finish", next, &medal::needs(next, ladder, mode), ui);
    };
    let gap = ladder.needs(next).abs_diff(rank);
    if mode.race {
        // Rounded up, so that a miss is never by nothing.
        let seconds = hundredths(gap.div_ceil(10));
        medal::with_figure("medal-seconds-off", next, &seconds, ui)
    } else {
        medal::with_figure("medal-points-off", next, &number(gap), ui)
    }
}
