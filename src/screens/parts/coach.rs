//! What the coach says, and its hint button.

use std::rc::Rc;

use crate::bots::{Cost, Grade, Outcome, Reason, Unit};
use crate::games::search::{Advice, TurnNote};
use crate::games::{Board, HintStage};
use crate::scene::{Color, Rect, Theme, atlas as art};
use crate::ui::format::{Short, number, short};
use crate::ui::{Argument, Button, Command, Ui};

/// What is good about a turn.
pub fn reason(reason: &Reason, board: &dyn Board, ui: &mut Ui) -> Rc<str> {
    about_reason("why", reason, "", board, ui)
}

/// What the best turn gains over a fault.
pub fn contrast(note: &TurnNote, board: &dyn Board, ui: &mut Ui) -> Rc<str> {
    about_reason("versus", &note.reason, &cost(note.cost, ui), board, ui)
}

/// Why a turn got its grade, without its number.
pub fn explain(note: &TurnNote, board: &dyn Board, ui: &mut Ui) -> Rc<str> {
    match note.outcome {
        _ if note.grade.is_fault() => contrast(note, board, ui),
        Outcome::Weighed | Outcome::KeptWin if note.reason != Reason::OUTLOOK => reason(&note.reason, board, ui),
        _ => remark(note, board, ui),
    }
}

pub fn habit(note: &TurnNote, ui: &mut Ui) -> Rc<str> {
    ui.translate_name("habit", &note.reason.idea)
}

fn about_reason(prefix: &str, reason: &Reason, cost: &str, board: &dyn Board, ui: &mut Ui) -> Rc<str> {
    let subject = reason.subject.map(|subject| board.name_subject(subject, ui)).unwrap_or_default();
    let arguments = [
        ("count", Argument::Count(reason.count)),
        ("played", Argument::Count(reason.played_count.unwrap_or(0))),
        ("subject", Argument::Text(&subject)),
        ("cost", Argument::Text(cost)),
    ];
    ui.translate_with(&short(format_args!("{prefix}-{}", reason.idea)), &arguments)
}

/// The verdict on a turn. For a fault it does not give away the better one.
pub fn remark(note: &TurnNote, board: &dyn Board, ui: &mut Ui) -> Rc<str> {
    let is_praised = !note.grade.is_fault() && note.reason != Reason::OUTLOOK;
    let key = match note.outcome {
        Outcome::TooLate => "review-too-late",
        Outcome::CutShort => "review-cut-short",
        Outcome::LostWin => "review-fatal",
        Outcome::Unlucky => "review-unlucky",
        Outcome::NoWinFound => "review-doubtful",
        _ if note.grade.is_fault() => "review-fault",
        _ if is_praised => "review-praised",
        Outcome::KeptWin => "review-sound",
        Outcome::Weighed => "review-graded",
    };
    let praise = if is_praised { reason(&note.reason, board, ui) } else { Rc::default() };
    about_note(key, note, &praise, ui)
}

/// The message `key`, with a turn's number, grade and cost.
pub fn about_note(key: &str, note: &TurnNote, reason: &str, ui: &mut Ui) -> Rc<str> {
    let (grade, cost) = (ui.translate_name("grade", note.grade.name()), cost(note.cost, ui));
    let arguments = [
        ("count", Argument::Count(note.move_number())),
        ("grade", Argument::Text(&grade)),
        ("cost", Argument::Text(&cost)),
        ("reason", Argument::Text(reason)),
    ];
    ui.translate_with(key, &arguments)
}

fn cost(cost: Cost, ui: &mut Ui) -> Rc<str> {
    let key = short(format_args!("cost-{}", cost.unit.name()));
    ui.translate_with(&key, &[("amount", Argument::Text(&amount(cost)))])
}

/// To two figures, since it is an estimate.
pub fn amount(Cost { amount, unit }: Cost) -> Short {
    if amount < 9.95 && matches!(unit, Unit::Pieces | Unit::Moves | Unit::Rows) {
        return crate::ui::format::tenths((10.0 * amount).round() as u64);
    }
    let whole = amount.round() as u64;
    let step = 10_u64.pow(whole.checked_ilog10().unwrap_or(0).saturating_sub(1));
    number((whole + step / 2) / step * step)
}

pub fn color_of(grade: Grade, theme: &Theme) -> Color {
    match grade {
        Grade::Best => theme.positive,
        Grade::Good => theme.positive.mix(theme.border, 0.55),
        Grade::Inaccuracy => theme.highlight.mix(theme.accent, 0.2),
        Grade::Mistake => theme.accent,
        Grade::Blunder => theme.danger.mix(theme.shade, 0.15),
    }
}

pub fn hint_words((advice, stage): (&Advice, HintStage), board: &dyn Board, ui: &mut Ui) -> Rc<str> {
    match stage {
        HintStage::Where => ui.translate("hint-at-where"),
        HintStage::What => ui.translate("hint-at-what"),
        HintStage::Why => reason(&advice.reason, board, ui),
    }
}

pub enum HintPress {
    Ask,
    Hide,
}

/// Each press tells more, and the last hides the hint.
pub fn hint_button(place: Rect, stage: Option<HintStage>, is_enabled: bool, ui: &mut Ui) -> Option<HintPress> {
    let label = ui.translate(match stage {
        None => "hint",
        Some(HintStage::Where) => "hint-what",
        Some(HintStage::What) => "hint-why",
        Some(HintStage::Why) => "hide-hint",
    });
    let button = Button::icon("hint", art::ICONS_BULB).labelled(&label).selected(stage.is_some());
    let is_pressed = ui.button(place, button.enabled(is_enabled).shortcut(Command::Hint));
    is_pressed.then_some(if stage == Some(HintStage::Why) { HintPress::Hide } else { HintPress::Ask })
}
