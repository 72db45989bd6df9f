//! One layer of one note while it sounds: an oscillator and its envelope.

use std::f32::consts::{PI, TAU};

use super::instruments::{HARMONICS, Layer, Wave};
use super::{BLOCK, Block};

const TABLE_BITS: u32 = 9;
const TABLE_LENGTH: usize = 1 << TABLE_BITS;
const FULL_TURN: f32 = (1_u64 << 32) as f32;
/// A tone ends at this level, about 55 dB under the music and far above the denormals.
const INAUDIBLE: f32 = 1e-4;
const VIBRATO_HERTZ: f32 = 4.8;
const VIBRATO_ONSET_SECONDS: f32 = 0.7;
const BEND_SECONDS: f32 = 0.06;

/// One cycle, as a value and the slope to the next.
type State = [[f32; 2]; TABLE_LENGTH];

pub(super) struct Tables(Vec<State>);

impl Tables {
    pub fn new() -> Self {
        let mut tables = vec![[[0.0; 2]; TABLE_LENGTH]; HARMONICS.len()];
        for (state, harmonics) in tables.iter_mut().zip(HARMONICS) {
            let mut next = 0.0;
            for (index, entry) in state.iter_mut().enumerate().rev() {
                let angle = TAU * index as f32 / TABLE_LENGTH as f32;
                let value = harmonics.iter().zip(1_u8..).map(|(level, n)| level * (angle * f32::from(n)).sin()).sum();
                *entry = [value, next - value];
                next = value;
            }
        }
        Self(tables)
    }
}

/// Steps a random sequence, and returns a value from -1 to 1.
#[inline(always)]
pub(super) fn random(state: &mut u32) -> f32 {
    *state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    *state as i32 as f32 * (2.0 / FULL_TURN)
}

/// A note as it is played this time.
pub(super) struct Stroke {
    pub part: usize,
    pub hertz: f32,
    pub level: f32,
    pub pan: f32,
    /// In seconds, as is `length`.
    pub delay: f32,
    pub length: f32,
    pub seed: u32,
}

pub(super) struct Tone {
    pub part: usize,
    layer: &'static Layer,
    /// In seconds, and negative until it starts.
    age: f32,
    length: f32,
    block_seconds: f32,
    turns_per_frame: f32,
    /// For noise, the state of the random sequence.
    phase: u32,
    filter: [f32; 2],
    /// The envelope, less the attack.
    level: f32,
    /// What `level` is multiplied by in a block, before and after the note's end.
    fades: [f32; 2],
    gain: f32,
    sides: [f32; 2],
}

impl Tone {
    pub fn new(layer: &'static Layer, stroke: &Stroke, sample_rate: f32) -> Self {
        let block_seconds = BLOCK as f32 / sample_rate;
        let pan = (stroke.pan + layer.pan).clamp(-1.0, 1.0);
        Self {
            part: stroke.part,
            layer,
            age: -stroke.delay,
            length: stroke.length,
            block_seconds,
            turns_per_frame: stroke.hertz * layer.ratio / sample_rate,
            phase: if layer.wave == Wave::Noise { stroke.seed } else { 0 },
            filter: [0.0; 2],
            level: stroke.level * layer.level,
            fades: [1.0 - block_seconds / layer.decay, 1.0 - block_seconds / layer.release],
            gain: 0.0,
            sides: [(0.5 - 0.5 * pan).sqrt(), (0.5 + 0.5 * pan).sqrt()],
        }
    }

    pub fn is_over(&self) -> bool {
        self.level < INAUDIBLE
    }

    /// Adds its next block to `mix`.
    pub fn play(&mut self, mix: &mut Block, tables: &Tables, presence: f32) {
        self.age += self.block_seconds;
        if self.age <= 0.0 {
            return;
        }
        self.level *= self.fades[usize::from(self.age > self.length)];
        let risen = (self.age / self.layer.attack).min(1.0);
        let gain = if self.is_over() { 0.0 } else { self.level * presence * risen * risen * (3.0 - 2.0 * risen) };
        let slope = (gain - self.gain) / BLOCK as f32;
        match tables.0.get(self.layer.wave as usize) {
            Some(state) => self.add_wave(mix, state, slope),
            None => self.add_noise(mix, slope),
        }
        self.gain = gain;
    }

    fn detuning(&self) -> f32 {
        // Two parabolas are near enough to a sine for a vibrato.
        let ramp = 2.0 * (self.age * VIBRATO_HERTZ).fract() - 1.0;
        let sway = 4.0 * ramp * (1.0 - ramp.abs()) * (self.age / VIBRATO_ONSET_SECONDS).min(1.0);
        let unsettled = (1.0 - self.age / BEND_SECONDS).max(0.0);
        1.0 + self.layer.vibrato * sway + self.layer.bend * unsettled * unsettled
    }

    fn add_wave(&mut self, mix: &mut Block, state: &State, slope: f32) {
        const SHIFT: u32 = u32::BITS - TABLE_BITS;
        let stride = (self.turns_per_frame * self.detuning() * FULL_TURN) as u32;
        let (mut phase, mut gain, [left, right]) = (self.phase, self.gain, self.sides);
        for frame in mix {
            let [value, rise] = state[(phase >> SHIFT) as usize];
            let between = (phase % (1 << SHIFT)) as f32 * (1.0 / (1 << SHIFT) as f32);
            let sample = (value + rise * between) * gain;
            frame[0] += sample * left;
            frame[1] += sample * right;
            phase = phase.wrapping_add(stride);
            gain += slope;
        }
        self.phase = phase;
    }

    /// A state-variable band-pass, in the trapezoidal form that is stable at any sample rate.
    fn add_noise(&mut self, mix: &mut Block, slope: f32) {
        const DAMPING: f32 = 0.7;
        let tuning = PI * self.turns_per_frame;
        let scale = 1.0 / (1.0 + tuning * (tuning + DAMPING));
        // A narrow band holds less of the noise's power.
        let make_up = 0.5 / tuning.sqrt();
        let ([mut band_state, mut low_state], mut gain, [left, right]) = (self.filter, self.gain, self.sides);
        for frame in mix {
            let band = scale * (band_state + tuning * (random(&mut self.phase) - low_state));
            band_state = 2.0 * band - band_state;
            low_state += 2.0 * tuning * band;
            let sample = band * make_up * gain;
            frame[0] += sample * left;
            frame[1] += sample * right;
            gain += slope;
        }
        self.filter = [band_state, low_state];
    }
}
