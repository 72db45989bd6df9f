//! The keys and key repeat that the player may change.

use crate::rules::blocks::Move;
use crate::ui::{Binding, ControlScheme, ControlSettings, Key, Keystroke, RESTART, Timing};

/// An action that is a move is named by its verb.
pub const CONTROLS: ControlScheme = ControlScheme {
    bindings: &[
        Binding { action: "left", keys: &["ArrowLeft"], gamepad: "PadLeft" },
        Binding { action: "down", keys: &["ArrowDown"], gamepad: "PadDown" },
        Binding { action: "right", keys: &["ArrowRight"], gamepad: "PadRight" },
        Binding { action: "ccw", keys: &["KeyZ"], gamepad: "PadEast" },
        Binding { action: "flip", keys: &["KeyA"], gamepad: "PadNorth" },
        Binding { action: "cw", keys: &["ArrowUp", "KeyX"], gamepad: "PadSouth" },
        Binding { action: "hold", keys: &["KeyC"], gamepad: "PadWest" },
        Binding { action: "drop", keys: &["Space"], gamepad: "PadUp" },
        Binding { action: RESTART, keys: &["KeyR", "F2"], gamepad: "PadRightThumb" },
    ],
    timings: &[
        Timing {
            message: "tuning-delay",
            at_zero: "tuning-instant",
            stops: &[50, 58, 67, 75, 83, 92, 100, 108, 117, 125, 133, 142, 150, 167, 183, 200, 233, 267, 300],
            get: |settings| settings.delay,
            set: |settings, milliseconds| settings.delay = milliseconds,
        },
        Timing {
            message: "tuning-interval",
            at_zero: "tuning-instant",
            stops: &[0, 2, 5, 8, 12, 17, 25, 33, 42, 50, 67, 83, 100],
            get: |settings| settings.interval,
            set: |settings, milliseconds| settings.interval = milliseconds,
        },
        Timing {
            message: "tuning-soft-drop",
            at_zero: "tuning-instant",
            stops: &[0, 2, 5, 10, 15, 20, 30, 40, 50, 75, 100],
            get: |settings| settings.down_interval,
            set: |settings, milliseconds| settings.down_interval = milliseconds,
        },
        Timing {
            message: "tuning-cut",
            at_zero: "tuning-off",
            stops: &[0, 17, 33, 50, 67, 83, 100, 133, 167, 200, 250, 333],
            get: |settings| settings.repeat_cut,
            set: |settings, milliseconds| settings.repeat_cut = milliseconds,
        },
    ],
};

/// The move that a key is bound to.
pub fn move_of(stroke: &Keystroke, settings: &ControlSettings) -> Option<Move> {
    if is_shortcut(stroke, settings) {
        return None;
    }
    let binding = settings.binding_of(stroke.key, &CONTROLS)?;
    Move::ALL.into_iter().find(|known| known.verb() == binding.action)
}

/// Ctrl+Z is undo and not a turn, unless Control is itself one of the player's keys.
fn is_shortcut(stroke: &Keystroke, settings: &ControlSettings) -> bool {
    let is_bound = |code| settings.binding_of(Key::named(code), &CONTROLS).is_some();
    stroke.control && stroke.command().is_some() && !is_bound("ControlLeft") && !is_bound("ControlRight")
}
