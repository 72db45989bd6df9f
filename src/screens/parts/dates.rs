//! When a game was played, as a person would say it.

use std::rc::Rc;

use time::OffsetDateTime;

use crate::app::App;
use crate::play::daily::Day;
use crate::play::history::Entry;
use crate::ui::{Argument, Ui};

pub fn of(entry: &Entry, app: &App, ui: &mut Ui) -> Rc<str> {
    day_of(entry, app).map_or_else(|| "–".into(), |day| of_day(day, app.today(), ui))
}

pub fn of_day(Day(date): Day, Day(today): Day, ui: &mut Ui) -> Rc<str> {
    if date == today {
        return ui.translate("day-today");
    }
    if date.next_day() == Some(today) {
        return ui.translate("day-yesterday");
    }
    written(Day(date), Day(today), ui)
}

/// With its year, unless that is this one.
pub fn written(day: Day, Day(today): Day, ui: &mut Ui) -> Rc<str> {
    translate(if day.0.year() == today.year() { "day-of-month" } else { "date-in-full" }, day, ui)
}

pub fn in_full(day: Day, ui: &mut Ui) -> Rc<str> {
    translate("date-in-full", day, ui)
}

fn translate(key: &str, Day(date): Day, ui: &mut Ui) -> Rc<str> {
    let parts =
        [("year", date.year().max(0) as u64), ("month", u8::from(date.month()).into()), ("day", date.day().into())];
    ui.translate_with(key, &parts.map(|(name, number)| (name, Argument::Count(number))))
}

/// A daily deal goes by its own day, whenever it was finished.
fn day_of(entry: &Entry, app: &App) -> Option<Day> {
    if let Some(day) = entry.origin.daily() {
        return Some(day);
    }
    let played = OffsetDateTime::from_unix_timestamp(entry.played).ok()?;
    Some(Day(played.checked_to_offset(app.system.date.offset())?.date()))
}
