//! A small room: eight delay lines that feed one another.

use std::f32::consts::TAU;

use super::{BLOCK, Block};

/// In no simple ratio, so that the echoes do not line up.
const LINE_SECONDS: [f32; 8] = [0.0297, 0.0371, 0.0437, 0.0533, 0.0619, 0.0713, 0.0839, 0.0971];
const DIFFUSER_SECONDS: [f32; 3] = [0.0037, 0.0079, 0.0127];
/// The bass stays dry, where echoes would muddy it.
const LOWEST_HERTZ: f32 = 220.0;
const HIGHEST_HERTZ: f32 = 4500.0;
/// Keeps a dying tail out of the denormals, which are slow.
const FLOOR: f32 = 1e-12;

type Samples = [f32; BLOCK];

/// At least a block long, so that a whole block can be read before any is written.
struct Delay {
    ring: Vec<f32>,
    position: usize,
}

impl Delay {
    fn new(seconds: f32, sample_rate: f32) -> Self {
        Self { ring: vec![0.0; BLOCK.max((seconds * sample_rate) as usize)], position: 0 }
    }

    fn read(&self, samples: &mut Samples) {
        let before_wrap = BLOCK.min(self.ring.len() - self.position);
        samples[..before_wrap].copy_from_slice(&self.ring[self.position..][..before_wrap]);
        samples[before_wrap..].copy_from_slice(&self.ring[..BLOCK - before_wrap]);
    }

    fn write(&mut self, samples: &Samples) {
        let before_wrap = BLOCK.min(self.ring.len() - self.position);
        self.ring[self.position..][..before_wrap].copy_from_slice(&samples[..before_wrap]);
        self.ring[..BLOCK - before_wrap].copy_from_slice(&samples[before_wrap..]);
        self.position = (self.position + BLOCK) % self.ring.len();
    }

    /// An all-pass, which smears an attack without colouring it.
    fn diffuse(&mut self, samples: &mut Samples) {
        const FEEDBACK: f32 = 0.6;
        let mut stored = [0.0; BLOCK];
        self.read(&mut stored);
        for index in 0..BLOCK {
            let delayed = stored[index];
            stored[index] = samples[index] + FEEDBACK * delayed + FLOOR;
            samples[index] = delayed - FEEDBACK * stored[index];
        }
        self.write(&stored);
    }
}

pub(super) struct Reverb {
    diffusers: Vec<Delay>,
    lines: Vec<Delay>,
    feedback: [f32; LINE_SECONDS.len()],
    /// Of two low-passes, whose difference is the band that is let in.
    openness: [f32; 2],
    dulled: [f32; 2],
    level: f32,
}

impl Reverb {
    /// The tail falls by 60 dB in `seconds`.
    pub fn new(level: f32, seconds: f32, sample_rate: f32) -> Self {
        let delays = |lengths: &[f32]| lengths.iter().map(|&length| Delay::new(length, sample_rate)).collect();
        Self {
            diffusers: delays(&DIFFUSER_SECONDS),
            lines: delays(&LINE_SECONDS),
            feedback: LINE_SECONDS.map(|length| (-10.0 * length / seconds).exp2()),
            openness: [LOWEST_HERTZ, HIGHEST_HERTZ].map(|hertz| TAU * hertz / (TAU * hertz + sample_rate)),
            dulled: [0.0; 2],
            level,
        }
    }

    pub fn add_to(&mut self, mix: &mut Block) {
        let mut input = [0.0; BLOCK];
        let [mut low, mut high] = self.dulled;
        for index in 0..BLOCK {
            let sample = 0.25 * (mix[index][0] + mix[index][1]) + FLOOR;
            low += (sample - low) * self.openness[0];
            high += (sample - high) * self.openness[1];
            input[index] = high - low;
        }
        self.dulled = [low, high];
        for diffuser in &mut self.diffusers {
            diffuser.diffuse(&mut input);
        }

        // Taking twice the mean from every line is a reflection: it mixes them and keeps their energy.
        const REFLECTION: f32 = 2.0 / LINE_SECONDS.len() as f32;
        let mut echoes = [[0.0; BLOCK]; LINE_SECONDS.len()];
        for (line, echo) in echoes.iter_mut().enumerate() {
            self.lines[line].read(echo);
            // Alternate lines go to each side, and opposite signs cancel what they have in common.
            let level = if line % 4 < 2 { self.level } else { -self.level };
            for index in 0..BLOCK {
                mix[index][line % 2] += echo[index] * level;
                echo[index] *= self.feedback[line];
                input[index] -= echo[index] * REFLECTION;
            }
        }
        for (line, echo) in echoes.iter_mut().enumerate() {
            for index in 0..BLOCK {
                echo[index] += input[index];
            }
            // Each feeds the next line, or it would mostly repeat itself and flutter.
            self.lines[(line + 1) % LINE_SECONDS.len()].write(echo);
        }
    }
}
