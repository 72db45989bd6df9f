//! A month of challenges, from which any past day can be played.

use time::{Date, Duration};

use crate::app::{Actions, App, DayMark, Go, Place};
use crate::games::GAMES;
use crate::play::daily::Day;
use crate::rules::daily_challenge::WEEK;
use crate::scene::{Hue, Rect, atlas as art};
use crate::screens::screen::Screen;
use crate::ui::format::number;
use crate::ui::{Argument, BUTTON, Button, Column, Ui};

const GAP: f32 = 1.0;
const WIDTH: f32 = 350.0;
/// The calendar goes back this many years from the present one.
const YEARS_BACK: i32 = 1;
/// The most that a month can touch. They are all given room, so that the sheet keeps its size.
const WEEKS: usize = 6;

/// It shows the month that this day is in.
pub struct CalendarSheet(pub Day);

impl Screen for CalendarSheet {
    fn place(&self, _: &App) -> Place {
        Place::Calendar(self.0)
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let title = ui.translate("calendar");
        let first = self.0.0.replace_day(1).unwrap_or(self.0.0);
        let closed = ui.sheet(&title, WIDTH, |column, ui| {
            self.draw_month_name(column.row(BUTTON), first, app.today(), ui);
            draw_days(column, first, app, ui, actions);
            let note = ui.translate("calendar-note");
            column.paragraph(&note, ui.theme().soft_style(14.0), 10.0, ui);
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}

impl CalendarSheet {
    fn draw_month_name(&mut self, mut row: Rect, first: Date, Day(today): Day, ui: &mut Ui) {
        let earlier = first.previous_day().filter(|day| day.year() >= today.year() - YEARS_BACK);
        let later =
            first.checked_add(Duration::days(first.month().length(first.year()).into())).filter(|day| *day <= today);
        for (place, key, icon, day) in [
            (row.cut_left(56.0), "step-back", art::ICONS_BACK, earlier),
            (row.cut_right(56.0), "step-forward", art::ICONS_NEXT, later),
        ] {
            if ui.button(place, Button::icon(key, icon).enabled(day.is_some())) {
                self.0 = Day(day.unwrap_or(first));
                ui.frame.is_out_of_date = true;
            }
        }
        let year = first.year().to_string();
        let month = Argument::Count(u8::from(first.month()).into());
        let name = ui.translate_with("month-of-year", &[("month", month), ("year", Argument::Text(&year))]);
        ui.canvas.text(&name, row.inset_by(6.0, 0.0), ui.theme().text_style(20.0));
    }
}

fn draw_days(column: &mut Column, first: Date, app: &App, ui: &mut Ui, actions: &mut Actions) {
    let headings = column.row(26.0);
    for weekday in 0..WEEK {
        let name = ui.translate_count("weekday", weekday as u64 + 1);
        ui.canvas.text(&name, headings.cell(weekday, [WEEK, 1], GAP), ui.theme().soft_style(13.0));
    }
    let grid = column.flexible_row(WEEKS as f32 * 46.0, WEEKS as f32 * 54.0);
    let days = std::iter::successors(Some(first), |day| day.next_day()).take_while(|day| day.month() == first.month());
    for (index, day) in (first.weekday().number_days_from_monday().into()..).zip(days.map(Day)) {
        if draw_day(grid.cell(index, [WEEK, WEEKS], GAP), day, app, ui) {
            actions.open(Place::Today((day != app.today()).then_some(day)));
        }
    }
}

/// Its number, a flame if it kept the streak, and a lamp for each challenge that is won.
fn draw_day(place: Rect, day: Day, app: &App, ui: &mut Ui) -> bool {
    let theme = ui.theme();
    let figure = number(day.0.day().into());
    if day > app.today() {
        ui.canvas.text(&figure, place.moved(0.0, -5.0), theme.soft_style(15.0));
        return false;
    }
    let won = GAMES.iter().filter(|game| app.result_on(game, day).is_some()).count();
    let label =
        ui.translate_with("calendar-day", &[("day", Argument::Text(&figure)), ("count", Argument::Count(won as u64))]);
    let button = Button::new("day").nth(day.0.day().into()).labelled(&label).selected(day == app.today());
    let (face, pressed) = ui.blank_button(place, button);
    let mut inside = face.inset_by(5.0, 4.0);
    let lamps = inside.cut_bottom(11.0);
    for (index, game) in GAMES.iter().enumerate().filter(|_| won > 0) {
        let color = match app.mark_on(game, day) {
            DayMark::Open => theme.border.faded(0.6),
            DayMark::Won => theme.badge(Hue::Green),
            DayMark::Par => theme.badge(Hue::Amber),
        };
        ui.canvas.disc(lamps.cell(index, [GAMES.len(), 1], 0.0).center(), 3.0, color);
    }
    if app.has_kept_streak_on(day) {
        ui.canvas.shape(art::ICONS_FLAME, Rect::square(inside.cut_right(13.0).center(), 15.0), theme.icon);
    }
    ui.canvas.text(&figure, inside, theme.text_style(17.0));
    pressed
}
