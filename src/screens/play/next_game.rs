//! The buttons that lead on from a game, which the pause and result sheets share.

use crate::app::{Actions, Place, ReplayKind};
use crate::games::levels::Level;
use crate::play::save::SaveInfo;
use crate::rules::{Mode, Source};
use crate::scene::{Rect, atlas as art};
use crate::ui::{Button, Ui};

/// Leads to another game of the same mode.
pub fn another_button(mode: &Mode) -> Button<'static> {
    match mode.source {
        Source::Deal => Button::new("new-game").with(art::ICONS_PLUS),
        Source::Level | Source::Puzzle => Button::new("all-levels").with(art::ICONS_FLAG),
        Source::Sandbox => Button::new("sandbox-edit").with(art::ICONS_HAND),
    }
}

pub fn retry_button(mode: &Mode) -> Button<'static> {
    Button::new(if mode.has_levels() { "try-again" } else { "retry" }).with(art::ICONS_RESTART)
}

pub fn offer_solution(level: &Level, place: Rect, ui: &mut Ui, actions: &mut Actions) {
    if ui.button(place, Button::new("show-solution").with(art::ICONS_BULB)) {
        actions.open(Place::replay(level.solution(), &SaveInfo::default(), ReplayKind::Solution));
    }
}
