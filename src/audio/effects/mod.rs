//! The sound effects, in C major pentatonic. `docs/music.md` describes them.

mod finish;
mod grotto;
mod layer;
mod materials;
mod scale;
mod scores;
mod signal;
mod synthesis;
#[cfg(test)]
mod tests;
mod throat;
mod voices;

pub use materials::Material;
pub use synthesis::{Synthesis, synthesise};

pub const SAMPLE_RATE: f32 = 32_000.0;
