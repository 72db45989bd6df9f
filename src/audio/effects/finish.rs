//! What is done to a whole effect: a room around it, and an even level.

use std::f32::consts::TAU;

use super::SAMPLE_RATE;

/// In samples. They share no factor, so their echoes do not pile up.
const ECHOES: [usize; 3] = [1_187, 1_523, 1_949];
const DIFFUSERS: [usize; 2] = [173, 419];
/// A small speaker plays nothing lower, so it would only use up headroom.
const LOWEST_HERTZ: f32 = 120.0;
/// Loudness is judged over four of these, a tenth of a second, much as the ear does.
const SLICE: usize = 800;
const HIGHEST_PEAK: f32 = 0.55;
const FADE_SAMPLES: usize = 160;

pub fn add_room(mix: &mut Vec<f32>, amount: f32) {
    if amount == 0.0 {
        return;
    }
    // The room rings on while the last notes fade, so it needs little time of its own.
    mix.resize(mix.len() + (0.5 * amount * SAMPLE_RATE) as usize, 0.0);
    let mut diffuse = mix.clone();
    for delay in DIFFUSERS {
        feed_back(&mut diffuse, delay, 0.6);
        for index in (delay..diffuse.len()).rev() {
            diffuse[index] = diffuse[index - delay] - 0.6 * diffuse[index];
        }
        diffuse.iter_mut().take(delay).for_each(|sample| *sample *= -0.6);
    }
    for delay in ECHOES {
        let mut echo = diffuse.clone();
        feed_back(&mut echo, delay, 0.35 + 0.7 * amount);
        for (sample, echo) in mix.iter_mut().skip(delay).zip(echo) {
            *sample += 0.45 * amount * echo;
        }
    }
}

fn feed_back(samples: &mut [f32], delay: usize, amount: f32) {
    for index in delay..samples.len() {
        samples[index] += amount * samples[index - delay];
    }
}

/// Cuts the rumble, and scales what is left to `loudness`, or as near as its peak allows.
pub fn set_loudness(mix: &mut [f32], loudness: f32) {
    let mut rumble = 0.0;
    let mut peak = 0.0;
    let mut powers = [0.0; 4];
    let mut loudest = f32::MIN_POSITIVE;
    for (index, slice) in mix.chunks_mut(SLICE).enumerate() {
        let mut power = 0.0;
        for sample in slice {
            rumble += (*sample - rumble) * (TAU * LOWEST_HERTZ / SAMPLE_RATE);
            *sample -= rumble;
            power += *sample * *sample;
            if sample.abs() > peak {
                peak = sample.abs();
            }
        }
        powers[index % powers.len()] = power;
        loudest = loudest.max(powers.iter().sum());
    }
    let gain = (loudness / (loudest / (powers.len() * SLICE) as f32).sqrt()).min(HIGHEST_PEAK / peak);
    mix.iter_mut().for_each(|sample| *sample *= gain);
    for (index, sample) in mix.iter_mut().rev().take(FADE_SAMPLES).enumerate() {
        *sample *= index as f32 / FADE_SAMPLES as f32;
    }
}
