//! Renders a loop to standard output as raw stereo 32-bit floats at 48 kHz, to be measured or heard.
//!
//! `cargo run --release --example mix -- TRACK [TENSION] | sox -t f32 -r 48k -c 2 - mix.wav`
//!
//! With `effects` for the tension, it renders every effect in that game's material instead, in mono at 32 kHz.

use std::io::{BufWriter, Write, stdout};

use clearing::internal::audio::effects::{self, Material};
use clearing::internal::audio::music::{Band, SAMPLE_RATE, score_of};
use clearing::internal::scene::{Cue, Sound};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut words = std::env::args().skip(1);
    let track = words.next().unwrap_or_default();
    let score = score_of(&track).ok_or("name a game, or home")?;
    let samples = match words.next().as_deref() {
        Some("effects") => every_effect(Material::of_track(&track)),
        tension => {
            // The extra seconds show the seam.
            let frames = ((score.seconds() + 5.0) * SAMPLE_RATE as f32) as usize;
            let mut band = Band::new(score, SAMPLE_RATE);
            band.set_tension(tension.map_or(Ok(0.0), str::parse)?);
            (0..frames).flat_map(|_| band.next_frame()).collect()
        }
    };
    let mut output = BufWriter::new(stdout());
    samples.iter().try_for_each(|sample| output.write_all(&sample.to_ne_bytes()))?;
    Ok(output.flush()?)
}

fn every_effect(material: Material) -> Vec<f32> {
    let pause = vec![0.0; effects::SAMPLE_RATE as usize / 2];
    Sound::ALL.map(|sound| effects::synthesise(Cue { sound, note: 0 }, material)).join(&pause[..])
}
