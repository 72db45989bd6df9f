//! The state buffer that the renderer and the mixer read, and the vocabulary that fills it.

pub mod atlas;
mod canvas;
mod color;
mod face;
mod font;
mod glyphs;
mod haptic;
mod particles;
mod rect;
mod shelves;
mod sound;
mod sprite;
mod text;
mod theme;
mod tree;
pub mod tween;

pub use canvas::Canvas;
pub use color::{Color, Paint};
pub use font::{advance, has_glyph};
pub use glyphs::{Patch, Patches};
pub use haptic::Haptic;
pub use particles::{Burst, Particles};
pub use rect::Rect;
pub use shelves::Shelves;
pub use sound::{Cue, Music, Sound, Volumes};
pub use sprite::{Kind, Sprite};
pub use text::{LATER_LINE, TextStyle};
pub use theme::{ButtonColors, Hue, THEMES, Theme, ThemeId};
pub use tree::{NewNode, Node, NodeId, NodeState, Role, Tree};

/// All that one tick has to show and to sound.
pub struct StateBuffer {
    /// The picture's size in device pixels.
    pub size: glam::UVec2,
    /// Scenery. The renderer composes it again only when it differs, and the first of `sprites` shows it.
    pub backdrop: Vec<Sprite>,
    pub sprites: Vec<Sprite>,
    /// The top and bottom, in device pixels, at which sprites that scroll are cut off.
    pub clip: [f32; 2],
    pub patches: Patches,
    pub cues: Vec<Cue>,
    pub music: Music,
    /// Seconds until a tick is next needed: 0 while something moves, and `None` if only input can change anything.
    pub wake_in: Option<f64>,
}

impl Default for StateBuffer {
    /// With room for a busy frame, which then allocates nothing.
    fn default() -> Self {
        Self {
            size: glam::UVec2::ZERO,
            backdrop: Vec::new(),
            sprites: Vec::with_capacity(1500),
            clip: [0.0; 2],
            patches: Patches::default(),
            cues: Vec::with_capacity(16),
            music: Music::default(),
            wake_in: None,
        }
    }
}
