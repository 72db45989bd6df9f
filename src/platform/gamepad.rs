//! Turns gamepads' buttons and left sticks into keys, named `Pad...`.

use gilrs::{Axis, Button, EventType, Gilrs};

use super::event_loop::HostNews;
use crate::ui::format::short;
use crate::ui::{Key, KeyPhase, Keystroke};

/// A stick presses a direction past the first of these, and holds it until it is back inside the second.
const PRESSED: f32 = 0.6;
const RELEASED: f32 = 0.4;

pub struct Gamepads {
    pub gilrs: Gilrs,
    stick: Stick,
}

/// The direction that each axis holds down.
#[derive(Default)]
struct Stick([Option<&'static str>; 2]);

impl Stick {
    fn tilt(&mut self, axis: usize, value: f32, mut key: impl FnMut(&str, KeyPhase)) {
        let way = [["Left", "Right"], ["Down", "StickUp"]][axis][usize::from(value > 0.0)];
        let held = Some(way).filter(|way| value.abs() > if self.0[axis] == Some(way) { RELEASED } else { PRESSED });
        let before = std::mem::replace(&mut self.0[axis], held);
        if before != held {
            before.into_iter().for_each(|name| key(name, KeyPhase::Up));
            held.into_iter().for_each(|name| key(name, KeyPhase::Down));
        }
    }
}

impl Gamepads {
    pub fn open() -> Option<Self> {
        let gilrs = gilrs::GilrsBuilder::new().with_force_feedback(false).build().ok()?;
        Some(Self { gilrs, stick: Stick::default() })
    }

    pub fn translate(&mut self, event: gilrs::Event, mut tell: impl FnMut(HostNews)) {
        let mut key = |name: &str, phase| {
            let key = Key::named(&short(format_args!("Pad{}", name.trim_start_matches("DPad"))));
            tell(HostNews::Gamepad(Keystroke { key, letter: None, phase, shift: false, control: false }));
        };
        let name = |button: Button| short(format_args!("{button:?}"));
        match event.event {
            EventType::ButtonPressed(button, _) => key(&name(button), KeyPhase::Down),
            EventType::ButtonReleased(button, _) => key(&name(button), KeyPhase::Up),
            EventType::AxisChanged(Axis::LeftStickX, value, _) => self.stick.tilt(0, value, key),
            EventType::AxisChanged(Axis::LeftStickY, value, _) => self.stick.tilt(1, value, key),
            EventType::Disconnected => tell(HostNews::Event(crate::screens::Event::Interrupted)),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trembling_stick_presses_once_and_a_flick_across_lets_go_first() {
        let (mut stick, mut keys) = (Stick::default(), Vec::new());
        for value in [0.5, 0.65, 0.55, 0.62, -0.9, -0.3] {
            stick.tilt(0, value, |name, phase| keys.push(format!("{name} {phase:?}")));
        }
        assert_eq!(keys, ["Right Down", "Right Up", "Left Down", "Left Up"]);
    }
}
