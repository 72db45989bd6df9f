//! Turns gamepads' buttons and left sticks into keys, named `Pad...`.

use std::collections::HashMap;

use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};

use super::message::{Message, Messenger};
use super::pad::{Pad, keystroke};
use crate::app::Event;
use crate::ui::Key;
use crate::ui::format::short;

pub struct Gamepads {
    pub gilrs: Gilrs,
    pads: HashMap<GamepadId, Pad>,
}

impl Gamepads {
    pub fn open() -> Option<Self> {
        let gilrs = gilrs::GilrsBuilder::new().with_force_feedback(false).build().ok()?;
        Some(Self { gilrs, pads: HashMap::new() })
    }

    pub fn translate(&mut self, event: gilrs::Event, messenger: &Messenger) {
        let send = |key, phase| messenger.send(Message::Gamepad(keystroke(key, phase)));
        let pad = self.pads.entry(event.id).or_default();
        match event.event {
            EventType::ButtonPressed(button, _) => pad.press(key_of(button), send),
            EventType::ButtonReleased(button, _) => pad.release(key_of(button), send),
            EventType::AxisChanged(Axis::LeftStickX, value, _) => pad.tilt(0, value, send),
            EventType::AxisChanged(Axis::LeftStickY, value, _) => pad.tilt(1, value, send),
            EventType::Disconnected => {
                pad.release_all(send);
                messenger.send_event(Event::Interrupted);
            }
            _ => {}
        }
    }
}

fn key_of(button: Button) -> Key {
    let name = short(format_args!("{button:?}"));
    Key::named(&short(format_args!("Pad{}", name.trim_start_matches("DPad"))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cross_is_named_like_the_stick() {
        assert_eq!([Button::South, Button::DPadDown].map(key_of), ["PadSouth", "PadDown"].map(Key::named));
    }
}
