//! Picks a gamepad's buttons and left stick out of what winit takes for keys and touches.

use winit::event::{DeviceId, KeyEvent, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{KeyCode, NativeKeyCode, PhysicalKey};

use crate::platform::pad::{Pad, keystroke};
use crate::ui::{Key, Keystroke};

/// Android's key codes, from `KEYCODE_BUTTON_A` on.
const BUTTONS: [(u32, &str); 12] = [
    (96, "PadSouth"),
    (97, "PadEast"),
    (99, "PadWest"),
    (100, "PadNorth"),
    (102, "PadLeftTrigger"),
    (103, "PadRightTrigger"),
    (104, "PadLeftTrigger2"),
    (105, "PadRightTrigger2"),
    (106, "PadLeftThumb"),
    (107, "PadRightThumb"),
    (108, "PadStart"),
    (109, "PadSelect"),
];

#[derive(Default)]
pub struct Gamepads {
    pad: Pad,
    /// The device that last pressed a gamepad's button. Its arrows are a cross.
    device: Option<DeviceId>,
    /// The devices that have touched the screen. Whatever else moves is a stick.
    screens: Vec<DeviceId>,
}

impl Gamepads {
    /// Returns whether it was a gamepad's.
    pub fn translate(&mut self, event: &WindowEvent, send: impl FnMut(Keystroke)) -> bool {
        match event {
            WindowEvent::KeyboardInput { device_id, event: KeyEvent { physical_key, state, repeat, .. }, .. } => {
                self.follow_key(*device_id, *physical_key, (!repeat).then_some(state.is_pressed()), send)
            }
            WindowEvent::Touch(touch) => self.follow_motion(touch, send),
            _ => false,
        }
    }

    /// `is_pressed` is `None` for a repeat, which the core makes for itself.
    fn follow_key(
        &mut self,
        device: DeviceId,
        key: PhysicalKey,
        is_pressed: Option<bool>,
        mut send: impl FnMut(Keystroke),
    ) -> bool {
        let name = match key {
            PhysicalKey::Unidentified(NativeKeyCode::Android(code)) => {
                BUTTONS.iter().find(|button| button.0 == code).map(|button| button.1)
            }
            _ if self.device != Some(device) => None,
            PhysicalKey::Code(KeyCode::ArrowLeft) => Some("PadLeft"),
            PhysicalKey::Code(KeyCode::ArrowRight) => Some("PadRight"),
            PhysicalKey::Code(KeyCode::ArrowUp) => Some("PadUp"),
            PhysicalKey::Code(KeyCode::ArrowDown) => Some("PadDown"),
            _ => None,
        };
        let Some(key) = name.map(Key::named) else { return false };
        self.device = Some(device);
        let send = |key, phase| send(keystroke(key, phase));
        match is_pressed {
            Some(true) => self.pad.press(key, send),
            Some(false) => self.pad.release(key, send),
            None => {}
        }
        true
    }

    /// winit reports a stick as a finger that moves between -1 and 1 and has never come down.
    fn follow_motion(&mut self, touch: &Touch, mut send: impl FnMut(Keystroke)) -> bool {
        if touch.phase == TouchPhase::Started && !self.screens.contains(&touch.device_id) {
            self.screens.push(touch.device_id);
        }
        let tilts = [touch.location.x as f32, -touch.location.y as f32];
        let is_stick = !self.screens.contains(&touch.device_id) && tilts.iter().all(|tilt| tilt.abs() <= 1.0);
        for (axis, tilt) in tilts.into_iter().enumerate().filter(|_| is_stick) {
            self.pad.tilt(axis, tilt, |key, phase| send(keystroke(key, phase)));
        }
        is_stick
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn touch(phase: TouchPhase, x: f64, y: f64) -> WindowEvent {
        WindowEvent::Touch(Touch { device_id: DeviceId::dummy(), phase, location: (x, y).into(), force: None, id: 0 })
    }

    #[test]
    fn a_stick_presses_directions_and_a_finger_in_the_corner_does_not() {
        let mut keys = Vec::new();
        let mut note = |stroke: Keystroke| keys.push(format!("{} {:?}", stroke.key.code(), stroke.phase));
        let mut gamepads = Gamepads::default();
        assert!(
            [(0.0, 0.9), (0.0, 0.0)]
                .iter()
                .all(|&(x, y)| gamepads.translate(&touch(TouchPhase::Moved, x, y), &mut note))
        );
        assert!(
            [TouchPhase::Started, TouchPhase::Moved]
                .iter()
                .all(|&phase| !gamepads.translate(&touch(phase, 1.0, 1.0), &mut note))
        );
        assert_eq!(keys, ["PadDown Down", "PadDown Up"]);
    }

    #[test]
    fn arrows_are_a_cross_once_their_device_has_shown_itself_a_gamepad() {
        let (mut gamepads, mut keys) = (Gamepads::default(), Vec::new());
        let (up, south) = (PhysicalKey::Code(KeyCode::ArrowUp), PhysicalKey::Unidentified(NativeKeyCode::Android(96)));
        let taken =
            [(up, Some(true)), (south, Some(true)), (south, None), (up, Some(true))].map(|(key, is_pressed)| {
                gamepads.follow_key(DeviceId::dummy(), key, is_pressed, |stroke| keys.push(stroke.key))
            });
        assert_eq!((taken, keys), ([false, true, true, true], ["PadSouth", "PadUp"].map(Key::named).to_vec()));
    }
}
