//! What a player is told of a file or link that is wrong. No parser's or system's words are among it.

use std::fmt::Display;

use super::{App, HostRequest, Notice};
use crate::games::Warning;
use crate::play::record::{MAX_MOVES, ReadError};
use crate::play::slips::{Remedy, Slip};
use crate::rules::{JsonError, JsonFault};

/// Each takes an alert of its own, so the rest are left to `clearing sim`.
const MOST_SLIPS_TOLD: usize = 3;
/// A key or a name from a file is cut to this many characters.
const LONGEST_NAME: usize = 40;

impl App {
    pub fn cannot_open(&mut self, error: &ReadError) {
        self.alert_and_log(notice_of_error(error), error);
    }

    /// The player gets the notice, and the console the detail.
    pub fn alert_and_log(&mut self, notice: Notice, detail: &dyn Display) {
        self.notices.alert(notice);
        self.ask_host(HostRequest::Log(detail.to_string()));
    }

    pub(super) fn warn(&mut self, warnings: &[Warning]) {
        for (index, warning) in warnings.iter().enumerate() {
            if index < MOST_SLIPS_TOLD || matches!(warning, Warning::Rejected { .. }) {
                self.alert_and_log(notice_of_warning(warning), warning);
            }
        }
    }
}

fn notice_of_error(error: &ReadError) -> Notice {
    match error {
        ReadError::Foreign => Notice::plain("not-ours"),
        ReadError::Damaged => Notice::plain("damaged-code"),
        ReadError::DamagedFumen => Notice::plain("damaged-fumen"),
        ReadError::TooLarge => Notice::plain("too-large"),
        ReadError::TooManyMoves => Notice::about("too-many-moves", &crate::ui::format::number(MAX_MOVES as u64)),
        ReadError::Newer(_) => Notice::plain("from-newer"),
        ReadError::Json(error) => notice_of_json(error),
        ReadError::Seed(seed) => naming("bad-seed", seed),
        ReadError::UnknownGame { name, .. } => naming("unknown-game", name),
        ReadError::UnknownMode { name, .. } => naming("unknown-mode", name),
        ReadError::UnknownLevel { name, .. } => naming("unknown-level", name),
        ReadError::AwaitsLevels(_) => Notice::plain("pack-failed"),
        ReadError::Slip(Slip { key, remedy }) => match remedy {
            Remedy::Key(meant) => naming("misspelt-key", key).and(meant),
            Remedy::OtherGoal => naming("unknown-goal", key),
            Remedy::Version => naming("needs-version", key),
        },
        ReadError::ImpossiblePosition(_) => Notice::plain("impossible-position"),
        ReadError::UnreadableMove { index, written, .. } => {
            Notice { count: *index as u64 + 1, ..naming("unreadable-move", written) }
        }
        ReadError::Invalid(_) => Notice::plain("cannot-open"),
    }
}

fn notice_of_json(error: &JsonError) -> Notice {
    match &error.kind {
        JsonFault::MissingComma => Notice::counting("missing-comma", error.line as u64),
        JsonFault::Syntax => Notice::counting("bad-syntax", error.line as u64),
        JsonFault::Unfinished => Notice::plain("unfinished-file"),
        JsonFault::MissingKey(key) => naming("missing-key", key),
        JsonFault::RepeatedKey(key) => naming("repeated-key", key),
        JsonFault::WrongValue(key) => naming("wrong-value", key),
    }
}

fn notice_of_warning(warning: &Warning) -> Notice {
    match warning {
        Warning::Slip(Slip { key, remedy }) => match remedy {
            Remedy::Key(meant) => naming("ignored-key", key).and(meant),
            Remedy::OtherGoal => naming("ignored-goal", key),
            Remedy::Version => naming("ignored-for-version", key),
        },
        Warning::Rejected { count, moves } => Notice::counting("rejected-moves", *count as u64).and(moves),
    }
}

/// The name is someone else's text, so it is kept short and on one line.
fn naming(key: &'static str, name: &str) -> Notice {
    let shown = name.chars().take(LONGEST_NAME).map(|character| if character.is_control() { ' ' } else { character });
    let mut shown: String = shown.collect();
    if name.chars().nth(LONGEST_NAME).is_some() {
        shown.push('…');
    }
    Notice::about(key, &shown)
}
