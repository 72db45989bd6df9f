//! C major pentatonic, in which any two notes sound well together. Steps count from middle C.

const MIDDLE_C: f32 = 261.63;
const SEMITONES: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];
const OCTAVE: i8 = SEMITONES.len() as i8;
const HIGHEST_STEP: i8 = 19;

/// A note that would be shrill drops by octaves.
pub fn hertz(mut step: i8) -> f32 {
    while step > HIGHEST_STEP {
        step -= OCTAVE;
    }
    exact_hertz(step)
}

/// A pitch of the scale that is close to this one.
pub fn snap(pitch: f32) -> f32 {
    exact_hertz(((pitch / MIDDLE_C).log2() * f32::from(OCTAVE)).round() as i8)
}

fn exact_hertz(step: i8) -> f32 {
    MIDDLE_C * (f32::from(step.div_euclid(OCTAVE)) + SEMITONES[step.rem_euclid(OCTAVE) as usize] / 12.0).exp2()
}
