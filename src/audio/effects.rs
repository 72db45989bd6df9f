//! The sound effects, each a few notes of C major pentatonic on a simple voice.

use std::f32::consts::TAU;

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;
use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};

use super::semitones;
use crate::scene::Sound;

const SAMPLE_RATE: f32 = 32_000.0;
const MIDDLE_C: f32 = 261.63;
const ATTACK: f32 = 0.004;

#[derive(Clone, Copy)]
enum Voice {
    /// A wooden bar.
    Marimba,
    Bell,
    /// A tone that slides to its pitch from this many octaves away.
    Drop(f32),
    /// Noise, dulled to around the pitch.
    Breath,
}

/// The voice, its start in seconds, its step of the scale from middle C, its length in seconds, and its level.
struct Note(Voice, f32, i8, f32, f32);

fn score(sound: Sound) -> &'static [Note] {
    use Voice::*;
    match sound {
        Sound::Tap => &[Note(Marimba, 0.0, 8, 0.12, 0.2)],
        Sound::Pick => &[Note(Drop(-0.6), 0.0, 5, 0.12, 0.22)],
        Sound::Tick => &[Note(Marimba, 0.0, 5, 0.06, 0.1)],
        Sound::Land => &[Note(Drop(1.0), 0.0, -3, 0.16, 0.3), Note(Breath, 0.0, 5, 0.07, 0.12)],
        Sound::Refuse => &[Note(Marimba, 0.0, -1, 0.12, 0.24), Note(Marimba, 0.09, -3, 0.18, 0.24)],
        Sound::Clear => &[
            Note(Marimba, 0.0, 0, 0.3, 0.2),
            Note(Marimba, 0.05, 3, 0.3, 0.2),
            Note(Bell, 0.1, 5, 0.6, 0.2),
            Note(Breath, 0.0, 16, 0.2, 0.05),
        ],
        Sound::Rise => &[Note(Drop(-0.7), 0.0, -2, 0.18, 0.12), Note(Breath, 0.0, 3, 0.2, 0.08)],
        Sound::Warn => &[Note(Bell, 0.0, 4, 0.25, 0.2), Note(Bell, 0.18, 4, 0.4, 0.2)],
        Sound::Charge => &[Note(Bell, 0.0, 8, 0.4, 0.14), Note(Bell, 0.09, 10, 0.7, 0.16)],
        Sound::Freeze => &[
            Note(Breath, 0.0, 20, 0.9, 0.08),
            Note(Bell, 0.0, 14, 0.6, 0.1),
            Note(Bell, 0.12, 12, 0.6, 0.1),
            Note(Bell, 0.24, 11, 0.6, 0.1),
            Note(Bell, 0.36, 9, 0.9, 0.12),
        ],
        Sound::Blast => &[Note(Drop(1.6), 0.0, -6, 0.45, 0.36), Note(Breath, 0.0, 8, 0.45, 0.24)],
        Sound::Undo => &[Note(Drop(0.7), 0.0, 3, 0.16, 0.2)],
        Sound::Lose => &[
            Note(Marimba, 0.0, 4, 0.4, 0.24),
            Note(Marimba, 0.18, 2, 0.4, 0.24),
            Note(Marimba, 0.36, 0, 0.4, 0.24),
            Note(Bell, 0.56, -1, 1.0, 0.24),
        ],
        Sound::Win => &[
            Note(Marimba, 0.0, 3, 0.3, 0.2),
            Note(Marimba, 0.11, 5, 0.3, 0.2),
            Note(Marimba, 0.22, 7, 0.3, 0.2),
            Note(Bell, 0.36, 5, 1.2, 0.13),
            Note(Bell, 0.36, 8, 1.2, 0.13),
            Note(Bell, 0.36, 10, 1.2, 0.13),
        ],
        _ => &[
            Note(Drop(-1.5), 0.0, 5, 0.3, 0.16),
            Note(Bell, 0.06, 7, 0.4, 0.12),
            Note(Bell, 0.12, 9, 0.4, 0.12),
            Note(Bell, 0.18, 11, 0.6, 0.12),
        ],
    }
}

pub fn synthesise(sound: Sound) -> StaticSoundData {
    let frames = samples(sound).into_iter().map(Frame::from_mono).collect();
    StaticSoundData { sample_rate: SAMPLE_RATE as u32, frames, settings: Default::default(), slice: None }
}

/// To about 0.1%. An effect is made in the frame that first plays it, and a browser has no quick sine of its own.
fn sine(turns: f32) -> f32 {
    let half_turns = 1.0 - 2.0 * (turns - turns.floor());
    let parabola = 4.0 * half_turns * (1.0 - half_turns.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

fn samples(sound: Sound) -> Vec<f32> {
    let mut mix = Vec::new();
    let mut noise = Xoshiro128PlusPlus::seed_from_u64(1);
    for &Note(voice, start, step, seconds, level) in score(sound) {
        let first = (start * SAMPLE_RATE) as usize;
        let count = (seconds * SAMPLE_RATE) as usize;
        mix.resize(mix.len().max(first + count), 0.0);
        let pitch = MIDDLE_C * (f32::from(semitones(step)) / 12.0).exp2();
        let mut phase = 0.0_f32;
        let mut dulled = 0.0;
        for (index, sample) in mix[first..first + count].iter_mut().enumerate() {
            let left = 1.0 - index as f32 / count as f32;
            let decay = left * left * left;
            let bend = if let Voice::Drop(octaves) = voice { (octaves * decay * decay).exp2() } else { 1.0 };
            phase = (phase + pitch * bend / SAMPLE_RATE).fract();
            let wave = match voice {
                Voice::Marimba => sine(phase) + 0.3 * decay * decay * sine(4.0 * phase),
                Voice::Bell => sine(phase + 0.9 / TAU * decay * sine(3.0 * phase)),
                Voice::Drop(_) => sine(phase),
                Voice::Breath => {
                    let openness = (TAU * pitch / SAMPLE_RATE).min(1.0);
                    dulled += (noise.random_range(-1.0..1.0) - dulled) * openness;
                    dulled / openness.sqrt()
                }
            };
            *sample += wave * level * decay * (index as f32 / SAMPLE_RATE / ATTACK).min(1.0);
        }
    }
    mix
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_sine_is_near_the_true_one() {
        assert!(
            (-100..300).map(|step| step as f32 / 97.0).all(|turns| (sine(turns) - (TAU * turns).sin()).abs() < 0.0012)
        );
    }

    #[test]
    fn every_effect_is_audible_has_headroom_and_neither_starts_nor_ends_with_a_click() {
        for sound in Sound::ALL {
            let samples = samples(sound);
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..0.6).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3, "{sound:?} clicks");
        }
    }
}
