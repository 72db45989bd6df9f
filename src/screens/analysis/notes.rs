//! What the coach says of a turn.

use std::rc::Rc;

use crate::bots::Fate;
use crate::games::Review;
use crate::screens::parts::text;
use crate::ui::{Argument, Ui};

/// `index` counts from the review's first turn.
pub fn remark(review: &Review, index: usize, ui: &mut Ui) -> Option<Rc<str>> {
    let note = review.notes.get(index)?;
    let key = match (note.cost, review.fate_after(index)) {
        (0, None) => "review-best",
        (0, Some(_)) if note.fate == Some(Fate::Winnable) => "review-sound",
        (0, Some(_)) => "review-too-late",
        (_, Some(Fate::Hopeless)) => "review-fatal",
        (_, Some(_)) => "review-doubtful",
        (_, None) => "review-better",
    };
    let reason = text::reason(&note.best, ui);
    Some(ui.translate_with(key, &[("count", Argument::Count(note.move_number)), ("reason", Argument::Text(&reason))]))
}
