//! What can be felt of a game. It follows the sounds, even when those are turned off.

use super::Sound;

/// Of several at once, the last in this list is felt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Haptic {
    PickUp,
    Landing,
    Clear,
    Refusal,
}

impl Haptic {
    pub fn of(sound: Sound) -> Option<Self> {
        use Sound::*;
        match sound {
            Pick => Some(Self::PickUp),
            Land => Some(Self::Landing),
            Clear | Good | Great | Superb | Spin | FourRows | EmptyWell | Blast => Some(Self::Clear),
            Refuse => Some(Self::Refusal),
            _ => None,
        }
    }

    /// For a motor: milliseconds on and off by turns, and how hard, from 0 to 1.
    pub fn pulses(self) -> (&'static [u32], f32) {
        match self {
            Self::PickUp => (&[8], 0.25),
            Self::Landing => (&[16], 0.45),
            Self::Clear => (&[45], 0.8),
            Self::Refusal => (&[20, 60, 20], 0.6),
        }
    }
}
