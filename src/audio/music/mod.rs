//! The music: written scores, and a band that synthesises them as they play. `docs/music.md` has the format.

mod band;
mod instruments;
mod parse;
mod reverb;
mod score;
#[cfg(test)]
mod tests;
mod tone;

pub use band::Band;
pub use score::Score;

/// Frames made at a time. Notes start and envelopes move once a block, which is about every millisecond.
const BLOCK: usize = 64;

type Block = [[f32; 2]; BLOCK];

pub const SAMPLE_RATE: u32 = 48_000;

/// The loop of a game, or of `home`, if its pack is here.
pub fn score_of(name: &str) -> Option<Score> {
    Score::parse(crate::assets::read_text(&format!("music/{name}.score"))?).ok()
}
