//! One day's five challenges.

use std::rc::Rc;

use crate::app::{Action, Actions, App, DayMark, Go, HostRequest, Place};
use crate::games::{GAMES, GameDefinition, GameSlot};
use crate::play::challenge_link::ChallengeLink;
use crate::play::daily::Day;
use crate::play::share;
use crate::scene::{Hue, Rect, atlas as art};
use crate::screens::parts::{dates, emblem, text};
use crate::screens::screen::Screen;
use crate::ui::{Argument, BUTTON, Button, Ui};

const GAP: f32 = 6.0;

/// `None` is whichever day it is, so that it changes at midnight.
pub struct TodaySheet(pub Option<Day>);

impl Screen for TodaySheet {
    fn place(&self, _: &App) -> Place {
        Place::Today(self.0)
    }

    fn draw(&mut self, app: &App, ui: &mut Ui, actions: &mut Actions) {
        let day = self.0.unwrap_or(app.today());
        let title = dates::of_day(day, app.today(), ui);
        let columns = if ui.is_low() { 2 } else { 1 };
        let closed = ui.sheet(&title, columns as f32 * 340.0, |column, ui| {
            draw_streak(column.row(32.0), day, app, ui);
            column.gap(10.0);
            let next = GAMES.iter().find(|game| app.result_on(game, day).is_none());
            let mut grid = column.grid(columns, if ui.is_low() { 62.0 } else { 70.0 }, [GAP; 2]);
            for game in GAMES {
                if draw_challenge(grid.next_cell(), game, day, next == Some(game), app, ui) {
                    actions.push(Action::PlayChallenge(game, day));
                }
            }
            let [calendar, share] = grid.next_cell().at_most(f32::MAX, BUTTON + 4.0).columns(GAP);
            if ui.button(calendar, Button::new("calendar").with(art::ICONS_CALENDAR)) {
                actions.go(Go::To(crate::app::Route(vec![Place::Today(None), Place::Calendar(day)])));
            }
            let message = GAMES.iter().find(|game| app.result_on(game, day).is_some());
            if ui.button(share, Button::new("share").with(art::ICONS_SHARE).enabled(message.is_some()))
                && let Some(first_won) = message
            {
                actions.push(Action::AskHost(HostRequest::Share(write_message(first_won, day, app, ui))));
            }
        });
        if closed {
            actions.go(Go::Back);
        }
    }
}

fn draw_streak(row: Rect, day: Day, app: &App, ui: &mut Ui) {
    let theme = ui.theme();
    let is_kept = app.has_kept_streak_on(day);
    let (icon, words) = match app.streak() {
        _ if day != app.today() => (art::ICONS_CALENDAR, ui.translate("past-day")),
        0 => (art::ICONS_FLAME, ui.translate("streak-none")),
        days => (art::ICONS_FLAME, ui.translate_count(if is_kept { "streak" } else { "streak-to-keep" }, days)),
    };
    let style = theme.text_style(15.0);
    let mut pill = row.at_most(style.width_of(&words) + 52.0, row.height());
    ui.canvas.panel(pill, 16.0, if is_kept && day == app.today() { theme.highlight } else { theme.inset });
    ui.canvas.shape(icon, Rect::square(pill.cut_left(34.0).at(0.6, 0.5), 20.0), theme.icon);
    pill.cut_right(12.0);
    ui.canvas.text(&words, pill, style);
}

/// Returns whether it was pressed.
fn draw_challenge(place: Rect, game: &'static GameDefinition, day: Day, is_next: bool, app: &App, ui: &mut Ui) -> bool {
    let theme = ui.theme();
    let challenge = game.challenge_of(day);
    let task = ui.translate_name("task", challenge.task);
    let [game_name, standing] = [ui.translate_name("game", game.name), standing(game, day, app, ui)];
    let par = text::par(challenge, ui);
    let about =
        ui.translate_with("game-and-mode", &[("game", Argument::Text(&game_name)), ("mode", Argument::Text(&par))]);
    let label = format!("{task}, {about}. {standing}");
    let (face, pressed) =
        ui.blank_button(place, Button::new("challenge").named(game.name).labelled(&label).selected(is_next));
    let mut inside = face.inset(6.0);
    emblem::draw_game(game, inside.cut_left(1.1 * inside.height()), ui);
    inside.cut_left(9.0);

    let badge = Rect::square(inside.cut_right(36.0).center(), 30.0);
    match app.mark_on(game, day) {
        DayMark::Open => _ = ui.canvas.shape(art::ICONS_PLAY, badge.inset(5.0), theme.icon),
        DayMark::Won => {
            ui.canvas.disc(badge.center(), 14.0, theme.badge(Hue::Green));
            ui.canvas.shape(art::ICONS_CHECK, badge.inset(6.0), theme.light);
        }
        DayMark::Par => {
            ui.canvas.shape(art::ICONS_STAR, badge.scaled(1.2), theme.icon);
            ui.canvas.shape(art::ICONS_STAR, badge, theme.star);
        }
    }
    let mut lines = inside.at_most(f32::MAX, if standing.is_empty() { 40.0 } else { 54.0 });
    ui.canvas.text(
        &task,
        lines.cut_top(lines.height() - if standing.is_empty() { 17.0 } else { 31.0 }),
        theme.text_style(18.0).left(),
    );
    ui.canvas.text(&about, lines.cut_top(15.5), theme.text_style(13.0).left());
    if !standing.is_empty() {
        ui.canvas.text(&standing, lines, theme.text_style(13.0).left());
    }
    pressed
}

/// Empty until it has been begun.
fn standing(game: &'static GameDefinition, day: Day, app: &App, ui: &mut Ui) -> Rc<str> {
    match app.result_on(game, day) {
        Some(result) if result.is_unaided => text::against_par(game.challenge_of(day), result.rank, ui),
        Some(_) => ui.translate("won-with-help"),
        None if app.save_of_day(GameSlot::today(game), day).is_some_and(|save| save.is_in_progress()) => {
            ui.translate("in-progress")
        }
        None => Rc::default(),
    }
}

/// It tells how each went, and no move. Its link is to the first that was won.
fn write_message(first_won: &'static GameDefinition, day: Day, app: &App, ui: &mut Ui) -> String {
    let date = crate::screens::parts::dates::in_full(day, ui);
    let heading = ui.translate_with("share-heading", &[("title", Argument::Text(&date))]);
    let mark = |game: &'static GameDefinition| {
        format!("{}{}", game.menu_art.emoji, ["⚪", "✅", "⭐"][app.mark_on(game, day) as usize])
    };
    let count = |least| Argument::Count(GAMES.iter().filter(|game| app.mark_on(game, day) >= least).count() as u64);
    let mut facts =
        ui.translate_with("share-day", &[("won", count(DayMark::Won)), ("par", count(DayMark::Par))]).to_string();
    if day == app.today() && app.has_kept_streak_on(day) {
        facts = format!("{facts} · {}", ui.translate_count("streak", app.streak()));
    }
    let result = app.result_on(first_won, day);
    let challenge = ChallengeLink {
        start: GameSlot::today(first_won).deal(day.number()),
        claim: result.map(|result| result.rank),
        is_aided: result.is_some_and(|result| !result.is_unaided),
    };
    let link = share::challenge_link(app.system.info.site.as_deref(), &challenge).unwrap_or_default();
    format!(
        "{heading}\n{facts}\n{}\n{} {link}",
        Vec::from_iter(GAMES.iter().map(mark)).join(" "),
        ui.translate("share-dare")
    )
}
