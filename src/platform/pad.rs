//! One gamepad, whatever system reports it.

use crate::ui::{Key, KeyPhase, Keystroke};

/// A stick presses a direction past the first of these, and holds it until it is back inside the second.
const PRESSED: f32 = 0.6;
const RELEASED: f32 = 0.4;
/// For each axis, the keys at its negative and positive ends.
const STICK_KEYS: [[&str; 2]; 2] = [["PadLeft", "PadRight"], ["PadDown", "PadStickUp"]];

pub fn keystroke(key: Key, phase: KeyPhase) -> Keystroke {
    Keystroke { key, letter: None, phase, shift: false, control: false }
}

/// The keys that one gamepad holds down.
#[derive(Default)]
pub struct Pad {
    buttons: Vec<Key>,
    stick: [Option<Key>; 2],
}

impl Pad {
    pub fn press(&mut self, key: Key, mut send: impl FnMut(Key, KeyPhase)) {
        self.buttons.push(key);
        send(key, KeyPhase::Down);
    }

    pub fn release(&mut self, key: Key, mut send: impl FnMut(Key, KeyPhase)) {
        self.buttons.retain(|held| *held != key);
        send(key, KeyPhase::Up);
    }

    /// Up and right are positive.
    pub fn tilt(&mut self, axis: usize, value: f32, mut send: impl FnMut(Key, KeyPhase)) {
        let key = Key::named(STICK_KEYS[axis][usize::from(value > 0.0)]);
        let before = self.stick[axis];
        let threshold = if before == Some(key) { RELEASED } else { PRESSED };
        let after = (value.abs() > threshold).then_some(key);
        if before == after {
            return;
        }
        self.stick[axis] = after;
        if let Some(key) = before {
            send(key, KeyPhase::Up);
        }
        if let Some(key) = after {
            send(key, KeyPhase::Down);
        }
    }

    #[cfg(not(target_os = "android"))]
    pub fn release_all(&mut self, mut send: impl FnMut(Key, KeyPhase)) {
        let Self { buttons, stick } = std::mem::take(self);
        for key in buttons.into_iter().chain(stick.into_iter().flatten()) {
            send(key, KeyPhase::Up);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trembling_stick_presses_once_and_a_flick_across_lets_go_first() {
        let mut pad = Pad::default();
        let mut keys = Vec::new();
        for value in [0.5, 0.65, 0.55, 0.62, -0.9, -0.3] {
            pad.tilt(0, value, |key, phase| keys.push(format!("{} {phase:?}", key.code())));
        }
        assert_eq!(keys, ["PadRight Down", "PadRight Up", "PadLeft Down", "PadLeft Up"]);
    }

    #[test]
    fn a_gamepad_that_goes_lets_go_of_what_it_held_and_comes_back_at_rest() {
        let mut pad = Pad::default();
        let mut keys = Vec::new();
        pad.press(Key::named("PadSouth"), |_, _| {});
        pad.press(Key::named("PadDown"), |_, _| {});
        pad.release(Key::named("PadSouth"), |_, _| {});
        pad.tilt(0, -1.0, |_, _| {});
        let mut note = |key: Key, phase| keys.push(format!("{} {phase:?}", key.code()));
        pad.release_all(&mut note);
        pad.tilt(0, -1.0, &mut note);
        assert_eq!(keys, ["PadDown Up", "PadLeft Up", "PadLeft Down"]);
    }
}
