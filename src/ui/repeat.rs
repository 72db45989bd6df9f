//! Repeats a direction that is held on a gamepad, as the system does for a keyboard.

use super::{KeyPhase, Keystroke};

const DELAY: f64 = 0.4;
const INTERVAL: f64 = 0.11;

/// The direction that is held, and when it next repeats.
#[derive(Default)]
pub struct Repeater(Option<(Keystroke, f64)>);

impl Repeater {
    pub fn handle(&mut self, stroke: Keystroke, now: f64) {
        self.0.take_if(|(held, _)| held.key == stroke.key || stroke.phase == KeyPhase::Down);
        if stroke.key.is_on_gamepad() && stroke.command().is_some_and(|command| command.direction().is_some()) {
            self.0 = Some((Keystroke { phase: KeyPhase::Repeat, ..stroke }, now + DELAY));
        }
    }

    pub fn take_due(&mut self, now: f64) -> Option<Keystroke> {
        let (stroke, due) = self.0.as_mut().filter(|(_, due)| *due <= now)?;
        *due = now + INTERVAL;
        Some(*stroke)
    }

    pub fn due_at(&self) -> Option<f64> {
        self.0.map(|(_, due)| due)
    }
}
