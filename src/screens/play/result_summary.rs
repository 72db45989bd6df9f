//! The top of the result sheet: the result, one remark on it, and three figures.

use std::rc::Rc;

use super::result_medals;
use crate::app::{App, CurrentGame};
use crate::games::{self, levels::Target};
use crate::play::history::Entry;
use crate::play::origin::{ChallengeResult, Help};
use crate::rules::{Source, Status};
use crate::scene::Rect;
use crate::scene::atlas::{self as art, Shape};
use crate::scene::tween::Ease;
use crate::screens::parts::{stars, text};
use crate::ui::format::{number, short};
use crate::ui::{Argument, Column, Ui};
use crate::views::{Ending, Mood};

fn is_new_best(current: &CurrentGame, app: &App) -> bool {
    let is_this_result = |best: &Entry| best.id == current.info.id && best.rank == current.session().rank();
    let is_best = app.best(current.slot()).is_some_and(|best| is_this_result(best) && best.rank != Some(0));
    // One day's challenge is no measure of another's.
    is_best && current.challenge().is_none() && !current.origin().is_helped()
}

fn challenge_result(current: &CurrentGame) -> Option<ChallengeResult> {
    current.origin().challenge_result(current.session().rank())
}

/// The message that heads the sheet. A challenge is about the rival, whatever else has happened.
pub fn title(current: &CurrentGame) -> &'static str {
    match challenge_result(current) {
        Some(ChallengeResult::Won) => "challenge-won",
        Some(ChallengeResult::AheadWithHelp) => "challenge-ahead",
        Some(ChallengeResult::Tied) => "challenge-tied",
        Some(ChallengeResult::Lost) => "challenge-lost",
        None if current.is_only_looked_at() && current.board.ending() == Ending::Won => "game-was-won",
        None => current.board.ending().message(),
    }
}

/// Whether there is something to celebrate.
pub fn is_triumph(current: &CurrentGame, app: &App) -> bool {
    match challenge_result(current) {
        _ if current.is_only_looked_at() => false,
        Some(result) => result == ChallengeResult::Won,
        None => is_new_best(current, app) || current.board.ending() == Ending::Won,
    }
}

/// Returns the place of the result itself.
pub fn draw(column: &mut Column, current: &CurrentGame, next_star: Option<Target>, app: &App, ui: &mut Ui) -> Rect {
    let theme = ui.theme();
    if let Some(medal) = app.new_medal(current) {
        result_medals::draw_new(column, medal, ui);
    }
    let headline = column.flexible_row(58.0, 72.0);
    draw_result(headline, current, ui);

    let (icon, words) = remark(current, app, ui);
    let style = theme.text_style(16.0);
    let mut pill = column.row(30.0).at_most(style.width_of(&words) + 52.0, 30.0);
    ui.canvas.panel(pill, 15.0, if is_triumph(current, app) { theme.selected_button.face.bottom } else { theme.inset });
    ui.canvas.shape(icon, Rect::square(pill.cut_left(36.0).at(0.6, 0.5), 21.0), theme.icon);
    pill.cut_right(12.0);
    ui.canvas.text(&words, pill, style);
    if let Some(words) = about_stars(current, next_star, ui).or_else(|| about_streak(current, app, ui)) {
        ui.canvas.text(&words, column.row(24.0).moved(0.0, 4.0), theme.soft_style(15.0));
    }
    result_medals::draw_track(column, current, app, ui);
    column.flexible_row(6.0, 12.0);

    for (place, (key, value)) in
        column.flexible_row(44.0, 58.0).columns::<3>(8.0).into_iter().zip(current.board.stats())
    {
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
    if let Some(attempt) = current.origin().attempt() {
        let progress = ui.progress(ui.layer_age(), 1.0);
        let lit = |star| f32::from(star < attempt.stars) * Ease::OVERSHOOT.at(4.0 * progress - 1.0 - f32::from(star));
        stars::draw(place.at(0.5, 0.38), 58.0, lit, ui);
    } else if let Some((opponents, rung)) = games::opponents_of(session.mode()).zip(current.rung()) {
        let mood = if session.status() == Status::Won { Mood::Lost } else { Mood::Won };
        let mut row = place.at_most(230.0, place.height()).moved(0.0, -6.0);
        (opponents.draw_face)(rung, mood, row.cut_left(row.height()), ui);
        let rounds = current.board.headline().figure.unwrap_or_default().1;
        ui.canvas.text(&rounds, row, ui.theme().banner_style(54.0));
    } else if session.mode().source == Source::Rated
        || (current.challenge().is_some() && session.rank().is_none_or(|rank| rank < 0))
    {
        let moves = ui.translate_count("turn-count", session.moves_made() as u64);
        ui.canvas.text(&moves, place.moved(0.0, -6.0).inset_by(8.0, 0.0), ui.theme().banner_style(48.0));
    } else {
        let result = session.rank().map_or_else(|| number(session.score()), |rank| text::figure(session.mode(), rank));
        ui.canvas.text(&result, place.moved(0.0, -6.0).inset_by(8.0, 0.0), ui.theme().banner_style(58.0));
    }
    ui.canvas.restore(saved);
}

/// What a won level's next star needs, if it has not got them all.
pub fn next_star(current: &CurrentGame) -> Option<Target> {
    let earned = usize::from(current.origin().attempt()?.stars);
    current.level()?.targets().get(earned.checked_sub(1)?).copied()
}

fn about_stars(current: &CurrentGame, next_star: Option<Target>, ui: &mut Ui) -> Option<Rc<str>> {
    let origin = current.origin();
    let stars = origin.attempt()?.stars;
    if origin.is_helped() && stars == origin.most_stars() {
        return Some(ui.translate(if origin.help == Help::SolutionSeen {
            "stars-capped-solution"
        } else {
            "stars-capped"
        }));
    }
    let next = ("stars", Argument::Count(u64::from(stars) + 1));
    Some(match next_star? {
        Target::Turns(most) => ui.translate_with("star-needs-turns", &[next, ("count", Argument::Count(most as u64))]),
        Target::Score(least) => {
            ui.translate_with("star-needs-score", &[next, ("result", Argument::Text(&number(least)))])
        }
    })
}

fn about_streak(current: &CurrentGame, app: &App, ui: &mut Ui) -> Option<Rc<str>> {
    current.challenge().and(current.session().rank()).and(current.origin().day_to_tick())?;
    Some(if current.info.late { ui.translate("past-day") } else { ui.translate_count("streak", app.streak()) })
}

/// The one thing most worth saying about the result.
fn remark(current: &CurrentGame, app: &App, ui: &mut Ui) -> (Shape, Rc<str>) {
    let mode = current.session().mode();
    let origin = current.origin();
    let streak = app.streak();
    if let (Some(rival), Some(result)) = (origin.rival, challenge_result(current)) {
        let key = match result {
            ChallengeResult::Won => "beaten",
            ChallengeResult::AheadWithHelp => "passed-with-help",
            ChallengeResult::Tied => "tied-with",
            ChallengeResult::Lost => "to-beat",
        };
        (art::ICONS_FLAG, text::with_result(key, mode, rival, ui))
    } else if let Some(level) = current.level() {
        (art::ICONS_FLAG, text::level_title(level, ui))
    } else if let Some(challenge) = current.challenge() {
        match current.session().rank() {
            Some(_) if origin.is_helped() => (art::ICONS_UNDO, ui.translate("won-with-help")),
            Some(rank) => (art::ICONS_FLAG, text::against_par(challenge, rank, ui)),
            None => (art::ICONS_FLAG, text::par(challenge, ui)),
        }
    } else if mode.source == Source::Rated {
        (art::ICONS_CHART, about_rating(current, app, ui))
    } else if let Some(day) = origin.daily().filter(|_| current.info.late) {
        let date = crate::screens::parts::dates::in_full(day, ui);
        (art::ICONS_CALENDAR, ui.translate_with("daily-late", &[("day", Argument::Text(&date))]))
    } else if origin.is_helped() && !current.is_only_looked_at() {
        (art::ICONS_UNDO, ui.translate(help_message(origin.help)))
    } else if origin.daily().is_some() && streak > 0 {
        (art::ICONS_FLAME, ui.translate_count("streak", streak))
    } else if is_new_best(current, app) {
        (art::ICONS_CROWN, ui.translate("new-best"))
    } else if let Some(best) = app.best_rank(current.slot()) {
        (art::ICONS_TROPHY, text::with_result("best", mode, best, ui))
    } else {
        (art::ICONS_FLAG, ui.translate_name("mode", current.slot().slot.name()))
    }
}

fn about_rating(current: &CurrentGame, app: &App, ui: &mut Ui) -> Rc<str> {
    let rating = app.earned.rating(current.game);
    let Some(change) = rating.change_by(current.info.id) else { return ui.translate("not-rated") };
    let change = short(format_args!("{}{}", if change < 0 { '–' } else { '+' }, change.abs()));
    ui.translate_with(
        "rating-changed",
        &[("count", Argument::Count(rating.now.into())), ("change", Argument::Text(&change))],
    )
}

fn help_message(help: Help) -> &'static str {
    match help {
        Help::None | Help::UndoOrHint => "assisted-result",
        Help::TakenOver => "taken-over-result",
        Help::FromFile => "from-file-result",
        Help::SolutionSeen => "solution-seen-result",
    }
}
