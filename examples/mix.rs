//! Renders a loop to standard output as raw stereo 32-bit floats at 48 kHz, to be measured or heard.
//!
//! `cargo run --release --example mix -- TRACK [TENSION] | sox -t f32 -r 48k -c 2 - mix.wav`

use std::io::{BufWriter, Write, stdout};

use clearing::internal::audio::music::{Band, SAMPLE_RATE, score_of};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut words = std::env::args().skip(1);
    let score = words.next().and_then(|name| score_of(&name)).ok_or("name a game, or home")?;
    // The extra seconds show the seam.
    let frames = ((score.seconds() + 5.0) * SAMPLE_RATE as f32) as usize;
    let (mut band, mut output) = (Band::new(score, SAMPLE_RATE), BufWriter::new(stdout()));
    band.set_tension(words.next().map_or(Ok(0.0), |word| word.parse())?);
    (0..frames).flat_map(|_| band.next_frame()).try_for_each(|sample| output.write_all(&sample.to_ne_bytes()))?;
    Ok(output.flush()?)
}
