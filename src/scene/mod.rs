//! The state buffer that the renderer and the mixer read, and the vocabulary that fills it.

pub mod atlas;
mod canvas;
mod color;
mod font;
mod glyphs;
mod particles;
mod rect;
mod sound;
mod sprite;
mod text;
pub mod tween;

pub use canvas::{Canvas, Mark, Role};
pub use color::{Color, Paint};
pub use font::has_glyph;
pub use glyphs::Patches;
pub use particles::{Burst, Particles};
pub use rect::Rect;
pub use sound::{Cue, Music, Sound, Volumes};
pub use sprite::Sprite;
pub use text::TextStyle;

/// All that one tick has to show and to sound.
pub struct StateBuffer {
    /// The picture's size in device pixels.
    pub size: glam::UVec2,
    /// Scenery. The renderer composes it again only when it differs, and the first of `sprites` shows it.
    pub backdrop: Vec<Sprite>,
    pub sprites: Vec<Sprite>,
    pub patches: Patches,
    pub cues: Vec<Cue>,
    pub music: Music,
    /// Seconds until a tick is next needed: 0 while something moves, and `None` if only input can change anything.
    pub wake_in: Option<f64>,
}

impl Default for StateBuffer {
    /// With room for a busy frame, which then allocates nothing.
    fn default() -> Self {
        let (size, backdrop, music, wake_in) = Default::default();
        Self {
            size,
            backdrop,
            sprites: Vec::with_capacity(1500),
            patches: Patches::default(),
            cues: Vec::with_capacity(16),
            music,
            wake_in,
        }
    }
}
