//! The sound effects, in C major pentatonic. `docs/music.md` describes them.

mod finish;
mod grotto;
mod layer;
mod materials;
mod scale;
mod scores;
mod signal;
#[cfg(test)]
mod tests;
mod throat;
mod voices;

use crate::scene::Cue;
pub use materials::Material;
use materials::Part;
use scale::hertz;
use scores::{Run, Score};

pub const SAMPLE_RATE: f32 = 32_000.0;
/// Only the tune climbs further than this through a combo, so that a feat late in one keeps its weight.
const HIGHEST_BACKING_NOTE: i8 = 4;

/// In mono. The cue's note moves every note along the scale: a faster playback would leave the scale, and be shorter.
pub fn synthesise(cue: Cue, material: Material) -> Vec<f32> {
    let Score { loudness, room, runs, calls } = scores::score(cue.sound);
    let kit = material.kit();
    let mut mix = Vec::new();
    let mut seed = 1;
    for &Run(part, mut start, gap, steps, seconds, level) in runs {
        let (register, lilt) = if let Part::Own(_) = part { (0, [1.0; 3]) } else { (kit.register, kit.lilt) };
        let is_tune = matches!(part, Part::Lead | Part::Touch);
        let note = if is_tune { cue.note } else { cue.note.min(HIGHEST_BACKING_NOTE) };
        for (index, step) in steps.iter().enumerate() {
            let pitch = hertz(note.saturating_add(step + register));
            for layer in kit.layers(part) {
                layer.add_to(&mut mix, start, pitch, seconds, level, &mut seed);
            }
            start += gap * lilt[index % lilt.len()];
        }
    }
    for call in calls {
        call.add_to(&mut mix, hertz(cue.note.saturating_add(call.step)), &mut seed);
    }
    finish::add_room(&mut mix, room);
    finish::set_loudness(&mut mix, loudness);
    mix
}
