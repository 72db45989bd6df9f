//! Shakes the gamepads, on a thread that starts when that is first wanted.
//!
//! gilrs' own effects need a thread that wakes twenty times a second for good, so this drives the motors itself.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use crate::scene::Haptic;

/// A gamepad's motor takes far longer to spin up than a phone's.
const SPIN_UP: Duration = Duration::from_millis(30);

#[derive(Default)]
pub struct Rumble(Option<SyncSender<Haptic>>);

impl Rumble {
    /// What comes while one is playing and another is waiting would be felt too late, and is dropped.
    pub fn play(&mut self, haptic: Haptic) {
        let sender = self.0.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::sync_channel(1);
            thread::spawn(move || drive_motors(&receiver));
            sender
        });
        _ = sender.try_send(haptic);
    }
}

fn drive_motors(haptics: &Receiver<Haptic>) {
    let Ok(mut gamepads) = gilrs_core::Gilrs::new() else { return };
    for haptic in haptics {
        // This is how it learns of gamepads that have come and gone.
        while gamepads.next_event().is_some() {}
        let connected =
            (0..gamepads.last_gamepad_hint()).filter_map(|id| gamepads.gamepad(id)).filter(|pad| pad.is_connected());
        let mut motors = Vec::from_iter(connected.filter_map(gilrs_core::Gamepad::ff_device));
        let (pulses, strength) = haptic.pulses();
        let on = (strength * f32::from(u16::MAX)) as u16;
        for (milliseconds, level) in pulses.iter().chain(&[0]).zip([on, 0].into_iter().cycle()) {
            let time = Duration::from_millis((*milliseconds).into()) + SPIN_UP;
            motors.iter_mut().for_each(|motor| motor.set_ff_state(level / 2, level, time));
            thread::sleep(time);
        }
    }
}
