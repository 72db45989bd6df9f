//! Names and figures, in the player's language.

use std::cmp::Ordering;
use std::rc::Rc;

use crate::app::Notice;
use crate::games::levels::Level;
use crate::games::{self, DayChallenge, GameSlot, Lead};
use crate::play::daily::Day;
use crate::play::origin::Origin;
use crate::rules::Mode;
use crate::rules::daily_challenge::Measure;
use crate::ui::format::{Short, clock, number, short, tenths};
use crate::ui::{Argument, Ui};
use crate::views::{MatchScore, Opponents};

/// A result as its mode measures it. A match's is its opponent and its rounds.
pub fn result(mode: &Mode, rank: i64, ui: &mut Ui) -> Short {
    let opponents = games::opponents_of(mode);
    match opponents.and_then(|opponents| Some((opponents, (opponents.victory_of_rank)(rank)?))) {
        Some((opponents, score)) => short(format_args!("{} {}", opponent(opponents, score.rung, ui), rounds(score))),
        None => figure(mode, rank),
    }
}

/// A time, a score or a number of moves.
pub fn figure(mode: &Mode, rank: i64) -> Short {
    if mode.race { clock(rank.unsigned_abs(), 2) } else { number(rank.unsigned_abs()) }
}

pub fn par(challenge: DayChallenge, ui: &mut Ui) -> Rc<str> {
    let par = challenge.par.unsigned_abs();
    match challenge.measure {
        Measure::Turns => ui.translate_count("par-moves", par),
        Measure::Score => ui.translate_with("par-points", &[("result", Argument::Text(&number(par)))]),
    }
}

pub fn against_par(challenge: DayChallenge, rank: i64, ui: &mut Ui) -> Rc<str> {
    let key = match (rank.cmp(&challenge.par), challenge.measure) {
        (Ordering::Equal, _) => "on-par",
        (Ordering::Greater, Measure::Turns) => "moves-under-par",
        (Ordering::Less, Measure::Turns) => "moves-over-par",
        (Ordering::Greater, Measure::Score) => "points-above-par",
        (Ordering::Less, Measure::Score) => "points-below-par",
    };
    ui.translate_count(key, rank.abs_diff(challenge.par))
}

/// By how much the player is ahead or behind.
pub fn lead(lead: Lead, ui: &mut Ui) -> Rc<str> {
    let (amount, gap, [ahead, behind]) = match lead {
        Lead::Points(points) => (points, number(points.unsigned_abs()), ["points-ahead", "points-behind"]),
        Lead::Milliseconds(time) => {
            (time / 100, tenths(time.unsigned_abs() / 100), ["seconds-ahead", "seconds-behind"])
        }
    };
    let key = match amount {
        0 => "lead-level",
        1.. => ahead,
        _ => behind,
    };
    ui.translate_with(key, &[("result", Argument::Text(&gap))])
}

pub fn opponent(opponents: &Opponents, rung: usize, ui: &mut Ui) -> Rc<str> {
    ui.translate_name("opponent", (opponents.name)(rung))
}

pub fn rounds(score: MatchScore) -> Short {
    short(format_args!("{}–{}", score.wins, score.losses))
}

/// The message `key`, about a result.
pub fn with_result(key: &str, mode: &Mode, rank: i64, ui: &mut Ui) -> Rc<str> {
    let result = result(mode, rank, ui);
    ui.translate_with(key, &[("result", Argument::Text(&result))])
}

pub fn game_and_mode(slot: GameSlot, ui: &mut Ui) -> Rc<str> {
    let game = ui.translate_name("game", slot.game.name);
    let mode = ui.translate_name("mode", slot.slot.name());
    ui.translate_with("game-and-mode", &[("game", Argument::Text(&game)), ("mode", Argument::Text(&mode))])
}

/// The same, but a daily deal that is not today's goes by its date.
pub fn game_and_day(slot: GameSlot, origin: &Origin, today: Day, ui: &mut Ui) -> Rc<str> {
    let Some(day) = origin.daily().filter(|day| *day != today) else { return game_and_mode(slot, ui) };
    let game = ui.translate_name("game", slot.game.name);
    let date = super::dates::written(day, today, ui);
    ui.translate_with("game-and-mode", &[("game", Argument::Text(&game)), ("mode", Argument::Text(&date))])
}

pub fn level_number(index: usize, ui: &mut Ui) -> Rc<str> {
    ui.translate_count("level-number", index as u64 + 1)
}

pub fn level_title(level: &Level, ui: &mut Ui) -> Rc<str> {
    ui.translate(&short(format_args!("level-{}-{}", level.game, level.id)))
}

/// The name of the chapter that a level is in.
pub fn chapter_title(level: &Level, ui: &mut Ui) -> Rc<str> {
    ui.translate(&short(format_args!("chapter-{}-{}", level.game, level.chapter)))
}

pub fn numbered_level_title(index: usize, level: &Level, ui: &mut Ui) -> Rc<str> {
    let title = level_title(level, ui);
    ui.translate_with(
        "numbered-level",
        &[("count", Argument::Count(index as u64 + 1)), ("title", Argument::Text(&title))],
    )
}

pub fn notice(notice: &Notice, ui: &mut Ui) -> Rc<str> {
    let arguments = [
        ("subject", Argument::Text(&notice.subject)),
        ("other", Argument::Text(&notice.other)),
        ("count", Argument::Count(notice.count)),
    ];
    ui.translate_with(notice.key, &arguments)
}
