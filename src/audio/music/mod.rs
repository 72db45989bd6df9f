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

pub const TRACKS: [(&str, &str); 6] = [
    ("home", include_str!("../../../assets/music/home.score")),
    ("herd", include_str!("../../../assets/music/herd.score")),
    ("blocks", include_str!("../../../assets/music/blocks.score")),
    ("gems", include_str!("../../../assets/music/gems.score")),
    ("trio", include_str!("../../../assets/music/trio.score")),
    ("hex", include_str!("../../../assets/music/hex.score")),
];

/// The loop of a game, or of `home`.
pub fn score_of(name: &str) -> Option<Score> {
    Score::parse(TRACKS.iter().find(|track| track.0 == name)?.1).ok()
}
