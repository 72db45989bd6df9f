//! An animal's call: buzzing folds and breath, through the three resonances of a mouth that opens and shuts.

use super::SAMPLE_RATE;
use super::signal::{BLOCK, BLOCK_SECONDS, Resonator, blocks, noise, ramp, stride, wobble};

const EDGE_SECONDS: f32 = 0.015;
/// Of each resonance, as a part of its pitch.
const WIDTHS: [f32; 3] = [0.26, 0.16, 0.13];

/// Evenly spaced through a call.
type Contour = [f32; 5];

#[derive(Clone, Copy)]
pub struct Call {
    pub start: f32,
    pub seconds: f32,
    /// Of the scale, from middle C.
    pub step: i8,
    /// In semitones from that step.
    pub pitch: Contour,
    pub level: Contour,
    /// From 0 to 1, between the two sets of resonances, which are in hertz.
    pub mouth: Contour,
    pub shut: [f32; 3],
    pub open: [f32; 3],
    /// How much the second and third resonances count.
    pub brightness: f32,
    pub breath: f32,
    /// How much the cycles of the folds differ, which is heard as hoarseness.
    pub rasp: f32,
    /// A bleat or a rolled growl: its rate, and its depth in level and in semitones.
    pub flutter: [f32; 3],
}

impl Call {
    pub fn add_to(&self, mix: &mut Vec<f32>, pitch: f32, seed: &mut i32) {
        let blocks = blocks(mix, self.start, self.seconds);
        let seconds = blocks.len() as f32 * BLOCK_SECONDS;
        let [flutter_hertz, flutter_level, flutter_semitones] = self.flutter;
        let mut folds = Folds { seed: *seed, ..Default::default() };
        let mut formants = [Resonator::default(); 3];
        let mut flutter_turns = 0.0;
        let mut gain = 0.0;
        for (index, block) in blocks.iter_mut().enumerate() {
            let age = (index + 1) as f32 * BLOCK_SECONDS;
            let along = age / seconds;
            // No animal keeps exact time.
            flutter_turns += flutter_hertz * BLOCK_SECONDS * (1.0 + noise(&mut folds.seed));
            let flutter = wobble(flutter_turns);
            let hertz = pitch * ((follow(&self.pitch, along) + flutter * flutter_semitones) / 12.0).exp2();
            let edge = (age.min(seconds - age) / EDGE_SECONDS).min(1.0);
            let level = follow(&self.level, along) * edge * (1.0 - flutter_level * (0.5 - 0.5 * flutter));
            let slope = (level - gain) / BLOCK as f32;
            let weights = self.shape(&mut formants, follow(&self.mouth, along));
            for sample in block {
                let source = folds.next(hertz, self);
                let [first, second, third] = &mut formants;
                let voice = first.next(source * weights[0])
                    + second.next(source * weights[1])
                    + third.next(source * weights[2]);
                *sample += voice * gain;
                gain += slope;
            }
        }
        *seed = folds.seed;
    }

    /// Tunes the resonances, and returns their weights. These alternate in sign, or neighbours would cancel.
    fn shape(&self, formants: &mut [Resonator; 3], openness: f32) -> [f32; 3] {
        let brightness = self.brightness * (0.3 + 0.7 * openness);
        let mut weights = [1.0, -brightness, brightness * 0.7];
        for index in 0..3 {
            let hertz = self.shut[index] + (self.open[index] - self.shut[index]) * openness;
            weights[index] *= formants[index].tune(hertz, hertz * WIDTHS[index]);
        }
        weights
    }
}

fn follow(contour: &Contour, along: f32) -> f32 {
    let place = along * (contour.len() - 1) as f32;
    let index = (place as usize).min(contour.len() - 2);
    contour[index] + (contour[index + 1] - contour[index]) * (place - index as f32)
}

#[derive(Default)]
struct Folds {
    phase: i32,
    seed: i32,
    /// How far this cycle strays, from -1 to 1.
    stray: f32,
    /// How far the phase moves in a sample, in this cycle.
    stride: i32,
}

impl Folds {
    #[inline(always)]
    fn next(&mut self, hertz: f32, call: &Call) -> f32 {
        let (phase, has_shut) = self.phase.overflowing_add(self.stride);
        self.phase = phase;
        if has_shut || self.stride == 0 {
            // Long and short cycles tend to alternate, which adds a growl an octave below.
            self.stray = 0.6 * noise(&mut self.seed) - 0.4_f32.copysign(self.stray);
            self.stride = stride(hertz * (1.0 + 0.12 * call.rasp * self.stray));
        }
        let saw = ramp(phase);
        // The saw's drop is rounded over a sample each way, or it would alias.
        let corner = (1.0 - (1.0 - saw.abs()) * (0.5 * SAMPLE_RATE / hertz)).max(0.0);
        let buzz = saw - (corner * corner).copysign(saw);
        // Breath comes in puffs, while the folds are apart.
        buzz * (1.0 + 0.5 * call.rasp * self.stray) + call.breath * (1.0 + saw) * noise(&mut self.seed)
    }
}
