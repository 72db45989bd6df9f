//! A mode's latest results as bars, oldest first. Assisted ones are hollow.

use crate::play::history::{Entry, RECENT, Standing};
use crate::scene::Rect;
use crate::ui::Ui;

pub fn draw(rect: Rect, standing: &Standing, history: &[Entry], ui: &mut Ui) {
    let theme = ui.theme();
    let caption = ui.translate("recent-results");
    let mut inside = rect.inset_by(10.0, 7.0);
    ui.canvas.panel(rect, 14.0, theme.inset);
    ui.canvas.text(&caption, inside.cut_top(21.0).cut_top(17.0), theme.soft_style(13.0));
    let highest = standing.recent.iter().map(|&index| size_of(&history[index])).fold(1.0, f32::max);
    let mut entries = standing.recent.iter().rev().map(|&index| &history[index]);
    for column in 0..RECENT {
        let mut place = inside.cell(column, [RECENT, 1], 5.0);
        let Some(entry) = entries.next() else {
            ui.canvas.panel(place.cut_bottom(4.0), 2.0, theme.border);
            continue;
        };
        let bar = place.cut_bottom((place.height() * size_of(entry) / highest).max(5.0));
        if entry.origin.is_helped() {
            ui.canvas.outline(bar, 5.0, 2.5, theme.chart_bar);
        } else {
            ui.canvas.panel(bar, 5.0, theme.chart_bar);
        }
    }
}

fn size_of(entry: &Entry) -> f32 {
    match entry.origin.level() {
        Some(_) => entry.stars().into(),
        None => entry.rank.map_or(0.0, |rank| rank.unsigned_abs() as f32),
    }
}
