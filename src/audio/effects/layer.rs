//! One layer of an instrument: a wave, its pitch and its envelope.

use super::scale::snap;
use super::signal::{BLOCK, BLOCK_SECONDS, Resonator, blocks, noise, ramp, sine, stride, wobble};

/// The quickest start that does not click.
const ATTACK_SECONDS: f32 = 0.003;
const HIGHEST_TONE: f32 = 9_000.0;
const HIGHEST_NOISE: f32 = 5_500.0;
const VIBRATO_HERTZ: f32 = 9.0;

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    /// A sine that is bent by one of this many times its pitch, by this many half turns. It dulls as it fades.
    Reed(i32, f32),
    /// In a band this wide, as a part of its pitch.
    Noise(f32),
    /// This many tiny knocks a second, each at a note of its own, in a band this wide.
    Grains(f32, f32),
}

#[derive(Clone, Copy)]
pub struct Layer {
    wave: Wave,
    /// These three multiply the note's pitch, level and length.
    ratio: f32,
    level: f32,
    length: f32,
    /// In seconds after the note.
    delay: f32,
    /// The part of its length that it takes to reach its level.
    swell: f32,
    bend_octaves: f32,
    bend_seconds: f32,
    vibrato: f32,
}

pub const fn layer(wave: Wave, ratio: f32, level: f32, length: f32) -> Layer {
    Layer { wave, ratio, level, length, delay: 0.0, swell: 0.0, bend_octaves: 0.0, bend_seconds: 1.0, vibrato: 0.0 }
}

impl Layer {
    pub const fn late(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub const fn swelling(self, swell: f32) -> Self {
        Self { swell, ..self }
    }

    /// Slides to its pitch from this far away.
    pub const fn bent(self, bend_octaves: f32, bend_seconds: f32) -> Self {
        Self { bend_octaves, bend_seconds, ..self }
    }

    pub const fn wavering(self, vibrato: f32) -> Self {
        Self { vibrato, ..self }
    }

    pub fn add_to(&self, mix: &mut Vec<f32>, start: f32, pitch: f32, seconds: f32, level: f32, seed: &mut i32) {
        let pitch = pitch * self.ratio;
        if pitch > HIGHEST_TONE && matches!(self.wave, Wave::Sine | Wave::Reed(..)) {
            return;
        }
        let blocks = blocks(mix, start + self.delay, seconds * self.length);
        let seconds = blocks.len() as f32 * BLOCK_SECONDS;
        let mut sounding = Sounding { seed: *seed, ..Default::default() };
        for (index, block) in blocks.iter_mut().enumerate() {
            let age = (index + 1) as f32 * BLOCK_SECONDS;
            let envelope = self.envelope(age, seconds);
            sounding.play(block, self.wave, pitch * self.detuning(age), envelope, level * self.level);
        }
        *seed = sounding.seed;
    }

    fn envelope(&self, age: f32, seconds: f32) -> f32 {
        let attack = (self.swell * seconds).max(ATTACK_SECONDS);
        let risen = (age / attack).min(1.0);
        let left = ((seconds - age) / (seconds - attack).max(BLOCK_SECONDS)).min(1.0);
        risen * risen * (3.0 - 2.0 * risen) * left * left * left
    }

    fn detuning(&self, age: f32) -> f32 {
        let mut detuning = 1.0;
        if self.vibrato != 0.0 {
            detuning += self.vibrato * wobble(age * VIBRATO_HERTZ);
        }
        if self.bend_octaves != 0.0 && age < self.bend_seconds {
            let left = 1.0 - age / self.bend_seconds;
            detuning *= (self.bend_octaves * left * left.sqrt()).exp2();
        }
        detuning
    }
}

/// What a layer carries from one block to the next.
#[derive(Default)]
struct Sounding {
    phase: i32,
    gain: f32,
    seed: i32,
    band: Resonator,
}

impl Sounding {
    fn play(&mut self, block: &mut [f32; BLOCK], wave: Wave, pitch: f32, envelope: f32, level: f32) {
        let Self { mut phase, mut gain, mut seed, mut band } = *self;
        let slope = (envelope * level - gain) / BLOCK as f32;
        let stride = stride(pitch);
        match wave {
            Wave::Sine => {
                for sample in block {
                    *sample += sine(ramp(phase)) * gain;
                    phase = phase.wrapping_add(stride);
                    gain += slope;
                }
            }
            Wave::Reed(multiple, depth) => {
                // High notes are purer, or their overtones would be shrill.
                let depth = depth * envelope.sqrt() * (1_500.0 / (pitch * multiple as f32)).min(1.0);
                for sample in block {
                    let bent = ramp(phase) + depth * sine(ramp(phase.wrapping_mul(multiple)));
                    let wrapped = if bent.abs() > 1.0 { bent - 2.0_f32.copysign(bent) } else { bent };
                    *sample += sine(wrapped) * gain;
                    phase = phase.wrapping_add(stride);
                    gain += slope;
                }
            }
            Wave::Noise(width) => {
                let pitch = pitch.min(HIGHEST_NOISE);
                // Any band is then about as loud as a sine.
                let make_up = band.tune(pitch, pitch * width).sqrt() * 1.7;
                for sample in block {
                    *sample += band.next(noise(&mut seed) * make_up) * gain;
                    gain += slope;
                }
            }
            Wave::Grains(rate, width) => {
                let mut knock = 0.0;
                if noise(&mut seed).abs() < rate * BLOCK_SECONDS {
                    let pitch = snap(pitch.min(HIGHEST_NOISE) * (1.0 + 0.35 * noise(&mut seed)));
                    band.tune(pitch, pitch * width);
                    knock = 1.2 + 0.6 * noise(&mut seed);
                }
                for sample in block {
                    *sample += band.next(std::mem::take(&mut knock)) * gain;
                    gain += slope;
                }
            }
        }
        *self = Self { phase, gain, seed, band };
    }
}
