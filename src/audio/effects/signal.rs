//! Oscillators and filters. An effect is made when it is first played, so each costs a few multiplications.

use std::f32::consts::PI;

use super::SAMPLE_RATE;

/// Envelopes, pitches and filters move once in this many samples, which is a millisecond.
pub const BLOCK: usize = 32;
pub const BLOCK_SECONDS: f32 = BLOCK as f32 / SAMPLE_RATE;
/// A phase is an integer that wraps once a turn.
const HALF_TURN: f32 = (1_u32 << 31) as f32;

/// The whole blocks of `mix` that a note covers. It is lengthened to hold them.
pub fn blocks(mix: &mut Vec<f32>, start: f32, seconds: f32) -> &mut [[f32; BLOCK]] {
    let first = (start / BLOCK_SECONDS) as usize * BLOCK;
    let end = first + (seconds / BLOCK_SECONDS) as usize * BLOCK;
    mix.resize(mix.len().max(end), 0.0);
    mix[first..end].as_chunks_mut().0
}

/// How far a phase moves in a sample.
pub fn stride(hertz: f32) -> i32 {
    (hertz * (2.0 * HALF_TURN / SAMPLE_RATE)) as i32
}

/// From -1 to 1.
#[inline(always)]
pub fn ramp(phase: i32) -> f32 {
    phase as f32 * (1.0 / HALF_TURN)
}

/// To about 0.1%, from -1 to 1 half turns.
#[inline(always)]
pub fn sine(half_turns: f32) -> f32 {
    let parabola = 4.0 * half_turns * (1.0 - half_turns.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// A slow sine, for a block at a time.
pub fn wobble(turns: f32) -> f32 {
    sine(1.0 - 2.0 * turns.fract())
}

/// From -1 to 1.
#[inline(always)]
pub fn noise(seed: &mut i32) -> f32 {
    *seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    ramp(*seed)
}

/// A band-pass: a turning point that shrinks, so it stays calm while its pitch is swept.
#[derive(Clone, Copy, Default)]
pub struct Resonator {
    point: [f32; 2],
    turn: [f32; 2],
}

impl Resonator {
    /// Both in hertz, under 8,000. Returns the gain that leaves its own pitch as loud as it came.
    pub fn tune(&mut self, pitch: f32, width: f32) -> f32 {
        let half_turns = 2.0 * pitch / SAMPLE_RATE;
        let radius = 1.0 / (1.0 + PI * width / SAMPLE_RATE);
        let rise = sine(half_turns);
        self.turn = [radius * (1.0 - rise * rise).max(0.0).sqrt(), radius * rise];
        2.0 * (1.0 - radius)
    }

    #[inline(always)]
    pub fn next(&mut self, input: f32) -> f32 {
        let ([x, y], [cosine, sine]) = (self.point, self.turn);
        self.point = [(x * cosine + input) - y * sine, x * sine + y * cosine];
        self.point[1]
    }
}
