//! A piece of music, on a grid of steps.

use super::instruments::Instrument;

/// Six MIDI note numbers: by custom two for the bass, then four upper voices.
pub(super) type Chord = [u8; 6];

#[derive(Clone, Default)]
pub struct Score {
    pub(super) beats_per_minute: u32,
    pub(super) beats_per_bar: u32,
    pub(super) steps_per_beat: u32,
    /// How late every second step falls, as a share of a step.
    pub(super) swing: f32,
    pub(super) volume: f32,
    pub(super) reverb_level: f32,
    pub(super) reverb_seconds: f32,
    /// The chord of each bar.
    pub(super) changes: Vec<Chord>,
    pub(super) parts: Vec<Part>,
}

#[derive(Clone)]
pub(super) struct Part {
    pub instrument: Instrument,
    pub level: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// The tension at which it starts to fade in. `None` if it always plays.
    pub enters_at: Option<f32>,
    /// It repeats after this many.
    pub steps: u32,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    pub start: u32,
    pub steps: u32,
    pub pitch: Pitch,
    pub soft: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Pitch {
    /// A MIDI note number.
    Fixed(u8),
    /// An index into the bar's chord.
    OfChord(u8),
}

impl Score {
    /// The length of one pass of the loop.
    pub fn seconds(&self) -> f32 {
        self.steps() as f32 * self.step_seconds()
    }

    pub(super) fn steps_per_bar(&self) -> u32 {
        self.beats_per_bar * self.steps_per_beat
    }

    pub(super) fn steps(&self) -> u32 {
        self.changes.len() as u32 * self.steps_per_bar()
    }

    pub(super) fn step_seconds(&self) -> f32 {
        60.0 / (self.beats_per_minute * self.steps_per_beat) as f32
    }

    /// The MIDI note number of a pitch that starts on `step` of the loop.
    pub(super) fn key(&self, pitch: Pitch, step: u32) -> u8 {
        match pitch {
            Pitch::Fixed(key) => key,
            Pitch::OfChord(voice) => self.changes[(step / self.steps_per_bar()) as usize][usize::from(voice)],
        }
    }

    /// Leaning on the bar and the beat keeps an even pattern from sounding mechanical.
    pub(super) fn accent(&self, step: u32) -> f32 {
        match (step % self.steps_per_bar(), step % self.steps_per_beat) {
            (0, _) => 1.0,
            (_, 0) => 0.9,
            _ => 0.76,
        }
    }
}

impl Part {
    /// The rise in tension over which a part fades in.
    const FADE: f32 = 0.3;

    /// From 0, silent, to 1.
    pub fn presence(&self, tension: f32) -> f32 {
        self.enters_at.map_or(1.0, |start| ((tension - start) / Self::FADE).clamp(0.0, 1.0))
    }
}
