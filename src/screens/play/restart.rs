//! The key that begins a game again.

use crate::app::{Action, App};
use crate::rules::Source;
use crate::ui::{Input, Ui};

/// Returns whether the input was that key. The game that it replaces is kept as unfinished.
pub fn follow_key(input: &Input, app: &mut App, ui: &mut Ui) -> bool {
    let (Input::Key(stroke), Some(current)) = (input, &app.current) else { return false };
    let mode = current.session().mode();
    if !current.game.controls.is_some_and(|scheme| app.settings().controls.restarts(stroke, !mode.timed, scheme)) {
        return false;
    }
    let origin = current.origin();
    let has_set_deal = mode.source != Source::Deal || origin.daily().is_some() || origin.rival.is_some();
    app.carry_out(if has_set_deal { Action::Retry } else { Action::DealAgain }, &mut ui.canvas);
    true
}
